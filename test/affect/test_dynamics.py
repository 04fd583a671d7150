"""What holds for any personality, any incidents and any clock."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.integrate import solve_ivp

from rapport.affect.engine import Affect
from rapport.affect.keeping import Memories
from rapport.affect.mood import mood_of
from rapport.affect.personality import BIG_FIVE
from rapport.affect.rules import load_dynamics
from rapport.core.errors import InputError
from rapport.core.feelings import Incident

people = st.sampled_from(["", "self", "ada", "bo"])
incidents = st.builds(
    Incident,
    kind=st.sampled_from(Affect().kinds),
    agent=people,
    patient=people,
    object=st.sampled_from(["", "wire", "fin"]),
    states=st.lists(st.sampled_from(["live", "hot", "on", ""]), max_size=3).map(tuple),
    magnitude=st.just(1.0) | st.floats(-1, 2),
    goal=st.sampled_from(["", "fetch"]),
    likelihood=st.floats(-1, 2),
)
lives = st.lists(st.tuples(st.floats(0, 30), incidents), max_size=20)
personalities = st.fixed_dictionaries(dict.fromkeys(BIG_FIVE, st.floats(0, 1)))


def pad(state):
    return state.mood.pleasure, state.mood.arousal, state.mood.dominance


def assert_bounded(state):
    assert all(-1 <= value <= 1 for value in pad(state))
    assert all(0 < emotion.intensity <= 1 for emotion in state.emotions)
    assert all(-1 <= each.value <= 1 and each.until >= state.stamp for each in state.attitudes)
    assert all(-1 <= each.liking <= 1 and 0 <= each.trust <= 1 for each in state.relationships)


@given(personalities, lives)
def test_everything_stays_bounded_and_the_mood_returns_home(personality, life):
    affect, now = Affect(personality), 0.0
    for wait, incident in life:
        now += wait
        affect.feel(incident, now)
        assert_bounded(affect.state(now))
    kept = affect.memories(now)
    assert Memories.model_validate_json(kept.model_dump_json()) == kept
    rested = affect.state(now + 1800)
    assert pad(rested) == affect.personality.default_mood
    assert not (rested.emotions or rested.attitudes)


@given(personalities, lives, st.integers(2, 20))
def test_the_tick_rate_makes_no_difference(personality, life, ticks):
    seldom, often, now = Affect(personality), Affect(personality), 0.0
    for wait, incident in [(0, Incident("greeting")), *life]:
        for tick in range(ticks):
            often.state(now + wait * tick / ticks)
        now += wait
        for affect in (seldom, often):
            affect.feel(incident, now)
    assert pad(often.state(now + 5)) == pytest.approx(pad(seldom.state(now + 5)), abs=1e-9)
    assert [each.value for each in often.state(now + 5).attitudes] == pytest.approx(
        [each.value for each in seldom.state(now + 5).attitudes]
    )


@given(st.lists(st.tuples(st.floats(allow_nan=False, allow_infinity=False), incidents), max_size=9))
def test_a_wild_clock_does_no_harm(life):
    affect = Affect()
    for now, incident in life:
        affect.feel(incident, now)
        assert_bounded(affect.state(now))
        affect.memories(now)


@given(personalities, lives)
def test_no_mood_turns_praise_sour_or_an_insult_sweet(personality, life):
    affect = Affect(personality)
    for _, incident in life:
        affect.feel(incident, 0)
    felt = [e.name for kind in ("praise", "insult") for e in affect.feel(Incident(kind, "cy"), 20)]
    assert felt == ["joy", "admiration", "gratitude", "distress", "reproach", "anger"]


def test_a_clock_that_goes_back_or_is_set_counts_as_no_time():
    steady, jumpy = Affect(), Affect()
    steady.feel(Incident("insult", "ada"), 0)
    jumpy.feel(Incident("insult", "ada"), 5000)
    jumpy.state(0)
    jumpy.state(4)
    jumpy.skip_to(1e9)
    assert pad(jumpy.state(1e9 + 6)) == pytest.approx(pad(steady.state(10)))
    with pytest.raises(InputError, match="finite"):
        jumpy.state(math.nan)


def test_the_mood_follows_its_differential_equation():
    affect, dynamics = Affect(), load_dynamics()
    felt = affect.feel(Incident("harm", "ada"), 0)
    home = np.array(affect.personality.default_mood)

    def slope(time, mood):
        total = (home - mood) * math.log(2) / dynamics.mood.half_life
        for emotion in felt:
            intensity = emotion.intensity * 0.5 ** (time / emotion.half_life)
            point = np.array(dynamics.emotions[emotion.name].pad)
            if intensity >= dynamics.faintest:
                total += dynamics.mood.pull * intensity * (point / abs(point).max() - mood)
        return total

    times = [0.3, 5, 20, 100, 400]
    reference = solve_ivp(slope, (0, 400), home, t_eval=times, rtol=1e-8, atol=1e-10).y.T
    assert np.array([pad(affect.state(t)) for t in times]) == pytest.approx(reference, abs=1e-3)


def test_a_stronger_emotion_pulls_faster():
    def pleasure(magnitude):
        affect = Affect()
        affect.feel(Incident("fulfilled", magnitude=magnitude), 0)
        return affect.state(2).mood.pleasure

    assert pleasure(0) < pleasure(0.3) < pleasure(1)


def test_a_new_personality_draws_the_mood_without_a_jump():
    affect = Affect()
    before = pad(affect.state(0))
    affect.become("grumpy", 100)
    assert pad(affect.state(100)) == before
    assert pad(affect.state(1900)) == affect.personality.default_mood


def test_the_eight_octants():
    signs = [(p, a, d) for p in (0.5, -0.5) for a in (0.5, -0.5) for d in (0.5, -0.5)]
    assert [mood_of(point).octant for point in [*signs, (0.1, 0, -0.1)]] == [
        *("exuberant", "dependent", "relaxed", "docile"),
        *("hostile", "anxious", "disdainful", "bored", "neutral"),
    ]


@pytest.mark.parametrize("kind", ["harm", "praise"])
def test_a_thousand_repeats_stay_bounded(kind):
    affect = Affect()
    for step in range(1000):
        affect.feel(Incident(kind, "ada", object="wire", states=("live",)), step / 10)
    assert_bounded(affect.state(100))


def test_a_flood_of_strangers_is_bounded_and_keeps_what_matters():
    affect = Affect()
    affect.feel(Incident("harm", "ada", object="wire", states=("live",)), 0)
    for number in map(str, range(600)):
        affect.feel(Incident("harm", number, object=number, magnitude=0.1), 0)
        affect.feel(Incident("prospect", goal=number), 0)
    state = affect.state(0)
    assert (len(state.emotions), len(state.attitudes), len(state.relationships)) == (64, 500, 500)
    assert state.attitudes[0].name == "live"
    assert state.relationship("ada").liking < 0
    assert len(affect.feel(Incident("success", goal="0"), 0)) == 1
    assert affect.feel(Incident("success", goal="599"), 0)[-1].name == "satisfaction"
