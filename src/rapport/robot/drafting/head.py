"""Finds a robot's neck, whichever way the robot faces, and tells a neck from an arm."""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise

import numpy as np

from rapport.robot.joint_tree import ACROSS, ALONG, Hinge, JointTree, Z, named, words_of

HEAD_WORDS = {"head", "neck"}
ARM_WORDS = {"arm", "larm", "rarm", "shoulder", "elbow", "wrist", "hand", "gripper", "finger"}
LEG_WORDS = {"leg", "lleg", "rleg", "hip", "thigh", "knee", "ankle", "foot", "calf"}
FACE_WORDS = {"eye", "eyes", "eyelid", "eyelids", "lid", "brow", "eyebrow", "jaw", "mouth", "lip"}
FACE_WORDS |= {"ear", "antenna"}

_OTHER_WORDS = {"wheel", "caster", "laser", "lidar", "tail"}
_HEAD_SIZE, _LONG_LINK = 0.4, 0.12  # m
_LEAST_TRAVEL = 0.25  # rad; a jaw has less


def find_neck(tree: JointTree) -> list[Hinge]:
    """The joints that turn the head, from the body on. Empty if there is no head."""
    necks = (_neck_of(tree, limb) for limb in tree.limbs)
    necks = (neck for neck in necks if neck and _is_neck(tree, neck))
    return max(necks, key=lambda neck: (_evidence(tree, neck), -neck[0].at[2]), default=[])


def cameras_on(tree: JointTree, hinge: Hinge) -> list[str]:
    """The links below it that are named as cameras, with the likeliest colour camera first."""
    links = {link: words_of(link) for each in tree.below(hinge) for link in each.links}
    cameras = [link for link, words in links.items() if words & {"optical", "camera", "cam"}]
    liked = {"optical"}, {"rgb", "color", "top"}
    return sorted(cameras, key=lambda link: [not links[link] & words for words in liked])


def why_an_arm(tree: JointTree, neck: Sequence[Hinge]) -> str | None:
    """What shows that these joints are an arm, or the end of one."""
    turning = [hinge for hinge in neck if hinge.leader == hinge.name]
    repeats = [(a, b) for a, b in combinations(turning, 2) if b.about(a.axis)]
    bearing = _bearing_only(tree, neck[0])
    bends = [h for h in bearing if abs(h.axis[2]) < ALONG]
    if sum(_is_long(a, b) for a, b in pairwise([*bearing, *neck])) > 2:
        return f"{neck[-1].name} ends a chain of long links"
    if named(neck, HEAD_WORDS):
        return None
    for hinge in (*tree.above(neck[0]), neck[0]):
        if twins := tree.twins(hinge):
            return f"{hinge.name} is one of a pair, with {twins[0].name}"
    if _between_arms(tree, neck[0]):  # what is left could also be a long neck, or a bending trunk
        return None
    if len(bends) > 1 or any(hinge.slides for hinge in bends):
        return f"{neck[0].name} is carried by {bends[0].name}, as a wrist is"
    if len(repeats) > 1 or any(_is_long(a, b) and not a.about(Z) for a, b in repeats):
        return f"{repeats[-1][0].name} and {repeats[-1][1].name} bend as an arm's joints do"
    if named(neck, ARM_WORDS):
        return f"{next(h.name for h in neck if named([h], ARM_WORDS))} is named as an arm's joint"
    return None


def _is_long(upper: Hinge, lower: Hinge) -> bool:
    return not upper.slides and math.dist(upper.at, lower.at) > _LONG_LINK


def _bearing_only(tree: JointTree, hinge: Hinge) -> list[Hinge]:
    """The joints above it, as far as the first that carries another limb too."""
    chain: list[Hinge] = []
    for parent in reversed(tree.above(hinge)):
        others = (child for child in tree.children[parent.name] if child is not hinge)
        if any(_is_limb(tree, other) for other in others):
            break
        chain.insert(0, hinge := parent)
    return chain


