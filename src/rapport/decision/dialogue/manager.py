"""Listening: what each kind of clause does to the agenda, and what the robot says back."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rapport.core.bodies import Pointing
from rapport.core.feelings import Incident
from rapport.core.speech import Utterance
from rapport.core.statements import REPEATED, Clause, Context, Reference, Statement
from rapport.core.things import SPEAKER, Referent
from rapport.decision.blackboard import Blackboard
from rapport.decision.company import referent_id
from rapport.decision.dialogue.acknowledgement import AcknowledgementTimer
from rapport.decision.dialogue.answers import answer, describe_feeling, explain_choice
from rapport.decision.dialogue.confirmation import agrees
from rapport.decision.dialogue.greetings import Greetings
from rapport.decision.dialogue.prohibitions import forbids
from rapport.decision.dialogue.responses import quoted
from rapport.decision.goals.agenda import MAX_ORDERS, AgendaItem
from rapport.decision.goals.temperament import speaker_of
from rapport.decision.settings import ROLES, Role

_SILENT_POINTING = 2.0  # s that a pointing is held, with no words, before it counts as an answer
_FELT_REMARKS = ("greeting", "thanks", "praise", "insult", "apology")
_DOUBT = 0.5  # the trust below which the robot says that it doubts a claim


@dataclass(frozen=True)
class Question:
    """A description in reply fills `role`. With `on_yes` it is a proposal, to take or leave."""

    order: AgendaItem
    role: Role | None
    asked_at: float
    on_yes: Callable[[], None] | None = None


class Dialogue:
    def __init__(self, faculties: Blackboard) -> None:
        self._mind, self._settings, self._agenda = faculties, faculties.settings, faculties.agenda
        self._beliefs, self._speaker = faculties.beliefs, faculties.speaker
        self.grounds: Reference | str = Reference()  # what a "why?" is about: a choice, or a reason
        self._greetings = Greetings(faculties)
        self._courtesy = AcknowledgementTimer(faculties)
        self._last_pointing = ""
        self._question: Question | None = None
        self._focus: tuple[Referent, ...] = ()
        self._place: Referent | None = None

    @property
    def question(self) -> Question | None:
        """The open question. It lapses with its order."""
        if self._question and self._question.order not in self._agenda.orders:
            self._question = None
        return self._question

    @property
    def context(self) -> Context:
        question = self.question
        asked_about = (
            question.order.reference(question.role) if question and question.role else None
        )
        among = asked_about.rivals if asked_about else ()
        return Context(
            self._focus, self._place, among, (), self._mind.temperament.grounding_weights
        )

    @property
    def wake_at(self) -> float | None:
        question = self.question
        lapse = question.asked_at + self._settings.answer_within if question else None
        times = lapse, self._greetings.wake_at, self._courtesy.wake_at
        return min((at for at in times if at is not None), default=None)

    def expire(self, now: float) -> None:
        self._greetings.greet_newcomers(now)
        self._courtesy.acknowledge(now)
        question = self.question
        if question and abs(now - question.asked_at) >= self._settings.answer_within - 1e-6:
            self._mind.give_up(question.order, "report", "no_reply")

    def words_for(self, pointing: Pointing, now: float) -> str:
        """The words that a silent pointing stands for as an answer. Empty if it is none."""
        question = self.question
        if question is None or pointing.id == self._last_pointing:
            return ""
        if pointing.start < question.asked_at or now - pointing.start < _SILENT_POINTING:
            return ""
        if self._beliefs.company.is_anothers(pointing, speaker_of(question.order.utterance)):
            return ""
        self._last_pointing = pointing.id
        wants_place = question.role == "target" and not self.context.among
        return self._speaker.word("there" if wants_place else "that_one")

    def ask(self, order: AgendaItem, role: Role, now: float) -> None:
        self._question = Question(order, role, now)
        reference = order.reference(role)
        if reference and reference.question:
            for rival in reference.rivals:
                self._speaker.mention(rival)
            self._speaker.say_text("question", reference.question)
        else:
            self._speaker.say("question", f"ask_{role}_{order.clause.act}", f"ask_{role}")

    def propose(self, proposal: Question, *keys: str, **slots: str) -> None:
        """Asks for a yes. The order waits for it, and any other reply but a description ends it."""
        self._question = proposal
        self._speaker.say("question", *keys, **slots)

    def withdraw(self, question: Question) -> None:
        """The robot has found the answer by itself."""
        self._question = None
        self.attend_to(question.order.clause)

    def attend_to(self, clause: Clause) -> None:
        """Makes what a clause speaks of the thing that "it" and "there" stand for."""
        thing, target = clause.object or Reference(), clause.target or Reference()
        objects = tuple(each for each in thing.chosen if each.kind == "object")
        if target.best and target.best.kind != "person":
            self._place = target.best
        if objects:
            self._focus = objects
        elif target.best and target.best.kind == "object" and not self._beliefs.holding:
            self._focus = (target.best,)
        named = [each for each in (thing, target) if each.best and each.determiner != "pronoun"]
        if clause.kind == "order" and named:
            self.grounds = named[0]
        self._beliefs.labels |= {e.id: e.label for e in (*thing.chosen, *target.chosen) if e.label}

    def take_in(self, statement: Statement, now: float, first: int = 0) -> None:
        """Clauses before the `first` are passed over."""
        self._speaker.address(statement.utterance)
        self._courtesy.owe_reply(now)
        person = speaker_of(statement.utterance)
        clauses = [_spoken_by(person, clause) for clause in statement.clauses[first:]]
        if not clauses:
            self._speaker.say("not_understood", "not_understood")
            return
        remarks = [clause.topic for clause in clauses if clause.kind == "social"]
        manners = [t for t in remarks if t in _FELT_REMARKS] + ["politeness"] * statement.polite
        self._mind.news.extend(Incident(kind, person) for kind in dict.fromkeys(manners))
        for introduction in (each for each in clauses if each.topic == "introduction"):
            self._greetings.on_introduction(introduction, person)
        if "self_blame" in remarks:
            self._mind.news.append(Incident("self_blame", patient=person))
        if "help" in remarks:
            self._speaker.say("cannot", "on_help")
        if self._settles_proposal(clauses, statement.utterance):
            return
        if "never_mind" in remarks:
            self._agenda.clear()
        if len(remarks) == len(clauses):
            self._on_remarks(remarks, now)
            return
        correcting = any(clause.correction for clause in clauses)
        only_describes = all(clause.kind in ("fragment", "social") for clause in clauses)
        has_orders = any(clause.kind == "order" for clause in clauses)
        orders = []
        for index, clause in enumerate(clauses, first):
            if clause.kind == "order":
                orders += self._on_order(clause, statement.utterance, index)
            elif clause.kind == "fragment" and only_describes:
                self._on_fragment(clause, statement.utterance, now)
            elif clause.kind == "question":
                self._speaker.say_text("answer", self._answer(clause, person))
                self.attend_to(clause)
            elif clause.kind == "statement" and not has_orders:
                self._on_statement(clause, person)
        if orders:
            self._add(orders, correcting)

    def _settles_proposal(self, clauses: list[Clause], utterance: Utterance) -> bool:
        """True if the words were its yes, and nothing more."""
        question = self.question
        if question is None or question.on_yes is None:
            return False
        order, kinds = question.order, {clause.kind for clause in clauses} - {"social"}
        topics = {clause.topic for clause in clauses}
        if agrees(clauses) and not kinds:
            self._question = None
            self._speaker.follow_up(order.utterance, utterance)
            question.on_yes()
            return True
        if (question.role and kinds == {"fragment"}) or (not kinds and "no" in topics):
            return False  # as for any other question
        # Left open, it would be answered by an "okay" that is about something else.
        self._agenda.drop(self._agenda.with_it(order))
        if agrees(clauses) and kinds == {"order"}:  # "yes, take it"
            question.on_yes()
        return False

    def _answer(self, question: Clause, person: str) -> str:
        if question.topic == "feeling":
            text, self.grounds = describe_feeling(person, self._mind)
            return text
        if question.topic == "own_name":
            name = quoted(question.name)
            return self._speaker.wording("your_name", "your_name_unknown", name=name)
        if question.topic == "why_feeling":
            return describe_feeling(person, self._mind)[1]
        if question.topic != "why":
            return answer(question, self._mind)
        if isinstance(self.grounds, str):
            return self.grounds
        return explain_choice(self.grounds, self._speaker)

    def _on_order(self, clause: Clause, utterance: Utterance, index: int) -> list[AgendaItem]:
        if clause.negated and clause.act == "stop":
            self._speaker.say("accept", "wont")
        elif clause.negated:
            self._agenda.drop([o for o in self._agenda.orders if forbids(clause, o.clause)])
            self._speaker.say("accept", "wont")
        elif self._lets_go(clause):
            self._agenda.drop([o for o in self._agenda.orders if forbids(clause, o.clause)])
            self._speaker.say("accept", "dropped")
        elif clause.act in self._settings.acts:
            return [AgendaItem(clause, utterance, index, seen=self._beliefs.facing_speaker)]
        else:
            self._speaker.say("cannot", "no_skill", verb=quoted(clause.verb.word))
        return []

    def _lets_go(self, clause: Clause) -> bool:
        """A lone "leave it", said of something that the robot is still on its way to fetch."""
        thing = clause.object.best if clause.object else None
        if clause.act != "put" or clause.target or self._beliefs.holds(thing):
            return False
        return any(forbids(clause, order.clause) for order in self._agenda.orders[:1])

    def _add(self, orders: list[AgendaItem], correcting: bool) -> None:
        agenda = self._agenda
        if question := self.question:  # they have said it another way, or moved on
            agenda.drop(agenda.with_it(question.order))
        if correcting:
            agenda.drop(agenda.left_of_latest())
        if len(agenda.orders) + len(orders) > MAX_ORDERS:
            self._speaker.say("cannot", "too_many")
            return
        if agenda.orders:
            self._speaker.say("accept", "queued")
        agenda.renew(orders)
        for order in orders:
            self.attend_to(order.clause)

    def _on_fragment(self, clause: Clause, utterance: Utterance, now: float) -> None:
        meant, agenda = clause.object or clause.target or Reference(), self._agenda
        if (question := self.question) and question.role:
            order, role = question.order, question.role
            if meant.fit == "none":
                self._speaker.say("report", "unseen", "not_understood", words=quoted(meant.text))
                self.ask(order, role, now)
            else:
                self._question = None
                self._fill(order, role, clause, utterance)
        elif agenda.latest and (clause.correction or agenda.orders or agenda.interrupted):
            self._correct(clause, utterance)
        elif meant.best and meant.best.label:
            self.attend_to(clause)
            self._speaker.say("question", "ask_act", object=self._speaker.mention(meant.best))
        else:
            self._speaker.say("not_understood", "not_understood")

    def _correct(self, clause: Clause, utterance: Utterance) -> None:
        """For "no, the orange one": the last orders again, from the one that named such a thing."""
        latest = self._agenda.latest
        slots = [(o, r) for o in latest for r in ROLES if (ref := o.reference(r)) and ref.text]
        meant = clause.object or clause.target or Reference()

        def likeness(slot: tuple[AgendaItem, Role]) -> tuple[bool, ...]:
            old = slot[0].reference(slot[1]) or Reference()
            return (
                clause.object is None and slot[1] == "target",
                self._type_of(old) == self._type_of(meant),
                old.determiner != "pronoun",
                slot[0] in self._agenda.orders,
            )

        order, role = max(slots, key=likeness, default=(latest[0], "target"))
        if clause.object is None and "holding" in self._settings.acts[order.clause.act].needs:
            role = "target"
        self._fill(self._agenda.start_again(order), role, clause, utterance)

    def _fill(self, order: AgendaItem, role: Role, fragment: Clause, utterance: Utterance) -> None:
        meant, asked = fragment.object or fragment.target or Reference(), order.reference(role)
        if asked and asked.rivals and len(asked.chosen) > 1:  # "the clip and the banana"
            doubtful = {rival.id for rival in (*asked.rivals, *meant.chosen)}
            rest = tuple(each for each in asked.chosen if each.id not in doubtful)
            meant = replace(meant, chosen=meant.chosen + rest, count=len(meant.chosen + rest))
        self._agenda.settle(order, role, meant)
        if role == "target" and fragment.relation:
            order.clause = replace(order.clause, relation=fragment.relation)
        order.sources[role] = utterance
        self._speaker.follow_up(order.utterance, self._speaker.addressed)
        self.attend_to(order.clause)

    def _on_statement(self, clause: Clause, person: str) -> None:
        self.attend_to(clause)
        if clause.topic != "name":
            trust = self._mind.temperament.affect.relationship(person).trust
            doubted = clause.topic in ("exists", "located") and trust < _DOUBT
            self._speaker.say("chat", "doubted" if doubted else "noted")
        elif clause.object and clause.object.fit == "sure":
            self._speaker.say("accept", "name_learnt", "noted", name=quoted(clause.name))
        else:
            self._speaker.say("question", "name_unclear")

    def _on_remarks(self, topics: list[str], now: float) -> None:
        question, agenda = self.question, self._agenda
        answered = bool({"introduction", "help", REPEATED} & set(topics))
        if "introduction" in topics and "never_mind" not in topics:
            return  # the "no" of "no, I am Sam" is not about an order
        if "never_mind" in topics or ("no" in topics and agenda.orders):
            if question:
                agenda.drop(agenda.with_it(question.order))
            else:
                agenda.call_off(agenda.left_of_latest() or agenda.orders)
            self._speaker.say("accept", "dropped")
        elif question and question.role and topics == ["yes"]:
            self.ask(question.order, question.role, now)
        elif not answered:
            self._speaker.say("chat", f"on_{topics[-1]}", "noted")

    def _type_of(self, reference: Reference) -> str:
        thing = self._beliefs.things.get(reference.best.id) if reference.best else None
        return thing.type if thing else ""


def _spoken_by(person: str, clause: Clause) -> Clause:
    """ "Me" stays the one who said it, whoever speaks next."""

    def own(reference: Reference | None) -> Reference | None:
        best = reference.best if reference else None
        if not (reference and best and (best.kind, best.id) == ("person", SPEAKER)):
            return reference
        return replace(reference, chosen=(replace(best, id=referent_id(person)),))

    return replace(clause, object=own(clause.object), target=own(clause.target))
