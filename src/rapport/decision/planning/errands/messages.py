"""Carrying words to a person, and their answer back. The words stay text throughout."""

from collections.abc import Callable
from dataclasses import dataclass

from rapport.core.errands import MAX_MESSAGE, Message, message_of
from rapport.core.events import Event
from rapport.core.statements import LISTED, Clause, Statement
from rapport.core.tasks import Abilities, Task
from rapport.core.things import Referent
from rapport.decision.dialogue.discourse import DiscourseState, Enquiry
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.outputs import Outbox
from rapport.decision.planning.errands.reporting import Reporter
from rapport.decision.state.agenda import Agenda, AgendaItem, Plan, PlanStep
from rapport.decision.state.beliefs import Beliefs
from rapport.language.direct_speech import direct_speech
from rapport.language.grammar import grammar_of

_PATIENCE = 30.0  # s for an answer


def lacks_words(order: AgendaItem) -> bool:
    """Whether it is to tell of a topic, such as "the news", to which it has no answer."""
    message = message_of(order.clause)
    if message is None or message.kind != "topic" or order.clause.state:
        return False
    grammar = grammar_of(order.utterance.language or "en")
    tags = grammar.function_words.get(message.text.split()[0].lower(), {})
    return not {"determiner", "question", "relation"}.isdisjoint(tags)


@dataclass
class Messenger:
    """The procedure for `say`. `_tell_topic` says one of the character's answers to a person."""

    _abilities: Abilities
    _agenda: Agenda
    _beliefs: Beliefs
    _responses: ResponseGenerator
    _outbox: Outbox
    _discourse: DiscourseState
    _reporter: Reporter
    _tell_topic: Callable[[Clause, str, float], None]

    def plan(self, order: AgendaItem, now: float) -> Plan:
        listener, beliefs = self._listener(order), self._beliefs
        attend = PlanStep(Task("attend", target=listener))
        if beliefs.is_beside(listener) or beliefs.is_at(listener):
            return (attend,)
        if self._abilities.drives:
            return PlanStep(Task("go", target=listener)), attend
        if beliefs.in_earshot(listener):
            return (attend,)
        self._discourse.give_up(order, "cannot", "too_far_to_tell", "failed", target=listener.label)
        return ()

    def on_done(self, order: AgendaItem, task: Task, now: float) -> None:
        listener, responses = self._listener(order), self._responses
        if task.skill != "attend" or not self._beliefs.knows_of(listener):
            return  # they have left, and will be looked for
        message = message_of(order.clause) or Message("", "greeting")
        to = self._beliefs.id_of(listener)
        self._outbox.report(Event("did", act="say", target=to, utterance_id=order.utterance.id))
        sender = responses.name_of(order.speaker) if to != order.speaker else ""
        if message.kind == "topic" and not order.clause.state:  # as "good night" is
            message = Message(message.text)
        words = direct_speech(message, order.utterance.language or "en")
        slots = {"sender": sender, "words": words[:MAX_MESSAGE]}
        keys = f"pass_on_{message.kind}", f"pass_on_{message.kind}_unnamed"
        if message.kind == "question":
            self._ask(order, listener, keys, slots, now)
            return
        if message.kind == "topic":
            with responses.aside_to(to):
                topic = Clause("question", topic=LISTED, name=order.clause.state)
                self._tell_topic(topic, to, now)
        else:
            responses.volunteer(*keys, to=to, **slots)
        self._end(order)
        if message.kind in ("statement", "request") and not self._agenda.given_with(order):
            self._report(order, "told", listener)

    def _ask(
        self,
        order: AgendaItem,
        listener: Referent,
        keys: tuple[str, ...],
        slots: dict[str, str],
        now: float,
    ) -> None:
        def on_reply(reply: Statement) -> bool:
            self._responses.volunteer("thanks_for_answer", to=reply.utterance.speaker_id)
            self._end(order)
            words = " ".join(reply.utterance.text.split())[:MAX_MESSAGE].rstrip(".")
            self._report(order, "their_answer", listener, words=words)
            return True

        def on_silence() -> None:
            self._end(order)
            self._report(order, "no_answer_from", listener)

        enquiry = Enquiry(Referent("person", listener.id), _PATIENCE, on_reply, on_silence)
        self._discourse.enquire(order, enquiry, now, *keys, **slots)

    def _end(self, order: AgendaItem) -> None:
        self._agenda.complete(order)
        self._outbox.report_success(order.id)

    def _report(self, order: AgendaItem, key: str, listener: Referent, **slots: str) -> None:
        self._responses.address(order.utterance)
        text = self._responses.wording(key, f"{key}_unnamed", target=listener.label, **slots)
        self._reporter.tell(order, "report", text)

    def _listener(self, order: AgendaItem) -> Referent:
        return self._beliefs.located(order.best("target")) or Referent()
