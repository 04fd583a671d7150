"""Finds which way a robot faces, for a URDF whose root link's x may not point forward."""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from rapport.core.vectors import Array
from rapport.robot.drafting.anatomy import Anatomy
from rapport.robot.drafting.head import cameras_on, find_neck
from rapport.robot.joint_tree import ACROSS, Hinge, JointTree, words_of

_QUARTER = math.pi / 2
_SNAP = math.radians(12)  # a slant of the parts, and not of the robot
_CUSTOM = 0.8  # the weight of ROS's rule that x is forward
_SURE = 1.5  # the lead over the next best way


@dataclass(frozen=True)
class Facing:
    """Radians from the root link's x to the robot's front, and what tells that."""

    yaw: float
    signs: tuple[str, ...] = ()
    sure: bool = True


def find_facing(tree: JointTree, poses: Mapping[str, Array]) -> Facing:
    """Each of four ways is tried: the best makes most sense of the joints, and of other signs."""
    signs = dict(_signs(tree, poses))
    scores: dict[float, dict[str, float]] = {}
    for yaw in _squared(tree) + _QUARTER * np.array([0, 1, 2, -1]):
        body = Anatomy(tree.moved(yaw, np.zeros(3)))
        scores[float(yaw)] = {
            "its arms": sum(1.5 + arm.fit for arm in body.arms.values()),
            "its neck": _neck_fit(body),
            **{name: (way * cmath.rect(1, -yaw)).real for name, way in signs.items()},
        }
    best, second, *_ = sorted(scores, key=lambda yaw: -sum(scores[yaw].values()))
    behind = next(yaw for yaw in scores if math.cos(yaw - best) < -0.9)
    telling = (name for name, score in scores[best].items() if score > scores[behind][name] + 0.1)
    lead = sum(scores[best].values()) - sum(scores[second].values())
    return Facing(best, tuple(telling), lead > _SURE)


def _squared(tree: JointTree) -> float:
    """How far the robot stands askew of the root's axes: by its pairs of limbs, or its neck."""
    firsts = (limb[0] for limb in tree.limbs if tree.reach(limb[0]) > 0.2 * tree.size)
    ways = [one.at - twins[0].at for one in firsts if len(twins := tree.twins(one)) == 1]
    nodding = [hinge.axis for hinge in find_neck(tree) if abs(hinge.axis[2]) < ACROSS]
    ways = ways or (nodding if len(nodding) == 1 else [])
    skew = cmath.phase(sum(_level(way) ** 4 for way in ways) + 1e-6) / 4
    return skew if abs(skew) > _SNAP else 0.0


def _level(way: Array, full: float = 1e-3) -> complex:
    """Its direction on the floor, with a length of 1 if it is at least `full`."""
    flat = complex(*way[:2])
    return flat / max(abs(flat), full)


def _neck_fit(body: Anatomy) -> float:
    """A neck that has one level axis nods with it, and further down than up or aside."""
    pitch, roll = (
        sum(min(d.joint.limits.upper - d.joint.limits.lower, 3) for d in body.drives.get(name, ()))
        for name in ("head_pitch", "head_roll")
    )
    nods = (d for d in body.drives.get("head_pitch", ()) if not (d.joint.endless or body.mixed))
    down = sum(d.gain * (d.joint.limits.lower + d.joint.limits.upper) for d in nods)
    return 3.0 * bool(pitch) + 0.2 * (pitch > roll) + float(np.clip(down, -0.4, 0.4))


def _signs(tree: JointTree, poses: Mapping[str, Array]) -> Iterator[tuple[str, complex]]:
    """Ways that are likely to be forward, each as long as it is to be trusted."""
    yield "ROS's custom", complex(_CUSTOM)
    leftwards = np.zeros(3)
    lefts, rights = (
        [hinge.at for hinge in tree.hinges if words_of(hinge.name) & words]
        for words in ({"l", "left", "larm", "lleg"}, {"r", "right", "rarm", "rleg"})
    )
    if lefts and len(lefts) == len(rights):
        leftwards = np.mean(lefts, axis=0) - np.mean(rights, axis=0)
    yield "the names of left and right", -1.5j * _level(leftwards, 0.05 * tree.size)
    if neck := find_neck(tree):
        cameras = cameras_on(tree, neck[0])
        if cameras and "optical" in words_of(cameras[0]):
            yield "its camera", 1.5 * _level(poses[cameras[0]][:3, 2], 0.7)
        face = np.mean([*neck[-1].links.values(), *neck[-1].ends], axis=0) - neck[0].at
        yield "its face", 0.6 * _level(face, 0.025 * tree.size)
    limbs = [limb for limb in tree.limbs if len(limb) > 3 and limb[-1] not in neck]
    legs = [limb for limb in limbs if _stands_on(tree, limb)]
    # Forearms that are bent at 0, and a manipulator that is stretched out, point ahead.
    if hands := [tree.tip(limb[0]) - limb[0].at for limb in limbs if limb not in legs]:
        yield "its hands", 0.6 * _level(np.mean(hands, axis=0), 0.3 * tree.size)
    if feet := [(tree.points(limb[-1]) - limb[-1].at).mean(axis=0) for limb in legs]:
        yield "its feet", 0.7 * _level(np.mean(feet, axis=0), 0.01 * tree.size)


def _stands_on(tree: JointTree, limb: Sequence[Hinge]) -> bool:
    hip, foot = (hinge.at[2] - tree.bottom for hinge in (limb[0], limb[-1]))
    return bool(foot < 0.1 * tree.height and hip < 0.65 * tree.height and tree.twins(limb[0]))
