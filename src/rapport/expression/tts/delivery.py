"""One line on its way out, a part at a time, so that it starts before all is synthesised."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from rapport.core.speech import Audio, Line, SpokenLine, Word
from rapport.expression.prosody import pause_after
from rapport.expression.voice import Voice

_FADE = 0.005  # seconds at each end of a piece, against clicks
_CACHED_CHARACTERS = 40
_CACHED_PARTS = 64


class Delivery:
    """Synthesises one line, a piece at a time.

    `text` is the line's plain text. One that cannot be spoken raises `InputError` at once.
    """

    def __init__(self, voice: Voice, line: Line, text: str, pace: float) -> None:
        self._voice, self._pace = voice, pace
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
        samples = np.pad(audio.samples, (0, round(pause * audio.rate)))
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
