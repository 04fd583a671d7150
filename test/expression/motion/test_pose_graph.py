import itertools
import math
from dataclasses import astuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.core.feelings import Mood
from rapport.core.geometry import unit3
from rapport.core.motion import ArmPose, BodyPose
from rapport.expression.faces import load_faces
from rapport.expression.motion import pose_math
from rapport.expression.motion.pose_graph import EXAMPLE_MOODS, mood_weights
from rapport.expression.motion.pose_math import to_vector
from rapport.expression.repertoire import load_repertoire

GRAPH = load_repertoire().graph
MOODS = {mood.octant: mood for mood in EXAMPLE_MOODS}
NEUTRAL = MOODS["neutral"]
moods = st.builds(Mood, *[st.floats(-1, 1)] * 3)


def played(verb, mood=NEUTRAL, **manner):
    return np.array([to_vector(frame.body) for frame in GRAPH.frames(verb, mood, **manner)])


@given(moods)
def test_the_weights_of_the_examples_add_up_to_the_mood(mood):
    weights = np.array(mood_weights(mood))
    assert weights.min() >= 0 and weights.sum() == pytest.approx(1)
    points = [astuple(example)[:3] for example in EXAMPLE_MOODS]
    assert weights @ points == pytest.approx(astuple(mood)[:3], abs=1e-9)


def test_a_mood_outside_the_cube_counts_as_the_nearest_inside():
    assert mood_weights(Mood(7, math.nan, -3)) == mood_weights(Mood(1, 0, -1))


@pytest.mark.parametrize("verb", ["stand", "idle", "move", "wave", "big"])
def test_every_mood_has_its_own_way(verb):
    ways = [played(verb, mood) for mood in EXAMPLE_MOODS]
    if verb in ("idle", "move"):  # not merely because it stands differently
        ways = [way[1] - way[0] for way in ways]
    assert min(np.abs(a - b).max() for a, b in itertools.combinations(ways, 2)) > 0.02


def test_the_stands_are_those_of_people():
    plain, bored, hostile = (GRAPH.stand(MOODS[m]) for m in ("neutral", "bored", "hostile"))
    assert not to_vector(plain)[:6].any() and plain.left.fore[2] < -0.85
    assert bored.head_pitch > 0.3 and bored.lean > 0.2 and bored.left.fore[2] < -0.85
    assert hostile.lean > 0.2 and hostile.left.openness == 0
    assert GRAPH.stand(MOODS["exuberant"]).left.upper[1] > 0.5
    assert GRAPH.tempo(MOODS["bored"]) < GRAPH.tempo(NEUTRAL) == 1 < GRAPH.tempo(MOODS["hostile"])


def test_a_pose_that_is_not_blended_is_the_same_in_every_mood():
    sad, glad = (GRAPH.frames("flinch", MOODS[name])[0] for name in ("bored", "exuberant"))
    assert sad.body == glad.body and sad.weights == (1.0,)
    assert sad.seconds > glad.seconds


@given(moods)
def test_either_arm_can_lead_while_the_other_stands(mood):
    right, left = (GRAPH.frames("ask", mood, side=side)[1].body for side in ("right", "left"))
    assert to_vector(left) == pytest.approx(to_vector(pose_math.mirror(right)))
    assert left.right == GRAPH.stand(mood).right != right.right


def test_size_scales_the_movement_but_hands_that_meet_still_meet():
    assert played("nod", size=0.5) == pytest.approx(
        (played("nod") + to_vector(GRAPH.stand(NEUTRAL))) / 2
    )
    widths = [GRAPH.frames("big", NEUTRAL, size)[1].body.left.fore[1] for size in (0.5, 1, 1.3)]
    assert widths[0] < widths[1] < widths[2]
    assert played("clap", size=0.5) == pytest.approx(played("clap"))


@given(st.floats(-1.5, 1.5), st.floats(-1, 1))
def test_point_at_follows_its_direction(azimuth, elevation):
    direction = (math.cos(azimuth), math.sin(azimuth), math.tan(elevation))
    side = "left" if azimuth > 0 else "right"
    (frame,) = GRAPH.frames("point_at", MOODS["bored"], 0.5, side)
    arm = getattr(pose_math.aim_arm(frame.body, direction, side), side)
    assert arm.fore == pytest.approx(unit3(direction), abs=1e-9)
    assert np.dot(arm.upper, arm.fore) > (0.99 if elevation < 0.6 else 0.9)


def test_paths_follow_the_edges_the_quickest_way():
    assert GRAPH.path("stand", "stand") == ()
    assert GRAPH.path("stand", "nod.1") == ("nod.0", "nod.1")
    assert GRAPH.path("nod.1", "nod.0") == ("nod.2", "nod.3", "stand", "nod.0")
    assert GRAPH.path("big.1", "small.0") == ("ready", "small.0")
    assert GRAPH.edges["idle.1"].keys() == {"stand", "idle.0"}
    for pose in set(GRAPH.poses) - {"stand"}:
        assert GRAPH.path(pose, "stand")[-1] == "stand" and GRAPH.path("stand", pose)[-1] == pose


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(InputError, match="did you mean 'wave'"):
        GRAPH.frames("waive", NEUTRAL)
    with pytest.raises(InputError, match="did you mean 'stand'"):
        GRAPH.path("ready", "stnd")


def test_layers_add_and_directions_stay_of_unit_length():
    raised = BodyPose(head_pitch=0.4, left=ArmPose(fore=(1, 0, 0)))
    layered = pose_math.add(BodyPose(head_pitch=0.1), raised, about=BodyPose())
    assert layered.head_pitch == pytest.approx(0.5) and layered.left.palm is None
    assert layered.left.fore == pytest.approx((1, 0, 0))
    halfway = pose_math.blend((BodyPose(), raised), (0.5, 0.5))
    assert halfway.left.fore == pytest.approx((0.5**0.5, 0, -(0.5**0.5)))


def test_the_face_follows_the_mood_and_an_expression_lies_over_it():
    faces, sad = load_faces(), Mood(-0.5, -0.3, -0.4)
    assert faces.of_mood(Mood(0.1, 0.1, 0)).expression == "neutral"
    assert faces.of_mood(Mood(0.5, 0, 0)).expression == "happy"
    assert faces.of_mood(sad).expression == "sad" and faces.of_mood(sad).smile < -0.3
    assert faces.named("happy", 0, sad) == faces.of_mood(sad)
    assert faces.named("happy", 0.5, sad).smile < faces.named("happy", 1, sad).smile == 1
    with pytest.raises(InputError, match="did you mean 'happy'"):
        faces.named("hapy")
