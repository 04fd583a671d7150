"""A tree of all of a profile's joints: by its `shape`, and where that is silent, by its `body`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from rapport.core.vectors import Array, length, rotation, rotation_about, unit
from rapport.robot.arm import ArmAngles
from rapport.robot.profile import Profile
from rapport.robot.profile_file import ARM_ANGLES, HEAD, SIDES, ProfileFile

X, Y, Z = np.eye(3)

_ARM_AXES = (Y, Z, -X, -Z, -X)  # those of ArmAngles, each after the turns before it
_WIDEST = 1.0  # m: a capsule with a greater radius stands for the floor or a wall
_SHRUG = 0.04  # m, for a `rise` whose joint is not in metres


@dataclass(frozen=True, eq=False)
class Bone:
    """A joint and the link that it moves. One that `follows` a joint moves by `gain` times that."""

    parent: str | None
    at: Array
    axis: Array
    slides: bool = False
    follows: str = ""
    gain: float = 1.0


@dataclass(frozen=True, eq=False)
class Limb:
    """A capsule on a bone, or with None, on the base."""

    bone: str | None
    start: Array
    end: Array
    radius: float


@dataclass(frozen=True, eq=False)
class Hand:
    """An arm's bones from the top, and its hand, which goes from `wrist` to `tip`."""

    bones: list[str]
    wrist: Array
    tip: Array
    palm: Array  # the way that it faces
    radius: float


