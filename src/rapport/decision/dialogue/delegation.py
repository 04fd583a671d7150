"""Letting a script or a language model answer in the robot's place."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from rapport.core.conversation import MAX_SCRIPT_TIMEOUT, Answerer, Prompt, Reply
from rapport.core.speech import SpokenLine, Utterance
from rapport.core.statements import LISTED, Statement
from rapport.core.studies import is_wizards_order
from rapport.core.things import PERSON, Person
from rapport.decision.dialogue.borrowed_words import BorrowedWords
from rapport.decision.dialogue.briefing import Briefing
from rapport.decision.dialogue.confirmation import Confirmation, remarks_in
from rapport.decision.dialogue.discourse import DiscourseState
from rapport.decision.dialogue.history import History
from rapport.decision.dialogue.manager import DialogueManager
from rapport.decision.dialogue.offers import Offers
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.dialogue.small_talk import is_talk, is_unanswered
from rapport.decision.outputs import CancelSpeech, GroundRequest, Output, PromptRequest
from rapport.decision.settings import DecisionSettings
from rapport.decision.state.agenda import Agenda
from rapport.decision.state.beliefs import Interlocutors

MAX_LINES = 8  # of one reply
MAX_CHARACTERS = 2000  # of one reply, and of an order

_SCRIPT_GONE = 4.0  # s after it last said that it answers
_TRANSIT = 1.0  # s besides an answerer's own time, so that as a rule it is the one to give up
_GROUNDING = 5.0  # s
_HESITATION = 3.0  # s of silence after which the robot shows that it has heard
_PROPOSAL = "/proposal"  # ends the id of a proposed order


@dataclass
class _Pending:
    statement: Statement
    answerer: Answerer
    prompt: Prompt
    due: float
    hesitates_at: float = math.inf
    said: list[str] = field(default_factory=list)
    grounding: bool = False  # the reply is whole, and its order is being read


@dataclass
class Delegation:
    """Asks a script first, then a model, and gives to `by_rules` what neither answers.

    Only talk is delegated, and the mind never waits for it. What comes back is only said, or
    offered. `model_timeout` is the seconds for each of a model's sentences, or 0 with no model.
    """

    _settings: DecisionSettings
    _agenda: Agenda
    _interlocutors: Interlocutors
    _responses: ResponseGenerator
    _dialogue: DialogueManager
    _discourse: DiscourseState
    _confirmation: Confirmation
    _briefing: Briefing
    _offers: Offers
    _by_rules: Callable[[Statement, float], None]
    _withdraw_held: Callable[[str], None]
    _model_timeout: float

    def __post_init__(self) -> None:
        self._history, self._borrowed = History(), BorrowedWords()
        self._pending: _Pending | None = None
        self._last = Utterance("")  # that was delegated
        self._script_timeout, self._script_seen = 0.0, -math.inf
        self._model_asked: tuple[str, ...] = ()  # its last sentence, if that was a question
        self._present: set[str] = set()
        self._outputs: list[Output] = []

    @property
    def busy(self) -> bool:
        return self._pending is not None

    @property
    def wake_at(self) -> float | None:
        pending = self._pending
        return min(pending.due, pending.hesitates_at) if pending else None

    def advance(self, now: float) -> None:
        if (pending := self._live()) is None:
            return
        if now >= pending.due - 1e-6 or now < pending.prompt.stamp:  # or the clock was set back
            self._give_up(pending, now)
        elif now >= pending.hesitates_at - 1e-6:
            pending.hesitates_at = math.inf
            self._responses.address(pending.statement.utterance)
            self._responses.volunteer("one_moment")

    def take_outputs(self) -> list[Output]:
        outputs, self._outputs = self._outputs, []
        return outputs

    def on_script(self, timeout: float, now: float) -> None:
        """A script answers, within so many seconds. With 0 it no longer does."""
        self._script_timeout = min(timeout, MAX_SCRIPT_TIMEOUT) if timeout > 0 else 0.0
        self._script_seen = now

    def on_spoken(self, spoken: SpokenLine) -> None:
        for follower in (self._history, self._borrowed, self._offers):
            follower.on_spoken(spoken)

    def on_people(self, people: Sequence[Person], now: float) -> None:
        before, self._present = self._present, {each.id for each in people}
        for id in before - self._present:
            if (named := self._interlocutors.find(id)) is None:
                self.part_from(id, now)
            elif id in self._history.people:
                self._history.rename(id, named.id)

    def part_from(self, person: str, now: float) -> None:
        self._history.drop(person)
        if person == (self._last.speaker_id or PERSON):
            self.end(now)

    def forget(self, now: float) -> None:
        """Of everyone, since any of them may have spoken of the one who is to be forgotten."""
        self._history = History()
        self.end(now)

    def end(self, now: float, silence: bool = True) -> None:
        """Ends the reply and its offer. Without `silence`, the voice is left to others."""
        self._drop()
        self._offers.open = None
        self._cut_off(now, silence)

    def without_echo(self, statement: Statement, awaited: bool) -> Statement | None:
        """None for what must be its own voice. What only may be moves nothing unchecked."""
        utterance = statement.utterance
        restrains = any(
            each.forbids or each.topic in ("no", "never_mind", "help") for each in statement.clauses
        )
        if restrains or not self._borrowed.may_be_echo(utterance):
            return statement
        if self._borrowed.is_sounding(utterance.stamp) or (awaited and not is_talk(statement)):
            return None  # heard twice, an order would count as confirmed
        if is_talk(statement) and not awaited:  # "tea", after "tea or coffee?"
            return statement
        return replace(statement, utterance=replace(utterance, confidence=0.0))

    def screen(self, statement: Statement, now: float) -> Statement | None:
        """What the rules are to act on now, which after a yes is the order that was offered."""
        utterance, person = statement.utterance, statement.utterance.speaker_id or PERSON
        self._drop()
        self._cut_off(now, silence=True)
        topics = {each.name if each.topic == LISTED else each.topic for each in statement.clauses}
        if "greeting" in topics:
            self._history.on_greeting(person, now)
        prompt = Prompt(now, utterance, history=self._history.of(person, now))
        if "forget_me" in topics:
            self.forget(now)
            return statement
        if "farewell" in topics:
            self._history.drop(person)
        elif not is_wizards_order(utterance.id):
            self._history.on_heard(person, utterance, now)
        if (screened := self._offers.screen(statement, now)) is not statement:
            return screened
        if not self._may_delegate(statement):
            return statement
        if self._script_timeout and abs(now - self._script_seen) < _SCRIPT_GONE:
            self._ask(_Pending(statement, "script", prompt, now + self._script_timeout + _TRANSIT))
        elif not self._ask_model(statement, prompt, now):
            return statement
        return None

    def on_reply(self, answerer: Answerer, reply: Reply, now: float) -> None:
        pending = self._live()
        if not pending or pending.grounding:
            return
        utterance = pending.statement.utterance
        if (pending.answerer, utterance.id) != (answerer, reply.utterance_id):
            return
        room = MAX_CHARACTERS - sum(map(len, pending.said))
        if (text := " ".join(reply.text[:room].split())) and len(pending.said) < MAX_LINES:
            self._say(pending, text, now)
            pending.due = max(pending.due, now + self._model_timeout + _TRANSIT)
        if reply.order.strip():
            pending.grounding, pending.due, pending.hesitates_at = True, now + _GROUNDING, math.inf
            order = Utterance(
                reply.order[:MAX_CHARACTERS], utterance.id + _PROPOSAL, now, now,
                utterance.language, utterance.speaker_id, utterance.addressee_id,
            )  # fmt: skip
            self._outputs.append(GroundRequest(order, self._discourse.context))
        elif reply.last:
            self._give_up(pending, now, ended=True)

    def on_grounded(self, statement: Statement, now: float) -> bool:
        """False if it is no reading of a proposed order."""
        pending, id = self._live(), statement.utterance.id
        if pending and pending.grounding and id == pending.statement.utterance.id + _PROPOSAL:
            self._responses.address(pending.statement.utterance)
            if self._offers.put(statement, pending.statement.utterance, now):
                self._pending = None
                return True
            if pending.said and any(each.kind == "order" for each in statement.clauses):
                self._responses.say("cannot", "cannot_offer")  # it may have promised
            self._give_up(pending, now, ended=True)
        return id.endswith(_PROPOSAL)

    def _may_delegate(self, statement: Statement) -> bool:
        """Not what may answer the robot's own question, or change an order that is under way."""
        utterance, clauses = statement.utterance, statement.clauses
        asking = self._discourse.question or self._offers.open
        if statement.problem or asking or is_wizards_order(utterance.id):
            return False
        answers = any(each.kind == "fragment" or each.topic in ("yes", "no") for each in clauses)
        expected = self._confirmation.wake_at is not None or self._agenda.orders
        heard = utterance.text.strip() and utterance.confidence >= self._settings.least_heard
        return bool(heard) and is_talk(statement) and not (answers and expected)

    def _ask_model(self, statement: Statement, prompt: Prompt, now: float) -> bool:
        # To the rules, a yes to the model's own question is a yes to nothing.
        asked_back = any(turn.said.endswith(self._model_asked) for turn in prompt.history[-1:])
        answers = asked_back and set(remarks_in(statement.clauses)) & {"yes", "no"}
        if not (self._model_timeout and (answers or is_unanswered(statement))):
            return False
        self._responses.address(statement.utterance)
        briefing = self._briefing.for_(statement, statement.utterance.speaker_id or PERSON)
        prompt, due = replace(prompt, stamp=now, briefing=briefing), now + self._model_timeout
        self._ask(_Pending(statement, "model", prompt, due + _TRANSIT, now + _HESITATION))
        return True

    def _ask(self, pending: _Pending) -> None:
        self._pending, self._last = pending, pending.statement.utterance
        self._confirmation.drop()  # as any other words would
        self._outputs.append(PromptRequest(pending.answerer, pending.prompt))

    def _live(self) -> _Pending | None:
        """Once the robot has asked something, no borrowed word may follow as if in answer."""
        if self._discourse.question:
            self._drop()
            self._offers.open = None
        return self._pending

    def _say(self, pending: _Pending, text: str, now: float) -> None:
        statement = pending.statement
        if not pending.said:
            self._dialogue.take_note(statement, now)
        pending.said.append(text)
        pending.hesitates_at = math.inf
        self._borrowed.add(text)
        self._model_asked = (text,) if pending.answerer == "model" and text.endswith("?") else ()
        self._responses.address(statement.utterance)
        asked = any(clause.kind == "question" for clause in statement.clauses)
        self._responses.say_text("answer" if asked else "chat", text)

    def _give_up(self, pending: _Pending, now: float, ended: bool = False) -> None:
        """Nothing more is to come. If nothing has, the next in line answers."""
        if ended:
            self._pending = None
        self._drop()
        statement, scripted = pending.statement, pending.answerer == "script"
        if not (pending.said or (scripted and self._ask_model(statement, pending.prompt, now))):
            self._by_rules(statement, now)

    def _drop(self) -> None:
        pending, self._pending = self._pending, None
        if pending:
            unsent = PromptRequest(pending.answerer, pending.prompt)
            self._outputs = [each for each in self._outputs if each != unsent]
            nothing = Utterance("", pending.statement.utterance.id)
            self._outputs.append(PromptRequest(pending.answerer, Prompt(0.0, nothing)))

    def _cut_off(self, now: float, silence: bool) -> None:
        if self._borrowed.cut_off(now):
            self._withdraw_held(self._last.id)
            if silence:
                self._outputs.append(CancelSpeech())
