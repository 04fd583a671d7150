"""How well a listener hears recordings whose words are known."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from rapidfuzz.distance import Levenshtein
from text_to_num import alpha2digit

from rapport.language.grammar import available_languages, grammar_of

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and kanji, which are scored one by one
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+(?:'[^\W_]+)*")


@dataclass(frozen=True)
class ScoredClip:
    """One recording: how many words it has, how many were wrong, and seconds of sound and work."""

    words: int
    errors: int
    sound: float
    work: float


@dataclass(frozen=True)
class ErrorCounts:
    """One engine's totals, as `rapport score --json` prints them."""

    recordings: int
    right: int
    words: int
    errors: int
    word_error_rate: float | None
    seconds_each: float
    real_time_factor: float | None


def total_errors(clips: Sequence[ScoredClip]) -> ErrorCounts:
    words, errors = sum(c.words for c in clips), sum(c.errors for c in clips)
    sound, work = sum(c.sound for c in clips), sum(c.work for c in clips)
    return ErrorCounts(
        recordings=len(clips),
        right=sum(not clip.errors for clip in clips),
        words=words,
        errors=errors,
        word_error_rate=round(errors / words, 4) if words else None,
        seconds_each=round(work / max(len(clips), 1), 3),
        real_time_factor=round(work / sound, 3) if sound else None,
    )


def comparable_words(text: str, language: str) -> list[str]:
    """Without what engines merely write differently: case, punctuation, contractions, digits."""
    words = _WORD.findall(unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'"))
    respellings = _respellings(language)
    spelt = " ".join(respellings.get(word, word) for word in words)
    with suppress(ValueError):  # a language whose numbers text2num does not read
        spelt = alpha2digit(spelt, language, threshold=0)
    return spelt.split()


def word_errors(said: Sequence[str], heard: Sequence[str]) -> int:
    """The fewest words to replace, drop or add, to turn one into the other."""
    return Levenshtein.distance(said, heard)


@cache
def _respellings(language: str) -> dict[str, str]:
    if language not in available_languages():
        return {}
    return {word: whole for word, whole in grammar_of(language).splits.items() if "'" in word}
