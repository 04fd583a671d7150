"""The real voice and speech nodes on simulated time, with a room between them."""

from itertools import pairwise

import pytest
from support.acoustics import EchoPath
from support.voice_room import RATE, play

from rapport.core.conversation import SpeakingStyle
from rapport.core.feelings import AffectState, Mood
from rapport.core.speech import Audio, Line, SpokenLine, Utterance
from rapport.core.tasks import Stop
from rapport.expression.voice import Voice
from rapport.hearing.vocabulary import plain_words
from rapport.nodes.speech import SpeechNode
from rapport.nodes.voice import VoiceNode

SENTENCES = "Okay, I will take the clip and put it away. It is here. That is all. Goodbye."


@pytest.fixture(scope="module")
def talk(tmp_path_factory):
    script = [
        (0, Line(SENTENCES)),
        (10, Line(SENTENCES)),
        (10.4, Stop()),
        (20, Line("Hello {wave} there", markup=True)),
        (22, Line("Hello {wave", markup=True)),
        (30, Line("Hello {wave")),
        (40, AffectState(enabled=True, mood=Mood(-1, -1, -1))),
        (41, Line("Hello there")),
        (50, Line("Ciao", language="zz")),
        (50, Line("")),
        (60, Line("Hello there")),  # before its style, as the mind sends them
        (60, SpeakingStyle(volume=1.4)),
        (65, SpeakingStyle(volume=float("nan"))),
        (71, SpeakingStyle(pace=9)),
        (72, Line("Hello there")),
        (75, Line("Hello there")),
        (75, SpeakingStyle(pace=1.4)),
    ]
    return play(tmp_path_factory.mktemp("logs"), script, 80)


def during(talk, kind, start, end):
    return [(at, one) for at, one in talk.got[kind] if start <= at < end]


def test_a_line_starts_before_it_is_whole_and_goes_on_without_a_gap(talk):
    lines, pieces = (during(talk, kind, 0, 10) for kind in (SpokenLine, Audio))
    (sent, first), (_, last) = lines[0], lines[-1]
    assert [word.text for word in first.words] == ["Okay,"]
    assert first.stamp == pytest.approx(sent + 0.25)
    assert {line.stamp for _, line in lines} == {first.stamp}
    assert [line.partial for _, line in lines] == [True] * 4 + [False]
    assert [word.text for word in last.words] == SENTENCES.split()
    assert all(at < piece.stamp for at, piece in pieces)
    for (_, one), (_, other) in pairwise(pieces):
        assert other.stamp == pytest.approx(one.stamp + one.duration, abs=1e-6)
        assert one.samples[-1] == other.samples[0] == 0
    assert last.end == pytest.approx(other.stamp + other.duration)


def test_a_stop_prevents_the_later_pieces_and_tells_where_the_line_ended(talk):
    assert len(during(talk, Audio, 10, 20)) <= 2
    last = during(talk, SpokenLine, 10, 20)[-1][1]
    assert (last.partial, last.end) == (False, pytest.approx(10.4, abs=1e-3))
    assert [word.text for word in last.words] == ["Okay,"]


def test_each_line_is_reported_once_and_only_markup_is_read_as_markup(talk):
    said = [SENTENCES, SENTENCES, "Hello there", "Hello {wave", "Hello there", "Ciao", ""]
    assert talk.texts("said")[:7] == said
    assert talk.results[:8] == [True, False, True, False, True, True, True, True]
    assert "no partner" in talk.texts("problem")[0]
    ((_, marked),) = during(talk, SpokenLine, 20, 30)
    assert marked.line.text == "Hello {wave} there"
    assert [word.text for word in marked.words] == ["Hello", "there"]


def test_a_low_mood_slows_the_voice(talk):
    plain, low = (during(talk, SpokenLine, at, at + 1)[0][1] for at in (20, 41))
    assert low.words[-1].end - low.stamp > 1.15 * (plain.words[-1].end - plain.stamp)


def test_a_style_holds_for_the_line_that_is_sent_with_it_on_top_of_the_mood(talk):
    low, loud, fast = (during(talk, Audio, at, at + 1)[0][1] for at in (41, 60, 75))
    assert loud.samples.std() > 1.25 * low.samples.std() and abs(loud.samples).max() < 1
    assert loud.duration == low.duration > 1.15 * fast.duration
    line = during(talk, SpokenLine, 75, 76)[0][1]
    assert line.words[-1].end <= line.end == pytest.approx(fast.stamp + fast.duration)


def test_an_absurd_style_is_refused_and_the_last_one_stays(talk):
    before, after = (during(talk, Audio, at, at + 1)[0][1] for at in (60, 72))
    assert (before.samples == after.samples).all()
    nan, fast = talk.texts("problem")[-2:]
    assert "volume is nan" in nan and "give a factor from 0.5 to 2" in fast


def test_the_robot_hears_a_stop_over_its_own_orders_and_falls_silent(tmp_path):
    path = EchoPath(delay=0.8, drive=1.5)
    stop = EchoPath(delay=0, seed=1).echo(Voice("en_US-john-medium").speak("Stop!", 3.4)[0], RATE)
    line = Line("Take the orange clip. Go to the door. Put it on the red pole. " * 3)
    room = play(tmp_path, [(0, line)], 8, path, [stop], others=(VoiceNode, SpeechNode))
    heard = [plain_words(one.text) for one in room.all(Utterance) if not one.partial]
    assert heard == [["stop"]]
    assert room.results == [False]
