"""Camera frames in; the person in view and their pointings out."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from rapport.core.bodies import Bodies, Body, Landmark, Pointing
from rapport.core.errors import InputError
from rapport.core.geometry import WORLD_FRAME, vec3
from rapport.vision.arms import Aim, find_aim
from rapport.vision.depth import DepthImage
from rapport.vision.holds import Holds, report_still
from rapport.vision.images import MAX_SIDE, Intrinsics
from rapport.vision.landmarks import EYES, SHOULDERS, Array, Detection, LandmarkFinder
from rapport.vision.skeleton import Skeleton, place

OPTICAL_FRAME = "camera_optical"  # x right, y down, z forward

_MAX_ABSENCE = 1.0  # s out of view, after which a person gets a new id
_MAX_FOLLOWED_GAP = 1.0  # s between frames
_MAX_FOLLOWED_MOVE = 0.15  # m or rad of the camera between frames


@dataclass(frozen=True, eq=False)
class Frame:
    """One capture.

    `rgb` is height by width by 3. `depth` is in metres along the optical axis and shows the same
    view, at any resolution; zero and NaN mean no reading. Without `intrinsics` an ordinary lens
    is assumed. `camera_pose` is the 4 by 4 transform to the world, whose z is up, from the optical
    frame; without it, results stay in the optical frame.
    """

    stamp: float
    rgb: NDArray[np.uint8]
    depth: NDArray[np.float32] | None = None
    intrinsics: Intrinsics | None = None
    camera_pose: Array | None = None


class Watcher:
    """Watches the most prominent person. The same frames always give the same results."""

    def __init__(self) -> None:
        self._finder = LandmarkFinder()
        self._holds = Holds()
        self._previous: Frame | None = None
        self._last_seen = -math.inf
        self._in_view = False
        self._people = 0

    def see(self, frame: Frame) -> tuple[Bodies, tuple[Pointing, ...]]:
        """Who is in the next frame of a stream, and their pointings.

        A hold is reported on every frame once the arm has been still for 0.3 seconds,
        and once more, with `ongoing` false, when two frames in a row lack it. A stamp that goes
        back, or ahead by over two seconds, ends it too. A malformed frame raises `InputError`.
        """
        _check(frame)
        previous, self._previous = self._previous, frame
        if previous is None or not _continues(previous, frame):
            self._finder.forget()
        ended = []
        if previous and _frame_name(previous) != _frame_name(frame):
            ended = self._holds.end(frame.stamp)

        skeleton = _locate(self._finder.find(frame.rgb), frame)
        if skeleton:
            if not self._in_view and not 0 <= frame.stamp - self._last_seen <= _MAX_ABSENCE:
                self._people += 1
            self._last_seen = frame.stamp
        self._in_view = skeleton is not None

        body_id = f"body_{self._people}"
        aim = _aim(skeleton, frame) if skeleton else None
        pointings = self._holds.update(frame.stamp, aim, body_id, _frame_name(frame))
        return self._bodies(skeleton, frame, body_id), (*ended, *pointings)

    def see_still(self, frame: Frame) -> tuple[Bodies, tuple[Pointing, ...]]:
        """The same for a photograph, in which an arm held out counts at once. Resets the stream."""
        _check(frame)
        self.reset()
        skeleton = _locate(self._finder.search(frame.rgb), frame)
        aim = _aim(skeleton, frame) if skeleton else None
        pointings = (report_still(frame.stamp, aim, "body_1", _frame_name(frame)),) if aim else ()
        return self._bodies(skeleton, frame, "body_1"), pointings

    def reset(self) -> None:
        """Forgets all earlier frames, without reporting the end of a hold. Ids are not reused."""
        self._finder.forget()
        self._holds.end(0.0)
        self._previous, self._last_seen, self._in_view = None, -math.inf, False

    def close(self) -> None:
        self._finder.close()

    def _bodies(self, skeleton: Skeleton | None, frame: Frame, body_id: str) -> Bodies:
        if skeleton is None:
            return Bodies(frame.stamp, (), _frame_name(frame))
        rotation, shift = _placement(frame)
        visibility = skeleton.detection.visibility
        shares = (skeleton.detection.pixels + 0.5) / frame.rgb.shape[1::-1]
        positions = skeleton.points @ rotation.T + shift
        rows = zip(self._finder.names, shares.tolist(), positions, visibility.tolist(), strict=True)
        body = Body(
            id=body_id,
            position=vec3(rotation @ skeleton.eye + shift),
            facing=vec3(rotation @ skeleton.facing),
            confidence=float(visibility[EYES + SHOULDERS].mean()),
            landmarks=tuple(
                Landmark(name, u, v, vec3(at), seen) for name, (u, v), at, seen in rows
            ),
        )
        return Bodies(frame.stamp, (body,), _frame_name(frame))


def _locate(detection: Detection | None, frame: Frame) -> Skeleton | None:
    if detection is None:
        return None
    height, width = frame.rgb.shape[:2]
    camera = (frame.intrinsics or Intrinsics.assumed(width, height)).resized(width, height)
    if frame.depth is None:
        return place(detection, camera, None)
    metres = np.asarray(frame.depth, dtype=np.float32)
    if metres.shape != (height, width):
        metres = cv2.resize(metres, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
    return place(detection, camera, DepthImage(metres, camera))


def _aim(skeleton: Skeleton, frame: Frame) -> Aim | None:
    rotation, shift = _placement(frame)
    aim = find_aim(skeleton, down=None if frame.camera_pose is None else -rotation[2])
    if aim is None:
        return None
    return replace(
        aim,
        origin=rotation @ aim.origin + shift,
        direction=rotation @ aim.direction,
        covariance=rotation @ aim.covariance @ rotation.T,
    )


def _placement(frame: Frame) -> tuple[Array, Array]:
    pose = np.eye(4) if frame.camera_pose is None else frame.camera_pose
    return pose[:3, :3], pose[:3, 3]


def _frame_name(frame: Frame) -> str:
    return OPTICAL_FRAME if frame.camera_pose is None else WORLD_FRAME


def _continues(previous: Frame, frame: Frame) -> bool:
    """Whether a person is likely to be where the previous frame showed them."""
    moves = zip(_placement(previous), _placement(frame), strict=True)
    return (
        0 <= frame.stamp - previous.stamp <= _MAX_FOLLOWED_GAP
        and previous.rgb.shape == frame.rgb.shape
        and all(np.abs(after - before).max() < _MAX_FOLLOWED_MOVE for before, after in moves)
    )


def _check(frame: Frame) -> None:
    rgb, depth, pose = frame.rgb, frame.depth, frame.camera_pose
    if not math.isfinite(frame.stamp):
        raise InputError(f"a frame's stamp must be a time in seconds, not {frame.stamp}")
    if rgb.dtype != np.uint8 or rgb.ndim != 3 or rgb.shape[2] != 3:
        raise InputError(f"an image must be uint8, height x width x 3, not {rgb.dtype} {rgb.shape}")
    if not rgb.size or max(rgb.shape) > MAX_SIDE:
        raise InputError(f"an image of {rgb.shape[:2]}: each side must be from 1 to {MAX_SIDE}")
    if depth is not None and not (
        depth.ndim == 2
        and depth.size
        and math.isclose(depth.shape[0] / depth.shape[1], rgb.shape[0] / rgb.shape[1], rel_tol=0.02)
    ):
        raise InputError(
            f"the depth image {depth.shape} does not show the colour image's view {rgb.shape[:2]}: "
            "use the camera's depth aligned to colour"
        )
    if pose is not None and not (
        pose.shape == (4, 4)
        and (np.abs(pose) < 1e9).all()
        and np.allclose(pose[:3, :3] @ pose[:3, :3].T, np.eye(3), atol=1e-3)
    ):
        raise InputError("the camera's pose must be a finite, rigid 4x4 transform")
