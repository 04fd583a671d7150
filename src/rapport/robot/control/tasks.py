"""What the driver's skills and the simulator's share: how a task is read, and how it fails."""

import math
from collections.abc import Iterator

from rapport.core.tasks import HEADINGS, TURNS, Status, Task
from rapport.core.things import Referent

Ticks = Iterator[None]  # a running skill, which yields until the next tick

MAX_DISTANCE = 50.0  # m in one task


class TaskError(Exception):
    """Ends a task. `culprit` is the id of the thing or person that caused it."""

    def __init__(self, status: Status, detail: str, culprit: str = "") -> None:
        super().__init__(detail)
        self.status, self.detail, self.culprit = status, detail, culprit


def required(referent: Referent | None, name: str) -> Referent:
    if referent is None:
        raise TaskError("failed", f"the task has no {name}")
    return referent


def check_distance(distance: float) -> None:
    if distance > MAX_DISTANCE:
        raise TaskError("no_path", f"it drives at most {MAX_DISTANCE:.0f} m at a time")


def heading_of(task: Task) -> float:
    """The way that a `move` goes, in radians to the left of straight ahead."""
    if (heading := HEADINGS.get(task.direction or "forward")) is None:
        raise TaskError("unsupported", f"it cannot move {task.direction[:40]}")
    return heading


def angle_of(task: Task) -> float:
    """How far a `turn` with no target goes, in radians to the left."""
    if (usual := TURNS.get(task.direction or "around")) is None:
        raise TaskError("unsupported", f"it cannot turn {task.direction[:40]}")
    return usual if task.amount is None else math.copysign(1, usual) * task.amount
