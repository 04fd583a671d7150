"""Where an arm is in space: measured in the depth image, or inferred from its foreshortening."""

import math
from dataclasses import dataclass

import numpy as np

from rapport.core.vectors import Array, angles, cross_matrix, dot, length, middle, unit
from rapport.vision.people.depth_image import DEPTH_NOISE, DepthImage, HandCloud
from rapport.vision.people.landmarks import EARS, ELBOWS, KNUCKLES, NOSE, SHOULDERS, WRISTS
from rapport.vision.people.skeleton import PlacedSkeleton

# MediaPipe's standard adult, in metres.
UPPER_ARM, FOREARM, HAND = 0.265, 0.235, 0.165
ARM = UPPER_ARM + FOREARM + HAND

_TRUNK_RADIUS = 0.22
_HANGING_RADIUS = 0.27  # with the arms
_PALM = 0.045  # from the wrist to halfway to the knuckles
_END_ON = 0.4  # from the shoulder to the fingertip, towards the camera
_SHOULDER_RADIUS, _ELBOW_RADIUS, _HAND_RADIUS = 0.06, 0.035, 0.015
_FINGER = 0.05  # beyond the last of a hand that a depth camera sees
_UNDER = 0.09  # from the middle of a hand to well inside whatever it rests on
_HIDING, _TOUCHING = -0.35, 0.025  # from there to the surface; a nearer one only hides the place
_LOW_HAND = 0.15  # below the shoulder
_ASTRAY = 0.08  # from a hand's landmark
_NO_FOREARM = 0.06  # of empty space behind where it should be

# MediaPipe flattens a limb's depth, and draws it towards the camera: gain, bias and error in m.
_UPPER_ARM_GUESS = (0.4, 0.01, 0.06)
_FOREARM_GUESS = (0.3, -0.095, 0.09)
_LENGTH_ERROR = 0.02  # m, a standard deviation

# How people hold an arm out: straight, or with the elbow low; it hangs below the line of the arm.
_STRAIGHT = (math.radians(15), math.radians(11))  # the elbow's bend: mean and standard deviation
_LOW = (math.radians(18), math.radians(12))  # the upper arm's lift
_OTHERWISE = 0.003  # the weight of any other way
_ELBOW_SWAY = 0.05  # m
_FORWARDNESS = 0.7  # von Mises concentration of pointings about the way that the chest faces
_GLANCE = 0.45  # of the way to the target, by which MediaPipe sees the head turn
_GLANCE_ERROR = math.radians(14)

_STEPS = np.linspace(-1.15, 1.15, 31)  # in depth, as shares of a limb's length
_KEPT = 96
_DEPTHS = np.repeat(_STEPS, len(_STEPS)) * UPPER_ARM, np.tile(_STEPS, len(_STEPS)) * FOREARM
_FINE_STEPS = np.linspace(-1.2, 1.2, 49)
_DEVIATIONS = np.linspace(-2.4, 2.4, 9)
_TO_FIST, _FIST_ERROR = 0.33, 0.045  # m from the elbow
_ANY_WAY = 0.1
_PLUMB = math.cos(math.radians(17))


@dataclass(frozen=True, eq=False)
class LiftedArm:
    """An arm, as the ways that it may lie: one a row, with `weights` that sum to 1."""

    side: int
    shoulder: Array
    elbows: Array
    tips: Array
    weights: Array
    visibility: float
    measured: bool
    touches: bool = False  # whether the hand is seen to lie on something
    gap: float = 0.0  # m of empty space behind where the forearm should be


def joints(side: int) -> list[int]:
    return [SHOULDERS[side], ELBOWS[side], WRISTS[side]]


def limb_of(skeleton: PlacedSkeleton, side: int, down: Array) -> LiftedArm:
    return _measured(skeleton, side, down) or _inferred(skeleton, side, down)


def hangs(skeleton: PlacedSkeleton, side: int, down: Array) -> bool:
    """Whether the arm shows its full length straight down, and so needs no closer look."""
    distance, wrist = skeleton.points[SHOULDERS[side], 2], skeleton.detection.pixels[WRISTS[side]]
    rays = skeleton.rays[joints(side)] * (distance / skeleton.size)
    for limb, usual in zip(rays[1:] - rays[:-1], (UPPER_ARM, FOREARM), strict=True):
        shown = math.hypot(*limb)
        if shown < 0.88 * usual or limb @ down < _PLUMB * shown:
            return False
    # A hand that is held low towards the camera looks the same.
    return not (skeleton.depth and skeleton.depth.surface(wrist, 0.04, distance - 0.45, 0.25))


