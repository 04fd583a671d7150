"""Finds the doorways between rooms, and the shortest walk through them."""

import heapq
import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, groupby

import numpy as np

from rapport.core.rooms import floor_size, is_room, is_wall
from rapport.core.things import Thing
from rapport.decision.record.spots import gap_to

_THICKEST_WALL = 0.4  # m
_NARROWEST = 0.5  # m
_STEP = 0.1  # m
_LONGEST_BORDER = 500  # steps
_MOST_ROOMS = 100


@dataclass(frozen=True)
class Doorway:
    """The way into `room`. `heading` is that of someone who walks through it, in radians."""

    room: Thing
    position: tuple[float, float]
    heading: float
    width: float


def route(
    start: Sequence[float], first: Thing, last: Thing, things: Collection[Thing]
) -> list[Doorway] | None:
    """From a place in the `first` room into the `last`. None if its walls and doors show no way."""
    known = [each for each in things if not (each.unconfirmed or each.claimed_by)]
    rooms = sorted(filter(is_room, known), key=lambda room: gap_to(room, start))[:_MOST_ROOMS]
    walls = [each for each in known if is_wall(each)]
    doors = [t for t in known if t.type.lower().endswith(("door", "doorway")) and not t.held_by]
    serial, entered = count(), set[str]()
    queue: list[tuple[float, int, list[Doorway]]] = [(0.0, next(serial), [])]
    while queue:
        metres, _, way = heapq.heappop(queue)
        room, at = (way[-1].room, way[-1].position) if way else (first, start[:2])
        if room.id == last.id:
            return way
        if room.id in entered:
            continue
        entered.add(room.id)
        for other in (each for each in rooms if each.id not in entered):
            for doorway in _doorways(room, other, walls, doors):
                further = metres + math.dist(at, doorway.position)
                heapq.heappush(queue, (further, next(serial), [*way, doorway]))
    return None


def _doorways(
    room: Thing, other: Thing, walls: Sequence[Thing], doors: Sequence[Thing]
) -> Iterator[Doorway]:
    """Each door on their border, and each gap in it. Where no wall is known, no gap is either."""
    centres = np.array([room.position[:2], other.position[:2]])
    halves = np.array([floor_size(room), floor_size(other)]) / 2
    low, high = (centres - halves).max(axis=0), (centres + halves).min(axis=0)
    across = int((high - low).argmin())
    thickness, length = (low - high)[across], (high - low)[1 - across]
    if abs(thickness) > _THICKEST_WALL or length < _NARROWEST:
        return
    low[across] = high[across] = (low[across] + high[across]) / 2
    steps = min(round(length / _STEP), _LONGEST_BORDER)
    border = np.linspace(low, high, steps + 1).tolist()
    onward = math.copysign(1.0, centres[1, across] - centres[0, across])
    heading = math.atan2(onward, 0.0) if across else math.atan2(0.0, onward)
    for door in doors:
        if min(math.dist(door.position[:2], point) for point in border) <= _THICKEST_WALL:
            yield Doorway(other, door.position[:2], heading, _NARROWEST)
    reach = abs(thickness) / 2 + _STEP / 2
    near = [each for each in walls if gap_to(each, (low + high) / 2) <= length / 2 + reach]
    for walled, run in groupby(border, lambda at: any(gap_to(w, at) <= reach for w in near)):
        gap = list(run)
        if walls and not walled and (width := math.dist(gap[0], gap[-1])) >= _NARROWEST:
            x, y = gap[len(gap) // 2]
            yield Doorway(other, (x, y), heading, width)
