"""A camera's topics: their names, and the bytes of Image and CompressedImage as arrays.

OpenCV is imported only where it is used: its Qt plugins clash with those of the dashboard's PyQt5.
"""

import io
import struct
from collections.abc import Collection
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rapport.core.errors import InputError
from rapport.core.vectors import Pixels

MAX_SIDE = 8192  # pixels

_WIDEST_PREVIEW = 960  # pixels
_RGB, _BGR = (0, 1, 2), (2, 1, 0)
_COLOUR_ENCODINGS = {  # bytes a pixel; those that `preview` shows; OpenCV's conversion to RGB
    "rgb8": (3, _RGB, ""),
    "bgr8": (3, _BGR, "BGR2RGB"),
    "rgba8": (4, _RGB, "RGBA2RGB"),
    "bgra8": (4, _BGR, "BGRA2RGB"),
    "mono8": (1, (0, 0, 0), "GRAY2RGB"),
    "8UC1": (1, (0, 0, 0), "GRAY2RGB"),
    "8UC3": (3, _BGR, "BGR2RGB"),
    "yuyv": (2, (0, 0, 0), "YUV2RGB_YUY2"),
    "uyvy": (2, (1, 1, 1), "YUV2RGB_UYVY"),
    "yuv422_yuy2": (2, (0, 0, 0), "YUV2RGB_YUY2"),
    "yuv422": (2, (1, 1, 1), "YUV2RGB_UYVY"),
}
_DEPTH_ENCODINGS = {  # type, and metres a unit
    "16UC1": ("u2", 0.001),
    "mono16": ("u2", 0.001),
    "32FC1": ("f4", 1.0),
}
_DEPTH_HEADER = struct.Struct("<iff")  # compressedDepth's: a code, and two numbers of its scale


def info_topic(image_topic: str) -> str:
    """Where image_transport has the calibration that goes with these images."""
    raw = image_topic.removesuffix("/compressed").removesuffix("/compressedDepth")
    return raw[: raw.rfind("/") + 1] + "camera_info"


def decode_colour(data: Any, width: int, height: int, step: int, encoding: str) -> Pixels:
    """RGB, height by width by 3, from any buffer. `step` is the length of a row in bytes."""
    import cv2

    pixels = _pixels(data, width, height, step, encoding)
    conversion = _COLOUR_ENCODINGS[encoding][2]
    if pixels.shape[2] == 2 and width % 2:
        raise InputError(f"a {encoding} image must have an even width, not {width}")
    return cv2.cvtColor(pixels, getattr(cv2, f"COLOR_{conversion}")) if conversion else pixels


def preview(data: Any, width: int, height: int, step: int, encoding: str) -> Pixels:
    """As `decode_colour`, for a window: without OpenCV, thinned if it is wide, and YUV in grey."""
    pixels, skip = _pixels(data, width, height, step, encoding), -(-width // _WIDEST_PREVIEW)
    if encoding != "rgb8":
        return np.ascontiguousarray(pixels[::skip, ::skip, _COLOUR_ENCODINGS[encoding][1]])
    return np.ascontiguousarray(pixels[::skip, ::skip])


def decode_depth(
    data: Any, width: int, height: int, step: int, encoding: str, big_endian: bool = False
) -> NDArray[np.float32]:
    """Metres along the optical axis, height by width; NaN where the sensor has no reading."""
    _check_encoding("depth", encoding, _DEPTH_ENCODINGS)
    code, unit = _DEPTH_ENCODINGS[encoding]
    kind = np.dtype((">" if big_endian else "<") + code)
    depth = _rows(data, width, height, step, kind.itemsize).view(kind).astype(np.float32)
    depth[~(np.isfinite(depth) & (depth > 0))] = np.nan
    depth *= unit
    return depth


def decode_compressed(data: Any) -> Pixels:
    """RGB from a JPEG or a PNG."""
    import cv2

    flags = cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION
    return np.asarray(cv2.cvtColor(_unpacked(bytes(data), flags), cv2.COLOR_BGR2RGB))


def decode_compressed_depth(data: Any, form: str) -> NDArray[np.float32]:
    """As `decode_depth`. `form` is the message's, such as `16UC1; compressedDepth png`."""
    import cv2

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
    import cv2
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


def _pixels(data: Any, width: int, height: int, step: int, encoding: str) -> Pixels:
    _check_encoding("colour", encoding, _COLOUR_ENCODINGS)
    size = _COLOUR_ENCODINGS[encoding][0]
    return _rows(data, width, height, step, size).reshape(height, width, size)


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


def _check_encoding(kind: str, encoding: str, known: Collection[str]) -> None:
    if encoding not in known:
        raise InputError(
            f"cannot read {kind} images encoded as {encoding[:40]!r}: "
            f"set the camera to one of {', '.join(known)}"
        )
