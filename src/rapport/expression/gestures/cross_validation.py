"""The paper's table for any corpus: cross-validation, scored by subset."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from sklearn.model_selection import GroupKFold

from rapport.expression.gestures import paper
from rapport.expression.gestures.bins import Bins
from rapport.expression.gestures.encoder import Encoder
from rapport.expression.gestures.examples import NEUTRAL, Example, GestureMark
from rapport.expression.gestures.model import GestureModel
from rapport.expression.gestures.paper import NONE, Combination
from rapport.expression.gestures.training import train

COMMONEST, RANDOM, DEFAULT = "most common", "random by frequency", "default"

Labels = Literal["gestures", "expressions"]
Answer = tuple[Combination, bool]  # the best guess, and whether it is made


@dataclass(frozen=True)
class Figure:
    """One method's scores from 0 to 1, on lines that it was not trained on."""

    labels: Labels
    names: str  # raw or binned
    method: str
    subset: float  # of all lines: what was made is among the corpus's, or both keep still
    best_guess: float  # of the lines that have a label: likewise, with no threshold


def folds_of(examples: Sequence[Example], count: int) -> list[tuple[Any, Any]]:
    """Each fold's lines to learn from and to test on. Scenes stay whole, unless too few."""
    groups = [each.scene or f"line {at}" for at, each in enumerate(examples)]
    if len(set(groups)) < count:
        groups = [str(at) for at in range(len(examples))]
    if len(examples) < 2:
        return []
    folds = GroupKFold(min(count, len(examples)), shuffle=True, random_state=0)
    return list(folds.split(groups, groups=groups))


def cross_validate(
    examples: Sequence[Example],
    bins: Bins,
    encode: Encoder,
    count: int = 10,
    after_fold: Callable[[], None] = lambda: None,
) -> list[Figure]:
    """A figure for each kind of label and each method: with raw names, and then with binned."""
    gesture = {name: bins.gesture(name) for name in paper.frequencies(examples)}
    binned = [each.renamed(gesture.__getitem__, bins.expression) for each in examples]
    labellings = [list(examples)] + ([binned] if binned != list(examples) else [])
    kinds: list[Labels] = ["gestures"]
    if any(each.expression for each in examples):
        kinds.append("expressions")
    answers: dict[tuple[Labels, str], list[list[tuple[Answer, Combination]]]]
    answers = defaultdict(lambda: [[] for _ in labellings])
    rng = random.Random(0)
    for kept, left_out in folds_of(examples, count):
        for n, lines in enumerate(labellings if any(examples[at].gestures for at in kept) else ()):
            model = train([lines[at] for at in kept], encode=encode)
            for kind in kinds:
                asked = [_as(kind, lines[at]) for at in left_out]
                given = _baselines([_as(kind, each) for each in model.examples], asked, rng)
                given[DEFAULT] = [_default(model, kind, each.text, encode) for each in asked]
                for method, its in given.items():
                    answers[kind, method][n] += zip(its, (e.names for e in asked), strict=True)
        after_fold()
    return [
        Figure(kind, names, method, *score(pairs))
        for (kind, method), its in answers.items()
        for names, pairs in (("raw", its[0]), ("binned", its[-1]))
    ]


def score(answers: Sequence[tuple[Answer, Combination]]) -> tuple[float, float]:
    """Keeping still is a subset of anything, but is right only where the corpus keeps still."""
    right = [names <= truth if made and names else not truth for (names, made), truth in answers]
    best = [bool(names) and names <= truth for (names, _), truth in answers if truth]
    return sum(right) / len(right), sum(best) / max(len(best), 1)


def _as(kind: Labels, example: Example) -> Example:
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
    counts = paper.frequencies(known)
    commonest = frozenset(name for name, _ in counts.most_common(1))
    return {row: [(names, made) for names, _, made in its] for row, its in assigned.items()} | {
        COMMONEST: [(commonest, True)] * len(asked),
        RANDOM: [(paper.at_random(counts, rng), True) for _ in asked],
    }


def _default(model: GestureModel, kind: Labels, text: str, encode: Encoder) -> Answer:
    guess = model.guess(text.split(), encode)
    if kind == "gestures":
        best = int(np.argmax(guess.gestures))
        made = guess.gestures[best] >= model.gestures.thresholds[0]
        return frozenset([model.gestures.names[best]]), bool(made)
    faces = sorted(guess.expressions, key=guess.expressions.__getitem__, reverse=True)
    shown = [face for face in faces if face != NEUTRAL]
    return (frozenset(shown[:1]), faces[0] != NEUTRAL) if shown else (NONE, False)
