"""Measurements in a depth image, around landmarks that may be some centimetres off.

A real camera loses fingers, and smears each outline into what lies behind it, so that a hand seems
joined to a knee or a desk. Only the crest of a limb, nearer than all beside it, has its true depth.
"""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from rapport.core.vectors import Array, Mask, length, median
from rapport.vision.camera.intrinsics import Intrinsics

DEPTH_NOISE = 0.004  # m at 1 m; it grows with the square of distance

_NEAREST, _FARTHEST = 0.1, 20.0  # m; other readings mean "no reading"
_HAND_WINDOW = 0.24  # m around the hand's landmark
_WINDOW_SAMPLES = 30  # each side of a window's centre; bounds the work at any resolution
_LANDMARK_SLACK = 0.12  # m by which that landmark may miss the hand
_CREST_WIDTH, _CREST_DEPTH = 0.025, 0.035  # m to each side, and behind the nearest there
_PALM_RADIUS = 0.06  # m
_PULL = 0.011  # m at 1 m, before a far background; it grows with the cube of distance
_EDGE = 0.04  # m between neighbouring pixels
_GRID = np.mgrid[-1:1:7j, -1:1:7j].reshape(2, -1).T


@dataclass(frozen=True, eq=False)
class HandCloud:
    """The points on and about a hand that are not smeared, and the middle of its near surface."""

    points: Array
    palm: Array
    pull: float  # m by which smearing is likely to have drawn it towards the background

    def end(self, along: Array, furthest: float) -> Array:
        """The middle of the last few centimetres, going `along` at most `furthest` from `palm`."""
        offsets = self.points - self.palm
        ahead = offsets @ along
        beside = length(offsets - np.outer(ahead, along))
        inside = (beside < _PALM_RADIUS) & (ahead < furthest) & (ahead > -_PALM_RADIUS)
        last = inside & (ahead > ahead[inside].max(initial=0) - _PALM_RADIUS)
        return np.asarray(self.points[last].mean(axis=0)) if last.any() else self.palm


@dataclass(frozen=True, eq=False)
class DepthImage:
    """Depths along the optical axis, aligned with the colour image. `camera` describes both."""

    metres: NDArray[np.float32]
    camera: Intrinsics

    def at(self, pixels: Array) -> Array:
        """The valid readings among these pixels."""
        columns, rows = np.rint(pixels).astype(int).T
        height, width = self.metres.shape
        inside = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        values = self.metres[rows[inside], columns[inside]]
        return np.array(values[(values > _NEAREST) & (values < _FARTHEST)], dtype=float)

    def surface(self, pixel: Array, radius: float, expected: float, slack: float) -> float | None:
        """The depth within `radius` metres of a pixel, of what is within `slack` of `expected`."""
        values = self._around(pixel, radius, expected)
        values = values[np.abs(values - expected) < slack]
        return float(median(values)) if values.size >= 4 else None

    def crest(self, pixel: Array, radius: float, expected: float, slack: float) -> float | None:
        """The same for a limb, whose sides fall away."""
        values = self._around(pixel, radius, expected)
        values = np.sort(values[np.abs(values - expected) < slack])
        return float(values[values.size // 5]) if values.size >= 4 else None

    def gap(self, point: Array, radius: float) -> float | None:
        """How far behind a point the crest within `radius` of it lies; less than 0, in front."""
        depth = max(float(point[2]), _NEAREST)
        crest = self.crest(self.camera.project(np.append(point[:2], depth)), radius, depth, np.inf)
        return crest and crest - depth

    def hand(
        self, pixel: Array, shoulder: Array, reach: float, is_trunk: Callable[[Array], Mask]
    ) -> HandCloud | None:
        """The hand that shows at that pixel, if one is within `reach` of the shoulder."""
        pixels_a_metre = self.camera.fx / max(shoulder[2] - reach / 3, _NEAREST)
        window, corner, stride = self._window(pixel, _HAND_WINDOW * pixels_a_metre)
        window = np.where(window > _NEAREST, window, np.float32(np.inf))
        side = 2 * max(1, round(_CREST_WIDTH * pixels_a_metre / stride)) + 1
        nearest = cv2.erode(window, np.ones((side, side), np.uint8))
        slack = _CREST_DEPTH + DEPTH_NOISE * shoulder[2] ** 2 / 2
        cells = np.argwhere((window < shoulder[2] + reach) & (window < nearest + slack))
        pixels = corner + stride * cells[:, ::-1]
        points = self.camera.rays(pixels) * window[tuple(cells.T)][:, None]
        miss = np.hypot(*(pixels - pixel).T) / pixels_a_metre
        usable = length(points - shoulder) < reach
        near = miss < _LANDMARK_SLACK
        if (usable & near).sum() < 4:
            return None
        if ((clear := usable & ~is_trunk(points)) & near).sum() >= 4:
            usable = clear  # otherwise the hand rests on the body

        # A hand that can be seen is in front of whatever else is near its landmark.
        behind = np.minimum(points[:, 2] - points[usable & near, 2].min(), 0.18)
        seed = points[np.argmin(np.where(usable & near, miss + 0.5 * behind, np.inf))]
        points = points[usable]
        palm = points[length(points - seed) < _PALM_RADIUS].mean(axis=0)
        return HandCloud(points, palm, _pull(window, float(palm[2])))

    def _around(self, pixel: Array, radius: float, depth: float) -> Array:
        return self.at(pixel + radius * self.camera.fx / depth * _GRID)

    def _window(self, centre: Array, radius: float) -> tuple[NDArray[np.float32], Array, int]:
        """Part of the image, its top left pixel, and the step between the pixels that it keeps."""
        stride = max(1, round(radius / _WINDOW_SAMPLES))
        last = np.array(self.metres.shape[::-1]) - 1
        left, top = np.clip(centre - radius, 0, last).astype(int)
        right, bottom = np.clip(centre + radius, 0, last).astype(int) + 1
        window = self.metres[top:bottom:stride, left:right:stride]
        return window, np.array([left, top], dtype=float), stride


def _pull(window: NDArray[np.float32], depth: float) -> float:
    """Grows with the share of outlines that are slopes, and with the background's distance."""
    window, around = np.minimum(window, _FARTHEST), np.ones((3, 3), np.uint8)
    seen = window < _FARTHEST
    nearer = window - cv2.erode(window, around)
    further = cv2.dilate(np.where(seen, window, np.float32(0)), around) - window
    edges = seen & (nearer + further > 3 * _EDGE)
    slopes = (edges & (np.minimum(nearer, further) > _EDGE)).sum()
    contrast = max(0.0, 1 - depth / float(median(window[seen][::7].astype(float))))
    return float(_PULL * depth**3 * contrast * slopes / max(edges.sum(), 1))
