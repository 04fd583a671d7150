import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.affect.engine import Affect
from rapport.affect.personality import BIG_FIVE, Personality, personality_from, presets
from rapport.core.errors import InputError


def test_the_default_is_friendly_and_diligent():
    default = personality_from("")
    assert default == personality_from("friendly") == personality_from({}) == Personality()
    assert [trait.value for trait in default.traits] == [0.1, 0.3, 0.2, 0.8, 1.0]


@pytest.mark.parametrize(
    "spec",
    [
        {"laziness": 0.9, "Curiosity": 1},
        "laziness=0.9,curiosity=1",
        " Laziness = .9 ; curiosity = 1.0, ",
        "{laziness: 0.9, curiosity: 1}",
    ],
)
def test_traits_go_over_the_default(spec):
    assert personality_from(spec) == Personality(laziness=0.9, curiosity=1)


def test_traits_go_over_a_preset_in_text_and_in_a_file(tmp_path):
    (tmp_path / "own.yaml").write_text("version: 1\npreset: Shy\nhonesty: 0.5\n")
    expected = presets()["shy"].with_traits({"honesty": 0.5})
    assert expected.shyness == 0.9
    assert personality_from("SHY, honesty=0.5") == expected
    assert personality_from(str(tmp_path / "own.yaml")) == expected


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("grumpi", "did you mean 'grumpy'"),
        ("lazyness=1", "did you mean 'laziness'"),
        ("laziness", "give it a value"),
        ("laziness=0,9", "cannot use '9'"),
        ("shyness=0,shyness=1", "each trait once"),
        ("laziness=nan", "finite"),
        ({"shyness": 80}, "less than or equal to 1"),
        ("missing.yaml", "No such file"),
    ],
)
def test_a_mistake_is_named_with_its_fix(spec, message):
    with pytest.raises(InputError, match=message):
        personality_from(spec)


@given(st.lists(st.sampled_from(["shy", "honesty", "=", ",", " ", "1", "-", "~/", "\0", "é"])))
def test_any_text_gives_a_personality_or_a_clear_error(parts):
    with contextlib.suppress(InputError):
        assert isinstance(personality_from("".join(parts)), Personality)


@pytest.mark.parametrize(
    ("scores", "mood"),
    [
        ((0.4, 0.8, 0.6, 0.3, -0.4), (0.379, -0.078, 0.500)),
        ((-0.3, -0.1, 0.6, -0.2, 0.5), (-0.087, 0.180, 0.332)),
    ],
)
def test_the_default_mood_is_almas_with_the_sign_of_neuroticism_turned(scores, mood):
    traits = {name: (score + 1) / 2 for name, score in zip(BIG_FIVE, scores, strict=True)}
    assert personality_from(traits).default_mood == pytest.approx(mood, abs=0.001)


def test_a_neurotic_robot_is_less_pleased_and_more_aroused():
    calm, neurotic = (Personality(neuroticism=n).default_mood for n in (0, 1))
    assert neurotic[0] < calm[0]
    assert neurotic[1] > calm[1]


def test_the_presets_start_in_their_own_moods():
    assert {name: Affect(name).state(0).mood.octant for name in presets()} == {
        "friendly": "relaxed",
        "lazy": "docile",
        "curious": "exuberant",
        "shy": "dependent",
        "grumpy": "disdainful",
        "neutral": "neutral",
    }
