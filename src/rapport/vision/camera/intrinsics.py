"""The pinhole model: between pixels and points in a camera's optical frame."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from rapport.core.errors import InputError
from rapport.core.vectors import Array

_USUAL_VIEW = math.radians(75)  # between a webcam's and a phone's


@dataclass(frozen=True)
class Intrinsics:
    """A pinhole camera, in pixels. The centre of the top left pixel is (0, 0), as in ROS.

    Raises `InputError` for the zeros that an uncalibrated camera publishes.
    """

    fx: float
    fy: float
    cx: float
    cy: float
    width: int
    height: int

    def __post_init__(self) -> None:
        sizes = (self.fx, self.fy, self.width, self.height)
        if not all(1 <= size < 1e6 for size in sizes) or not abs(self.cx) + abs(self.cy) < 1e6:
            raise InputError(
                f"the camera's intrinsics are unusable (fx {self.fx}, fy {self.fy}, cx {self.cx}, "
                f"cy {self.cy}, {self.width}x{self.height}): calibrate it, or leave them out"
            )

    @classmethod
    def assumed(cls, width: int, height: int, diagonal: float = _USUAL_VIEW) -> "Intrinsics":
        """For a camera with no calibration. `diagonal` is its field of view, in radians."""
        focal = max(1.0, math.hypot(width, height) / 2 / math.tan(diagonal / 2))
        return cls(focal, focal, (width - 1) / 2, (height - 1) / 2, width, height)

    def resized(self, width: int, height: int) -> "Intrinsics":
        """The same view at another resolution."""
        x, y = width / self.width, height / self.height
        cx, cy = (self.cx + 0.5) * x - 0.5, (self.cy + 0.5) * y - 0.5
        return Intrinsics(self.fx * x, self.fy * y, cx, cy, width, height)

    def rays(self, pixels: ArrayLike) -> Array:
        """For each (column, row), the point that it shows at a depth of 1 m."""
        flat = (np.asarray(pixels, dtype=float) - (self.cx, self.cy)) / (self.fx, self.fy)
        return np.concatenate([flat, np.ones_like(flat[..., :1])], axis=-1)

    def project(self, points: Array) -> Array:
        """The column and row at which each point shows. The inverse of `rays`."""
        flat = points[..., :2] / np.maximum(points[..., 2:], 1e-6)
        return np.asarray(flat * (self.fx, self.fy) + (self.cx, self.cy))
