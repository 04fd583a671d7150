"""What a camera on a robot shows of the way ahead, as a laser would tell it."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rapport.core.vectors import Array, Pixels
from rapport.robot.wiring import Base
from rapport.vision.camera.views import Frame

UNKNOWN = -1.0
STEP = math.radians(2)  # between beams
RANGE = 4.0  # m; further off, the floor's noise is as high as an obstacle

_COLUMNS = 160  # of the depth image that are used
_WAY = 1.5  # m from the camera, at which the picture's width is taken
_LEAST_DIP = math.radians(5)  # of the picture's lowest row below the horizon
_LEAST_SIGHT = 0.7  # of the camera's height: how far off its highest row must meet the floor
_FLOOR, _FLOOR_SLOPE = 0.07, 0.03  # m, and m for each m: a head's pitch errs by a degree or two
_SUPPORT = 3  # points in a beam that make an obstacle
_LEAST_READ = 0.5  # the share of a beam's low pixels that must have a reading
_MOST_HIDDEN = 0.7  # the share of a beam's readings that may show the robot itself
_CLOSE = 1.0  # m within which an obstacle is told even in a beam that is mostly unread
_LIMB = 0.18  # m round the robot's own links, which takes in a small thing in its hand
_OUTLINE = 3  # of the used columns, over which a camera smears an edge
_ARMS_REACH, _FAR = 1.5, 100.0  # m
_DARK, _BLANK = 12, 8  # grey levels: of the picture's brightest parts, and of its sharpest edge


@dataclass(frozen=True, eq=False)
class DepthScan:
    """Beams `STEP` apart from the base's centre, the first at `angle_min` rad to its left.

    A range is in metres, infinite where the way is clear, and negative where that is unknown.
    Without depth, every range is infinite and `range_max` is 0.
    """

    angle_min: float
    ranges: Array
    range_max: float


def has_blind_side(base: Base) -> bool:
    """Whether there is a direction that its laser, if it has one, does not cover."""
    around = np.arange(-math.pi, math.pi, STEP)
    covered = np.zeros(len(around), dtype=bool)
    for start, end in base.laser.sectors if base.laser else ():
        width = end - start if end >= start else (end - start) % math.tau
        covered |= (around - start + STEP) % math.tau <= width + 2 * STEP
    return not covered.all()


def scan_of(
    frame: Frame, camera: Array, base: Base, height: float, limbs: Callable[[], Array]
) -> DepthScan | None:
    """The nearest obstacles up to `height` metres, or None if the picture does not show the way.

    `camera` is the 4x4 transform from the optical frame to the base's, which is on the floor.
    `limbs` gives points along the robot's own links, in the base's frame.
    """
    span = _span(frame, camera)
    if span is None or not _shows_something(frame.rgb, needs_detail=frame.depth is None):
        return None
    first, count = span
    if frame.depth is None:
        return DepthScan(first, np.full(count, np.inf), 0.0)
    rays, depth = _sampled(frame, frame.depth, camera)
    shape, depth = depth.shape, depth.ravel()
    points = camera[:3, 3] + rays * depth[:, None]
    reach = np.hypot(points[:, 0], points[:, 1])
    solid = (depth > 0) & (reach < RANGE) & (points[:, 2] < height)
    solid &= points[:, 2] > _FLOOR + _FLOOR_SLOPE * reach
    own = (depth > 0) & _on_base(points, reach, base)
    if len(near := np.flatnonzero(solid & ~own & (reach < _ARMS_REACH))):
        own[near] = _near_any(points[near], limbs())
    solid &= ~_widened(own, shape)
    ranges = _nearest(_beams(points[solid], first), reach[solid], count)
    ranges[_unread(rays, depth, own, camera, first, count) & (ranges > _CLOSE)] = UNKNOWN
    return DepthScan(first, ranges, RANGE)


def _span(frame: Frame, camera: Array) -> tuple[float, int] | None:
    """The first beam's bearing, and the number of beams."""
    lens = frame.lens
    right, bottom = lens.width - 1, lens.height - 1
    edges = [(lens.cx, 0), (lens.cx, bottom), (0, lens.cy), (right, lens.cy)]
    rays = lens.rays(edges) @ camera[:3, :3].T
    level = np.hypot(rays[:, 0], rays[:, 1])
    dips = np.arctan2(-rays[:, 2], level)
    if dips.max() < _LEAST_DIP or dips.min() > math.atan2(1, _LEAST_SIGHT):
        return None
    axis = camera[:3, 2]
    if math.hypot(*axis[:2]) < 0.3:
        return None
    # Rows that dip more cover a wider angle, so the most level one counts.
    heading, dip = math.atan2(axis[1], axis[0]), -math.asin(axis[2])
    off_axis = dip - max(dips.min(), 0.0)
    narrowing = math.cos(off_axis) / math.cos(dip - off_axis)
    half = math.atan(min(lens.cx, right - lens.cx) / lens.fx * narrowing)
    turns = heading + np.array([-half, half])
    ends = camera[:2, 3] + _WAY * np.column_stack([np.cos(turns), np.sin(turns)])
    start, end = np.arctan2(ends[:, 1], ends[:, 0])
    count = int((end - start) % math.tau / STEP)
    return (float(start + STEP / 2), count) if 1 < count < math.pi / STEP else None


