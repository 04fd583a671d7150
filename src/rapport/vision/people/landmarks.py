"""What MediaPipe Pose says of one body in an image."""

import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rapport.core.vectors import Array, Pixels

# Indices of landmarks; pairs are left, then right.
EYES, SHOULDERS, HIPS = [2, 5], [11, 12], [23, 24]
ELBOWS, WRISTS, KNUCKLES = [13, 14], [15, 16], [19, 20]
NOSE, EARS, KNEES, ANKLES = 0, [7, 8], [25, 26], [27, 28]

NAMES = (
    "nose",
    *(f"{side}_eye{part}" for side in ("left", "right") for part in ("_inner", "", "_outer")),
    *("left_ear", "right_ear", "mouth_left", "mouth_right"),
    *(
        f"{side}_{part}"
        for part in (
            *("shoulder", "elbow", "wrist", "pinky", "index", "thumb"),
            *("hip", "knee", "ankle", "heel", "foot_index"),
        )
        for side in ("left", "right")
    ),
)

_BODY_MARGIN = 2.5  # a region's side, over the distance from the hips to above the head


@dataclass(frozen=True, eq=False)
class Region:
    """A square of an image, in pixels, turned clockwise by `angle`. It may overhang the image."""

    centre: Array
    side: float
    angle: float = 0.0

    @property
    def axes(self) -> Array:
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return np.array([[cos, -sin], [sin, cos]])

    def pixels(self, shares: Array) -> Array:
        """Where points are in the image, given as shares of this square from its top left."""
        return self.centre + self.side * (shares - 0.5) @ self.axes.T

    def in_depth(self, shares: Array) -> Array:
        """The same for points with a depth, which also comes out in pixels."""
        return np.column_stack([self.pixels(shares[:, :2]), self.side * shares[:, 2]])


@dataclass(frozen=True, eq=False)
class PoseDetection:
    """One body in an image: MediaPipe's 33 landmarks, one a row."""

    pixels: Array  # column and row; may lie outside the image
    shape: Array  # MediaPipe's guess at the body in 3D: metres from the hips, on optical axes
    visibility: Array  # 0 to 1; 0 outside the image
    region: Region  # where to look for this body next


def detection(
    rgb: Pixels, pixels: Array, shape: Array, visibility: Array, region: Region
) -> PoseDetection:
    """A body, with whatever of it lies outside `rgb` marked unseen."""
    inside = ((pixels >= -0.5) & (pixels + 0.5 <= rgb.shape[1::-1])).all(axis=1)
    return PoseDetection(pixels, shape, visibility * inside, region)


def body_region(hips: Array, top: Array) -> Region:
    """The region that the landmark model expects, from between the hips and above the head."""
    right, down = top - hips
    return Region(hips, max(_BODY_MARGIN * math.hypot(right, down), 1.0), math.atan2(right, -down))


@contextmanager
def native_logs_hidden() -> Iterator[None]:
    """Discards the process's standard error meanwhile: MediaPipe has no switch for its notices."""
    sys.stderr.flush()
    saved = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        sys.stderr.flush()
        os.dup2(saved, 2)
        os.close(saved)
