"""Which arm of a body may be pointing, and how much speaks for that.

Most arms that are held out hold, reach or rest. What tells a pointing from those is chiefly that
the rest of the body is idle.
"""

import math
from dataclasses import dataclass

import numpy as np

from rapport.core.vectors import Array, angles, length, middle, unit
from rapport.vision.people.arm_lifting import LiftedArm, hangs, joints, limb_of
from rapport.vision.people.landmarks import EARS, HIPS, KNEES, KNUCKLES, NOSE, SHOULDERS, WRISTS
from rapport.vision.people.skeleton import PlacedSkeleton

MIN_VISIBILITY = 0.5
SURE = 0.7  # the evidence from which an arm points without a word

# A lift is an angle from hanging.
_MIN_LIFT = math.radians(27)  # of the forearm
_MAX_LIFT = math.radians(142)  # higher is a raised hand, or a stretch
_MAX_BENT_LIFT = math.radians(128)  # of a bent arm's forearm; higher is a wave, or a threat
_TAUT, _STRAIGHT, _CROOKED = math.radians(27), math.radians(45), math.radians(62)  # the elbow
_MAX_BEND = math.radians(100)
_MAX_ASKEW = math.radians(58)  # of a bent arm's forearm, from leading away from the trunk
_LOW_ELBOW = math.radians(32)  # the upper arm's lift
_RELAXED_SAG = math.radians(25)  # the forearm's lift beyond the upper arm's
_MIN_CLEARANCE = 0.3  # m from the spine to the fingertip
_POSSIBLE = 0.3  # the least probability that an arm is held out

_CLEARLY_OUT = math.radians(45)
_LEVEL = math.radians(70)
_ALIKE = math.radians(15)
_SYMMETRY = 0.075  # m
_HANDS_TOGETHER = 0.25  # m
_SAME_HAND = 0.15  # m
_ON_THIGH = 0.16  # m

# As the image shows them.
_IDLE = math.radians(30)  # the lift of the other forearm
_EDGE = 0.85  # of its height
_STOOPED = math.radians(35)  # the trunk's lean
_LOOKING_AWAY = math.radians(30)  # the head's turn, to the side that the arm is not on

# What is left of the evidence.
_BUSY, _HIDDEN, _ASTRAY = 0.45, 0.85, 0.55


@dataclass(frozen=True, eq=False)
class Arm:
    """The angles are means over the ways that the limb may lie."""

    limb: LiftedArm
    tip: Array
    relaxed: Array  # for each way, the probability that a pointing is along the forearm
    lift: float
    bend: float
    out: float  # the probability that it is held out

    @property
    def needs_finger(self) -> bool:
        """Things are held and hands are shaken with a low or crooked elbow, too."""
        return bool(self.limb.weights @ self.relaxed > 0.7 or self.bend > _CROOKED)


def best_arm(skeleton: PlacedSkeleton, down: Array) -> tuple[Arm, float] | None:
    """The arm most like a pointing, and the evidence, from 0 to 1. `down` is gravity's direction.

    None if both hang, lie in the lap, are folded or hidden, or do the same.
    """
    lifted = (side for side in (0, 1) if not hangs(skeleton, side, down))
    arms = [_judge(skeleton, limb_of(skeleton, side, down), down) for side in lifted]
    arms = [arm for arm in arms if not any(_is_ghost(arm, other) for other in arms)]
    weighed = []
    for arm in arms:
        side, rests = arm.limb.side, _rests(skeleton, arm)
        in_lap = rests and _from_thigh(skeleton, side, side) < _ON_THIGH
        if arm.out < _POSSIBLE or arm.limb.visibility < MIN_VISIBILITY or in_lap:
            continue
        other = next((each for each in arms if each is not arm), None)
        if freedom := _freedom(skeleton, arm, other, down) if other else 1.0:
            evidence = min(arm.out, 1.0) * freedom * _attention(skeleton, arm, down)
            weighed.append((arm, evidence * (_BUSY if rests else 1.0)))
    return max(weighed, key=lambda pair: pair[1] * pair[0].lift, default=None)


def idleness(skeleton: PlacedSkeleton, side: int, down: Array) -> float:
    """How far that arm leaves the other one free to be a pointing, going by the image alone."""
    shoulder, elbow, wrist = skeleton.rays[joints(side)]
    _, elbow_seen, wrist_seen = skeleton.detection.visibility[joints(side)]
    plumb = unit(down - down[2] * elbow)  # as it shows there
    upper, fore = angles(unit(np.array([elbow - shoulder, wrist - elbow])), plumb)
    if not wrist_seen:  # beyond the image
        return 0.0 if elbow_seen > MIN_VISIBILITY and upper > _CLEARLY_OUT else _HIDDEN
    idle = float(_step(_IDLE - fore) * _step(_CLEARLY_OUT - upper))
    return _BUSY + ((1.0 if wrist_seen > MIN_VISIBILITY else _HIDDEN) - _BUSY) * idle


