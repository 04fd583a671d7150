"""A depth image as points, split into the surfaces that hold things up and the segments on them."""

import math
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from rapport.core.vectors import Array, Mask, dot
from rapport.vision.camera.intrinsics import Intrinsics

_WIDTH = 320  # pixels at most: a centimetre each, at 2 m
_REACH = 3  # pixels to either side over which a slope is measured
_LEVEL = 0.55  # the steepest slope, as a sine, that may be a table's in a noisy image
_SUPPORT_SPAN = 0.45  # m: a smaller level patch is the top of a thing
_MOST_PATCHES, _JOINED = 30, 80  # level patches that are tried, and pixels to the others of a top
_FARTHEST = 12.0  # m
_ROUGHNESS = 0.004  # 1/m: the usual noise of a RealSense, in inverse depth
_GRAZING = 5.0  # the steepest run in depth, over that across, within one thing


def depth_noise(depth: float) -> float:
    """Of a stereo or structured-light camera, in metres."""
    return 0.003 + _ROUGHNESS * depth**2


def rim_of(mask: Mask) -> Mask:
    """The pixels just outside it."""
    return _grown(mask, 4) & ~mask


class Supports(NamedTuple):
    """The floor and the table tops."""

    mask: Mask
    roughness: float  # 1/m: the noise in inverse depth that the largest shows


