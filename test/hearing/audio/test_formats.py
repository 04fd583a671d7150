"""Sound in the formats that trip other robots up, from the file to the words."""

import numpy as np
import pytest
import soundfile

from rapport.core.errors import InputError
from rapport.core.speech import Audio
from rapport.hearing.audio.microphone import PlayedRecording
from rapport.hearing.audio.recordings import read_audio
from rapport.hearing.audio.resampling import resample
from rapport.hearing.listener import Listener
from rapport.hearing.scoring import comparable_words


@pytest.fixture(scope="module")
def order(person):
    return person.speak("Take the orange clip.")[0]


def hear(engine, audio):
    listener, played = Listener(engine), PlayedRecording(audio)
    listener.expect(["orange clip"])
    pieces = played.read(0.0) + played.read(60.0)
    heard = [each for piece in pieces for each in listener.feed(piece)] + listener.flush()
    return [" ".join(comparable_words(each.text, "en")) for each in heard if not each.partial]


@pytest.mark.parametrize(
    ("rate", "channels", "kind"), [(16_000, 1, "WAV"), (44_100, 2, "MP3"), (48_000, 4, "FLAC")]
)
def test_rate_channels_and_format_do_not_change_the_words(
    tiny_whisper, order, tmp_path, rate, channels, kind
):
    samples = np.stack([0.8 * resample(order, rate).samples] * channels, axis=1)
    soundfile.write(tmp_path / "order.wav", samples, rate, format=kind)  # whatever its name says
    assert hear(tiny_whisper, read_audio(tmp_path / "order.wav")) == ["take the orange clip"]


def test_bytes_that_are_taken_for_samples_give_no_words(tiny_whisper, order, tmp_path):
    soundfile.write(tmp_path / "order.mp3", order.samples, order.rate)
    compressed = (tmp_path / "order.mp3").read_bytes() * 4
    swapped = (order.samples * 32767).astype(">i2").tobytes()
    for wrong in (compressed, swapped, order.samples.tobytes()):
        samples = np.frombuffer(wrong, "<i2").astype(np.float32) / 32768
        assert hear(tiny_whisper, Audio(0.0, 16_000, samples)) == []


def test_samples_with_no_format_get_one_error_that_names_the_fix(order, tmp_path):
    (tmp_path / "order.raw").write_bytes((order.samples * 32767).astype("<i2").tobytes())
    with pytest.raises(
        InputError, match=r"^\S+order.raw: [^\n]*save it as WAV[^\n]*rate and format$"
    ):
        read_audio(tmp_path / "order.raw")
