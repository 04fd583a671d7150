"""MediaPipe's landmarks as a skeleton, with its known errors taken out."""

import math

import numpy as np

from rapport.core.bodies import Body
from rapport.core.vectors import Array, rotation, rotation_about, unit
from rapport.posture.skeleton import (
    ANKLES,
    ELBOWS,
    HIPS,
    KNEES,
    PARTS,
    SHOULDERS,
    UP,
    WRISTS,
    Skeleton,
    axes_of,
)

_SIDES = ("left", "right")
_VISIBLE = 0.5
_FAR = 1e6  # m
_FROM_OPTICAL = np.array([[0.0, 0.0, 1.0], [-1.0, 0.0, 0.0], [0.0, -1.0, 0.0]])
_STANDING_LEGS = 0.7  # the cosine to the vertical of legs that are stood on
# MediaPipe draws every face towards a level one. From the ears, its nose is this far below the
# horizontal when the head is level, and drops by about half of what the head does.
_LEVEL_NOSE, _NOD_GAIN = 0.17, 2.0
_YAW_ERROR = 0.2  # rad between head and shoulders, which their poor depths alone may give


def skeleton_of(body: Body, optical: bool) -> Skeleton | None:
    """`optical` says that the positions are on a camera's axes. None without the shoulders."""
    sane = [mark for mark in body.landmarks if all(abs(part) < _FAR for part in mark.position)]
    axes = _FROM_OPTICAL if optical else np.eye(3)
    at = {mark.name: axes @ mark.position for mark in sane}
    seen = {mark.name: mark.visibility for mark in sane}
    names = [[f"{side}_{part}" for side in _SIDES] for part in PARTS]
    points = np.array([[at.get(name, (math.nan,) * 3) for name in pair] for pair in names])
    visibility = np.array([[seen.get(name, 0.0) for name in pair] for pair in names])
    visible = visibility >= _VISIBLE
    if not visible[SHOULDERS].any() or not np.isfinite(points[[SHOULDERS, HIPS]]).all():
        return None

    # From the side, the far limbs are hidden, and guessed well enough from the near ones.
    hidden = visible[ELBOWS].any() & (visibility[ELBOWS] > 0)
    points[ELBOWS : WRISTS + 1, ~(visible[ELBOWS] | hidden)] = math.nan
    if not (visible[KNEES].any() and visible[ANKLES].any()):
        points[KNEES:] = math.nan
    if not visible[HIPS].any():  # they are invented, and any lean with them
        trunk = np.linalg.norm((points[SHOULDERS] - points[HIPS]).mean(axis=0))
        points[HIPS] = points[SHOULDERS] - trunk * UP

    upright = _untipping(points)
    hips = points[HIPS].mean(axis=0)
    head = _head(at, points) if seen.get("nose", 0.0) >= _VISIBLE else None
    points = (points - hips) @ upright.T + hips
    return Skeleton(points, None if head is None else upright @ head, ~visible[ELBOWS])


def _untipping(points: Array) -> Array:
    """A slant that trunk and legs share is the camera's or MediaPipe's: a person would fall."""
    trunk, legs = unit((points[[SHOULDERS, HIPS]] - points[[HIPS, ANKLES]]).mean(axis=1))
    if not legs[2] > _STANDING_LEGS:
        return np.eye(3)
    lesser, greater = sorted((np.cross(part, UP) for part in (trunk, legs)), key=np.linalg.norm)
    return rotation_about(lesser * max(0, unit(lesser) @ unit(greater)))


def _head(at: dict[str, Array], points: Array) -> Array | None:
    if not {"left_ear", "right_ear"} <= at.keys():
        return None
    body = axes_of(points[SHOULDERS, 0] - points[SHOULDERS, 1], UP)
    x, y, z = (at["nose"] - (at["left_ear"] + at["right_ear"]) / 2) @ body
    if not (x or y):
        return None
    yaw, drop = math.atan2(y, x), math.atan2(-z, math.hypot(x, y)) - _LEVEL_NOSE
    yaw -= np.clip(yaw, -_YAW_ERROR, _YAW_ERROR)
    pitch = min(max(_NOD_GAIN * drop, drop), math.pi / 2)
    roll = -math.asin(np.clip(unit(at["left_ear"] - at["right_ear"])[2], -1, 1))
    return body @ rotation(yaw, pitch, -roll)
