"""The scene as a Vosk grammar, and how far what is heard through that grammar is believed."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from rapidfuzz.distance import Indel

from rapport.core.speech import Transcript, Word
from rapport.hearing.vocabulary import plain_words
from rapport.language.grammar import available_languages, grammar_of
from rapport.language.spelling import sound_of

UNKNOWN = ("[unk]", "<unk>", "<UNK>")  # models differ in their word for any other speech

_SLACK = 0.08  # s by which two decoders may differ on where a word ends
_LEAST_SIMILARITY = 0.55  # of two rough spellings by sound, from 0 to 1
_SURE = 0.9


@dataclass(frozen=True)
class SceneGrammar:
    """The phrases that Vosk may hear, in any order. `names` are the words for things."""

    phrases: tuple[str, ...] = ()
    names: frozenset[str] = frozenset()
    lacking: tuple[str, ...] = ()
    sounds: Mapping[str, str] = field(default_factory=dict)


def build_grammar(
    language: str, vocabulary: Sequence[str], knows: Callable[[str], bool]
) -> SceneGrammar:
    """Vosk would drop a word that its model spells otherwise, and only log it."""

    def spelt(word: str) -> str:
        return next(filter(knows, (word, word.title(), word.upper())), "")

    scene = [_words(phrase) for phrase in vocabulary]
    every = [*scene, *map(_words, _own_phrases(language))]
    spellings = {word: spelt(word) for words in every for word in words}
    phrases = [" ".join(filter(None, map(spellings.get, words))) for words in every]
    phrases = list(dict.fromkeys(filter(None, phrases)))
    named = dict.fromkeys(word for words in scene for word in words)
    return SceneGrammar(
        (*phrases, *filter(knows, UNKNOWN)) if phrases else (),
        frozenset(spellings[word] for word in named if spellings[word]),
        tuple(word for word in named if not spellings[word]),
        grammar_of(language).sounds if language in available_languages() else {},
    )


def reconcile(
    free: Sequence[Word], held: Sequence[Word], grammar: SceneGrammar
) -> list[Transcript]:
    """The free decoder's words, with near misses put right; then those words as they were.

    Over each stretch of time the grammar's words win only if they sound much like the free
    ones, and either name a thing or replace a doubtful word.
    """
    said = [word for word in free if word.text not in UNKNOWN]
    repaired = [word for pair in _stretches(said, held) for word in _better(*pair, grammar)]
    ways = {" ".join(word.text for word in words): words for words in (repaired, said) if words}
    return [
        Transcript(text, fmean(word.confidence for word in words), tuple(words))
        for text, words in ways.items()
    ]


def _own_phrases(language: str) -> list[str]:
    if language not in available_languages():
        return []
    grammar = grammar_of(language)
    valued = (words for values in grammar.values.values() for words in values.values())
    classes = (grammar.commands, grammar.means, *grammar.words.values(), *valued)
    adjectives = grammar.naming.adjectives.values()
    return [phrase for phrases in (*classes, *adjectives) for phrase in phrases]


def _words(phrase: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFC", phrase))
    return plain_words(spaced)


def _stretches(
    free: Sequence[Word], held: Sequence[Word]
) -> Iterator[tuple[list[Word], list[Word]]]:
    """Both decoders' words, cut wherever both have a word's end."""
    sides = [(word, 0) for word in free] + [(word, 1) for word in held]
    stretch: tuple[list[Word], list[Word]] = ([], [])
    end = 0.0
    for word, side in sorted(sides, key=lambda each: each[0].start):
        if word.start >= end - min(_SLACK, (word.end - word.start) / 2):
            yield stretch
            stretch = ([], [])
        stretch[side].append(word)
        end = max(end, word.end)
    yield stretch


def _better(free: list[Word], held: list[Word], grammar: SceneGrammar) -> list[Word]:
    if not free or not held or any(word.text in UNKNOWN for word in held):
        return free
    if [word.text for word in free] == [word.text for word in held]:
        return free
    sounds = [sound_of("".join(w.text for w in ws).lower(), grammar.sounds) for ws in (free, held)]
    similarity = Indel.normalized_similarity(sounds[0], sounds[1])
    doubtful = min(word.confidence for word in free) < _SURE
    brings_a_name = grammar.names & ({w.text for w in held} - {w.text for w in free})
    if similarity < _LEAST_SIMILARITY or not (doubtful or brings_a_name):
        return free
    return [replace(word, confidence=word.confidence * (1 + similarity) / 2) for word in held]
