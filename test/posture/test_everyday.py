"""What people do all day is no feeling, and each is read against their own usual bearing."""

import math
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.actors import DEJECTED, GUARD, THREATENING, Actor

from rapport.core.bodies import FACE_LIFTED, SMILE, Bodies, Landmark
from rapport.core.feelings import Mood
from rapport.expression.repertoire import load_repertoire
from rapport.posture.bearing import UsualBearing
from rapport.posture.observer import AffectObserver
from rapport.posture.reader import BodyReader
from rapport.posture.self_model import SelfModel
from rapport.robot.profile import load_profile

MODEL = SelfModel.practised()
MODEL.read = cache(MODEL.read)  # held poses repeat
HOLDING, CAMERA = ((0.2, 0.1, -1), (1, -0.3, 0.1)), ((0.6, 0.05, -0.7), (0.4, -0.1, 0.9))


def shown(bodies, observer=None, start=0.0):
    """The kinds of incident, at five frames a second."""
    observer = observer or AffectObserver(MODEL)
    for count, body in enumerate(bodies):
        observer.see(Bodies(start + count / 5, (body,)))
    return [each.kind for each in observer.take_incidents()]


def with_sign(body, name):
    return replace(body, landmarks=(*body.landmarks, Landmark(name, 0.5, 0.5, (0, 0, 1.6), 1.0)))


def pleasure(body, usual=None):
    reader = BodyReader(MODEL)
    reader.usual = usual
    return [reader.see_body(body, count / 5) for count in range(5)][-1].pleasure


@pytest.mark.parametrize(("actor", "kind"), [(DEJECTED, "dejection"), (THREATENING, "menace")])
def test_a_held_posture_counts_within_five_seconds_of_meeting(actor, kind):
    assert shown([actor.body(0)] * 24) == [kind]


@pytest.mark.parametrize(
    "body",
    [
        replace(DEJECTED, left=HOLDING, right=HOLDING).body(0),
        replace(DEJECTED, right=HOLDING).body(0),
        Actor(lean=0.9).body(0),
        DEJECTED.body(0, hidden=["wrist"]),
        with_sign(DEJECTED.body(0), SMILE),
        with_sign(Actor(nod=0.7).body(0), FACE_LIFTED),
        with_sign(THREATENING.body(0), SMILE),
        Actor(left=CAMERA, right=CAMERA).body(0),
    ],
    ids=["eating", "texting", "stooping", "typing", "smiling", "facing", "playing", "camera"],
)
def test_an_everyday_pose_is_neutral_or_unknown(body):
    assert (pleasure(body) or 0) > -0.2


def test_one_who_sits_looks_lower():
    standing = Actor(nod=0.45).body(0)
    up = {"knee": (0.43, 0, 0.43), "ankle": (0.43, 0, 0.43)}
    marks = (
        replace(m, position=tuple(np.add(m.position, up.get(m.name.rpartition("_")[2], 0))))
        for m in standing.landmarks
    )
    assert pleasure(replace(standing, landmarks=tuple(marks))) > pleasure(standing) + 0.1


def test_signing_is_no_menace_even_with_pauses():
    def sign(t):
        fore = (0.6, -0.3 + 0.8 * math.sin(7 * t) * (t % 3 < 2), 0.8)
        return Actor(left=(GUARD[0], fore), right=(GUARD[0], fore)).body(0)

    assert shown(map(sign, np.arange(35) / 5)) == []


def test_one_picture_cannot_show_that_a_posture_lasts():
    assert -0.4 < BodyReader(MODEL).see_body(DEJECTED.body(0), 0).pleasure < -0.2


def learnt(lowered, seconds):
    usual = UsualBearing()
    for _ in range(seconds):
        usual.learn(lowered, 1.0)
    return usual


def test_a_stoop_becomes_usual_and_a_change_from_it_still_shows():
    stooped = Actor(lean=0.15, nod=0.3).body(0)
    assert pleasure(stooped) < -0.25 < -0.1 < pleasure(stooped, learnt(0.4, 300))
    assert pleasure(Actor(lean=0.3, nod=0.8).body(0), learnt(0.4, 300)) < -0.5


def test_a_sadness_that_lasts_is_not_taken_for_usual_at_once():
    assert pleasure(DEJECTED.body(0), learnt(0.8, 60)) < -0.5


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.floats(-3, 3), st.floats(0, 0.4)), max_size=40))
def test_the_usual_bearing_moves_slowly_towards_what_is_seen(frames):
    usual = UsualBearing()
    for lowered, seconds in frames:
        before = usual.lowered
        usual.learn(lowered, seconds)
        assert abs(usual.lowered - lowered) <= abs(before - lowered)
        assert abs(usual.lowered - before) <= 0.005 * seconds + 1e-12


def test_the_usual_bearing_outlasts_a_track_until_they_are_forgotten():
    observer, stooped = AffectObserver(MODEL), Actor(lean=0.15, nod=0.3).body(0)

    def on_return(start):
        return observer.see(Bodies(start, (replace(stooped, id=str(start)),))).bodies[0].pleasure

    first = on_return(0.0)
    for count in range(50):
        observer.see(Bodies(10 + 0.4 * count, (stooped,)))
    assert on_return(100.0) > first + 0.02
    observer.forget("person")
    assert on_return(200.0) == pytest.approx(first)


def test_a_robot_that_runs_rapport_is_read_by_the_self_model():
    mood, profile = Mood(0.7, 0.6, -0.6), load_profile("nao")
    joints = profile.to_joints(load_repertoire().graph.stand(mood))
    observer = AffectObserver(MODEL, {"bob": profile})
    observer.take_for_kin("bob")
    (bob,) = observer.see_robot("bob", joints, 0.0).bodies
    assert (bob.pleasure, bob.arousal, bob.dominance) == pytest.approx((0.7, 0.6, -0.6), abs=0.35)
