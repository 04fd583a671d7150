"""The room as a base meets it: what it runs into, and what its laser sees."""

import math

import numpy as np

from rapport.core.vectors import Array, floor_matrix, length
from rapport.robot.control.collision_guard import Scan
from rapport.robot.control.surroundings import in_the_way
from rapport.robot.wiring import Laser
from rapport.sim.body import SimulatedBody
from rapport.sim.room import Room

_LEGS = 0.18  # m round the middle of a person


class FloorPlan:
    """Things are boxes that reach down to the floor. People and other robots are discs."""

    def __init__(self, room: Room, body: SimulatedBody) -> None:
        self._room, self._body = room, body
        self._corners, self._revision = np.empty((0, 2, 2)), -1

    def collides(self, place: Array) -> bool:
        """A base that a scene has put against something may leave it."""
        before, after = self._gaps(self._body.position), self._gaps(place)
        return bool(((after < self._body.radius) & (after < before - 1e-6)).any())

    def scan(self, laser: Laser) -> Scan:
        """In the laser's frame, which is turned as the base is. It omits what the base is in."""
        body, sectors = self._body, np.array(laser.sectors)
        angles = np.arange(sectors.min(), sectors.max(), laser.step)
        mount = floor_matrix(*laser.at, 0.0)
        origin = (floor_matrix(body.base.x, body.base.y, body.base.yaw) @ mount)[:2, 3]
        ways = np.stack([np.cos(angles + body.base.yaw), np.sin(angles + body.base.yaw)], axis=1)
        boxes, (centres, radii) = self._boxes(), self._discs()
        gaps = self._gaps(body.position)[: len(boxes)]
        boxes = boxes[(gaps > body.radius - 0.005) & (gaps < laser.range + body.radius)]
        hits = _to_boxes(boxes - origin, ways), _to_discs(centres - origin, radii, ways)
        ranges = np.hstack(hits).min(axis=1, initial=math.inf)
        ranges[ranges > laser.range] = math.inf
        lit = (sectors[:, :1] <= angles + 1e-9) & (angles <= sectors[:, 1:])
        return Scan(angles, np.where(lit.any(axis=0), ranges, -1.0), mount)

    def _boxes(self) -> Array:
        """The low and the high corner of each."""
        if self._revision != self._room.revision:
            self._revision, eyes = self._room.revision, self._body.profile.eye_height
            boxes = (box for box in self._room.standing().values() if in_the_way(box, eyes))
            self._corners = np.reshape([(box.low[:2], box.high[:2]) for box in boxes], (-1, 2, 2))
        return self._corners

    def _discs(self) -> tuple[Array, Array]:
        people = [(*place, _LEGS) for place in self._room.places.values()]
        robots = [(*other.position, other.radius) for other in self._room.others(self._body)]
        discs = np.reshape([*people, *robots], (-1, 3))
        return discs[:, :2], discs[:, 2]

    def _gaps(self, place: Array) -> Array:
        boxes, (centres, radii) = self._boxes(), self._discs()
        to_boxes = length(np.clip(place, boxes[:, 0], boxes[:, 1]) - place)
        return np.concatenate([to_boxes, length(centres - place) - radii])


def _to_boxes(corners: Array, ways: Array) -> Array:
    """For each ray from the origin and each box, how far off they meet."""
    # Axis by axis: numpy is ten times slower to reduce over dimensions of two.
    slopes = 1 / np.where(np.abs(ways) < 1e-9, 1e-9, ways)
    xs, ys = ([slopes[:, axis, None] * corners[:, end, axis] for end in (0, 1)] for axis in (0, 1))
    enters = np.maximum(np.minimum(*xs), np.minimum(*ys))
    leaves = np.minimum(np.maximum(*xs), np.maximum(*ys))
    return np.where((enters > 0) & (enters < leaves), enters, math.inf)


def _to_discs(centres: Array, radii: Array, ways: Array) -> Array:
    ahead = ways @ centres.T
    depth = radii**2 - length(centres) ** 2 + ahead**2
    enters = ahead - np.sqrt(depth.clip(0))
    return np.where((depth > 0) & (enters > 0), enters, math.inf)
