"""Where a fixed camera is, from a tag whose place is stated or that the robot sees too."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import least_squares

from rapport.core.errors import InputError
from rapport.core.geometry import Vec3
from rapport.core.vectors import Array, rotation
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.objects.tags import UNIT_SQUARE, find_tags, tag_poses
from rapport.vision.objects.view import PosedImage

PLACING_SIZE = 0.16  # m: the most that A4 paper holds

_CORNER_ERROR = 0.25  # pixels
_LENS_ERROR = 0.01  # of the focal length, and of the printed size
_TRIALS = 24
_STEADY = 2.0  # pixels by which a tag may wander between pictures
_WORST = 0.5  # m


@dataclass(frozen=True, eq=False)
class TagObservation:
    """A tag's corners in a camera. `pose` is the camera's, where that is known."""

    corners: Array
    lens: Intrinsics
    pose: Array


def observe_tag(
    views: Sequence[PosedImage], number: int, family: str, camera: str
) -> TagObservation:
    """Averaged over the pictures. `camera` names it in errors."""
    found = [(view, tag) for view in views for tag in find_tags(view.rgb, family)]
    seen = [(view, tag.corners) for view, tag in found if tag.number == number]
    if not seen:
        others = ", ".join(map(str, sorted({tag.number for _, tag in found})))
        fix = f"it sees {others}: give --tag" if others else "bring it nearer, and into the light"
        raise InputError(f"{camera} does not see tag {number}; {fix}")
    view, last = seen[-1]
    if sum(each is view for each, _ in seen) > 1:
        raise InputError(f"{camera} sees several copies of tag {number}; leave only one")
    steady = [corners for _, corners in seen if np.abs(corners - last).max() <= _STEADY]
    return TagObservation(np.mean(steady, axis=0), view.lens, view.pose)


def stated_tag(position: Vec3, yaw: float, upright: bool) -> Array:
    """A lying tag's top edge is towards `yaw`; an upright one faces that way."""
    way, up = np.array([math.cos(yaw), math.sin(yaw), 0.0]), np.array([0.0, 0.0, 1.0])
    top, out = (up, way) if upright else (way, up)
    pose = np.eye(4)
    pose[:3] = np.column_stack([np.cross(top, out), top, out, position])
    return pose


def place_camera(
    own: TagObservation, tag: Array | TagObservation, side: float
) -> tuple[Array, float]:
    """Its pose, and the error in metres that it has with a calibrated lens.

    `tag` is the tag's pose in the world, or how the robot's camera sees it.
    """
    noise = np.random.default_rng(0)

    def shaken(seen: TagObservation, error: float) -> TagObservation:
        return replace(seen, corners=seen.corners + noise.normal(0, error, (4, 2)))

    def solved(error: float) -> Array:
        seen = shaken(own, error)
        place = _tag(shaken(tag, error), side) if isinstance(tag, TagObservation) else tag
        return _camera(seen, place, side)

    pose = solved(0.0)
    misses = [math.dist(solved(_CORNER_ERROR)[:3, 3], pose[:3, 3]) for _ in range(_TRIALS)]
    error = math.sqrt(float(np.mean(np.square(misses))))
    error = math.hypot(error, _LENS_ERROR * _poses(own, side)[0][2, 3])
    if error > _WORST:
        raise InputError(
            f"the camera's place is uncertain by {error:.1f} m; use a larger tag, bring it "
            "nearer, or let the cameras see it at a slant"
        )
    return pose, error


def _poses(seen: TagObservation, side: float) -> list[Array]:
    if not (poses := tag_poses(seen.corners, side, seen.lens)):
        raise InputError("the tag is seen edge on; turn it towards the camera")
    return poses


def _misses(tag: Array, seen: TagObservation, side: float) -> Array:
    """Of the corners in pixels, were the tag at that pose in the optical frame."""
    points = UNIT_SQUARE * side @ tag[:3, :3].T + tag[:3, 3]
    return (seen.lens.project(points) - seen.corners).ravel()


def _camera(seen: TagObservation, tag: Array, side: float) -> Array:
    """Of two that fit about as well, the one that is more nearly level and the right way up."""

    def cost(local: Array) -> float:
        camera = tag @ np.linalg.inv(local)
        misfit = float((_misses(local, seen, side) ** 2).sum()) / (2 * _CORNER_ERROR) ** 2
        return float(misfit + (camera[2, 0] / 0.15) ** 2 + 10 * max(camera[2, 1], 0.0))

    return np.asarray(tag @ np.linalg.inv(min(_poses(seen, side), key=cost)))


def _tag(seen: TagObservation, side: float) -> Array:
    """A square's tilt is what a picture tells worst, so the tag must lie flat or hang upright."""
    to_camera, fits = np.linalg.inv(seen.pose), []
    for guess in (seen.pose @ each for each in _poses(seen, side)):
        upright = abs(guess[2, 2]) < 0.7
        way = guess[:3, 2 if upright else 1]
        spin = math.atan2(guess[2, 0], guess[2, 1]) if upright else 0.0

        def pose_of(values: Array, upright: bool = upright) -> Array:
            pose = stated_tag((values[0], values[1], values[2]), values[3], upright)
            if upright:
                pose[:3, :3] = pose[:3, :3] @ rotation(yaw=values[4])
            return pose

        start = [*guess[:3, 3], math.atan2(way[1], way[0]), spin]
        fit = least_squares(
            lambda v: _misses(to_camera @ pose_of(v), seen, side), start, method="lm"
        )
        fits.append((float(np.abs(fit.fun).max()), pose_of(fit.x)))
    miss, pose = min(fits, key=lambda each: each[0])
    if miss > 2.5:
        raise InputError("the tag seems tilted to the robot; lay it flat, or hang it upright")
    return pose
