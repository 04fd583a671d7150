"""The state of the conversation."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rapport.core.skills import Role
from rapport.core.speech import ReplyKind
from rapport.core.statements import Clause, Context, Reference, Statement
from rapport.core.things import Referent
from rapport.decision.dialogue.responses import ResponseGenerator, quoted
from rapport.decision.state.agenda import Agenda, AgendaItem
from rapport.decision.state.beliefs import Beliefs
from rapport.decision.state.temperament import Temperament

_MOST_LISTED = 4


@dataclass(frozen=True)
class Enquiry:
    """A question for someone other than the person who gave the order.

    `person` has a label only if that is the name that they are asked about. `on_reply` says
    whether the words were an answer. After `patience`, in seconds, the order goes on without one.
    """

    person: Referent
    patience: float
    on_reply: Callable[[Statement], bool]
    on_silence: Callable[[], None]


@dataclass(frozen=True)
class Question:
    """A description in reply fills `role`. With `on_yes` it is a proposal, to take or leave.

    With `on_no` too it is about a fact, and stays open until it is answered. `lapse` is the reply
    for when no answer comes.
    """

    order: AgendaItem
    role: Role | None
    asked_at: float
    on_yes: Callable[[], None] | None = None
    on_no: Callable[[], None] | None = None
    lapse: str = "no_reply"
    enquiry: Enquiry | None = None

    @property
    def stays(self) -> bool:
        """Whether the answer is in its hand, or with the person whom it has come to."""
        return bool(self.on_no or self.enquiry)


@dataclass
class DiscourseState:
    """Holds the robot's open question, and what "it", "there" and "why?" refer to."""

    _answer_within: float  # s
    _agenda: Agenda
    _beliefs: Beliefs
    _temperament: Temperament
    _responses: ResponseGenerator

    def __post_init__(self) -> None:
        self.reason: Reference | str = Reference()  # for a "why?": a choice, or the very words
        self._question: Question | None = None
        self._focus: tuple[Referent, ...] = ()
        self._place: Referent | None = None

    @property
    def question(self) -> Question | None:
        """The open question. It lapses with its order."""
        question = self._question
        return question if question and question.order in self._agenda.orders else None

    @property
    def context(self) -> Context:
        question, weights = self.question, self._temperament.grounding_weights
        asked = question.order.reference(question.role) if question and question.role else None
        person = question.enquiry.person if question and question.enquiry else None
        place = person if person and person.label else self._place
        return Context(self._focus, place, asked.rivals if asked else (), (), weights)

    @property
    def wake_at(self) -> float | None:
        return self.question.asked_at + self._patience(self.question) if self.question else None

    def advance(self, now: float) -> None:
        question = self.question
        if question is None or abs(now - question.asked_at) < self._patience(question) - 1e-6:
            return
        if question.enquiry:
            self.close_question()
            question.enquiry.on_silence()
        else:
            self._agenda.abandon(question.order)
            self._responses.say("report", question.lapse)

    def _patience(self, question: Question) -> float:
        return question.enquiry.patience if question.enquiry else self._answer_within

    def ask(self, order: AgendaItem, role: Role, now: float, *keys: str, **slots: str) -> None:
        self._question = Question(order, role, now)
        reference = order.reference(role)
        if reference and reference.confirmed:
            settle = partial(self._agenda.settle, order, role, reference.confirmed)
            self._question = Question(order, role, now, settle)
        if reference and reference.question:
            for rival in reference.rivals:
                self._responses.mention(rival)
            self._responses.say_text("question", reference.question)
        else:
            keys = *keys, f"ask_{role}_{order.clause.act}", f"ask_{role}"
            self._responses.say("question", *keys, **slots)

    def enquire(
        self, order: AgendaItem, enquiry: Enquiry, now: float, *keys: str, **slots: str
    ) -> None:
        self._question = Question(order, None, now, enquiry=enquiry)
        with self._responses.aside_to(enquiry.person.id):
            self._responses.say("question", *keys, **slots)

    def answers_enquiry(self, statement: Statement) -> bool:
        """Takes the words for the answer, unless they are someone else's or call for help."""
        question, beliefs = self.question, self._beliefs
        if question is None or question.enquiry is None:
            return False
        speaker, asked = statement.utterance.speaker_id, question.enquiry.person
        other = speaker == question.order.speaker or beliefs.interlocutors.find(speaker)
        if other and beliefs.id_of(asked) != beliefs.id_of(Referent("person", speaker)):
            return False
        if any(each.topic == "help" for each in statement.clauses):
            return False
        if answered := question.enquiry.on_reply(statement):
            self.close_question()
        return answered

    def propose(self, proposal: Question, *keys: str, **slots: str) -> None:
        """Asks for a yes. The order waits for it."""
        self._question = proposal
        self._responses.say("question", *keys, **slots)

    def close_question(self) -> None:
        self._question = None

    def give_up(self, order: AgendaItem, kind: ReplyKind, *keys: str, **slots: str) -> None:
        """Drops an order and those that were given with it, and says why."""
        self._responses.say_text(kind, self.abandon(order, *keys, **slots))

    def abandon(self, order: AgendaItem, *keys: str, **slots: str) -> str:
        """The same, but returns the words. Of a longer task they tell the step, and the rest."""
        agenda, responses = self._agenda, self._responses
        given, done = agenda.given_with(order), agenda.last_done
        things = [o.best("object") or o.best("target") for o in agenda.others_of(order)]
        steps = [o.clause.text for o in given if o.index != order.index and not o.report]
        agenda.drop([each for each in given if each is order or not each.report])
        parts = [responses.wording(*keys, **slots)]
        if steps or (done and done.utterance.id == order.utterance.id and done.index < order.index):
            parts.append(responses.wording("failed_step", order=quoted(order.clause.text)))
        if labels := list(dict.fromkeys(each.label for each in things if each and each.label)):
            listed = responses.listing(labels[:_MOST_LISTED])
            parts.append(responses.wording("things_left", words=listed))
        if steps:
            listed = "; ".join(map(quoted, list(dict.fromkeys(steps))[:_MOST_LISTED]))
            parts.append(responses.wording("steps_left", words=listed))
        return " ".join(parts)

    def focus_on(self, clause: Clause) -> None:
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
            self.reason = named[0]
        self._beliefs.note_labels((*thing.chosen, *target.chosen))
