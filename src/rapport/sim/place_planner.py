"""Where a thing comes to rest when it is put, plugged or given. Each place is its centre."""

import math
from collections.abc import Callable, Iterable
from itertools import chain

import numpy as np

from rapport.core.shapes import shape_of
from rapport.core.vectors import Array, length
from rapport.robot.control.boxes import Box, at_height, turned
from rapport.robot.control.surroundings import SIDES, beside, side_of, walled_off
from rapport.sim.body import SimulatedBody
from rapport.sim.room import Room

_HIGHEST_SURFACE = 1.35  # m


class PlacePlanner:
    """Finds a place for the thing that the robot holds: a free one in reach, if there is any."""

    def __init__(
        self, room: Room, body: SimulatedBody, can_reach: Callable[[Box], bool] = lambda _: True
    ) -> None:
        self._room, self._can_reach = room, can_reach
        self._edge = body.radius + 0.03
        self._robot = body.base
        self._here = body.position
        self._size = room.boxes[body.held].size
        self._reserved = [room.boxes[other.name] for other in room.others(body)]
        self._radius = float(self._size[:2].max() / 2)
        self._others = room.standing()

    def nearby(self) -> Array:
        angles = self._robot.yaw + np.array([0, -0.6, 0.6, -1.2, 1.2, -2, 2, math.pi])
        here = Box.around((*self._here, 0.0))
        spots = [
            beside(here, a, out + self._radius)
            for out in (self._edge + 0.11, self._edge + 0.3)
            for a in angles
        ]
        return self._best([self._lowered(spot, _HIGHEST_SURFACE, 0.0) for spot in spots])

    def at_spot(self, spot: Array) -> Array:
        rings = [beside(Box.around(spot), a, out) for out in (0.15, 0.3) for a in _around(8)]
        level = max(float(spot[2] - self._size[2] / 2), 0.0)
        return self._best([self._lowered(p, spot[2] + 0.15, level) for p in (spot[:2], *rings)])

    def by(self, box: Box, relation: str) -> Array:
        """To one of the SIDES of the box, away from it, or else near it."""
        gaps = self._radius + np.array([1.2, 1.6] if relation == "away_from" else [0.1, 0.22, 0.4])
        if relation in SIDES:
            at = self._room.person.stance
            spots = [side_of(box, relation, np.array([at.x, at.y]), at.yaw, gap) for gap in gaps]
        else:
            rings = ([beside(box, angle, gap) for angle in _around(24)] for gap in gaps)
            spots = [spot for ring in rings for spot in sorted(ring, key=self._reach_cost)]
        level = max(float(box.low[2]), 0.0)
        return self._best([self._lowered(spot, level + 0.1, level) for spot in spots])

    def at_thing(self, id: str, relation: str) -> tuple[Array, bool]:
        """The place, and whether that is on, in or under the thing.

        What is taken "to" a table goes on it; what is taken to a lamp or a rocket goes near.
        """
        room, within = self._room, relation in ("on", "in", "under")
        if relation in ("", "to"):
            within = bool(room.boxes[id].size[:2].min() > 0.25 and room.surface(id) < 1.2)
        if within and id not in room.bodies:
            return self.within(id, relation), True
        return self.by(room.boxes[id], relation), False

    def within(self, host: str, relation: str) -> Array:
        """On, in or under the host."""
        box, level = self._room.boxes[host], self._room.surface(host)
        if relation == "under":
            level = 0.0
        elif relation == "in" and not shape_of(self._room.things[host]).hollow:
            inside = min(0.8, box.high[2] - 0.7 * self._size[2])
            level = level if shape_of(self._room.things[host]).legs else max(box.low[2], inside)
        elif self._size[:2].min() > box.size[:2].min():
            level = float(box.high[2])
        area = box.shrunk(self._radius + 0.05)
        near = area.nearest(self._here)
        low, high = np.maximum(area.low[:2], near - 2), np.minimum(area.high[:2], near + 2)
        xs, ys = map(np.linspace, low, high, 1 + ((high - low) / 0.06).astype(int))
        spots = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
        spots = spots[np.argsort(length(spots - self._here), kind="stable")]
        return self._best(list(at_height(spots, level + self._size[2] / 2)), ignored=host)

    def plugged_into(self, host: str) -> Array:
        """Sunk into the host's top; or into its side, if it is tall or its top is taken."""
        box = self._room.boxes[host]
        plugs = [t.position for t in self._room.things.values() if t.attached_to == host]
        places = []
        if box.high[2] <= _HIGHEST_SURFACE:
            sunk = min(0.25 * self._size[2], 0.5 * box.size[2])
            spot = box.shrunk(0.15).nearest(self._here)
            places.append(np.append(spot, box.high[2] + self._size[2] / 2 - sunk))
        x, y = self._here - box.centre[:2]
        height = np.clip(0.9, box.low[2], max(box.high[2] - self._size[2], box.centre[2]))
        for turn in (0, 0.9, -0.9, 1.8, -1.8, math.pi):
            spot = beside(box.shrunk(0.2 * box.size), math.atan2(y, x) + turn, self._radius)
            places.append(np.append(spot, height))
        free = [p for p in places if all(length(p - plug) > self._radius for plug in plugs)]
        return self._first_in_reach(free or places)

    def with_person(self) -> Array:
        """By one of their hands, clear of their body and of what they were given before."""
        stance = self._room.person.stance
        given = [self._room.boxes[t.id] for t in self._room.held_by_person(self._room.addressed)]
        places = [
            turned((0.14, side * (0.25 + self._radius), 0), stance.yaw)
            + np.array([stance.x, stance.y, max(height, self._size[2] / 2)])
            for height in (0.76, 0.62, 0.48, 0.34, 0.2)
            for side in (-1, 1)
        ]
        free = (p for p in places if not any(map(self._box_at(p).overlaps, given)))
        return np.asarray(next(free, places[0]))

    def _box_at(self, centre: Array) -> Box:
        return Box.around(centre, self._size - 0.004)

    def _reach_cost(self, spot: Array) -> float:
        return abs(float(length(spot - self._here)) - 0.5)

    def _lowered(self, spot: Array, ceiling: float, otherwise: float) -> Array:
        """Resting on the highest surface below `ceiling`, or else with its base at `otherwise`."""
        under = (id for id, box in self._others.items() if box.shrunk(0.02).distance(spot) == 0)
        surfaces = [height for id in under if 0 < (height := self._room.surface(id)) <= ceiling]
        return np.append(spot, max(surfaces, default=otherwise) + self._size[2] / 2)

    def _best(self, places: list[Array], ignored: str = "") -> Array:
        """With none free, a taken one will have to do."""
        region = Box(np.min(places, axis=0) - self._size, np.max(places, axis=0) + self._size)
        taken = [box for id, box in self._others.items() if id != ignored and box.overlaps(region)]
        taken += [*self._room.people_boxes, *self._reserved]
        hidden = walled_off(self._room.walls, np.array(places)[:, :2], self._here)
        places = [p for p, beyond in zip(places, hidden, strict=True) if not beyond] or places
        clear = [p for p in places if self._box_at(p).distance(self._here) > self._edge] or places
        free = (p for p in clear if not any(map(self._box_at(p).overlaps, taken)))
        return self._first_in_reach(clear, preferred=free)

    def _first_in_reach(self, places: list[Array], preferred: Iterable[Array] = ()) -> Array:
        near = (p for p in chain(preferred, places) if length(p[:2] - self._here) < 2)
        return next((place for place in near if self._can_reach(self._box_at(place))), places[0])


def _around(count: int) -> Array:
    return np.linspace(0, math.tau, count, endpoint=False)
