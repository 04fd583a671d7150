"""Finds where a speaker gives their own name: "I am Sam", but not "I am tired"."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Literal

from rapport.core.config import load_config
from rapport.core.files import Schema
from rapport.core.names import person_id, written
from rapport.language import wordnet
from rapport.language.grammar import unaccented
from rapport.language.lexicon import Lexicon
from rapport.language.tokens import END, Token, split_words, tag

_LONGEST_NAME = 3  # words
_LEAD_INS = ("end", "comma", "and", "social", "filler", "please", "address", "correction")
_BREAKS = ("end", "comma", "and")
_SEQUELS = (*_LEAD_INS, "request", "question", "wish", "want", "subject", "exists", "stop")

_CueKind = Literal["name", "call", "be"]  # "my name is", "call me", "I am"


class _GivenNames(Schema):
    version: Literal[1]
    names: str


@cache
def _given_names() -> frozenset[str]:
    return frozenset(load_config("given_names", _GivenNames).names.split())


def is_likely_name(name: str, people: Collection[str]) -> bool:
    """Whether it is a common given name, or that of one of `people`, given by their ids."""
    return person_id(name) in people or person_id(name).partition("_")[0] in _given_names()


@dataclass(frozen=True)
class SelfNaming:
    """A name that the speaker gives. `start` and `end` are the introduction's text offsets."""

    name: str
    start: int
    end: int


class Introductions:
    """Finds self-introductions by the cue phrases of the lexicon's language."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._grammar = lexicon, lexicon.grammar
        self._cues = sorted(
            (
                (unaccented(self._grammar.expand(phrase)).split(), cue_kind)
                for cue_kind, phrases in self._grammar.introductions.items()
                for phrase in phrases
            ),
            key=lambda cue: -len(cue[0]),
        )

    def find(self, text: str, people: Collection[str] = ()) -> SelfNaming | None:
        """The first introduction. `people` are the ids of those whose names are known."""
        words = split_words(text, self._grammar)
        plain = [unaccented(each.word) for each in words]
        for at in range(len(words)):
            for cue, cue_kind in self._cues:
                if plain[at : at + len(cue)] != cue or not self._opens(words[:at], cue_kind):
                    continue
                rest = words[at + len(cue) :]
                if named := self._name_in(text, rest, cue_kind, people):
                    return SelfNaming(named[0], words[at].start, named[1])
        return None

    def _opens(self, before: Sequence[Token], cue_kind: _CueKind) -> bool:
        """Not after "don't" or "if", and not the "sono" of "le tazze sono"."""
        last = [END, *tag(before, self._grammar)][-1]
        if cue_kind == "name":
            return not last.has("not", "whether", "question")
        return last.has(*_LEAD_INS) and not (last.has("not") and not last.has("social"))

    def _name_in(
        self, text: str, words: Sequence[Token], cue_kind: _CueKind, people: Collection[str]
    ) -> tuple[str, int] | None:
        """The name that the words begin with, and where the introduction ends."""
        if not words or not words[0].word.isalpha():
            return None
        count = self._length(text, words)
        name = text[words[0].start : words[count - 1].end]
        rest = [*tag(words[count:], self._grammar), END]
        if name.lower().endswith(("'s", "\u2019s")) or not person_id(name):
            return None
        opening = tag(words, self._grammar)[0]
        listed = is_likely_name(name, people)
        alone = rest[0].has(*_SEQUELS) or bool(self._lexicon.verb(rest[0].word).concept)
        capital = _is_capitalised(text, words[0])
        if opening.tags and not (listed and alone and opening.word == words[0].word):
            return None
        if cue_kind == "name" or (listed and alone and not self._is_colour(words[0].word)):
            fits = True
        elif capital:
            fits = listed or not self._describes(words[0].word)
        else:
            fits = rest[0].has(*_SEQUELS) and self._may_be_a_name(words[0].word, cue_kind)
        if not fits:
            return None
        end = words[count - 1].end
        if rest[0].has("relation", "of"):  # "from the lab" is about them, and describes no thing
            stop = next(at for at, token in enumerate(rest) if token.has(*_BREAKS))
            end = rest[stop - 1].end
        return written(name), end

    def _length(self, text: str, words: Sequence[Token]) -> int:
        """How many tokens the name has: "Jean-Luc", "Sam Jones"."""
        count, parts = 1, 1
        for last, word in pairwise(words):
            joined = word.start == last.start or text[last.end : word.start] == "-"
            if not joined and (parts == _LONGEST_NAME or not self._continues_name(text, word)):
                break
            count += 1
            if not joined:
                parts += 1
        return count

    def _continues_name(self, text: str, word: Token) -> bool:
        if not word.word.isalpha() or tag([word], self._grammar)[0].tags or word.word == "i":
            return False
        if self._lexicon.verb(word.word).concept:
            return False
        known = self._lexicon.dictionary is not None or self._lexicon.knows(word.word)
        used = any(word.word in phrase.split() for phrase in self._grammar.function_words)
        listed = unaccented(word.word) in _given_names()
        return not used and (_is_capitalised(text, word) or listed or not known)

    def _may_be_a_name(self, word: str, cue_kind: _CueKind) -> bool:
        """With no capital to go by. Dictionaries but the English one lack many adjectives."""
        english = self._lexicon.dictionary is None
        if cue_kind == "call":
            return not (self._describes(word) if english else self._lexicon.knows(word))
        return english and not (self._lexicon.knows(word) or word.endswith(("ed", "ing", "y")))

    def _describes(self, word: str) -> bool:
        if self._lexicon.adjective(word).senses:
            return True
        if self._lexicon.dictionary is not None:
            return any(wordnet.part_of_speech(s) in "av" for s in self._lexicon.all_senses(word))
        participle = word.endswith(("ed", "ing")) and bool(wordnet.base_forms(word, "v"))
        return participle or bool(wordnet.senses(word, "a") or wordnet.senses(word, "r"))

    def _is_colour(self, word: str) -> bool:
        """Where "sono" also means "they are", "sono rosa" may be about things."""
        colour = self._lexicon.adjective(word).concept in self._lexicon.concepts.colours
        return colour and self._lexicon.dictionary is not None


def _is_capitalised(text: str, word: Token) -> bool:
    return text[word.start].isupper() and not text.isupper()
