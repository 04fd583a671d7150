import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport.hearing.hallucination_filter import recites, without_loop
from rapport.hearing.vocabulary import Vocabulary

SCENE = Vocabulary(["red pole", "pole", "cup", "hole", "canister"])


def misses(text, doubted=True):
    return SCENE.near_misses(text.split(), [doubted] * len(text.split()))


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Take this cop.", "Take this cup."),
        ("In that whole, please", "In that hole, please"),
        ("Can a stir", "Canister"),
        ("the redpoll", "the red pole"),
    ],
)
def test_near_misses_are_proposed(heard, meant):
    assert meant in misses(heard)[:3]


def test_sure_known_and_unlike_words_are_left_alone():
    assert misses("take this cop", doubted=False) == misses("cup") == misses("window") == []


def test_nothing_is_gained_by_adding_or_dropping_words():
    assert SCENE.gain("the cup", "the cup cup") == SCENE.gain("the tall cup", "the cup") == 0
    assert SCENE.gain("red poll", "red pole") > SCENE.gain("a poll", "a pole") > 0


def test_phrases_with_new_words_are_prompted_first():
    assert list(SCENE.covering()) == ["red pole", "cup", "hole", "canister", "pole"]


@settings(deadline=None, derandomize=True)
@given(st.lists(st.text(max_size=8), max_size=5), st.text("cupole .,'é", max_size=20))
def test_every_proposal_is_a_gain(phrases, text):
    vocabulary, words = Vocabulary([*phrases, "cup", "pole"]), text.split()
    assert vocabulary.gain(text, text) == 0
    for proposal in vocabulary.near_misses(words, [True] * len(words)):
        assert vocabulary.gain(text, proposal) > 0


def test_reciting_the_prompt_is_told_from_using_its_words():
    prompt = "take, put, stop. cup, red pole, hole, clip."
    assert recites("Stop, cup, red pole, hole", prompt)
    assert not recites("Stop, take the cup, the red pole, the hole, the clip.", prompt)
    assert not recites("stop, stop, stop, stop", prompt)
    assert recites("Take the cup. Red pole. Red pole.", prompt)
    assert not recites("Not that, not that!", prompt)


@pytest.mark.parametrize(
    ("runaway", "kept"),
    [
        ("Stop. stop, stop, stop, st", "Stop."),
        ("Now go left go left go left go le", "Now go left"),
        ("one two three four five", ""),
        ("", ""),
    ],
)
def test_a_loop_is_cut_to_its_first_turn(runaway, kept):
    assert without_loop(runaway) == kept
