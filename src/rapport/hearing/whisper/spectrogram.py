"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from rapport.hearing.recogniser import RATE, Samples

_WINDOW, _HOP = 400, 160  # samples
_DECADES = 8.0  # of power that are kept, below the loudest
# Slaney's scale: even up to the knee, and above it the same ratio for each mel.
_KNEE_HERTZ, _HERTZ_A_MEL, _GROWTH = 1000.0, 200 / 3, np.log(6.4) / 27


def log_mel(samples: Samples, bands: int) -> NDArray[np.float32]:
    """A row for each band, and a column for each 10 ms."""
    centred = np.pad(samples.astype(np.float32), _WINDOW // 2, mode="reflect")
    taper = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)
    frames = sliding_window_view(centred, _WINDOW)[::_HOP][:-1] * taper
    power = np.abs(np.fft.rfft(frames).T.astype(np.complex64)) ** 2
    levels = np.log10(np.maximum(_triangles(bands) @ power, 1e-10))
    return np.asarray((np.maximum(levels, levels.max() - _DECADES) + 4) / 4, np.float32)


@cache
def _triangles(bands: int) -> NDArray[np.float32]:
    """Each has an area of one, and reaches to its neighbours' peaks."""
    knee = _KNEE_HERTZ / _HERTZ_A_MEL
    mels = np.linspace(0, knee + np.log(RATE / 2 / _KNEE_HERTZ) / _GROWTH, bands + 2)
    peaks = np.where(
        mels < knee, mels * _HERTZ_A_MEL, _KNEE_HERTZ * np.exp(_GROWTH * (mels - knee))
    )
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    corners = sliding_window_view(peaks, 3)
    rows = [np.interp(hertz, each, (0, 2 / (each[2] - each[0]), 0)) for each in corners]
    return np.array(rows, np.float32)
