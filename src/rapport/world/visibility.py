"""Whether a camera ought to see a remembered thing, going by memory alone."""

import math
from collections.abc import Iterable

import numpy as np

from rapport.core.geometry import Vec3, angle_between
from rapport.core.things import Thing, ViewCone

_WELL_INSIDE = 0.6  # of the view's half angle
_SAME_VIEWPOINT = 0.5  # m
_SURE_RANGE = 1.5  # m
_USUAL_SIZE = (0.3, 0.3, 0.3)  # of a thing that may hide another


def is_well_inside(view: ViewCone, point: Vec3) -> bool:
    way = [p - o for p, o in zip(point, view.origin, strict=True)]
    return angle_between(view.direction, way) < _WELL_INSIDE * view.half_angle


def should_show(thing: Thing, seen_from: Vec3 | None, view: ViewCone) -> bool:
    """It is in the middle of the view, and near or seen from this very place before."""
    if not is_well_inside(view, thing.position):
        return False
    distance = math.dist(view.origin, thing.position)
    as_before = seen_from is not None and math.dist(seen_from, view.origin) < _SAME_VIEWPOINT
    return distance < view.range and (as_before or distance < _SURE_RANGE)


class Screens:
    """Things, and people by their `eyes`, as boxes that may be in the way."""

    def __init__(self, things: Iterable[Thing], eyes: Iterable[Vec3]) -> None:
        solid = [thing for thing in things if not thing.claimed_by]
        boxes = [(thing.position, thing.size or _USUAL_SIZE) for thing in solid]
        boxes += [((x, y, z / 2), (0.7, 0.7, z + 0.3)) for x, y, z in eyes]
        self._rows = {thing.id: row for row, thing in enumerate(solid)}
        self._centres, self._sizes = np.array(boxes, float).reshape(-1, 2, 3).transpose(1, 0, 2)

    def hide(self, thing: Thing, eye: Vec3) -> bool:
        way = np.subtract(thing.position, eye, dtype=float)
        way[np.abs(way) < 1e-9] = 1e-9
        first, second = ((self._centres + s * self._sizes / 2 - eye) / way for s in (-1, 1))
        enters = np.minimum(first, second).max(axis=1)
        crossed = (enters < np.maximum(first, second).min(axis=1)) & (enters > 0) & (enters < 1)
        if thing.id in self._rows:
            crossed[self._rows[thing.id]] = False
        return bool(crossed.any())
