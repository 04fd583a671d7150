import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.stick_figure import CAMERA, EYES, LENS, TARGET, in_image, stick_figure

from rapport.vision.camera.views import Frame
from rapport.vision.people.keypoints import from_image, from_space, keypoints_of

VIEW = Frame(0.0, np.zeros((480, 640, 3), np.uint8), None, LENS, CAMERA.pose, "eye")


def miss(aim):
    way = (TARGET - aim.origin) / np.linalg.norm(TARGET - aim.origin)
    return np.degrees(np.arccos(way @ aim.direction))


def test_a_flat_skeleton_is_placed_on_the_floor_and_points():
    keypoints = in_image(stick_figure(pointing=True))
    body, aim = from_image("b", keypoints, VIEW)
    assert body.position == pytest.approx(EYES, abs=0.15) and body.facing[0] < -0.9
    assert aim.arm == "right" and miss(aim) < 20
    assert np.array(keypoints_of(body)) == pytest.approx(keypoints, abs=1e-6)


def test_a_skeleton_in_space_points():
    body, aim = from_space("b", stick_figure(pointing=True))
    assert body.position == pytest.approx(EYES, abs=0.1) and body.facing[0] < -0.9
    assert miss(aim) < 5


def test_hanging_or_unseen_arms_do_not_point():
    assert from_space("b", stick_figure())[1] is None
    assert from_image("b", in_image(stick_figure()), VIEW)[1] is None
    hidden = in_image(stick_figure(pointing=True))
    hidden[[4, 8, 11], 2] = 0  # the right wrist, and the hips
    assert from_image("b", hidden, VIEW)[1] is None


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 53), st.floats(width=32) | st.floats(0, 1)), max_size=30))
def test_any_skeleton_gives_finite_results_or_none(damage):
    keypoints = in_image(stick_figure(pointing=True))
    for at, value in damage:
        keypoints.flat[at] = value
    if sighting := from_image("b", keypoints, VIEW):
        body, aim = sighting
        assert np.isfinite(
            [body.position, body.facing, *(m.position for m in body.landmarks)]
        ).all()
        assert aim is None or np.isfinite([aim.direction, *aim.covariance]).all()
