"""Whether a body points in one image, and along which ray."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from rapport.core.vectors import Array, Pixels, angles, length, middle, unit
from rapport.vision.camera.views import Frame
from rapport.vision.people.arm_lifting import ARM, LiftedArm, hangs, joints, limb_of
from rapport.vision.people.landmarks import KNUCKLES, SHOULDERS, WRISTS, Region
from rapport.vision.people.models import LandmarkModels
from rapport.vision.people.skeleton import PlacedSkeleton

SIDES: tuple[Literal["left", "right"], ...] = ("left", "right")
MIN_VISIBILITY = 0.5

# A lift is an angle from hanging.
_MIN_LIFT = math.radians(27)  # of the forearm
_MAX_LIFT = math.radians(142)  # higher is a raised hand, or a stretch
_MAX_BENT_LIFT = math.radians(128)  # of a bent arm's forearm; higher is a wave, or a threat
_STRAIGHT = math.radians(40)  # the elbow's bend
_MAX_BEND = math.radians(100)
_MAX_ASKEW = math.radians(58)  # of a bent arm's forearm, from leading away from the trunk
_LOW_ELBOW = math.radians(52)  # the upper arm's lift
_RELAXED_SAG = math.radians(25)  # the forearm's lift beyond the upper arm's
_CLEARLY_OUT = math.radians(45)
_ALIKE = math.radians(15)
_SURE = 0.7  # a resting arm is much the commoner
_SYMMETRY = 0.075  # m
_HANDS_TOGETHER = 0.3  # m
_MIN_CLEARANCE = 0.3  # m from the spine to the fingertip

# Standard deviations.
AIM_ERROR = math.radians(3.4)  # people's own, on each axis: a median miss of 4 degrees
_MEASURED_ERROR = (0.011, 0.015)  # m, between a ray's two points: across the image, and in depth
_INFERRED_ERROR = (0.018, 0.03)
_FINE_PIXEL = 0.006  # m; up to this, a landmark's error does not depend on resolution
_DEPTH_NOISE = 0.003  # m at 1 m; it grows with the square of distance
_HEAVY_TAILS = 1.15  # large errors in depth are commoner than the weights have them
_USUAL_RANGE = 2.0  # m to a target, at which a misplaced origin is counted as an angle

# A pointing made with the finger alone, by an arm too folded to tell.
_AHEAD = 0.2  # m from the shoulders to a raised hand
_FIELD = 0.26  # m a side, shown to the hand model
_MIN_PIXELS = 75  # across that; with fewer, the model invents fingers
_RAISED = 0.15  # m above the other hand
_BASES, _TIPS = [5, 9, 13, 17], [8, 12, 16, 20]
_STRETCHED = 1.55  # from the wrist to a finger's tip, over that to its base
_STANDS_OUT = 0.25  # the same, beyond every other finger
_UPRIGHT = math.cos(math.radians(30))  # a finger held up counts, or warns
_ERRORS = math.radians(10), math.radians(30)  # across the image, and in depth


@dataclass(frozen=True, eq=False)
class Aim:
    """A ray through a fingertip; `covariance` is that of `direction`."""

    origin: Array
    direction: Array
    covariance: Array
    arm: Literal["left", "right"]
    confidence: float

    def in_world(self, frame: Frame) -> "Aim":
        """From the optical frame of that capture."""
        turn = frame.pose[:3, :3]
        direction, covariance = turn @ self.direction, turn @ self.covariance @ turn.T
        return Aim(frame.in_world(self.origin), direction, covariance, self.arm, self.confidence)


@dataclass(frozen=True, eq=False)
class _Arm:
    """The angles are means over the ways that the limb may lie."""

    limb: LiftedArm
    tip: Array
    relaxed: Array  # for each way, the probability that a pointing is along the forearm
    lift: float
    bend: float
    out: float  # the probability that it is held out


def find_aim(skeleton: PlacedSkeleton, down: Array) -> Aim | None:
    """A body points when one arm, and only one, is seen held out. `down` is gravity's direction."""
    if any(_reaches_out_of_view(skeleton, side, down) for side in (0, 1)):
        return None
    lifted = (side for side in (0, 1) if not hangs(skeleton, side, down))
    arms = [_judge(skeleton, limb_of(skeleton, side, down), down) for side in lifted]
    for arm in sorted(arms, key=lambda arm: -arm.lift):
        rivalled = any(_rivals(other, arm) for other in arms if other is not arm)
        rivalled |= not arm.limb.measured and _is_symmetric(skeleton)
        if arm.out > _SURE and arm.limb.visibility > MIN_VISIBILITY and not rivalled:
            return _aim(skeleton, arm)
    return None