def _shows_something(rgb: Pixels, needs_detail: bool) -> bool:
    """A covered lens gives a smooth picture. So does a bare wall, which depth tells from it."""
    import cv2

    stride = max(1, rgb.shape[1] // _COLUMNS)
    small = cv2.resize(rgb[::stride, ::stride], (32, 24), interpolation=cv2.INTER_AREA)
    if np.percentile(small.max(axis=2), 90) < _DARK:
        return False
    edges = (np.abs(np.diff(small.astype(int), 2, axis)).max() for axis in (0, 1))
    return not needs_detail or bool(max(edges) > _BLANK)


def _sampled(frame: Frame, depth: NDArray[np.float32], camera: Array) -> tuple[Array, Array]:
    """Rays in the base's frame, and the depth along each: without speckle, and 0 if unread."""
    import cv2

    height, width = depth.shape
    stride = max(1, round(width / _COLUMNS))
    sparse = depth[::stride, ::stride]
    # Holes count as far, so that they lend no weight to a speckle.
    sparse = np.where((sparse > 0) & (sparse < _FAR), sparse, _FAR).astype(np.float32)
    smooth = cv2.medianBlur(sparse, 3).astype(float)
    pixels = np.stack(np.meshgrid(np.arange(0, width, stride), np.arange(0, height, stride)), -1)
    rays = frame.lens.resized(width, height).rays(pixels.reshape(-1, 2)) @ camera[:3, :3].T
    return rays, np.where(smooth < _FAR, smooth, 0.0)


def _widened(own: NDArray[np.bool_], shape: tuple[int, ...]) -> NDArray[np.bool_]:
    """Round the robot's own outline, pixels fly anywhere between it and what is behind."""
    import cv2

    window = np.ones((2 * _OUTLINE + 1,) * 2, np.uint8)
    return np.asarray(cv2.dilate(own.reshape(shape).view(np.uint8), window).ravel() > 0)


def _on_base(points: Array, reach: Array, base: Base) -> NDArray[np.bool_]:
    inside = reach < base.radius
    if base.footprint:
        low, high = np.min(base.footprint, axis=0), np.max(base.footprint, axis=0)
        inside &= ((points[:, :2] > low) & (points[:, :2] < high)).all(axis=1)
    return inside


def _near_any(points: Array, limbs: Array) -> NDArray[np.bool_]:
    low, high = points.min(axis=0) - _LIMB, points.max(axis=0) + _LIMB
    near = np.zeros(len(points), dtype=bool)
    for limb in limbs[((limbs > low) & (limbs < high)).all(axis=1)]:
        near |= np.square(points - limb).sum(axis=1) < _LIMB**2
    return near


def _beams(points: Array, first: float) -> NDArray[np.intp]:
    bearings = np.arctan2(points[:, 1], points[:, 0])
    return np.asarray((bearings - first + STEP / 2) % math.tau / STEP, dtype=np.intp)


def _nearest(beams: NDArray[np.intp], reach: Array, count: int) -> Array:
    order = np.lexsort((reach, beams))
    starts = np.searchsorted(beams[order], np.arange(count + 1))
    found = np.diff(starts) >= _SUPPORT
    ranges = np.full(count, np.inf)
    ranges[found] = reach[order[starts[:-1][found] + _SUPPORT - 1]]
    return ranges


def _unread(
    rays: Array, depth: Array, own: NDArray[np.bool_], camera: Array, first: float, count: int
) -> NDArray[np.bool_]:
    """Beams whose low rays, which must meet the floor or a thing, mostly have no reading; and
    those in which it sees little but its `own` body."""
    level = np.hypot(rays[:, 0], rays[:, 1]) + 1e-9
    slopes = -rays[:, 2] / level
    low = slopes >= min(camera[2, 3] / RANGE, float(np.percentile(slopes, 80)))
    beams = _beams(camera[:3, 3] + _WAY * rays / level[:, None], first)
    lows, read, every, hidden = (
        np.bincount(beams[which], minlength=count)[:count]
        for which in (low, low & (depth > 0), depth > 0, own)
    )
    return np.asarray((read <= _LEAST_READ * lows) | (hidden > _MOST_HIDDEN * every))
