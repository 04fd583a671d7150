"""The format of a robot's profile. Its comments become docs/reference/files.md."""

import math
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, model_validator

from rapport.core.files import PlacedError, Schema, Text, Texts, suggest
from rapport.core.vectors import Array
from rapport.robot.arm import ArmAngles
from rapport.robot.wiring import Wiring

SIDES = ("left", "right")
ARM_ANGLES = {side: tuple(f"{side}_{name}" for name in ArmAngles._fields) for side in SIDES}
TORSO = ("lean", "tilt", "rise")
HEAD = ("head_yaw", "head_pitch", "head_roll")
PARTS = {"head": HEAD, "torso": TORSO} | {
    side: (*ARM_ANGLES[side], f"{side}_hand", f"{side}_antenna") for side in SIDES
}
MOVEMENTS = tuple(name for names in PARTS.values() for name in names)

_Position = Annotated[float, Field(ge=-1e3, le=1e3)]
_Gains = Annotated[dict[Text, _Position], Field(min_length=1)]
_Length = Annotated[float, Field(gt=0, le=5)]
_Offset = Annotated[float, Field(ge=-10, le=10)]
_Point = tuple[_Offset, _Offset, _Offset]
_Place = str | int


class Coupling(Schema):
    """A range that narrows as another joint turns either way, as a head's pitch does with yaw."""

    joint: Text  # the other joint
    # Rows of its distance from zero, rising, and of the lower and the upper limit there.
    rows: tuple[tuple[_Position, _Position, _Position], ...] = Field(min_length=1, max_length=50)

    @model_validator(mode="after")
    def _is_a_table(self) -> "Coupling":
        last = -math.inf
        for index, (at, lower, upper) in enumerate(self.rows):
            if at < 0 or at <= last:
                raise PlacedError("give rows from zero upwards; they hold both ways", "rows", index)
            if lower > upper:
                raise PlacedError("give the lower limit before the upper", "rows", index)
            last = at
        return self


class JointEntry(Schema):
    """A joint. Positions are in radians, or in metres for one that slides."""

    range: tuple[_Position, _Position]  # the lower and the upper limit
    speed: float = Field(gt=0)  # the limit, in rad/s or m/s
    rest: _Position = 0.0  # its position at rest
    zero: _Position = 0.0  # the position that movements are counted from
    range_by: Coupling | None = None  # where another joint narrows the range

    @model_validator(mode="after")
    def _rests_in_range(self) -> "JointEntry":
        if self.range[0] > self.range[1]:
            raise PlacedError("give the lower end of the range first", "range")
        if not self.range[0] <= self.rest <= self.range[1]:
            raise PlacedError(f"it rests at {self.rest:g}; give a `rest` within its range", "rest")
        for index, (_, *ends) in enumerate(self.range_by.rows if self.range_by else ()):
            if not ends[0] <= self.rest <= ends[1]:
                fix = "give limits that leave it there"
                raise PlacedError(f"it rests at {self.rest:g}; {fix}", "range_by", "rows", index)
        return self


class Lifts(Schema):
    """The sliding joints that raise the eyes and the shoulders above their heights at rest."""

    eyes: Text | None = None  # aiming follows this joint's measured position
    shoulders: Text | None = None  # likewise
    # Metres that `eyes` or `shoulders` rise for each metre of their joint, where that is not 1.
    gains: dict[Literal["eyes", "shoulders"], _Offset] = Field(default_factory=dict)


class Arms(Schema):
    """Settings for arms that cannot hang and swing as a person's do."""

    tucked: bool = False  # between gestures the arm is at `rest`, whatever the mood
    # Further joints' positions while it gestures.
    unfolded: dict[Text, _Position] = Field(default_factory=dict)
    gestures: Texts | None = None  # the only gestures that the arm makes
    reach: _Length | None = None  # m: it stays in while a known person or thing is this near
    mount: float = Field(default=0.0, ge=-3.2, le=3.2)  # rad, turned inwards about the vertical
    # For a shoulder whose pitch axis does not lie across the robot: its direction, as a left one's
    # would point outwards. That arm's angles then count from the slanted axes.
    slant: dict[Literal["left", "right"], _Point] = Field(default_factory=dict)


