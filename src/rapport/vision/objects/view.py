"""One picture with its geometry: what each pixel shows, in the world."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from rapport.core.vectors import Array, Pixels
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.objects.colour import white_of
from rapport.vision.objects.segmentation import PointCloud

Box = tuple[float, float, float, float]  # left, top, right, bottom, in pixels

_THUMBNAIL = (80, 60)
_NOTABLE_SHADE = 14  # of 255, in a cell of the thumbnail


@dataclass(frozen=True, eq=False)
class PosedImage:
    """A picture with a `lens` that fits it, and the `pose` of its optical frame in the world."""

    stamp: float
    rgb: Pixels
    lens: Intrinsics
    pose: Array
    depth: NDArray[np.float32] | None = None

    @property
    def eye(self) -> Array:
        return self.pose[:3, 3]

    @cached_property
    def cloud(self) -> PointCloud | None:
        return None if self.depth is None else PointCloud(self.depth, self.lens, self.pose)

    @cached_property
    def white(self) -> Array:
        """The linear colour that a white thing has in this light."""
        return white_of(self.rgb)

    @cached_property
    def _thumbnail(self) -> Pixels:
        return np.asarray(cv2.resize(self.rgb, _THUMBNAIL, interpolation=cv2.INTER_AREA))

    def rays(self, pixels: ArrayLike) -> Array:
        """From the eye to what each pixel would show at a depth of 1 m."""
        return self.lens.rays(pixels) @ self.pose[:3, :3].T

    def project(self, points: ArrayLike) -> tuple[Array, Array]:
        """Pixels and depths. What lies behind the camera has a negative depth."""
        local = (np.asarray(points, dtype=float) - self.eye) @ self.pose[:3, :3]
        return self.lens.project(local), local[..., 2]

    def cuts(self, box: Box, margin: float = 2.0) -> bool:
        """Whether the box reaches the picture's edge."""
        room = (box[0], box[1], self.lens.width - 1 - box[2], self.lens.height - 1 - box[3])
        return min(room) < margin

    def apart_from(self, other: "PosedImage") -> float:
        """How far the camera has turned, in radians, with each metre of travel as one more."""
        cosine = (np.trace(self.pose[:3, :3].T @ other.pose[:3, :3]) - 1) / 2
        return math.acos(min(max(cosine, -1), 1)) + math.dist(self.eye, other.eye)

    def differs_from(self, other: "PosedImage | None") -> bool:
        if other is None or self.apart_from(other) > 0.02:
            return True
        return bool(cv2.absdiff(self._thumbnail, other._thumbnail).max() > _NOTABLE_SHADE)
