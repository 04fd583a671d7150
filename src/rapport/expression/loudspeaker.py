"""Sound out of the computer's default output device."""

from contextlib import suppress
from typing import Any

import numpy as np

from rapport.core.speech import Audio


class Loudspeaker:
    """Plays one sound at a time. A device that fails is silent, and is tried again next time."""

    def __init__(self, sounddevice: Any) -> None:
        self._sounddevice = sounddevice

    @classmethod
    def open(cls) -> "Loudspeaker | None":
        """None where there is no PortAudio library or no output device."""
        try:
            import sounddevice  # loads PortAudio and probes the devices

            sounddevice.query_devices(kind="output")
        except Exception:  # PortAudio's own error class is out of reach when the import fails
            return None
        return cls(sounddevice)

    def play(self, audio: Audio) -> None:
        """Starts the sound in place of any other, and returns at once."""
        self.stop()
        if not len(audio.samples):
            return
        with suppress(self._sounddevice.PortAudioError, ValueError):
            frames = np.nan_to_num(audio.samples).clip(-1, 1).reshape(-1, audio.channels)
            self._sounddevice.play(frames, audio.rate)

    def stop(self) -> None:
        with suppress(self._sounddevice.PortAudioError):
            self._sounddevice.stop()
