"""Voices from another installed package, through the real voice node."""

import sys

import numpy as np
import pytest
from support.voice_room import play, ros

from rapport.core.errors import SetupError
from rapport.core.speech import Audio, Line, SpokenLine
from rapport.expression.voice import Voice
from rapport.nodes.voice import VoiceNode

HUM = """
import numpy as np
from rapport.core.speech import Audio


class Hum:
    def __init__(self, option):  # "220", of the voice hum:220
        self.hertz = float(option or 440)

    def synthesise(self, text, pace):
        times = np.arange(0, 0.06 * len(text) / pace, 1 / 16000)
        return Audio(0.0, 16000, 0.3 * np.sin(2 * np.pi * self.hertz * times)), []
"""
FICKLE = """
import numpy as np
from rapport.core.speech import Audio, Word

SECOND = np.zeros(8000)
ANSWERS = {
    "Timed well": (Audio(5.0, 8000, SECOND), [Word("a", 0.1, 0.2), Word("b", 0.5, 0.9)]),
    "Too few": (Audio(0.0, 8000, SECOND), [Word("a", 0.1, 0.2)]),
    "Late": (Audio(0.0, 8000, SECOND), [Word("a", 100, 200)]),
    "Integers": (Audio(0.0, 8000, SECOND.astype(np.int16)), []),
    "Kilohertz": (Audio(0.0, 8, SECOND), []),
    "Nothing": None,
    "Ready.": (Audio(0.0, 8000, SECOND), []),
}


class Fickle:
    def __init__(self, option):
        pass

    def synthesise(self, text, pace):
        return ANSWERS[text]
"""
ENTRY_POINTS = """
[rapport.voices]
hum = hum_voice:Hum
fickle = fickle_voice:Fickle
lost = lost_voice:Lost
"""


@pytest.fixture(autouse=True)
def distribution(tmp_path, monkeypatch):
    info = tmp_path / "site" / "odd_voices-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: odd-voices\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(ENTRY_POINTS)
    (info.parent / "hum_voice.py").write_text(HUM)
    (info.parent / "fickle_voice.py").write_text(FICKLE)
    monkeypatch.syspath_prepend(info.parent)
    yield
    for module in ("hum_voice", "fickle_voice"):
        sys.modules.pop(module, None)


def test_the_node_speaks_each_language_with_its_plugin(tmp_path):
    script = [(0, Line("Hi there, all. Come in.")), (5, Line("Ciao", language="it")), (7, Line(""))]
    room = play(tmp_path, script, 8, parameters=["voice:=hum:220", "voices:=it=hum"])
    assert room.results == [True] * 3
    first, _, italian, _ = room.all(Audio)
    for piece, hertz in ((first, 220), (italian, 440)):
        peak = np.abs(np.fft.rfft(piece.samples)).argmax() / piece.duration
        assert peak == pytest.approx(hertz, abs=5)
    line = room.all(SpokenLine)[1]
    assert [word.text for word in line.words] == ["Hi", "there,", "all.", "Come", "in."]
    assert line.words[0].start == line.stamp and line.words[-1].end == pytest.approx(line.end)
    assert all(word.confidence < 1 for word in line.words)


def test_a_line_that_the_plugin_fails_on_is_reported_and_the_next_is_said(tmp_path):
    script = [(0, Line("Unforeseen")), (1, Line("Timed well"))]
    room = play(tmp_path, script, 4, parameters=["voice:=fickle"])
    assert room.results == [False, True]
    assert "the voice 'fickle' failed (KeyError" in room.texts("problem")[0]
    (line,) = room.all(SpokenLine)
    starts = {word.text: word.start - line.stamp for word in line.words}
    assert starts == pytest.approx({"Timed": 0.1, "well": 0.5})


@pytest.mark.parametrize(
    ("parameter", "cause"),
    [
        ("voice:=humm", r"no voice 'humm'.*\(fickle, hum, lost\)"),
        ("voices:=it=humm", "no voice 'humm'"),
        ("voice:=lost", "cannot load 'lost'.*No module named"),
        ("voice:=hum:low.onnx", "the voice 'hum:low.onnx' failed .ValueError"),
    ],
)
def test_the_node_does_not_start_with_a_wrong_name_or_a_broken_plugin(tmp_path, parameter, cause):
    with ros(tmp_path, [parameter]), pytest.raises(SetupError, match=cause):
        VoiceNode()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Too few", "time each word"),
        ("Late", "within the sound"),
        ("Integers", "floats from -1 to 1"),
        ("Kilohertz", "a rate of"),
        ("Nothing", "TypeError"),
    ],
)
def test_a_wrong_answer_is_explained(text, cause):
    with pytest.raises(SetupError, match=cause):
        Voice("fickle").speak(text)
