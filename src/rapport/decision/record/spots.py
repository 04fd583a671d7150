"""Tells where a position is, by the furniture and the room."""

import math
from collections.abc import Collection, Sequence
from typing import Literal

from rapport.core.rooms import contains, is_room, is_wall, room_of
from rapport.core.shapes import shape_of
from rapport.core.things import Thing
from rapport.decision.record.entries import Spot

NEAR_A_THING, NEAR_A_PERSON = 0.6, 1.2  # m, to a landmark's side

_Relation = Literal["on", "in", "near"]

_LEAST_LANDMARK = 0.3  # m, of a thing that is not fixed
_ABOVE = 0.5  # m over a top, up to which a thing's centre is on it


def spot_of(position: Sequence[float], things: Collection[Thing], own: str | None = None) -> Spot:
    """`own` is the id of the thing that is there. Without one it is a person."""
    placed = [t for t in things if not (t.unconfirmed or t.claimed_by or t.held_by or t.id == own)]
    room = room_of(position, placed)
    reach = NEAR_A_PERSON if own is None else NEAR_A_THING
    spots = [
        (_relation(position, each, own is None), gap, each)
        for each in placed
        if (gap := gap_to(each, position)) <= reach and _is_landmark(each)
        if room is None or contains(room, each.position)
    ]
    if not spots:
        return Spot(room=room.id if room else "")
    # Of a tray and the table under it, the smaller.
    relation, _, landmark = min(spots, key=lambda s: (s[0] == "near", s[1], volume(s[2])))
    return Spot(relation, landmark.id, room.id if room else "")


def extents(thing: Thing) -> Sequence[float]:
    """The usual ones, if it has none of its own."""
    return thing.size or shape_of(thing).size


def volume(thing: Thing) -> float:
    return math.prod(extents(thing))


def gap_to(thing: Thing, position: Sequence[float]) -> float:
    """Along the floor, to its side."""
    size = extents(thing)
    return math.hypot(*(max(abs(position[i] - thing.position[i]) - size[i] / 2, 0) for i in (0, 1)))


def _is_landmark(thing: Thing) -> bool:
    large = thing.fixed or max(extents(thing)) >= _LEAST_LANDMARK
    return large and not (is_room(thing) or is_wall(thing) or thing.type == "person")


def _relation(position: Sequence[float], landmark: Thing, is_person: bool) -> _Relation:
    up, half = position[2] - landmark.position[2], extents(landmark)[2] / 2
    if is_person or gap_to(landmark, position) > 0 or not -half < up < half + _ABOVE:
        return "near"
    shape = shape_of(landmark)
    if shape.legs and up < (2 * shape.surface - 1.2) * half:  # it is underneath
        return "near"
    return "on" if up > 0.8 * half or (shape.surface < 1 and not shape.hollow) else "in"
