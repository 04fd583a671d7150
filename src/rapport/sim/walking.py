"""Where simulated people walk: round walls, and after a robot that leads them."""

import math
from collections.abc import Sequence

import numpy as np

from rapport.core.vectors import Array, length, unit
from rapport.robot.control.boxes import Box, at_height
from rapport.robot.control.path_planner import Obstacle, OccupancyGrid, Score, distances_along
from rapport.robot.control.surroundings import in_the_way, walled_off
from rapport.sim.figure import EYE_HEIGHT
from rapport.sim.room import Room

BEHIND = 1.3  # m along the robot's track

# Lengths are in metres, from the middle of a person.
_FROM_THINGS, _FROM_OTHERS = 0.22, 0.55
_LAST_STEP = 0.9  # to a place on or in furniture, such as a seat
_NEAREST = 1.1  # that a follower comes to the robot
_SET_OFF = 0.3  # that the robot is past them, before they take that for its way
_OFF_TRACK = 1.15  # at which a robot can pass them
_ASIDE = 1.3, 2.3  # from the robot, once they have made way
_PERSONAL = 1.2  # from others, where there is room
_SCREENING = 0.4  # rad from another, as the robot sees them
_TRACK_STEP = 0.05


def way_to(room: Room, name: str, goal: Array) -> Array:
    """Points from the person to the goal. It is straight if the scene has no walls, or no way."""
    start, spot = np.array(room.places[name]), Box.around(at_height(goal, 0.0))

    def score(places: Array) -> Array:
        gaps = length(places - goal)
        return np.where(walled_off(room.walls, places, goal), np.inf, 10 * gaps)

    route = _route(room, name, spot.shrunk(-_LAST_STEP), score) if room.walls else None
    return np.vstack([start if route is None else route, goal])


def place_along(way: Array, metres: float) -> Array:
    along = distances_along(way)
    return np.array([np.interp(metres, along, way[:, axis]) for axis in (0, 1)])


class Follower:
    """Someone who joins a robot's track, and keeps `BEHIND` it. `pace` is their top m/s."""

    def __init__(self, room: Room, name: str, robot: Array, pace: float, now: float) -> None:
        self.name, self._room, self._pace = name, room, pace
        self._track = [robot]
        self._way: Array | None = None  # from them to the robot, once they have set off
        self._moved_at = now

    def step(self, robot: Array, now: float) -> Array | None:
        """Their next place, if they move."""
        seconds, self._moved_at = max(now - self._moved_at, 0.0), now
        here = np.array(self._room.places[self.name])
        if math.dist(self._track[-1], robot) >= _TRACK_STEP:
            self._track.append(robot)
            self._way = self._join(here) if self._way is None else np.vstack([self._way, robot])
        if self._way is None:
            return None
        along = distances_along(self._way)
        if (stride := min(self._pace * seconds, along[-1] - BEHIND)) < 1e-3:
            return None
        place = place_along(self._way, stride)
        if math.dist(place, robot) < min(_NEAREST, math.dist(here, robot)):
            return None  # its track has doubled back
        self._way = np.vstack([place, self._way[along > stride]])
        return place

    def stay(self) -> None:
        """They follow no further."""
        self._pace = 0.0

    def way_aside(self) -> Array | None:
        """Off the track, if they have come to stand in a doorway that it must go back through."""
        room, track = self._room, np.array(self._track)
        if self._way is None or not (room.walls and self._pace):
            return None
        robot, here = track[-1], np.array(room.places[self.name])
        if math.dist(here, robot) > _ASIDE[1]:
            return None

        others = np.reshape([at for who, at in room.places.items() if who != self.name], (-1, 2))

        def score(places: Array) -> Array:
            off_track = length(places[:, None] - track[::3]).min(axis=1)
            gaps = length(places - robot)
            able = (gaps >= _ASIDE[0]) & (gaps <= _ASIDE[1])
            able &= ~walled_off(room.walls, places, robot)
            crowding = (_PERSONAL - length(places[:, None] - others)).clip(0).sum(axis=1)
            in_line = unit(places - robot) @ unit(others - robot).T > math.cos(_SCREENING)
            crowding += in_line.any(axis=1)
            return np.where(able, 20 * (_OFF_TRACK - off_track).clip(0) + 10 * crowding, np.inf)

        return _route(room, self.name, Box.around(at_height(robot, 0.0), 2 * _ASIDE[1]), score)

    def _join(self, here: Array) -> Array | None:
        """They wait while the robot comes towards them, and so are never in its way."""
        track = np.array(self._track)
        gaps = length(track - here) + np.where(walled_off(self._room.walls, track, here), 100, 0)
        ahead = track[int(np.argmin(gaps)) :]
        if distances_along(ahead)[-1] < _SET_OFF:
            return None
        return np.vstack([way_to(self._room, self.name, ahead[0]), ahead[1:]])


def _route(room: Room, name: str, area: Box, score: Score) -> Array | None:
    """Round everything, or else round the walls at least."""
    others = [place for each, place in room.places.items() if each != name]
    others += [(body.base.x, body.base.y) for body in room.bodies.values()]
    things = [box for box in room.standing().values() if in_the_way(box, EYE_HEIGHT)]
    points = [Box.around((*place, 0.0)) for place in others]
    start = np.array(room.places[name])
    for obstacles in (
        [*_kept_from(things, _FROM_THINGS), *_kept_from(points, _FROM_OTHERS)],
        _kept_from(room.walls, _FROM_THINGS),
    ):
        if (route := OccupancyGrid(obstacles, start).route(area, score)) is not None:
            return route
    return None


def _kept_from(boxes: Sequence[Box], metres: float) -> list[Obstacle]:
    return [Obstacle("", box, metres) for box in boxes]
