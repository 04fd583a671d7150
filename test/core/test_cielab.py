import cv2
import numpy as np

from rapport.core.cielab import to_lab


def test_it_agrees_with_opencv():
    rgb = np.random.default_rng(0).integers(0, 256, (500, 3))
    theirs = cv2.cvtColor((rgb[None] / 255).astype(np.float32), cv2.COLOR_RGB2Lab)[0]
    assert np.abs(to_lab(rgb) - theirs).max() < 0.6  # theirs comes from a table
