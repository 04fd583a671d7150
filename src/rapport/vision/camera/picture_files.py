"""The pictures in an image file, a video file or a bag."""

import warnings
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from rapport.bags.reader import BagReader
from rapport.core.errors import InputError
from rapport.core.extras import installed, lacking
from rapport.core.vectors import Pixels
from rapport.vision.camera.bag_frames import BagCamera
from rapport.vision.camera.images import MAX_SIDE
from rapport.vision.camera.views import Frame

_MAX_PIXELS = 120_000_000
_MAX_DURATION = 3600.0  # s
_MAX_FRAMES = 500_000
_FRAME_INTERVAL = 0.095  # s: about ten frames a second are looked at
_LARGEST_SIDE = 1920  # larger pictures are shrunk on loading
_IMAGE_FORMATS = ("JPEG", "PNG", "BMP", "GIF", "TIFF", "WEBP", "PPM")
# Only containers that hold their own pictures: a playlist could name other files, or addresses.
_VIDEO_FORMATS = "mov,matroska,avi,mpeg,mpegts,ogg,flv,asf,gif,apng,h264,hevc,yuv4mpegpipe"


def pictures_in(path: Path | BagReader) -> Generator[Frame, None, None]:
    """At least one. What goes wrong with them becomes an `InputError` that names the file."""
    try:
        if isinstance(path, BagReader):
            yield from BagCamera(path).frames(_FRAME_INTERVAL)
            return
        if not path.is_file():
            raise InputError("not a file" if path.exists() else "no such file")
        rgb = _photograph(path)
        pictures = _video(path) if rgb is None else iter([Frame(0.0, rgb)])
        if (first := next(pictures, None)) is None:
            raise InputError("holds no pictures; name an image or a video")
        yield first
        yield from pictures
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    except (OSError, ValueError, SyntaxError) as error:  # Pillow raises all three
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot be read: {cause}") from error


def _photograph(path: Path) -> Pixels | None:
    """The upright picture, or None if the file is not a still image."""
    too_large = InputError(f"has over {_MAX_PIXELS // 10**6} megapixels: shrink it")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of large images and odd metadata
            with Image.open(path, formats=_IMAGE_FORMATS) as image:
                if image.width * image.height > _MAX_PIXELS:
                    raise too_large
                if image.format in ("GIF", "PNG") and getattr(image, "is_animated", False):
                    return None
                image.draft("RGB", (_LARGEST_SIDE, _LARGEST_SIDE))
                return _as_rgb(ImageOps.exif_transpose(image) or image)
    except UnidentifiedImageError:
        return None
    except Image.DecompressionBombError as error:
        raise too_large from error


def _as_rgb(image: Image.Image) -> Pixels:
    if image.mode.startswith(("I", "F")):  # Pillow would clip deep greys to white
        grey = np.nan_to_num(np.asarray(image, dtype=np.float32), posinf=0).clip(min=0)
        image = Image.fromarray((grey * (255 / (grey.max() or 1))).astype(np.uint8))
    image = image.convert("RGBA")
    image.thumbnail((_LARGEST_SIDE, _LARGEST_SIDE))
    paper = Image.new("RGBA", image.size, "white")
    return np.asarray(Image.alpha_composite(paper, image).convert("RGB"))


def _video(path: Path) -> Iterator[Frame]:
    if not installed("av"):  # the file's fault, so that the rest of a batch goes on
        raise InputError(f"not a photograph, and {lacking('av')}")
    import av

    try:
        yield from _decoded_video(path)
    except av.FFmpegError as error:
        fault = "not an image or a video, or a damaged one; try an MP4 or a JPEG"
        raise InputError(fault) from error


def _decoded_video(path: Path) -> Iterator[Frame]:
    """About ten frames a second, upright and with square pixels."""
    import av

    too_long = InputError(f"lasts over {_MAX_DURATION / 60:.0f} minutes: cut it into parts")
    options = {"format_whitelist": _VIDEO_FORMATS}
    with av.open(f"file:{path}", options=options, metadata_errors="ignore") as container:
        if not container.streams.video:
            return
        if (container.duration or 0) / av.time_base > _MAX_DURATION:
            raise too_long
        stream = container.streams.video[0]
        rate = float(stream.guessed_rate or 25)
        stretch = float(stream.sample_aspect_ratio or 1)
        taken = -np.inf
        for index, picture in enumerate(container.decode(stream)):
            if index > _MAX_FRAMES:
                raise InputError(f"has over {_MAX_FRAMES} frames: cut it into parts")
            if max(picture.width, picture.height) > MAX_SIDE:
                raise InputError(f"is over {MAX_SIDE} pixels wide or high: shrink it")
            stamp = index / rate if picture.time is None else float(picture.time)
            if not 0 <= stamp - taken < _FRAME_INTERVAL:
                taken = stamp
                quarter_turns = round(picture.rotation / 90)  # phones film sideways
                width = round(picture.width * stretch)
                rgb = picture.to_ndarray(format="rgb24", width=min(max(width, 1), MAX_SIDE))
                if _is_mirrored(picture.side_data.get("DISPLAYMATRIX")):
                    rgb = rgb[::-1]  # `rotation` tells only where the rows go
                yield Frame(stamp, np.rot90(rgb, quarter_turns))


def _is_mirrored(matrix: Any) -> bool:
    """By FFmpeg's display matrix, in which a phone's front camera may note a flip."""
    if matrix is None:
        return False
    a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
    return bool(a * d < b * c)
