"""Checks that a profile's joints do what it says: by its own axes, and by the robot's URDF."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from rapport.core.motion import ArmPose, BodyPose
from rapport.core.vectors import Array, angles, rotation, unit
from rapport.robot.arm import flipped
from rapport.robot.drafting.draft import read_tree
from rapport.robot.drafting.facing import find_facing
from rapport.robot.drafting.head import ARM_WORDS, HEAD_WORDS, why_an_arm
from rapport.robot.joint_tree import Hinge, JointTree, words_of
from rapport.robot.kinematics import JointLimits, Kinematics
from rapport.robot.profile import Profile
from rapport.robot.profile_file import ARM_ANGLES, ProfileFile

_AIMS = ((1.0, 0.0, 0.0), (0.8, 0.6, 0.0), (0.8, 0.36, 0.48), (0.8, 0.0, -0.6))  # of a left arm
_WRONG = 60  # degrees; a slanted shoulder misses by less, and a wrong sign by more
_SLACK = 0.01  # rad or m


@dataclass
class Findings:
    """`misses` has the most degrees by which each arm points otherwise than its profile says."""

    faults: list[str] = field(default_factory=list)
    misses: dict[str, int] = field(default_factory=dict)


def check_anatomy(profile: Profile, file: ProfileFile, urdf_text: str | None = None) -> Findings:
    """Without the URDF, it goes by the profile's `shape` and its joints' names."""
    found = Findings()
    if urdf_text is None:
        found.faults += _head_faults(profile, _tree_of(file))
        return found
    urdf, tree = read_tree(urdf_text)
    found.faults += [*_joint_faults(file, urdf), *_head_faults(profile, tree)]
    if found.faults:
        return found
    front = rotation(-_facing(file, urdf, tree))
    found.faults += _turn_faults(profile, urdf, tree, front)
    for side in profile.pointers:
        found.misses[side] = miss = round(max(_misses(profile, file, side, urdf, tree, front)))
        if miss > _WRONG:
            fix = "check the sign of each gain, and each `zero`"
            found.faults.append(f"the {side} arm points {miss} degrees off; {fix}")
    return found


def _tree_of(file: ProfileFile) -> JointTree:
    hinges = []
    for name, axis in file.shape.axes.items():
        at, way = np.array(axis.at or (0.0, 0.0, 0.0)), unit(np.array(axis.axis))
        limits = JointLimits(*file.joints[name].range, file.joints[name].speed)
        hinges.append(Hinge(name, axis.parent, not axis.at, at, way, name, 1, limits, {name: at}))
    return JointTree(hinges, {"": np.zeros(3)} | {hinge.name: hinge.at for hinge in hinges})


def _head_faults(profile: Profile, tree: JointTree) -> Iterator[str]:
    names = profile.parts.get("head", ())
    neck = [hinge for hinge in tree.hinges if hinge.leader in names]
    neck = [hinge for hinge in neck if hinge in tree.limb_of[neck[-1].name]]
    arms = {joint for side in profile.pointers for joint in profile.parts[side]}
    reasons = [why_an_arm(tree, neck)] if neck else []
    reasons += [
        f"{hinge.name} is carried by {above.name}, which is an arm's"
        for hinge in neck
        for above in tree.above(hinge)
        if above.name in arms
    ]
    reasons += [
        f"{name} is named as an arm's joint"
        for name in names
        if name not in tree.by_name
        and words_of(name) & ARM_WORDS
        and not words_of(name) & HEAD_WORDS
    ]
    if reason := next(filter(None, reasons), None):
        yield f"its head is an arm: {reason}; give the neck's joints under `body`, or none"


def _joint_faults(file: ProfileFile, urdf: Kinematics) -> Iterator[str]:
    for movement, gains in file.body.items():
        for name in gains:
            if (limits := urdf.limits.get(name)) is None:
                if not movement.endswith(("hand", "antenna")):
                    yield f"the URDF has no joint {name} that can be commanded; correct the name"
                continue
            lower, upper = sorted((limits.lower, limits.upper))
            low, high = file.joints[name].range
            if lower < upper and (low < lower - _SLACK or high > upper + _SLACK):
                yield f"{name} goes past the URDF's limits; keep it from {lower:g} to {upper:g}"


def _facing(file: ProfileFile, urdf: Kinematics, tree: JointTree) -> float:
    """The profile's axes tell how it was drafted, which may have been by `--facing`."""
    turn = sum(
        complex(*tree.by_name[name].axis[:2]) * complex(*axis.axis[:2]).conjugate()
        for name, axis in file.shape.axes.items()
        if name in tree.by_name
    )
    return float(np.angle(turn)) if abs(turn) > 0.5 else find_facing(tree, urdf.link_poses({})).yaw


def _turn(urdf: Kinematics, hinge: Hinge, joints: Mapping[str, float]) -> Array:
    """How the links of that hinge are turned from where they lie with all joints at 0."""
    link = next(iter(hinge.links))
    turn = urdf.link_pose(link, joints)[:3, :3] @ urdf.link_pose(link, {})[:3, :3].T
    return np.asarray(turn)


def _turn_faults(
    profile: Profile, urdf: Kinematics, tree: JointTree, front: Array
) -> Iterator[str]:
    """Each of the head's movements must turn it about the right axis, the right way."""
    axes = {"head_yaw": (0, 0, 1), "head_pitch": (0, 1, 0), "head_roll": (-1, 0, 0)}
    neck = [hinge for hinge in tree.hinges if hinge.leader in profile.parts.get("head", ())]
    head = max(neck, key=lambda hinge: len(tree.above(hinge)), default=None)
    for movement, axis in axes.items():
        if head is None or not profile.makes(movement):
            continue
        poses = (BodyPose(**{movement: by}) for by in (0.2, -0.2))  # type: ignore[arg-type]
        one, other = (front @ _turn(urdf, head, profile.to_joints(pose)) for pose in poses)
        turn = one @ other.T
        about = (turn - turn.T)[[2, 0, 1], [1, 2, 0]]
        if about @ axis < 0.5 * np.linalg.norm(about):
            yield f"{movement} turns the head another way; check its joint and its gain's sign"


def _misses(
    profile: Profile, file: ProfileFile, side: str, urdf: Kinematics, tree: JointTree, front: Array
) -> Iterator[float]:
    """Between where the forearm points by the URDF, and by the profile."""
    driven = [tree.by_name[j] for name in ARM_ANGLES[side][:4] for j in file.body.get(name, ())]
    elbow = driven[-1]
    fore = tree.tip(elbow) - elbow.at
    fore = unit(fore if math.hypot(*fore) > 0.01 else elbow.at - driven[0].at)
    for aim in _AIMS:
        arm = ArmPose((0.0, 0.0, -1.0) if profile.points_from_elbow(side) else aim, aim)
        joints = profile.to_joints(BodyPose(left=arm, right=flipped(arm)))
        meant = getattr(profile.to_body(joints), side).fore
        made = front @ _turn(urdf, elbow, joints) @ fore
        yield math.degrees(float(angles(made, np.array(meant))))
