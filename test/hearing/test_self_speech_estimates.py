"""The self-speech filter, where the robot's or the recogniser's word times are only guesses."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport.core.speech import Line, SpokenLine, Utterance
from rapport.decision.settings import load_settings
from rapport.expression.tts.delivery import OwnVoice, Recital
from rapport.hearing.self_speech import SelfSpeechFilter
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
    spoken, own_speech = recital(QUESTION).spoken, SelfSpeechFilter("en")
    own_speech.on_line(spoken)
    own = [
        replace(
            w, start=10 + late + stretch * (w.start - 10), end=10 + late + stretch * (w.end - 10)
        )
        for w in spoken.words
    ]
    own[5] = replace(own[5], text="bake")
    answer = evenly_timed("the blue box", own[-1].end + 0.3, own[-1].end + 1.2)
    parts = [own[:4], [*own[4:], *answer]] if in_one_breath else [own[:4], own[4:], answer]
    admitted = [own_speech.admit(heard(*part)) for part in parts]
    assert [each.text for each in admitted if each] == ["the blue box"]


def test_a_persons_stop_is_heard_through_it():
    spoken, own_speech = (
        recital("I will go to the table and look around.").spoken,
        SelfSpeechFilter("en"),
    )
    own_speech.on_line(spoken)
    words = [*spoken.words[:3], replace(spoken.words[3], text="stop"), *spoken.words[4:6]]
    assert own_speech.admit(heard(*words)).text == "stop"


def test_a_line_that_is_cut_short_masks_nobody_after_its_new_end():
    line, own_speech = recital(f"Okay. {QUESTION}"), SelfSpeechFilter("en")
    order = heard(*evenly_timed("come along", 12.0, 12.7))
    own_speech.on_line(line.spoken)
    assert own_speech.admit(order) is None
    own_speech.on_line(replace(line.spoken, end=10.4, words=line.spoken.words[:1]))
    assert own_speech.admit(order) == order


TOUR = "The cafe is on the second floor. Take the lift by the main door, and follow the 42 signs."


@pytest.mark.parametrize(
    ("earlier", "text", "start", "confidence", "passes"),
    [
        ("", "where is the library?", 12.0, 0.9, True),
        ("", "where is the library?", 12.0, 0.4, False),
        ("", "where is the library?", 10.5, 0.9, False),
        ("the coffee", "where is the library?", 12.0, 0.9, False),
        ("", "take the left by the men door", 12.5, 0.9, False),
        ("", "and follow the forty two signs", 14.0, 0.9, False),
        ("", "go left", 12.0, 0.9, False),
    ],
)
def test_a_clear_sentence_passes_where_the_microphone_does_not_hear_the_robot(
    earlier, text, start, confidence, passes
):
    own_speech = SelfSpeechFilter("en")
    own_speech.on_line(recital(TOUR).spoken)
    if earlier:
        assert not own_speech.admit(heard(*evenly_timed(earlier, 10.2, 10.9)))
    utterance = replace(heard(*evenly_timed(text, start, start + 1.2)), confidence=confidence)
    assert own_speech.admit(utterance) == (utterance if passes else None)


def test_an_order_that_passes_so_is_checked_before_it_moves_the_robot():
    own_speech = SelfSpeechFilter("en")
    own_speech.on_line(recital(TOUR).spoken)
    order = own_speech.admit(heard(*evenly_timed("bring me a cup", 12.0, 13.2)))
    assert order.text == "bring me a cup" and order.confidence < load_settings().least_heard


def test_a_line_in_another_language_could_be_heard_as_anything():
    own_speech, spoken = SelfSpeechFilter("en"), recital(TOUR).spoken
    own_speech.on_line(replace(spoken, line=Line(TOUR, language="it")))
    assert not own_speech.admit(heard(*evenly_timed("where is the library?", 12.0, 13.2)))


@pytest.mark.parametrize(
    ("text", "start", "passes"),
    [
        ("it is on the top shelf now", 8.0, False),
        ("it is on the top shelves", 8.5, False),
        ("stop now", 9.5, True),
        ("bring me the cup", 10.5, True),
        ("the top shelf", 13.5, True),
    ],
)
def test_a_recogniser_without_times_is_judged_by_the_order_of_its_words(text, start, passes):
    own_speech = SelfSpeechFilter("en", times_guessed=True)
    own_speech.on_line(SpokenLine(10, 13, Line("It is on the top shelf now.")))
    utterance = heard(*evenly_timed(text, start, start + 0.35 * len(text.split())))
    assert own_speech.admit(utterance) == (utterance if passes else None)
