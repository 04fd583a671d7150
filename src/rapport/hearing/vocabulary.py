"""The phrases that a listener expects: which to prompt with, and which a transcript just missed."""

import difflib
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise

_WORD = re.compile(r"[^\W_]+(?:['\u2019][^\W_]+)*")
_LONGEST_SPAN = 3  # words
_NEAR = 0.6  # least likeness of two sound keys
_CANDIDATES_A_SPAN = 3

# Spellings, then sounds, that a recogniser takes for each other. Coarse on purpose: this only
# proposes, and the recogniser judges each proposal against the sound.
_RESPELLINGS = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"^kn", "n"),
        (r"^wr", "r"),
        (r"^wh(?=o)", "h"),
        (r"ph", "f"),
        (r"(?<=.)gh", ""),
        (r"t?[cs]h", "j"),
        (r"c(?=[eiy])", "s"),
        (r"x", "ks"),
        (r"(?<=..[^aeiou])e$", ""),
        (r"(?<=.)h", ""),
        (r"(?<=[aeiou])w|[aeiouy]", "a"),
    )
]
_ALIKE = str.maketrans("bdgcqvzm", "ptkkkfsn")


def plain_words(text: str) -> list[str]:
    """Lower-case words without punctuation."""
    return _WORD.findall(text.lower())


class Vocabulary:
    """Phrases, the likeliest first."""

    def __init__(self, phrases: Sequence[str]) -> None:
        self._phrases = {words: p for p in phrases if (words := tuple(plain_words(p)))}
        self._words = {word for words in self._phrases for word in words}
        self._pairs = {pair for words in self._phrases for pair in pairwise(words)}
        self._by_sound: dict[str, list[str]] = {}
        for term in sorted([*((word,) for word in self._words), *self._pairs]):
            self._by_sound.setdefault(_sound_key(term), []).append(" ".join(term))

    def covering(self) -> Iterator[str]:
        """Every phrase, those that bring a new word first: a prompt has room for few."""
        seen: set[str] = set()
        repeats = []
        for words, phrase in self._phrases.items():
            if seen.issuperset(words):
                repeats.append(phrase)
            else:
                seen.update(words)
                yield phrase
        yield from sorted(repeats, key=len)

    def strangeness(self, text: str) -> float:
        """How unexpected a text is: one for each unknown word, less for known words in a row."""
        words = plain_words(text)
        unknown = sum(word not in self._words for word in words)
        return unknown - 0.5 * len(self._pairs.intersection(pairwise(words)))

    def near_misses(self, text: str) -> list[str]:
        """The text with one stretch changed to expected words that sound alike, closest first."""
        found: dict[str, float] = {}
        words = list(_WORD.finditer(text))
        strangeness = self.strangeness(text)
        for first in range(len(words)):
            for last in range(first, min(first + _LONGEST_SPAN, len(words))):
                before, after = text[: words[first].start()], text[words[last].end() :]
                heard = text[words[first].start() : words[last].end()]
                for term, likeness in self._sounding_like(heard):
                    changed = before + (term if before else term.capitalize()) + after
                    if self.strangeness(changed) < strangeness:
                        found[changed] = max(likeness, found.get(changed, 0.0))
        return sorted(found, key=lambda changed: -found[changed])

    def _sounding_like(self, heard: str) -> Iterator[tuple[str, float]]:
        key = _sound_key(plain_words(heard))
        for near in difflib.get_close_matches(key, self._by_sound, _CANDIDATES_A_SPAN, _NEAR):
            for term in self._by_sound[near]:
                likeness = (_likeness(key, near) * 2 + _likeness(heard.lower(), term)) / 3
                if likeness >= _NEAR:
                    yield term, likeness


def _likeness(first: str, second: str) -> float:
    return difflib.SequenceMatcher(None, first, second).ratio()


def _sound_key(words: Sequence[str]) -> str:
    key = ""
    for word in words:
        sounds = "".join(filter(str.isalnum, unicodedata.normalize("NFD", word)))
        for spelling, sound in _RESPELLINGS:
            sounds = spelling.sub(sound, sounds)
        key += sounds.translate(_ALIKE)
    return re.sub(r"(.)\1+", r"\1", key)