def possible_aim(skeleton: PlacedSkeleton, down: Array) -> Aim | None:
    """The arm that is most like a pointing, if any could be one."""
    lifted = (side for side in (0, 1) if not hangs(skeleton, side, down))
    arms = [_judge(skeleton, limb_of(skeleton, side, down), down) for side in lifted]
    arms = [arm for arm in arms if arm.out > 0.3 and arm.limb.visibility > MIN_VISIBILITY]
    return _aim(skeleton, max(arms, key=lambda arm: arm.lift)) if arms else None


def _judge(skeleton: PlacedSkeleton, limb: LiftedArm, down: Array) -> _Arm:
    upper, fore = unit(limb.elbows - limb.shoulder), unit(limb.tips - limb.elbows)
    upper_lift, lift, bend = angles(upper, down), angles(fore, down), angles(upper, fore)
    if limb.measured:  # a hand that is nearer than a whole forearm allows is folded back
        full = 0.85 * ARM * skeleton.size
        span = length(limb.tips - limb.shoulder)
        bend = np.maximum(bend, 2 * np.arccos(np.minimum(span / full, 1.0)))
    from_spine = limb.tips - middle(skeleton.points, SHOULDERS)
    level = from_spine - np.outer(from_spine @ down, down)
    straight = (bend < _STRAIGHT) & (lift < _MAX_LIFT)
    bent = (bend < _MAX_BEND) & (lift < _MAX_BENT_LIFT) & (lift > upper_lift)
    bent &= angles(fore, unit(level)) < _MAX_ASKEW
    clear = length(level) > _MIN_CLEARANCE * skeleton.size
    out = (lift > _MIN_LIFT) & clear & (straight | bent)
    means = (float(limb.weights @ each) for each in (lift, bend, out))
    relaxed = _step(lift - upper_lift - _RELAXED_SAG) * _step(_LOW_ELBOW - upper_lift)
    return _Arm(limb, limb.weights @ limb.tips, relaxed, *means)


def _reaches_out_of_view(skeleton: PlacedSkeleton, side: int, down: Array) -> bool:
    """An arm that is out with its hand beyond the image cannot be read, but is not at rest."""
    _, elbow_seen, wrist_seen = skeleton.detection.visibility[joints(side)]
    if elbow_seen <= MIN_VISIBILITY or wrist_seen:
        return False
    shoulder, elbow, _ = skeleton.rays[joints(side)]
    return bool(angles(unit(elbow - shoulder), unit(down * (1, 1, 0))) > _CLEARLY_OUT)


def _rivals(other: _Arm, arm: _Arm) -> bool:
    """Whether the other arm is out too, or does much the same: a shrug, a cheer, a stretch."""
    seen = other.limb.visibility
    if math.dist(other.tip, arm.tip) < 0.15 and seen < arm.limb.visibility - 0.2:
        return False  # a hidden arm, which MediaPipe has drawn over the one that it sees
    reaching = other.out > 0.5 or other.bend < _STRAIGHT
    out = reaching and other.lift > min(arm.lift, _CLEARLY_OUT)
    alike = abs(other.lift - arm.lift) < _ALIKE and abs(other.bend - arm.bend) < 2 * _ALIKE
    together = other.lift > _CLEARLY_OUT and _apart(other.tip, arm.tip) < _HANDS_TOGETHER
    return (out or alike or together) and seen > MIN_VISIBILITY / 2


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


