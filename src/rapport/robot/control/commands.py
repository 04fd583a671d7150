"""What the driver sends to a robot. Each that can fail is answered on its channel's name."""

from collections.abc import Mapping
from dataclasses import dataclass

from rapport.core.geometry import FloorPose
from rapport.core.tasks import Status, Task
from rapport.robot.trajectory import Trajectory


@dataclass(frozen=True)
class Follow:
    """Begins on arrival: every joint of the controller, with rising times, and at rest at last."""

    channel: str
    trajectory: Trajectory


@dataclass(frozen=True)
class SetPoint:
    """`speeds` get each joint there in time; `share` is the highest, as a share of its limit."""

    channel: str
    positions: Mapping[str, float]
    speeds: Mapping[str, float]
    share: float


@dataclass(frozen=True)
class Velocity:
    forward: float = 0.0
    turn: float = 0.0


@dataclass(frozen=True)
class Navigate:
    channel: str
    goal: FloorPose


@dataclass(frozen=True)
class Delegate:
    channel: str
    task: Task


@dataclass(frozen=True)
class Trigger:
    channel: str


@dataclass(frozen=True)
class CancelGoal:
    """Cancels the channel's goal, which is then not answered."""

    channel: str


Command = Follow | SetPoint | Velocity | Navigate | Delegate | Trigger | CancelGoal


class TaskError(Exception):
    """Ends a task."""

    def __init__(self, status: Status, detail: str, culprit: str = "") -> None:
        super().__init__(detail)
        self.status, self.detail, self.culprit = status, detail, culprit
