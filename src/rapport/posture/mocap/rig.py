"""Finds the arms, legs and head among a rig's joints.

Names say at most where a limb ends, since one rig's "Shoulder" is another's "Collar". Its joints
are found by proportion: two long bones that the other side mirrors, hung beside the midline.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from rapport.core.config import load_config
from rapport.core.errors import InputError
from rapport.core.files import Phrases, Schema
from rapport.core.vectors import Array, length, unit
from rapport.posture.mocap.bvh import END_SITE, MotionCapture

Limb = tuple[int, int, int]  # shoulder, elbow and wrist; or hip, knee and ankle
Pair = tuple[Limb, Limb]  # left and right
_Lines = tuple[list[int], list[int]]  # joints, outwards from where two branches part

_SAMPLED_FRAMES = 60
_MOST_BRANCHES = 8  # of one joint; the longest are tried as limbs
_STRAIGHT = 0.995  # the span of joints over the way along them, if they are really one bone
_ODD = 0.8  # how much less likely a bone is to have joints along it, or a limb never to bend
_NAMED = 2.0  # how much more likely a limb is to end at the joint that is named as its end
_COLLAR = 0.65  # of a limb's length: no more than this comes before it
_RIVAL = 0.85  # of the best score: with another pair so close, names must decide
_ALIKE = 0.7  # the least ratio of a bone to its twin
_BALANCED = 0.35  # the least ratio of a limb's two bones: CMU's forearm may be 0.45 of the upper
# The distance between two limbs, over their length. Collar bones start closer together than arms.
_WIDTHS = {"legs": (0.05, 0.7), "arms": (0.25, 1.8)}
_LEGS_TO_ARMS = (0.6, 3.0)  # fingers, ears and hair come in pairs too
_SHORTEST_TRUNK = 0.3  # of a leg's length
_SQUARE = 0.3  # the cosine between the lines of shoulders and hips, past any twist of the waist
_CLEARLY_AHEAD = 0.03  # of a leg's length, by which knees and toes show the way that a body faces
_ENDS = {"legs": "LeftFoot and RightFoot", "arms": "LeftHand and RightHand"}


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


@dataclass(frozen=True)
class _Limbs:
    pair: Pair
    reach: float  # of one limb
    score: float  # greater for longer limbs, and for two sides that are more alike
    named: bool


def find_rig(capture: MotionCapture) -> Rig:
    """Raises `InputError` unless there are two arms and two legs, and it is clear how they face."""
    poses = capture.positions[:: max(1, len(capture.positions) // _SAMPLED_FRAMES)]
    if not np.ptp(poses, axis=1).any():
        raise InputError("its joints are all in one place: export it with each joint's OFFSET")
    names = _names()
    found: dict[str, _Limbs] = {}
    for kind, part in (("legs", names.ankle), ("arms", names.wrist)):
        left, right = (_named(capture, part, side) for side in (names.left, names.right))
        if left and right:
            limbs = _limbs(capture.apart(left[0], right[0]), poses, kind, named=True)
            if limbs and _fit(capture, poses, found | {kind: limbs}):
                found[kind] = limbs
    for kind in [kind for kind in _WIDTHS if kind not in found]:
        choices = (_limbs(lines, poses, kind) for lines in _branches(capture, poses))
        fitting = [each for each in choices if each and _fit(capture, poses, found | {kind: each})]
        fitting.sort(key=lambda each: -each.score)
        if len(fitting) > 1 and fitting[1].score > _RIVAL * fitting[0].score:
            raise InputError(
                f"more than one pair of its limbs could be the {kind}: "
                f"name the joints that end them {_ENDS[kind]}"
            )
        if fitting:
            found[kind] = fitting[0]
    if len(found) < 2:
        raise InputError(_lack(found))
    arms, legs = _sided(capture, poses, found["arms"], found["legs"])
    return Rig(arms, legs, _head(capture, poses, arms, legs))


def _lack(found: dict[str, _Limbs]) -> str:
    known = [kind for kind, limbs in found.items() if limbs.named]
    lacking = [kind for kind in ("arms", "legs") if kind not in known]
    ends = ", ".join(_ENDS[kind] for kind in lacking)
    what = " and ".join(f"two {kind}" for kind in lacking)
    return (
        f"no body with {what} is among its joints: export the whole skeleton, with each limb "
        f"as two bones of human proportions that end in {ends}"
    )


@cache
def _names() -> RigNames:
    return load_config("posture_rigs", RigNames)


def _words(name: str) -> set[str]:
    own = re.split(r"[:|]", name)[-1]
    words = {word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", own)}
    sides, ends = _names().left + _names().right, _names().wrist + _names().ankle
    run_together = [(side, end) for side in sides for end in ends if side + end in words]
    return words.union(*run_together)


def _named(capture: MotionCapture, *wanted: tuple[str, ...]) -> list[int]:
    """The joints, helpers apart, whose names have a word of each of the lists."""
    return [
        index
        for index, words in enumerate(_words(joint.name) for joint in capture.joints)
        if words.isdisjoint(_names().helpers) and all(map(words.intersection, wanted))
    ]


def _branches(capture: MotionCapture, poses: Array) -> Iterator[_Lines]:
    """Any two branches of one joint, each followed to its furthest end."""
    lines: dict[int, list[int]] = {}
    for joint in reversed(range(len(capture.joints))):
        below = [lines[child] for child in capture.children(joint)]
        below.sort(key=lambda line: -_bones(poses, [joint, *line]).sum())
        lines[joint] = [joint, *(below[0] if below else ())]
        yield from itertools.combinations(below[:_MOST_BRANCHES], 2)


def _bones(poses: Array, line: list[int]) -> Array:
    return np.asarray(length(np.diff(poses[:, line], axis=1)).mean(axis=0))


def _limbs(lines: _Lines, poses: Array, kind: str, named: bool = False) -> _Limbs | None:
    """The likeliest three joints, at the same places along both lines."""
    twins = np.array(list(zip(*(_distinct(line, poses) for line in lines), strict=False))).T
    if twins.size < 6:
        return None
    points = poses[:, twins]  # by frame, side and joint
    spans = length(points[:, :, :, None] - points[:, :, None])
    way = np.cumsum(length(np.diff(points, axis=2, prepend=points[:, :, :1])), axis=2)
    straight = (spans >= _STRAIGHT * (way[:, :, None] - way[..., None])).all(axis=(0, 1))
    shorter, longer = np.sort(spans.mean(axis=0), axis=0)
    is_bone = straight & (shorter > _ALIKE * longer)

    top, middle, end = np.array(list(itertools.combinations(range(len(straight)), 3))).T
    upper, lower = shorter[top, middle], shorter[middle, end]
    least, reach = np.minimum(upper, lower), upper + lower
    width = length(points[:, 0] - points[:, 1]).mean(axis=0)[top]
    narrowest, widest = _WIDTHS[kind]
    possible = is_bone[top, middle] & is_bone[middle, end] & (least > _BALANCED * (reach - least))
    possible &= (narrowest * reach < width) & (width < widest * reach)
    possible &= way.mean(axis=(0, 1))[top] < _COLLAR * reach
    oddities = np.sum([middle - top > 1, end - middle > 1, straight[top, end]], axis=0)
    as_named = named & (end == end.max())
    at = np.argmax(possible * least * _ODD**oddities * _NAMED**as_named)
    if not possible[at]:
        return None
    one, other = ((line[top[at]], line[middle[at]], line[end[at]]) for line in twins.tolist())
    likeness = shorter.diagonal(1)[: end[at]].sum() / longer.diagonal(1)[: end[at]].sum()
    return _Limbs((one, other), float(reach[at]), float(reach[at] * likeness**4), named)


def _distinct(line: list[int], poses: Array) -> list[int]:
    """Without the joints that start a bone of no length."""
    bones = _bones(poses, line)
    return [j for j, bone in zip(line, bones, strict=False) if bone > bones.sum() / 99] + line[-1:]


def _fit(capture: MotionCapture, poses: Array, found: dict[str, _Limbs]) -> bool:
    """Whether arms and legs are at the two ends of one trunk."""
    if len(found) < 2:
        return True
    arms, legs = found["arms"], found["legs"]
    tops = [limb[0] for limb in (*arms.pair, *legs.pair)]
    shoulders, hips = poses[:, tops[:2]], poses[:, tops[2:]]
    across = unit(np.diff(shoulders, axis=1)) * unit(np.diff(hips, axis=1))
    return bool(
        _LEGS_TO_ARMS[0] < legs.reach / arms.reach < _LEGS_TO_ARMS[1]
        and length((shoulders - hips).mean(axis=1)).mean() > _SHORTEST_TRUNK * legs.reach
        and abs(across.sum(axis=-1).mean()) > _SQUARE
        and all(all(capture.apart(*two)) for two in itertools.combinations(tops, 2))
        and len({capture.lineage(top)[0] for top in tops}) == 1
    )


def _sided(capture: MotionCapture, poses: Array, arms: _Limbs, legs: _Limbs) -> tuple[Pair, Pair]:
    """Left first. Knees and toes point forward, whatever the names of a mirrored file say."""
    hips, knees, ankles = (poses[:, part] for part in np.transpose(legs.pair))
    ahead = (2 * knees - hips - ankles).mean(axis=1)
    for _, _, ankle in legs.pair:
        foot = [joint for joint in range(len(capture.joints)) if ankle in capture.lineage(joint)]
        ahead += max((poses[:, joint] - poses[:, ankle] for joint in foot), key=np.linalg.norm) / 2
    across = unit(hips[:, 0] - hips[:, 1])
    left = np.cross(unit((hips - ankles).mean(axis=1)), ahead)
    facing = (across * left).sum(axis=-1).mean() / legs.reach
    agree = (across * (poses[:, arms.pair[0][0]] - poses[:, arms.pair[1][0]])).sum() > 0
    if abs(facing) > _CLEARLY_AHEAD:
        kept = facing > 0
    elif legs.named or arms.named:
        kept = legs.named or agree
    else:
        raise InputError(
            "neither names nor knees nor toes tell its left from its right: "
            f"name the ankles {_ENDS['legs']}"
        )
    return _ordered(arms.pair, kept == agree), _ordered(legs.pair, kept)


def _ordered(pair: Pair, kept: bool) -> Pair:
    return pair if kept else (pair[1], pair[0])


def _head(capture: MotionCapture, poses: Array, arms: Pair, legs: Pair) -> int | None:
    """The joint so named, or else where the neck ends, on the way to the body's top."""
    limbs = {j for a, b in (arms, legs) for line in capture.apart(a[0], b[0]) for j in line}
    lineages = map(capture.lineage, range(len(capture.joints)))
    root = capture.lineage(arms[0][0])[0]
    free = [line[-1] for line in lineages if limbs.isdisjoint(line) and line[0] == root]
    if named := [joint for joint in _named(capture, _names().head) if joint in free]:
        return named[0]
    shoulders, hips = (poses[:, [a[0], b[0]]].mean(axis=1) for a, b in (arms, legs))
    heights = np.einsum("fjk,fk->j", poses - shoulders[:, None], shoulders - hips)
    top = max(free, key=lambda joint: (heights[joint], joint))
    if heights[top] <= 0:
        return None
    neck, _ = capture.apart(top, arms[0][0])
    turning = [joint for joint in neck if capture.joints[joint].name != END_SITE]
    faces = [joint for joint in turning if len(capture.children(joint)) > 1]  # eyes, a jaw
    return next(iter(faces or turning[-1:]), None)
