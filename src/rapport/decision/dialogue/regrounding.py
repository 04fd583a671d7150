"""Having words grounded again: after a search, or because the speaker points."""

from dataclasses import dataclass, replace

from rapport.core.bodies import Pointing
from rapport.core.speech import Utterance
from rapport.core.statements import Statement
from rapport.decision.dialogue.discourse import DiscourseState, Question
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.outputs import GroundRequest, Outbox
from rapport.decision.state.agenda import Agenda, AgendaItem
from rapport.decision.state.beliefs import Interlocutors

_TIMEOUT = 10.0  # s
_SILENT_POINTING = 2.0  # s that a pointing is held, with no words, before it counts as an answer
_LATE_POINTING = 2.0  # s after the words; whether it goes with them is for grounding to say


@dataclass(frozen=True)
class _Pending:
    order: AgendaItem
    sent_at: float
    for_late_pointing: bool


@dataclass
class Regrounding:
    """Sends GroundRequests, and holds the one that is not yet answered."""

    _agenda: Agenda
    _interlocutors: Interlocutors
    _responses: ResponseGenerator
    _outbox: Outbox
    _discourse: DiscourseState

    def __post_init__(self) -> None:
        self.pending: _Pending | None = None
        self.hearing = False  # someone is speaking
        self._last_words: GroundRequest | None = None
        self._tried: set[str] = set()  # the pointings that those words were read again for
        self._last_answer = ""  # the id of the last pointing that was taken for one

    @property
    def wake_at(self) -> float | None:
        return self.pending.sent_at + _TIMEOUT if self.pending else None

    def advance(self, now: float) -> None:
        if self.pending and abs(now - self.pending.sent_at) >= _TIMEOUT:
            self.pending = None

    def request(
        self, order: AgendaItem, request: GroundRequest, now: float, late: bool = False
    ) -> None:
        self.pending = _Pending(order, now, late)
        self._outbox.request(request)

    def take_pending(self) -> _Pending | None:
        pending, self.pending = self.pending, None
        return pending

    def remember(self, utterance: Utterance) -> None:
        """With the context that it was read in, so that the robot's guess sways no new reading."""
        self._last_words, self._tried = GroundRequest(utterance, self._discourse.context), set()

    def on_pointing(self, pointing: Pointing, last_heard: Utterance, now: float) -> None:
        """It may answer the open question, or belong to words that overtook a slow camera."""
        question, last = self._discourse.question, self._last_words
        if not (question and question.role) or self.hearing or self.pending:
            return
        timely = last and pointing.start <= last.utterance.end + _LATE_POINTING
        if self._is_answer(pointing, question, now):
            self._last_answer, context = pointing.id, self._discourse.context
            wants_place = question.role == "target" and not context.among
            words = self._responses.word("there" if wants_place else "that_one")
            silent = replace(last_heard, text=words, words=(), stamp=now, end=now)
            self.request(question.order, GroundRequest(silent, context), now)
        elif last and timely and pointing.id not in self._tried:
            self._tried.add(pointing.id)
            self.request(question.order, last, now, late=True)

    def on_late_reading(self, statement: Statement) -> None:
        """Takes what the new reading is sure of, and closes the question if that answers it."""
        question = self._discourse.question
        if not (question and question.role):
            return
        before = question.order.reference(question.role)
        for order, role, new in self._agenda.rereadings(question.order, statement):
            if new.fit == "sure":
                self._agenda.settle(order, role, new)
        if question.order.reference(question.role) is not before:
            self._discourse.close_question()
            self._discourse.focus_on(question.order.clause)

    def _is_answer(self, pointing: Pointing, question: Question, now: float) -> bool:
        held = pointing.start >= question.asked_at and now - pointing.start >= _SILENT_POINTING
        if not held or pointing.id == self._last_answer:
            return False
        return not self._interlocutors.is_by_another(pointing, question.order.speaker)
