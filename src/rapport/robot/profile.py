"""A robot as data: its joints and their limits, and how a BodyPose maps onto them."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, model_validator

from rapport.core.files import PlacedError, Schema, Text, load, suggest
from rapport.core.motion import ArmPose, BodyPose
from rapport.core.paths import config_path
from rapport.robot.arm import ArmAngles, Range, angles_of, arm_of, flipped
from rapport.robot.kinematics import JointLimits
from rapport.robot.wiring import Wiring, profile_path
from rapport.robot.wiring import profile_names as profile_names

_SIDES = ("left", "right")
_ARM_ANGLES = {side: tuple(f"{side}_{name}" for name in ArmAngles._fields) for side in _SIDES}
_TORSO = ("lean", "tilt", "rise")
_HEAD = ("head_yaw", "head_pitch", "head_roll")
_PARTS = {"head": _HEAD, "torso": _TORSO} | {
    side: (*_ARM_ANGLES[side], f"{side}_hand") for side in _SIDES
}
# Every movement that a profile can map, and its value on a robot that cannot make it.
_FIXED = dict.fromkeys(_TORSO + _HEAD, 0.0) | {
    name: value
    for side in _SIDES
    for name, value in zip(_PARTS[side], (*ArmAngles(), ArmPose().openness), strict=True)
}

_Gains = Annotated[dict[Text, Annotated[float, Field(ge=-1e3, le=1e3)]], Field(min_length=1)]
_Length = Annotated[float, Field(gt=0, le=5)]
_Position = Annotated[float, Field(ge=-1e3, le=1e3)]


class _Joint(Schema):
    range: tuple[_Position, _Position]
    speed: float = Field(gt=0)
    rest: _Position = 0.0
    zero: _Position = 0.0

    @model_validator(mode="after")
    def _rests_in_range(self) -> "_Joint":
        if self.range[0] > self.range[1]:
            raise PlacedError("give the lower end of the range first", "range")
        if not self.range[0] <= self.rest <= self.range[1]:
            raise PlacedError(f"it rests at {self.rest:g}; give a `rest` within its range", "rest")
        return self


class _ProfileFile(Schema):
    version: Literal[1]
    eye_height: _Length
    shoulder_height: _Length | None = None
    shoulder_width: float = Field(0.0, ge=0, le=5)
    joints: dict[Text, _Joint] = Field(min_length=1, max_length=200)
    body: dict[Text, _Gains]
    instead: dict[Text, _Gains] = Field(default_factory=dict)
    elbow_mount: float = Field(0.0, ge=-1, le=1)
    wiring: Wiring = Wiring()

    @model_validator(mode="after")
    def _names_are_known(self) -> "_ProfileFile":
        driven = set()
        for movement, gains in self.body.items():
            _require(movement, list(_FIXED), "movement", "body", movement)
            for joint, gain in gains.items():
                _require(joint, list(self.joints), "joint", "body", movement)
                if abs(gain) < 1e-6:
                    raise PlacedError(f"'{joint}' has no effect; remove it", "body", movement)
            if (first := next(iter(gains))) in driven:
                raise PlacedError(f"two movements drive '{first}'; keep one", "body", movement)
            driven.add(first)
        for movement, gains in self.instead.items():
            for name in (movement, *gains):
                _require(name, _TORSO + _HEAD, "head or torso movement", "instead", movement)
        return self


def _require(name: str, known: list[str] | tuple[str, ...], kind: str, *place: str) -> None:
    if name not in known:
        raise PlacedError(f"there is no {kind} '{name}'; {suggest(name, known)}", *place)


class Profile:
    """`parts` names the joints of those of "head", "torso", "left" and "right" that it has."""

    def __init__(self, name: str, file: _ProfileFile) -> None:
        self.name = name
        self._file = file
        self.wiring = file.wiring
        self.eye_height, self.shoulder_width = file.eye_height, file.shoulder_width
        self.shoulder_height = file.shoulder_height or file.eye_height
        self.joints: Mapping[str, JointLimits] = {
            name: JointLimits(*joint.range, joint.speed) for name, joint in file.joints.items()
        }
        self.rest = {name: joint.rest for name, joint in file.joints.items()}
        self.parts: Mapping[str, tuple[str, ...]] = {
            part: joints
            for part, movements in _PARTS.items()
            if (joints := tuple(dict.fromkeys(j for m in movements for j in file.body.get(m, ()))))
        }
        self._at_rest = self._movements({})
        self._drivers = {name: next(iter(gains.items())) for name, gains in file.body.items()}
        self._ranges = {side: [self._range(name) for name in _ARM_ANGLES[side]] for side in _SIDES}

    def to_joints(
        self, pose: BodyPose, near: Mapping[str, float] | None = None
    ) -> dict[str, float]:
        """Every joint, within its limits. One that the pose leaves free stays as in `near`."""
        wanted = {name: getattr(pose, name) for name in _TORSO + _HEAD}
        for lacking, shares in self._file.instead.items():
            for name, share in shares.items():
                wanted[name] += share * getattr(pose, lacking)
        before = self._movements(near) if near else self._at_rest
        for side, arm in (("left", pose.left), ("right", flipped(pose.right))):
            if side in self.parts:
                last = ArmAngles(*(before[name] for name in _ARM_ANGLES[side]))
                angles = angles_of(arm, self._ranges[side], last, self._file.elbow_mount)
                wanted.update(zip(_PARTS[side], (*angles, arm.openness), strict=True))
        joints = dict(self.rest)
        for name, (joint, gain) in self._drivers.items():
            position = self.rest[joint] + (wanted[name] - self._at_rest[name]) / gain
            if math.isfinite(position):
                limits = self.joints[joint]
                joints[joint] = min(max(position, limits.lower), limits.upper)
        return joints

    def to_joint_path(self, poses: Iterable[BodyPose]) -> list[dict[str, float]]:
        """Each pose's joints, near those of the one before."""
        path: list[dict[str, float]] = []
        for pose in poses:
            path.append(self.to_joints(pose, path[-1] if path else None))
        return path

    def to_body(self, joints: Mapping[str, float]) -> BodyPose:
        """A joint that is missing, or is not a finite number, counts as at rest."""
        made = self._movements(joints)
        trunk = {name: made[name] for name in _TORSO + _HEAD}
        return BodyPose(
            **trunk, left=self._arm("left", made), right=flipped(self._arm("right", made))
        )

    def _arm(self, side: str, made: Mapping[str, float]) -> ArmPose:
        if side not in self.parts:
            return ArmPose()
        angles = ArmAngles(*(made[name] for name in _ARM_ANGLES[side]))
        openness = min(max(made[f"{side}_hand"], 0.0), 1.0)
        return arm_of(angles, openness, self._file.elbow_mount)

    def _movements(self, joints: Mapping[str, float]) -> dict[str, float]:
        made = dict(_FIXED)
        for name, gains in self._file.body.items():
            made[name] = 0.0
            for joint, gain in gains.items():
                position, described = joints.get(joint, math.nan), self._file.joints[joint]
                position = position if math.isfinite(position) else described.rest
                made[name] += gain * (position - described.zero)
        return made

    def _range(self, movement: str) -> Range:
        usual = self._at_rest[movement]
        if movement not in self._drivers:
            return usual, usual
        joint, gain = self._drivers[movement]
        ends = [usual + gain * (end - self.rest[joint]) for end in self._file.joints[joint].range]
        return min(ends), max(ends)


def load_profile(name_or_path: str | Path) -> Profile:
    """A shipped profile by its name, in any letter case, or a user's file."""
    path = profile_path(name_or_path)
    return _shipped(path) if path.parent == config_path("robots") else _read(path)


def _read(path: Path) -> Profile:
    return Profile(path.stem, load(path, _ProfileFile))


_shipped = cache(_read)
