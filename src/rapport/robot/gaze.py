"""Between a body's pose and the direction in which its head looks."""

import math
from dataclasses import dataclass, replace

from rapport.core.motion import BodyPose


@dataclass(frozen=True)
class GazeAngles:
    """A direction in the base's frame, in radians: `yaw` to the left, and `pitch` down from level.

    A `fixed` one is kept whatever the mood.
    """

    yaw: float = 0.0
    pitch: float = 0.0
    fixed: bool = False

    def angle_to(self, other: "GazeAngles") -> float:
        """In radians; exact only for small angles."""
        return math.hypot(self.yaw - other.yaw, self.pitch - other.pitch)


def view_of(pose: BodyPose) -> GazeAngles:
    """Where the head looks in the base's frame, with the lean and tilt of the chest under it."""
    yaw = pose.head_yaw
    pitch = pose.head_pitch + pose.lean * math.cos(yaw) + pose.tilt * math.sin(yaw)
    return GazeAngles(yaw, pitch, fixed=True)


def looking(pose: BodyPose, yaw: float, pitch: float) -> BodyPose:
    """The pose with its head turned `yaw` radians left and `pitch` down, in the base's frame.

    The head makes up for the lean and tilt of the chest.
    """
    turned = replace(pose, head_yaw=yaw, head_pitch=0.0)
    return replace(turned, head_pitch=pitch - view_of(turned).pitch)
