"""The two takes that the paper's user study sets against an animator's, for a preview."""

import random
from collections.abc import Sequence

from rapport.core.motion import ChosenGesture
from rapport.expression.gestures import paper
from rapport.expression.gestures.examples import Example
from rapport.expression.gestures.wording import passages


def by_paper(examples: Sequence[Example], text: str, always: bool) -> list[ChosenGesture]:
    """Each sentence is a speech event, and its gestures come at its start."""
    words = text.split()
    parts = passages(words)
    if not parts:
        return []
    sentences = [" ".join(words[part.start : part.stop]) for part in parts]
    assigned = paper.assign(examples, sentences, {"": paper.USER_STUDY})[""]
    return [
        ChosenGesture(name, part.start, chance)
        for part, (names, chance, made) in zip(parts, assigned, strict=True)
        for name in sorted(names)
        if made or always
    ]


def by_frequency(examples: Sequence[Example], text: str, rng: random.Random) -> list[ChosenGesture]:
    """A gesture's score is its share of the corpus's."""
    counts = paper.frequencies(examples)
    return [
        ChosenGesture(name, part.start, counts[name] / counts.total())
        for part in passages(text.split())
        for name in paper.at_random(counts, rng)
    ]
