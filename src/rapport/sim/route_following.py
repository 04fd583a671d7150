"""An omnidirectional base following a route, within its limits of speed and acceleration."""

import math

import numpy as np

from rapport.core.geometry import FloorPose, wrap_angle
from rapport.core.vectors import Array
from rapport.robot.control.path_planner import distances_along

SPEED = 0.6  # m/s
ACCELERATION = 1.2  # m/s²
TURN_RATE = 1.6  # rad/s
TURN_ACCELERATION = 4.0  # rad/s²

_PLANNED = 0.65  # the share of each acceleration limit that is planned on; the rest corrects
_CREEP = 0.03
_SIDESTEP = 0.8  # a route this short is not worth turning towards


class RouteFollower:
    """Drives one route, of x and y in the world's frame, from rest to rest.

    On the way it turns by `turn` radians; with `face_ahead`, give or take whole turns.
    """

    def __init__(
        self,
        start: FloorPose,
        route: Array,
        turn: float,
        face_ahead: bool = True,
        turn_rate: float = TURN_RATE,
    ) -> None:
        self.pose = start
        self._route = route
        self._along = distances_along(route)
        self._squared_limits = _squared_speed_limits(route, self._along)
        self._face_ahead = face_ahead and self._along[-1] > _SIDESTEP
        self._yaw, self._final_yaw = start.yaw, start.yaw + turn
        self._top_turn_rate = turn_rate
        self._travelled = self._speed = self._turn_rate = 0.0
        self._braking = False

    @property
    def remaining(self) -> float:
        return float(self._along[-1]) - self._travelled

    @property
    def ahead(self) -> Array:
        return self._route[self._along >= self._travelled]

    @property
    def progress(self) -> float:
        return self._travelled / float(self._along[-1]) if self._along[-1] else 1.0

    @property
    def finished(self) -> bool:
        there = self.remaining < 1e-9 and abs(self._heading_error()) < 1e-9
        return (there or self._braking) and abs(self._speed) + abs(self._turn_rate) < 1e-9

    def brake(self) -> None:
        """Come to rest as soon as possible, without leaving the route."""
        self._braking = True

    def step(self, seconds: float) -> None:
        error = self._heading_error()
        reached = self._travelled + self._speed * seconds
        limit = np.interp(reached, self._along, self._squared_limits)
        speed = min(max(math.sqrt(limit), _CREEP), self.remaining / seconds)
        if self._face_ahead and self.remaining > _SIDESTEP / 2:
            speed = min(speed, SPEED * max(math.cos(error), 0.0))
        turn_rate = approach_rate(error, self._top_turn_rate, _PLANNED * TURN_ACCELERATION, seconds)
        if self._braking:
            speed = turn_rate = 0.0
        self._speed = towards(self._speed, speed, ACCELERATION * seconds)
        self._turn_rate = towards(self._turn_rate, turn_rate, TURN_ACCELERATION * seconds)
        self._travelled += min(self._speed * seconds, self.remaining)
        self._yaw += self._turn_rate * seconds
        self.pose = FloorPose(*self._point(self._travelled), wrap_angle(self._yaw))

    def _point(self, distance: float) -> tuple[float, float]:
        x, y = (float(np.interp(distance, self._along, self._route[:, axis])) for axis in (0, 1))
        return x, y

    def _heading_error(self) -> float:
        if not self._face_ahead:
            return self._final_yaw - self._yaw
        if self.remaining <= _SIDESTEP / 2:
            return wrap_angle(self._final_yaw - self._yaw)
        x, y = self._point(self._travelled + _SIDESTEP / 2)
        return wrap_angle(math.atan2(y - self.pose.y, x - self.pose.x) - self._yaw)


def towards(value: float, goal: float, most: float) -> float:
    return value + min(max(goal - value, -most), most)


def approach_rate(error: float, top: float, braking: float, seconds: float) -> float:
    """The fastest rate that closes `error` in steps of `seconds` and can still stop in time."""
    half_step = braking * seconds / 2
    stoppable = math.sqrt(2 * braking * abs(error) + half_step**2) - half_step
    return math.copysign(min(top, stoppable, abs(error) / seconds), error)


def _squared_speed_limits(route: Array, along: Array) -> Array:
    """Slow for bends and for the end, with room to brake before each."""
    acceleration = _PLANNED * ACCELERATION
    limits = np.full(len(route), SPEED**2)
    if len(route) > 2:
        steps = np.diff(route, axis=0)
        bends = np.abs(np.diff(np.unwrap(np.arctan2(steps[:, 1], steps[:, 0]))))
        radii = np.diff(along)[1:] / np.maximum(bends, 1e-9)
        limits[1:-1] = np.minimum(SPEED**2, acceleration * radii)
    limits[-1] = 0.0
    run_up = 2 * acceleration * along
    return np.asarray(np.minimum.accumulate((limits + run_up)[::-1])[::-1] - run_up).clip(0)
