"""A trained gesture model: from a line to the chance and the word of each gesture.

`training` fits it with scikit-learn. Every part is linear, so predicting needs only NumPy, which
spares the node the second and the 50 MB that importing scikit-learn takes.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rapport.expression.gestures import encoder
from rapport.expression.gestures.encoder import Encoder, Encoding, Floats
from rapport.expression.gestures.examples import Example
from rapport.expression.gestures.features import LineKernel, word_features
from rapport.expression.gestures.wording import bare

_SAME_WORD = 0.6  # the cosine from which a word is taken to say a gesture's name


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
