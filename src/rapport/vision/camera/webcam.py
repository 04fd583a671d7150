"""The newest picture of a camera, or of a file that is played in its place."""

import itertools
import math
import os
import threading
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import cv2

from rapport.bags.options import BagOptions
from rapport.bags.playback import Playback, open_to_play
from rapport.core.errors import InputError, SetupError
from rapport.core.sources import RETRY
from rapport.core.vectors import Pixels
from rapport.vision.camera.images import MAX_SIDE
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.camera.picture_files import pictures_in
from rapport.vision.camera.views import Frame

_OPENING = 10.0  # s for a camera to give its first picture
_STALL = 3.0  # s without a picture, after which it has gone
_SYSTEM_CAMERAS = Path("/sys/class/video4linux")


@dataclass(frozen=True)
class WebcamSettings:
    """What to ask of a webcam: pixels, and the angle from corner to corner in degrees."""

    width: int
    height: int
    field_of_view: float
    mirrored: bool = False

    def __post_init__(self) -> None:
        if not all(16 <= side <= MAX_SIDE for side in (self.width, self.height)):
            raise InputError(f"{self.width}x{self.height} pixels: use sides of 16 to {MAX_SIDE}")
        if not 10 <= self.field_of_view <= 170:
            raise InputError(f"field_of_view is {self.field_of_view}; use 10 to 170 degrees")

    def intrinsics(self, rgb: Pixels) -> Intrinsics:
        return Intrinsics.assumed(rgb.shape[1], rgb.shape[0], math.radians(self.field_of_view))

    def fit(self, rgb: Pixels) -> Pixels:
        """The whole view, the right way round, with no side longer than was asked for."""
        if (scale := max(self.width, self.height) / max(rgb.shape[:2])) < 1:
            size = [max(1, round(side * scale)) for side in rgb.shape[1::-1]]
            rgb = cv2.resize(rgb, size, interpolation=cv2.INTER_AREA)
        return rgb[:, ::-1] if self.mirrored else rgb

    def fit_capture(self, capture: Frame) -> Frame:
        """As `fit`, with the lens and the depth that go with the picture."""
        rgb, depth = self.fit(capture.rgb), capture.depth
        if capture.intrinsics is None:
            lens = self.intrinsics(rgb)
        else:
            lens = capture.intrinsics.resized(rgb.shape[1], rgb.shape[0])
        if self.mirrored:
            lens = replace(lens, cx=lens.width - 1 - lens.cx)
            depth = None if depth is None else depth[:, ::-1]
        if depth is not None and depth.shape[1] > lens.width:
            depth = cv2.resize(depth, (lens.width, lens.height), interpolation=cv2.INTER_NEAREST)
        return Frame(capture.stamp, rgb, depth, lens)


def cameras() -> dict[str, str]:
    """The names of this computer's cameras, by path."""
    found = {}
    for entry in sorted(_SYSTEM_CAMERAS.glob("video*"), key=lambda path: (len(path.name), path)):
        if (entry / "index").read_text().strip() == "0":  # the others carry only metadata
            found[f"/dev/{entry.name}"] = (entry / "name").read_text(errors="replace").strip()
    return found


def device_named(source: str) -> Path | None:
    """The camera or named pipe that `source` names, there or not. None if it names a file."""
    if source.isdecimal():
        return Path(f"/dev/video{source}")
    path = Path(source)
    if path.is_file() or path.is_dir():
        return None
    return path if source.startswith("/dev/") or path.is_fifo() or path.is_char_device() else None


def check_device(path: Path) -> None:
    if not path.exists():
        raise SetupError(f"there is no camera {path}; plug it in, or see `rapport devices`")
    if not os.access(path, os.R_OK):
        raise SetupError(f"{path} may not be read; run `sudo adduser $USER video`, and log in anew")


class Webcam:
    """A `Source` of a camera's pictures. A thread takes each as it comes, so none grows old."""

    finished = False

    def __init__(self, device: Path, lens: WebcamSettings, clock: Callable[[], float]) -> None:
        self.name = self.problem = ""
        self._device, self._lens, self._clock = device, lens, clock
        self._newest: Frame | None = None
        self._given: Frame | None = None
        self._failure = ""
        self._deadline: float | None = None
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._keep_capturing, daemon=True)

    def read(self, now: float) -> list[Frame]:
        if self._deadline is None:
            self._deadline = now + _OPENING
            self._thread.start()
        newest = self._newest
        if newest and newest is not self._given:
            self._given, self._deadline = newest, now + _STALL
            self.name, self.problem = str(self._device), ""
            return [Frame(newest.stamp, cv2.cvtColor(newest.rgb, cv2.COLOR_BGR2RGB))]
        if self._failure or now > self._deadline:
            self.name = ""
            self.problem = self._failure or f"{self._device} gives no pictures; plug it in again"
        return []

    def close(self) -> None:
        self._closed.set()
        if self._thread.is_alive():
            self._thread.join(RETRY)

    def _keep_capturing(self) -> None:
        while not self._closed.is_set():
            try:
                self._capture()
            except (SetupError, cv2.error) as error:
                self._failure = str(error)
            self._closed.wait(RETRY)

    def _capture(self) -> None:
        camera = self._open()
        try:
            while not self._closed.is_set():
                if not camera.grab():
                    raise SetupError(
                        f"{self._device} gives no pictures; "
                        "plug it in again, or close the program that uses it"
                    )
                stamp = self._clock()
                whole, bgr = camera.retrieve()
                if whole:
                    self._newest, self._failure = Frame(stamp, bgr), ""
        finally:
            camera.release()

    def _open(self) -> Any:
        check_device(self._device)
        path = self._device.resolve()
        if path.is_fifo():
            return cv2.VideoCapture(str(path), cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1])
        camera = cv2.VideoCapture(str(path), cv2.CAP_V4L2)
        camera.set(cv2.CAP_PROP_FRAME_WIDTH, self._lens.width)
        camera.set(cv2.CAP_PROP_FRAME_HEIGHT, self._lens.height)
        return camera


class PlayedPictures(Playback[Frame]):
    """A `Source` of a video or a bag at its own pace, or of a still image that never ends."""

    most_at_once = 16  # so that a node that has fallen behind does not hoard them

    def __init__(self, file: str, options: BagOptions | None = None) -> None:
        bag = open_to_play(Path(file), options)
        pictures = pictures_in(bag or Path(file))
        opening = list(itertools.islice(pictures, 2))
        self._first, self.still = opening[0], len(opening) == 1 and not bag
        origin = 0.0 if bag else self._first.stamp  # a bag's sound counts from its start too
        super().__init__(_resumed(opening, pictures), bag, origin)

    def read(self, now: float) -> list[Frame]:
        return [Frame(now, self._first.rgb)] if self.still else super().read(now)[-1:]


def _resumed(opening: list[Frame], rest: Iterator[Frame]) -> Generator[Frame, None, None]:
    yield from opening
    yield from rest
