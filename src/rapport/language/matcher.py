"""Scores a sentence against labelled examples, by meaning and by spelling.

Kernel ridge regression, fitted for each sentence to its nearest examples. So there is no fit to
wait for or to keep, and the time hardly grows with the number of examples.
"""

from collections import Counter
from collections.abc import Container, Hashable, Sequence
from functools import cached_property, lru_cache, partial
from typing import Generic, Literal, TypeVar

import numpy as np

from rapport.language.english_encoder import EnglishEncoder, load_english_encoder
from rapport.language.grammar import unaccented
from rapport.language.query_encoder import QueryEncoder, load_query_encoder
from rapport.language.sentence_encoder import Array, SentenceEncoder, encoder_folder, load_encoder
from rapport.language.vector_cache import cached_vectors

Label = TypeVar("Label", bound=Hashable)
Model = Literal["english", "multilingual", "query"]

_NEIGHBOURS = 96
_FEW = 5
_SHARPNESS = 2.5  # how fast similarity falls with the angle between two meanings
_RIDGE = 0.1
_CENTRED_ON = 200  # texts
_GRAMS = (3, 4, 5)  # letters


def _encoder(model: Model) -> EnglishEncoder | QueryEncoder | SentenceEncoder:
    if model == "query":
        return load_query_encoder()
    return load_english_encoder() if model == "english" else load_encoder()


@lru_cache(maxsize=1024)
def vector(model: Model, text: str) -> Array:
    """The text's meaning, as a vector of length 1."""
    return _encoder(model).encode(text)


class Matcher(Generic[Label]):
    """`examples` are plain texts, each with its label. It raises `SetupError` without a model.

    With `english`, all texts are. `spelling` is its share of the similarity, and `ordinary` are
    further texts, which show what is too common to count for much.
    """

    def __init__(
        self,
        examples: Sequence[tuple[str, Label]],
        english: bool,
        spelling: float,
        ordinary: Sequence[str] = (),
    ) -> None:
        self._texts = [text for text, _ in examples]
        self._labels = [label for _, label in examples]
        self._models: tuple[Model, ...] = ("english", "query") if english else ("multilingual",)
        self._centres: dict[Model, Array] = {}
        self._spelling, self._spellings = spelling, _Spellings([*self._texts, *ordinary])
        parts = []
        for model in self._models:
            _encoder(model)  # now, and not at the first question
            file = encoder_folder() / f"examples-{model}.safetensors"
            rows = partial(cached_vectors, encode=partial(vector, model), file=file)
            if model == "query":
                usual = ordinary or self._texts
                self._centres[model] = rows(usual[:: len(usual) // _CENTRED_ON + 1]).mean(axis=0)
            parts.append(self._weighted(model, rows(self._texts)))
        self._meanings = np.hstack(parts)

    def scores(self, text: str, ruled_out: Container[Label] = ()) -> dict[Label, float]:
        """About 1 for the label of an example, and 0 for one that is unlike it."""
        meaning = self._meaning(text)
        near = np.argsort(-(self._meanings @ meaning))[:_NEIGHBOURS].tolist()
        near = [at for at in near if self._labels[at] not in ruled_out] or near
        meanings = np.vstack([self._meanings[near], meaning])
        kernel = (1 - self._spelling) * np.exp(_SHARPNESS * (meanings @ meanings.T - 1))
        kernel += self._spelling * self._spellings.cosines([*(self._texts[i] for i in near), text])
        weights = np.linalg.solve(kernel[:-1, :-1] + _RIDGE * np.eye(len(near)), kernel[-1, :-1])
        scores: dict[Label, float] = {}
        for at, weight in zip(near, weights.tolist(), strict=True):
            scores[self._labels[at]] = scores.get(self._labels[at], 0.0) + weight
        return scores

    def closeness(self, text: str, label: Label) -> float:
        """The cosine between the text and the mean of the label's examples."""
        mean = self._meanings[self._rows[label]].mean(axis=0)
        return float(mean @ self._meaning(text) / np.linalg.norm(mean))

    def familiarity(self, text: str) -> float:
        """The mean cosine between the text and the few examples that are nearest to it."""
        return float(np.sort(self._meanings @ self._meaning(text))[-_FEW:].mean())

    def nearest(self, text: str, label: Label, among: Container[str]) -> str:
        """Of these examples of the label, the one that means most nearly the same."""
        rows = [row for row in self._rows[label] if self._texts[row] in among]
        return self._texts[rows[int(np.argmax(self._meanings[rows] @ self._meaning(text)))]]

    @cached_property
    def _rows(self) -> dict[Label, list[int]]:
        rows: dict[Label, list[int]] = {}
        for at, label in enumerate(self._labels):
            rows.setdefault(label, []).append(at)
        return rows

    def _meaning(self, text: str) -> Array:
        return np.hstack([self._weighted(each, vector(each, text)) for each in self._models])

    def _weighted(self, model: Model, vectors: Array) -> Array:
        centred = vectors - self._centres.get(model, np.float32(0))
        lengths = np.linalg.norm(centred, axis=-1, keepdims=True)
        return np.asarray(centred / lengths / len(self._models) ** 0.5, np.float32)


class _Spellings:
    """Tf-idf of the letter n-grams of words, which keeps the names and numbers that models blur."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._size, self._counts = len(texts), Counter[str]()
        for word, count in Counter(word for text in texts for word in set(text.split())).items():
            self._counts.update(dict.fromkeys(_grams(word), count))

    def cosines(self, texts: Sequence[str]) -> Array:
        columns: dict[str, int] = {}
        of_word = {
            word: [columns.setdefault(gram, len(columns)) for gram in _grams(word)]
            for word in dict.fromkeys(" ".join(texts).split())
        }
        rows = np.zeros((len(texts), len(columns)), np.float32)
        for row, text in zip(rows, texts, strict=True):
            row[[column for word in text.split() for column in of_word[word]]] = 1
        counts = np.array([self._counts[gram] for gram in columns], np.float32)
        rows *= 1 + np.log(np.maximum((1 + self._size) / (1 + counts), 1))
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
        return rows @ rows.T


@lru_cache(maxsize=4096)
def _grams(word: str) -> tuple[str, ...]:
    padded = f" {unaccented(word)} "
    return tuple(padded[at : at + size] for size in _GRAMS for at in range(len(padded) - size + 1))
