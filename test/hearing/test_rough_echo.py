from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport.core.speech import Line, Utterance
from rapport.expression.tts.robot_voice import OwnVoice, Recital
from rapport.hearing.rough_echo import RoughEcho
from rapport.hearing.spoken_words import evenly_timed, text_of

QUESTION = "Shall I stop here, or take the red box, or the blue box?"


def recital(text):
    return Recital(OwnVoice(15.0, naoqi=True), Line(text), text, 1.0, 10.0)


def heard(*words):
    return Utterance(text_of(words), stamp=words[0].start, end=words[-1].end, words=words)


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.text(st.sampled_from("\\^$<\x1b\uff3c\ufe68 .,a1") | st.characters(), max_size=120))
def test_no_text_is_sent_as_markup_and_every_word_is_timed(text):
    line = recital(text)
    assert [word.text for word in line.spoken.words] == text.split()
    while line.has_more:
        sent = line.next_piece(float).text
        assert sent.isprintable() and not set(sent) & set("\\^$<\uff3c\ufe68")


@pytest.mark.parametrize(("stretch", "late"), [(0.75, 0.0), (1.0, 0.2), (1.35, 0.5)])
@pytest.mark.parametrize("in_one_breath", [False, True])
def test_its_own_question_is_not_heard_and_an_answer_in_its_words_is(stretch, late, in_one_breath):
    spoken, echo = recital(QUESTION).spoken, RoughEcho("en")
    assert echo.takes(spoken)
    own = [
        replace(
            w, start=10 + late + stretch * (w.start - 10), end=10 + late + stretch * (w.end - 10)
        )
        for w in spoken.words
    ]
    own[5] = replace(own[5], text="bake")
    answer = evenly_timed("the blue box", own[-1].end + 0.3, own[-1].end + 1.2)
    parts = [own[:4], [*own[4:], *answer]] if in_one_breath else [own[:4], own[4:], answer]
    admitted = [echo.admit(heard(*part)) for part in parts]
    assert [each.text for each in admitted if each] == ["the blue box"]


def test_a_persons_stop_is_heard_through_it():
    spoken, echo = recital("I will go to the table and look around.").spoken, RoughEcho("en")
    echo.takes(spoken)
    words = [*spoken.words[:3], replace(spoken.words[3], text="stop"), *spoken.words[4:6]]
    assert echo.admit(heard(*words)).text == "stop"
