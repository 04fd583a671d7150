"""Which word a gesture falls on, learnt from the words that a corpus puts it on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import linalg

from rapport.expression.gestures.encoder import Array, Encoding
from rapport.expression.gestures.wording import ending, is_question

Stroke = tuple[int, int]  # a word's index, and a label's

_FOLDS = 5
_PENALTY = 1.5
_CONTEXT = 0.35  # its share in the likeness of two words


@dataclass(frozen=True, eq=False)
class Strokes:
    """A ridge regression from a word in its place to each label, and the stroked words."""

    weights: Array
    words: Array  # sorted by label
    labels: NDArray[np.int64]

    def fits(self, reading: Encoding) -> Array:
        """How well each word suits each label, by the regression and by its nearest word."""
        return np.stack([_features(reading) @ self.weights, self._nearest(reading, 1.0)])

    def _nearest(self, reading: Encoding, usable: Array | float) -> Array:
        cosines = np.maximum(_sense(reading) @ self.words.T, 0) * usable
        labels, starts = np.unique(self.labels, return_index=True)
        nearest = np.zeros((len(reading.words), self.weights.shape[1]), np.float32)
        nearest[:, labels] = np.maximum.reduceat(cosines, starts, axis=1) ** 2
        return nearest


def learn_strokes(
    readings: Sequence[Encoding], strokes: Sequence[Sequence[Stroke] | None], labels: int
) -> tuple[Strokes, Array]:
    """Also gives each line's best fits as they would be had the line been left out.

    A line whose strokes are None has gestures on unknown words, and teaches nothing here.
    """
    features = [_features(reading) for reading in readings]
    width = features[0].shape[1]
    grams = np.zeros((_FOLDS, width, width), np.float32)
    moments = np.zeros((_FOLDS, width, labels), np.float32)
    for fold in range(_FOLDS):
        rows = [features[n] for n in range(fold, len(readings), _FOLDS) if strokes[n] is not None]
        if rows:
            stacked = np.concatenate(rows)
            grams[fold] = stacked.T @ stacked
    marked = sorted(
        (label, n, word) for n, each in enumerate(strokes) for word, label in each or ()
    )
    for label, line, word in marked:
        moments[line % _FOLDS, :, label] += features[line][word]
    gram = grams.sum(axis=0) + _PENALTY * np.eye(width, dtype=np.float32)
    moment = moments.sum(axis=0)
    learnt = Strokes(
        _solved(gram, moment),
        np.array([_sense(readings[line])[word] for _, line, word in marked]),
        np.array([label for label, _, _ in marked], np.int64),
    )
    without = [_solved(gram - grams[fold], moment - moments[fold]) for fold in range(_FOLDS)]
    owners = np.array([line for _, line, _ in marked])
    unseen = [
        (
            (features[line] @ without[line % _FOLDS]).max(axis=0),
            learnt._nearest(reading, (owners != line).astype(np.float32)).max(axis=0),
        )
        for line, reading in enumerate(readings)
    ]
    return learnt, np.array(unseen, np.float32).transpose(1, 0, 2)


def _solved(gram: Array, moment: Array) -> Array:
    return np.ascontiguousarray(linalg.cho_solve(linalg.cho_factor(gram), moment), np.float32)


def _sense(reading: Encoding) -> Array:
    return np.hstack([reading.alone * (1 - _CONTEXT) ** 0.5, reading.in_context * _CONTEXT**0.5])


def _features(reading: Encoding) -> Array:
    words, asks = reading.words, is_question(reading.words)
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
    before = np.vstack([np.zeros_like(reading.alone[:1]), reading.alone[:-1]])
    return np.hstack(
        [reading.alone, reading.in_context, 0.4 * before, np.array(places, np.float32)]
    )
