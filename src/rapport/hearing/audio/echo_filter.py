"""The signal processing against an echo: how late it is, and the sound without it."""

import numpy as np
from numpy.typing import NDArray
from scipy import fft

from rapport.core.vectors import Array, Mask
from rapport.hearing.recogniser import Samples

Spectra = NDArray[np.complex128]

HOP_SECONDS = 0.016
OVERLAP = 4  # hops in a frame

_CORRELATED_BAND = (250.0, 4000.0)  # Hz that any loudspeaker and microphone pass
_CLEAR_PEAK = 10.0  # times the correlation's spread
_TAPER = 0.02  # seconds

_TOP = 8000.0  # Hz; the recogniser hears nothing above
_LAGS = np.array([-1, 0, 1, 2, 3, 5, 7, 9, 11, 13, 16, 19, 22])  # hops after which a room echoes
_DISTORTION_LAGS = np.array([0, 2])  # the same, for what a loudspeaker adds when it clips
LOOK_BACK = int(_LAGS.max())
LOOK_AHEAD = -int(_LAGS.min())
_MEMORY = 0.94  # share of the evidence that is kept for a hop
_RIDGE = 1e-3
_SHARED_VARIANCE = 0.01  # a voice that is loud in some bins is in the others too
_LEAST_VARIANCE = 0.2  # or a fit that was once exact would not follow a head that turns
_INERTIA = 100.0
_DRIFT_GAIN = 0.03
_SLIP_GAIN = 0.7

_VOICE_BANDS = ((250.0, 4000.0), (4000.0, 7000.0))  # vowels, and the s of "stop"
_RING = 0.8  # share of an echo's power that is left a hop later, in a live room
_RESIDUAL = 0.03  # share of the echo's power that subtracting it may leave
_SMEAR = 0.003  # and share that distortion may move to other bins
_OVER_RESIDUAL = 2.0
_OVER_NOISE = 6.0
_NOISE_RISE = 1.05
_HANGOVER = 12  # hops


