import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport.core.errors import InputError, SetupError
from rapport.expression.alignment import owners
from rapport.expression.voice import MAX_CHARACTERS, Voice


@pytest.fixture(scope="module")
def voice():
    return Voice()


def assert_timed(text, audio, words):
    assert [word.text for word in words] == text.split()
    times = [audio.stamp, *(t for word in words for t in (word.start, word.end))]
    assert all(a <= b + 1e-9 for a, b in pairwise([*times, audio.stamp + audio.duration]))


def test_joined_and_expanded_words_each_get_their_own_time(voice):
    text = "It is in the 427 - of the lab. OK?"
    audio, words = voice.speak(text, start=100.0)
    assert_timed(text, audio, words)
    lasts = {word.text: word.end - word.start for word in words}
    assert lasts.pop("-") == 0
    assert lasts.pop("427") > 0.8
    assert all(0.02 < seconds < 0.8 for seconds in lasts.values())


def test_the_gap_between_sentences_is_quiet(voice):
    audio, (first, second) = voice.speak("Yes. No.")
    middle = int((first.end + second.start) / 2 * audio.rate)
    assert np.abs(audio.samples[middle - 200 : middle + 200]).max() < 0.05
    for word in (first, second):
        assert audio.samples[int(word.start * audio.rate) : int(word.end * audio.rate)].std() > 0.05


def test_a_line_sounds_the_same_whatever_came_before(voice):
    voice.speak("Hello.")
    assert np.array_equal(voice.speak("Got it.")[0].samples, Voice().speak("Got it.")[0].samples)


def test_a_higher_pace_is_faster(voice):
    slow, fast = (voice.speak("Over there.", pace=pace)[0].duration for pace in (0.7, 1.4))
    assert slow > 1.3 * fast


def test_brackets_are_not_phoneme_markup(voice):
    assert np.array_equal(voice.speak("[[ cat ]]")[0].samples, voice.speak("cat")[0].samples)


@pytest.mark.parametrize("text", ["", " \n", "...", "\0\x01", "\ud800"])
def test_nothing_to_say_gives_no_sound(voice, text):
    audio, words = voice.speak(text)
    assert audio.duration == 0
    assert_timed(text, audio, words)


@settings(max_examples=12, deadline=None, derandomize=True)
@given(text=st.text("ab 7.,-[]'é\n", max_size=10))
def test_any_text_has_one_ordered_time_for_each_word(voice, text):
    assert_timed(text, *voice.speak(text, pace=3))


@pytest.mark.parametrize(
    "call",
    [
        {"text": "a" * (MAX_CHARACTERS + 1)},
        {"text": "777,777. " * 200},
        {"text": "a", "pace": 0},
        {"text": "a", "pace": math.nan},
        {"text": "a", "start": math.inf},
    ],
)
def test_limits(voice, call):
    with pytest.raises(InputError):
        voice.speak(**call)


def test_a_bad_voice_is_explained(tmp_path):
    model = tmp_path / "mine.onnx"
    with pytest.raises(SetupError, match="a name such as"):
        Voice("john")
    with pytest.raises(SetupError, match="no such file"):
        Voice(str(model))
    model.write_text("junk")
    (tmp_path / "mine.onnx.json").write_text("{}")
    with pytest.raises(SetupError, match="not a Piper voice"):
        Voice(str(model))


@settings(deadline=None, derandomize=True)
@given(st.lists(st.text("abc", max_size=4), min_size=1, max_size=6), st.text("abcd", max_size=20))
def test_sounds_go_to_words_in_order(words, other):
    assert owners("".join(words), words) == [i for i, word in enumerate(words) for _ in word]
    found = owners(other, words)
    assert len(found) == len(other)
    assert found == sorted(found)
