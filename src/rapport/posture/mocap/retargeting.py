"""Motion capture as skeletons, whatever the rig's joint names, axes and rest pose."""

import itertools
import re
from dataclasses import dataclass
from functools import cache

import numpy as np

from rapport.core.config import load_config
from rapport.core.errors import InputError
from rapport.core.files import Phrases, Schema
from rapport.core.vectors import Array, unit
from rapport.posture.mocap.bvh import END_SITE, MotionCapture
from rapport.posture.skeleton import (
    ANKLES,
    HIPS,
    KNEES,
    SHOULDERS,
    WRISTS,
    Skeleton,
    axes_of,
    chest_axes,
)

_AXES = np.vstack([np.eye(3), -np.eye(3)])
_LEAP = 0.5  # of an arm's length: no hand moves so far in one frame

Limb = tuple[int, int, int]  # shoulder, elbow and wrist; or hip, knee and ankle
Pair = tuple[Limb, Limb]  # left and right

_SAMPLED_FRAMES = 60
_NEVER_BENT = 0.9995  # the cosine between two bones that are really one


class RigNames(Schema):
    """The words by which rigs name their joints, from config/posture_rigs.yaml."""

    left: Phrases
    right: Phrases
    wrist: Phrases
    ankle: Phrases
    head: Phrases
    helpers: Phrases


@dataclass(frozen=True)
class Rig:
    """The indices of a rig's limb joints and head."""

    arms: Pair
    legs: Pair
    head: int | None


def skeletons_of(capture: MotionCapture) -> list[tuple[float, Skeleton]]:
    """Each frame with its time, except for a pose that only calibrates. Raises `InputError`.

    That pose, or else the rig's rest pose if it stands upright, says what a level head and an
    upright trunk are in this rig.
    """
    rig = find_rig(capture)
    joints = np.hstack([np.transpose(rig.arms).ravel(), np.transpose(rig.legs).ravel()])
    points = capture.positions[:, joints.reshape(6, 2)]
    rest = capture.rest()[joints.reshape(6, 2)]
    first = _calibration_frames(points)
    heads = None if rig.head is None else capture.rotations[:, rig.head]

    if first and _stands(points[0]):
        upright, head_then = points[0], None if heads is None else heads[0]
    else:
        upright, head_then = rest, np.eye(3)
    if _stands(upright):
        level = _level_axes(upright[None])
        points = _straightened(points, chest_axes(upright).T @ level)
    if heads is not None and head_then is not None:
        face = _face_by_bone(capture, rig, heads[first:], chest_axes(points[first:]))
        # Some rigs rest upright with a head whose axes mean something else.
        if _stands(upright) and np.trace(face.T @ head_then.T @ level) > 2:
            face = head_then.T @ level
        heads = heads @ face

    world = _level_axes(points[first:])
    return [
        (float(stamp), Skeleton(points[at] @ world, None if heads is None else world.T @ heads[at]))
        for at, stamp in enumerate(capture.stamps[first:], first)
    ]


def _calibration_frames(points: Array) -> int:
    """How many frames at the start hold one pose, from which the body then leaps."""
    arms = (points[:, WRISTS] - points[:, SHOULDERS])[:30]
    steps = np.linalg.norm(np.diff(arms, axis=0), axis=-1).max(axis=-1, initial=0)
    reach = np.linalg.norm(arms[0], axis=-1).max()
    moves = np.flatnonzero(steps > reach / 1000)
    if not moves.size:
        return 0
    leap, after = steps[moves[0]], steps[moves[0] + 1 :][:1].sum()
    return int(moves[0]) + 1 if leap > max(_LEAP * reach, 3 * after) else 0


