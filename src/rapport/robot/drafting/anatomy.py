"""What each of a robot's joints is for, and why the others are left alone."""

from collections.abc import Iterable, Sequence
from math import dist

import numpy as np

from rapport.core.vectors import Array
from rapport.robot.drafting.arms import Arm, Drive, kept_to_its_side, map_arm
from rapport.robot.drafting.head import ARM_WORDS, FACE_WORDS, LEG_WORDS, find_neck
from rapport.robot.joint_tree import ACROSS, ALONG, Hinge, JointTree, X, Y, Z, named

_HEAD_AXES = {"head_yaw": Z, "head_pitch": Y, "head_roll": -X}
_TORSO_AXES = {"lean": Y, "tilt": -X}
_WAIST = 0.2  # m within which joints are taken to share a controller
_UNLIKE = "an arm that cannot swing like a person's; tiago.yaml shows how to map one"


def _is_askew(one: Hinge, other: Hinge) -> bool:
    """Whether they are a gimbal, neither of whose axes lies across the robot."""
    square = abs(one.axis @ other.axis) < ACROSS
    return bool(square and all(np.abs(hinge.axis[:2]).min() > 0.25 for hinge in (one, other)))


class Anatomy:
    """A robot's head, torso, lifts and arms, in a tree whose x points forward.

    `drives` has each movement's joints. `groups` are the joints that are commanded, by their
    likely controller. `reasons` says of every joint that no movement drives why that is.
    """

    def __init__(self, tree: JointTree) -> None:
        self.tree, self.neck = tree, find_neck(tree)
        self.drives: dict[str, list[Drive]] = {}
        self.reasons: dict[str, str] = {}
        self.groups: dict[str, list[Hinge]] = {}
        self.arms: dict[str, Arm] = {}
        self.mixed: list[str] = []  # movements that share their joints
        self.legs: list[Hinge] = []
        self._wheels = [limb for limb in tree.limbs if self._is_wheel(limb)]
        self._read_head()
        self._read_limbs()
        bearers = {"eyes": self.neck[:1], "shoulders": [a.joints[0] for a in self.arms.values()]}
        self.lifts = {n: lift for n, on in bearers.items() if on and (lift := self._lift(on))}
        self._read_trunk([hinge for on in bearers.values() for hinge in on])
        self._leave(tree.hinges, "it moves neither the head nor an arm")
        for drives in self.drives.values():
            for drive in drives:
                self.reasons.pop(drive.joint.name, None)

    def _leave(self, hinges: Iterable[Hinge], reason: str) -> None:
        for hinge in hinges:
            follows = f"it follows {hinge.leader}" if hinge.leader != hinge.name else None
            self.reasons.setdefault(hinge.name, follows or reason)

    def _leaders(self, hinges: Iterable[Hinge]) -> list[Hinge]:
        return list(dict.fromkeys(self.tree.by_name[hinge.leader] for hinge in hinges))

    def _about(self, chain: Sequence[Hinge], axis: Array) -> list[Drive]:
        """The joints that turn the chain's end about that axis, mimics counted, outermost first."""
        drives = []
        for leader in self._leaders(reversed(chain)):
            moved = (h for h in chain if h.leader == leader.name and not h.slides)
            turn = sum((h.gain * h.axis for h in moved), np.zeros(3))
            gain, travel = float(np.linalg.norm(turn)), leader.limits.upper - leader.limits.lower
            if gain > 0.05 and travel > 0 and abs(float(turn @ axis)) > ALONG * gain:
                drives.append(Drive(leader, round(gain, 3) * float(np.sign(turn @ axis))))
        return drives

    def _read_head(self) -> None:
        found = {name: self._about(self.neck, axis) for name, axis in _HEAD_AXES.items()}
        level = [h for h in self.neck if abs(h.axis[2]) < ACROSS]
        if len(level) == 2 and self._leaders(level) == level and _is_askew(*level):
            self.mixed = ["head_pitch", "head_roll"]
            for name in self.mixed:
                drives = (Drive(h, round(float(h.axis @ _HEAD_AXES[name]), 3)) for h in level)
                found[name] = sorted(drives, key=lambda drive: -abs(drive.gain))
            if found["head_pitch"][0].joint is found["head_roll"][0].joint:
                found["head_roll"].reverse()
        if not (found["head_yaw"] or found["head_pitch"]):
            self.neck = []
            return
        self.drives |= {name: drives for name, drives in found.items() if drives}
        self.groups["head"] = self._leaders(self.neck)
        self._leave(self.groups["head"], "held at rest: it turns the head about no one axis")
        self._leave(self.tree.below(self.neck[0]), "on the head, as eyes, a jaw or ears are")

    def _is_wheel(self, limb: Sequence[Hinge]) -> bool:
        tree, last = self.tree, limb[-1]
        low = last.at[2] < tree.bottom + 0.25 * tree.size and not tree.children[last.name]
        rolls = all(h.endless or h.slides for h in limb) and tree.reach(limb[0]) < 0.12 * tree.size
        return len(limb) < 4 and low and (rolls or named(limb, {"wheel", "caster"}))

    def _read_limbs(self) -> None:
        tree = self.tree
        trunk = {*tree.above(self.neck[0]), *self.neck} if self.neck else set()
        for limb in self._wheels:
            self._leave(limb, "a wheel; the base is driven through `wiring.base`")
        limbs = [limb for limb in tree.limbs if limb[0] not in trunk and not self._forks(limb)]
        for limb in limbs:
            first = limb[0]
            if first.name in self.reasons or tree.reach(first) < max(0.12 * tree.size, 0.04):
                continue
            twins = tree.twins(first)
            if any(wheel[0] in tree.below(first) for wheel in self._wheels) and not twins:
                self._leave(limb, "it carries the wheels")
            elif self._is_leg(limb, twins):
                self.legs.append(first)
                self._leave(tree.below(first), "a leg, or it may bear the robot's weight")
            elif not named(limb, FACE_WORDS):
                self._read_arm(limb, twins)

    def _forks(self, limb: Sequence[Hinge]) -> bool:
        """Whether it carries a pair of arms or legs, as the waist of a robot with no neck does."""
        tree = self.tree
        ends = tree.children[limb[-1].name]
        return any(tree.reach(each) > 0.22 * tree.size and tree.twins(each) for each in ends)

    def _is_leg(self, limb: Sequence[Hinge], twins: Sequence[Hinge]) -> bool:
        """In doubt it is one: a gesture with a leg would topple the robot."""
        tree, first = self.tree, limb[0]
        if named(limb, ARM_WORDS) != named(limb, LEG_WORDS):
            return named(limb, LEG_WORDS)
        if tree.points(first)[:, 2].min() > tree.bottom + 0.12 * tree.size:
            return False
        handed = len(tree.children[limb[-1].name]) > 1 or len(limb) > 7
        return not (len(twins) == 1 and (handed or self._wheels))

    def _read_arm(self, limb: Sequence[Hinge], twins: Sequence[Hinge]) -> None:
        tree, first = self.tree, limb[0]
        arm, side, reason = None, "", _UNLIKE
        if len(twins) == 1 or (self.neck and not twins):
            middle = (first.at + twins[0].at) / 2 if twins else self.neck[0].at
            aside = limb[min(1, len(limb) - 1)].at - middle
            side = "left" if aside[1] > 0 else "right"
            if abs(aside[1]) > max(0.04 * tree.size, abs(aside[0])) and side not in self.arms:
                arm = map_arm(tree, limb, side == "left")
                arm = arm and kept_to_its_side(arm, abs(arm.shoulder.at[1] - middle[1]))
        if arm and len(arm.drives) == 1 and not (twins and self.neck):
            arm = None  # one joint could be anything
        if arm and {*arm.joints} & {*self.groups.get("head", ())}:
            arm = None  # the neck mimics it
        if arm and self._would_strike_the_base(arm):
            arm, reason = None, "an arm too long to hang clear; tiago.yaml shows how to tuck one"
        if arm is None:
            self._leave(tree.below(first), reason if len(limb) > 1 else "it is no head and no arm")
            return
        self.arms[side] = arm
        self.drives |= {f"{side}_{name}": [drive] for name, drive in arm.drives.items()}
        hand = [h for h in arm.joints if h.slides or named([h], {"gripper", "hand", "finger"})]
        driven = [drive.joint for drive in arm.drives.values()]
        group = [h for h in arm.joints if h in driven or h not in hand]
        self.groups[f"arm_{side}"] = group
        self._leave(group, "held at rest: gestures have no such movement")
        self._leave(tree.below(first), "a hand or a gripper; see `wiring.gripper`")

    def _would_strike_the_base(self, arm: Arm) -> bool:
        """A manipulator's arm works stretched out, and is not made to hang."""
        if arm.span < 0.75 * (arm.shoulder.at[2] - self.tree.bottom):
            return False
        swivels = arm.joints[0] is not next(iter(arm.drives.values())).joint
        return swivels or (len(arm.joints) > 4 and bool(self._wheels or arm.fixed))

    def _lift(self, carried: Sequence[Hinge]) -> Drive | None:
        """The sliding joint that raises all of those."""
        above = self.tree.above(carried[0])
        shared = [h for h in above if h.slides and all(h in self.tree.above(c) for c in carried)]
        for leader in self._leaders(reversed(shared)):
            gain = sum(h.gain * h.axis[2] for h in shared if h.leader == leader.name)
            if abs(gain) > 0.1:
                self.reasons[leader.name] = "a lift: aiming follows it, but it is never commanded"
                return Drive(leader, round(float(gain), 3))
        return None

    def _read_trunk(self, carried: Sequence[Hinge]) -> None:
        if not carried:
            return
        chains = [self.tree.above(hinge) for hinge in carried]
        trunk = [hinge for hinge in chains[0] if all(hinge in chain for chain in chains)]
        every = [hinge for chain in chains for hinge in chain]
        if self.legs:
            self._leave(every, "the waist of a robot on legs, which a lean could topple")
            return
        # Bending a joint at the floor, or a knee, would swing the whole body.
        level = self.tree.bottom + 0.25 * (carried[0].at[2] - self.tree.bottom)
        waist = [h for h in trunk if not h.slides and not h.endless and h.at[2] > level]
        found = {name: self._about(waist, axis)[:1] for name, axis in _TORSO_AXES.items()}
        found = {name: drives for name, drives in found.items() if drives}
        self.drives = found | self.drives
        near = [h for h in waist for (d,) in found.values() if dist(h.at, d.joint.at) < _WAIST]
        if group := self._leaders([*near, *(drive.joint for (drive,) in found.values())]):
            self.groups = {"torso": group} | self.groups
        self._leave(group, "held at rest: gestures have no such movement")
        self._leave(every, "it carries the head or an arm; keep it at 0, or aiming is off")
