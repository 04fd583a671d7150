import math

import av
import numpy as np
import pytest

from rapport.core.errors import InputError
from rapport.core.speech import Audio
from rapport.sim.video import VideoRecorder

OVERVIEW = np.full((270, 480, 3), 200, dtype=np.uint8)
HEAD_VIEW = np.full((48, 64, 3), 100, dtype=np.uint8)


def tone(seconds, rate, channels=1):
    samples = 0.5 * np.sin(np.arange(int(seconds * rate)) * math.tau * 440 / rate)
    return Audio(0.0, rate, samples.repeat(channels).astype(np.float32), channels)


def pictures(path):
    with av.open(path) as file:
        return {round(f.time, 2): f.to_ndarray(format="gray") for f in file.decode(video=0)}


def loudness_by_second(path):
    with av.open(path) as file:
        rate = file.streams.audio[0].rate
        samples = np.concatenate([frame.to_ndarray()[0] for frame in file.decode(audio=0)])
    return [
        round(float(samples[n : n + rate].std()), 1) for n in range(0, len(samples) - rate, rate)
    ]


def test_captions_and_sound_come_at_their_times(tmp_path):
    path = tmp_path / "a folder" / "run: 1.mp4"
    video = VideoRecorder(path)
    video.caption(1.0, "person", "Perché?")
    video.add_sound(1.0, tone(1.0, 16_000))
    for frame in range(60):
        video.add_frame(frame / 10, OVERVIEW, HEAD_VIEW)
    video.add_sound(3.0, tone(1.0, 44_100, channels=2))
    video.close()
    frames = pictures(path)
    assert [frames[t][200:, :300].min() < 60 for t in (0.9, 1.0, 3.0, 5.0)] == [0, 1, 1, 0]
    assert loudness_by_second(path)[:5] == [0, 0.4, 0, 0.4, 0]
    with av.open(path) as file:
        assert [stream.codec_context.name for stream in file.streams] == ["h264", "aac"]


def test_gaps_in_time_hold_the_picture(tmp_path):
    video = VideoRecorder(tmp_path / "run.mp4")
    for t in (0.0, 0.1, 30.0, 30.1):
        video.add_frame(t, OVERVIEW, HEAD_VIEW)
    video.add_sound(30.0, tone(2.0, 22_050))
    video.close()
    assert list(pictures(tmp_path / "run.mp4")) == [0.0, 0.1, 30.0, 30.1, 32.0]


@pytest.mark.parametrize("times", [[], [5.0, 2.0, 5.0, math.nan, -1.0, math.inf]])
def test_odd_input_still_gives_a_playable_file(tmp_path, times):
    video = VideoRecorder(tmp_path / "run.mp4")
    for text in ("", "x" * 100_000, "<b>\0\n{a} 猫 \ud800 " * 50):
        video.caption(0.0, "robot", text)
        video.caption(math.nan, "note", text)
    video.add_sound(-0.5, Audio(0.0, 8000, np.full(8000, np.nan, dtype=np.float32)))
    video.add_sound(0.0, Audio(0.0, 0, np.zeros(0, dtype=np.float32)))
    video.add_sound(0.0, Audio(0.0, 8000, np.zeros(1, dtype=np.float32)))
    for t in times:
        video.add_frame(t, OVERVIEW[:-1, :-1], HEAD_VIEW)
    video.close()
    video.close()
    assert pictures(tmp_path / "run.mp4")


def test_a_path_that_cannot_be_written_is_refused_at_once(tmp_path):
    with pytest.raises(InputError, match="choose another place"):
        VideoRecorder(tmp_path)
