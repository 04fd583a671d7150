"""The goal manager: each goal's utility is the product of its axes, and the highest runs."""

import math
from collections.abc import Iterable

from rapport.core.events import Goal
from rapport.core.statements import Score


def goal(name: str, about: str, **axes: float) -> Goal:
    scores = tuple(Score(axis, float(value)) for axis, value in axes.items())
    return Goal(name, math.prod(axes.values()), about, scores)


def ranked(goals: Iterable[Goal]) -> tuple[Goal, ...]:
    return tuple(sorted(goals, key=lambda each: -each.score))
