"""Which way a sound comes from, by when it reaches each of several microphones."""

import math
from itertools import combinations

import numpy as np

from rapport.core.errors import InputError
from rapport.core.vectors import Array, Mask
from rapport.hearing.recogniser import Samples

PEPPER_MICROPHONES = "-0.0267 0.0343, -0.0267 -0.0343, 0.0313 0.0343, 0.0313 -0.0343"

_SOUND_SPEED = 343.0  # m/s
_WINDOW = 0.02  # s
_BAND = (300.0, 4000.0)  # Hz
_BEARINGS = np.radians(np.arange(0, 360, 3))
_ELEVATIONS = np.radians([0, 20, 40])  # a mouth is seldom below a small robot's head
_MEMORY = 0.7  # s of sound that a bearing is taken from
_FLOOR_MEMORY = 1.5  # s
_ABOVE_FLOOR = 10.0  # in power; so that the robot's own fan has no say
_ENOUGH = 40  # loud cells of time and frequency
_AGREEMENT = 0.45  # 1 is a point source with no echo


class BearingEstimator:
    """Estimates a sound's bearing by steered response power with the phase transform (SRP-PHAT).

    `places` holds x y of each microphone, in metres. Bearings are in the same frame.
    """

    def __init__(self, places: Array, rate: int) -> None:
        self.rate, self._size = rate, round(_WINDOW * rate)
        frequencies = np.fft.rfftfreq(self._size, 1 / rate)
        self._band = (frequencies >= _BAND[0]) & (frequencies <= _BAND[1])
        self._first, self._second = np.array(list(combinations(range(len(places)), 2))).T
        level = np.stack([np.cos(_BEARINGS), np.sin(_BEARINGS)], axis=-1)
        ways = (np.cos(_ELEVATIONS)[:, None, None] * level).reshape(-1, 2)
        leads = ways @ (places[self._first] - places[self._second]).T / _SOUND_SPEED
        phases = -2j * np.pi * leads[..., None] * frequencies[self._band]
        self._steering = np.exp(phases).reshape(len(ways), -1).astype(np.complex64)
        self._taper = np.hanning(self._size)
        self._rest = np.zeros((0, len(places)), np.float32)
        self._floor: Array | None = None
        self._evidence = np.zeros(self._steering.shape[1], np.complex64)
        self._cells = 0.0

    def hear(self, samples: Samples) -> float | None:
        """Radians from x towards y, if these rows of samples hold a clear new sound."""
        samples = np.concatenate([self._rest, samples])
        count = len(samples) // self._size
        self._rest = samples[count * self._size :]
        if not count:
            return None
        windows = samples[: count * self._size].reshape(count, self._size, -1).transpose(0, 2, 1)
        spectra = np.fft.rfft(windows * self._taper)[..., self._band]
        loud = self._loud((np.abs(spectra) ** 2).mean(axis=1))
        cross = spectra[:, self._first] * spectra[:, self._second].conj()
        votes = (cross / (np.abs(cross) + 1e-20) * loud[:, None]).sum(axis=0)
        kept = math.exp(-count * _WINDOW / _MEMORY)
        self._evidence = (kept * self._evidence + votes.ravel()).astype(np.complex64)
        self._cells = kept * self._cells + float(loud.sum())
        if not loud.any() or self._cells < _ENOUGH:
            return None
        agreement = (self._steering @ self._evidence).real / (self._cells * len(self._first))
        best = int(agreement.argmax())
        return float(_BEARINGS[best % len(_BEARINGS)]) if agreement[best] > _AGREEMENT else None

    def _loud(self, power: Array) -> Mask:
        """The floor follows quiet cells soon, and loud ones only if they last."""
        floor = power.mean(axis=0) + 1e-12 if self._floor is None else self._floor
        loud = power > _ABOVE_FLOOR * floor
        share = 1 - math.exp(-len(power) * _WINDOW / _FLOOR_MEMORY)
        heard = np.minimum(power, 3 * floor).mean(axis=0)
        self._floor = np.maximum(floor + share * (heard - floor), 1e-7)
        return np.asarray(loud)


def parse_microphones(text: str) -> Array:
    """From "x y, x y, x y", in metres."""
    try:
        places = np.array([[float(n) for n in each.split()] for each in text.split(",")])
    except ValueError:
        places = np.zeros((0, 0))
    usable = places.shape[1:] == (2,) and 3 <= len(places) <= 8 and (np.abs(places) < 1).all()
    if not usable or np.linalg.matrix_rank(places - places.mean(axis=0), tol=0.005) < 2:
        raise InputError(
            f"microphones is {text[:60]!r}; give x y in metres for each of 3 to 8, between "
            "commas, and not all in one line"
        )
    return places
