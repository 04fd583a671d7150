"""What the learner sees of a line and of its words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rapport.core.vectors import unit
from rapport.expression.gestures.encoder import Encoding, Floats
from rapport.expression.gestures.wording import ending, is_question


def character_ngrams(words: Sequence[str]) -> list[str]:
    padded = f" {' '.join(words).casefold()} "
    return [padded[at : at + n] for n in (2, 3, 4, 5) for at in range(len(padded) - n + 1)]


def shape_of(line: Encoding) -> Floats:
    """Its length, and whether it asks or exclaims, as a point."""
    text = "".join(line.words)
    asks, exclaims = 1.5 if "?" in text else 0, 0.6 if "!" in text else 0
    return np.array([np.log1p(len(line.words)), asks, exclaims], np.float32)


@dataclass(frozen=True, eq=False)
class LineKernel:
    """How like each line of a corpus a line is: in meaning, character n-grams and shape.

    The n-grams are as `TfidfVectorizer` weighed them. Its matrix is kept by column: n-gram `c` has
    `weights[starts[c]:starts[c + 1]]`, in the lines of the same slice of `lines`.
    """

    columns: dict[str, int]
    idf: Floats
    starts: NDArray[np.int32]
    lines: NDArray[np.int32]
    weights: Floats
    meanings: Floats
    shapes: Floats

    def row(self, line: Encoding) -> Floats:
        counts = Counter(self.columns[g] for g in character_ngrams(line.words) if g in self.columns)
        tf_idf = unit((1 + np.log([*counts.values()])) * self.idf[[*counts]])
        cosines = np.zeros(len(self.meanings), np.float32)
        for column, weight in zip(counts, tf_idf, strict=True):
            span = slice(self.starts[column], self.starts[column + 1])
            cosines[self.lines[span]] += weight * self.weights[span]
        return self.combined(line, cosines)

    def combined(self, line: Encoding, ngram_cosines: Floats) -> Floats:
        """The mean of two cosines, which counts for less between a question and a statement."""
        mean = (ngram_cosines + self.meanings @ line.whole) / 2
        alike = np.exp(-np.square(self.shapes - shape_of(line)).sum(axis=1))
        return np.asarray(mean * (0.6 + 0.4 * alike) + 0.05 * alike)


def word_features(line: Encoding) -> Floats:
    """A row for each word: its meaning alone and in context, the word before it, and its place."""
    words, asks = line.words, is_question(line.words)
    places = [
        (
            1,
            index == 0,
            index == len(words) - 1,
            asks,
            asks and index == 0,
            "?" in word,
            "!" in word,
            bool(ending(word)),
            index > 0 and bool(ending(words[index - 1])),
            1 / len(words),
        )
        for index, word in enumerate(words)
    ]
    before = np.vstack([np.zeros_like(line.alone[:1]), line.alone[:-1]])
    return np.hstack([line.alone, line.in_context, 0.4 * before, np.array(places, np.float32)])
