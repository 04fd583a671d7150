"""Camera geometry, and the raw bytes of sensor_msgs/Image as arrays."""

import math
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from rapport.core.errors import InputError

MAX_SIDE = 8192  # pixels

_ASSUMED_DIAGONAL_VIEW = math.radians(75)  # between a webcam's and a phone's
_COLOUR_ENCODINGS = {  # bytes a pixel, and the conversion to RGB
    "rgb8": (3, None),
    "bgr8": (3, cv2.COLOR_BGR2RGB),
    "rgba8": (4, cv2.COLOR_RGBA2RGB),
    "bgra8": (4, cv2.COLOR_BGRA2RGB),
    "mono8": (1, cv2.COLOR_GRAY2RGB),
    "yuv422_yuy2": (2, cv2.COLOR_YUV2RGB_YUY2),
    "yuv422": (2, cv2.COLOR_YUV2RGB_UYVY),
}
_DEPTH_ENCODINGS = {"16UC1": ("u2", 0.001), "32FC1": ("f4", 1.0)}  # type, and metres a unit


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
    def assumed(cls, width: int, height: int) -> "Intrinsics":
        """An ordinary lens, for a camera that does not describe itself."""
        focal = max(1.0, math.hypot(width, height) / 2 / math.tan(_ASSUMED_DIAGONAL_VIEW / 2))
        return cls(focal, focal, (width - 1) / 2, (height - 1) / 2, width, height)

    def resized(self, width: int, height: int) -> "Intrinsics":
        """The same view at another resolution."""
        x, y = width / self.width, height / self.height
        cx, cy = (self.cx + 0.5) * x - 0.5, (self.cy + 0.5) * y - 0.5
        return Intrinsics(self.fx * x, self.fy * y, cx, cy, width, height)

    def rays(self, pixels: ArrayLike) -> NDArray[np.float64]:
        """For each (column, row), the point that it shows at a depth of 1 m."""
        flat = (np.asarray(pixels, dtype=float) - (self.cx, self.cy)) / (self.fx, self.fy)
        return np.concatenate([flat, np.ones_like(flat[..., :1])], axis=-1)


def decode_colour(
    data: Any, width: int, height: int, step: int, encoding: str
) -> NDArray[np.uint8]:
    """RGB, height by width by 3, from any buffer. `step` is the length of a row in bytes."""
    if encoding not in _COLOUR_ENCODINGS:
        raise _unknown_encoding("colour", encoding, list(_COLOUR_ENCODINGS))
    channels, conversion = _COLOUR_ENCODINGS[encoding]
    pixels = _rows(data, width, height, step, channels).reshape(height, width, channels)
    if channels == 2 and width % 2:
        raise InputError(f"a {encoding} image must have an even width, not {width}")
    return pixels if conversion is None else cv2.cvtColor(pixels, conversion)


def decode_depth(
    data: Any, width: int, height: int, step: int, encoding: str, big_endian: bool = False
) -> NDArray[np.float32]:
    """Metres along the optical axis, height by width; NaN where the sensor has no reading."""
    if encoding not in _DEPTH_ENCODINGS:
        raise _unknown_encoding("depth", encoding, list(_DEPTH_ENCODINGS))
    code, unit = _DEPTH_ENCODINGS[encoding]
    kind = np.dtype((">" if big_endian else "<") + code)
    depth = _rows(data, width, height, step, kind.itemsize).view(kind).astype(np.float32)
    depth[~(np.isfinite(depth) & (depth > 0))] = np.nan
    depth *= unit
    return depth


def _rows(data: Any, width: int, height: int, step: int, pixel_size: int) -> NDArray[np.uint8]:
    """A copy of the image's bytes, without the padding of its rows."""
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise InputError(f"an image of {width}x{height}: each side must be from 1 to {MAX_SIDE}")
    used = width * pixel_size
    if step < used:
        raise InputError(
            f"the image's step is {step} bytes, but a row of {width} pixels takes {used}: "
            "check the camera driver's pixel format"
        )
    buffer = np.frombuffer(data, dtype=np.uint8)
    if buffer.size < step * height:
        raise InputError(
            f"the image has {buffer.size} bytes, but {height} rows of {step} take {step * height}: "
            "check the camera driver's pixel format"
        )
    return buffer[: step * height].reshape(height, step)[:, :used].copy()


def _unknown_encoding(kind: str, encoding: str, known: list[str]) -> InputError:
    return InputError(
        f"cannot read {kind} images encoded as {encoding[:40]!r}: "
        f"set the camera to one of {', '.join(known)}"
    )
