"""A goal's utility is the product of its axes."""

import math

from rapport.core.events import Goal
from rapport.core.statements import Score


def goal(name: str, about: str, **axes: float) -> Goal:
    """Axes are rounded, so that a slowly growing need does not make every ranking news."""
    scores = tuple(Score(axis, round(float(value), 2)) for axis, value in axes.items())
    return Goal(name, math.prod(score.value for score in scores), about, scores)
