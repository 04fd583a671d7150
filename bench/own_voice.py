"""A robot that speaks with its own voice: how well its words are timed, and whether it hears them.

Piper stands in for that voice, at three speeds and delays that the nodes are not told. The sound
goes to the real recogniser, and a person answers half a second after the robot has finished.
"""

import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from support.acoustics import mix

from rapport.core.speech import Line
from rapport.expression.tts.delivery import OwnVoice, Recital
from rapport.expression.voice import Voice
from rapport.hearing.engines import open_engine
from rapport.hearing.listener import Listener
from rapport.hearing.self_speech import SelfSpeechFilter
from rapport.hearing.vocabulary import plain_words

EXCHANGES = [
    ("Okay, I will take the orange clip.", "bring it to me"),
    ("Do you mean the red box, or the blue box?", "the blue box"),
    ("I have stopped.", "go to the table"),
    ("Shall I go to the door?", "yes please"),
    ("I cannot pick things up, but I will go to the wrench and point at it for you.", "thank you"),
    ("I see 3 cups. One is on the table. Look at the shelf for the others.", "look at the shelf"),
]
VOICES = [(1.25, 0.0), (1.0, 0.1), (0.8, 0.4)]  # pace, and seconds later than expected


def measure(listener: Listener, robot: Voice, person: Voice, pace: float, late: float) -> str:
    errors: list[float] = []
    echoes = leaks = answered = 0
    for text, answer in EXCHANGES:
        recital = Recital(OwnVoice(15.0, naoqi=False), Line(text), text, 1.0, 1.0)
        sounds, true_words, end = [], [], 0.0
        while recital.has_more:
            phrase = recital.next_piece(lambda: 0.0)
            sound, words = robot.speak(phrase.text, max(end, phrase.stamp + late), pace)
            sounds.append(sound)
            true_words += words
            end = sound.stamp + sound.duration
        pairs = zip(recital.spoken.words, true_words, strict=True)
        errors += [abs(guess.start - true.start) for guess, true in pairs]
        reply, _ = person.speak(answer, end + 0.5)
        heard = listener.hear_recording(mix([*sounds, reply], 0, end + reply.duration + 2, 16_000))
        echo = SelfSpeechFilter("en")
        echo.on_line(recital.spoken)
        passed = [word for each in heard if (kept := echo.admit(each)) for word in kept.words]
        echoes += any(each.stamp < end - 0.1 for each in heard)
        leaks += any(word.end < end + 0.3 for word in passed)
        said = plain_words(" ".join(word.text for word in passed))
        answered += said == plain_words(answer)
        if said != plain_words(answer):
            print(f"  {[each.text for each in heard]} gave {said}")
    count = len(EXCHANGES)
    return (
        f"pace {pace}, {late} s late: median word error {np.median(errors):.2f} s; own words heard "
        f"in {leaks} of {count} lines (unfiltered: {echoes}); {answered} answers heard exactly"
    )


def main() -> None:
    listener = Listener(open_engine(threads=1), "en")
    robot, person = Voice(), Voice("en_US-john-medium")
    for pace, late in VOICES:
        print(measure(listener, robot, person, pace, late), flush=True)


if __name__ == "__main__":
    main()
