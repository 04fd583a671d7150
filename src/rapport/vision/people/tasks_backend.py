"""The landmark models on MediaPipe's Tasks API, which is all that releases after 0.10.21 have.

A landmarker takes no region and always detects first, so it is shown a crop around its subject.
"""

import math
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from rapport.core.errors import SetupError
from rapport.core.vectors import Array, Pixels, length, middle, unit
from rapport.vision.people.crops import cut
from rapport.vision.people.landmarks import (
    EYES,
    HIPS,
    SHOULDERS,
    PoseDetection,
    Region,
    body_region,
    detection,
    native_logs_hidden,
)

_CROP = 448  # pixels a side: twice a detector's input, since the landmarks come from a part of it
_FACE_CROP = 256
_MAX_BODIES = 6
_CROWN = 1.27  # from the hips to above the head, over the distance to the eyes
_MAX_BODY_SHIFT, _MAX_HAND_SHIFT = 0.3, 0.5  # of a region's side; further off is someone else's
# The palm detector is unsure of a closed hand, and often misses at one scale what another shows.
_HAND_VIEWS = (1.0, 4.0)
_MIN_PALM_SCORE = 0.1


class TasksBackend:
    """`LandmarkModels` on a pose, a hand and perhaps a face landmarker's `.task` files."""

    def __init__(self, description: str, pose: Path, hand: Path, face: Path | None) -> None:
        self.description = description
        self.runs = 0
        with ExitStack() as stack:
            self._pose = _load(stack, "PoseLandmarker", pose, num_poses=_MAX_BODIES)
            self._hand = _load(
                stack,
                "HandLandmarker",
                hand,
                num_hands=2,
                min_hand_detection_confidence=_MIN_PALM_SCORE,
            )
            self._face = face and _load(stack, "FaceLandmarker", face)
            self._opened = stack.pop_all()

    def people(
        self, rgb: Pixels, within: Region, hidden: Sequence[Region] = ()
    ) -> list[tuple[Region, float]]:
        """The API gives no scores. It finds the face anew at each reading, which tests it well."""
        return [(each.region, 1.0) for each in self._bodies(rgb, within, hidden)]

    def body(self, rgb: Pixels, within: Region) -> PoseDetection | None:
        def shift(body: PoseDetection) -> float:
            return math.dist(body.region.centre, within.centre) / within.side

        body = min(self._bodies(rgb, within), key=shift, default=None)
        return body if body and shift(body) < _MAX_BODY_SHIFT else None

    def hand(self, rgb: Pixels, within: Region) -> tuple[Array, Array] | None:
        def shift(hand: tuple[Array, Array]) -> float:
            return math.dist(hand[0].mean(axis=0), within.centre) / within.side

        self.runs += 1
        for widening in _HAND_VIEWS:
            shown = replace(within, side=widening * within.side)
            result = self._hand.detect(_image(cut(rgb, shown, _CROP)))
            found = zip(result.hand_landmarks, result.hand_world_landmarks, strict=True)
            hand = min((_uncropped(*each, shown) for each in found), key=shift, default=None)
            if hand and shift(hand) < _MAX_HAND_SHIFT:
                pixels, shape = hand
                return pixels, shape - shape[0]
        return None

    def face(self, rgb: Pixels, within: Region) -> Array | None:
        if not self._face:
            return None
        for points in self._face.detect(_image(cut(rgb, within, _FACE_CROP))).face_landmarks:
            return within.in_depth(np.array([(p.x, p.y, p.z) for p in points]))
        return None

    def close(self) -> None:
        with native_logs_hidden():
            self._opened.close()

    def _bodies(
        self, rgb: Pixels, within: Region, hidden: Sequence[Region] = ()
    ) -> list[PoseDetection]:
        self.runs += 1
        result = self._pose.detect(_image(cut(rgb, within, _CROP, hidden)))
        bodies = []
        for points, world in zip(result.pose_landmarks, result.pose_world_landmarks, strict=True):
            pixels, shape = _uncropped(points, world, within)
            visibility = np.array([each.visibility for each in points])
            bodies.append(detection(rgb, pixels, shape, visibility, _framing(pixels)))
        return bodies


def _load(stack: ExitStack, task: str, bundle: Path, **options: float) -> Any:
    try:
        import mediapipe

        blank = _image(np.zeros((64, 64, 3), np.uint8))  # the native library loads here
        vision = mediapipe.tasks.vision
    except (ImportError, OSError) as error:
        raise SetupError(
            f"MediaPipe's Tasks API does not load ({_brief(error)}); "
            "install MediaPipe with all its dependencies, and the system's libegl1 and libgles2"
        ) from error
    try:
        model = mediapipe.tasks.BaseOptions(model_asset_buffer=bundle.read_bytes())
        settings = getattr(vision, f"{task}Options")(model, **options)
        landmarker = getattr(vision, task).create_from_options(settings)
        landmarker.detect(blank)  # some faults of a model show only when it runs
    except (OSError, RuntimeError, ValueError) as error:
        raise SetupError(
            f"MediaPipe cannot run {bundle} ({_brief(error)}); replace it with Google's own file"
        ) from error
    return stack.enter_context(landmarker)


def _brief(error: Exception) -> str:
    return str(error).partition("\n")[0].replace("; ", ", ")[:200]


def _image(rgb: Pixels) -> Any:
    import mediapipe

    return mediapipe.Image(mediapipe.ImageFormat.SRGB, rgb)


def _uncropped(points: Any, world: Any, crop: Region) -> tuple[Array, Array]:
    """Landmarks in the whole image's pixels, and in metres on its optical axes."""
    shape = np.array([(p.x, p.y, p.z) for p in world])
    shape[:, :2] = shape[:, :2] @ crop.axes.T
    return crop.pixels(np.array([(p.x, p.y) for p in points])), shape


def _framing(pixels: Array) -> Region:
    """The API withholds the model's own two framing points, so they come from the landmarks."""
    hips = middle(pixels, HIPS)
    radius = max(_CROWN * math.dist(middle(pixels, EYES), hips), length(pixels - hips).max())
    return body_region(hips, hips + radius * unit(middle(pixels, SHOULDERS) - hips))
