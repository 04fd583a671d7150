"""Stands in for the robot's body in a replay: a task ends when, and as, it did in the recording."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rapport.core.tasks import Outcome, Task
from rapport.core.things import Referent

_NOMINAL = 2.0  # s for a task that the recorded robot never did
_LATEST = 20.0  # s ahead in the recording within which the same task still counts
_MOMENT = 1e-4  # s


@dataclass
class _Run:
    task: Task
    start: float
    end: float = math.inf
    outcome: Outcome | None = None
    repeated: bool = False


class RecordedBody:
    """Ends tasks as the recorded body did.

    `strayed` is the time and the task with which the replay first left the recording.
    """

    def __init__(self, history: Iterable[tuple[float, Task | Outcome]]) -> None:
        self.strayed: tuple[float, Task] | None = None
        self._runs: list[_Run] = []
        open_runs: dict[str, _Run] = {}
        for time, each in history:
            if isinstance(each, Task):
                self._runs.append(_Run(each, time))
                open_runs[each.id] = self._runs[-1]
            elif run := open_runs.pop(each.task_id, None):
                run.end, run.outcome = time, each

    def begin(self, task: Task, now: float) -> tuple[float, Outcome]:
        """When the task will end unless it is cancelled, and how."""
        for run in self._runs:
            current = run.start <= now + _LATEST and now <= run.end + _MOMENT
            if current and not run.repeated and _gist(run.task) == _gist(task):
                run.repeated = True
                if run.outcome is None or run.outcome.status == "cancelled":
                    return run.end + _NOMINAL, Outcome("done", task.id)
                return run.end, replace(run.outcome, task_id=task.id)
        self.strayed = self.strayed or (now, task)
        return now + _NOMINAL, Outcome("done", task.id)

    def was_spared(self, now: float) -> bool:
        """Whether what hurt the recorded robot just now came of a task that the replay left out."""
        return any(
            not run.repeated and run.outcome and run.outcome.status == "hurt"
            for run in self._runs
            if run.start <= now <= run.end + _MOMENT
        )


def _gist(task: Task) -> tuple[str, ...]:
    ids = ((each or Referent()).id for each in (task.object, task.target))
    return (task.skill, task.state, task.direction, *ids)
