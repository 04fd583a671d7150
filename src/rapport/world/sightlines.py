"""What hides a person, wholly or in part: things, other people, and the picture's edge."""

import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from rapport.core.absence import Occluders
from rapport.core.bodies import Body
from rapport.core.geometry import Vec3
from rapport.core.rooms import is_wall, room_of
from rapport.core.things import Thing, ViewCone
from rapport.core.vectors import unit
from rapport.robot.control.surroundings import box_of, walled_off

_CHEST = 0.4  # m below the eyes
_LEEWAY = 0.3  # m to each side, by which they may have shifted
_EDGE, _STAYS = 0.08, 0.8  # of the picture's width, and s


class EdgeFilter:
    """Leaves out bodies as they cross the side of the picture, where they are placed a metre off.

    Someone who stays there counts after a moment.
    """

    def __init__(self) -> None:
        self._cut_since: dict[str, float] = {}

    def keep(self, bodies: Sequence[Body], stamp: float) -> list[Body]:
        since = {each.id: self._cut_since.get(each.id, stamp) for each in bodies if _is_cut(each)}
        # A frame of another camera must not start the wait again.
        lately = {id: at for id, at in self._cut_since.items() if abs(stamp - at) < 2 * _STAYS}
        kept = [each for each in bodies if abs(stamp - since.get(each.id, -math.inf)) >= _STAYS]
        self._cut_since = lately | {id: max(at, stamp - _STAYS - 0.01) for id, at in since.items()}
        return kept


def _is_cut(body: Body) -> bool:
    shoulders = (body.landmark(f"{side}_shoulder") for side in ("left", "right"))
    across = [each.u for each in shoulders if each and (each.u or each.v)]  # 0, 0 is no picture
    return len(across) == 2 and not _EDGE < sum(across) / 2 < 1 - _EDGE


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