class Skeleton:
    """All is as it lies at rest, in metres from the floor under the base's centre.

    `head` and `chest` are the bones that carry the eyes and the shoulders. `limbs` are the
    capsules, by their group and name.
    """

    def __init__(self, profile: Profile, file: ProfileFile) -> None:
        self._profile, self._file = profile, file
        self.bones: dict[str, Bone] = {}
        self.limbs: dict[str, dict[str, Limb]] = {}
        self.eyes = np.array(profile.eyes({}))
        self.size = min(max(profile.shoulder_height, 0.3), 1.3)  # m, to scale guesses by
        self._read_shape()
        self.chest = self._add_trunk()
        self.neck = self.eyes - min(0.08 * self.size, 0.5 * self.eyes[2]) * Z
        self.head = self._add_head()
        self.hands = {side: self._add_arm(side) for side in SIDES if self._has_arm(side)}

    def add(
        self,
        joint: str,
        parent: str | None,
        at: ArrayLike,
        axis: Array,
        gain: float = 1.0,
        slides: bool = False,
    ) -> str:
        """Adds a bone that moves by `gain` times the joint, and returns its name."""
        bone = Bone(parent, np.array(at, dtype=float), axis * np.sign(gain), slides)
        if joint not in self.bones and abs(gain) == 1:
            self.bones[joint] = bone
            return joint
        self.bones.setdefault(joint, bone)
        name = f"{joint}_mimic{len(self.bones)}"
        self.bones[name] = replace(bone, follows=joint, gain=abs(gain))
        return name

    def above(self, bone: str | None) -> Iterator[str]:
        """That bone, and those that carry it."""
        while bone is not None:
            yield bone
            bone = self.bones[bone].parent

    def value(self, movement: str) -> float:
        """The movement at rest."""
        joints, gains = self._file.joints, self._file.body.get(movement, {})
        return sum(gain * (joints[name].rest - joints[name].zero) for name, gain in gains.items())

    def _drives(self, *movements: str) -> list[tuple[str, float]]:
        """Joints and gains from the floor up: a movement's later joints carry its first."""
        body = self._file.body
        return [each for name in movements for each in reversed(body.get(name, {}).items())]

    def _read_shape(self) -> None:
        shape = self._file.shape
        moves: dict[str | None, tuple[Array, Array]] = {None: (np.eye(3), np.zeros(3))}
        for name, axis in shape.axes.items():
            turn, shift = moves[axis.parent]
            way, rest = turn @ unit(np.array(axis.axis)), self._profile.rest[name]
            at = turn @ (axis.at or np.zeros(3)) + shift
            self.bones[name] = Bone(axis.parent, at, way, axis.at is None)
            if axis.at is None:
                moves[name] = turn, shift + rest * way
            else:
                spin = rotation_about(rest * way)
                moves[name] = spin @ turn, np.add(spin @ (shift - at), at)
        for group in ("trunk", *SIDES):
            self.limbs[group] = {}
            for name, each in getattr(shape, group).items():
                turn, shift = moves[each.joint]
                start, end = (turn @ at + shift for at in (each.start, each.end or each.start))
                if each.radius < _WIDEST:
                    self.limbs[group][name] = Limb(each.joint, start, end, each.radius)
        up = self._height_of_shape() * Z
        self.bones = {name: replace(bone, at=bone.at + up) for name, bone in self.bones.items()}
        for limbs in self.limbs.values():
            limbs |= {n: replace(c, start=c.start + up, end=c.end + up) for n, c in limbs.items()}

    def _height_of_shape(self) -> float:
        """Of its origin, which may be the torso."""
        for side in SIDES:
            for joint, _ in self._drives(f"{side}_shoulder_roll"):
                if joint in self.bones and not self._profile.points_from_elbow(side):
                    return float(self._profile.shoulder_height - self.bones[joint].at[2])
        tops = [max(limb.start[2], limb.end[2]) for limb in self.limbs["trunk"].values()]
        pivots = [bone.at[2] for bone in self.bones.values() if not bone.slides]
        short = self.eyes[2] - max(tops + pivots, default=self.eyes[2])
        return float(short) if short > 0.4 * self.eyes[2] else 0.0

    def _add_trunk(self) -> str | None:
        """A shape that is given from the torso has its hips upside down; they are turned over."""
        trunk, lifts = self.limbs["trunk"], self._file.lifts
        upper = [j for j, _ in self._drives(*HEAD, *ARM_ANGLES["left"], *ARM_ANGLES["right"])]
        bearing = {each for joint in upper if joint in self.bones for each in self.above(joint)}
        bending = dict(self._drives("lean", "tilt"))
        hips = [name for name in reversed(self.bones) if name in bending and name not in bearing]
        hips = hips if bearing else []
        roots = [name for name, bone in self.bones.items() if not bone.parent and name not in hips]
        ends = [end for limb in trunk.values() for end in (limb.start, limb.end)]
        waist = np.array([self._file.shoulder_forward, 0, 0.62 * self._profile.shoulder_height])
        pivot = min(ends, key=lambda end: end[2]) if hips and ends else waist
        top = None
        if lifts.eyes and lifts.eyes == lifts.shoulders and lifts.eyes not in self.bones:
            top = self.add(lifts.eyes, top, pivot, Z, slides=True)
        for movement, axis in (("lean", Y), ("tilt", -X)):
            for joint, gain in self._drives(movement):
                if joint not in self.bones:
                    top = self.add(joint, top, pivot, axis, gain)
        carriers: dict[str | None, str | None] = {}
        for name in hips:
            self.bones[name] = replace(self.bones[name], parent=top, axis=-self.bones[name].axis)
            carriers[name], top = top, name
        self.bones |= {name: replace(self.bones[name], parent=top) for name in roots}
        carriers[None] = top
        for limbs in self.limbs.values():
            for name, limb in limbs.items():
                if limb.bone or max(limb.start[2], limb.end[2]) > pivot[2]:
                    limbs[name] = replace(limb, bone=carriers.get(limb.bone, limb.bone))
        carrying = [name for name in self.bones if name in (*bending, lifts.eyes)]
        return self._deepest([top, *carrying])

    def _deepest(self, bones: list[str | None]) -> str | None:
        return max(bones, key=lambda name: len([*self.above(name)]))

    def _extend(
        self, bone: str | None, movement: str, at: Array, axis: Array, scale: float = 1.0
    ) -> str | None:
        """Adds those of the movement's joints that are not there yet. Returns the last bone."""
        for joint, gain in self._drives(movement):
            if joint not in self.bones:
                bone = self.add(joint, bone, at, axis, scale * gain)
            elif joint not in self.above(bone):
                bone = joint
        return bone

    def _lifted(self, lift: str | None, rises: bool, at: Array) -> str | None:
        bone = self.chest
        if lift and lift not in self.above(bone):
            bone = lift if lift in self.bones else self.add(lift, bone, at, Z, slides=True)
        for joint, gain in self._drives("rise") if rises else ():
            limits = self._profile.joints[joint]
            travel = 1.0 if limits.upper - limits.lower < 0.5 else _SHRUG * abs(gain)
            bone = self.add(joint, bone, at, Z, np.sign(gain) * travel, slides=True)
        return bone

    def _add_head(self) -> str | None:
        bone = self._lifted(self._file.lifts.eyes, not self._profile.pointers, self.neck)
        frame = np.eye(3)
        for movement, axis in zip(HEAD, (Z, Y, -X), strict=True):
            bone = self._extend(bone, movement, self.neck, frame @ axis)
            frame = frame @ rotation_about(self.value(movement) * axis)
        return bone

    def _has_arm(self, side: str) -> bool:
        return side in self._profile.pointers or bool(self.limbs[side])

    def _add_arm(self, side: str) -> Hand:
        profile, limbs = self._profile, self.limbs[side]
        if limbs and "hand" not in limbs:  # then the last capsule ends in one
            name, last = [*limbs.items()][-1]
            wrist = last.end - 1.8 * last.radius * unit(last.end - last.start)
            limbs |= {name: replace(last, end=wrist), "hand": replace(last, start=wrist)}
        mirror = np.array([1, 1 if side == "left" else -1, 1])
        at, span = np.array(profile.shoulder(side, {})), 0.22 * self.size
        upper = 0.0 if profile.points_from_elbow(side) else span
        guessed = not any(joint in self.bones for joint, _ in self._drives(*ARM_ANGLES[side]))
        bone = self._lifted(self._file.lifts.shoulders, True, at) if guessed else self.chest
        frame = rotation(-profile.arms.mount) @ profile.slants.get(side, np.eye(3))
        for movement, axis, usual in zip(ARM_ANGLES[side], _ARM_AXES, ArmAngles(), strict=True):
            if movement.endswith("twist"):
                at = at + upper * mirror * frame[:, 0]
                frame = frame @ rotation(pitch=self._file.elbow_mount)
            if movement.endswith("wrist"):
                fore = mirror * frame[:, 0]
                at, tip, radius = _hand_of(limbs, at + span * fore, fore, 0.04 * self.size)
                bone = self._deepest([bone, *(limb.bone for limb in limbs.values())])
                frame[:, 0] = mirror * unit(tip - at)
            bone = self._extend(bone, movement, at, mirror[1] * mirror * (frame @ axis))
            if bone in self._file.shape.axes and not movement.endswith("wrist"):
                at = self.bones[bone].at if movement.endswith(("roll", "twist", "elbow")) else at
            unmoved = self._file.fixed.get(movement, usual)
            angle = self.value(movement) if profile.makes(movement) else unmoved
            frame = frame @ rotation_about(angle * axis)
        way, palm = unit(tip - at), -mirror * frame[:, 2]
        for joint in self._further_joints(bone):
            bone = self.add(joint, bone, at, way)
        across = np.cross(way, palm)
        across = across if length(across) > 0.1 else np.cross(way, mirror * frame[:, 1])
        shared = {*self.above(self.head)}
        bones = [name for name in self.above(bone) if name not in shared][::-1]
        return Hand(bones or [*self.above(bone)][:1], at, tip, unit(np.cross(across, way)), radius)

    def _further_joints(self, last: str | None) -> Iterator[str]:
        """Those that follow an arm's in the profile and have no other use, as a wrist's roll."""
        file, gripper = self._file, self._file.wiring.gripper
        used = {*self.bones, *(joint for gains in file.body.values() for joint in gains)}
        used |= {
            file.lifts.eyes or "",
            file.lifts.shoulders or "",
            *(gripper.open if gripper else ()),
        }
        names = list(file.joints)
        for name in names[names.index(last) + 1 :] if last in names else ():
            if name in used:
                return
            yield name


def _hand_of(
    limbs: dict[str, Limb], wrist: Array, fore: Array, radius: float
) -> tuple[Array, Array, float]:
    """Its wrist, tip and radius: by the capsule "hand", or without one, as given."""
    if (limb := limbs.get("hand")) is None:
        return wrist, wrist + 3 * radius * fore, radius
    way = unit(limb.end - limb.start) if length(limb.end - limb.start) > 0.01 else fore
    return limb.start - 0.7 * limb.radius * way, limb.end + 0.7 * limb.radius * way, limb.radius
