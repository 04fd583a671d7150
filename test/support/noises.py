"""Sounds of a room in which nobody speaks."""

import numpy as np
from scipy.signal import fftconvolve, lfilter

RATE = 16_000


def noises(seed, seconds=4):
    rng = np.random.default_rng(seed)
    t = np.arange(seconds * RATE) / RATE
    white = rng.normal(size=len(t))

    def notes(pitches, length, decay, partials, vibrato=0.0):
        pitch = np.repeat(pitches, int(length * RATE))[: len(t)]
        phase = 2 * np.pi * np.cumsum(pitch * (1 + vibrato * np.sin(35 * t))) / RATE
        tone = sum(np.sin(k * phase) / k for k in range(1, partials + 1))
        return tone * np.exp(-decay * (t % length))

    def scale(low):
        return low * 2 ** (rng.choice([0, 2, 4, 5, 7, 9, 12], 8 * seconds) / 12)

    def knocks(count, ring):
        return fftconvolve((rng.random(len(t)) < count / len(t)) * white, ring)[: len(t)]

    fade = t[:4000]
    clink = sum(np.sin(2 * np.pi * f * fade) for f in rng.uniform(900, 6000, 5))
    drums = white * np.exp(-30 * (t % 0.25)) + 3 * np.sin(380 * t) * np.exp(-12 * (t % 0.5))
    sounds = {
        "hiss": white,
        "fan": lfilter([1], [1, -0.98], white) * (1 + 0.3 * np.sin(90 * t)),
        "hum": sum(np.sin(2 * np.pi * 50 * k * t) / k for k in range(1, 12)),
        "servo": notes(rng.uniform(100, 400, 8 * seconds), 0.5, 0, 15) * (t % 1 < 0.6) + white / 5,
        "siren": np.sin(2 * np.pi * 700 * t + 200 * np.sin(3 * t)),
        "beeps": np.sin(2 * np.pi * 1000 * t) * (t % 0.5 < 0.2),
        "dishes": knocks(15, clink * np.exp(-25 * fade)),
        "steps": knocks(10, lfilter([1], [1, -0.95], white[:4000]) * np.exp(-40 * fade)),
        "claps": knocks(40, white[:4000] * np.exp(-120 * fade)),
        "piano": notes(scale(220), 0.25, 6, 6) + notes(scale(110), 0.5, 3, 6),
        "cello": notes(scale(130), 0.5, 0.5, 25, vibrato=0.015),
        "band": notes(scale(260), 0.25, 2, 12, 0.01) + notes(scale(65), 0.5, 2, 8) + drums,
    }
    level = rng.uniform(0.05, 0.8)
    return {k: (x * level / np.abs(x).max()).astype(np.float32) for k, x in sounds.items()}


def vocal_noise(seed):
    """A yelp that ends in a burst of breath, as a sneeze or a bark does."""
    rng = np.random.default_rng(seed)
    t = np.linspace(0, 1, int(rng.uniform(0.25, 0.6) * RATE))
    pitch = rng.uniform(200, 500) * (1 + 0.4 * np.sin(np.pi * t))
    sound = np.diff(np.cumsum(pitch / RATE) % 1, prepend=0) + 0.05 * rng.normal(size=len(t))
    for formant in rng.uniform((500, 1200, 2500), (1000, 2000, 3200)):
        sound = lfilter([1], [1, -1.94 * np.cos(2 * np.pi * formant / RATE), 0.97**2], sound)
    yelp = sound / np.abs(sound).max() * np.sin(np.pi * t)
    burst = lfilter([1], [1, -0.5], rng.normal(size=len(t))) * 0.3 * np.exp(-6 * t)
    return (0.5 * np.pad(np.r_[yelp, burst], (RATE // 4, RATE))).astype(np.float32)
