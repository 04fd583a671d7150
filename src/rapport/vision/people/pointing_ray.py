"""The ray of a pointing arm or finger, and the cone of doubt around it."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from rapport.core.vectors import Array, Pixels, angles, length, unit
from rapport.vision.camera.views import Frame
from rapport.vision.people.landmarks import KNUCKLES, WRISTS, Region
from rapport.vision.people.models import LandmarkModels
from rapport.vision.people.pointing_evidence import MIN_VISIBILITY, Arm, idleness
from rapport.vision.people.skeleton import PlacedSkeleton

SIDES: tuple[Literal["left", "right"], ...] = ("left", "right")

# People aim an arm from somewhere between the eyes, at 0, and the shoulder, at 1.
_SIGHTING, _SIGHTING_ERROR = 0.35, 0.3

# Standard deviations.
_AIM_ERROR = math.radians(3.4)  # people's own, on each axis: a median miss of 4 degrees
_DOUBT_ERROR = math.radians(5)  # of an arm that is hardly held, or hardly held out
_MEASURED_ERROR = (0.018, 0.025)  # m, between a ray's two points: across the image, and in depth
_INFERRED_ERROR = (0.02, 0.08)
_FINE_PIXEL = 0.006  # m; up to this, a landmark's error does not depend on resolution
_HEAVY_TAILS = 1.15  # large errors in depth are commoner than the weights have them
_USUAL_RANGE = 2.0  # m to a target, at which a misplaced origin is counted as an angle

# The index finger.
_AHEAD = 0.2  # m from the shoulders to a raised hand
_FIELD = 0.26  # m a side, shown to the hand model
_SHAPE_PIXELS, _AIM_PIXELS = 40, 75  # across that, to tell that it is out, and which way
_RAISED = 0.15  # m above the other hand
_BASES, _TIPS = [5, 9, 13, 17], [8, 12, 16, 20]
_STRETCHED = 1.5  # from the wrist to a finger's tip, over that to its base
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

    def tentative(self) -> "Aim":
        sideways = np.eye(3) - np.outer(self.direction, self.direction)
        wider = self.covariance + _DOUBT_ERROR**2 * sideways
        return replace(self, covariance=wider, confidence=0.8 * self.confidence)


def arm_aim(skeleton: PlacedSkeleton, arm: Arm, confidence: float) -> Aim:
    """Each way that the arm may lie gives two rays: a sighted one, and one along the forearm.

    The cone takes in how far they all disagree.
    """
    limb = arm.limb
    drop = limb.shoulder - skeleton.eye
    sighted = (skeleton.eye + _SIGHTING * drop) * np.ones_like(limb.tips)
    origins, tips = np.concatenate([sighted, limb.elbows]), np.concatenate([limb.tips, limb.tips])
    weights = np.concatenate([limb.weights * (1 - arm.relaxed), limb.weights * arm.relaxed])
    rays = unit(tips - origins)

    # Towards the camera and away from it may both fit. A mean would lie between, in neither.
    near = weights
    for _ in range(5):
        direction = unit(near @ rays)
        near = weights / np.maximum(length(rays - direction), 0.01)
    origin, tip = near @ origins / near.sum(), near @ tips / near.sum()

    sideways = np.eye(3) - np.outer(direction, direction)
    misses = unit(rays @ sideways) * angles(rays, direction)[:, None]
    span = max(math.dist(tip, origin), 0.1)
    sway = _SIGHTING_ERROR * (1 - limb.weights @ arm.relaxed) * sideways @ drop / span
    spread = _HEAVY_TAILS**2 * (misses.T * weights) @ misses + np.outer(sway, sway)
    errors = _MEASURED_ERROR if limb.measured else _INFERRED_ERROR
    coarseness = max(1.0, skeleton.distance / skeleton.camera.fx / _FINE_PIXEL)
    across, along = np.array(errors) * coarseness / span
    along = math.hypot(along, skeleton.distance_error / _USUAL_RANGE)
    covariance = _cone(direction, tip, across, along) + spread
    return Aim(origin, direction, covariance, SIDES[limb.side], confidence)


def finger_aim(
    models: LandmarkModels, rgb: Pixels, skeleton: PlacedSkeleton, down: Array
) -> Aim | None:
    """Of an arm too folded to tell. Runs the hand model only on one raised hand that is large."""
    heights = -skeleton.points[WRISTS] @ down
    side = int(np.argmax(heights))
    if np.ptp(heights) < _RAISED or not (ends := _index(models, rgb, skeleton, side, _AIM_PIXELS)):
        return None
    base, tip = ends
    direction = unit(tip - base)
    if -direction @ down > _UPRIGHT:
        return None
    cone = _cone(direction, tip, *_ERRORS)
    return Aim(base, direction, cone, SIDES[side], idleness(skeleton, 1 - side, down))


def shows_index(models: LandmarkModels, rgb: Pixels, skeleton: PlacedSkeleton, side: int) -> bool:
    """Whether that hand is seen with its index finger out, and no other."""
    return _index(models, rgb, skeleton, side, _SHAPE_PIXELS) is not None


def _index(
    models: LandmarkModels, rgb: Pixels, skeleton: PlacedSkeleton, side: int, least: float
) -> tuple[Array, Array] | None:
    """Its base and its tip, if it stands out. With too few pixels, the model invents fingers."""
    body = skeleton.detection
    distance = max(skeleton.distance - _AHEAD, 0.1)
    pixels = _FIELD * skeleton.size * skeleton.camera.fx / distance
    if pixels < least or body.visibility[WRISTS[side]] < MIN_VISIBILITY:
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
    return base, tip


def _cone(direction: Array, tip: Array, across: float, along: float) -> Array:
    """The covariance for errors in radians across the image and in depth, with a person's own."""
    sight, sideways = unit(tip), np.eye(3) - np.outer(direction, direction)
    error = (across**2 + _AIM_ERROR**2) * np.eye(3) + along**2 * np.outer(sight, sight)
    return np.asarray(sideways @ error @ sideways)
