"""Checking what was badly heard, before anything is done about it."""

from dataclasses import dataclass

from rapport.core.statements import Statement
from rapport.decision.faculties import Faculties
from rapport.decision.replies import quoted


@dataclass(frozen=True)
class _Check:
    statement: Statement
    first: int
    asked_at: float


class Doubts:
    def __init__(self, faculties: Faculties) -> None:
        self._mind = faculties
        self._check: _Check | None = None

    @property
    def wake_at(self) -> float | None:
        """When the open check lapses. None if there is none."""
        return self._check.asked_at + self._mind.settings.answer_within if self._check else None

    def expire(self, now: float) -> None:
        patience = self._mind.settings.answer_within
        if self._check and abs(now - self._check.asked_at) >= patience - 1e-6:
            self.drop()

    def drop(self) -> None:
        self._check = None

    def screen(self, statement: Statement, first: int, now: float) -> tuple[Statement, int] | None:
        """The statement to act on, and its first clause. None if the robot has replied instead."""
        check, self._check = self._check, None
        clauses, speaker = statement.clauses[first:], self._mind.speaker
        remarks = {clause.topic for clause in clauses if clause.kind == "social"}
        only_remarks = all(clause.kind == "social" for clause in clauses)
        if check and only_remarks and remarks & {"yes", "no", "never_mind"}:
            if not remarks & {"no", "never_mind"}:
                speaker.follow_up(check.statement.utterance, statement.utterance)
                return check.statement, check.first
            speaker.address(statement.utterance)
            if "never_mind" in remarks:
                speaker.say("accept", "dropped")
            else:
                speaker.say("question", "say_again")
            return None
        moves = any(c.kind in ("order", "fragment") and not c.negated for c in clauses)
        unsure = statement.utterance.confidence < self._mind.settings.least_heard
        if moves and unsure and not (check and _words(check.statement) == _words(statement)):
            self._check = _Check(statement, first, now)
            speaker.address(statement.utterance)
            speaker.say("question", "check_heard", words=quoted(_words(statement)))
            return None
        return statement, first


def _words(statement: Statement) -> str:
    return statement.utterance.text.lower().strip(" .,!?¡¿")
