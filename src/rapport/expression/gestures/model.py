"""A trained gesture model: from a line to the chance and the word of each gesture.

`training` fits it with scikit-learn. Every part is linear, so predicting needs only NumPy, which
spares the node the second and the 50 MB that importing scikit-learn takes.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rapport.core.vectors import unit
from rapport.expression.gestures import encoder
from rapport.expression.gestures.encoder import Encoder, Encoding, Floats
from rapport.expression.gestures.examples import Example
from rapport.expression.gestures.wording import bare, ending, is_question

_SAME_WORD = 0.6  # the cosine from which a word is taken to say a gesture's name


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


@dataclass(frozen=True, eq=False)
class Regressions:
    """The coefficients that score each label, with a column for each."""

    dual: Floats  # of the kernel ridge regression, with a row for each line of the corpus
    shares: Floats  # of the lines that have the label, on which that regression is centred
    names_as_lines: Floats  # the meaning of the label's name
    names_as_words: Floats
    strokes: Floats | None = None  # from `word_features`, if the corpus puts labels on words

    def scores(self, line: Encoding, kernel_row: Floats) -> Floats:
        """A row for each label, and a column for each kind of evidence."""
        # Names carry meaning: "I have no idea" is nearer to "shrug" than to "wave".
        named = line.whole @ self.names_as_lines
        said = (line.alone @ self.names_as_words).max(axis=0).clip(0)
        ridge, frequency = kernel_row @ self.dual + self.shares, np.log(self.shares + 0.001) / 4
        columns = [ridge, np.sqrt(ridge.clip(0)), frequency, named - named.mean(), said**2]
        if self.strokes is not None:
            # The logarithm vetoes a gesture that suits no word, however familiar the line.
            best = (word_features(line) @ self.strokes).max(axis=0).clip(0)
            columns.append(np.log(best + 0.01) / 4)
        return np.column_stack(columns)


@dataclass(frozen=True, eq=False)
class LabelModel:
    """What is learnt of one kind of label: gestures, or facial expressions."""

    names: tuple[str, ...]
    regressions: Regressions
    logistic: Floats  # from the scores to a chance: a weight for each, then the intercept
    thresholds: Floats  # the chance that a line's first label needs, and that further ones need

    def chances(self, line: Encoding, kernel_row: Floats) -> Floats:
        logits = self.regressions.scores(line, kernel_row) @ self.logistic[:-1] + self.logistic[-1]
        return np.asarray((1 + np.tanh(logits / 2)) / 2)


@dataclass(frozen=True, eq=False)
class Guess:
    """What a model makes of one passage.

    `fits` and `meant` have a row for each word, and a column for each gesture.
    """

    gestures: Floats  # the chance of each
    fits: Floats  # how well the word suits the stroke
    meant: Floats  # 1 where the gesture would show that word, and not merely keep time with it
    expressions: dict[str, float]


@dataclass(frozen=True, eq=False)
class GestureModel:
    """Guesses gestures and facial expressions for lines in its `language`."""

    examples: tuple[Example, ...]
    kernel: LineKernel
    gestures: LabelModel
    faces: LabelModel | None
    language: str = "en"

    def guess(self, words: Sequence[str], encode: Encoder = encoder.encode) -> Guess:
        line = encode(tuple(words))
        row, regressions = self.kernel.row(line), self.gestures.regressions
        expressions = {}
        if faces := self.faces:
            expressions = dict(zip(faces.names, faces.chances(line, row).tolist(), strict=True))
        if regressions.strokes is not None:
            fits = (word_features(line) @ regressions.strokes).clip(0)
            meant = np.ones_like(fits)
        else:  # with nothing to learn it from: the word that says the name, else the longest
            meant = (line.alone @ regressions.names_as_words > _SAME_WORD).astype(np.float32)
            fits = 2 * meant + np.array([[min(len(bare(word)), 8) / 8] for word in words])
        return Guess(self.gestures.chances(line, row), fits, meant, expressions)