class Axis(Schema):
    """A joint's axis in the base's frame, while all joints are at 0."""

    parent: Text | None = None  # the joint above it, listed earlier
    axis: _Point  # its direction
    at: _Point | None = None  # a point on it, m; without one, the joint slides

    @model_validator(mode="after")
    def _has_a_direction(self) -> "Axis":
        if max(map(abs, self.axis)) < 1e-3:
            raise PlacedError("it is zero; give a direction", "axis")
        return self


class Capsule(Schema):
    """All within `radius` of the line from `start` to `end`, while all joints are at 0."""

    joint: Text | None = None  # the axis that moves it
    start: _Point  # m, in the base's frame
    end: _Point | None = None  # without it, the capsule is a ball
    radius: _Length  # m


_Capsules = Annotated[dict[Text, Capsule], Field(max_length=40)]


class ShapeEntry(Schema):
    """The body as capsules, which the arms are kept clear of."""

    axes: dict[Text, Axis] = Field(default_factory=dict)  # by the joint's name
    trunk: _Capsules = Field(default_factory=dict)  # all but the arms, under any names
    left: _Capsules = Field(default_factory=dict)  # the left arm
    right: _Capsules = Field(default_factory=dict)  # the right arm


class ProfileFile(Schema):
    """A robot's joints, how a body pose maps onto them, and its wiring."""

    version: Literal[1]
    eye_height: _Length  # m above the floor, with all joints at rest
    eye_forward: _Offset = 0.0  # m ahead of the base's centre
    shoulder_height: _Length | None = None  # m, where the arms point from; else as the eyes
    shoulder_forward: _Offset = 0.0  # m ahead of the base's centre
    shoulder_width: float = Field(0.0, ge=0, le=5)  # m
    lifts: Lifts = Lifts()
    # By their names in the URDF.
    joints: dict[Text, JointEntry] = Field(min_length=1, max_length=200)
    # Each movement, as a sum of joints times gains. The first joint is driven; the others stay at
    # rest, and count when a pose is read. Head and torso have `head_yaw`, `head_pitch`,
    # `head_roll`, `lean`, `tilt` and `rise`. An arm's begin with `left_` or `right_`, and at zero
    # it points forward, palm down. A positive `shoulder_pitch` lowers it, `shoulder_roll` takes it
    # outwards, `twist` turns the elbow's bend from inwards to upwards, `elbow` bends it, `wrist`
    # turns the palm from down to in, `hand` opens it (0 to 1), and `antenna` leans one outwards.
    body: dict[Text, _Gains]
    # The angles, in radians, of an arm's movements that have no joint. Without one, a shoulder
    # hangs straight down, and the elbow is straight or bends forward.
    fixed: dict[Text, _Offset] = Field(default_factory=dict)
    spills: Texts = ()  # movements of head or torso whose later joints take what the first cannot
    # Movements of head or torso that share all their joints, which are driven together: those of
    # a differential, or of a gimbal that is mounted askew.
    mixed: Texts = ()
    # Shows a movement of the head or torso that the robot lacks as shares of others.
    instead: dict[Text, _Gains] = Field(default_factory=dict)
    # Radians of pitch from the upper arm's axes to the elbow's.
    elbow_mount: float = Field(0.0, ge=-1, le=1)
    arms: Arms = Arms()
    shape: ShapeEntry = ShapeEntry()
    wiring: Wiring = Wiring()

    @property
    def mixing(self) -> tuple[list[str], Array]:
        """The joints of the `mixed` movements, and a row of their gains for each movement."""
        joints = list(dict.fromkeys(joint for name in self.mixed for joint in self.body[name]))
        return joints, np.array([[self.body[n].get(j, 0.0) for j in joints] for n in self.mixed])

    @model_validator(mode="after")
    def _is_consistent(self) -> "ProfileFile":
        self._check_body()
        self._check_shape()
        self._check_wiring()
        for name, entry in self.joints.items():
            if entry.range_by:
                others = [other for other in self.joints if other != name]
                _require(entry.range_by.joint, others, "other joint", "joints", name, "range_by")
        for name in ("eyes", "shoulders"):
            if (joint := getattr(self.lifts, name)) is not None:
                self._check_joint(joint, "lifts", name)
        self._check_pose(self.arms.unfolded, "arms", "unfolded")
        return self

    def _check_body(self) -> None:
        driven = set()
        for movement, gains in self.body.items():
            _require(movement, MOVEMENTS, "movement", "body", movement)
            for joint, gain in gains.items():
                self._check_joint(joint, "body", movement)
                if abs(gain) < 1e-6:
                    raise PlacedError(f"'{joint}' has no effect; remove it", "body", movement)
            for joint in list(gains)[: None if movement in self.spills else 1]:
                if joint in driven:
                    raise PlacedError(f"two movements drive '{joint}'; keep one", "body", movement)
                driven.add(joint)
        for movement in self.fixed:
            lacking = [name for side in SIDES for name in ARM_ANGLES[side] if name not in self.body]
            _require(movement, lacking, "arm's movement without a joint named", "fixed", movement)
        mapped = [name for name in TORSO + HEAD if name in self.body]
        for key in ("spills", "mixed"):
            for movement in getattr(self, key):
                _require(movement, mapped, "head or torso movement under `body` named", key)
        joints, mixing = self.mixing
        if self.mixed and not len(joints) == len(self.mixed) == np.linalg.matrix_rank(mixing, 1e-3):
            raise PlacedError("give as many joints as movements, in differing shares", "mixed")
        for movement, gains in self.instead.items():
            for name in (movement, *gains):
                _require(name, TORSO + HEAD, "head or torso movement", "instead", movement)

    def _check_shape(self) -> None:
        above: list[str] = []
        for joint, axis in self.shape.axes.items():
            self._check_joint(joint, "shape", "axes", joint)
            if axis.parent is not None:
                _require(axis.parent, above, "axis above this one named", "shape", "axes", joint)
            above.append(joint)
        for group in ("trunk", *SIDES):
            for name, capsule in getattr(self.shape, group).items():
                if capsule.joint is not None:
                    _require(capsule.joint, above, "axis", "shape", group, name)

    def _check_wiring(self) -> None:
        controlled: set[str] = set()
        for index, controller in enumerate(self.wiring.controllers):
            place = "wiring", "controllers", index, "joints"
            for joint in controller.joints:
                self._check_joint(joint, *place)
                if joint in controlled:
                    raise PlacedError(f"'{joint}' is given to a controller twice; keep one", *place)
                controlled.add(joint)
            for joint in controller.gearing:
                _require(joint, controller.joints, "joint of its own named", *place[:-1], "gearing")
        gripper = self.wiring.gripper
        for name in ("open", "closed", "offer", "carry") if gripper else ():
            pose = getattr(gripper, name)
            self._check_pose(pose, "wiring", "gripper", name)
            if stray := sorted(set(pose) - controlled):
                fault = f"no controller has '{stray[0]}'; add it to one"
                raise PlacedError(fault, "wiring", "gripper", name)

    def _check_pose(self, pose: Mapping[str, float], *place: _Place) -> None:
        for joint, position in pose.items():
            self._check_joint(joint, *place, joint)
            lower, upper = self.joints[joint].range
            if not lower <= position <= upper:
                fix = f"give a position from {lower:g} to {upper:g}"
                raise PlacedError(f"{position:g} is out of its range; {fix}", *place, joint)

    def _check_joint(self, joint: str, *place: _Place) -> None:
        _require(joint, list(self.joints), "joint", *place)


def _require(name: str, known: Sequence[str], kind: str, *place: _Place) -> None:
    if name not in known:
        raise PlacedError(f"there is no {kind} '{name}'; {suggest(name, known)}", *place)