def _measured(skeleton: PlacedSkeleton, side: int, down: Array) -> LiftedArm | None:
    depth, size, pixels = skeleton.depth, skeleton.size, skeleton.detection.pixels
    if not depth:
        return None
    shoulder = skeleton.points[SHOULDERS[side]]
    # MediaPipe misjudges how far the chest is turned. Anything much nearer is the arm itself.
    if surface := depth.crest(pixels[SHOULDERS[side]], 0.03, shoulder[2] - _SHOULDER_RADIUS, 0.16):
        shoulder = skeleton.rays[SHOULDERS[side]] * (shoulder[2] + surface + _SHOULDER_RADIUS) / 2
    spine = middle(skeleton.points, SHOULDERS)

    def from_spine(points: Array) -> Array:
        return length((points - spine) @ cross_matrix(down)) / size

    pixel, reach = middle(pixels, (WRISTS[side], KNUCKLES[side])), 1.35 * ARM * size
    hand = depth.hand(pixel, shoulder, reach, lambda points: from_spine(points) < _TRUNK_RADIUS)
    if hand is None:
        return None

    elbows, fists, weights = _fit(skeleton, depth, side, shoulder, hand, down)
    elbow, fist = weights @ elbows, weights @ fists
    # MediaPipe draws the elbow too low on an arm that it sees end-on. A bent arm shows a gap.
    chord = [shoulder + share * (fist - shoulder) for share in (0.45, 0.6)]
    end_on = fist[2] < shoulder[2] - _END_ON * size
    end_on &= math.dist(fist, shoulder) > 0.85 * ARM * size
    if end_on and all((depth.gap(each, 0.02) or 0.0) < 0.02 for each in chord):
        elbow, elbows = chord[0], np.tile(chord[0], (len(fists), 1))
    gaps = [depth.gap(elbow + share * (fist - elbow), 0.05) or 0.0 for share in (0.25, 0.55)]
    if max(gaps) > _NO_FOREARM + min(2 * hand.pull + DEPTH_NOISE * fist[2] ** 2, 2 * _NO_FOREARM):
        return None  # no forearm leads there: it is a thing in front of the hand

    fore = unit(fist - elbow)
    # The camera loses the fingers, and from afar the whole hand.
    lost = min(max((FOREARM + HAND) * size - math.dist(fist, elbow) - 0.02, 0.02), 0.12)
    tips = fists + lost * unit(fists - elbows)
    tip = weights @ tips
    below = depth.gap(fist + (_UNDER + _FINGER * max(float(fore @ down), 0.0)) * down, 0.02)
    low = (fist - shoulder) @ down > _LOW_HAND * size  # under a higher one is its own forearm
    touches = bool(low and below is not None and _HIDING < below < _TOUCHING)
    # The landmarks of a hidden arm land on the trunk, or on the other arm.
    clear = from_spine(tip) > _HANGING_RADIUS
    astray = math.dist(depth.camera.project(hand.palm), pixel) * hand.palm[2] / depth.camera.fx
    if not clear and astray > _ASTRAY:
        return None  # the camera has lost the hand, and this is the body beside it
    seen = float(skeleton.detection.visibility[[SHOULDERS[side], WRISTS[side]]].min() * clear)
    return LiftedArm(side, shoulder, elbows, tips, weights, seen, True, touches, max(gaps))


def _fit(
    skeleton: PlacedSkeleton,
    depth: DepthImage,
    side: int,
    shoulder: Array,
    hand: HandCloud,
    down: Array,
) -> tuple[Array, Array, Array]:
    """Elbows, fists and their weights. Limb lengths count for more as the readings get rougher."""
    size, ray = skeleton.size, skeleton.rays[ELBOWS[side]]
    depths = shoulder[2] + _FINE_STEPS * UPPER_ARM * size
    elbows = depths[:, None] * ray
    cost = ((length(elbows - shoulder) - UPPER_ARM * size) / (2 * _LENGTH_ERROR)) ** 2
    pixel = skeleton.detection.pixels[ELBOWS[side]]
    if surface := depth.crest(pixel, 0.03, shoulder[2], 1.5 * UPPER_ARM * size):
        # The hand or the trunk may be what shows there, so the reading cannot overrule the rest.
        error = math.hypot(0.02, DEPTH_NOISE * surface**2)
        cost += np.minimum(((depths - surface - _ELBOW_RADIUS) / error) ** 2, 6.0)

    rough = cost + ((length(hand.palm - elbows) - (FOREARM + _PALM) * size) / 0.06) ** 2
    fist = hand.end(unit(hand.palm - elbows[np.argmin(rough)]), HAND * size)
    error = math.hypot(0.01, DEPTH_NOISE * fist[2] ** 2, 0.7 * hand.pull)
    depths = fist[2] + _HAND_RADIUS - hand.pull + error * _DEVIATIONS
    fists = np.maximum(depths, 0.1)[:, None] * (fist / fist[2])
    upper, fore = (elbows - shoulder)[:, None] / size, (fists - elbows[:, None]) / size
    cost = cost[:, None] + _DEVIATIONS**2 + ((length(fore) - _TO_FIST) / _FIST_ERROR) ** 2
    weights = np.exp((cost.min() - cost) / 2).ravel()
    kept = np.argpartition(weights, -_KEPT)[-_KEPT:]
    rows, columns = np.divmod(kept, len(fists))
    weights = weights[kept] * (_usualness(upper[rows, 0], fore[rows, columns], down) + _ANY_WAY)
    return elbows[rows], fists[columns], weights / weights.sum()


