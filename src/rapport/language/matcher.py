"""Scores a sentence against labelled examples, by meaning and by spelling.

Kernel ridge regression, fitted for each sentence to its nearest examples. So there is no fit to
wait for or to keep, and the time hardly grows with the number of examples.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from rapport.language import english_encoder, sentence_encoder
from rapport.language.grammar import unaccented
from rapport.language.sentence_encoder import Array
from rapport.language.vector_cache import cached_vectors

Label = TypeVar("Label", bound=Hashable)

_NEIGHBOURS = 128
_SHARPNESS = 2.5  # how fast similarity falls with the angle between two meanings
_RIDGE = 0.1
_SPELLING = 0.25  # its share of the kernel
_ENGLISH = 0.75  # the English model's share of the meaning
_GRAMS = (3, 4, 5)  # letters


class Encoder(NamedTuple):
    name: str
    encode: Callable[[str], Array]
    share: float


def encoders(english: bool) -> tuple[Encoder, ...]:
    """Those for sentences that are all English, or for any."""
    multilingual = Encoder("multilingual", sentence_encoder.load_encoder().encode, 1.0)
    if not english:
        return (multilingual,)
    own = Encoder("english", english_encoder.load_english_encoder().encode, _ENGLISH)
    return own, multilingual._replace(share=1 - _ENGLISH)


class Matcher(Generic[Label]):
    """`examples` are plain texts, each with its label. It raises `SetupError` without a model."""

    def __init__(self, examples: Sequence[tuple[str, Label]], english: bool) -> None:
        texts = [text for text, _ in examples]
        self._labels = [label for _, label in examples]
        self._encoders = encoders(english)
        folder = sentence_encoder.encoder_folder()
        self._meanings = np.hstack(
            [
                cached_vectors(texts, each.encode, folder / f"examples-{each.name}.safetensors")
                * each.share**0.5
                for each in self._encoders
            ]
        )
        self._spellings = _Spellings(texts)

    def scores(self, text: str) -> dict[Label, float]:
        """About 1 for the label of an example, and 0 for one that is unlike it."""
        meaning = np.hstack([each.encode(text) * each.share**0.5 for each in self._encoders])
        cosines = self._meanings @ meaning
        near = np.argsort(-cosines)[:_NEIGHBOURS]
        meanings = np.vstack([self._meanings[near], meaning])
        kernel = (1 - _SPELLING) * np.exp(_SHARPNESS * (meanings @ meanings.T - 1))
        kernel += _SPELLING * self._spellings.similarities(near, text)
        weights = np.linalg.solve(kernel[:-1, :-1] + _RIDGE * np.eye(len(near)), kernel[-1, :-1])
        scores: dict[Label, float] = {}
        for at, weight in zip(near.tolist(), weights.tolist(), strict=True):
            scores[self._labels[at]] = scores.get(self._labels[at], 0.0) + weight
        return scores


class _Spellings:
    """Tf-idf of the letter n-grams of words, which keeps the names and numbers that models blur."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts
        words = Counter(word for text in texts for word in set(text.split()))
        self._counts = Counter[str]()
        for word, count in words.items():
            self._counts.update(dict.fromkeys(_grams(word), count))

    def similarities(self, examples: NDArray[np.intp], text: str) -> Array:
        """The cosines among these examples and, in the last row and column, the text."""
        texts = [*(self._texts[at] for at in examples), text]
        words = {word: at for at, word in enumerate({w: 0 for t in texts for w in t.split()})}
        columns: dict[str, int] = {}
        of_word = [[columns.setdefault(gram, len(columns)) for gram in _grams(w)] for w in words]
        rows = np.zeros((len(texts), len(columns)), np.float32)
        for row, each in zip(rows, texts, strict=True):
            row[[column for word in each.split() for column in of_word[words[word]]]] = 1
        counts = np.array([self._counts[gram] for gram in columns], np.float32)
        rows *= 1 + np.log(np.maximum((1 + len(self._texts)) / (1 + counts), 1))
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
        return rows @ rows.T


def _grams(word: str) -> list[str]:
    padded = f" {unaccented(word)} "
    return [padded[at : at + size] for size in _GRAMS for at in range(len(padded) - size + 1)]