class PointCloud:
    """A reduced depth image as world points in metres, by row and column. NaN is no reading."""

    def __init__(self, depth: NDArray[np.float32], lens: Intrinsics, pose: Array) -> None:
        width = min(_WIDTH, depth.shape[1])
        size = width, max(round(width * lens.height / lens.width), 1)
        self.depth = cv2.resize(depth, size, interpolation=cv2.INTER_NEAREST_EXACT)
        self.depth[~((self.depth > 0) & (self.depth < _FARTHEST))] = np.nan
        self.valid: Mask = np.isfinite(self.depth)
        self.lens, self._pose = lens.resized(*size), pose
        self._scale = np.array(size) / (lens.width, lens.height)

    @cached_property
    def points(self) -> NDArray[np.float32]:
        lens, depth = self.lens, self.depth
        across = ((np.arange(lens.width) - lens.cx) / lens.fx).astype(np.float32)
        down = ((np.arange(lens.height) - lens.cy) / lens.fy).astype(np.float32)
        local = cv2.merge([across * depth, down[:, None] * depth, depth])
        return np.asarray(cv2.transform(local, self._pose[:3]))

    @cached_property
    def supports(self) -> Supports:
        # What turns an error in inverse depth into one in height.
        scale = self.depth * np.abs(self.points[..., 2] - np.float32(self._pose[2, 3]))
        count, labels, stats, _ = cv2.connectedComponentsWithStats(self._level().view(np.uint8))
        mask, roughness = np.zeros_like(self.valid), None
        for label in 1 + np.argsort(-stats[1:count, cv2.CC_STAT_AREA])[:_MOST_PATCHES]:
            left, top, width, height, area = stats[label]
            around = np.s_[
                max(top - _JOINED, 0) : top + height + _JOINED,
                max(left - _JOINED, 0) : left + width + _JOINED,
            ]
            patch, points = labels[around] == label, self.points[around]
            if area < 20 or mask[around][patch].mean() > 0.9:
                continue
            patch = _joined(patch, labels[around] > 0, points[..., 2])
            sample = points[patch][:: 1 + area // 2000]
            if patch.sum() < 40 or np.ptp(sample[:, :2], axis=0).max() < _SUPPORT_SPAN:
                continue
            off = np.abs(points[..., 2] - _fitted(sample, points))
            if roughness is None:
                errors = off[patch] / (scale[around][patch] + 1e-3)
                roughness = min(1.48 * float(np.median(errors)), 2 * _ROUGHNESS)
            band = 0.008 + max(3 * roughness, 0.003) * scale[around]
            mask[around] |= _grown(patch, 4 * _REACH) & (off < band)
        return Supports(mask, _ROUGHNESS if roughness is None else roughness)

    @cached_property
    def solid(self) -> Mask:
        return self.valid & ~self.supports.mask

    @cached_property
    def segments(self) -> NDArray[np.int32]:
        """A number for each connected segment, and 0 elsewhere."""
        depth, joined = self.depth, self.solid.copy()
        step = _GRAZING / self.lens.fx * depth + _ROUGHNESS / 2 * depth**2
        joined[:, :-1] &= ~(np.abs(np.diff(depth, axis=1)) > step[:, :-1])
        # Over a thing's top, seen at a low angle, the rows lie far apart.
        level = np.abs(np.diff(self.points[..., 2], axis=0)) < 0.004
        joined[:-1] &= ~(np.abs(np.diff(depth, axis=0)) > step[:-1] * np.where(level, 2.5, 1.0))
        return np.asarray(cv2.connectedComponents(joined.view(np.uint8), connectivity=4)[1])

    def within(self, corners: ArrayLike) -> Mask:
        """The inside of a convex outline, given in pixels of the colour image."""
        reduced = np.clip((np.asarray(corners) + 0.5) * self._scale - 0.5, -1e4, 1e4)
        mask = np.zeros(self.valid.shape, np.uint8)
        cv2.fillConvexPoly(mask, np.rint(reduced).astype(np.int32), 1)
        return mask > 0

    def pixels(self, mask: Mask) -> Array:
        """Columns and rows in the colour image."""
        return np.asarray((np.argwhere(mask)[:, ::-1] + 0.5) / self._scale - 0.5)

    def is_cut(self, mask: Mask) -> bool:
        return bool(mask[[0, -1]].any() or mask[:, [0, -1]].any())

    def nearest_to_ray(
        self, origin: ArrayLike, direction: ArrayLike, angle: float, sizes: tuple[float, float]
    ) -> Mask | None:
        """The whole segment of such a size that is best aimed at, beyond the reach of an arm."""
        offsets = self.points - np.asarray(origin, dtype=np.float32)
        distances = np.linalg.norm(offsets, axis=-1)
        cosines = offsets @ (np.divide(direction, np.linalg.norm(direction))) / (distances + 1e-6)
        labels = np.unique(self.segments[(cosines > math.cos(angle)) & (distances > 0.9)])
        areas = np.bincount(self.segments.ravel())
        best, best_cosine = None, 0.0
        for label in labels[(labels > 0) & (areas[labels] >= 16)][:100]:
            segment = self.segments == label
            extents = np.sort(np.ptp(self.points[segment], axis=0))
            compact = sizes[0] <= extents[1] and extents[2] <= sizes[1] and not self.is_cut(segment)
            cosine = float(np.median(cosines[segment]))
            if compact and cosine > best_cosine and self._stands_out(segment):
                best, best_cosine = segment, cosine
        return best

    def _stands_out(self, segment: Mask) -> bool:
        """Unlike a blotch in the floor's noise, or a scrap of what lies behind an edge."""
        rim = rim_of(segment)
        depths, heights = self.depth[segment], self.points[..., 2]
        if (rim & self.solid & (self.depth < np.median(depths))).sum() > 0.1 * rim.sum():
            return False
        under = heights[rim & self.supports.mask]
        if not len(under):
            return True
        level = np.median(under)
        noise = self.supports.roughness * np.median(depths) * abs(self._pose[2, 3] - level)
        return bool(np.percentile(heights[segment], 95) > level + 0.015 + 4 * noise)

    def _level(self) -> Mask:
        smooth, r = cv2.blur(np.nan_to_num(self.points), (3, 3)), _REACH
        level = np.zeros_like(self.valid)
        if min(level.shape) > 2 * r:
            level[r:-r, r:-r] = True
            for step in (
                smooth[r:-r, 2 * r :] - smooth[r:-r, : -2 * r],
                smooth[2 * r :, r:-r] - smooth[: -2 * r, r:-r],
            ):
                level[r:-r, r:-r] &= step[..., 2] ** 2 < _LEVEL**2 * dot(step, step)
        # Across an edge the ray runs on, which is nearly level too; but there the height jumps.
        heights = cv2.medianBlur(np.nan_to_num(self.points[..., 2]), 3)
        spread = cv2.morphologyEx(heights, cv2.MORPH_GRADIENT, np.ones((2 * r + 1,) * 2, np.uint8))
        return np.asarray(level & self.valid & (spread < 0.012 + 0.004 * self.depth**2))


def _grown(mask: Mask, pixels: int) -> Mask:
    window = np.ones((2 * pixels + 1,) * 2, np.uint8)
    return np.asarray(cv2.dilate(mask.view(np.uint8), window) > 0)


def _joined(patch: Mask, level: Mask, heights: NDArray[np.float32]) -> Mask:
    """With the `level` pixels that it reaches at its own height: noise breaks a top into bits."""
    alike = np.abs(heights - np.median(heights[patch])) < 0.015
    alike &= _grown(alike & level, 4 * _REACH)  # or it would run along the foot of every wall
    _, parts = cv2.connectedComponents((patch | alike).view(np.uint8), connectivity=4)
    return np.asarray(level & (parts == parts[patch][0]) | patch)


def _fitted(sample: NDArray[np.float32], points: NDArray[np.float32]) -> NDArray[np.float32]:
    """The height of the sample's plane under each point: a camera's tilt is never quite known."""
    middle = np.median(sample, axis=0)
    own = sample - middle
    own = own[np.abs(own[:, 2]) <= 3 * np.median(np.abs(own[:, 2])) + 0.002]
    slope = np.linalg.solve(own[:, :2].T @ own[:, :2] + 0.05 * np.eye(2), own[:, :2].T @ own[:, 2])
    x, y = np.clip(slope, -0.08, 0.08).astype(np.float32)
    offsets = points[..., :2] - middle[:2]
    return np.asarray(middle[2] + offsets[..., 0] * x + offsets[..., 1] * y)
