"""Any sound to mono at a chosen rate."""

from dataclasses import replace

import av
import numpy as np

from rapport.core.errors import InputError
from rapport.core.speech import Audio
from rapport.hearing.recogniser import Samples

MIN_RATE = 4_000
MAX_RATE = 384_000
MAX_CHANNELS = 64


def check_format(rate: int, channels: int) -> None:
    if not MIN_RATE <= rate <= MAX_RATE:
        raise InputError(f"audio at {rate} Hz: use a rate from {MIN_RATE} to {MAX_RATE} Hz")
    if not 1 <= channels <= MAX_CHANNELS:
        raise InputError(f"audio with {channels} channels: use 1 to {MAX_CHANNELS}")


def mono(audio: Audio) -> Samples:
    """The mean of the channels, within -1 to 1. What is not a number becomes silence."""
    check_format(audio.rate, audio.channels)
    if len(audio.samples) % audio.channels:
        raise InputError(
            f"{len(audio.samples)} samples do not divide into {audio.channels} channels: "
            "send the same number for each"
        )
    finite = np.where(np.isfinite(audio.samples), audio.samples, 0).clip(-1, 1)
    if audio.channels > 1:
        finite = finite.reshape(-1, audio.channels).mean(axis=1, dtype=np.float32)
    return np.asarray(finite, np.float32).ravel()


def one_channel(audio: Audio, channel: int) -> Audio:
    """That channel alone, counted from 1. Channel 0 keeps them all."""
    if not 0 <= channel <= audio.channels:
        raise InputError(
            f"there is no channel {channel}; use 1 to {audio.channels}, or 0 to mix them"
        )
    if not channel:
        return audio
    return replace(audio, samples=audio.samples[channel - 1 :: audio.channels], channels=1)


def resample(audio: Audio, rate: int) -> Audio:
    """The same sound in mono at `rate`."""
    samples = mono(audio)
    check_format(rate, 1)
    resampler = Resampler(audio.rate, rate)
    converted = np.concatenate([resampler.push(samples), resampler.drain()])
    return replace(audio, rate=rate, samples=converted.clip(-1, 1), channels=1)


class Resampler:
    """Converts one mono stream, piece by piece, with no click or drift between the pieces."""

    def __init__(self, from_rate: int, to_rate: int) -> None:
        self._from_rate, self._to_rate = from_rate, to_rate
        self._converter = av.AudioResampler("flt", "mono", to_rate)

    def push(self, samples: Samples) -> Samples:
        if not len(samples) or self._from_rate == self._to_rate:
            return samples
        frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
        frame.sample_rate = self._from_rate
        return self._convert(frame)

    def drain(self) -> Samples:
        """Ends the stream, and gives the few samples that the filter still holds."""
        return self._convert(None)

    def _convert(self, frame: "av.AudioFrame | None") -> Samples:
        pieces = [piece.to_ndarray()[0] for piece in self._converter.resample(frame)]
        return np.concatenate([np.zeros(0, np.float32), *pieces])
