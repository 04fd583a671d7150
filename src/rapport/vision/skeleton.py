"""Places a detected body in space: by the depth image, or else by its size in the picture."""

from dataclasses import dataclass

import numpy as np

from rapport.vision.depth import DepthImage
from rapport.vision.images import Intrinsics
from rapport.vision.landmarks import EYES, HIPS, SHOULDERS, Array, Detection

_TRUNK = SHOULDERS + HIPS
_EYES_AHEAD = 0.09  # m in front of the shoulders
_SIZES = (0.4, 1.7)  # of a person, as a multiple of MediaPipe's standard adult


@dataclass(frozen=True, eq=False)
class Skeleton:
    """A body in the camera's optical frame."""

    detection: Detection
    rays: Array  # of each landmark, at a depth of 1 m
    points: Array
    eye: Array
    facing: Array
    down: Array  # along the trunk
    size: float  # as a multiple of MediaPipe's standard adult
    depth: DepthImage | None  # if it has readings on this body


def unit(vector: Array) -> Array:
    return vector / max(float(np.linalg.norm(vector)), 1e-9)


def place(detection: Detection, camera: Intrinsics, depth: DepthImage | None) -> Skeleton:
    rays = camera.rays(detection.pixels)
    shape = detection.shape - detection.shape[SHOULDERS].mean(axis=0)
    across = unit(shape[SHOULDERS[0]] - shape[SHOULDERS[1]])
    facing = unit(np.cross(shape[HIPS].mean(axis=0), across))

    distance = _spread(shape[_TRUNK]) / max(_spread(rays[_TRUNK]), 1e-3)
    size = 1.0
    if depth and (surface := _chest_surface(detection, depth)):
        measured = surface + 0.1 + 0.1 * across[2] ** 2  # a body is wider than it is deep
        if _SIZES[0] < measured / distance < _SIZES[1]:
            size, distance = measured / distance, measured
        else:
            depth = None  # something else is in front, or the images are not aligned
    else:
        depth = None

    points = rays * np.maximum(distance + size * shape[:, 2:], 0.1)
    eye_depth = max(distance + _EYES_AHEAD * size * facing[2], 0.1)
    if depth:
        face = depth.surface(detection.pixels[EYES].mean(axis=0), 0.03, eye_depth, 0.4)
        if face:
            eye_depth = face + 0.1 * max(0.0, 0.5 + facing[2])  # from behind, a head is in the way
    eye = rays[EYES].mean(axis=0) * eye_depth

    # MediaPipe tips every trunk towards the camera: only a measured lean is believed.
    hip_depth = distance
    if depth and (belly := depth.surface(detection.pixels[HIPS].mean(axis=0), 0.05, distance, 0.5)):
        hip_depth = belly + 0.1
    down = unit(rays[HIPS].mean(axis=0) * hip_depth - rays[SHOULDERS].mean(axis=0) * distance)
    return Skeleton(detection, rays, points, eye, facing, down, size, depth)


def _spread(points: Array) -> float:
    """How far points lie from their centre, across the image."""
    return float(np.sqrt(points[:, :2].var(axis=0).sum()))


def _chest_surface(detection: Detection, depth: DepthImage) -> float | None:
    """The median over the upper trunk, which a hand in front of it does not move."""
    shoulders, hips = detection.pixels[SHOULDERS], detection.pixels[HIPS]
    samples = []
    for down in np.linspace(0.05, 0.6, 7):
        left, right = shoulders + down * (hips - shoulders)
        samples.append(np.linspace(0.8 * left + 0.2 * right, 0.2 * left + 0.8 * right, 7))
    values = depth.at(np.concatenate(samples))
    return float(np.median(values)) if values.size >= 8 else None
