"""How loud and how fast a person has asked the robot to speak, applied to sound and to NAOqi."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from rapport.core.conversation import SpeakingStyle
from rapport.core.errors import InputError
from rapport.core.speech import Audio

VOLUMES = 0.2, 2.5
PACES = 0.5, 2.0  # NAOqi goes no slower

_CEILING = 0.98  # resampling for a device may overshoot a little
_BLOCK = 0.002  # s
_HOLD = 2  # blocks either side of a peak: about a period of the voice, so its shape is kept
_NAOQI_VOLUME = 80  # the default of its tag, which goes up to 100
_NAOQI_DOUBLING = 20


def checked_style(style: SpeakingStyle) -> SpeakingStyle:
    for name, value, (low, high) in (
        ("volume", style.volume, VOLUMES),
        ("pace", style.pace, PACES),
    ):
        if not low <= value <= high:
            raise InputError(f"a {name} of {value}: give a factor from {low} to {high}")
    return style


def paced(style: SpeakingStyle, mood_pace: float) -> float:
    """The pace that the two make together."""
    return min(max(round(style.pace * mood_pace, 2), PACES[0]), PACES[1])


def amplified(audio: Audio, volume: float) -> Audio:
    """Mono sound, through a look-ahead limiter: a voice's peaks are near full scale already."""
    samples = audio.samples
    if volume <= 1 or not len(samples):
        return Audio(audio.stamp, audio.rate, samples * np.float32(volume))
    size = round(_BLOCK * audio.rate)
    blocks = np.pad(np.abs(samples), (0, -len(samples) % size)).reshape(-1, size)
    # The gain at each edge suits the blocks on both sides, and so does the line between two edges.
    peaks = sliding_window_view(np.pad(blocks.max(axis=1), _HOLD), 2 * _HOLD).max(axis=1)
    gains = _CEILING / np.maximum(peaks, _CEILING / volume)
    gain = np.interp(np.arange(len(samples)), size * np.arange(len(gains)), gains)
    return Audio(audio.stamp, audio.rate, (samples * gain).astype(np.float32))


def with_naoqi_tags(text: str, style: SpeakingStyle) -> str:
    """The tags are set back afterwards, since NAOqi keeps them for whoever speaks next."""
    if style.pace != 1:
        text = f"\\rspd={round(100 * style.pace)}\\ {text} \\rspd=100\\"
    if style.volume != 1:
        level = min(round(_NAOQI_VOLUME + _NAOQI_DOUBLING * math.log2(style.volume)), 100)
        text = f"\\vol={level}\\ {text} \\vol={_NAOQI_VOLUME}\\"
    return text
