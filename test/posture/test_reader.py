import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.actors import ALOFT, CHEERING, DEJECTED, SIDEWAYS, THREATENING, Actor

from rapport.core.bodies import Body
from rapport.core.feelings import Mood
from rapport.core.geometry import OPTICAL_FRAME
from rapport.core.vectors import rotation
from rapport.expression.repertoire import load_repertoire
from rapport.posture.cues import movement_cues
from rapport.posture.movement import Movement, Swing
from rapport.posture.reader import BodyReader
from rapport.posture.self_model import SelfModel
from rapport.posture.skeleton import sighting_of_joints
from rapport.robot.profile import load_profile

MODEL = SelfModel.practised()
TO_OPTICAL = np.array([[0, -1, 0], [0, 0, -1], [1, 0, 0]])


def axes(affect):
    return np.array([affect.pleasure, affect.arousal, affect.dominance], dtype=float)


def watch(actor, seconds=1.0, rate=10, reader=None, start=0.0, frame="odom", **seen):
    reader = reader or BodyReader(MODEL)
    stamps = np.arange(start, start + seconds, 1 / rate)
    return axes([reader.see_body(actor.body(t, **seen), t, frame) for t in stamps][-1])


def overall(actor, **how):
    reader = BodyReader(MODEL)
    watch(actor, 2.5, reader=reader, **how)
    return axes(reader.summary())


def jittery(seed=0):
    random = np.random.default_rng(seed)
    return lambda point: point + random.normal(0, (0.015, 0.004, 0.004))


@pytest.mark.parametrize(
    ("actor", "signs"),
    [(DEJECTED, (-1, -1, -1)), (CHEERING, (1, 1, 1)), (THREATENING, (-1, 1, 1))],
)
def test_a_clear_posture_reads_clearly_within_three_seconds(actor, signs):
    reader = BodyReader(MODEL)
    watch(Actor(), reader=reader)
    assert (watch(actor, 3, rate=5, reader=reader, start=1.0) * signs > (0.45, 0.3, 0.3)).all()


@pytest.mark.parametrize(("size", "heading", "far"), [(1, 0, 0), (0.6, 2, 5), (1.2, -1.5, 300)])
def test_size_place_and_heading_change_nothing(size, heading, far):
    for actor in (Actor(), DEJECTED, Actor(pace=1.5)):
        moved = watch(replace(actor, heading=heading), 0.6, place=lambda point: size * point + far)
        assert moved == pytest.approx(watch(actor, 0.6), abs=0.01)
    assert np.abs(watch(Actor())).max() < 0.1


@pytest.mark.parametrize(
    "actor",
    [
        Actor(right=SIDEWAYS, glance=-0.9),
        Actor(left=ALOFT, nod=-0.4),
        Actor(right=((0.6, 0.1, -0.8), (0.7, 0, -0.7)), nod=0.6, lean=0.1),
        Actor(right=((0.3, 0.8, -0.4), (0.1, 0.25, 1)), wave=0.4),
    ],
    ids=["pointing aside", "pointing up", "looking down at what is pointed at", "waving"],
)
def test_one_arm_shows_no_pleasure_or_displeasure(actor):
    assert not abs(watch(actor)[0]) >= 0.2  # it may be unknown


def test_a_camera_that_looks_down_leans_nobody():
    camera = TO_OPTICAL @ rotation(pitch=0.3).T
    reader = BodyReader(MODEL)
    watch(Actor(heading=math.pi), 0.1, reader=reader, frame=OPTICAL_FRAME, place=camera.__matmul__)
    assert reader.pose.lean == pytest.approx(0, abs=0.02)


@pytest.mark.parametrize("hidden", [(), ("knee", "ankle")])
def test_arousal_rises_with_pace_through_jitter(hidden):
    arousals = [overall(Actor(pace), place=jittery(), hidden=hidden)[1] for pace in (0.6, 1, 1.6)]
    assert (np.diff(arousals) > 0.15).all() and arousals[0] < 0 < arousals[2]


@pytest.mark.parametrize("rate", [5, 30])
def test_the_frame_rate_changes_little(rate):
    assert overall(Actor(1.4), rate=rate) == pytest.approx(overall(Actor(1.4)), abs=0.08)


@pytest.mark.parametrize("seed", range(3))
def test_jitter_is_not_arousal(seed):
    assert abs(overall(Actor(), place=jittery(seed))[1]) < 0.15


def test_jumping_on_the_spot_is_no_slow_walk():
    sighting = sighting_of_joints(pepper := load_profile("pepper"), pepper.rest)
    shuffling = Movement(Swing(0.3, 1.0), feet=Swing(0.5, 1.0))
    assert movement_cues(sighting, shuffling, 0.0)["gait"] < -0.5
    assert movement_cues(sighting, replace(shuffling, hands=Swing(2.0, 1.0)), 0.0)["gait"] == 0


