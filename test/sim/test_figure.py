import math
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.studio import Studio, error_degrees, mujoco

from rapport.core.geometry import FloorPose
from rapport.core.vectors import unit
from rapport.sim.figure import EYE_HEIGHT, PersonPose, draw_person, skeleton_of
from rapport.sim.figure_shapes import HAND_LENGTH
from rapport.sim.looks import Looks
from rapport.sim.manner import random_manner

MODEL = mujoco.MjModel.from_xml_string("<mujoco/>")
angles = st.floats(-math.pi, math.pi)


def centres(pose, room=200):
    scene = mujoco.MjvScene(MODEL, room)
    draw_person(scene, pose)
    return np.array([scene.geoms[index].pos for index in range(scene.ngeom)])


@given(angles, angles, st.floats(0.9, 6), st.floats(0, 2.5))
def test_an_exact_fingertip_is_on_the_line_of_sight(yaw, bearing, distance, height):
    target = (distance * math.cos(bearing), distance * math.sin(bearing), height)
    skeleton = skeleton_of(PersonPose(FloorPose(0, 0, yaw), target, 1.0, style="exact"))
    (arm,) = (arm for arm in skeleton.arms if arm.grip == "point")
    ray = arm.hand.at(HAND_LENGTH, 0, 0) - skeleton.head.origin
    assert error_degrees(skeleton.head.origin, ray / np.linalg.norm(ray), target) < 0.1


@given(
    st.tuples(*[st.sampled_from([0.0, 2.2, EYE_HEIGHT, 1e9, math.nan])] * 3),
    st.floats(),
    st.sampled_from(["standing", "dejected", "cheering", "threatening"]),
    st.floats(),
)
def test_any_pose_is_a_whole_person_near_their_place(target, raised, posture, mouth_open):
    pose = PersonPose(point_at=target, raised=raised, posture=posture, mouth_open=mouth_open)
    assert (np.abs(centres(pose) - (2.2, 0, 1.1)) < 1.4).all()


@pytest.mark.parametrize("target", [(1.0, 0.5, 0.7), (3.5, -0.1, 0.7)])
def test_the_arm_rises_smoothly_from_standing(target):
    steps = [centres(PersonPose(point_at=target, raised=r)) for r in np.linspace(0, 1, 21)]
    assert np.allclose(steps[0], centres(PersonPose()))
    assert np.abs(np.diff(steps, axis=0)).max() < 0.15


def test_a_full_scene_is_not_overrun():
    assert len(centres(PersonPose(), room=5)) == 5


def test_the_person_shows_in_colour_and_depth():
    with closing(Studio()) as studio:
        (rgb, depth), (room, _) = studio.render(PersonPose(), exact=True), studio.render(None)
    assert depth[240, 320] == pytest.approx(2.09, abs=0.03)
    assert (rgb[240, 320] != room[240, 320]).any()


@given(angles, st.floats(1, 6), st.floats(0, 2), st.floats(0.6, 1.15), st.booleans())
def test_a_relaxed_forearm_leads_to_the_target_from_a_low_elbow(bearing, far, up, size, seated):
    target = (far * math.cos(bearing), far * math.sin(bearing), up)
    manner = {"style": "relaxed", "seated": seated, "looks": Looks(size=size)}
    skeleton = skeleton_of(PersonPose(FloorPose(), target, 1.0, **manner))
    (arm,) = (arm for arm in skeleton.arms if arm.grip == "point")
    assert error_degrees(skeleton.in_world(arm.elbow), arm.hand.axes[:, 0], target) < 0.1
    assert arm.shoulder[2] - arm.elbow[2] > 0.2


def test_a_usual_pointing_is_some_degrees_off_both_the_line_of_sight_and_that_of_the_arm():
    random, misses = np.random.default_rng(0), []
    for _ in range(60):
        target = (random.uniform(1, 3), random.uniform(-2, 2), random.uniform(0, 1.5))
        skeleton = skeleton_of(PersonPose(FloorPose(), target, 1.0, manner=random_manner(random)))
        (arm,) = (arm for arm in skeleton.arms if arm.grip == "point")
        tip, starts = arm.hand.at(HAND_LENGTH, 0, 0), (skeleton.head.origin, arm.shoulder)
        misses.append([error_degrees(start, unit(tip - start), target) for start in starts])
    assert np.median(misses, axis=0) == pytest.approx((5, 10), abs=2.5) and np.max(misses) < 25
