"""Our echo canceller beside WebRTC's AEC3 and SpeexDSP, in the same simulated rooms.

pip install pywebrtc-audio pyaec
python bench/echo_cancellers.py [--rooms 10] [--seed 0]

In each room the robot says two lines, and a person speaks over the second, within 6 dB of the
echo. Whisper hears what each canceller leaves of that line. "Aligned" gives a library the true
delay, which ours must find.
"""

import argparse
import sys
import time
from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from pyaec import Aec
from pywebrtc_audio import AudioProcessor

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from support.acoustics import EchoPath, mix

from rapport.core.speech import Audio
from rapport.expression.voice import Voice
from rapport.hearing.audio.echo import EchoRemover
from rapport.hearing.audio.resampling import resample
from rapport.hearing.engines import open_engine
from rapport.hearing.listener import Listener
from rapport.hearing.recogniser import RATE
from rapport.hearing.vocabulary import plain_words

LINES = {
    1.0: "I cannot reach the box on the top shelf, but I can bring you the cup from the table.",
    9.0: "Okay, I am going to the door now, and then I will look for the purple clip.",
}
ORDER = "Take my green bottle instead."
CHUNK = RATE // 10
HEADROOM = 0.02  # seconds by which an aligned reference precedes its echo


def ours(microphone, voices, _delay):
    remover = EchoRemover()
    for voice in voices:
        remover.on_voice(voice)
    starts = range(0, len(microphone), CHUNK)
    chunks = (Audio(at / RATE, RATE, microphone[at : at + CHUNK]) for at in starts)
    return np.concatenate([remover.clean(chunk).samples for chunk in chunks])


def reference(voices, delay, length):
    late = [replace(voice, stamp=voice.stamp + max(delay - HEADROOM, 0)) for voice in voices]
    return mix(late, 0, length / RATE, RATE, hiss=0).samples


def aec3(microphone, voices, delay, aligned):
    played = reference(voices, delay if aligned else 0, len(microphone))
    return AudioProcessor(sample_rate=RATE, echo_cancellation=True).process(microphone, played)


def speex(microphone, voices, delay):
    frame = RATE // 50
    canceller = Aec(frame, round(0.35 * RATE), RATE, enable_preprocess=True)
    heard, played = (
        (sound * 32767).astype(np.int16).reshape(-1, frame).tolist()
        for sound in (microphone, reference(voices, delay, len(microphone)))
    )
    return np.array(list(map(canceller.cancel_echo, heard, played)), np.float32).ravel() / 32767


CANCELLERS = {
    "ours": ours,
    "AEC3": partial(aec3, aligned=False),
    "AEC3, aligned": partial(aec3, aligned=True),
    "SpeexDSP, aligned": speex,
}


def reduction(before, after, echo):
    """In dB, while that echo sounds. Below the microphone's own hiss nothing more is gained."""
    span = slice(round(echo.stamp * RATE), round((echo.stamp + echo.duration) * RATE))
    return 20 * np.log10(before[span].std() / max(after[span].std(), 5e-4))


def trials(listener, cancel, voices, echoes, stop, order, delay):
    """One room's figures for one canceller."""
    end = np.ceil(echoes[-1].stamp + echoes[-1].duration + 1)

    def words(cleaned):
        second_line = Audio(0, RATE, cleaned[round(voices[-1].stamp * RATE) :])
        return plain_words(" ".join(each.text for each in listener.hear_recording(second_line)))

    alone, with_stop, with_order = (
        mix([*echoes, *person], 0, end, RATE).samples for person in ([], [stop], [order])
    )
    began = time.process_time()
    left = cancel(alone, voices, delay)
    cpu = time.process_time() - began
    return {
        "dB, line 1": reduction(alone, left, echoes[0]),
        "dB, line 2": reduction(alone, left, echoes[1]),
        "unheard": not words(left),
        "stops": "stop" in words(cancel(with_stop, voices, delay)),
        "order words": np.isin(plain_words(ORDER), words(cancel(with_order, voices, delay))).mean(),
        "CPU s/s": cpu / sum(voice.duration for voice in voices),
    }


def main(rooms: int, seed: int) -> None:
    robot, person = Voice(), Voice("en_US-john-medium")
    voices = [resample(robot.speak(text, start)[0], RATE) for start, text in LINES.items()]
    said = [person.speak(text)[0] for text in ("Stop!", ORDER)]
    listener = Listener(open_engine(threads=1))
    figures = defaultdict(list)
    for number in range(rooms):
        random = np.random.default_rng([seed, number])
        path = EchoPath(
            delay=random.uniform(0, 1),
            reverberation=random.uniform(0.2, 0.7),
            direct=random.uniform(0, 10),
            drive=random.uniform(0, 3),
            drift=random.uniform(-1e-4, 1e-4),
            seed=number,
        )
        level = path.level * 10 ** (random.uniform(-6, 6) / 20)
        room = replace(path, drive=0, drift=0, level=level, seed=rooms + number)
        start = voices[-1].stamp + random.uniform(0.5, 2)
        stop, order = (room.echo(replace(sound, stamp=start), RATE) for sound in said)
        echoes = [path.echo(voice, RATE) for voice in voices]
        for name, cancel in CANCELLERS.items():
            figures[name].append(trials(listener, cancel, voices, echoes, stop, order, path.delay))
    columns = list(figures["ours"][0])
    print(f"{f'mean of {rooms} rooms':20}" + "".join(f"{column:>13}" for column in columns))
    for name, rows in figures.items():
        means = (np.mean([row[column] for row in rows]) for column in columns)
        print(f"{name:20}" + "".join(f"{mean:13.3f}" for mean in means))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    main(**vars(parser.parse_args()))
