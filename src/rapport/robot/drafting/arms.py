"""Maps a chain of joints onto the movements of a person's arm, of which it may have only some."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from rapport.core.geometry import wrap_angle
from rapport.core.vectors import Array, length, unit
from rapport.robot.arm import ArmAngles, angles_of, arm_of, rotated, slant_of
from rapport.robot.joint_tree import ACROSS, ALONG, Hinge, JointTree, X, Y

PITCH, ROLL, TWIST, ELBOW, WRIST = ArmAngles._fields

# The joints that an arm may have, in their order, with the most complete first.
_BUILDS = (
    (PITCH, ROLL, TWIST, ELBOW),
    (PITCH, ROLL, ELBOW),
    (PITCH, TWIST, ELBOW),
    (ROLL, TWIST, ELBOW),
    (PITCH, ROLL),
    (PITCH, ELBOW),
    (ROLL, ELBOW),
    (PITCH,),
)
_USUAL = ((-1.2, 1.9), (0.0, 1.4), (-0.3, 2.2), (0.0, 1.8))  # what gestures ask of an arm, in rad
_AT_EASE = ArmAngles(1.5, 0.2, 1.4, 0.4, 0.0)
# Cosines between a shoulder's pitch axis and the line across the robot.
_LEVEL, _MOST_SLANT = math.cos(math.radians(2)), math.cos(math.radians(50))
_HANGING = 0.75  # rad from at ease, within which a shoulder must be able to come


@dataclass(frozen=True)
class Drive:
    """The joint behind a movement, which is `gain` times its way from `zero`, in radians."""

    joint: Hinge
    gain: float
    zero: float = 0.0
    rest: float = 0.0
    allowed: tuple[float, float] | None = None  # of the movement, if less than the joint can do


@dataclass(frozen=True)
class Arm:
    """`fixed` has the angles of the movements that it lacks. `fit` is how much of a person's
    usual movement its ranges allow, from 0 to 1 for each joint.
    """

    joints: Sequence[Hinge]
    tip: Array
    drives: Mapping[str, Drive]
    fixed: Mapping[str, float]
    fit: float
    slant: Array | None = None  # its pitch axis, as a left arm's, unless that lies straight across

    @property
    def shoulder(self) -> Hinge:
        return (self.drives.get(ROLL) or self.drives[PITCH]).joint

    @property
    def elbow(self) -> Hinge:
        """The shoulder, for an arm that does not bend."""
        return self.drives[ELBOW].joint if ELBOW in self.drives else self.shoulder

    @property
    def forearm(self) -> Array:
        """From the elbow to the fingertips: a guess, if the URDF ends at wrist or elbow."""
        upper, way = self.elbow.at - self.shoulder.at, self.tip - self.elbow.at
        way = way if length(way) > 0.01 else upper
        return way * max(1.2 * math.hypot(*upper) / math.hypot(*way), 1.0)

    @property
    def span(self) -> float:
        """Its length in metres, when it is straight."""
        return math.dist(self.shoulder.at, self.elbow.at) + math.dist(self.elbow.at, self.tip)


def map_arm(tree: JointTree, limb: Sequence[Hinge], left: bool) -> Arm | None:
    """None unless it is built like a person's. Up to two joints before its shoulder are held."""
    joints = [hinge for hinge in limb if hinge.leader == hinge.name]
    for build, skipped in product(_BUILDS, range(3)):
        chain, later = joints[skipped : skipped + len(build)], joints[skipped + len(build) :]
        if len(chain) < len(build) or any(h.slides for h in joints[: skipped + len(build)]):
            continue
        # With no elbow, all further joints would be held at 0, which is a guess too many.
        if ELBOW not in build and len(later) > 1:
            continue
        found = dict(zip(build, chain, strict=True))
        tip = tree.tip(chain[-1])
        if math.dist(joints[0].at, chain[0].at) > 0.5 * math.dist(chain[0].at, tip):
            continue
        if arm := _read(joints, found, next(iter(later), None), tip, left):
            return arm
    return None


def kept_to_its_side(arm: Arm, aside: float) -> Arm:
    """An arm that lacks a joint cannot reach round the chest, so its hand is kept from crossing it.

    `aside` is the metres from the midline to its shoulder.
    """
    if ELBOW not in arm.drives or not {ROLL, TWIST} & {*arm.fixed}:
        return arm
    raised = 0.0 if arm.slant is None else math.asin(arm.slant[2])
    roll = arm.fixed[ROLL] + raised if ROLL in arm.fixed else _AT_EASE.shoulder_roll
    drives = dict(arm.drives)
    room = 0.5 * aside + math.dist(arm.shoulder.at, arm.elbow.at) * math.sin(roll)
    inwards = math.cos(arm.fixed.get(TWIST, 0.0)) * math.hypot(*arm.forearm)
    if inwards > room > 0:
        most = math.asin(room / inwards) + roll
        name, allowed = (
            (TWIST, (math.pi / 2 - most, math.pi)) if TWIST in drives else (ELBOW, (0.0, most))
        )
        drives[name] = replace(drives[name], allowed=allowed)
    if ROLL in drives:
        drives[ROLL] = replace(drives[ROLL], allowed=(-raised, math.pi))
    return replace(arm, drives=drives)


