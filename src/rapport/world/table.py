"""Remembered things as arrays, so that a phrase is scored against all of them at once."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from rapport.core.rooms import is_room, is_wall
from rapport.core.shapes import shape_of
from rapport.core.things import ROBOT, Thing
from rapport.language.tokens import normalised

Floats = NDArray[np.float64]
Rows = NDArray[np.intp]
_Value = TypeVar("_Value", bound=Hashable)

_UNKNOWN_SIZE = (0.1, 0.1, 0.1)


@lru_cache(50_000)
def plain(label: str) -> str:
    """ "coffee cup" for "coffee_cup", "CoffeeCup" and "coffee-cup"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", normalised(label))
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))


class Column(Generic[_Value]):
    """One property of all things, coded so that each distinct value is scored only once."""

    def __init__(self, values: Iterable[_Value]) -> None:
        codes: dict[_Value, int] = {}
        self.codes = np.array(
            [codes.setdefault(each, len(codes)) for each in values], dtype=np.intp
        )
        self.distinct = list(codes)

    def spread(self, scores: Sequence[float]) -> Floats:
        """One score for each thing, from one for each distinct value."""
        return np.array(scores, dtype=float)[self.codes]


class ThingTable:
    """Things as arrays, one row each. Positions are in the world frame, in metres."""

    def __init__(self, things: Sequence[Thing]) -> None:
        self.things = things
        self.row_of = {thing.id: row for row, thing in enumerate(things)}
        self.positions: Floats = np.array([t.position for t in things], dtype=float).reshape(-1, 3)
        self.rooms = np.array([is_room(thing) for thing in things], dtype=bool)
        self.walls = np.array([is_wall(thing) for thing in things], dtype=bool)
        sizes = [
            thing.size or (shape_of(thing).size if room else _UNKNOWN_SIZE)
            for thing, room in zip(things, self.rooms.tolist(), strict=True)
        ]
        self.sizes: Floats = np.array(sizes, dtype=float).reshape(-1, 3).clip(min=1e-3)
        self.sized = np.array([thing.size is not None for thing in things], dtype=bool)
        self.yaws: Floats = np.array([np.nan if t.yaw is None else t.yaw for t in things], float)
        self.confidence: Floats = np.array([t.confidence for t in things], float).clip(0.01, 1)
        self.errors: Floats = np.array([thing.position_error for thing in things], float)
        self.unconfirmed = np.array([thing.unconfirmed for thing in things], dtype=bool)
        self.fixed = np.array([thing.fixed for thing in things], dtype=bool) | self.rooms
        self.held = np.array([thing.held_by == ROBOT for thing in things], dtype=bool)
        self.attached = np.array([bool(thing.attached_to) for thing in things], dtype=bool)
        self.hosts: Rows = np.array([self.row_of.get(t.attached_to, -1) for t in things], np.intp)
        self.kinds = Column((plain(t.type), tuple(map(plain, t.names))) for t in things)
        self.colours = Column((normalised(thing.colour).lower(), thing.rgb) for thing in things)
        self.states = Column(thing.states for thing in things)
        labels = [label for kind, names in self.kinds.distinct for label in (kind, *names)]
        # Ordered, so that repairs of spelling are the same in every run.
        self.names = dict.fromkeys([*labels, *(word for each in labels for word in each.split())])

    def __len__(self) -> int:
        return len(self.things)

    @cached_property
    def bearers(self) -> Counter[str]:
        """How many things have each type or name."""
        labels = [{kind, *names} for kind, names in self.kinds.distinct]
        return Counter(label for code in self.kinds.codes.tolist() for label in labels[code])

    def within(self, rows: Rows, rooms: Rows) -> NDArray[np.bool_]:
        """Whether each thing is in each of its rooms, which are one row for each thing."""
        offsets = self.positions[rows, None, :2] - self.positions[rooms, :2]
        return np.asarray((np.abs(offsets) <= self.sizes[rooms, :2] / 2).all(axis=-1))

    def rows(self, ids: Iterable[str]) -> Rows:
        return np.array([self.row_of[each] for each in ids if each in self.row_of], dtype=np.intp)
