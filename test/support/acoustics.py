"""A made-up loudspeaker and room, for testing what the robot hears of its own voice."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.signal import butter, fftconvolve, resample_poly, sosfilt

from rapport.core.speech import Audio
from rapport.hearing.recogniser import Samples

_TURN_SECONDS = 0.0007  # the way grows by about 24 cm


@dataclass(frozen=True)
class EchoPath:
    """The way from `voice/audio` to the microphone."""

    delay: float = 0.1  # seconds
    reverberation: float = 0.4  # seconds in which it dies away by 60 dB
    direct: float = 5.0  # dB by which the direct sound exceeds the reverberation
    drive: float = 0.0  # how hard the loudspeaker clips: 0 is not at all, 3 is harsh
    drift: float = 0.0  # the share by which its clock is slower than the microphone's
    level: float = 0.05  # root mean square at the microphone
    seed: int = 0

    def echo(self, voice: Audio, rate: int) -> Audio:
        """What a microphone at `rate` Hz hears of the voice."""
        sound = voice.samples.astype(np.float64)
        if self.drive:
            sound = np.tanh(self.drive * (sound + 0.1 * sound**2))
        sound = sosfilt(butter(2, 200, "highpass", fs=voice.rate, output="sos"), sound)
        fine = resample_poly(resample_poly(sound, rate, voice.rate), 16, 1)
        places = np.arange(0, len(fine), 16 / (1 + self.drift))
        sound = np.interp(places, np.arange(len(fine)), fine)
        heard = fftconvolve(sound, self._response(rate))
        heard *= self.level / max(heard[: len(sound)].std(), 1e-9)
        return Audio(voice.stamp + self.delay, rate, heard.astype(np.float32))

    def moving_echo(self, voice: Audio, rate: int) -> Audio:
        """As if the head turned: in half a second, mid-line, it becomes another room's echo."""
        before, after = self.echo(voice, rate), replace(self, seed=self.seed + 1).echo(voice, rate)
        seconds = np.arange(len(before.samples), dtype=np.float32) / rate
        turned = ((seconds - 0.4 * voice.duration) / 0.5).clip(0, 1)
        further = np.roll(after.samples, round(_TURN_SECONDS * rate))
        return replace(before, samples=before.samples * (1 - turned) + further * turned)

    def _response(self, rate: int) -> Samples:
        seconds = np.arange(round(self.reverberation * rate)) / rate
        noise = np.random.default_rng(self.seed).standard_normal(len(seconds))
        tail = noise * 10 ** (-3 * seconds / self.reverberation)
        tail[seconds <= 0.003] = 0
        response = tail / np.linalg.norm(tail) * 10 ** (-self.direct / 20)
        response[0] = 1
        return np.asarray(response, np.float32)


def mix(sounds: list[Audio], start: float, end: float, rate: int, hiss: float = 5e-4) -> Audio:
    """What a microphone gives from `start` to `end`. The sounds are mono, at `rate`."""
    total = hiss * np.random.default_rng(0).standard_normal(round((end - start) * rate))
    for sound in sounds:
        room = total[round((sound.stamp - start) * rate) :][: len(sound.samples)]
        room += sound.samples[: len(room)]
    return Audio(start, rate, total.clip(-1, 1).astype(np.float32))
