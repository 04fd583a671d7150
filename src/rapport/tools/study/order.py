"""Who meets which conditions and trials, and in what order."""

import random
from functools import cache

from rapport.core.files import Schema
from rapport.tools.study.design import Study


class Block(Schema):
    """A participant's trials in one condition."""

    condition: str
    trials: tuple[str, ...]


@cache
def balanced_latin_square(size: int) -> tuple[tuple[int, ...], ...]:
    """Williams's: each item has each place, and directly follows each other, equally often.

    An odd size needs its rows backwards too, and so has twice as many.
    """
    first = [(place + 1) // 2 if place % 2 else -place // 2 for place in range(size)]
    rows = [tuple((item + shift) % size for item in first) for shift in range(size)]
    return (*rows, *(row[::-1] for row in rows if size % 2 and size > 1))


def blocks_of(study: Study, slot: int) -> tuple[Block, ...]:
    """`slot` counts participants from 0."""
    names = list(study.conditions)
    if study.design == "within":
        square = balanced_latin_square(len(names))
        turn, row = divmod(slot, len(square))
        conditions = [names[index] for index in square[row]]
    else:  # each run of as many participants as conditions has them all, in a shuffled order
        turn, row = divmod(slot, len(names))
        conditions = [_chance(study, "group", turn).sample(names, len(names))[row]]
    return tuple(
        Block(condition=name, trials=_trials(study, slot, turn, place))
        for place, name in enumerate(conditions)
    )


def seed_of(study: Study, slot: int) -> int:
    """The same in all of a participant's conditions, so that only the condition differs."""
    return _chance(study, "seed", slot).randrange(2**31)


def _trials(study: Study, slot: int, turn: int, place: int) -> tuple[str, ...]:
    """By `turn`, so that each order of conditions meets each order of trials."""
    names = [trial.name for trial in study.trials]
    if study.trial_order == "balanced":
        square = balanced_latin_square(len(names))
        return tuple(names[index] for index in square[(turn + place) % len(square)])
    if study.trial_order == "random":
        _chance(study, "trials", slot, place).shuffle(names)
    return tuple(names)


def _chance(study: Study, *purpose: object) -> random.Random:
    return random.Random("/".join(map(str, (study.seed, *purpose))))
