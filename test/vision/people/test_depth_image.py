import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.people.depth_image import DepthImage

LENS = Intrinsics(600, 600, 100, 100, 200, 200)
SHOULDER, HAND = np.array([0.0, -0.45, 2.3]), np.array([100.0, 100.0])


def hand_in(metres):
    depth = DepthImage(metres.astype(np.float32), LENS)
    return depth.hand(HAND, SHOULDER, 0.9, lambda points: np.zeros(len(points), bool))


def fist_before(background, smear):
    metres = np.full((200, 200), background, float)
    metres[85:115, 85:115] = 1.9
    return 1 / cv2.GaussianBlur(1 / metres, (0, 0), smear) if smear else metres


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.floats(2.05, 2.5), st.floats(1, 6))
def test_a_hand_does_not_run_on_into_what_it_is_smeared_into(background, smear):
    end = hand_in(fist_before(background, smear)).end(np.array([0, 0.7, -0.7]), 0.16)
    assert end == pytest.approx([0, 0, 1.9], abs=0.04)


def test_only_a_smeared_hand_is_taken_to_be_drawn_towards_the_background():
    sharp, near, far = (hand_in(fist_before(*each)).pull for each in [(5, 0), (2.2, 4), (5, 4)])
    assert sharp == 0 and near < far / 2


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.floats(width=32) | st.floats(1.5, 3), min_size=16, max_size=16))
def test_any_readings_give_a_finite_hand_or_none(values):
    hand = hand_in(np.kron(np.reshape(values, (4, 4)), np.ones((50, 50))))
    assert hand is None or np.isfinite([*hand.palm, hand.pull]).all()
