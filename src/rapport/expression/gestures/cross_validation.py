"""The paper's table for any corpus: cross-validation, scored by subset."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from rapport.expression.gestures import paper
from rapport.expression.gestures.bins import Bins
from rapport.expression.gestures.examples import NEUTRAL, Example, GestureMark
from rapport.expression.gestures.model import GestureModel, Reader, train_each
from rapport.expression.gestures.paper import NONE, Combination

COMMONEST, RANDOM, DEFAULT = "most common", "random by frequency", "default"

Answer = tuple[Combination, bool]  # the best guess, and whether it is made


@dataclass(frozen=True)
class Figure:
    """Shares from 0 to 1, on lines that the method was not trained on."""

    labels: str  # gestures or expressions
    names: str  # raw or binned
    method: str
    subset: float  # of all lines: what was made is among the corpus's, or both keep still
    best_guess: float  # of the lines that have a label: likewise, with no threshold


def folds_of(examples: Sequence[Example], count: int) -> list[list[int]]:
    """The lines of each fold. A scene stays whole, unless there are too few scenes."""
    groups = [each.scene or f"\0{at}" for at, each in enumerate(examples)]
    if len(set(groups)) < count:
        groups = [str(at) for at in range(len(examples))]
    order = list(dict.fromkeys(groups))
    random.Random(0).shuffle(order)
    fold = {group: at % count for at, group in enumerate(order)}
    folds = [[at for at, group in enumerate(groups) if fold[group] == n] for n in range(count)]
    return [each for each in folds if each]


def cross_validate(
    examples: Sequence[Example],
    bins: Bins,
    read: Reader,
    count: int = 10,
    after_fold: Callable[[], None] = lambda: None,
) -> list[Figure]:
    gesture = {name: bins.gesture(name) for name in paper.frequencies(examples)}
    binned = [each.renamed(gesture.__getitem__, bins.expression) for each in examples]
    labellings = [list(examples)] + ([binned] if binned != list(examples) else [])
    kinds = ["gestures"] + ["expressions"] * any(each.expression for each in examples)
    answers: dict[tuple[str, int, str], list[tuple[Answer, Combination]]] = {}
    rng = random.Random(0)
    for fold in folds_of(examples, count):
        left_out = set(fold)
        rests = [[e for at, e in enumerate(each) if at not in left_out] for each in labellings]
        learnable = any(each.gestures for each in rests[0])
        for n, model in enumerate(train_each(rests, read=read) if learnable else ()):
            for kind in kinds:
                known = [_as(kind, each) for each in rests[n]]
                asked = [_as(kind, labellings[n][at]) for at in fold]
                given = _baselines(known, asked, rng)
                given[DEFAULT] = [_default(model, kind, each.text, read) for each in asked]
                for method, its in given.items():
                    pairs = zip(its, (each.names for each in asked), strict=True)
                    answers.setdefault((kind, n, method), []).extend(pairs)
        after_fold()
    return [
        Figure(kind, names, method, *score(answers[kind, min(n, len(labellings) - 1), method]))
        for kind, first, method in answers
        if first == 0
        for n, names in enumerate(("raw", "binned"))
    ]


def score(answers: Sequence[tuple[Answer, Combination]]) -> tuple[float, float]:
    """Keeping still is a subset of anything, but is right only where the corpus keeps still."""
    right = [names <= truth if made and names else not truth for (names, made), truth in answers]
    best = [bool(names) and names <= truth for (names, _), truth in answers if truth]
    return sum(right) / len(right), sum(best) / max(len(best), 1)


def _as(kind: str, example: Example) -> Example:
    """Expressions are scored as gestures are, with the neutral one as keeping still."""
    if kind == "gestures":
        return example
    marks = tuple(GestureMark(name=face) for face in example.expression if face != NEUTRAL)
    return example.model_copy(update={"gestures": marks})


def _baselines(
    known: Sequence[Example], asked: Sequence[Example], rng: random.Random
) -> dict[str, list[Answer]]:
    texts = [each.text for each in asked]
    assigned = paper.assign(known, texts, paper.ROWS) if paper.is_installed() else {}
    counts: Counter[str] = paper.frequencies(known)
    commonest = frozenset(name for name, _ in counts.most_common(1))
    return {row: [(names, made) for names, _, made in its] for row, its in assigned.items()} | {
        COMMONEST: [(commonest, True)] * len(asked),
        RANDOM: [(paper.at_random(counts, rng), True) for _ in asked],
    }


def _default(model: GestureModel, kind: str, text: str, read: Reader) -> Answer:
    guess = model.guess(text.split(), read)
    if kind == "gestures":
        best = int(np.argmax(guess.gestures))
        made = guess.gestures[best] >= model.gestures.votes.thresholds[0]
        return frozenset([model.gestures.names[best]]), bool(made)
    faces = sorted(guess.expressions, key=guess.expressions.__getitem__, reverse=True)
    shown = [face for face in faces if face != NEUTRAL]
    return (frozenset(shown[:1]), faces[0] != NEUTRAL) if shown else (NONE, False)
