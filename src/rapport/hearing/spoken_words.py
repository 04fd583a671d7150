"""Heard words: how alike two are, their times, and an utterance with only some of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel

from rapport.core.speech import Utterance, Word
from rapport.hearing.vocabulary import plain_words, sound_key
from rapport.language.cues import is_cry, is_stop
from rapport.language.grammar import available_languages

WORD_SECONDS = 0.35  # assumed, where nothing tells how long words took

_LONGEST = 200  # characters that are compared


def sound_similarity(first: str, second: str) -> float:
    """From 0 to 1."""
    return _ratio(_keys(first)[0], _keys(second)[0])


def similarity(first: str, second: str) -> float:
    """From 0 to 1. Spelling counts as much as sound, whose key has "to" and "the" the same."""
    return sum(map(_ratio, _keys(first), _keys(second))) / 2


def similarity_to_part(text: str, whole: str) -> float:
    """From 0 to 1, in spelling, with the stretch of `whole` that is most like the text."""
    return fuzz.partial_ratio(*(" ".join(plain_words(each)) for each in (text, whole))) / 100


def says_stop(text: str, language: str) -> bool:
    return language in available_languages() and is_stop(text, language)


def says_cry(text: str, language: str) -> bool:
    return language in available_languages() and is_cry(text, language)


def evenly_timed(text: str, start: float, end: float) -> tuple[Word, ...]:
    """For a source that gives no word times."""
    words = text.split()
    each = (end - start) / max(len(words), 1)
    return tuple(Word(w, start + at * each, start + (at + 1) * each) for at, w in enumerate(words))


def words_of(utterance: Utterance) -> tuple[Word, ...]:
    return utterance.words or evenly_timed(utterance.text, utterance.stamp, utterance.end)


def text_of(words: Sequence[Word]) -> str:
    return " ".join(word.text.strip() for word in words).strip(" ,")


def narrowed(utterance: Utterance, kept: Sequence[Word]) -> Utterance | None:
    """The utterance with only these of its words, and so without its alternatives."""
    words = words_of(utterance)
    if len(kept) == len(words):
        return utterance
    if not plain_words(text_of(kept)):
        return None
    return replace(
        utterance,
        text=text_of(kept),
        stamp=utterance.stamp if kept[0] == words[0] else kept[0].start,
        end=utterance.end if kept[-1] == words[-1] else kept[-1].end,
        words=tuple(kept) if utterance.words else (),
        alternatives=(),
    )


@lru_cache(4096)
def _keys(text: str) -> tuple[str, str]:
    """By sound, and by spelling."""
    words = plain_words(text[:_LONGEST])
    return sound_key(words), "".join(words)


def _ratio(first: str, second: str) -> float:
    return Indel.normalized_similarity(first, second) if first and second else 0.0