def _aim(skeleton: PlacedSkeleton, arm: _Arm) -> Aim:
    """Each way that the arm may lie gives two rays: aimed from the eyes, and along the forearm."""
    limb = arm.limb
    origins = np.concatenate([skeleton.eye * np.ones_like(limb.tips), limb.elbows])
    tips = np.concatenate([limb.tips, limb.tips])
    weights = np.concatenate([limb.weights * (1 - arm.relaxed), limb.weights * arm.relaxed])
    rays = unit(tips - origins)

    # Towards the camera and away from it may both fit. A mean would lie between, in neither.
    near = np.where(weights == weights.max(), weights, 0.0) if limb.measured else weights
    for _ in range(1 if limb.measured else 5):
        direction = unit(near @ rays)
        near = weights / np.maximum(length(rays - direction), 0.01)
    origin, tip = near @ origins / near.sum(), near @ tips / near.sum()

    sideways = np.eye(3) - np.outer(direction, direction)
    misses = unit(rays @ sideways) * angles(rays, direction)[:, None]
    errors = _MEASURED_ERROR if limb.measured else _INFERRED_ERROR
    span = max(math.dist(tip, origin), 0.1)
    coarseness = max(1.0, skeleton.distance / skeleton.camera.fx / _FINE_PIXEL)
    across, along = np.array(errors) * coarseness / span
    noise = _DEPTH_NOISE * tip[2] ** 2 / span if limb.measured else 0.0
    along = math.hypot(along, noise, skeleton.distance_error / _USUAL_RANGE)
    spread = _HEAVY_TAILS**2 * (misses.T * weights) @ misses
    covariance = _cone(direction, tip, across, along) + spread
    return Aim(origin, direction, covariance, SIDES[limb.side], limb.visibility * min(arm.out, 1.0))


def _cone(direction: Array, tip: Array, across: float, along: float) -> Array:
    """The covariance for errors in radians across the image and in depth, with a person's own."""
    sight, sideways = unit(tip), np.eye(3) - np.outer(direction, direction)
    error = (across**2 + AIM_ERROR**2) * np.eye(3) + along**2 * np.outer(sight, sight)
    return np.asarray(sideways @ error @ sideways)


def _step(excess: Array) -> Array:
    """From 0 to 1, over some ten degrees."""
    return np.asarray(0.5 + 0.5 * np.tanh(excess / math.radians(6)))


def finger_aim(
    models: LandmarkModels, rgb: Pixels, skeleton: PlacedSkeleton, down: Array
) -> Aim | None:
    """Runs the hand model only on one raised hand that is large in the image."""
    body = skeleton.detection
    heights = -skeleton.points[WRISTS] @ down
    side = int(np.argmax(heights))
    distance = max(skeleton.distance - _AHEAD, 0.1)
    pixels = _FIELD * skeleton.size * skeleton.camera.fx / distance
    seen = float(body.visibility[WRISTS[side]])
    if np.ptp(heights) < _RAISED or pixels < _MIN_PIXELS or seen < MIN_VISIBILITY:
        return None
    right, below = body.pixels[KNUCKLES[side]] - body.pixels[WRISTS[side]]
    hand = models.hand(rgb, Region(body.pixels[KNUCKLES[side]], pixels, math.atan2(right, -below)))
    if hand is None:
        return None

    marks, shape = hand
    index, *others = length(shape[_TIPS]) / (length(shape[_BASES]) + 1e-9)
    if index < max(_STRETCHED, max(others) + _STANDS_OUT):
        return None
    ends = [_BASES[0], _TIPS[0]]
    depths = distance + shape[ends, 2:] - shape[ends[0], 2]
    base, tip = skeleton.camera.rays(marks[ends]) * depths
    direction = unit(tip - base)
    if -direction @ down > _UPRIGHT:
        return None
    return Aim(base, direction, _cone(direction, tip, *_ERRORS), SIDES[side], seen)
