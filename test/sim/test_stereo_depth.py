import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport.sim.stereo_depth import FURTHEST, NEAREST, as_stereo_depth


def wall(distance):
    return np.full((480, 640), distance, np.float32)


@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.floats(1, 6), st.integers(0, 10**6))
def test_the_noise_is_unbiased_blotchy_and_grows_with_the_square_of_the_distance(distance, seed):
    errors = (as_stereo_depth(wall(distance), seed) - distance) / distance**2
    assert abs(np.nanmean(errors)) < 0.001 and 0.003 < np.nanstd(errors) < 0.005
    assert np.nanmean(errors[:, 4:] * errors[:, :-4]) > 0.7 * np.nanvar(errors)
    assert 0.005 < np.isnan(errors).mean() < 0.06


def test_a_seed_repeats_its_errors():
    first, again, other = (as_stereo_depth(wall(2), seed) for seed in (1, 1, 2))
    assert np.array_equal(first, again, equal_nan=True) and np.mean(first == other) < 0.5


@pytest.mark.parametrize("distance", [0.9 * NEAREST, 1.1 * FURTHEST, np.inf, np.nan])
def test_out_of_range_there_is_no_reading(distance):
    assert np.isnan(as_stereo_depth(wall(distance))).all()


def test_a_near_thing_has_a_shadow_on_its_left_and_a_smeared_edge_and_a_finger_is_lost():
    depth = wall(4)
    depth[:, 300:340] = depth[:, 500:504] = 1
    rough = as_stereo_depth(depth)
    assert np.isnan(rough[:, 286:294]).mean() > 0.9
    inside, edge, finger = np.nanmedian(rough[:, [320, 342, 502]], axis=0)
    assert (inside, finger) == pytest.approx((1, 4), rel=0.02) and 1.2 < edge < 3.5
