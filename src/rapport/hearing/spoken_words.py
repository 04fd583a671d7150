"""Words as the gate needs them: compared by sound, timed, and taken out of an utterance."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache

from rapport.core.speech import Utterance, Word
from rapport.hearing.vocabulary import plain_words, sound_key
from rapport.language.cues import available_languages, is_stop

_LONGEST = 200  # characters that are compared


def sound_likeness(first: str, second: str) -> float:
    """From 0 to 1."""
    return _ratio(_key(first[:_LONGEST]), _key(second[:_LONGEST]))


def likeness(first: str, second: str) -> float:
    """Spelling counts as much as sound, whose coarse key has "to" and "the" the same."""
    spelling = _ratio(*("".join(plain_words(text[:_LONGEST])) for text in (first, second)))
    return (sound_likeness(first, second) + spelling) / 2


def says_stop(text: str, language: str) -> bool:
    return language in available_languages() and is_stop(text, language)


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


@lru_cache(1024)
def _key(text: str) -> str:
    return sound_key(plain_words(text))


def _ratio(first: str, second: str) -> float:
    return SequenceMatcher(None, first, second).ratio() if first and second else 0.0
