import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.core.feelings import Emotion, Incident, Mood
from rapport.core.motion import BodyPose
from rapport.expression.motion.pose_graph import mood_weights
from rapport.expression.motion.pose_math import aim_arm, mirror
from rapport.expression.repertoire import load_repertoire
from rapport.posture.self_model import MAX_SAMPLES, Distribution, PoseExample, SelfModel
from rapport.posture.storage import kept, poses_store, recall

GRAPH = load_repertoire().graph
PRACTISED = SelfModel.practised()
axis = st.floats(-1, 1)


def point(reading):
    return np.array([reading.pleasure, reading.arousal, reading.dominance])


def live(model, moods, felt=lambda mood: mood):
    for mood in moods:
        model.observe("stand", mood_weights(Mood(*mood)), felt(mood))


def error(model, moods, felt=lambda mood: mood):
    return np.mean([abs(point(model.read(GRAPH.stand(Mood(*m)))) - felt(m)) for m in moods])


def moods(count, seed=0):
    return np.random.default_rng(seed).uniform(-1, 1, (count, 3))


@given(st.lists(st.tuples(axis, axis, axis, st.integers(1, 5)), min_size=1, max_size=20))
def test_a_still_pose_has_the_mean_and_variance_of_its_ticks(stays):
    distribution = Distribution()
    for *affect, ticks in stays:
        distribution.add(np.array(affect), ticks)
    each_tick = [affect for *affect, ticks in stays for _ in range(ticks)]
    assert distribution.mean == pytest.approx(np.mean(each_tick, axis=0), abs=1e-9)
    assert distribution.variance == pytest.approx(np.var(each_tick, axis=0), abs=1e-9)


@given(st.lists(st.tuples(st.floats(0, 1), axis), max_size=80))
def test_an_example_keeps_its_extremes_and_stays_in_range(samples):
    example = PoseExample()
    for weight, value in samples:
        example.add(weight, np.full(3, value))
    weights = [sample[0] for sample in example.samples]
    assert len(weights) <= MAX_SAMPLES and np.all(np.abs(example.value) <= 1)
    assert (
        weights[:1] + weights[-1:]
        == sorted(w for w, _ in samples)[:1] + sorted(w for w, _ in samples)[-1:]
    )


def test_the_edges_find_an_example_that_the_best_fit_misses():
    """Full weight is never seen, and the other examples mostly pull one way."""
    example, random = PoseExample(), np.random.default_rng(1)
    for weight in np.linspace(0, 0.6, 30):
        others = 1.0 if random.random() < 0.25 + weight else -1.0
        example.add(weight, np.full(3, weight * 0.4 + (1 - weight) * others))
    weights, values = np.array(example.samples).T[:2]
    assert example.value == pytest.approx([0.4] * 3)
    assert abs(np.polyval(np.polyfit(weights, values, 1), 1) - 0.4) > 0.3


def test_few_samples_fall_back_on_the_best_fit():
    example = PoseExample([(0.1, 0.1, 0, 0), (0.3, 0.2, 0, 0), (0.5, 0.3, 0, 0)])
    assert example.value == pytest.approx([0.55, 0, 0])


def test_it_knows_nothing_at_first_and_improves():
    model, tests = SelfModel(), moods(30, seed=9)
    assert model.read(BodyPose()).confidence == 0
    errors = [error(model, tests)]
    for count in (4, 200):
        live(model, moods(count))
        errors.append(error(model, tests))
    assert errors[2] < min(errors[:2]) and errors[2] < 0.15


def test_it_reads_others_by_how_it_felt_itself():
    contrary = SelfModel()
    live(contrary, moods(200), felt=np.negative)
    assert error(contrary, moods(30, seed=9), felt=np.negative) < 0.15


def test_a_long_calm_does_not_erase_what_it_knows():
    model = SelfModel.practised()
    live(model, 0.2 + 0.02 * moods(1000))
    assert error(model, moods(30, seed=9)) < 0.15


def test_either_arm_may_point_anywhere_without_meaning_much():
    for direction in ((0, -1, 0), (1, -1, -1), (1, 0, 1.5)):
        body = aim_arm(GRAPH.stand(Mood()), direction, "right")
        assert abs(PRACTISED.read(body).pleasure) < 0.25
        assert point(PRACTISED.read(mirror(body))) == pytest.approx(point(PRACTISED.read(body)))


@pytest.mark.parametrize(("verb", "signs"), [("cheer", [1, 1]), ("flinch", [-1, 1])])
def test_a_reaction_means_the_emotion_that_sets_it_off(verb, signs):
    reading = PRACTISED.read(GRAPH.poses[f"{verb}.0"].at(Mood()))
    assert reading.pose.startswith(verb) and np.sign(point(reading)[:2]).tolist() == signs


def test_in_a_reaction_it_learns_its_emotion_and_elsewhere_its_mood():
    fear = [Emotion("fear", 0.8, 12, "person", Incident("menace"))]
    assert PRACTISED.felt_in("flinch.0", Mood(0.2), fear)[0] < -0.5
    assert PRACTISED.felt_in("stand", Mood(0.2), fear).tolist() == [0.2, 0, 0]


@pytest.mark.parametrize(("pose", "weights"), [("nowhere", [1]), ("stand", [1]), ("flinch.0", [7])])
def test_a_state_that_is_not_of_its_graph_is_refused(pose, weights):
    with pytest.raises(InputError, match=pose):
        SelfModel().observe(pose, weights, np.zeros(3))


def test_it_saves_loads_and_goes_on_learning(tmp_path):
    first, second, tests = SelfModel(), SelfModel(), moods(20, seed=9)
    live(first, moods(6))
    first.observe("flinch.0", [1], np.array([-0.5, 0.5, -0.5]), 30)
    poses_store(tmp_path).save(kept(first))
    assert json.loads((tmp_path / "poses.json").read_text())["version"] == 1
    recall(second, poses_store(tmp_path).load())
    assert kept(second) == kept(first)
    assert error(second, tests) == pytest.approx(error(first, tests), abs=0.01)
    live(second, moods(200, seed=3))
    assert error(second, tests) < error(first, tests)