def _is_limb(tree: JointTree, first: Hinge) -> bool:
    """As an arm is, and a finger or an ear is not."""
    return tree.reach(first) > 0.2 * tree.size and not named([first], FACE_WORDS | {"finger"})


def _neck_of(tree: JointTree, limb: Sequence[Hinge]) -> list[Hinge]:
    """The small end of a limb, without the joints of a face."""
    neck: list[Hinge] = []
    for hinge in reversed(limb):
        if hinge.slides or np.ptp([h.at for h in tree.below(hinge)], axis=0).max() > _HEAD_SIZE:
            break
        neck.insert(0, hinge)
    if named(neck, HEAD_WORDS):
        while named(neck[:1], {"waist", "torso", "hip", "base", "body"}) and len(neck) > 1:
            neck.pop(0)
    while neck:  # a joint beside the neck, such as an ear's, has ended the limb early
        onward = [c for c in tree.children[neck[-1].name] if not named([c], FACE_WORDS)]
        onward = [c for c in onward if named([c], HEAD_WORDS) and not tree.twins(c)]
        if len(onward) != 1 or not named(neck, HEAD_WORDS):
            break
        neck += tree.limb_of[onward[0].name]
    for count, hinge in enumerate(neck):
        if _is_of_a_face(tree, hinge, neck[:count]):
            return neck[:count]
    return neck


def _is_of_a_face(tree: JointTree, hinge: Hinge, before: Sequence[Hinge]) -> bool:
    """As is one that spins a laser, or repeats a joint of the neck and moves little of the head."""
    if named([hinge], FACE_WORDS):
        return True
    if named([hinge], HEAD_WORDS) or hinge.leader != hinge.name:
        return False
    if hinge.endless and len(before) > 1 and not any(each.endless for each in before):
        return True
    if len(before) > 3:
        return False
    repeated = next((each for each in before if hinge.about(each.axis)), None)
    if repeated is None:
        return bool(before) and hinge.limits.upper - hinge.limits.lower < _LEAST_TRAVEL
    last = len(tree.below(hinge)) == 1 or len(before) == 3
    light = tree.mass(hinge) <= 0.4 * tree.mass(repeated)
    return last and light and not _is_long(repeated, hinge)


def _is_neck(tree: JointTree, neck: Sequence[Hinge]) -> bool:
    first = neck[0]
    if tree.points(first)[:, 2].max() < tree.bottom + 0.55 * tree.height:
        return False
    hinted = named(neck, HEAD_WORDS)
    limbs = [c for c in tree.children[neck[-1].name] if _is_limb(tree, c) and tree.twins(c)]
    if not hinted and (limbs or named(neck, LEG_WORDS | _OTHER_WORDS)):
        return False
    if why_an_arm(tree, neck):
        return False
    if hinted or (_pans_and_tilts(neck) and not all(hinge.endless for hinge in neck)):
        return True
    return _between_arms(tree, first) or bool(_pans_and_tilts(neck) and cameras_on(tree, first))


def _pans_and_tilts(neck: Sequence[Hinge]) -> bool:
    return any(h.about(Z) for h in neck) and any(abs(h.axis[2]) < ACROSS for h in neck)


def _between_arms(tree: JointTree, first: Hinge) -> bool:
    limbs = [each for each in tree.children[first.parent] if _is_limb(tree, each)]
    return any(
        first.at[2] > one.at[2]
        and abs(math.dist(first.at, one.at) - math.dist(first.at, other.at)) < 0.02 * tree.size
        for one in limbs
        for other in tree.twins(one)
    )


def _evidence(tree: JointTree, neck: Sequence[Hinge]) -> float:
    signs = named(neck, HEAD_WORDS), _pans_and_tilts(neck), _between_arms(tree, neck[0])
    height = (neck[-1].at[2] - tree.bottom) / max(tree.height, 0.01)
    return float(np.dot(signs, (2, 2, 1.5)) + 0.5 * bool(cameras_on(tree, neck[0])) + height)