def _inferred(skeleton: PlacedSkeleton, side: int, down: Array) -> LiftedArm:
    """Tries the elbow and the wrist at every depth along their lines of sight."""
    size, shoulder = skeleton.size, skeleton.points[SHOULDERS[side]]
    upper_guess, fore_guess = np.diff(skeleton.detection.shape[joints(side), 2])
    upper_depth, fore_depth = _DEPTHS
    elbows = (shoulder[2] + size * upper_depth)[:, None] * skeleton.rays[ELBOWS[side]]
    # The middle of the hand is a steadier mark than the wrist, and further from the elbow.
    hand = middle(skeleton.rays, (WRISTS[side], KNUCKLES[side]))
    further = 1 + _PALM / FOREARM
    hands = (elbows[:, 2] + size * further * fore_depth)[:, None] * hand
    upper, fore = (elbows - shoulder) / size, (hands - elbows) / (size * further)

    stretch = _arm_scale(skeleton, 1 - side, down)
    cost: Array = np.square((length(upper) - stretch * UPPER_ARM) / _LENGTH_ERROR)
    cost += ((length(fore) - stretch * FOREARM) / _LENGTH_ERROR) ** 2
    cost += _surprise(upper_guess, upper_depth, *_UPPER_ARM_GUESS)
    cost += _surprise(fore_guess, fore_depth, *_FOREARM_GUESS)
    pixel = skeleton.detection.pixels[WRISTS[side]]
    if skeleton.depth and (surface := skeleton.depth.surface(pixel, 0.02, shoulder[2], 0.7)):
        cost += (np.maximum(surface - hands[:, 2], 0.0) / 0.1) ** 2  # nothing is in front of it
    likely = np.argpartition(cost, 4 * _KEPT)[: 4 * _KEPT]
    cost, elbows, upper, fore = cost[likely], elbows[likely], upper[likely], fore[likely]
    weights = np.exp((cost.min() - cost) / 2) * _usualness(upper, fore, down)
    weights *= _fit_to_bearing(skeleton, fore, down)

    kept = np.argpartition(weights, -_KEPT)[-_KEPT:]
    tips = elbows[kept] + size * (fore[kept] + HAND * unit(fore[kept]))
    visibility = float(skeleton.detection.visibility[joints(side)].min())
    shares = weights[kept] / weights[kept].sum()
    return LiftedArm(side, shoulder, elbows[kept], tips, shares, visibility, False)


def _surprise(guess: float, depths: Array, gain: float, bias: float, error: float) -> Array:
    """A squared error with heavy tails, as MediaPipe sometimes has a limb the wrong way round."""
    return np.asarray(7 * np.log1p(((guess - gain * depths - bias) / error) ** 2 / 6))


def _usualness(upper: Array, fore: Array, down: Array) -> Array:
    direction = unit(upper)
    straight = _bell(angles(direction, unit(fore)), *_STRAIGHT)
    low = 0.3 * _bell(angles(direction, down), *_LOW)
    across = unit((upper + fore) @ cross_matrix(down))
    sway = dot(upper, across)
    return (straight + low) * _bell(sway, 0.0, _ELBOW_SWAY) + _OTHERWISE


def _fit_to_bearing(skeleton: PlacedSkeleton, fore: Array, down: Array) -> Array:
    """People point mostly ahead of them, and look either that way or at the camera."""
    back = -unit(skeleton.eye - (skeleton.eye @ down) * down)
    level = np.array([back, cross_matrix(down) @ back])
    shape = skeleton.detection.shape
    gaze = shape[NOSE] - middle(shape, EARS)
    head = math.atan2(gaze @ level[1], -gaze[2])  # MediaPipe's depth is along its line of sight
    chest = math.atan2(*level[::-1] @ skeleton.facing)
    bearings = np.arctan2(*level[::-1] @ fore.T)
    looking = _bell(_GLANCE * bearings, head, _GLANCE_ERROR)
    elsewhere = 0.02 + 0.5 * math.exp(-0.5 * (head / _GLANCE_ERROR) ** 2)
    return np.asarray(np.exp(_FORWARDNESS * np.cos(bearings - chest)) * (looking + elsewhere))


def _bell(values: Array, mean: float, deviation: float) -> Array:
    return np.exp(-0.5 * ((values - mean) / deviation) ** 2)


def _arm_scale(skeleton: PlacedSkeleton, side: int, down: Array) -> float:
    """An arm that hangs shows its full length, and so tells something of the other's."""
    if skeleton.detection.visibility[joints(side)].min() < 0.5 or not hangs(skeleton, side, down):
        return 1.0
    shoulder = skeleton.points[SHOULDERS[side]]
    shown = math.dist(skeleton.rays[WRISTS[side]] * shoulder[2], shoulder)
    return math.pow(min(shown / skeleton.size / (UPPER_ARM + FOREARM), 1.2), 0.6)
