"""The format of a robot's profile. docs/profiles.md describes it."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import Field, model_validator

from rapport.core.files import PlacedError, Schema, Text, Texts, suggest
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


class JointEntry(Schema):
    range: tuple[_Position, _Position]
    speed: float = Field(gt=0)
    rest: _Position = 0.0
    zero: _Position = 0.0

    @model_validator(mode="after")
    def _rests_in_range(self) -> "JointEntry":
        if self.range[0] > self.range[1]:
            raise PlacedError("give the lower end of the range first", "range")
        if not self.range[0] <= self.rest <= self.range[1]:
            raise PlacedError(f"it rests at {self.rest:g}; give a `rest` within its range", "rest")
        return self


class Lifts(Schema):
    """The sliding joints that raise the eyes and the shoulders above their heights at rest."""

    eyes: Text | None = None
    shoulders: Text | None = None


class Arms(Schema):
    """For arms that cannot hang and swing as a person's do."""

    tucked: bool = False
    unfolded: dict[Text, _Position] = Field(default_factory=dict)
    gestures: Texts | None = None
    reach: _Length | None = None
    mount: float = Field(default=0.0, ge=-3.2, le=3.2)


class Axis(Schema):
    """A joint as it lies while all are at 0. Without `at`, it slides."""

    parent: Text | None = None
    axis: _Point
    at: _Point | None = None

    @model_validator(mode="after")
    def _has_a_direction(self) -> "Axis":
        if max(map(abs, self.axis)) < 1e-3:
            raise PlacedError("it is zero; give a direction", "axis")
        return self


class Capsule(Schema):
    """All within `radius` of the line from `start` to `end`, while all joints are at 0."""

    joint: Text | None = None
    start: _Point
    end: _Point | None = None
    radius: _Length


_Capsules = Annotated[dict[Text, Capsule], Field(max_length=40)]


class ShapeEntry(Schema):
    axes: dict[Text, Axis] = Field(default_factory=dict)
    trunk: _Capsules = Field(default_factory=dict)
    left: _Capsules = Field(default_factory=dict)
    right: _Capsules = Field(default_factory=dict)


class ProfileFile(Schema):
    version: Literal[1]
    eye_height: _Length
    eye_forward: _Offset = 0.0
    shoulder_height: _Length | None = None
    shoulder_forward: _Offset = 0.0
    shoulder_width: float = Field(0.0, ge=0, le=5)
    lifts: Lifts = Lifts()
    joints: dict[Text, JointEntry] = Field(min_length=1, max_length=200)
    body: dict[Text, _Gains]
    spills: Texts = ()
    instead: dict[Text, _Gains] = Field(default_factory=dict)
    elbow_mount: float = Field(0.0, ge=-1, le=1)
    arms: Arms = Arms()
    shape: ShapeEntry = ShapeEntry()
    wiring: Wiring = Wiring()

    @model_validator(mode="after")
    def _hangs_together(self) -> "ProfileFile":
        self._check_body()
        self._check_shape()
        self._check_wiring()
        for name, joint in self.lifts:
            if joint is not None:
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
        for movement in self.spills:
            mapped = [name for name in TORSO + HEAD if name in self.body]
            _require(movement, mapped, "head or torso movement under `body` named", "spills")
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