def _stands(points: Array) -> bool:
    """Whether a pose has straight legs under an upright trunk, and its left on one side."""
    up = chest_axes(points)[:, 2]
    bones = unit(points[[HIPS, KNEES]] - points[[KNEES, ANKLES]])
    shoulders, hips = unit(points[[SHOULDERS, HIPS], 0] - points[[SHOULDERS, HIPS], 1])
    return bool((bones @ up).min() > 0.85 and shoulders @ hips > 0.95)


def _level_axes(points: Array) -> Array:
    """Axes whose up is the file's own axis that the body is most along."""
    up = _nearest_axis((points[:, SHOULDERS] - points[:, ANKLES]).sum(axis=(0, 1)))
    left = points[0, SHOULDERS, 0] - points[0, SHOULDERS, 1]
    return axes_of(left if np.cross(left, up).any() else np.roll(up, 1), up)


def _straightened(points: Array, correction: Array) -> Array:
    """Moves the upper body as if its shoulders, at rest, were straight above its hips."""
    trunk = (points[:, SHOULDERS] - points[:, HIPS]).mean(axis=1)
    wanted = chest_axes(points) @ correction[:, 2] * np.linalg.norm(trunk, axis=-1, keepdims=True)
    moved = points.copy()
    moved[:, :HIPS] += (wanted - trunk)[:, None, None]
    return moved


def _face_by_bone(capture: MotionCapture, rig: Rig, heads: Array, chests: Array) -> Array:
    """The face's axes on the head joint's: up is along its bone, and left is mostly the chest's."""
    usual = (heads.transpose(0, 2, 1) @ chests).mean(axis=0)
    head = rig.head or 0
    bones = [np.array(capture.joints[j].offset) for j in [*capture.children(head), head]]
    up = _nearest_axis(next((b for b in bones if unit(b) @ usual[:, 2] > 0.3), usual[:, 2]))
    return axes_of(_nearest_axis(usual[:, 1], square_to=up), up)


def _nearest_axis(vector: Array, square_to: Array | None = None) -> Array:
    axes = _AXES if square_to is None else _AXES[_AXES @ square_to == 0]
    return np.asarray(axes[np.argmax(axes @ vector)])


