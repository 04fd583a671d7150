import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from rapport.core.speech import Audio
from rapport.expression.tts.style import VOLUMES, amplified

SAMPLES = arrays(np.float32, st.integers(0, 400), elements=st.floats(-1, 1, width=32))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(SAMPLES, st.floats(*VOLUMES))
def test_no_sound_is_clipped_lengthened_or_made_louder_than_asked(samples, volume):
    out = amplified(Audio(0.0, 16_000, samples), volume).samples
    assert out.shape == samples.shape and out.dtype == np.float32
    assert (np.abs(out) <= np.minimum(volume * np.abs(samples), 1) + 1e-6).all()


def test_a_quiet_stretch_gets_all_the_gain_and_a_loud_one_keeps_its_shape():
    tone = np.sin(2 * np.pi * 200 * np.arange(1600) / 16_000).astype(np.float32)
    out = amplified(Audio(0.0, 16_000, np.concatenate([0.2 * tone, 0.9 * tone])), 2).samples
    assert np.allclose(out[:1400], 0.4 * tone[:1400], atol=1e-6)
    assert np.allclose(out[1800:3000], 0.98 * tone[200:1400], atol=1e-3)
