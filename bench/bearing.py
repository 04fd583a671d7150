"""The direction of speech from Pepper's four microphones, in a simulated room with a fan."""

import itertools
import math
import time

import numpy as np
from scipy.signal import fftconvolve

from rapport.core.geometry import wrap_angle
from rapport.expression.voice import Voice
from rapport.hearing.audio.direction import PEPPER_MICROPHONES, BearingEstimator, parse_microphones
from rapport.hearing.audio.resampling import resample

RATE, CHUNK = 48_000, 8192
ROOM, HEAD = np.array([6.0, 5.0, 2.8]), np.array([2.7, 2.4, 1.2])
PLACES = parse_microphones(PEPPER_MICROPHONES)


def recorded(sound: np.ndarray, source: np.ndarray, reflection: float) -> np.ndarray:
    """By mirror images of the source, five deep along each axis."""
    cells = np.array(list(itertools.product(range(-5, 6), repeat=3)))
    images = cells * ROOM + np.where(cells % 2, ROOM - source, source)
    channels = []
    for place in PLACES:
        distances = np.linalg.norm(images - HEAD - (*place, 0), axis=1)
        gains = reflection ** np.abs(cells).sum(axis=1) / distances
        response = np.bincount(np.round(distances / 343 * RATE).astype(int), gains)
        channels.append(fftconvolve(sound, response)[: len(sound)])
    return np.stack(channels, axis=1)


def main() -> None:
    random = np.random.default_rng(0)
    speech = resample(Voice("en_US-john-medium").speak("Bring me the cup.")[0], RATE).samples
    sound = np.pad(speech, (2 * RATE, RATE // 2))
    fan = recorded(random.normal(size=len(sound)), HEAD + np.array([-0.06, 0, -0.04]), 0.0)
    for reflection, decibels in [(0.5, 20), (0.8, 20), (0.8, 5)]:
        errors, spent = [], 0.0
        for angle in np.radians(np.arange(5, 360, 15)):
            mouth = HEAD + np.array([1.8 * math.cos(angle), 1.8 * math.sin(angle), 0.4])
            voice = recorded(sound, mouth, reflection)
            level = voice[2 * RATE : -RATE // 2].std() / fan.std() / 10 ** (decibels / 20)
            samples, bearings = (
                (voice + level * fan).astype(np.float32),
                BearingEstimator(PLACES, RATE),
            )
            began = time.process_time()
            found = [bearings.hear(samples[at : at + CHUNK]) for at in range(0, len(sound), CHUNK)]
            spent += time.process_time() - began
            if found := [each for each in found if each is not None]:
                errors.append(math.degrees(abs(wrap_angle(found[-1] - angle))))
        print(
            f"walls reflect {reflection}, speech {decibels} dB over the fan: {len(errors)} of 24 "
            f"told, median error {np.median(errors):.0f}, worst {max(errors, default=0):.0f} "
            f"degrees; {100 * spent / 24 / (len(sound) / RATE):.1f} % of a core"
        )


if __name__ == "__main__":
    main()
