"""Sound out of the computer's default output device."""

import threading
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rapport.core.speech import Audio

_LINGER = 2.0  # seconds of silence before the device is let go
_FADE = 0.01  # seconds in which a stopped sound dies away, against a click


class Loudspeaker:
    """Plays sounds end to end. A device that fails is silent, and is tried again next time."""

    def __init__(self, sounddevice: Any) -> None:
        self._sounddevice = sounddevice
        self._stream: Any = None
        self._format = (0, 0)  # rate and channels
        self._lock = threading.Lock()  # PortAudio calls from a thread of its own
        self._waiting: NDArray[np.float32] = np.zeros((0, 1), np.float32)
        self._silence_left = 0  # frames

    @classmethod
    def open(cls) -> "Loudspeaker | None":
        """None where there is no PortAudio library or no output device."""
        try:
            import sounddevice  # loads PortAudio and probes the devices

            sounddevice.query_devices(kind="output")
        except Exception:  # PortAudio's own error class is out of reach when the import fails
            return None
        return cls(sounddevice)

    @property
    def playing(self) -> bool:
        return self._stream is not None and bool(self._stream.active)

    def play(self, audio: Audio, pause: float = 0.0) -> None:
        """Queues `pause` seconds of silence and then the sound, and returns at once."""
        if not len(audio.samples):
            return
        with suppress(self._sounddevice.PortAudioError, ValueError):
            frames = np.nan_to_num(audio.samples).clip(-1, 1).reshape(-1, audio.channels)
            frames = np.pad(frames, ((round(max(pause, 0.0) * audio.rate), 0), (0, 0)))
            usable = self.playing and self._format == (audio.rate, audio.channels)
            with self._lock:
                if usable and self._silence_left > 0:
                    self._waiting = np.concatenate([self._waiting, frames])
                    self._silence_left = round(_LINGER * audio.rate)
                    return
            self._start(frames, audio.rate)

    def stop(self) -> None:
        """Drops what is queued."""
        with self._lock:
            rest = self._waiting[: round(_FADE * self._format[0])]
            self._waiting = rest * np.linspace(1, 0, len(rest), dtype=np.float32)[:, None]

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close(ignore_errors=True)

    def _start(self, frames: NDArray[np.float32], rate: int) -> None:
        self.close()
        self._waiting, self._silence_left = frames, round(_LINGER * rate)
        self._format = (rate, frames.shape[1])
        # A short buffer would run dry while the next piece is synthesised.
        self._stream = self._sounddevice.OutputStream(
            rate, channels=frames.shape[1], dtype="float32", latency="high", callback=self._fill
        )
        self._stream.start()

    def _fill(self, out: NDArray[np.float32], count: int, *_: object) -> None:
        with self._lock:
            due, self._waiting = self._waiting[:count], self._waiting[count:]
            out[: len(due)], out[len(due) :] = due, 0
            self._silence_left -= count - len(due)
            if self._silence_left <= 0:
                raise self._sounddevice.CallbackStop
