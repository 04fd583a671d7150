"""Finds a robot's head, torso and arms from where its joints lie. It reads no names."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from rapport.core.geometry import wrap_angle
from rapport.core.vectors import Array
from rapport.robot.arm import ArmAngles
from rapport.robot.kinematics import Hinge

_X, _Y, _Z = np.eye(3)
_ALONG, _ACROSS = 0.85, 0.45  # cosines between two axes
_MIDLINE, _HEAD_SIZE, _SHOULDER, _SHORTEST_ARM = 0.13, 0.4, 0.25, 0.12  # m
_USUAL = ((-1.2, 1.9), (0.0, 1.4), (-0.3, 2.2), (0.0, 1.8))  # what gestures ask of an arm, in rad
_AT_EASE = ArmAngles(1.5, 0.2, 1.4, 0.4, 0.0)


@dataclass(frozen=True)
class Drive:
    """The joint behind a movement, which is `gain` times its way from `zero`, in radians."""

    joint: str
    gain: int
    zero: float = 0.0
    rest: float = 0.0


@dataclass(frozen=True)
class Arm:
    """A chain of joints, with its `tip` in metres from the root link.

    `drives` is empty unless it is jointed like a person's: pitch, roll, twist and elbow.
    """

    joints: Sequence[Hinge]
    tip: Array
    drives: Mapping[str, Drive] = field(default_factory=dict)


class Anatomy:
    """A robot's head, torso and arms. The root link's x is taken to point forward, and z up."""

    def __init__(self, hinges: Sequence[Hinge], floor: float) -> None:
        self._by_name = {hinge.name: hinge for hinge in hinges}
        self._below: dict[str | None, list[Hinge]] = {}
        for hinge in hinges:
            self._below.setdefault(hinge.parent, []).append(hinge)
        limbs = [self._limb(h) for h in hinges if not h.parent or len(self._below[h.parent]) > 1]
        waist = floor + 0.45 * (max((hinge.at[2] for hinge in hinges), default=floor) - floor)
        upper = [limb for limb in limbs if limb[0].at[2] >= waist]
        heads = [limb for limb in upper if self._is_head(limb)]
        self.head: list[Hinge] = max(heads, key=lambda limb: len(self._tree(limb[0])), default=[])
        self.arms: dict[str, Arm] = {}
        for limb in sorted(upper, key=lambda limb: -limb[0].at[2]):
            if (arm := self._arm(limb)) is not None:
                self.arms.setdefault("left" if arm.tip[1] + limb[0].at[1] > 0 else "right", arm)
        self.torso = self.above(self.head[0]) if self.head else []

    @property
    def trunk_drives(self) -> dict[str, Drive]:
        torso = {"lean": _Y, "tilt": -_X}
        head = {"head_yaw": _Z, "head_pitch": _Y, "head_roll": -_X}
        return _about(self.torso, torso) | _about(self.head[::-1], head)

    def above(self, hinge: Hinge) -> list[Hinge]:
        """From the root down."""
        chain = []
        while hinge.parent is not None:
            hinge = self._by_name[hinge.parent]
            chain.append(hinge)
        return chain[::-1]

    def lift_of(self, hinge: Hinge) -> Hinge | None:
        return next((h for h in self.above(hinge) if h.slides and h.axis @ _Z > _ALONG), None)

    def points(self, hinge: Hinge) -> Array:
        """The origins of all the links that it moves."""
        return np.array([at for each in self._tree(hinge) for at in each.links.values()])

    def _tree(self, hinge: Hinge) -> list[Hinge]:
        tree = [hinge]
        for each in tree:
            tree.extend(self._below.get(each.name, ()))
        return tree

    def _limb(self, first: Hinge) -> list[Hinge]:
        """As far as it goes without branching."""
        limb = [first]
        while len(below := self._below.get(limb[-1].name, [])) == 1:
            limb.append(below[0])
        return limb

    def _is_head(self, limb: Sequence[Hinge]) -> bool:
        tree = self._tree(limb[0])
        places = np.array([hinge.at for hinge in tree])
        armless = all(len(self._limb(hinge)) < 4 for hinge in tree[1:])
        small = np.ptp(places, axis=0).max() < _HEAD_SIZE and armless
        central = abs(limb[0].at[1]) < _MIDLINE / 3 and np.abs(places[:, 1]).max() < _MIDLINE
        if not (small and central and _about(limb, {"head_yaw": _Z})):
            return False
        top = max(hinge.at[2] for hinge in self._by_name.values() if abs(hinge.at[1]) < _MIDLINE)
        return bool(places[:, 2].max() > top - _HEAD_SIZE / 2)

    def _arm(self, limb: Sequence[Hinge]) -> Arm | None:
        points = self.points(limb[-1])
        tip = points[np.linalg.norm(points - limb[0].at, axis=1).argmax()]
        bears_head = self.head and (limb[0] is self.head[0] or limb[0] in self.above(self.head[0]))
        if len(limb) < 4 or bears_head or np.linalg.norm(tip - limb[0].at) < _SHORTEST_ARM:
            return None
        mirrored = tip[1] + limb[0].at[1] <= 0
        near = [math.dist(hinge.at, limb[0].at) < _SHOULDER for hinge in limb[1:-2]]
        found = (_arm_drives(limb[n : n + 5], tip, mirrored) for n in np.flatnonzero(near))
        return Arm(limb, tip, next(filter(None, found), {}))


def _about(chain: Sequence[Hinge], axes: Mapping[str, Array]) -> dict[str, Drive]:
    """The last joint that turns about each axis."""
    return {
        movement: Drive(hinge.name, 1 if hinge.axis @ axis > 0 else -1)
        for (movement, axis), hinge in product(axes.items(), chain)
        if not hinge.slides and abs(hinge.axis @ axis) > _ALONG
    }


def _arm_drives(chain: Sequence[Hinge], tip: Array, mirrored: bool) -> dict[str, Drive]:
    side = np.array([1, -1 if mirrored else 1, 1])
    axes = [hinge.axis * (-side if mirrored else side) for hinge in chain]
    upper, fore = side * (chain[3].at - chain[1].at), side * (tip - chain[3].at)
    if any(hinge.slides for hinge in chain[:4]) or np.linalg.norm(upper) < _SHORTEST_ARM / 2:
        return {}
    if abs(chain[1].at[1]) < _MIDLINE / 3:  # a manipulator, with no side of its own
        return {}
    upper = upper / np.linalg.norm(upper)
    crossing = (axes[0] @ axes[1], axes[1] @ axes[2], axes[2] @ axes[3])
    if min(abs(axes[0] @ _Y), abs(axes[2] @ upper)) < _ALONG or max(map(abs, crossing)) > _ACROSS:
        return {}
    fore = fore / length if (length := np.linalg.norm(fore)) > 0.01 else upper
    wrist = len(chain) > 4 and not chain[4].slides and abs(axes[4] @ fore) > _ALONG
    fore = axes[4] * np.sign(axes[4] @ fore) if wrist else fore
    readings = (list(_fitted(chain, each)) for each in _readings(axes, upper, fore))
    drives = [drive for _, drive in max(readings, key=lambda fits: sum(f[0] for f in fits))]
    if wrist:  # nothing says where the palm is, so take the middle of the range
        middle = sum(_ends(chain[4])) / 2
        drives.append(Drive(chain[4].name, -1 if axes[4] @ fore > 0 else 1, middle, middle))
    return dict(zip(ArmAngles._fields, drives, strict=False))


def _readings(
    axes: Sequence[Array], upper: Array, fore: Array
) -> Iterator[list[tuple[int, float]]]:
    """The four ways to read a left arm: each angle's gain, and its value with the joints at 0."""
    upper = axes[2] * np.sign(axes[2] @ upper)
    for outwards, bending in product((1, -1), repeat=2):
        roll_axis, elbow_axis = outwards * axes[1], -bending * axes[3]
        pitch = math.atan2(roll_axis[0], roll_axis[2])
        roll = math.atan2(upper[1], upper[0] * math.cos(pitch) - upper[2] * math.sin(pitch))
        twist = math.atan2(elbow_axis @ np.cross(roll_axis, upper), elbow_axis @ roll_axis)
        elbow = math.atan2(-fore @ np.cross(elbow_axis, upper), fore @ upper)
        gains = 1 if axes[0][1] > 0 else -1, outwards, -1 if axes[2] @ upper > 0 else 1, bending
        yield list(zip(gains, (pitch, roll, twist, elbow), strict=True))


def _fitted(
    chain: Sequence[Hinge], reading: Sequence[tuple[int, float]]
) -> Iterator[tuple[float, Drive]]:
    """Each joint's drive, and the share of the usual movement that its range allows."""
    for hinge, (gain, angle), usual, ease in zip(chain, reading, _USUAL, _AT_EASE, strict=False):
        lower, upper = _ends(hinge)
        middle, wanted = gain * (lower + upper) / 2, sum(usual) / 2
        middle_angle = wanted + wrap_angle(angle + middle - wanted)
        half, zero = (upper - lower) / 2, (middle - middle_angle) / gain
        shared = min(middle_angle + half, usual[1]) - max(middle_angle - half, usual[0])
        yield shared / (usual[1] - usual[0]), Drive(hinge.name, gain, zero, zero + ease / gain)


def _ends(hinge: Hinge) -> tuple[float, float]:
    return max(hinge.limits.lower, -math.tau), min(hinge.limits.upper, math.tau)