def find_lag(heard: Samples, played: Samples, rate: int) -> int | None:
    """Where in the longer `played` the echo in `heard` begins, if there is one (GCC-PHAT)."""
    places = np.arange(len(heard), dtype=np.float32)
    taper = (np.minimum(places, places[::-1]) / np.float32(_TAPER * rate)).clip(max=1)
    size = fft.next_fast_len(len(played), real=True)
    cross = fft.rfft(played, size) * fft.rfft(heard * taper, size).conj()
    low, high = (round(hertz * size / rate) for hertz in _CORRELATED_BAND)
    cross[:low] = cross[high:] = 0
    if not cross.any():
        return None
    correlation = np.abs(fft.irfft(cross / (np.abs(cross) + 1e-20), size))
    best = int(correlation[: len(played) - len(heard) + 1].argmax())
    # Measured nearby: where two sounds merely overlap, all lags correlate more.
    nearby = correlation.take(np.arange(best - rate // 20, best + rate // 20), mode="wrap")
    spread = max(np.median(nearby) / 0.6745, np.sqrt(np.mean(correlation**2)))
    return best if correlation[best] > _CLEAR_PEAK * spread else None


class EchoCanceller:
    """Subtracts one line's echo, and mutes what is left unless somebody else is speaking.

    In each frequency bin it fits the echo to the last frames of the voice by least squares. That
    needs a fraction of a second where a gradient filter needs several, and a robot's lines are
    short. Loud errors weigh less, so a person who talks over the robot does not spoil the fit.
    """

    def __init__(self, rate: int) -> None:
        self.hop = round(HOP_SECONDS * rate)
        size = OVERLAP * self.hop
        self._window = np.sin(np.pi * np.arange(size) / size).astype(np.float32)
        self._bins = min(round(_TOP * size / rate), size // 2)
        hertz = np.arange(self._bins) * rate / size
        self._bands = np.array(
            [(low <= hertz) & (hertz < high) for low, high in _VOICE_BANDS], float
        )
        taps = len(_LAGS) + len(_DISTORTION_LAGS)
        self._auto = np.zeros((self._bins, taps, taps), np.complex128)
        self._cross = np.zeros((self._bins, taps, 1), np.complex128)
        self._weights = np.zeros_like(self._cross)
        self._ringing = np.zeros(self._bins)
        self._noise = np.full(len(_VOICE_BANDS), np.inf)
        self._drift = 0.0
        self._open_for = 0

    def clean(self, heard: Samples, played: Samples) -> tuple[Samples, Mask]:
        """Cleans the frames of `heard`, to be overlapped with the next, and tells for each
        whether it holds another voice. `played` is in step with the echo, and is longer by
        `LOOK_BACK` hops before and `LOOK_AHEAD` hops after."""
        mixed = self._spectra(heard)
        frames = LOOK_BACK + np.arange(mixed.shape[1])[:, None]
        linear = self._spectra(played)[:, frames - _LAGS]
        distorted = self._spectra(played * np.abs(played))[:, frames - _DISTORTION_LAGS]
        echo = self._fit(mixed, np.concatenate([linear, distorted], axis=2))
        left = mixed - echo
        quietest = (self._bands @ _power(mixed)).min(axis=1)
        self._noise = np.minimum(self._noise * _NOISE_RISE + 1e-9, quietest)
        gains, voiced = zip(*map(self._gain, _power(left.T), _power(echo.T)), strict=True)
        sounds = fft.irfft(left.T * np.array(gains), len(self._window)) * self._window
        out = np.zeros(len(heard), np.float32)
        for index, sound in enumerate(sounds):
            out[index * self.hop :][: len(sound)] += sound * (2 / OVERLAP)
        return out, np.array(voiced)

    def _spectra(self, samples: Samples) -> Spectra:
        frames = np.lib.stride_tricks.sliding_window_view(samples, len(self._window))[:: self.hop]
        return np.asarray(fft.rfft(frames * self._window)[:, : self._bins].T, np.complex128)

    def _fit(self, mixed: Spectra, history: Spectra) -> Spectra:
        expected = (history @ self._weights)[..., 0]
        error = np.minimum(_power(mixed - expected), _power(mixed))
        variance = error + _SHARED_VARIANCE * error.mean(axis=0) + _LEAST_VARIANCE * _power(mixed)
        variance += 1e-8
        self._follow_drift(mixed, expected, variance)
        weighted = (history.conj() / variance[..., None]).transpose(0, 2, 1)
        kept = _MEMORY ** mixed.shape[1]
        self._auto = kept * self._auto + weighted @ history
        self._cross = kept * self._cross + weighted @ mixed[..., None]
        ridge = _RIDGE * self._auto[:, 1, 1].real + 1e-6
        steadied = self._auto + ridge[:, None, None] * np.eye(history.shape[2])
        self._weights = np.linalg.solve(steadied, self._cross)
        return (history @ self._weights)[..., 0]

    def _follow_drift(self, mixed: Spectra, expected: Spectra, variance: Array) -> None:
        """Two devices' clocks differ, which turns the echo's phase; this turns the fit with it."""
        pitch = np.linspace(0, 1, self._bins)[:, None]
        evidence = (pitch**2 * _power(expected) / variance).sum()
        slip = (pitch * (mixed * expected.conj()).imag / variance).sum() / (evidence + _INERTIA)
        self._drift += _DRIFT_GAIN * slip
        turn = self._drift * mixed.shape[1] + _SLIP_GAIN * slip
        self._cross *= np.exp(1j * pitch * turn)[..., None]

    def _gain(self, left: Array, echo: Array) -> tuple[Array, bool]:
        self._ringing = np.maximum(echo, self._ringing * _RING)
        residual = _RESIDUAL * self._ringing + _SMEAR * self._ringing.mean()
        threshold = _OVER_RESIDUAL * (self._bands @ residual) + _OVER_NOISE * self._noise
        voiced = bool((self._bands @ left > threshold).any())
        self._open_for = _HANGOVER if voiced else max(self._open_for - 1, 0)
        gain = left / (left + residual + 1e-12) if self._open_for else np.zeros_like(left)
        return gain, voiced


def _power(spectra: Spectra) -> Array:
    return spectra.real**2 + spectra.imag**2
