"""Whether a body points in one image, and along which ray."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from rapport.vision.landmarks import ELBOWS, KNUCKLES, SHOULDERS, WRISTS, Array
from rapport.vision.skeleton import Skeleton, unit

_SIDES: tuple[Literal["left", "right"], ...] = ("left", "right")

# MediaPipe's standard adult, in metres.
_SHOULDER_TO_WRIST = 0.5
_HAND = 0.16
_TRUNK_RADIUS = 0.3  # with arms hanging

# MediaPipe flattens an arm's depth, and draws every wrist a little towards the camera.
_SHAPE_GAIN = 2.0
_SHAPE_BIAS = -0.04  # m

_MIN_VISIBILITY = 0.5
_MIN_LIFT = math.radians(25)  # from hanging
_MAX_LIFT = math.radians(150)  # higher is a raised hand, or a stretch
_MAX_BEND = math.radians(60)
_CLEARLY_OUT = math.radians(45)
_ALIKE = math.radians(13)

# Standard deviations.
_AIM_ERROR = math.radians(3.4)  # people's own, on each axis: a median miss of 4 degrees
_MEASURED_ERROR = (0.015, 0.03)  # m, of the fingertip from the eye: across the image, and in depth
_LANDMARK_ERROR = 0.04  # m across the image
_LENGTH_ERROR = 0.06  # as a share of an arm's length
_SHAPE_ERROR = 0.3  # m, of MediaPipe's depth of the wrist from the shoulder, once corrected
_HEAVY_TAILS = 1.35  # large errors in depth are commoner than a normal distribution has them


@dataclass(frozen=True, eq=False)
class Aim:
    """A ray from between the eyes through a fingertip; `covariance` is that of `direction`."""

    origin: Array
    direction: Array
    covariance: Array
    arm: Literal["left", "right"]
    confidence: float


@dataclass(frozen=True, eq=False)
class _Arm:
    side: int
    tip: Array
    errors: tuple[float, float]  # of the tip: across the image, and in depth
    lift: float
    bend: float
    visibility: float


def find_aim(skeleton: Skeleton, down: Array | None) -> Aim | None:
    """A body points when one arm, and only one, is seen held out straight.

    `down` is gravity in the optical frame. Without it the person is taken to be upright.
    """
    down = skeleton.down if down is None else down
    if any(_reaches_out_of_view(skeleton, side, down) for side in (0, 1)):
        return None
    arms = [_measured(skeleton, side, down) or _inferred(skeleton, side, down) for side in (0, 1)]
    for arm, other in (arms, arms[::-1]):
        held_out = arm.bend < _MAX_BEND and _MIN_LIFT < arm.lift < _MAX_LIFT
        if held_out and arm.visibility > _MIN_VISIBILITY and not _rivals(other, arm):
            return _aim(skeleton.eye, arm)
    return None


def _reaches_out_of_view(skeleton: Skeleton, side: int, down: Array) -> bool:
    """An arm that is out with its hand beyond the image cannot be read, but is not at rest."""
    _, elbow_seen, wrist_seen = skeleton.detection.visibility[_joints(side)]
    shoulder, elbow, _ = skeleton.rays[_joints(side)]
    out = _angle(elbow - shoulder, down * (1, 1, 0)) > _CLEARLY_OUT
    return bool(out and elbow_seen > _MIN_VISIBILITY and wrist_seen == 0)


def _rivals(other: _Arm, arm: _Arm) -> bool:
    """Whether the other arm is out too, or does much the same: a shrug, a cheer, a stretch."""
    if math.dist(other.tip, arm.tip) < 0.1 and other.visibility < arm.visibility - 0.2:
        return False  # a hidden arm, which MediaPipe has drawn over the one that it sees
    out = other.bend < _MAX_BEND and other.lift > min(arm.lift, _CLEARLY_OUT)
    alike = abs(other.lift - arm.lift) < _ALIKE and abs(other.bend - arm.bend) < 2 * _ALIKE
    return (out or alike) and other.visibility > _MIN_VISIBILITY / 2


def _measured(skeleton: Skeleton, side: int, down: Array) -> _Arm | None:
    """The arm as the depth image shows it."""
    if not skeleton.depth:
        return None
    shoulder = skeleton.points[SHOULDERS[side]]
    length = (_SHOULDER_TO_WRIST + _HAND) * skeleton.size
    hand = skeleton.detection.pixels[[WRISTS[side], KNUCKLES[side]]].mean(axis=0)
    tip = skeleton.depth.fingertip(hand, shoulder, 1.4 * length)
    if tip is None:
        return None
    elbow = _elbow(skeleton, side, tip)
    if any(skeleton.depth.sees_past(point, 0.06) for point in np.linspace(elbow, tip, 6)[1:4]):
        return None  # no forearm leads there: it is a thing in front of the hand

    folded = 2 * math.acos(min(1.0, math.dist(tip, shoulder) / (0.92 * length)))
    bend = max(folded, _angle(elbow - shoulder, tip - elbow))
    # The landmarks of a hidden arm land on the trunk, or on the other arm.
    from_spine = np.cross(tip - skeleton.points[SHOULDERS].mean(axis=0), down)
    clear = np.linalg.norm(from_spine) > _TRUNK_RADIUS * skeleton.size
    lift = _angle(tip - shoulder, down)
    visibility = skeleton.detection.visibility[[SHOULDERS[side], WRISTS[side]]].min()
    return _Arm(side, tip, _MEASURED_ERROR, lift, bend, float(visibility) if clear else 0.0)


def _inferred(skeleton: Skeleton, side: int, down: Array) -> _Arm:
    """The arm from its foreshortening, weighed against MediaPipe's guess at its depth."""
    shoulder, guess = skeleton.points[[SHOULDERS[side], WRISTS[side]]]
    length = _arm_length(skeleton, down)
    expected = shoulder[2] + _SHAPE_GAIN * (guess[2] - shoulder[2] - _SHAPE_BIAS)
    depths = shoulder[2] + np.linspace(-1.3, 1.3, 105) * length
    wrists = depths[:, None] * skeleton.rays[WRISTS[side]]
    stretch = np.linalg.norm(wrists - shoulder, axis=1) / length
    cost = ((stretch - 1) / _LENGTH_ERROR) ** 2 + ((depths - expected) / _SHAPE_ERROR) ** 2
    weights = np.exp((cost.min() - cost) / 2)
    # Towards the camera and away from it may both fit; the mean would lie between, in neither.
    wrist = wrists[np.searchsorted(np.cumsum(weights), weights.sum() / 2)]
    spread = math.sqrt(np.average((depths - wrist[2]) ** 2, weights=weights))

    extension = 1 + _HAND / _SHOULDER_TO_WRIST
    tip = shoulder + extension * (wrist - shoulder)
    upper, lower = np.diff(skeleton.detection.shape[_joints(side)], axis=0)
    elbow = _elbow(skeleton, side, tip)
    bend = max(_angle(elbow - shoulder, tip - elbow), _angle(upper, lower))
    errors = (_LANDMARK_ERROR, math.hypot(_HEAVY_TAILS * extension * spread, _LANDMARK_ERROR))
    lift = _angle(tip - shoulder, down)
    return _Arm(side, tip, errors, lift, bend, _visibility(skeleton, side))


