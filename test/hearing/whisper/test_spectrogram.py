import numpy as np
import pytest

from rapport.hearing.whisper.model import log_mel


@pytest.mark.parametrize("bands", [80, 128])
def test_it_is_the_spectrogram_of_faster_whisper(bands):
    reference = pytest.importorskip("faster_whisper.feature_extractor", reason="needs `bench`")
    noise = np.random.default_rng(0).normal(0, 0.1, 12_345)
    sound = (noise * np.sin(np.arange(len(noise)) / 999)).astype(np.float32)
    expected = reference.FeatureExtractor(feature_size=bands)(sound, padding=0)
    np.testing.assert_allclose(log_mel(sound, bands), expected, atol=1e-5)
