"""A robot's own voice, which takes text, and tells neither when a word sounds nor when it ends."""

import math
import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rapport.core.errors import InputError
from rapport.core.speech import Line, SpokenLine, Word
from rapport.expression.prosody import (
    DIGIT_LENGTH,
    ESTIMATED,
    pause_after,
    split_line,
    spoken_length,
)
from rapport.expression.voice import check_line

_LONGEST_PIECE = 44  # characters, or some 3 s: what is sent cannot be unsaid
_BETWEEN_PIECES = 0.25  # s, besides the pause for punctuation
_MARKUP = re.compile(r"[\\^$<>\[\]{}|~`]")


@dataclass(frozen=True)
class SpokenPhrase:
    """A piece of a line, as the text to send."""

    stamp: float
    duration: float
    text: str


@dataclass(frozen=True)
class OwnVoice:
    """A robot's own voice, at `rate` characters a second. With `naoqi`, it is sent the pace too."""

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

    def __init__(self, voice: OwnVoice, line: Line, text: str, pace: float, start: float) -> None:
        check_line(text, pace)
        pace = pace if voice.naoqi else 1.0
        self._phrases: deque[SpokenPhrase] = deque()
        words: list[Word] = []
        begin = start
        for piece in _pieces(text):
            end = begin
            for word in piece:
                seconds = spoken_length(word) / voice.rate / pace
                words.append(Word(word, end, end + seconds, ESTIMATED))
                end = words[-1].end + (pause_after(word, pace) if word[-1] in ",;:" else 0.0)
            said = without_markup(" ".join(piece))
            if said and pace != 1:
                said = f"\\rspd={round(100 * pace)}\\ {said} \\rspd=100\\"
            self._phrases.append(SpokenPhrase(begin, words[-1].end - begin, said))
            begin = words[-1].end + _BETWEEN_PIECES + pause_after(piece[-1], pace)
        self.spoken = SpokenLine(start, words[-1].end if words else start, line, tuple(words))

    @property
    def has_more(self) -> bool:
        return bool(self._phrases)

    def next_piece(self, earliest: Callable[[], float]) -> SpokenPhrase:
        return self._phrases.popleft()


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
