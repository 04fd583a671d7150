"""Stands between the microphone and the mind, and passes only what a person says to the robot."""

from collections import deque
from collections.abc import Sequence

from rapport.core.speech import Audio, SpokenLine, Utterance, Word
from rapport.hearing.audio.echo import EARLIEST_ECHO, LATEST_ECHO, TAIL, EchoRemover
from rapport.hearing.own_words import OwnLine
from rapport.hearing.spoken_words import evenly_timed, narrowed, words_of
from rapport.hearing.wake import WakeName

_REMEMBERED_LINES = 32  # enough for the longest utterance
_MOST_WORDS = 1_000  # of a line
_WORD_SECONDS = 0.35  # assumed, where a line has no end
_SHORTEST_SPEECH = 0.09  # seconds


class SelfSpeechFilter:
    """`clean` takes the robot's voice out of the sound, and `admit` out of the words."""

    def __init__(self, language: str, wake_name: str = "") -> None:
        self._language = language
        self._lines: deque[OwnLine] = deque(maxlen=_REMEMBERED_LINES)
        self._echo = EchoRemover()
        self._wake = WakeName(wake_name, language) if wake_name.strip() else None

    def on_line(self, line: SpokenLine) -> None:
        """The robot has begun to say this. The same stamp again brings a line up to date."""
        known = next((own for own in self._lines if own.stamp == line.stamp), None)
        if known:
            if line.end < known.end:
                self._echo.cut_short(line.end)
            known.end, known.words = line.end, line.words[:_MOST_WORDS]
        else:
            text, end = line.line.text, line.end
            if end <= line.stamp:
                end = line.stamp + _WORD_SECONDS * len(text.split())
            words = line.words or evenly_timed(text, line.stamp, end)
            self._lines.append(OwnLine(line.stamp, end, words[:_MOST_WORDS]))
        if self._wake:
            self._wake.on_spoke(self._lines[-1].stamp, self._lines[-1].end)

    def on_voice(self, audio: Audio) -> None:
        """This sound has gone to the robot's loudspeaker."""
        self._echo.on_voice(audio)

    def on_silenced(self, now: float) -> None:
        """The robot's voice was told to stop. The rest of its line is still not obeyed."""
        for line in self._lines:
            line.silenced = min(line.silenced, now)

    def clean(self, audio: Audio) -> Audio:
        """The microphone's sound, for the recogniser: the very same, unless it has an echo."""
        return self._echo.clean(audio)

    def admit(self, utterance: Utterance) -> Utterance | None:
        """What of an utterance was said to the robot by a person, if anything."""
        start, end = utterance.stamp, utterance.end
        echo = self._echo.echo_seconds(start, end)
        if echo and end - start - echo < _SHORTEST_SPEECH:
            return None
        words: Sequence[Word] = words_of(utterance)
        for line in self._audible(start, end):
            if words and line.words:
                words = self._without(line, words, utterance.partial)
        persons = narrowed(utterance, words)
        return self._wake.admit(persons) if persons and self._wake else persons

    def _audible(self, start: float, end: float) -> list[OwnLine]:
        return [
            line
            for line in self._lines
            if line.stamp + EARLIEST_ECHO <= end and start <= line.end + LATEST_ECHO + TAIL
        ]

    def _without(self, line: OwnLine, words: Sequence[Word], partial: bool) -> list[Word]:
        delay = self._echo.delay(line.stamp, line.end)
        if delay is not None:
            return line.after_cancelling(words, delay, self._language)
        # A partial result may come before there is enough sound to find the echo in.
        likely = partial or not self._echo.has_sound(line.stamp, line.end)
        return line.by_words_alone(words, self._language, likely)
