"""What stands between the robot and a person's place."""

import math
from collections.abc import Iterable, Mapping

import numpy as np

from rapport.core.absence import Occluders
from rapport.core.geometry import Vec3
from rapport.core.rooms import is_wall, room_of
from rapport.core.things import Thing, ViewCone
from rapport.core.vectors import unit
from rapport.robot.control.surroundings import box_of, walled_off

_CHEST = 0.4  # m below the eyes
_LEEWAY = 0.3  # m to each side, by which they may have shifted


def is_hidden(eyes: Vec3, view: ViewCone, things: Iterable[Thing], others: Iterable[Vec3]) -> bool:
    """Whether things or `others` would hide any of the head and chest of someone there."""
    placed = (thing for thing in things if not (thing.unconfirmed or thing.held_by))
    occluders = Occluders(placed, others)
    x, y, _ = unit(np.subtract(eyes, view.origin) * (1, 1, 0))
    offsets = (-y * _LEEWAY, x * _LEEWAY, 0), (y * _LEEWAY, -x * _LEEWAY, 0), (0, 0, -_CHEST)
    points = (Thing("", "", tuple(np.add(eyes, offset))) for offset in offsets)
    return any(occluders.hide(point, view.origin) for point in points)


def are_rooms_apart(first: Vec3, second: Vec3, things: Mapping[str, Thing]) -> bool:
    """Whether the places are in two rooms, or have a wall between them."""
    if math.dist(first[:2], second[:2]) < 1:
        return False
    rooms = [room_of(place, things.values()) for place in (first, second)]
    if all(rooms) and rooms[0] is not rooms[1]:
        return True
    walls = (box_of(thing) for thing in things.values() if is_wall(thing))
    return bool(walled_off(walls, np.array(first[:2]), np.array(second[:2])).any())