def test_a_moving_camera_is_not_a_walk():
    reader = BodyReader(MODEL)
    for t in np.arange(15) / 10:
        reader.see_body(Actor().body(t, lambda point, t=t: rotation(0.3 * t) @ point + 2 * t), t)
    assert abs(reader.summary().arousal) < 0.1


def test_the_less_is_seen_the_less_is_told():
    def read(*hidden):
        return BodyReader(MODEL).see_body(DEJECTED.body(0, hidden=hidden), 0)

    assert read("hip", "knee", "ankle").pleasure < -0.25
    assert read("wrist").pleasure is None  # the hands may be at work below the picture
    assert read().confidence > read("left_elbow").confidence > 0
    for affect in (
        read("elbow", "ankle"),
        read("shoulder"),
        BodyReader(MODEL).see_body(Body("", (0, 0, 0)), 0),
    ):
        assert (affect.pleasure, affect.arousal, affect.dominance) == (None,) * 3
        assert affect.confidence == 0


@pytest.mark.parametrize(("u", "read"), [(0.01, False), (1.05, False), (0.1, True), (0.0, True)])
def test_a_body_that_the_images_edge_cuts_is_not_read(u, read):
    marks = tuple(replace(mark, u=u) for mark in STANDING.landmarks)
    affect = BodyReader(MODEL).see_body(replace(STANDING, landmarks=marks), 0)
    assert (affect.pleasure is not None) == read


@pytest.mark.parametrize(
    ("actor", "shoulders", "displeased"),
    [(DEJECTED, 0.3, True), (DEJECTED, 0.08, False), (THREATENING, 0.08, True)],
)
def test_only_the_arms_are_read_while_the_images_top_cuts_the_head(actor, shoulders, displeased):
    body = actor.body(0)
    marks = (replace(m, v=0.6 if "hip" in m.name else shoulders) for m in body.landmarks)
    affect = BodyReader(MODEL).see_body(replace(body, landmarks=tuple(marks)), 0)
    assert (affect.pleasure < -0.2) == displeased


def test_a_reading_outlasts_a_lost_frame_and_then_fades():
    reader = BodyReader(MODEL)
    watch(CHEERING, reader=reader)
    assert watch(CHEERING, 0.1, reader=reader, start=1.0, hidden=["shoulder"])[0] > 0.5
    assert np.isnan(watch(CHEERING, reader=reader, start=1.1, hidden=["shoulder"])).all()


@pytest.mark.parametrize("start", [-5.0, 60.0])
def test_a_break_in_time_starts_afresh(start):
    reader = BodyReader(MODEL)
    watch(CHEERING, reader=reader)
    assert watch(DEJECTED, 0.05, reader=reader, start=start) == pytest.approx(watch(DEJECTED, 0.05))


@pytest.mark.parametrize("mood", [(0.7, 0.5, -0.5), (-0.6, 0.6, 0.6), (-0.5, -0.7, -0.4)])
def test_a_robot_of_the_same_kind_is_read_by_the_self_model(mood):
    profile = load_profile("sim")
    joints = profile.to_joints(load_repertoire().graph.stand(Mood(*mood)))
    assert axes(BodyReader(MODEL).see_joints(profile, joints, 0)) == pytest.approx(mood, abs=0.25)


def test_joints_may_come_in_separate_messages():
    profile, reader = load_profile("pepper"), BodyReader(MODEL)
    reader.see_joints(profile, {"HeadPitch": 0.6}, 0.0)
    reader.see_joints(profile, {"LShoulderPitch": 1.5}, 0.1)
    assert reader.pose.head_pitch == pytest.approx(0.6)


def test_a_robots_wheels_tell_nothing():
    joints = {"WheelFL": 1.0, "HeadPitch": math.nan}
    assert BodyReader(MODEL).see_joints(load_profile("pepper"), joints, 0).pleasure is None


NUMBERS = st.sampled_from([0.0, 1.0, -1e5, 1e-300, 1e300, math.inf, math.nan])
STANDING = Actor().body(0)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sets(st.integers(0, 26)), NUMBERS, st.none() | NUMBERS), max_size=8))
def test_no_landmarks_or_stamps_break_it(frames):
    reader = BodyReader(MODEL)
    for count, (damaged, value, stamp) in enumerate(frames):
        marks = tuple(
            replace(mark, position=(value,) * 3) if at in damaged else mark
            for at, mark in enumerate(STANDING.landmarks)
        )
        stamp = count / 10 if stamp is None else stamp
        affect = reader.see_body(replace(STANDING, landmarks=marks), stamp)
        assert affect.pleasure is None or (np.abs(axes(affect)) <= 1).all()
        assert 0 <= affect.confidence <= 1 + 1e-9
