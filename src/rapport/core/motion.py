"""A body and a face, in terms that hold for any robot and for people.

Directions are unit vectors in the frame of the chest: x forward, y to the body's left, z up.
"""

from dataclasses import dataclass

from rapport.core.feelings import Mood
from rapport.core.geometry import Vec3
from rapport.core.things import Referent

DOWN: Vec3 = (0.0, 0.0, -1.0)


@dataclass(frozen=True)
class ArmPose:
    upper: Vec3 = DOWN  # from shoulder to elbow
    fore: Vec3 = DOWN  # from elbow to wrist
    palm: Vec3 | None = None  # out of the palm; None for any, or not known
    openness: float = 0.5  # of the hand: 0 is a fist, 1 is spread


@dataclass(frozen=True)
class BodyPose:
    """The default stands upright, looks ahead and lets its arms hang. Angles are in radians."""

    lean: float = 0.0  # of the chest from the vertical; forward is positive
    tilt: float = 0.0  # of the chest; to its left is positive
    rise: float = 0.0  # of the shoulders, from -1 (sunk) to 1 (drawn up)
    head_yaw: float = 0.0  # from the chest, as are pitch and roll; to its left is positive
    head_pitch: float = 0.0  # down is positive
    head_roll: float = 0.0  # towards the left shoulder is positive
    left: ArmPose = ArmPose()
    right: ArmPose = ArmPose()


@dataclass(frozen=True)
class Face:
    """msg/Face.msg describes the fields."""

    expression: str = "neutral"
    smile: float = 0.0
    brow_height: float = 0.0
    brow_slant: float = 0.0
    eyes: float = 0.0
    mouth_open: float = 0.0
    stamp: float = 0.0


@dataclass(frozen=True)
class MotorState:
    """Where in its pose graph the robot is, and the mood that it shows there."""

    verb: str
    pose: str
    weights: tuple[float, ...]
    mood: Mood
    stamp: float = 0.0


@dataclass(frozen=True)
class Motion:
    """A request to show something without speech. msg/Motion.msg describes the fields."""

    gesture: str = ""
    posture: str = ""
    target: Referent | None = None
    mood: Mood | None = None


@dataclass(frozen=True)
class ChosenGesture:
    """`word` is the index, among the words between spaces, of the one that its stroke falls on."""

    name: str
    word: int
    score: float = 1.0
    size: float = 1.0  # of the movement, as a share of the usual
    target: Referent | None = None  # for point_at
