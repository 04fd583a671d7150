"""MediaPipe Pose: the landmarks of the most prominent person in an image."""

import itertools
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from rapport.core.errors import SetupError

Array = NDArray[np.float64]

# Indices of landmarks; pairs are left, then right.
EYES, SHOULDERS, HIPS = [2, 5], [11, 12], [23, 24]
ELBOWS, WRISTS, KNUCKLES = [13, 14], [15, 16], [19, 20]

_WORKING_SIDE = 1280  # the models look at 256 pixels, and shrink larger images without filtering
_BLANK = np.zeros((64, 64, 3), dtype=np.uint8)


@dataclass(frozen=True, eq=False)
class Detection:
    """33 landmarks, one a row."""

    pixels: Array  # column and row; may lie outside the image
    shape: Array  # MediaPipe's guess at the body in 3D: metres from the hips, on optical axes
    visibility: Array  # 0 to 1; 0 outside the image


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


class LandmarkFinder:
    """Follows one person from image to image, and searches afresh when it has lost them."""

    def __init__(self) -> None:
        try:
            from mediapipe.python.solutions import pose

            self._pose = pose.Pose(smooth_landmarks=False)  # its filter assumes 30 Hz, and lags
            self._pose.process(_BLANK)  # waits for the models to load
        except (ImportError, OSError, RuntimeError) as error:
            cause = str(error).partition("\n")[0]
            raise SetupError(
                f"MediaPipe's pose model does not load ({cause}): install mediapipe==0.10.21"
            ) from error
        self.names = tuple(landmark.name.lower() for landmark in pose.PoseLandmark)
        self._following = False

    def find(self, rgb: NDArray[np.uint8]) -> Detection | None:
        height, width = rgb.shape[:2]
        if (shrink := _WORKING_SIDE / max(width, height)) < 1:
            size = (max(1, round(width * shrink)), max(1, round(height * shrink)))
            rgb = cv2.resize(rgb, size, interpolation=cv2.INTER_AREA)
        rgb = np.ascontiguousarray(rgb)

        result = self._pose.process(rgb)
        if self._following and not result.pose_landmarks:
            self._following = False
            result = self._pose.process(rgb)  # the person may be elsewhere in the image
        if not self._following and result.pose_landmarks:
            result = self._pose.process(rgb)  # the first pass frames the body only roughly
        self._following = bool(result.pose_landmarks)
        if not self._following:
            return None

        found = np.array([(p.x, p.y, p.visibility) for p in result.pose_landmarks.landmark])
        shape = np.array([(p.x, p.y, p.z) for p in result.pose_world_landmarks.landmark])
        inside = ((found[:, :2] >= 0) & (found[:, :2] <= 1)).all(axis=1)
        return Detection(found[:, :2] * (width, height) - 0.5, shape, found[:, 2] * inside)

    def search(self, rgb: NDArray[np.uint8]) -> Detection | None:
        """Finds a person in an image on its own, enlarging its parts if they are too small."""
        size = np.array(rgb.shape[1::-1], dtype=float)
        if found := self._find_within(rgb, size / 2, size):
            return found
        for centre in itertools.product((0.5, 0.25, 0.75), repeat=2):
            if found := self._find_within(rgb, size * centre, size / 2):
                # The part may have cut off an arm, so look again around the person.
                low, high = found.pixels.min(axis=0), found.pixels.max(axis=0)
                around = np.full(2, 2 * (high - low).max())
                if found := self._find_within(rgb, (low + high) / 2, around):
                    return found
        return None

    def _find_within(self, rgb: NDArray[np.uint8], centre: Array, size: Array) -> Detection | None:
        left, top = np.maximum(centre - size / 2, 0).astype(int)
        right, bottom = np.maximum(centre + size / 2, 0).astype(int)
        part = rgb[top:bottom, left:right]
        found = self.find(part) if part.size else None
        self.forget()
        return found and replace(found, pixels=found.pixels + np.array([left, top]))

    def forget(self) -> None:
        """Makes the next image's result independent of those before it."""
        if self._following:
            self._pose.process(_BLANK)  # much cheaper than restarting the graph
            self._following = False

    def close(self) -> None:
        self._pose.close()
