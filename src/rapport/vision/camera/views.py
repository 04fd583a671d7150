"""One capture of a camera, with its depth in the same view, and the right way up."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from rapport.core.errors import InputError
from rapport.core.geometry import OPTICAL_FRAME, WORLD_FRAME
from rapport.core.vectors import Array, Pixels
from rapport.vision.camera.intrinsics import Intrinsics

Depth = NDArray[np.float32]

UNSYNCHRONISED = 0.12  # s; a robot's depth camera may keep its own time, at 5 Hz

_MOST_POINTS = 120_000  # of a depth image that are moved
_CROWDING = 0.85  # fewer pixels than points, so that none stays empty between two
_SIDEWAYS = math.radians(60)
_QUARTER_TURN = np.array([[0.0, -1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]])


@dataclass(frozen=True, eq=False)
class Frame:
    """One capture of a camera. Only `stamp`, in seconds, and `rgb` are needed.

    `rgb` is height by width by 3. `depth` is in metres along the optical axis and shows the same
    view, at any resolution; zero and NaN mean no reading. `intrinsics` may be for another
    resolution too. `camera_pose` is the 4x4 transform to the world, whose z is up from the floor,
    from the optical frame `frame_id`; without it, results stay in the optical frame.
    """

    stamp: float
    rgb: Pixels
    depth: Depth | None = None
    intrinsics: Intrinsics | None = None
    camera_pose: Array | None = None
    frame_id: str = ""

    @property
    def pose(self) -> Array:
        """`camera_pose`, or the identity where that is not known."""
        return np.eye(4) if self.camera_pose is None else self.camera_pose

    @property
    def frame_name(self) -> str:
        """Of the frame that `in_world` gives points in."""
        return OPTICAL_FRAME if self.camera_pose is None else WORLD_FRAME

    @property
    def lens(self) -> Intrinsics:
        """For the size of `rgb`. A usual one is assumed where there are no intrinsics."""
        height, width = self.rgb.shape[:2]
        return (self.intrinsics or Intrinsics.assumed(width, height)).resized(width, height)

    def in_world(self, points: Array) -> Array:
        """Points of the optical frame, moved by `pose`."""
        pose = self.pose
        return np.asarray(points @ pose[:3, :3].T + pose[:3, 3])


def same_view(first: Intrinsics, second: Intrinsics) -> bool:
    """To within a pixel or two, whatever their resolutions."""
    other = second.resized(first.width, first.height)
    apart = (first.fx - other.fx, first.fy - other.fy, first.cx - other.cx, first.cy - other.cy)
    shaped = math.isclose(first.width / first.height, second.width / second.height, rel_tol=0.01)
    return shaped and max(map(abs, apart)) < 0.004 * first.width


def aligned(depth: Depth, lens: Intrinsics | None, colour: Intrinsics, move: Array | None) -> Depth:
    """The depth in the `colour` camera's view. Raises `InputError` if too little is known.

    `move` takes points into that camera's frame. Without a `lens`, it must have that view already.
    """
    alike = math.isclose(
        depth.shape[0] / depth.shape[1], colour.height / colour.width, rel_tol=0.02
    )
    if move is None or not (lens or alike):
        raise InputError(
            "it shows another view than the colour image, and is left out; publish its "
            "camera_info, or use the camera's depth aligned to colour"
        )
    if lens is None or (same_view(colour, lens) and np.allclose(move, np.eye(4), atol=1e-3)):
        return depth
    return registered(depth, lens, colour, move)


def registered(depth: Depth, lens: Intrinsics, colour: Intrinsics, move: Array) -> Depth:
    """The depth as the `colour` camera would see it. `move` takes points into its frame."""
    lens = lens.resized(depth.shape[1], depth.shape[0])
    stride = math.ceil(math.sqrt(depth.size / _MOST_POINTS))
    scale = min(1.0, _CROWDING * min(lens.fx / colour.fx, lens.fy / colour.fy) / stride)
    view = colour.resized(max(round(colour.width * scale), 1), max(round(colour.height * scale), 1))

    sparse = depth[::stride, ::stride]
    across = ((np.arange(0, lens.width, stride) - lens.cx) / lens.fx).astype(np.float32)
    down = ((np.arange(0, lens.height, stride) - lens.cy) / lens.fy).astype(np.float32)[:, None]
    with np.errstate(all="ignore"):
        x, y, z = (sparse * (a * across + (b * down + c)) + d for a, b, c, d in move[:3].tolist())
        column, row = x / z * view.fx + (view.cx + 0.5), y / z * view.fy + (view.cy + 0.5)
    seen = (z > 0) & (column >= 0) & (column < view.width) & (row >= 0) & (row < view.height)
    nearest = np.full(view.height * view.width, np.inf, np.float32)
    np.minimum.at(nearest, row[seen].astype(int) * view.width + column[seen].astype(int), z[seen])
    nearest[np.isinf(nearest)] = np.nan
    return nearest.reshape(view.height, view.width)


def upright(capture: Frame) -> Frame:
    """Turned by quarters, if the camera is on its side or its head: people are found standing."""
    if capture.camera_pose is None:
        return capture
    right, down = -capture.camera_pose[2, :2]  # gravity, in the image
    lean = math.atan2(right, down)
    if math.hypot(right, down) < 0.3 or abs(lean) < _SIDEWAYS:
        return capture
    lens = capture.lens
    turns = -round(lean / (math.pi / 2)) % 4  # anticlockwise
    for _ in range(turns):
        lens = Intrinsics(
            lens.fy, lens.fx, lens.cy, lens.width - 1 - lens.cx, lens.height, lens.width
        )
    return replace(
        capture,
        rgb=np.rot90(capture.rgb, turns).copy(),
        depth=None if capture.depth is None else np.rot90(capture.depth, turns).copy(),
        intrinsics=lens,
        camera_pose=capture.camera_pose @ np.linalg.matrix_power(_QUARTER_TURN, turns),
    )
