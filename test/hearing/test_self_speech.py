from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.acoustics import EchoPath, mix

from rapport.core.errors import InputError
from rapport.core.speech import Audio, Line, SpokenLine, Transcript, Utterance
from rapport.expression.voice import Voice
from rapport.hearing.listener import Listener
from rapport.hearing.self_speech import OwnLine, SelfSpeechFilter
from rapport.hearing.spoken_words import evenly_timed
from rapport.hearing.vocabulary import plain_words

RATE = 16_000
ORDERS = "Stop. Take the orange clip. Put it on the red pole."
QUESTION = "The orange one or the purple one?"


@pytest.fixture(scope="module")
def said():
    robot = Voice()
    return {text: robot.speak(text) for text in (ORDERS, QUESTION)}


def tell(own_speech, said, text, start):
    audio, words = said[text]
    words = tuple(replace(w, start=w.start + start, end=w.end + start) for w in words)
    own_speech.on_line(SpokenLine(start, start + audio.duration, Line(text), words))
    own_speech.on_voice(replace(audio, stamp=start))
    return replace(audio, stamp=start)


def chunks(audio, seconds=0.1):
    size = round(seconds * audio.rate)
    for at in range(0, len(audio.samples), size):
        yield Audio(audio.stamp + at / audio.rate, audio.rate, audio.samples[at : at + size])


def hear(own_speech, recogniser, microphone):
    listener = Listener(recogniser)
    listener.expect(["purple one", "orange one"])
    heard = [one for chunk in chunks(microphone) for one in listener.feed(own_speech.clean(chunk))]
    admitted = (own_speech.admit(one) for one in heard + listener.flush() if not one.partial)
    return [" ".join(plain_words(one.text)) for one in admitted if one]


def test_ten_seconds_of_its_own_orders_give_no_command(said, tiny_whisper):
    own_speech = SelfSpeechFilter("en")
    echoes = [
        EchoPath(delay, drive=2, drift=5e-5).echo(tell(own_speech, said, ORDERS, start), RATE)
        for start, delay in ((0.5, 0.30), (4.5, 0.34), (8.5, 0.27))
    ]
    assert hear(own_speech, tiny_whisper, mix(echoes, 0, 14, RATE)) == []


def test_a_person_who_repeats_its_words_just_after_a_late_echo_is_heard(said, person, tiny_whisper):
    own_speech = SelfSpeechFilter("en")
    voice = tell(own_speech, said, QUESTION, 0.5)
    echo = EchoPath(delay=1.0, reverberation=0.5).echo(voice, RATE)
    answer = person.speak("The purple one.", echo.stamp + voice.duration + 0.2)[0]
    microphone = mix([echo, EchoPath(0, 0.2, 10).echo(answer, RATE)], 0, 7, RATE)
    assert hear(own_speech, tiny_whisper, microphone) in (["the purple one"], ["purple one"])


def test_with_no_echo_a_voice_over_the_robots_passes_untouched(said, person):
    own_speech = SelfSpeechFilter("en")
    tell(own_speech, said, ORDERS, 0.2)
    speech = EchoPath(0).echo(person.speak("Take the orange clip.", 1)[0], RATE)
    assert all(own_speech.clean(chunk) is chunk for chunk in chunks(mix([speech], 0, 7, RATE)))


def test_a_second_echo_is_gone_from_its_start_at_any_rate_and_with_unsteady_stamps(said):
    own_speech, rate, jitter = SelfSpeechFilter("en"), 44_100, np.random.default_rng(0)
    echoes = [EchoPath(0.6).echo(tell(own_speech, said, QUESTION, at), rate) for at in (0.2, 3.2)]
    microphone = mix(echoes, 0, 8, rate)
    cleaned = [
        own_speech.clean(
            Audio(c.stamp + jitter.uniform(0, 0.02), rate, c.samples.repeat(2), channels=2)
        )
        for c in chunks(microphone, 0.03)
    ]
    samples = np.concatenate([chunk.samples[:: chunk.channels] for chunk in cleaned])
    assert len(samples) == len(microphone.samples)
    assert samples[3 * rate :].std() < 0.05 * microphone.samples[3 * rate :].std()


def test_after_a_stop_the_unplayed_rest_is_not_taken_for_an_echo(said):
    own_speech = SelfSpeechFilter("en")
    voice = tell(own_speech, said, ORDERS, 0.2)
    own_speech.on_line(SpokenLine(0.2, 1.2, Line(ORDERS)))
    echo = EchoPath(0.2).echo(replace(voice, samples=voice.samples[: voice.rate]), RATE)
    passed = [own_speech.clean(chunk) is chunk for chunk in chunks(mix([echo], 0, 4, RATE))]
    assert not passed[10]
    assert all(passed[23:])


@settings(max_examples=15)
@given(st.lists(st.tuples(st.floats(0, 3), st.sampled_from([8000, 16000]), st.integers(0, 9000))))
def test_any_run_of_chunks_gives_finite_sound(pieces):
    own_speech, noise = (
        SelfSpeechFilter("en"),
        np.random.default_rng(0).uniform(-1, 1, 9000).astype(np.float32),
    )
    for stamp, rate, length in pieces:
        own_speech.on_voice(Audio(stamp, rate, noise[:length]))
        assert np.isfinite(own_speech.clean(Audio(stamp, rate, noise[:length])).samples).all()


