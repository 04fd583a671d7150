"""Whether a person who talks over the robot interrupts it, and whether its own echo ever does.

python bench/barge_in.py RECORDING... [--backchannels RECORDING...] [--seed 0] [--only MODE]

Each recording is a question or an order. It is mixed into one of the robot's lines, from 6 dB below
its echo to 6 dB above, in a synthetic room. As many lines are played with a backchannel over them,
synthetic unless some are given, and as many alone.
The real recogniser, parser and turn-taking judge them.
"""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from support.acoustics import EchoPath, mix

from rapport.core.speech import Audio, Line, SpokenLine, Utterance
from rapport.core.statements import Context
from rapport.decision.dialogue.turn_taking import TurnTaking
from rapport.expression.tts.delivery import estimated_line
from rapport.expression.voice import Voice
from rapport.grounding.interpreter import Interpreter
from rapport.hearing.audio.recordings import read_audio
from rapport.hearing.audio.resampling import resample
from rapport.hearing.engines import open_engine
from rapport.hearing.listener import Listener
from rapport.hearing.self_speech import SelfSpeechFilter
from rapport.hearing.vocabulary import plain_words
from rapport.world.memory import Memory

RATE, CHUNK = 16_000, 1_600
LINES = [
    "The cafe is on the second floor, next to the library. Take the lift by the main door, turn "
    "left, and follow the blue signs to the end.",
    "What can I do? I can find things, bring them to you, and show you the way. Ask me where the "
    "toilets are, or tell me to go to the door.",
    "We open at 9:30 on weekdays and close at 6. Do you have a ticket? Go to the desk and ask for "
    "Mrs Okonkwo, who has the list of visitors.",
]
BACKCHANNELS = ["Uh-huh.", "Yeah.", "Okay.", "Right.", "I see.", "Oh, okay."]
KINDS = ("question", "backchannel", "nobody")
# How the microphone hears the robot, and whether the robot's sound and word times are known.
MODES = {
    "cancelled": ("steady", True),
    "cancelled, moving": ("moving", True),
    "no echo": ("", True),
    "own voice": ("steady", False),
    "own voice, faint": ("faint", False),
    "own voice, no echo": ("", False),
}
FAINT = 0.01  # 40 dB down, as a microphone that cancels echoes itself may leave it


@cache
def spoken(text: str, person: bool = False):
    return voice_of(person).speak(text, start=1.0)


@cache
def voice_of(person: bool) -> Voice:
    return Voice("en_US-john-medium") if person else Voice()


class Trial:
    """One line in one room, and what a person says over it."""

    def __init__(self, text: str, speech: Audio | None, random: np.random.Generator) -> None:
        self.voice, words = spoken(text)
        self.line = SpokenLine(1.0, 1.0 + self.voice.duration, Line(text, "answer"), words)
        path = EchoPath(
            *random.uniform((0, 0.2, 0, 0, -1e-4), (0.4, 0.7, 10, 3, 1e-4)),
            seed=int(random.integers(2**31)),
        )
        self.echoes = {
            "": [],
            "steady": [path.echo(self.voice, RATE)],
            "moving": [path.moving_echo(self.voice, RATE)],
            "faint": [replace(path, level=FAINT * path.level).echo(self.voice, RATE)],
        }
        self.person = []
        if speech:
            level = path.level * 10 ** (random.uniform(-6, 6) / 20)
            room = replace(path, delay=0, drive=0, drift=0, level=level, seed=path.seed + 1)
            self.person = [room.echo(replace(speech, stamp=random.uniform(2, 3.5)), RATE)]

    def hear(self, listener: Listener, mode: str) -> list[tuple[float, Utterance]]:
        """What is let through, and when."""
        echo, known = MODES[mode]
        gate, line = SelfSpeechFilter("en"), self.line
        gate.on_line(line if known else estimated_line(line.line, line.line.text, 15.0, 1.0))
        if known:
            gate.on_voice(self.voice)
        sound = mix([*self.person, *self.echoes[echo]], 0, line.end + 2.5, RATE)
        heard = []
        for first in range(0, len(sound.samples), CHUNK):
            chunk = Audio(first / RATE, RATE, sound.samples[first : first + CHUNK])
            kept = filter(None, map(gate.admit, listener.feed(gate.clean(chunk))))
            heard += [(chunk.stamp + chunk.duration, each) for each in kept]
        listener.flush()
        return heard

    def judge(self, interpreter: Interpreter, heard: list[tuple[float, Utterance]]):
        """Whether the robot would reply, and how long after the words it would fall silent."""
        turns, replies = TurnTaking(), False
        turns.on_spoken(self.line)
        for now, utterance in heard:
            statement = interpreter.interpret(utterance, Memory(), Context())
            replies |= turns.admits(statement, False, now)
            if turns.take_outputs():
                return True, now - utterance.end
        return replies, None


def measure(
    recordings: list[Path], grunts: list[Audio], seed: int, modes: list[str], verbose: bool
) -> None:
    listener, interpreter = Listener(open_engine(threads=1)), Interpreter()
    counts: Counter[tuple[str, str, str]] = Counter()
    delays = []
    for index, path in enumerate(recordings):
        recording = resample(read_audio(path), RATE)
        quiet = listener.hear_recording(recording)
        meant = plain_words(" ".join(each.text for each in quiet))
        grunt = grunts[index % len(grunts)]
        for number, speech in enumerate((recording, grunt, None)):
            random = np.random.default_rng([seed, number, index])
            trial, kind = Trial(LINES[index % len(LINES)], speech, random), KINDS[number]
            for mode in modes if speech else [each for each in modes if MODES[each][0]]:
                heard = trial.hear(listener, mode)
                replies, delay = trial.judge(interpreter, heard)
                words = plain_words(" ".join(each.text for _, each in heard))
                counts[mode, kind, "replied"] += replies
                counts[mode, kind, "interrupted"] += delay is not None
                counts[mode, kind, "heard"] += Levenshtein.distance(words, meant) <= len(meant) / 4
                delays += [delay] if delay is not None and number == 0 else []
                if verbose:
                    texts = [(each.text, round(each.confidence, 2)) for _, each in heard]
                    print(f"{mode}, {kind} {index}: {texts}, {replies}, {delay}", flush=True)
    print(f"of {len(recordings)}: interrupted / replied to")
    print(f"{'':20}" + "".join(f"{kind:>14}" for kind in (*KINDS, "words right")))
    for mode in modes:
        pairs = (f"{counts[mode, k, 'interrupted']} / {counts[mode, k, 'replied']}" for k in KINDS)
        cells = (*pairs, counts[mode, KINDS[0], "heard"])
        print(f"{mode:20}" + "".join(f"{cell:>14}" for cell in cells))
    if delays:
        print(f"median sound from the last word to the decision: {np.median(delays):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path, nargs="+")
    parser.add_argument("--backchannels", type=Path, nargs="+", default=[])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=MODES, action="append")
    parser.add_argument("--verbose", action="store_true", help="show what is heard in each")
    options = parser.parse_args()
    given = [resample(read_audio(path), RATE) for path in options.backchannels]
    grunts = given or [spoken(text, person=True)[0] for text in BACKCHANNELS]
    measure(options.recordings, grunts, options.seed, options.only or list(MODES), options.verbose)
