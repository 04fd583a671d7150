"""A captioned MP4 of a run, with its sound."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import numpy as np
from numpy.typing import NDArray

from rapport.core.errors import InputError
from rapport.core.speech import Audio
from rapport.core.vectors import Pixels
from rapport.hearing.audio.resampling import check_format, resample
from rapport.sim.captions import MAX_CHARACTERS, compose

MAX_SECONDS = 6 * 3600.0

_FRAME_RATE = 10
_TIME_BASE = Fraction(1, 1000)
_SAMPLE_RATE = 24_000
_SOUND_DELAY = 20.0  # sound may be added this long after the frames that it goes with
_BLANK_SHAPE = (540, 960, 3)


@dataclass(frozen=True)
class _Caption:
    start: float
    who: str
    text: str

    @property
    def end(self) -> float:
        return self.start + 2.5 + 0.06 * len(self.text)


class VideoRecorder:
    """Writes an MP4 of H.264 and AAC as it comes. Times are seconds from the video's start.

    What has a time that is not finite, or is past MAX_SECONDS, is left out.
    """

    def __init__(self, path: Path, robots: Sequence[str] = ("robot",)) -> None:
        self._path, self._robots = path, robots
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(b"")
            path.chmod(0o600)  # its captions and sound are what people said
        except OSError as error:
            fix = "choose another place for the video"
            raise InputError(f"{path}: {error.strerror}; {fix}") from None
        self._file: Any = av.open(f"file:{path}", "w", "mp4", {"movflags": "+faststart"})
        tuning = {"preset": "veryfast", "crf": "20", "threads": "1", "bf": "0", "g": "50"}
        self._video = self._file.add_stream("libx264", rate=_FRAME_RATE, options=tuning)
        self._video.codec_context.time_base = _TIME_BASE
        self._audio = self._file.add_stream("aac", rate=_SAMPLE_RATE, layout="mono")
        self._captions: list[_Caption] = []
        self._sounds: list[tuple[int, NDArray[np.float32]]] = []
        self._samples_written = 0
        self._last_stamp = -1
        self._last_views: tuple[Pixels, ...] | None = None

    def add_frame(self, t: float, overview: Pixels, *head_views: Pixels) -> None:
        """Shown until the next one. A frame that is no later than the last is left out."""
        if self._file is None or not 0 <= t <= MAX_SECONDS or round(t * 1000) <= self._last_stamp:
            return
        if self._last_views is None:
            self._video.height, self._video.width = (side // 2 * 2 for side in overview.shape[:2])
            t = 0.0
        self._last_stamp, self._last_views = round(t * 1000), (overview, *head_views)
        picture = compose(overview, head_views, self._captions_at(t), self._robots)
        frame = av.VideoFrame.from_image(picture)
        frame = frame.reformat(self._video.width, self._video.height, "yuv420p")
        frame.pts, frame.time_base = self._last_stamp, _TIME_BASE
        self._write(self._video, frame)
        self._write_sound(t - _SOUND_DELAY)

    def caption(self, t: float, who: str, text: str) -> None:
        """Shown from `t` for long enough to read, or until the next one from the same speaker."""
        if math.isfinite(t):
            self._captions.append(_Caption(t, who, text[:MAX_CHARACTERS]))
            self._captions.sort(key=lambda caption: caption.start)

    def add_sound(self, t: float, audio: Audio) -> None:
        """Sound in a format that hearing would refuse is left out."""
        with suppress(InputError):
            check_format(audio.rate, audio.channels)
            if abs(t) <= MAX_SECONDS and audio.duration <= MAX_SECONDS:
                samples = resample(audio, _SAMPLE_RATE).samples
                self._sounds.append((round(t * _SAMPLE_RATE), samples))

    def close(self) -> None:
        """Holds the last frame until the sound has ended, and finishes the file."""
        if self._file is None:
            return
        try:
            views = self._last_views or (np.zeros(_BLANK_SHAPE, dtype=np.uint8),)
            self.add_frame(0.0, *views)
            ends = [(first + len(samples)) / _SAMPLE_RATE for first, samples in self._sounds]
            end = max([self._last_stamp / 1000 + 1 / _FRAME_RATE, *ends])
            self.add_frame(end, *views)
            self._write_sound(end)
            self._write(self._video, None)
            self._write(self._audio, None)
        finally:
            file, self._file = self._file, None
            file.close()

    def _captions_at(self, t: float) -> list[tuple[str, str]]:
        latest = {caption.who: caption for caption in self._captions if caption.start <= t}
        self._captions = [c for c in self._captions if c.start > t or c is latest[c.who]]
        shown = (c for c in self._captions if c.start <= t < c.end and c.text.strip())
        return [(caption.who, caption.text) for caption in shown]

    def _write_sound(self, until: float) -> None:
        while (count := min(int(until * _SAMPLE_RATE) - self._samples_written, _SAMPLE_RATE)) > 0:
            start, mix = self._samples_written, np.zeros(count, dtype=np.float32)
            for first, samples in self._sounds:
                part = samples[max(start - first, 0) : max(start + count - first, 0)]
                mix[max(first - start, 0) :][: len(part)] += part
            frame = av.AudioFrame.from_ndarray(mix.clip(-1, 1)[None], format="fltp", layout="mono")
            frame.sample_rate, frame.pts = _SAMPLE_RATE, start
            self._write(self._audio, frame)
            self._samples_written += count
            self._sounds = [(at, s) for at, s in self._sounds if at + len(s) > start + count]

    def _write(self, stream: Any, frame: Any) -> None:
        try:
            self._file.mux(stream.encode(frame))
        except OSError as error:
            raise InputError(f"{self._path}: {error.strerror}; the video is cut short") from None
