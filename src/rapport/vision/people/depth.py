"""Measurements in a depth image, around landmarks that may be some centimetres off."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from rapport.core.vectors import Array, Mask, length, median
from rapport.vision.camera.intrinsics import Intrinsics

_Cells = NDArray[np.intp]  # rows and columns

_NEAREST, _FARTHEST = 0.1, 20.0  # m; other readings mean "no reading"
_HAND_WINDOW = 0.3  # m around the hand's landmark, in which the fingertip is sought
_LANDMARK_SLACK = 0.12  # m by which that landmark may miss the hand
_SURFACE_STEP = 0.05  # m between neighbouring pixels of one surface
_WINDOW_SAMPLES = 40  # each side of a window's centre; bounds the work at any resolution
_GRID = np.mgrid[-1:1:7j, -1:1:7j].reshape(2, -1).T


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
        values = self._around(pixel, radius * self.camera.fx / expected)
        values = values[np.abs(values - expected) < slack]
        return float(median(values)) if values.size >= 4 else None

    def sees_past(self, point: Array, radius: float) -> bool:
        """Whether the space within `radius` of a point is seen to be empty."""
        camera, depth = self.camera, max(point[2], _NEAREST)
        pixel = camera.project(np.append(point[:2], depth))
        values = self._around(pixel, radius * camera.fx / depth)
        return bool(values.size and values.min() > depth + radius)

    def fingertip(
        self, hand: Array, shoulder: Array, reach: float, is_trunk: Callable[[Array], Mask]
    ) -> Array | None:
        """The far end of the limb that shows at the pixel `hand`, if one is within `reach`."""
        pixels_a_metre = self.camera.fx / max(shoulder[2] - reach / 3, _NEAREST)
        window, corner, stride = self._window(hand, _HAND_WINDOW * pixels_a_metre)
        cells = np.argwhere((window > _NEAREST) & (window < shoulder[2] + reach))
        pixels = corner + stride * cells[:, ::-1]
        points = self.camera.rays(pixels) * window[tuple(cells.T)][:, None]
        distance = length(points - shoulder)
        miss = np.hypot(*(pixels - hand).T) / pixels_a_metre
        candidates = (distance < reach) & (miss < _LANDMARK_SLACK)
        if candidates.sum() < 4:
            return None

        usable = (distance < reach) & ~is_trunk(points)
        if (candidates & usable).sum() >= 4:
            candidates &= usable
        else:
            usable = distance < reach  # the hand rests on the body

        # A hand that can be seen is in front of whatever else is near its landmark.
        seed = int(np.argmin(np.where(candidates, miss + 0.5 * points[:, 2], np.inf)))
        near = usable & (length(points - points[seed]) < _HAND_WINDOW)
        limb = _connected(window, cells[near], cells[seed])[tuple(cells.T)]
        end = limb & (distance > distance[limb].max() - 0.02)
        tip: Array = points[end].mean(axis=0)
        return tip

    def _around(self, pixel: Array, pixels: float) -> Array:
        return self.at(pixel + pixels * _GRID)

    def _window(self, centre: Array, radius: float) -> tuple[NDArray[np.float32], Array, int]:
        """Part of the image, its top left pixel, and the step between the pixels that it keeps."""
        stride = max(1, round(radius / _WINDOW_SAMPLES))
        last = np.array(self.metres.shape[::-1]) - 1
        left, top = np.clip(centre - radius, 0, last).astype(int)
        right, bottom = np.clip(centre + radius, 0, last).astype(int) + 1
        window = self.metres[top:bottom:stride, left:right:stride].copy()
        return window, np.array([left, top], dtype=float), stride


def _connected(depth: NDArray[np.float32], allowed: _Cells, seed: _Cells) -> Mask:
    """Which of the allowed cells are joined to the seed without a jump in depth."""
    mask = np.ones(np.add(depth.shape, 2), dtype=np.uint8)
    mask[tuple(allowed.T + 1)] = 0
    flags = 8 | cv2.FLOODFILL_MASK_ONLY | (2 << 8)  # eight neighbours; marks with 2
    cv2.floodFill(depth, mask, seed[::-1].tolist(), 0, _SURFACE_STEP, _SURFACE_STEP, flags)
    joined: Mask = mask[1:-1, 1:-1] == 2
    return joined