def _judge(skeleton: PlacedSkeleton, limb: LiftedArm, down: Array) -> Arm:
    upper, fore = unit(limb.elbows - limb.shoulder), unit(limb.tips - limb.elbows)
    upper_lift, lift, bend = angles(upper, down), angles(fore, down), angles(upper, fore)
    from_spine = limb.tips - middle(skeleton.points, SHOULDERS)
    level = from_spine - np.outer(from_spine @ down, down)
    straight = (bend < _STRAIGHT) & (lift < _MAX_LIFT)
    bent = (bend < _MAX_BEND) & (lift < _MAX_BENT_LIFT) & (lift > upper_lift)
    bent &= angles(fore, unit(level)) < _MAX_ASKEW
    clear = length(level) > _MIN_CLEARANCE * skeleton.size
    out = (lift > _MIN_LIFT) & clear & (straight | bent)
    means = (float(limb.weights @ each) for each in (lift, bend, out))
    relaxed = _step(lift - upper_lift - _RELAXED_SAG) * _step(1.5 * (_LOW_ELBOW - upper_lift))
    return Arm(limb, limb.weights @ limb.tips, relaxed, *means)


def _is_ghost(arm: Arm, other: Arm) -> bool:
    """Whether the hand that was measured for this arm is the other's, which passes before it.

    The true one has a forearm that leads there, and is the straighter.
    """
    same = arm.limb.measured and other.limb.measured and math.dist(arm.tip, other.tip) < _SAME_HAND
    return same and arm.limb.gap - other.limb.gap + 0.4 * (arm.bend - other.bend) > 0.03


def _rests(skeleton: PlacedSkeleton, arm: Arm) -> bool:
    """Nobody rests a straight arm across their lap: it only passes close over the other knee."""
    side = arm.limb.side
    across = _from_thigh(skeleton, side, 1 - side) < _ON_THIGH < _from_thigh(skeleton, side, side)
    return arm.limb.touches and not (across and arm.bend < _TAUT)


def _freedom(skeleton: PlacedSkeleton, arm: Arm, other: Arm, down: Array) -> float:
    """What the other arm leaves of the evidence: nothing, if both do much the same, or one job."""
    side, others = arm.limb.side, other.limb.side
    rests = _rests(skeleton, other)
    if _from_thigh(skeleton, others, others) < _ON_THIGH and (rests or other.lift < _LEVEL):
        slacker = rests or (other.bend > arm.bend + _ALIKE / 2 and other.lift < arm.lift)
        clear = _from_thigh(skeleton, side, side) > _ON_THIGH
        if arm.limb.measured and (clear or (slacker and arm.bend < _TAUT)):
            return 1.0
        if not clear and other.out > _POSSIBLE:
            return 0.0  # hands on knees
    if rests:
        return 1.0
    idle = idleness(skeleton, others, down)
    if (
        idle > SURE
        and skeleton.detection.pixels[WRISTS[others], 1] > _EDGE * skeleton.camera.height
    ):
        return idle  # MediaPipe shortens an arm that hangs out of the image, so that it fits
    together = other.lift > _CLEARLY_OUT and _apart(other.tip, arm.tip) < _HANDS_TOGETHER
    if other.limb.visibility < MIN_VISIBILITY / 2:  # MediaPipe may draw it over the one it sees
        return 0.0 if together and arm.bend > _STRAIGHT else idle
    if together or (not arm.limb.measured and _is_symmetric(skeleton)):
        return 0.0
    alike = abs(other.lift - arm.lift) < _ALIKE and abs(other.bend - arm.bend) < 2 * _ALIKE
    if alike and other.out > _POSSIBLE:
        lower = other.lift < _CLEARLY_OUT and idle > idleness(skeleton, side, down) + 0.15
        return _BUSY if lower else 0.0
    # A forearm that is held towards the camera shows as if it hung.
    return min(idle, _BUSY + (1 - _BUSY) * float(_step(_CLEARLY_OUT - other.lift)))


def _from_thigh(skeleton: PlacedSkeleton, hand: int, thigh: int) -> float:
    """Metres across the image."""
    hip, knee = skeleton.rays[[HIPS[thigh], KNEES[thigh]]]
    offset, way = middle(skeleton.rays, (WRISTS[hand], KNUCKLES[hand])) - hip, unit(knee - hip)
    along = min(max(float(offset @ way), 0.0), math.dist(hip, knee))
    return math.dist(offset, along * way) * skeleton.distance / skeleton.size


def _attention(skeleton: PlacedSkeleton, arm: Arm, down: Array) -> float:
    """Someone who points is upright, and looks that way or at whom they address."""
    shape = skeleton.detection.shape
    right, _, away = shape[NOSE] - middle(shape, EARS)
    turn = math.atan2(right, -away) * unit(arm.tip - arm.limb.shoulder)[0]
    lean = max(float(angles(skeleton.down, down)), abs(math.atan2(*skeleton.down[:2])))
    fit = _step(turn + _LOOKING_AWAY) * _step(_STOOPED - lean)
    return _ASTRAY + (1 - _ASTRAY) * float(fit)


def _is_symmetric(skeleton: PlacedSkeleton) -> bool:
    """Whether each arm looks like the other's mirror image, whatever its depth seems."""
    left, right = (skeleton.rays[joints(side), :2] for side in (0, 1))
    across = unit(left[0] - right[0])
    left, right = left[1:] - left[0], right[1:] - right[0]
    mirrored = right - 2 * np.outer(right @ across, across)
    apart = np.hypot(*(left - mirrored).T).max() * skeleton.distance / skeleton.size
    seen = skeleton.detection.visibility[WRISTS].min() > MIN_VISIBILITY
    return bool(seen and apart < _SYMMETRY)


def _apart(first: Array, second: Array) -> float:
    """Metres across the image."""
    return math.dist(first / first[2], second / second[2]) * float(min(first[2], second[2]))


def _step(excess: Array | float) -> Array:
    """From 0 to 1, over some ten degrees."""
    return np.asarray(0.5 + 0.5 * np.tanh(excess / math.radians(6)))
