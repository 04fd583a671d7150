"""Where to stand, and a simple way there, among remembered things. Nav2 finds better ways."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rapport.core.geometry import FloorPose
from rapport.core.things import Knowledge, Person, Referent, Thing
from rapport.core.vectors import Array

_CLEARANCE = 0.3  # m from the base to a thing: more than the laser halts for
_AVOIDED = 0.7  # m besides, from what the task says to keep away from
_FLAT = 0.02  # m: it drives over anything lower
_OVERHEAD = 2.0  # m
_FURTHER = np.arange(0.0, 1.25, 0.2)  # m beyond the nearest place to stand
_AROUND = np.linspace(0, math.tau, 24, endpoint=False)
_SIDES = {"in_front_of": 0.0, "right_of": math.pi / 2, "behind": math.pi, "left_of": -math.pi / 2}
_PATH_STEP = 0.08  # m
_DETOURS = (1.0, 1.75, 2.5)  # m from the middle of the straight way


@dataclass(frozen=True, eq=False)
class FreeSpace:
    """Obstacles as boxes on the floor, in metres. The base's centre keeps its `gaps` from them."""

    ids: tuple[str, ...]
    centres: Array
    halves: Array
    gaps: Array

    def slack(self, points: Array) -> Array:
        """For each point and obstacle, by how much it keeps its gap."""
        outside = np.maximum(np.abs(points[:, None] - self.centres) - self.halves, 0.0)
        return np.asarray(np.hypot(outside[..., 0], outside[..., 1]) - self.gaps)

    def blocker(self, start: Array, end: Array) -> str | None:
        """The id of what is in the straight way. It may leave what it begins too near to."""
        steps = math.ceil(math.dist(start, end) / _PATH_STEP) + 1
        slack = self.slack(np.linspace(start, end, max(steps, 2)))
        hit = np.argwhere(slack < np.minimum(slack[0], 0.0) - 1e-3)
        return self.ids[hit[0][1]] if len(hit) else None

    def route(self, start: Array, end: Array) -> list[Array] | None:
        """Straight, or by one turning point."""
        if self.blocker(start, end) is None:
            return [end]
        vias = _rings((start + end) / 2, np.array(_DETOURS))
        vias = vias[(self.slack(vias) >= 0).all(axis=1)]
        for via in sorted(vias, key=lambda via: math.dist(start, via) + math.dist(via, end)):
            if self.blocker(start, via) is None and self.blocker(via, end) is None:
                return [via, end]
        return None


def free_space(
    known: Knowledge, pose: FloorPose, radius: float, space: float, avoid: Sequence[Referent] = ()
) -> FreeSpace:
    """`space` is what it leaves to people."""
    avoided = {each.id for each in avoid}
    things = [thing for thing in known.things if _stands_in_the_way(thing, pose)]
    gaps = [radius + _CLEARANCE + (_AVOIDED if t.id in avoided else 0.0) for t in things]
    obstacles: list[Thing | Person] = [*things, *known.people]
    return FreeSpace(
        tuple(each.id for each in obstacles),
        np.array([each.position[:2] for each in obstacles]).reshape(-1, 2),
        np.array([*map(_half, things), *[(0.0, 0.0)] * len(known.people)]).reshape(-1, 2),
        np.array(gaps + [radius + space + 0.1] * len(known.people)),
    )


def places_near(
    floor: FreeSpace,
    start: Array,
    aim: Array,
    least: float,
    side: str = "",
    viewer: Array | None = None,
) -> list[Array]:
    """Free places at `least` or more from the aim, best first. Sides are as the viewer sees."""
    if aim_id := [i for i, centre in enumerate(floor.centres) if math.dist(centre, aim) < 0.05]:
        least = max(least, float((floor.halves[aim_id].min(axis=1) + floor.gaps[aim_id]).max()))
    facing = math.atan2(*(start - aim)[::-1])
    places = _rings(aim, least + 0.01 + _FURTHER, facing)
    places = places[(floor.slack(places) >= 0).all(axis=1)]
    cost = 3 * np.hypot(*(places - aim).T) + np.hypot(*(places - start).T)
    if side in _SIDES:
        wanted = math.atan2(*((start if viewer is None else viewer) - aim)[::-1]) + _SIDES[side]
        cost += 10 * (1 - np.cos(np.arctan2(*(places - aim).T[::-1]) - wanted))
    return list(places[np.argsort(cost)])


def _rings(centre: Array, radii: Array, first: float = 0.0) -> Array:
    ring = np.stack([np.cos(first + _AROUND), np.sin(first + _AROUND)], axis=1)
    return np.asarray((centre + radii[:, None, None] * ring).reshape(-1, 2))


def _half(thing: Thing) -> tuple[float, float]:
    return (thing.size[0] / 2, thing.size[1] / 2) if thing.size else (0.05, 0.05)


def _stands_in_the_way(thing: Thing, pose: FloorPose) -> bool:
    """Anything at table height stands on something. What the robot is inside of is a room."""
    x, y, z = thing.position
    height, (half_x, half_y) = thing.size[2] if thing.size else 0.1, _half(thing)
    inside = abs(pose.x - x) < half_x and abs(pose.y - y) < half_y
    room = min(half_x, half_y) > 0.9 and (not thing.size or height > _OVERHEAD)
    passable = z + height / 2 < _FLAT or z - height / 2 > _OVERHEAD
    return not (thing.held_by or thing.claimed_by or inside or room or passable)
