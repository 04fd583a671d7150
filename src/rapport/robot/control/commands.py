"""What the driver sends to a robot. Each that can fail is answered on its channel's name."""

from collections.abc import Mapping
from dataclasses import dataclass

from rapport.core.geometry import ODOM_FRAME, FloorPose
from rapport.core.tasks import Task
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
    forward: float = 0.0  # m/s
    turn: float = 0.0  # rad/s to the left


@dataclass(frozen=True)
class Navigate:
    channel: str  # of Nav2's action
    goal: FloorPose
    frame: str = ODOM_FRAME  # the goal's
    speed_limit: float = 0.0  # m/s; 0 for none


@dataclass(frozen=True)
class Delegate:
    channel: str  # of a manipulation server, a skill's server or the gesture node
    task: Task


@dataclass(frozen=True)
class Trigger:
    channel: str  # of a std_srvs/Trigger service


@dataclass(frozen=True)
class CancelGoal:
    """Cancels the channel's goal, which is then not answered."""

    channel: str


Command = Follow | SetPoint | Velocity | Navigate | Delegate | Trigger | CancelGoal
