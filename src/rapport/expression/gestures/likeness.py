"""How like each line of a corpus a line is: in its letters, words, meaning and shape."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from rapport.expression.gestures.encoder import Array

_TOKEN = re.compile(r"[\w']+|[?!]|\.\.\.")


@dataclass(frozen=True, eq=False)
class Likeness:
    """Each has a row for every line asked about, and a column for every line of the corpus."""

    letters: Array
    words: Array
    meaning: Array
    shape: Array


def letter_grams(text: str) -> list[str]:
    padded = f" {text.casefold()} "
    return [padded[at : at + n] for n in (2, 3, 4, 5) for at in range(len(padded) - n + 1)]


def word_grams(text: str) -> list[str]:
    tokens = _TOKEN.findall(text.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    return [*tokens, *map(" ".join, pairwise(["^", *tokens, "$"]))]


class Grams:
    """Cosines of tf-idf vectors.

    Unlike scikit-learn's, a gram that the corpus lacks still counts towards a vector's length.
    So a new line is as far from the corpus as one that is left out of it.
    """

    def __init__(self, texts: Sequence[str], grams: Callable[[str], list[str]]) -> None:
        self._grams = grams
        counted = [Counter(grams(text)) for text in texts]
        holders = Counter(gram for counts in counted for gram in counts)
        self._columns = {gram: column for column, gram in enumerate(holders)}
        self._rarity = 1 + np.log((1 + len(texts)) / (1 + np.array([*holders.values(), 1])))
        vectors = [self._vector(counts) for counts in counted]
        columns, weights = (np.concatenate(each) for each in zip(*vectors, strict=True))
        lines = np.repeat(np.arange(len(texts)), [len(counts) for counts in counted])
        shape = (len(self._rarity), len(texts))
        self._corpus = sparse.csr_matrix((weights, (columns, lines)), shape=shape)

    def cosines(self, texts: Sequence[str]) -> Array:
        vectors = (self._vector(Counter(self._grams(text))) for text in texts)
        return np.array([self._corpus[at].T @ weights for at, weights in vectors], np.float32)

    def _vector(self, counts: Counter[str]) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        unknown = len(self._columns)
        columns = np.array([self._columns.get(gram, unknown) for gram in counts], np.intp)
        weights = (1 + np.log(list(counts.values()))) * self._rarity[columns]
        return columns, weights / np.linalg.norm(weights)


class Index:
    def __init__(self, texts: Sequence[str], meanings: Array) -> None:
        self.meanings = meanings
        self._letters = Grams(texts, letter_grams)
        self._words = Grams(texts, word_grams)
        self._shapes = _shapes(texts)

    def compare(self, texts: Sequence[str], meanings: Array) -> Likeness:
        shapes = _shapes(texts)
        pairs = zip(shapes.T, self._shapes.T, strict=True)
        apart = sum(np.subtract.outer(asked, known) ** 2 for asked, known in pairs)
        return Likeness(
            self._letters.cosines(texts),
            self._words.cosines(texts),
            meanings @ self.meanings.T,
            np.exp(-np.asarray(apart, np.float32)),
        )


def _shapes(texts: Sequence[str]) -> Array:
    rows = [
        (np.log1p(len(text.split())), 1.5 * ("?" in text), 0.6 * ("!" in text)) for text in texts
    ]
    return np.array(rows, np.float32)