def _read(
    joints: Sequence[Hinge], found: Mapping[str, Hinge], wrist: Hinge | None, tip: Array, left: bool
) -> Arm | None:
    side = np.array([1, 1 if left else -1, 1])
    axes = {name: hinge.axis * (side if left else -side) for name, hinge in found.items()}
    shoulder = found.get(ROLL) or found[PITCH]
    elbow = found[ELBOW].at if ELBOW in found else tip
    upper, fore = side * (elbow - shoulder.at), side * (tip - elbow)
    span = float(length(upper) + length(fore))
    if length(upper) < max(0.2 * span, 0.03):
        return None
    if PITCH in found:
        offset = np.cross(shoulder.at - found[PITCH].at, found[PITCH].axis)
        if length(offset) > 0.3 * span or abs(axes[PITCH] @ Y) < _MOST_SLANT:
            return None
    pitch = axes.get(PITCH, Y)
    slant = pitch * np.sign(pitch[1]) if abs(pitch[1]) < _LEVEL else None
    frame = np.eye(3) if slant is None else slant_of(slant.tolist())
    axes = {name: axis @ frame for name, axis in axes.items()}
    upper, fore = unit(upper) @ frame, fore @ frame
    if not _is_built_so(axes, upper):
        return None
    if TWIST in axes:
        upper = axes[TWIST] * np.sign(axes[TWIST] @ upper)
    else:  # an arm's links are offset along the axes that they bend about
        for bend in (axes[name] for name in (ROLL, ELBOW) if name in axes):
            upper = unit(upper - (upper @ bend) * bend)
    fore = unit(fore) if length(fore) > 0.01 else upper
    along = wrist.axis * (side if left else -side) if wrist and not wrist.slides else np.zeros(3)
    along = along @ frame
    if turns_palm := abs(along @ fore) > ALONG:
        fore = along * np.sign(along @ fore)
    roll = axes.get(ROLL, unit(np.cross(Y, upper)))
    every = axes.get(PITCH, Y), roll, axes.get(TWIST, upper), axes.get(ELBOW, roll)
    ease = angles_of(rotated(arm_of(_AT_EASE, 0.0), frame.T), [(-math.pi, math.pi)] * 5, _AT_EASE)
    unread = Arm(joints, tip, {}, {}, 0.0, slant)
    arms = (_fitted(unread, found, ease, each) for each in _readings(every, upper, fore))
    arm = max(filter(None, arms), key=lambda each: round(each.fit, 3), default=None)
    if arm and wrist and turns_palm:  # nothing says where the palm is, so take the range's middle
        middle = sum(_ends(wrist)) / 2
        drives = {**arm.drives, WRIST: Drive(wrist, -1 if along @ fore > 0 else 1, middle, middle)}
        return replace(arm, drives=drives)
    return arm


def _is_built_so(axes: Mapping[str, Array], upper: Array) -> bool:
    """Whether a left arm's axes lie as those movements' do."""
    if PITCH not in axes:
        shoulder = abs(axes[ROLL] @ X) > ALONG
    else:
        shoulder = abs(axes[ROLL] @ Y) < ACROSS if ROLL in axes else abs(upper @ Y) < ALONG
    if TWIST in axes:
        if abs(axes[TWIST] @ upper) < ALONG:
            return False
        upper = axes[TWIST]
    return bool(shoulder) and all(abs(axes[n] @ upper) < ACROSS for n in (ROLL, ELBOW) if n in axes)


def _readings(
    axes: Sequence[Array], upper: Array, fore: Array
) -> Iterator[list[tuple[int, float]]]:
    """The four ways to read a left arm: each angle's gain, and its value with the joints at 0."""
    for outwards, bending in product((1, -1), repeat=2):
        roll_axis, elbow_axis = outwards * axes[1], -bending * axes[3]
        pitch = math.atan2(roll_axis[0], roll_axis[2])
        roll = math.atan2(upper[1], upper[0] * math.cos(pitch) - upper[2] * math.sin(pitch))
        twist = math.atan2(elbow_axis @ np.cross(roll_axis, upper), elbow_axis @ roll_axis)
        elbow = math.atan2(-fore @ np.cross(elbow_axis, upper), fore @ upper)
        gains = 1 if axes[0][1] > 0 else -1, outwards, -1 if axes[2] @ upper > 0 else 1, bending
        yield list(zip(gains, (pitch, roll, twist, elbow), strict=True))


def _fitted(
    arm: Arm,
    found: Mapping[str, Hinge],
    at_ease: ArmAngles,
    reading: Sequence[tuple[int, float]],
) -> Arm | None:
    """None if, read that way, the arm cannot hang at the robot's side."""
    drives, fixed, fit = {}, {}, 0.0
    rows = zip(ArmAngles._fields, reading, _USUAL, at_ease, strict=False)
    for name, (gain, angle), usual, ease in rows:
        lower, upper = _ends(found[name]) if name in found else (0.0, 0.0)
        middle, wanted = gain * (lower + upper) / 2, sum(usual) / 2
        middle_angle = wanted + wrap_angle(angle + middle - wanted)
        half, zero = (upper - lower) / 2, (middle - middle_angle) / gain
        if name in (PITCH, ROLL) and abs(middle_angle - ease) - half > _HANGING:
            return None
        shared = min(middle_angle + half, usual[1]) - max(middle_angle - half, usual[0])
        # Where ranges are too wide to tell, the reading with the least turn from 0 is the maker's.
        fit += shared / (usual[1] - usual[0]) - 0.01 * abs(zero + ease / gain)
        if name in found:
            drives[name] = Drive(found[name], gain, zero, zero + ease / gain)
        elif name in (PITCH, ROLL) or ELBOW in found:
            fixed[name] = middle_angle
    return replace(arm, drives=drives, fixed=fixed, fit=fit)


def _ends(hinge: Hinge) -> tuple[float, float]:
    return max(hinge.limits.lower, -math.tau), min(hinge.limits.upper, math.tau)
