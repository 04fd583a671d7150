"""One line on its way out, a piece at a time: synthesised here, or sent to a robot's own voice.

That voice takes text, and tells neither when a word sounds nor when it ends.
"""

import math
import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from rapport.core.conversation import SpeakingStyle
from rapport.core.errors import InputError
from rapport.core.speech import Audio, Line, SpokenLine, Word
from rapport.expression.prosody import (
    DIGIT_LENGTH,
    ESTIMATED,
    pause_after,
    split_line,
    spoken_length,
)
from rapport.expression.tts.style import amplified, with_naoqi_tags
from rapport.expression.voice import Voice, check_line

_FADE = 0.005  # seconds at each end of a piece, against clicks
_CACHED_CHARACTERS = 40
_CACHED_PARTS = 64
_LONGEST_PIECE = 44  # characters, or some 3 s: what is sent cannot be unsaid
_BETWEEN_PIECES = 0.25  # s, besides the pause for punctuation
_MARKUP = re.compile(r"[\\^$<>\[\]{}|~`]")


class Delivery:
    """Synthesises one line a piece at a time, so that it starts before all is synthesised.

    `text` is the line's plain text. One that cannot be spoken raises `InputError` at once.
    """

    def __init__(self, voice: Voice, line: Line, text: str, pace: float, volume: float = 1) -> None:
        self._voice, self._pace, self._volume = voice, pace, volume
        self._parts = deque(voice.parts(text, pace))
        self._begun = False
        self.spoken = SpokenLine(0.0, 0.0, line, partial=True)

    @property
    def has_more(self) -> bool:
        return self.spoken.partial

    def next_piece(self, earliest: Callable[[], float]) -> Audio:
        """Synthesises a part and adds it to `spoken`. Call it while `spoken` is partial.

        The piece follows the last with no gap, unless `earliest`, asked after the work, is later.
        """
        part = self._parts.popleft()
        synthesise = _remembered if len(part) <= _CACHED_CHARACTERS else _faded
        audio, words = synthesise(self._voice, part, self._pace)
        pause = pause_after(part, self._pace) if self._parts else 0.0
        samples = np.pad(amplified(audio, self._volume).samples, (0, round(pause * audio.rate)))
        piece = Audio(max(self.spoken.end, earliest()), audio.rate, samples)
        timed = (replace(w, start=w.start + piece.stamp, end=w.end + piece.stamp) for w in words)
        self.spoken = SpokenLine(
            self.spoken.stamp if self._begun else piece.stamp,
            piece.stamp + piece.duration,
            self.spoken.line,
            (*self.spoken.words, *timed),
            partial=bool(self._parts),
        )
        self._begun = True
        return piece


def cut_short(spoken: SpokenLine, now: float) -> SpokenLine:
    """The line as it turned out, if it falls silent now."""
    end = min(max(now, spoken.stamp), spoken.end)
    begun = (word for word in spoken.words if word.start < end)
    words = tuple(replace(word, end=min(word.end, end)) for word in begun)
    return replace(spoken, end=end, words=words, partial=False)


def _faded(voice: Voice, part: str, pace: float) -> tuple[Audio, tuple[Word, ...]]:
    audio, words = voice.speak(part, pace=pace)
    places = np.arange(len(audio.samples), dtype=np.float32)
    gain = (np.minimum(places, places[::-1]) / np.float32(_FADE * audio.rate)).clip(max=1)
    return replace(audio, samples=audio.samples * gain), words


_remembered = lru_cache(_CACHED_PARTS)(_faded)


@dataclass(frozen=True)
class SpokenPhrase:
    """A piece of a line, as the text to send."""

    stamp: float
    duration: float
    text: str


@dataclass(frozen=True)
class OwnVoice:
    """A robot's own voice, at `rate` characters a second. With `naoqi`, it takes a style too."""

    rate: float
    naoqi: bool

    def __post_init__(self) -> None:
        if not 5 <= self.rate <= 40:
            raise InputError(f"parameter 'speech_rate' is {self.rate}; give 5 to 40")


def without_markup(text: str) -> str:
    r"""Nothing in the result can start a tag (`\pau=9000\`), an animation or a variable."""
    plain = _MARKUP.sub(" ", unicodedata.normalize("NFKC", text))
    return " ".join("".join(c if c.isprintable() else " " for c in plain).split())


class Recital:
    """One line, all timed at once, and handed out a short piece at a time."""

    def __init__(
        self, voice: OwnVoice, line: Line, text: str, pace: float, start: float, volume: float = 1
    ) -> None:
        check_line(text, pace)
        pace = pace if voice.naoqi else 1.0
        self._phrases: deque[SpokenPhrase] = deque()
        words: list[Word] = []
        begin = start
        for piece in _pieces(text):
            words += _estimated_words(piece, voice.rate, pace, begin, pauses=",;:")
            said = without_markup(" ".join(piece))
            if said and voice.naoqi:
                said = with_naoqi_tags(said, SpeakingStyle(volume, pace))
            self._phrases.append(SpokenPhrase(begin, words[-1].end - begin, said))
            begin = words[-1].end + _BETWEEN_PIECES + pause_after(piece[-1], pace)
        self.spoken = SpokenLine(start, words[-1].end if words else start, line, tuple(words))

    @property
    def has_more(self) -> bool:
        return bool(self._phrases)

    def next_piece(self, earliest: Callable[[], float]) -> SpokenPhrase:
        return self._phrases.popleft()


def estimated_line(line: Line, text: str, rate: float, start: float) -> SpokenLine:
    """A line that a robot's own voice is given whole, timed at `rate` characters a second."""
    check_line(text, 1.0)
    words = tuple(_estimated_words(text.split(), rate, 1.0, start, pauses=",;:.!?"))
    return SpokenLine(start, words[-1].end if words else start, line, words)


def _estimated_words(
    texts: list[str], rate: float, pace: float, start: float, pauses: str
) -> Iterator[Word]:
    for text in texts:
        end = start + spoken_length(text) / rate / pace
        yield Word(text, start, end, ESTIMATED)
        start = end + (pause_after(text, pace) if text[-1] in pauses else 0.0)


def _pieces(text: str) -> Iterator[list[str]]:
    """Sentences and clauses; one that is still too long, in even parts."""
    for part in split_line(text):
        words = part.split()
        total = sum(map(spoken_length, words))
        share = total / max(math.ceil(total / _LONGEST_PIECE), 1)
        piece: list[str] = []
        filled = 0.0
        for word in words:
            if piece and filled + spoken_length(word) / 2 > share:
                yield piece
                piece, filled = [], max(min(filled - share, 0.0), -DIGIT_LENGTH)
            piece.append(word)
            filled += spoken_length(word)
        if piece:
            yield piece
