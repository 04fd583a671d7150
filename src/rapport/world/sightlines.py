"""What hides a person, wholly or in part: things, other people, and the picture's edge."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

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
_EDGE, _STAYS = 0.08, 2.5  # of the picture's width, and s: more than a scan rests on a view
_MISPLACED = 1.5  # m at most


class EdgeFilter:
    """Mends bodies at the side of the picture, where they are placed up to a metre off.

    One that was whole before stays where it was. A new one counts only once it has stayed.
    """

    def __init__(self) -> None:
        self._whole: dict[str, tuple[Vec3, float]] = {}  # the last such place, and the last frame
        self._cut: dict[str, tuple[float, float]] = {}  # the first frame, and the last

    def keep(self, bodies: Sequence[Body], stamp: float) -> list[Body]:
        self._whole = {id: v for id, v in self._whole.items() if abs(stamp - v[1]) < _STAYS}
        self._cut = {id: v for id, v in self._cut.items() if abs(stamp - v[1]) < _STAYS}
        kept = []
        for body in bodies:
            whole = self._whole.get(body.id, (None,))[0] if _is_cut(body) else body.position
            if whole and math.dist(whole, body.position) < _MISPLACED:
                self._whole[body.id] = whole, stamp
                kept.append(replace(body, position=whole))
                continue
            since = self._cut.get(body.id, (stamp,))[0]
            self._cut[body.id] = since, stamp
            if abs(stamp - since) >= _STAYS:
                kept.append(body)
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
