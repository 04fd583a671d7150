from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.hearing.audio.direction import PEPPER_MICROPHONES, BearingEstimator, parse_microphones
from rapport.hearing.audio.pcm import RawSound, SampleClock


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.integers(0, 400)))
def test_sound_is_the_same_wherever_its_chunks_are_cut(cuts):
    data, sound = np.arange(200, dtype="<i2").tobytes(), RawSound(16_000, 2, "s16le")
    edges = [0, *sorted(cuts), 400]
    pieces = [sound.read(data[a:b]) for a, b in pairwise(edges)]
    assert (np.concatenate(pieces) * 2**15 == np.arange(200)).all()
    assert not any(len(piece) % 2 for piece in pieces)


def test_jitter_leaves_no_gap_but_a_pause_does():
    clock = SampleClock()
    starts = [clock.start_of(ended, 0.1) for ended in (5.1, 5.28, 5.29, 9.0)]
    assert starts == pytest.approx([5.0, 5.1, 5.2, 8.9])


def test_a_fan_gives_no_direction_and_a_voice_over_it_gives_its_own():
    random, places = np.random.default_rng(0), parse_microphones(PEPPER_MICROPHONES)
    bearings = BearingEstimator(places, 16_000)

    def noise(angle, level):
        leads = places @ (np.cos(angle), np.sin(angle)) / 343
        shifts = np.exp(2j * np.pi * np.outer(np.fft.rfftfreq(1600, 1 / 16_000), leads))
        return np.fft.irfft(np.fft.rfft(random.normal(0, level, 1600))[:, None] * shifts, axis=0)

    assert {bearings.hear(noise(np.pi, 0.01)) for _ in range(20)} == {None}
    assert bearings.hear(noise(np.pi, 0.01) + noise(1.0, 0.05)) == pytest.approx(1.0, abs=0.1)


@pytest.mark.parametrize("text", ["1 2 3", "0 0, 0.1 0, 0.2 0", "0 0, 0.1, x", "0 0, nan 0, 0 .1"])
def test_unusable_places_of_microphones_are_refused(text):
    with pytest.raises(InputError, match="give x y"):
        parse_microphones(text)
