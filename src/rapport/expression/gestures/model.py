"""The default learner: from examples to the chance and the word of each gesture."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from threadpoolctl import threadpool_limits

from rapport.core.errors import InputError
from rapport.expression.gestures import encoder
from rapport.expression.gestures.encoder import Array, Encoding
from rapport.expression.gestures.examples import MAX_LINES, MAX_NAMES, NEUTRAL, Example
from rapport.expression.gestures.likeness import Index
from rapport.expression.gestures.strokes import Stroke, Strokes, learn_strokes
from rapport.expression.gestures.votes import Votes, learn_votes, spectra
from rapport.expression.gestures.wording import bare, name_as_words

Reader = Callable[[tuple[str, ...]], Encoding]

_SAME_WORD = 0.6  # the cosine from which a word is taken to say a gesture's name


@dataclass(frozen=True, eq=False)
class Head:
    """What is learnt of one kind of label: gestures, or expressions."""

    names: tuple[str, ...]
    senses: Array  # of the names: as lines, and as words alone
    votes: Votes
    strokes: Strokes | None = None  # if the corpus says which words the labels fall on


@dataclass(frozen=True, eq=False)
class Guess:
    """For one passage. `fits` and `meant` have a row for each word, a column for each gesture."""

    gestures: Array
    fits: Array
    meant: Array  # 1 where the gesture would show that word, and not merely keep time with it
    expressions: dict[str, float]


@dataclass(frozen=True, eq=False)
class GestureModel:
    examples: tuple[Example, ...]
    index: Index
    gestures: Head
    faces: Head | None
    language: str = "en"

    def guess(self, words: Sequence[str], read: Reader = encoder.read) -> Guess:
        reading = read(tuple(words))
        likeness = self.index.compare([" ".join(words)], reading.whole[None])

        def chances(head: Head, *others: Array) -> Array:
            votes = [*_by_name([reading], head.senses), *others]
            return np.asarray(head.votes.chances(likeness, [len(words)], votes)[0])

        faces = zip(self.faces.names, chances(self.faces), strict=True) if self.faces else ()
        expressions = {name: float(chance) for name, chance in faces}
        if self.gestures.strokes:
            fits = self.gestures.strokes.fits(reading)
            gestures = chances(self.gestures, *_by_stroke(fits.max(axis=1, keepdims=True)))
            fit = np.maximum(fits[0], 0) + 0.3 * fits[1]
            return Guess(gestures, fit, np.ones_like(fit), expressions)
        # With nothing to learn it from: the word that says the name, else the weightiest.
        meant = (reading.alone @ self.gestures.senses[1].T > _SAME_WORD).astype(np.float32)
        weight = np.array([min(len(bare(word)), 8) for word in words], np.float32) / 8
        return Guess(chances(self.gestures), 2 * meant + weight[:, None], meant, expressions)


def check_corpus(examples: Sequence[Example]) -> None:
    if len(examples) > MAX_LINES:
        raise InputError(f"{len(examples)} lines are past the limit of {MAX_LINES}; use fewer")
    names = {name for each in examples for name in each.names}
    if not names:
        raise InputError("no line has a gesture, so there is nothing to learn; add some")
    if len(names | {face for each in examples for face in each.expression}) > MAX_NAMES:
        raise InputError(f"the corpus is past the limit of {MAX_NAMES} names; merge some")


def train(
    examples: Sequence[Example], language: str = "en", read: Reader = encoder.read
) -> GestureModel:
    with threadpool_limits(1):  # on a busy machine, threads that wait for each other are slower
        return train_each([examples], language, read)[0]


def train_each(
    labellings: Sequence[Sequence[Example]], language: str = "en", read: Reader = encoder.read
) -> list[GestureModel]:
    """A model for each labelling of the same lines, in less time than one by one."""
    for examples in labellings:
        check_corpus(examples)
    readings = [read(tuple(each.text.split())) for each in labellings[0]]
    texts = [" ".join(reading.words) for reading in readings]
    lengths = [len(reading.words) for reading in readings]
    index = Index(texts, np.array([reading.whole for reading in readings]))
    likeness = index.compare(texts, index.meanings)
    decomposed = spectra(likeness)

    def head(labels: Sequence[frozenset[str]], placed: Sequence[Example] = ()) -> Head:
        names = tuple(sorted(frozenset().union(*labels)))
        marks = np.array([[name in each for name in names] for each in labels], np.float32)
        said = [read(tuple(name_as_words(name).split())) for name in names]
        alone = encoder.unit(np.array([each.alone.sum(axis=0) for each in said]))
        senses = np.array([[each.whole for each in said], alone])
        others, strokes = _by_name(readings, senses), None
        if placed:
            strokes, unseen = learn_strokes(readings, _strokes(placed, names), len(names))
            others += _by_stroke(unseen)
        votes = learn_votes(likeness, decomposed, marks, names, lengths, others)
        return Head(names, senses, votes, strokes)

    def model(examples: Sequence[Example]) -> GestureModel:
        gestured = [each for each in examples if each.gestures]
        placed = 2 * sum(map(_is_placed, gestured)) >= len(gestured)
        gestures = head([each.names for each in examples], examples if placed else ())
        expressive = any(each.expression for each in examples)
        faces = [frozenset(each.expression or [NEUTRAL]) for each in examples]
        return GestureModel(
            tuple(examples), index, gestures, head(faces) if expressive else None, language
        )

    return [model(examples) for examples in labellings]


def _is_placed(example: Example) -> bool:
    return not example.gestures or any(mark.word is not None for mark in example.gestures)


def _strokes(examples: Sequence[Example], names: Sequence[str]) -> list[list[Stroke] | None]:
    column = {name: index for index, name in enumerate(names)}
    return [
        [(mark.word, column[mark.name]) for mark in each.gestures if mark.word is not None]
        if _is_placed(each)
        else None
        for each in examples
    ]


def _by_name(readings: Sequence[Encoding], senses: Array) -> list[Array]:
    """Names carry meaning: "I have no idea" is nearer to "shrug" than to "wave"."""
    lines = np.array([reading.whole for reading in readings]) @ senses[0].T
    words = np.array([(reading.alone @ senses[1].T).max(axis=0) for reading in readings])
    return [lines - lines.mean(axis=1, keepdims=True), np.maximum(words, 0) ** 2]


def _by_stroke(best: Array) -> list[Array]:
    """The logarithms let a gesture that suits no word be vetoed, however familiar the line."""
    fits = np.maximum(best, 0)
    return [*(2 * fits), *(2 * np.sqrt(fits)), *np.log(fits + 0.01)]
