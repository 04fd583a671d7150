"""The remembered things as boxes: what the base must go round, and what hides a view."""

import math
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from rapport.core.rooms import is_room, is_wall
from rapport.core.shapes import shape_of
from rapport.core.things import ROBOT, Referent, Thing
from rapport.core.vectors import Array, Mask, rotation
from rapport.robot.control.boxes import Box, at_height, blocked

SIDES = {"behind": 0.0, "left_of": math.pi / 2, "in_front_of": math.pi, "right_of": -math.pi / 2}

_THINNEST = 0.005  # m, as are all lengths here
_RUG = 0.03, 0.4  # no higher than this, and wider than that
_HEADROOM = 1.45, 0.25  # at least, and above the eyes
_TABLE_TOP = 0.05
_WAIST = 0.8
_SAME_PLACE = 0.3
_UNKNOWN_SIZE = 0.08
_PERSON = 0.4, 0.4, 1.75


class Surroundings:
    """`boxes` has the things that stand at a known place, by id. Rooms are not among them."""

    def __init__(self, things: Iterable[Thing], eye_height: float) -> None:
        self.things = {thing.id: thing for thing in things}
        self._eye_height = eye_height
        loads = [box_of(thing) for thing in self.things.values() if thing.held_by]
        placed = ((thing, box_of(thing)) for thing in self.things.values() if _is_placed(thing))
        self.boxes = {t.id: box for t, box in placed if t.fixed or not _rides(box, loads)}

    @cached_property
    def obstacles(self) -> dict[str, Box]:
        return {id: box for id, box in self.boxes.items() if in_the_way(box, self._eye_height)}

    @cached_property
    def walls(self) -> list[Box]:
        return [box for id, box in self.obstacles.items() if is_wall(self.things[id])]

    @cached_property
    def footprints(self) -> tuple[Array, Array]:
        """The low and the high corners of the obstacles, on the floor plan."""
        corners = np.array([(box.low[:2], box.high[:2]) for box in self.obstacles.values()])
        return corners.reshape(-1, 2, 2)[:, 0], corners.reshape(-1, 2, 2)[:, 1]

    def thing_at(self, referent: Referent) -> Thing | None:
        """The thing that is meant, if it is known to be where the referent says."""
        thing = self.things.get(referent.id) if referent.kind == "object" else None
        if thing and box_of(thing).distance(referent.position) > _SAME_PLACE:
            return None
        return thing

    def extent(self, referent: Referent) -> Box:
        if referent.kind == "person":
            return person_box(np.array(referent.position[:2]))
        if thing := self.thing_at(referent):
            return box_of(thing)
        if referent.kind == "object":
            return Box.around(referent.position, _UNKNOWN_SIZE)
        return self.spot(referent.position)

    def spot(self, position: ArrayLike) -> Box:
        """With room for what the robot carries."""
        load = next((t for t in self.things.values() if t.held_by == ROBOT), None)
        return Box.around(position, box_of(load).size * (1, 1, 0) if load else 0.0)


def own_size(thing: Thing) -> Array:
    """Along the thing's own axes, whereas its `size` is along the world's. By default the usual."""
    if thing.size is None:
        return np.array(shape_of(thing).size)
    x, y, z = thing.size
    sideways = abs(math.sin(thing.yaw or 0.0)) > math.sqrt(0.5)
    return np.maximum((y, x, z) if sideways else (x, y, z), _THINNEST)


def box_of(thing: Thing) -> Box:
    return Box.around(thing.position, np.abs(rotation(thing.yaw or 0.0)) @ own_size(thing))


def solid_of(thing: Thing, box: Box) -> Box:
    """What of it blocks a hand or a view: of a table, only the top."""
    shape = shape_of(thing)
    top = box.low[2] + shape.surface * box.size[2]
    return Box(np.append(box.low[:2], top - _TABLE_TOP), box.high) if shape.legs else box


def person_box(place: Array) -> Box:
    return Box.around(at_height(place, _PERSON[2] / 2), _PERSON)


def in_the_way(box: Box, eye_height: float) -> bool:
    """Anything at table height stands on something, so no robot drives under it."""
    rug = box.high[2] <= _RUG[0] and box.size[:2].min() > _RUG[1]
    headroom = max(_HEADROOM[0], eye_height + _HEADROOM[1])
    return bool(box.low[2] < headroom and box.high[2] > 0 and not rug)


def walled_off(walls: Iterable[Box], starts: Array, ends: Array) -> Mask:
    """Which of the lines on the floor plan cross a wall. One of the two may be a single point."""
    starts, ends = np.atleast_2d(starts, ends)
    return blocked(walls, at_height(starts, _WAIST), at_height(ends, _WAIST))


def beside(box: Box, angle: float, gap: float) -> Array:
    """The point of the floor plan that is `gap` beyond the box, in that direction."""
    direction = np.array([math.cos(angle), math.sin(angle)])
    edge = (box.size[:2] / 2 / np.maximum(np.abs(direction), 1e-9)).min()
    return np.asarray(box.centre[:2] + (edge + gap) * direction)


def side_of(box: Box, relation: str, viewer: Array, yaw: float, gap: float) -> Array:
    """The point that is `gap` to one of the box's SIDES, for a viewer who faces `yaw`."""
    x, y = box.centre[:2] - viewer
    if math.hypot(x, y) > 0.05:
        return beside(box, math.atan2(y, x) + SIDES[relation], gap)
    own_side = {"behind": math.pi, "in_front_of": 0.0}.get(relation, SIDES[relation])
    return beside(box, yaw + own_side, gap)


def _is_placed(thing: Thing) -> bool:
    return not (thing.held_by or thing.claimed_by or thing.unconfirmed or is_room(thing))


def _rides(box: Box, loads: list[Box]) -> bool:
    """Whether it lies in or on something that is carried."""
    small = (load for load in loads if box.size.max() <= 2 * load.size.max())
    return any(load.shrunk(-0.02).overlaps(box) for load in small)