def test_a_partial_stop_in_step_with_its_own_is_not_trusted_before_the_echo_is_found(said):
    own_speech = SelfSpeechFilter("en")
    tell(own_speech, said, ORDERS, 10)
    assert own_speech.admit(replace(utterance("Stop", 10.3), partial=True)) is None


def line(text, start=10.0):
    """As a robot with its own voice gives it: no sound, and no word times."""
    return SpokenLine(start, start + 0.3 * len(text.split()), Line(text))


def utterance(text, start):
    end = start + 0.3 * len(text.split())
    return Utterance(text, stamp=start, end=end, words=evenly_timed(text, start, end))


def admitted(own_speech, text, start):
    kept = own_speech.admit(utterance(text, start))
    return kept and kept.text


@pytest.mark.parametrize(
    ("own", "heard", "late", "left"),
    [
        ("Stopped.", "Stop.", 1.0, None),
        ("On it.", "Honest.", 0.5, None),
        ("I see 42 clips by the door.", "I see forty two clips by the door", 0.2, None),
        (QUESTION, f"{QUESTION} The purple one.", 1.0, "The purple one."),
        (QUESTION, "The purple one.", 2.2, "The purple one."),
        ("I will take the orange clip.", "I will take stop orange clip", 0.4, "stop"),
        ("I will take the orange clip.", "go to the door", 0.4, "go to the door"),
        ("Take the orange clip.", "Take the orange clip.", 1.6, "Take the orange clip."),
    ],
)
def test_words_alone_tell_the_robot_from_a_person(own, heard, late, left):
    own_speech = SelfSpeechFilter("en")
    own_speech.on_line(line(own))
    for _ in range(2):
        assert admitted(own_speech, heard, 10 + late) == left


@pytest.mark.parametrize(("own", "kept"), [("top", 1), ("Stopped.", 0)])
def test_over_a_cancelled_echo_only_its_own_stop_hides_a_persons(own, kept):
    line = OwnLine(0, 0.4, evenly_timed(own, 0, 0.4), "en")
    assert len(line.after_cancelling(evenly_timed("stop", 0.5, 0.9), 0.5)) == kept


def test_an_echo_that_gets_through_is_dropped_with_its_misheard_words():
    line = OwnLine(0, 2, evenly_timed("Put it on the red pole.", 0, 2), "en")
    assert not line.after_cancelling(evenly_timed("switch on the red pole", 0.8, 2.5), 0.5)


@given(st.lists(st.sampled_from(ORDERS.split()), min_size=1, max_size=12), st.floats(0, 1))
def test_no_line_at_any_delay_is_obeyed_even_if_told_to_stop(words, delay):
    own_speech = SelfSpeechFilter("en")
    own_speech.on_line(line(" ".join(words)))
    own_speech.on_silenced(10.1)
    assert admitted(own_speech, " ".join(words), 10 + delay) is None


@pytest.mark.parametrize(
    ("heard", "left"),
    [
        ("Robbie, take the clip.", "take the clip."),
        ("Hey Robby take the clip", "Hey take the clip"),
        ("Take the clip, Robbie.", "Take the clip"),
        ("Rob E take the clip", "take the clip"),
        ("Stop!", "Stop!"),
        ("Take the clip.", None),
        ("come here robbie", "come here"),
        ("Bring it to Robbie", None),
        ("Fetch red rubbie", None),
        ("Bobby is late", None),
        ("Ask Robbie about it", None),
    ],
)
def test_with_a_wake_name_only_calls_and_stops_pass(heard, left):
    assert admitted(SelfSpeechFilter("en", "Robbie"), heard, 0) == left


def test_the_name_goes_from_the_times_and_the_alternatives():
    called = replace(utterance("Ada, go on", 0), alternatives=(Transcript("Aida go home"),))
    kept = SelfSpeechFilter("en", "Ada").admit(called)
    assert kept.words == called.words[1:]
    assert [other.text for other in kept.alternatives] == ["go home"]


def test_the_robot_attends_for_a_while_after_its_name_or_its_own_line():
    own_speech = SelfSpeechFilter("en", "Robbie")
    assert admitted(own_speech, "Robbie?", 0) is None
    assert admitted(own_speech, "come here", 2) == "come here"
    assert admitted(own_speech, "come here", 20) is None
    own_speech.on_line(line("I am Robbie", 30))
    assert admitted(own_speech, "I am Robbie", 30.2) is None
    assert admitted(own_speech, "come here", 35) == "come here"
    assert admitted(own_speech, "come here", 45) is None


@pytest.mark.parametrize("name", ["?!", "a" * 51])
def test_a_name_that_cannot_be_said_is_refused(name):
    with pytest.raises(InputError, match="wake name"):
        SelfSpeechFilter("en", name)
