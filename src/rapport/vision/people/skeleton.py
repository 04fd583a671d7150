"""Places a detected body in space: by the depth image, or else by its size in the picture."""

import math
from dataclasses import dataclass

import numpy as np

from rapport.core.vectors import Array, cross_matrix, median, middle, unit
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.people.depth import DepthImage
from rapport.vision.people.landmarks import ANKLES, EYES, HIPS, KNEES, SHOULDERS, PoseDetection

_TRUNK = SHOULDERS + HIPS
_CHEST = np.array(  # points of it, as weights of the shoulders and hips
    [
        np.outer((1 - down, down), (1 - across, across)).flatten()
        for down in np.linspace(0.05, 0.6, 7)
        for across in np.linspace(0.2, 0.8, 7)
    ]
)
_CENTRING = np.eye(len(_TRUNK)) - 1 / len(_TRUNK)
_EYES_AHEAD = 0.09  # m in front of the shoulders
_SIZES = (0.4, 1.7)  # of a person, as a multiple of MediaPipe's standard adult
_USUAL_SIZE = 1.06
_ADULT_SIZES = (0.9, 1.25)
_SHOULDER_HEIGHT, _ANKLE_HEIGHT, _THIGH = 1.3, 0.08, 0.37  # m, of that standard adult
_SIZE_ERROR, _GUESSED_SIZE_ERROR = 0.03, 0.08  # standard deviations, as shares
_FINE_PIXEL = 0.006  # m; up to this, a landmark's error does not depend on resolution


@dataclass(frozen=True, eq=False)
class PlacedSkeleton:
    """A body in the camera's optical frame."""

    detection: PoseDetection
    camera: Intrinsics
    distance: float  # m along the optical axis, to between the shoulders
    rays: Array  # of each landmark, at a depth of 1 m
    points: Array
    eye: Array
    facing: Array
    down: Array  # along the trunk
    size: float  # as a multiple of MediaPipe's standard adult
    depth: DepthImage | None  # if it has readings on this body
    distance_error: float  # m, a standard deviation
    coarseness: float  # 1 or more: how much its few pixels widen its errors


def place(
    detection: PoseDetection,
    camera: Intrinsics,
    depth: DepthImage | None,
    pose: Array | None = None,
) -> PlacedSkeleton:
    """`pose` is the camera's in a world whose floor is at a height of 0."""
    rays = camera.rays(detection.pixels)
    shape = detection.shape - middle(detection.shape, SHOULDERS)
    across = unit(shape[SHOULDERS[0]] - shape[SHOULDERS[1]])
    facing = unit(cross_matrix(middle(shape, HIPS)) @ across)

    distance = _spread(shape[_TRUNK]) / max(_spread(rays[_TRUNK]), 1e-3)
    size = 1.0
    distance_error = 0.0
    if depth and (surface := _chest_surface(detection, depth)):
        measured = surface + 0.1 + 0.1 * across[2] ** 2  # a body is wider than it is deep
        if _SIZES[0] < measured / distance < _SIZES[1]:
            size, distance = measured / distance, measured
        else:
            depth = None  # something else is in front, or the images are not aligned
    else:
        depth = None
    if not depth:
        standing = None if pose is None else _size_on_floor(detection, rays * distance, pose)
        size = standing or _USUAL_SIZE
        distance *= size
        distance_error = distance * (_SIZE_ERROR if standing else _GUESSED_SIZE_ERROR)

    points = rays * np.maximum(distance + size * shape[:, 2:], 0.1)
    eye_depth = max(distance + _EYES_AHEAD * size * facing[2], 0.1)
    if depth:
        face = depth.surface(middle(detection.pixels, EYES), 0.03, eye_depth, 0.4)
        if face:
            eye_depth = face + 0.1 * max(0.0, 0.5 + facing[2])  # from behind, a head is in the way
    eye = middle(rays, EYES) * eye_depth

    # MediaPipe tips every trunk towards the camera: only a measured lean is believed.
    hip_depth = distance
    if depth and (belly := depth.surface(middle(detection.pixels, HIPS), 0.05, distance, 0.5)):
        hip_depth = belly + 0.1
    down = unit(middle(rays, HIPS) * hip_depth - middle(rays, SHOULDERS) * distance)
    coarseness = max(1.0, distance / camera.fx / _FINE_PIXEL)
    return PlacedSkeleton(
        detection,
        camera,
        distance,
        rays,
        points,
        eye,
        facing,
        down,
        size,
        depth,
        distance_error,
        coarseness,
    )


def _size_on_floor(detection: PoseDetection, flat: Array, pose: Array) -> float | None:
    """The size at which a standing person's feet reach the floor. `flat` is them at size 1."""
    heights = flat @ pose[2, :3]  # above the camera
    shoulders, hips, knees, ankles = heights[[SHOULDERS, HIPS, KNEES, ANKLES]].mean(axis=1)
    knees_seen, ankles_seen = detection.visibility[[KNEES, ANKLES]].min(axis=1) > 0.5
    if knees_seen and hips - knees < 0.75 * _THIGH:
        return None  # seated
    drop = _ANKLE_HEIGHT - ankles if ankles_seen else _SHOULDER_HEIGHT - shoulders
    size = float(pose[2, 3] / max(drop, 1e-3))
    # Without their legs, a seated adult cannot be told from a standing child.
    least = 0.55 if ankles_seen else _ADULT_SIZES[0]
    return size if least < size < _ADULT_SIZES[1] and drop > 0.5 else None


def _spread(points: Array) -> float:
    """How far points lie from their centre, across the image."""
    offsets = (_CENTRING @ points[:, :2]).ravel()
    return math.sqrt(offsets @ offsets / len(points))


def _chest_surface(detection: PoseDetection, depth: DepthImage) -> float | None:
    """The median over the upper trunk, which a hand in front of it does not move."""
    shoulders, hips = detection.pixels[SHOULDERS], detection.pixels[HIPS]
    values = depth.at(_CHEST @ np.concatenate([shoulders, hips]))
    return float(median(values)) if values.size >= 8 else None
