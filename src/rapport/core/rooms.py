"""Which things are rooms, which are regions that can be entered, and which are their walls."""

import math
from collections.abc import Iterable, Sequence

from rapport.core.shapes import catalogue, is_known_solid, shape_of
from rapport.core.things import Thing

_LEAST_WIDTH, _LEAST_HEIGHT = 1.8, 2.0  # m, of a volume whose type says nothing
_ABOVE_THE_FLOOR = 0.3  # m


def is_room(thing: Thing) -> bool:
    """By its type in config/shapes.yaml; or a fixed volume of an unknown type, as large as one."""
    if (shape := shape_of(thing)) is not catalogue().plain:
        return shape.room
    if not (thing.fixed and thing.size):
        return False
    *widths, height = thing.size
    large = min(widths) > _LEAST_WIDTH and height >= _LEAST_HEIGHT
    standing = thing.position[2] - height / 2 < _ABOVE_THE_FLOOR
    return large and standing and not is_known_solid(thing.type)


def is_wall(thing: Thing) -> bool:
    """By its type in config/shapes.yaml."""
    return shape_of(thing).wall


def floor_size(room: Thing) -> tuple[float, float]:
    """Its extents along x and y in metres: the usual ones, if it has none of its own."""
    x, y, _ = room.size or shape_of(room).size
    return x, y


def contains(room: Thing, position: Sequence[float]) -> bool:
    """On the floor plan, at any height."""
    halves = (extent / 2 for extent in floor_size(room))
    return all(abs(position[axis] - room.position[axis]) <= h for axis, h in enumerate(halves))


def room_of(position: Sequence[float], things: Iterable[Thing]) -> Thing | None:
    """The room that a place is in. Of several: one of known size, the smallest, the nearest."""

    def vagueness(room: Thing) -> tuple[bool, float, float]:
        off_centre = math.dist(position[:2], room.position[:2])
        return room.size is None, math.prod(floor_size(room)), off_centre

    rooms = (each for each in things if is_room(each) and not each.claimed_by)
    return min((each for each in rooms if contains(each, position)), key=vagueness, default=None)
