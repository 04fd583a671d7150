"""Checking what was badly heard or may not be meant, before anything is done about it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rapport.core.statements import Clause, Statement
from rapport.decision.blackboard import Blackboard
from rapport.decision.dialogue.reservations import Objection, lifted, objection_to, without_motion
from rapport.decision.dialogue.responses import quoted


@dataclass(frozen=True)
class _Check:
    statement: Statement
    first: int
    asked_at: float
    objection: Objection | None = None  # None where the words were badly heard

    @property
    def wants_amount(self) -> bool:
        return self.objection is not None and self.objection.clause.reservation == "amount"


class Confirmation:
    def __init__(self, faculties: Blackboard) -> None:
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

    def screen(
        self, statement: Statement, first: int, now: float, asking: bool
    ) -> tuple[Statement, int] | None:
        """The statement to act on, and its first clause. None if the robot has replied instead.

        `asking` is that the dialogue has a question open.
        """
        check, self._check = self._check, None
        clauses, speaker = statement.clauses[first:], self._mind.speaker
        remarks = {clause.topic for clause in clauses if clause.kind == "social"}
        only_remarks = all(clause.kind == "social" for clause in clauses)
        unsure = statement.utterance.confidence < self._mind.settings.least_heard
        moves = any(c.kind in ("order", "fragment") and not c.negated for c in clauses)
        if (check or asking) and unsure and agrees(clauses) and not moves:
            self._check = check  # a sneeze can be heard as a yes
            speaker.address(statement.utterance)
            speaker.say("question", "say_again")
            return None
        amount = next((c for c in clauses if c.kind == "fragment" and c.amount is not None), None)
        measured = check and check.wants_amount and amount and not unsure
        if check and ((only_remarks and agrees(clauses)) or measured):
            speaker.follow_up(check.statement.utterance, statement.utterance)
            sure = lifted(check.statement, check.objection, amount) if check.objection else None
            return self._meant(sure or check.statement, check.first, now)
        if check and only_remarks and "no" in remarks and "never_mind" not in remarks:
            speaker.address(statement.utterance)
            speaker.say(*(("accept", "dropped") if check.objection else ("question", "say_again")))
            return None
        if amount:
            return replace(statement, clauses=()), 0
        repeated = check and _words(check.statement) == _words(statement)
        if moves and unsure and not (repeated or objection_to(clauses, self._mind.settings.acts)):
            self._check = _Check(statement, first, now)
            speaker.address(statement.utterance)
            speaker.say("question", "check_heard", words=quoted(_words(statement)))
            return None
        return self._meant(statement, first, now)

    def _meant(self, statement: Statement, first: int, now: float) -> tuple[Statement, int]:
        objection = objection_to(statement.clauses[first:], self._mind.settings.acts)
        if objection is None:
            return statement, first
        if objection.may_be_lifted:
            self._check = _Check(statement, first, now, objection)
        self._mind.speaker.address(statement.utterance)
        objection.voice(self._mind.speaker)
        return without_motion(statement), first


def agrees(clauses: Sequence[Clause]) -> bool:
    """Whether they hold a yes, and nothing that takes it back."""
    remarks = {clause.topic for clause in clauses if clause.kind == "social"}
    refuses = remarks & {"no", "never_mind"} or any(clause.negated for clause in clauses)
    return "yes" in remarks and not refuses


def _words(statement: Statement) -> str:
    return statement.utterance.text.lower().strip(" .,!?¡¿")