def _arm_length(skeleton: Skeleton, down: Array) -> float:
    """From shoulder to wrist. An arm that hangs shows its full length, and so measures both."""
    usual = _SHOULDER_TO_WRIST * skeleton.size
    for side in (0, 1):
        shoulder = skeleton.points[SHOULDERS[side]]
        arm = skeleton.rays[WRISTS[side]] * shoulder[2] - shoulder
        length = float(np.linalg.norm(arm))
        hangs = _angle(arm, down) < _MIN_LIFT / 2 and abs(length / usual - 1) < 0.15
        if hangs and _visibility(skeleton, side) > _MIN_VISIBILITY:
            return length
    return usual


def _elbow(skeleton: Skeleton, side: int, tip: Array) -> Array:
    """The least bent elbow that agrees with where the image shows it."""
    shoulder = skeleton.points[SHOULDERS[side]]
    sight = unit(skeleton.rays[ELBOWS[side]])
    middle = float(sight @ (0.6 * shoulder + 0.4 * tip))
    elbows: list[Array] = [(middle + offset) * sight for offset in (-0.1, -0.05, 0, 0.05, 0.1)]
    return min(elbows, key=lambda elbow: _angle(elbow - shoulder, tip - elbow))


def _aim(eye: Array, arm: _Arm) -> Aim:
    direction, sight = unit(arm.tip - eye), unit(arm.tip)
    across, along = np.array(arm.errors) / max(math.dist(arm.tip, eye), 0.1)
    error = (across**2 + _AIM_ERROR**2) * np.eye(3) + along**2 * np.outer(sight, sight)
    sideways = np.eye(3) - np.outer(direction, direction)
    return Aim(eye, direction, sideways @ error @ sideways, _SIDES[arm.side], arm.visibility)


def _joints(side: int) -> list[int]:
    return [SHOULDERS[side], ELBOWS[side], WRISTS[side]]


def _visibility(skeleton: Skeleton, side: int) -> float:
    return float(skeleton.detection.visibility[_joints(side)].min())


def _angle(first: Array, second: Array) -> float:
    return math.acos(min(1.0, max(-1.0, float(unit(first) @ unit(second)))))
