"""A robot as data: its joints and their limits, and how a BodyPose maps onto them."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np

from rapport.core.errors import InputError
from rapport.core.files import load
from rapport.core.geometry import Vec3
from rapport.core.motion import ArmPose, BodyPose
from rapport.core.paths import config_path
from rapport.core.vectors import Array
from rapport.robot.arm import (
    ArmAngles,
    Range,
    angles_of,
    antenna_of,
    arm_of,
    flipped,
    rotated,
    slant_of,
    swivelled,
)
from rapport.robot.kinematics import JointLimits
from rapport.robot.profile_file import ARM_ANGLES, HEAD, PARTS, SIDES, TORSO, ProfileFile
from rapport.robot.shape import CollisionShape
from rapport.robot.wiring import profile_path

# Every movement that a profile can map, and its value on a robot that cannot make it.
_FIXED = dict.fromkeys(TORSO + HEAD, 0.0) | {
    name: value
    for side in SIDES
    for name, value in zip(PARTS[side], (*ArmAngles(), ArmPose().openness, 0.0), strict=True)
}


class Profile:
    """Maps between a BodyPose and one robot's joint positions, in radians or metres.

    `parts` names the joints of those of "head", "torso", "left" and "right" that it has. A side
    may be only an antenna or a hand. `pointers` are the sides with an arm that can be aimed.
    """

    def __init__(self, name: str, file: ProfileFile) -> None:
        self.name = name
        self._file = file
        self.wiring, self.arms = file.wiring, file.arms
        self.eye_height, self.shoulder_width = file.eye_height, file.shoulder_width
        self.shoulder_height = file.shoulder_height or file.eye_height
        self.joints: Mapping[str, JointLimits] = {
            name: JointLimits(*joint.range, joint.speed) for name, joint in file.joints.items()
        }
        self.rest = {name: joint.rest for name, joint in file.joints.items()}
        self._couplings = {
            name: (joint.range_by.joint, np.array(joint.range_by.rows).T)
            for name, joint in file.joints.items()
            if joint.range_by
        }
        self.shape = CollisionShape(file.shape, self.rest)
        parts = {
            part: joints
            for part, movements in PARTS.items()
            if (joints := tuple(dict.fromkeys(j for m in movements for j in file.body.get(m, ()))))
        }
        self.pointers = tuple(s for s in SIDES if any(m in file.body for m in ARM_ANGLES[s][:4]))
        for joint in file.arms.unfolded if self.pointers else ():
            if not any(joint in joints for joints in parts.values()):
                parts[self._side_of(joint)] += (joint,)
        self.parts: Mapping[str, tuple[str, ...]] = parts
        self.slants: dict[str, Array] = {s: slant_of(axis) for s, axis in file.arms.slant.items()}
        self._at_rest = self._movements({})
        self._drivers = {
            name: list(gains.items())[: None if name in file.spills else 1]
            for name, gains in file.body.items()
        }
        self._ranges = {side: [self._range(name) for name in ARM_ANGLES[side]] for side in SIDES}

    @property
    def gripping_side(self) -> str | None:
        """The arm that holds what the robot is handed. None if either may."""
        gripper = None if self.wiring.manipulation else self.wiring.gripper
        joints = {*gripper.open, *gripper.offer} if gripper else {*self.joints}
        sides = [side for side in self.pointers if joints & {*self.parts[side]}]
        return sides[0] if len(sides) == 1 else None

    @property
    def limits(self) -> Array:
        """Three rows, in the order of `joints`: lower ends, upper ends and speeds."""
        return np.array([(each.lower, each.upper, each.speed) for each in self.joints.values()]).T

    def makes(self, movement: str) -> bool:
        return movement in self._drivers

    def points_from_elbow(self, side: str) -> bool:
        return not self.makes(f"{side}_shoulder_pitch")

    def eyes(self, joints: Mapping[str, float]) -> Vec3:
        """Their position in the base's frame, in metres, with the lifts as in `joints`."""
        return self._file.eye_forward, 0.0, self.eye_height + self._lift(joints, "eyes")

    def shoulder(self, side: str, joints: Mapping[str, float]) -> Vec3:
        """Where that arm points from: in the base's frame, in metres."""
        aside = self.shoulder_width / (2 if side == "left" else -2)
        height = self.shoulder_height + self._lift(joints, "shoulders")
        return self._file.shoulder_forward, aside, height

    def to_joints(
        self, pose: BodyPose, near: Mapping[str, float] | None = None, tucked: Collection[str] = ()
    ) -> dict[str, float]:
        """Every joint, within its limits, and with the arms clear of the body.

        One that the pose leaves free stays as in `near`. The arms in `tucked` stay at rest.
        """
        wanted = {name: getattr(pose, name) for name in TORSO + HEAD}
        for lacking, shares in self._file.instead.items():
            for name, share in shares.items():
                wanted[name] += share * getattr(pose, lacking)
        before = self._movements(near) if near else self._at_rest
        for side, arm in (("left", pose.left), ("right", flipped(pose.right))):
            if side in self.parts:
                shown = *self._angles(side, arm, before), arm.openness, antenna_of(arm, pose.rise)
                wanted.update(zip(PARTS[side], shown, strict=True))
        joints = self.rest | self.arms.unfolded
        for name, drivers in self._drivers.items():
            left_over = wanted[name] - self._at_rest[name]
            for joint, gain in drivers if math.isfinite(left_over) else ():
                limits, rest = self.joints[joint], self.rest[joint]
                joints[joint] = min(max(rest + left_over / gain, limits.lower), limits.upper)
                left_over -= gain * (joints[joint] - rest)
        if self._file.mixed:
            joints |= self._unmixed([wanted[n] - self._at_rest[n] for n in self._file.mixed])
        joints |= {j: self.rest[j] for side in tucked for j in self.parts.get(side, ())}
        joints = self.coupled(joints)
        if self.shape:
            (row,) = self.cleared(np.array([list(joints.values())]), {*SIDES} - {*tucked})
            joints = dict(zip(joints, row.tolist(), strict=True))
        return joints

    def coupled(self, joints: Mapping[str, float]) -> dict[str, float]:
        """The same positions, within the ranges that those joints leave one another."""
        if not self._couplings:
            return dict(joints)
        (row,) = self.coupled_rows(list(joints), np.array([list(joints.values())], dtype=float))
        return dict(zip(joints, row.tolist(), strict=True))

    def coupled_rows(self, names: Sequence[str], rows: Array) -> Array:
        """Likewise for rows, which have a column for each of `names`."""
        rows = rows.copy()
        for name, (other, (at, *ends)) in self._couplings.items():
            if name in names and other in names:
                column, turned = rows[:, names.index(name)], np.abs(rows[:, names.index(other)])
                column[:] = column.clip(*(np.interp(turned, at, end) for end in ends))
        return rows

    def cleared(self, rows: Array, sides: Collection[str]) -> Array:
        """Rows of all its joints, in which those arms give way to the rest of the body."""
        giving = {joint for side in sides if side in SIDES for joint in self.parts.get(side, ())}
        free = np.array([float(name in giving) for name in self.joints])
        lower, upper, _ = self.limits
        return self.shape.cleared(rows, free, lower, upper)

    def to_joint_path(self, poses: Iterable[BodyPose]) -> list[dict[str, float]]:
        """Each pose's joints, near those of the one before."""
        path: list[dict[str, float]] = []
        for pose in poses:
            path.append(self.to_joints(pose, path[-1] if path else None))
        return path

    def to_body(self, joints: Mapping[str, float]) -> BodyPose:
        """A joint that is missing, or is not a finite number, counts as at rest."""
        made = self._movements(joints)
        trunk = {name: made[name] for name in TORSO + HEAD}
        return BodyPose(
            **trunk, left=self._arm("left", made), right=flipped(self._arm("right", made))
        )

    def _unmixed(self, movements: Sequence[float]) -> Iterator[tuple[str, float]]:
        joints, gains = self._file.mixing
        ways = np.linalg.solve(gains, np.nan_to_num(movements, posinf=0.0, neginf=0.0))
        for joint, way in zip(joints, ways.tolist(), strict=True):
            limits = self.joints[joint]
            yield joint, min(max(self.rest[joint] + way, limits.lower), limits.upper)

    def _angles(self, side: str, arm: ArmPose, before: Mapping[str, float]) -> ArmAngles:
        arm = swivelled(arm, -self.arms.mount)
        last = ArmAngles(*(before[name] for name in ARM_ANGLES[side]))
        if self.points_from_elbow(side):
            last = last._replace(twist=ArmAngles().twist)  # so that it swings round the front
            outwards = arm.upper[1]  # all that is left of the upper arm's move
            arm = replace(arm, upper=(0.0, outwards, -math.sqrt(max(1 - outwards**2, 0.0))))
        if side in self.slants:
            arm = rotated(arm, self.slants[side].T)
        return angles_of(arm, self._ranges[side], last, self._file.elbow_mount)

    def _arm(self, side: str, made: Mapping[str, float]) -> ArmPose:
        if side not in self.parts:
            return ArmPose()
        angles = ArmAngles(*(made[name] for name in ARM_ANGLES[side]))
        openness = min(max(made[f"{side}_hand"], 0.0), 1.0)
        arm = arm_of(angles, openness, self._file.elbow_mount)
        if side in self.slants:
            arm = rotated(arm, self.slants[side])
        return swivelled(arm, self.arms.mount)

    def _side_of(self, joint: str) -> str:
        """That of the nearest joint above it that an arm's movement drives."""
        above: str | None = joint
        while above is not None:
            for side in self.pointers:
                if any(above in self._file.body.get(name, ()) for name in PARTS[side]):
                    return side
            axis = self._file.shape.axes.get(above)
            above = axis.parent if axis else None
        return self.pointers[-1]

    def _lift(self, joints: Mapping[str, float], raised: Literal["eyes", "shoulders"]) -> float:
        joint = getattr(self._file.lifts, raised)
        by = joints[joint] - self.rest[joint] if joint in joints else 0.0
        return by * self._file.lifts.gains.get(raised, 1.0) if math.isfinite(by) else 0.0

    def _movements(self, joints: Mapping[str, float]) -> dict[str, float]:
        made = _FIXED | self._file.fixed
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
        joint, gain = self._drivers[movement][0]
        ends = [usual + gain * (end - self.rest[joint]) for end in self._file.joints[joint].range]
        return min(ends), max(ends)


def load_profile(name_or_path: str | Path) -> Profile:
    """A shipped profile by its name, in any letter case, or a user's file."""
    path = profile_path(name_or_path)
    return _shipped(path) if path.parent == config_path("robots") else _read(path)


def _read(path: Path) -> Profile:
    profile = Profile(path.stem, load(path, ProfileFile))
    if profile.shape and (nearest := profile.shape.nearest({}))[0] < 0:
        gap, one, other = nearest
        fault = f"at rest the {one} is {-1000 * gap:.0f} mm inside the {other}"
        raise InputError(f"{path}: shape: {fault}; change a joint's `rest`, or these capsules")
    return profile


_shipped = cache(_read)
