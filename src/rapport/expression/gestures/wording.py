"""Words between spaces, and the sentences and clauses that their punctuation makes."""

import re
from collections.abc import Collection, Sequence

PASSAGE_WORDS = 60  # a longer run of words is read in parts

_EDGES = re.compile(r"^[\W_]+|(?<=[^\W_])[\W_]+$")
_CLOSERS = "\"')]\N{RIGHT SINGLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}»"
_TITLES = frozenset({"mr.", "mrs.", "ms.", "dr.", "prof.", "st.", "e.g.", "i.e."})
_NEGATION_REACH = 7  # words
_NEW_CLAUSE = frozenset({"and", "but", "because"})


def bare(word: str) -> str:
    """In lower case, without the punctuation around it."""
    return _EDGES.sub("", word.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")).casefold()


def ending(word: str) -> str:
    """The mark that closes a word, or nothing."""
    last = word.rstrip(_CLOSERS)[-1:]
    return last if last in ".!?…,;:" and word.casefold() not in _TITLES else ""


def is_question(words: Sequence[str]) -> bool:
    return bool(words) and "?" in words[-1]


def passages(words: Sequence[str], by_sentence: bool = True) -> list[range]:
    """The runs of word indices that are read as one."""
    found, start = [], 0
    for end, word in enumerate(words, 1):
        closes = by_sentence and ending(word) in (".", "!", "?", "…")
        if closes or end == len(words) or end - start == PASSAGE_WORDS:
            found.append(range(start, end))
            start = end
    return found


def is_negation(word: str, negations: Collection[str]) -> bool:
    return bare(word) in negations or bare(word).endswith("n't")


def negators(words: Sequence[str], negations: Collection[str]) -> dict[int, int]:
    """For each word that is denied, the word that denies it: "not" for "big" in "not so big"."""
    found: dict[int, int] = {}
    negator = None
    for index, word in enumerate(words):
        if bare(word) in _NEW_CLAUSE or (negator is not None and index - negator > _NEGATION_REACH):
            negator = None
        if is_negation(word, negations):
            negator = index
        elif negator is not None:
            found[index] = negator
        if ending(word):
            negator = None
    return found


def name_as_words(name: str) -> str:
    """What an animation's name says: "shrug left" for G_shrugLeft02."""
    parts = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))
    return " ".join(part for part in parts if len(part) > 2 or part == "up").lower() or name
