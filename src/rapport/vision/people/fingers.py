"""A pointing made with the finger alone, by an arm too folded to tell."""

import math

import numpy as np

from rapport.core.vectors import Array, Pixels, length, unit
from rapport.vision.people.landmarks import KNUCKLES, WRISTS, Region
from rapport.vision.people.models import Models
from rapport.vision.people.pointing_ray import MIN_VISIBILITY, SIDES, Aim, cone
from rapport.vision.people.skeleton import PlacedSkeleton

_AHEAD = 0.2  # m from the shoulders to a raised hand
_FIELD = 0.26  # m a side, shown to the hand model
_MIN_PIXELS = 75  # across that; with fewer, the model invents fingers
_RAISED = 0.15  # m above the other hand
_BASES, _TIPS = [5, 9, 13, 17], [8, 12, 16, 20]
_STRETCHED = 1.55  # from the wrist to a finger's tip, over that to its base
_STANDS_OUT = 0.25  # the same, beyond every other finger
_UPRIGHT = math.cos(math.radians(30))  # a finger held up counts, or warns
_ERRORS = math.radians(10), math.radians(30)  # across the image, and in depth


def finger_aim(models: Models, rgb: Pixels, skeleton: PlacedSkeleton, down: Array) -> Aim | None:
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

    shape = hand.shape - hand.shape[0]
    index, *others = length(shape[_TIPS]) / (length(shape[_BASES]) + 1e-9)
    if index < max(_STRETCHED, max(others) + _STANDS_OUT):
        return None
    ends = [_BASES[0], _TIPS[0]]
    depths = distance + shape[ends, 2:] - shape[ends[0], 2]
    base, tip = skeleton.camera.rays(hand.pixels[ends]) * depths
    direction = unit(tip - base)
    if -direction @ down > _UPRIGHT:
        return None
    return Aim(base, direction, cone(direction, tip, *_ERRORS), SIDES[side], seen)
