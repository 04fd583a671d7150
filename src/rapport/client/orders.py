"""Tells from what the robot publishes when an order is over, and how it went."""

from dataclasses import dataclass, replace
from typing import Literal

from rapport.core.errors import InputError
from rapport.core.events import Event, Intention
from rapport.core.feelings import Incident
from rapport.core.routines import is_quiet, is_step_of
from rapport.core.statements import Step
from rapport.core.tasks import Outcome

Status = Literal[
    "done",
    "question",
    "refused",
    "cannot",
    "not_understood",
    "hurt",
    "stopped",
    "cancelled",
    "timeout",
]

_ENDINGS: dict[str, Status] = {
    "refusal": "refused",
    "cannot": "cannot",
    "not_understood": "not_understood",
}
_NO_ORDERS = ("tell", "ask", "stop")
# Seconds of quiet that end an order, as topics are not delivered in step with each other.
_QUIET_AT_REST = 0.3
_QUIET_AT_OWN_WORK = 2.0


@dataclass(frozen=True)
class Result:
    """What came of an order.

    True only if it is done. `reply` is what the robot said last, or the reason for the status.
    `understood` is what it took the words to ask, and `did` what its body has confirmed.
    """

    status: Status
    reply: str = ""
    understood: tuple[Step, ...] = ()
    did: tuple[Step, ...] = ()
    events: tuple[Event, ...] = ()

    def __bool__(self) -> bool:
        return self.status == "done"


def gesture_result(outcome: Outcome) -> Result:
    """Raises InputError for a gesture that the robot does not know."""
    if outcome.status == "not_found":
        raise InputError(outcome.detail)
    if outcome.status in ("done", "stopped", "cancelled"):
        return Result(outcome.status, outcome.detail)
    return Result("cannot", outcome.detail)


class OrderTracker:
    """Follows one utterance. The robot reports an answered or corrected order under its old id,
    so those ids are given as `continues`.
    """

    def __init__(self, id: str, continues: frozenset[str] = frozenset()) -> None:
        self.id, self.ids = id, continues | {id}
        self.taken_in = False
        self.result: Result | None = None
        self._intention = Intention()
        self._answers = False
        self._events: list[Event] = []
        self._open_goals: set[str] = set()
        self._succeeded = self._misled = False
        self._quiet_since: float | None = None

    def on_intention(self, intention: Intention) -> None:
        if not self.taken_in:
            self.taken_in = intention.utterance_id == self.id
            self._answers = self._intention.activity == "waiting"
        self._intention = intention

    def on_event(self, event: Event) -> None:
        own = event.utterance_id == self.id or (self.taken_in and event.utterance_id in self.ids)
        if own and event.event == "withheld" and is_quiet(event.utterance_id):
            event = replace(event, event="said")  # to the script, if not aloud
        own |= any(is_step_of(event.utterance_id, id) for id in self.ids)
        if own or event.event in ("hurt", "fled", "stopped"):
            self._events.append(event)

    def on_incident(self, incident: Incident) -> None:
        self._misled |= incident.kind == "claim_false"
        if incident.goal.rpartition("/")[0] in self.ids:
            if incident.kind == "prospect":
                self._open_goals.add(incident.goal)
            elif incident.kind == "success":
                self._open_goals.discard(incident.goal)
                self._succeeded = True

    def settle(self, speaking: bool, now: float) -> None:
        """Sets `result` once the robot has no order left to work on, and has had its say."""
        intention = self._intention
        obeying = any(goal.name == "obey" for goal in intention.goals)
        busy = intention.activity == "busy"
        if not self.taken_in or obeying or speaking or (busy and not intention.plan):
            self._quiet_since = None
        elif self._quiet_since is None:
            self._quiet_since = now
        elif now - self._quiet_since >= (_QUIET_AT_OWN_WORK if busy else _QUIET_AT_REST):
            self.result = self.result or self._with(*self._verdict())

    def so_far(self) -> Result:
        return self._with("timeout", self._last_said())

    def _verdict(self) -> tuple[Status, str]:
        said, reply = self._all("said"), self._last_said()
        for line in reversed(said):
            if line.kind == "question" and self._is_still_open(line):
                return "question", line.text
            if line.kind in _ENDINGS:
                return _ENDINGS[line.kind], line.text
        steps = [step for step in self._steps() if not step.negated]
        ordered = any(step.act not in _NO_ORDERS for step in steps) or (self._answers and not steps)
        if self._succeeded and not self._open_goals:
            return "done", reply
        if self._all("hurt") and ordered:
            return "hurt", reply
        if self._all("stopped") and (ordered or any(step.act == "stop" for step in steps)):
            return "stopped", reply
        if self._misled and ordered:
            return "cannot", reply
        needless = any(line.kind == "report" for line in said)  # "I have it already"
        return "cancelled" if self._open_goals or (ordered and not needless) else "done", reply

    def _is_still_open(self, question: Event) -> bool:
        """Someone else may have answered it, or stopped the robot."""
        later = self._events[self._events.index(question) + 1 :]
        return not any(each.event in ("did", "stopped", "hurt") for each in later)

    def _with(self, status: Status, reply: str) -> Result:
        did = tuple(Step(each.act, each.object, each.target) for each in self._all("did"))
        return Result(status, reply, self._steps(), did, tuple(self._events))

    def _steps(self) -> tuple[Step, ...]:
        return tuple(step for event in self._all("understood") for step in event.steps)

    def _last_said(self) -> str:
        return next((event.text for event in reversed(self._all("said"))), "")

    def _all(self, name: str) -> list[Event]:
        return [event for event in self._events if event.event == name]