def find_rig(capture: MotionCapture) -> Rig:
    """Raises `InputError` unless there are two arms and two legs."""
    poses = capture.positions[:: max(1, len(capture.positions) // _SAMPLED_FRAMES)]
    rig = _by_name(capture, poses) or _by_shape(capture, poses)
    if rig is None:
        raise InputError(
            "no body with two arms and two legs is among its joints: "
            "name them as usual, with LeftHand, RightHand, LeftFoot, RightFoot and Head"
        )
    return rig


@cache
def _names() -> RigNames:
    return load_config("posture_rigs", RigNames)


def _words(name: str) -> set[str]:
    own = re.split(r"[:|]", name)[-1]
    words = {word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", own)}
    sides, ends = _names().left + _names().right, _names().wrist + _names().ankle
    run_together = [(side, end) for side in sides for end in ends if side + end in words]
    return words.union(*run_together)


def _by_name(capture: MotionCapture, poses: Array) -> Rig | None:
    names = _names()
    words = [_words(joint.name) for joint in capture.joints]
    proper = [index for index, each in enumerate(words) if each.isdisjoint(names.helpers)]

    def first(*wanted: tuple[str, ...]) -> int | None:
        return next((j for j in proper if all(words[j].intersection(w) for w in wanted)), None)

    pairs = []
    for part in (names.wrist, names.ankle):
        left, right = first(part, names.left), first(part, names.right)
        if left is None or right is None:
            return None
        lines = [[j for j in line if j in proper] for line in _apart(capture, left, right)]
        one, other = (_limb(line, poses, whole=True) for line in lines)
        if one is None or other is None:
            return None
        pairs.append((one, other))
    arms, legs = pairs
    head = first(names.head)
    return Rig(arms, legs, _head(capture, poses, arms, legs) if head is None else head)


def _by_shape(capture: MotionCapture, poses: Array) -> Rig | None:
    """The four longest limbs. The legs are the longer two, and knees and toes point forward."""
    parents = {joint.parent for joint in capture.joints}
    twigs = []
    for end in range(len(capture.joints)):
        if end not in parents or len(capture.children(end)) > 1:
            line = capture.lineage(end)
            forks = [at for at, j in enumerate(line[:-1]) if len(capture.children(j)) > 1]
            if forks and (limb := _limb(line[forks[-1] + 1 :], poses)):
                twigs.append(limb)
    limbs = sorted(twigs, key=lambda limb: -_shorter_bone(limb, poses))[:4]
    if len(limbs) < 4:
        return None
    legs, arms = (limbs[0], limbs[1]), (limbs[2], limbs[3])

    hips, knees, ankles = (poses[:, [leg[part] for leg in legs]].mean(axis=1) for part in range(3))
    ahead = 2 * knees - hips - ankles
    for _, _, ankle in legs:
        for toe in capture.children(ankle)[:1]:
            ahead += poses[:, toe] - poses[:, ankle]
    left = np.cross(hips - ankles, ahead)

    def sided(pair: Pair) -> Pair:
        across = poses[:, pair[0][0]] - poses[:, pair[1][0]]
        return pair if (across * left).sum() > 0 else (pair[1], pair[0])

    return Rig(sided(arms), sided(legs), _head(capture, poses, arms, legs))


def _apart(capture: MotionCapture, one: int, other: int) -> tuple[list[int], list[int]]:
    """The joints that lead to each, from where their ways part."""
    ones, others = capture.lineage(one), capture.lineage(other)
    return [j for j in ones if j not in others], [j for j in others if j not in ones]


def _limb(line: list[int], poses: Array, whole: bool = False) -> Limb | None:
    """The two long bones in a line of joints, leaving out joints that only twist a bone."""
    size = sum(_length(*bone, poses) for bone in itertools.pairwise(line))
    joints = line[:1] + [b for a, b in itertools.pairwise(line) if _length(a, b, poses) > size / 99]
    bending = joints[:1]
    for joint, below in itertools.pairwise(joints[1:]):
        bones = unit(np.diff(poses[:, [bending[-1], joint, below]], axis=1))
        if (bones[:, 0] * bones[:, 1]).sum(axis=-1).min() < _NEVER_BENT:
            bending.append(joint)
    for choice in ([*bending, *joints[-1:]], joints):  # a limb may be straight throughout
        limbs = list(zip(choice, choice[1:], choice[2:], strict=False))
        # A collar bone may be longer than the forearm, so lengths alone do not tell them apart.
        limbs = limbs[-1:] if whole else limbs
        best = max(limbs, key=lambda limb: _shorter_bone(limb, poses), default=None)
        if best and _shorter_bone(best, poses) > size / (8 if whole else 4):
            return best
    return None


def _head(capture: MotionCapture, poses: Array, arms: Pair, legs: Pair) -> int | None:
    """The last joint that can turn, on the way to whatever reaches highest apart from the arms."""
    limbs = {j for a, b in (arms, legs) for line in _apart(capture, a[0], b[0]) for j in line}
    free = [j for j in range(len(capture.joints)) if limbs.isdisjoint(capture.lineage(j))]
    shoulders, hips = (poses[:, [a[0], b[0]]].mean(axis=1) for a, b in (arms, legs))
    heights = np.einsum("fjk,fk->j", poses - shoulders[:, None], shoulders - hips)
    top = max(free, key=lambda joint: heights[joint], default=None)
    if top is None or heights[top] <= 0:
        return None
    return capture.joints[top].parent if capture.joints[top].name == END_SITE else top


def _shorter_bone(limb: Limb, poses: Array) -> float:
    return min(_length(*bone, poses) for bone in itertools.pairwise(limb))


def _length(one: int, other: int, poses: Array) -> float:
    return float(np.linalg.norm(poses[:, one] - poses[:, other], axis=-1).mean())
