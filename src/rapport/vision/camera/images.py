"""Camera geometry, and the bytes of sensor_msgs/Image and CompressedImage as arrays."""

import io
import math
import struct
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from rapport.core.errors import InputError
from rapport.core.vectors import Array, Pixels

MAX_SIDE = 8192  # pixels

_ASSUMED_DIAGONAL_VIEW = math.radians(75)  # between a webcam's and a phone's
_COLOUR_ENCODINGS = {  # bytes a pixel, and the conversion to RGB
    "rgb8": (3, None),
    "bgr8": (3, cv2.COLOR_BGR2RGB),
    "rgba8": (4, cv2.COLOR_RGBA2RGB),
    "bgra8": (4, cv2.COLOR_BGRA2RGB),
    "mono8": (1, cv2.COLOR_GRAY2RGB),
    "8UC1": (1, cv2.COLOR_GRAY2RGB),
    "8UC3": (3, cv2.COLOR_BGR2RGB),
    "yuyv": (2, cv2.COLOR_YUV2RGB_YUY2),
    "uyvy": (2, cv2.COLOR_YUV2RGB_UYVY),
    "yuv422_yuy2": (2, cv2.COLOR_YUV2RGB_YUY2),
    "yuv422": (2, cv2.COLOR_YUV2RGB_UYVY),
}
_DEPTH_ENCODINGS = {  # type, and metres a unit
    "16UC1": ("u2", 0.001),
    "mono16": ("u2", 0.001),
    "32FC1": ("f4", 1.0),
}
_DEPTH_HEADER = struct.Struct("<iff")  # compressedDepth's: a code, and two numbers of its scale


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

    def rays(self, pixels: ArrayLike) -> Array:
        """For each (column, row), the point that it shows at a depth of 1 m."""
        flat = (np.asarray(pixels, dtype=float) - (self.cx, self.cy)) / (self.fx, self.fy)
        return np.concatenate([flat, np.ones_like(flat[..., :1])], axis=-1)


def decode_colour(data: Any, width: int, height: int, step: int, encoding: str) -> Pixels:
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


def decode_compressed(data: Any) -> Pixels:
    """RGB from a JPEG or a PNG."""
    flags = cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION
    return np.asarray(cv2.cvtColor(_unpacked(bytes(data), flags), cv2.COLOR_BGR2RGB))


def decode_compressed_depth(data: Any, form: str) -> NDArray[np.float32]:
    """As `decode_depth`. `form` is the message's, such as `16UC1; compressedDepth png`."""
    if "rvl" in form:
        raise InputError("cannot read depth compressed as RVL: set its transport's format to png")
    packed = bytes(data)
    start = 0 if packed.startswith(b"\x89PNG") else _DEPTH_HEADER.size
    codes = _unpacked(packed[start:], cv2.IMREAD_UNCHANGED)
    if codes.dtype != np.uint16 or codes.ndim != 2:
        raise InputError("compressed depth must be a 16-bit PNG: use the compressedDepth topic")
    depth = codes.astype(np.float32)
    with np.errstate(all="ignore"):
        if start and form.startswith("32FC1"):  # stored as its inverse
            _, scale, shift = _DEPTH_HEADER.unpack_from(packed)
            depth = np.float32(scale) / (depth - np.float32(shift))
        else:
            depth *= 0.001
    depth[~((codes > 0) & np.isfinite(depth) & (depth > 0))] = np.nan
    return depth


def _unpacked(packed: bytes, flags: int) -> NDArray[Any]:
    from PIL import JpegImagePlugin, PngImagePlugin

    # The size is read first, as a few bytes can stand for gigabytes of pixels.
    is_png = packed.startswith(b"\x89PNG")
    header = PngImagePlugin.PngImageFile if is_png else JpegImagePlugin.JpegImageFile
    try:
        _check_size(*header(io.BytesIO(packed)).size)
        pixels = cv2.imdecode(np.frombuffer(packed, np.uint8), flags)
    except InputError:
        raise
    except (SyntaxError, OSError, ValueError, cv2.error):
        pixels = None
    if pixels is None:
        raise InputError("the image is no whole JPEG or PNG: set its transport's format to jpeg")
    return np.asarray(pixels)


def _check_size(width: int, height: int) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise InputError(f"an image of {width}x{height}: each side must be from 1 to {MAX_SIDE}")


def _rows(data: Any, width: int, height: int, step: int, pixel_size: int) -> Pixels:
    """A copy of the image's bytes, without the padding of its rows."""
    _check_size(width, height)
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
