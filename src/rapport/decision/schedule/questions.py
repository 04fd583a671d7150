"""The one question about what waits that the robot may have open."""

from collections.abc import Callable
from dataclasses import dataclass

from rapport.core.statements import Statement
from rapport.core.things import Referent
from rapport.decision.dialogue.confirmation import agrees, remarks_in
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.schedule.entries import Entry, Timetable
from rapport.decision.settings import DecisionSettings


@dataclass(frozen=True)
class OpenQuestion:
    """`answer` takes words that are neither yes nor no, and is True if they were an answer."""

    entry: Entry
    asked_at: float
    on_silence: Callable[[], None]
    on_yes: Callable[[float], None] | None = None
    answer: Callable[[Statement, float], bool] | None = None
    on_no: Callable[[], None] | None = None  # by default the entry is dropped
    among: tuple[Referent, ...] = ()


@dataclass
class Questions:
    _settings: DecisionSettings
    _table: Timetable
    _responses: ResponseGenerator

    def __post_init__(self) -> None:
        self._open: OpenQuestion | None = None

    @property
    def open(self) -> OpenQuestion | None:
        """It lapses with its entry."""
        return self._open if self._open and self._open.entry in self._table.entries else None

    @property
    def wake_at(self) -> float | None:
        return self.open.asked_at + self._settings.answer_within if self.open else None

    def ask(self, question: OpenQuestion) -> None:
        self._open = question

    def close(self) -> None:
        self._open = None

    def advance(self, now: float) -> None:
        if self.open and abs(now - self.open.asked_at) >= self._settings.answer_within - 1e-6:
            self.lapse()

    def lapse(self) -> None:
        question, self._open = self.open, None
        if question:
            question.on_silence()

    def hears(self, statement: Statement, now: float) -> bool:
        """True if the words answer it. Any others end it, so that a later yes cannot."""
        if (question := self.open) is None:
            return False
        clauses, remarks = statement.clauses, remarks_in(statement.clauses)
        plain = len(remarks) == len(clauses)
        if any(each.name == "repeat" for each in clauses):
            return False
        if plain and {"no", "never_mind"} & set(remarks):
            self.close()
            (question.on_no or (lambda: self._table.drop(question.entry)))()
            self._responses.say("accept", "dropped")
        elif not is_sure(statement, self._settings):
            self._responses.say("question", "say_again")
        elif question.on_yes and plain and agrees(clauses):
            self.close()
            question.on_yes(now)
        elif question.answer and question.answer(statement, now):
            if self._open is question:
                self.close()
        else:
            self.lapse()
            return False
        return True


def is_sure(statement: Statement, settings: DecisionSettings) -> bool:
    return statement.utterance.confidence >= settings.least_heard
