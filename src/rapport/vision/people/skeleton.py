"""Places a detected body in space: by the depth image, or else by its size in the picture."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from rapport.core.bodies import Body, Landmark
from rapport.core.geometry import vec3
from rapport.core.vectors import Array, cross_matrix, median, middle, unit
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.camera.views import Frame
from rapport.vision.people.depth_image import DepthImage
from rapport.vision.people.landmarks import (
    ANKLES,
    EYES,
    HIPS,
    KNEES,
    NAMES,
    SHOULDERS,
    PoseDetection,
)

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


def skeletons_in(frame: Frame, detections: Sequence[PoseDetection]) -> list[PlacedSkeleton]:
    lens, depth = frame.lens, None
    if detections and frame.depth is not None:
        metres, size = np.asarray(frame.depth, dtype=np.float32), (lens.width, lens.height)
        if metres.shape[::-1] != size:
            metres = cv2.resize(metres, size, interpolation=cv2.INTER_NEAREST_EXACT)
        depth = DepthImage(metres, lens)
    return [_place(each, lens, depth, frame.camera_pose) for each in detections]


def body_of(body_id: str, skeleton: PlacedSkeleton, frame: Frame) -> Body:
    visibility = skeleton.detection.visibility
    shares = (skeleton.detection.pixels + 0.5) / frame.rgb.shape[1::-1]
    rows = np.column_stack([shares, frame.in_world(skeleton.points), visibility]).tolist()
    return Body(
        id=body_id,
        position=vec3(frame.in_world(skeleton.eye)),
        facing=vec3(frame.pose[:3, :3] @ skeleton.facing),
        confidence=float(visibility[EYES + SHOULDERS].mean()),
        landmarks=tuple(
            Landmark(name, u, v, (x, y, z), seen)
            for name, (u, v, x, y, z, seen) in zip(NAMES, rows, strict=True)
        ),
    )


def _place(
    detection: PoseDetection, camera: Intrinsics, depth: DepthImage | None, pose: Array | None
) -> PlacedSkeleton:
    """`pose` is the camera's in a world whose floor is at a height of 0."""
    rays = camera.rays(detection.pixels)
    shape = detection.shape - middle(detection.shape, SHOULDERS)
    across = unit(shape[SHOULDERS[0]] - shape[SHOULDERS[1]])
    facing = unit(cross_matrix(middle(shape, HIPS)) @ across)

    distance = _spread(shape[_TRUNK]) / max(_spread(rays[_TRUNK]), 1e-3)
    surface = _chest_surface(detection, depth) if depth else None
    measured = surface and surface + 0.1 + 0.1 * across[2] ** 2  # a body is wider than it is deep
    if measured and _SIZES[0] < measured / distance < _SIZES[1]:
        size, distance, distance_error = measured / distance, measured, 0.0
    else:
        depth = None  # there is none, something else is in front, or the images are not aligned
        standing = None if pose is None else _size_on_floor(detection, rays * distance, pose)
        size = standing or _USUAL_SIZE
        distance *= size
        distance_error = distance * (_SIZE_ERROR if standing else _GUESSED_SIZE_ERROR)

    points = rays * np.maximum(distance + size * shape[:, 2:], 0.1)
    eye_depth = max(distance + _EYES_AHEAD * size * facing[2], 0.1)
    if depth and (face := depth.surface(middle(detection.pixels, EYES), 0.03, eye_depth, 0.4)):
        eye_depth = face + 0.1 * max(0.0, 0.5 + facing[2])  # from behind, a head is in the way
    eye = middle(rays, EYES) * eye_depth

    # MediaPipe tips every trunk towards the camera: only a measured lean is believed.
    hip_depth = distance
    if depth and (belly := depth.surface(middle(detection.pixels, HIPS), 0.05, distance, 0.5)):
        hip_depth = max(belly + 0.1, distance)  # anything nearer is likely an arm, or a knee
    down = unit(middle(rays, HIPS) * hip_depth - middle(rays, SHOULDERS) * distance)
    return PlacedSkeleton(
        detection, camera, distance, rays, points, eye, facing, down, size, depth, distance_error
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
    values = depth.at(_CHEST @ detection.pixels[_TRUNK])
    return float(median(values)) if values.size >= 8 else None
