"""Where the robot should stand: to reach something, to meet someone, to keep away."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np

from rapport.core.things import PERSON, SMOKING
from rapport.core.vectors import Array, Mask, dot, length, unit
from rapport.robot.control.boxes import Box, at_height, blocked
from rapport.robot.control.path_planner import Obstacle, OccupancyGrid, Score
from rapport.sim.body import BASE_RADIUS, CAMERA_HEIGHT, SIZE, SimulatedBody, farthest_reach
from rapport.sim.room import PERSON_RADIUS, Room

POLITE_DISTANCE = 0.9  # m, as are all lengths here
SMOKE_RANGE = 0.75
ROBOTS_APART = 2 * BASE_RADIUS + 0.2
PERSONAL_SPACE = 1.2  # which a retreat does not enter

_CLEARANCE = BASE_RADIUS + 0.04
_HEADROOM = 1.45
_RUG_HEIGHT = 0.03
_EASY_REACH = 0.46
_NEAREST_REACH = 0.32
_GRIP_DEPTH = 0.04
_WIDE_BERTH = BASE_RADIUS + 0.8
_NARROWINGS = (0.8, 0.6, 0.45)  # shares of a berth, for where there is no room for all of it
_MAX_WIDENED = 4


def grasp_points(box: Box, stances: Array) -> Array:
    """Where a robot at each stance takes hold: a small thing's middle, a big thing's near side."""
    core = box.shrunk((_GRIP_DEPTH, _GRIP_DEPTH, 3 * _GRIP_DEPTH))
    height = max(float(np.clip(0.85, core.low[2], core.high[2])), _GRIP_DEPTH)
    return at_height(core.nearest(stances), height)


class StancePlanner:
    """Chooses where the base should stand. Each `to_` method gives the route there, or None.

    `avoided` boxes, and smoking things that are not `approached`, get as wide a berth as they can.
    """

    def __init__(
        self,
        room: Room,
        body: SimulatedBody,
        approached: tuple[str, ...] = (),
        avoided: Sequence[Box] = (),
    ) -> None:
        self._room = room
        self._start = start = body.position
        self._solids = list(room.solids())
        self._robots = [other.way[-1] for other in room.others(body)]
        robots = [Box.around(at_height(at, SIZE[2] / 2), SIZE) for at in self._robots]
        self._screens = [*self._solids, *robots]
        self._person = np.array([room.person.stance.x, room.person.stance.y])
        things = [
            Obstacle(id, box, _CLEARANCE) for id, box in room.standing().items() if _in_the_way(box)
        ]
        people = [
            Obstacle(PERSON, Box.around((x, y, 0.0)), _CLEARANCE + PERSON_RADIUS)
            for x, y in room.places.values()
        ]
        self._obstacles = [*people, *things]
        for other in room.others(body):
            standing = Box.around(at_height(other.way[-1], 0.0))
            self._obstacles.append(Obstacle(other.name, standing, ROBOTS_APART))
            if other.claimed:
                self._obstacles.append(Obstacle(other.name, other.claimed, _CLEARANCE))
        smoke = [
            Obstacle(obstacle.id, obstacle.box, SMOKE_RANGE)
            for obstacle in things
            if SMOKING in room.things[obstacle.id].states and obstacle.id not in approached
        ]
        self._dangers = [*smoke, *(Obstacle("", box, _WIDE_BERTH) for box in avoided)]
        self._dangers.sort(key=lambda danger: float(danger.box.distance(start)))

    def straight(self, goal: Array) -> tuple[Array, str]:
        return OccupancyGrid(self._obstacles, self._start).straight(goal)

    def passes_danger(self, goal: Array) -> bool:
        """Whether the straight line to the goal cuts into a berth."""
        line, _ = OccupancyGrid(self._dangers, self._start).straight(goal)
        return bool(length(line[-1] - goal) > 1e-6)

    def to_reach(self, box: Box) -> Array | None:
        height = float(grasp_points(box, self._start)[2])
        farthest = farthest_reach(height)
        if farthest < _NEAREST_REACH or box.high[2] < -_GRIP_DEPTH:
            return None
        ideal = min(_EASY_REACH, farthest - 0.03)
        # A hand finds its way round small things, and into whatever the thing lies in.
        walls = [s for s in self._solids if s.size.max() > 0.45 and s.distance(box.centre) > 0.02]

        def score(stances: Array) -> Array:
            grasps = grasp_points(box, stances)
            distance = length(grasps[:, :2] - stances)
            able = (distance >= _NEAREST_REACH) & (distance <= farthest)
            able &= box.distance(stances) >= _CLEARANCE
            shoulders = at_height(stances[able], float(np.clip(height + 0.3, 0.5, 1.1)))
            able[able] = ~blocked(walls, shoulders, grasps[able])
            miss = np.where(able, 4 * np.abs(distance - ideal), np.inf)
            return self._with_social_cost(stances, miss)

        return self._route(box.shrunk(-farthest), score)

    def to_be_near(self, box: Box, gap: float, at_most: float) -> Array | None:
        """About `gap` from the box's footprint."""

        def score(stances: Array) -> Array:
            distance = box.distance(stances)
            miss = np.where(distance <= at_most, 6 * np.abs(distance - gap), np.inf)
            return self._with_social_cost(stances, miss)

        return self._route(box.shrunk(-at_most), score)

    def to_meet(self) -> Array | None:
        """A polite distance from the person, in front of them if that costs little."""

        def score(stances: Array) -> Array:
            distance = length(stances - self._person)
            miss = 8 * np.abs(distance - POLITE_DISTANCE) + 0.6 * self._off_front(stances)
            miss += self._blocking_cost(stances)
            able = (distance >= POLITE_DISTANCE - 0.15) & (distance <= 2.0)
            return np.where(able, miss + np.where(self._sees_person(stances), 0, 3), np.inf)

        return self._route(self._room.person_box.shrunk(-2.0), score)

    def to_watch(self, at_least: float) -> Array | None:
        """That far from the person or more, with nothing in between."""

        def score(stances: Array) -> Array:
            beyond = length(stances - self._person) - at_least
            able = beyond >= -1e-6
            able[able] = self._sees_person(stances[able])
            here = length(stances - self._start) < 1e-9
            worse = np.where(here, -np.inf, 0.5 * beyond + 1.2 * self._off_front(stances))
            return np.where(able, (worse + self._blocking_cost(stances)).clip(0), np.inf)

        area = self._room.person_box.shrunk(-at_least - 1.5)
        here = at_height(self._start, 0.0)
        return self._route(Box(np.minimum(area.low, here), np.maximum(area.high, here)), score)

    def to_escape(self, box: Box, at_least: float) -> Array | None:
        """That far from the box, or else part of the way. It never heads for the person."""
        gap, apart = float(box.distance(self._start)), float(length(self._person - self._start))
        if gap >= at_least:
            return self._start[None]
        area = Box.around(at_height(self._start, 0.0), 2 * (at_least - gap) + 3)
        person = Box.around(at_height(self._person, 0.0))
        # Keeping its distance from them leads sideways, so that is tried first.
        keeps = dict.fromkeys([max(apart - 0.05, PERSONAL_SPACE), PERSONAL_SPACE])
        for share, keep in product((1.0, 0.6, 0.3), keeps):
            score = partial(self._beyond, box, gap + share * (at_least - gap))
            route = self._route(area, score, [Obstacle(PERSON, person, keep)])
            if route is not None and not self._heads_for_person(route):
                return route
        return None

    def _beyond(self, box: Box, gap: float, stances: Array) -> Array:
        return self._with_social_cost(stances, np.where(box.distance(stances) >= gap, 0.0, np.inf))

    def _heads_for_person(self, route: Array) -> bool:
        """Whether it would run into them, if it kept straight on from any point."""
        steps, offsets = np.diff(route, axis=0), self._person - route[:-1]
        ahead = dot(unit(steps), offsets)
        aside = np.sqrt((length(offsets) ** 2 - ahead**2).clip(0))
        return bool(((ahead > 0) & (aside < BASE_RADIUS + PERSON_RADIUS)).any())

    def _route(self, area: Box, score: Score, more: Sequence[Obstacle] = ()) -> Array | None:
        def attempt(shares: list[float]) -> Array | None:
            pairs = zip(self._dangers, shares, strict=True)
            berths = [replace(each, keep=each.keep * share) for each, share in pairs if share]
            return OccupancyGrid([*self._obstacles, *more, *berths], self._start).route(area, score)

        count = len(self._dangers)
        if (route := attempt([1.0] * count)) is not None or not count:
            return route
        for least in (*_NARROWINGS, 0.0):
            if (route := attempt(shares := [least] * count)) is not None:
                break
        else:
            return None
        # One danger in a tight place is no reason to pass close by the others.
        for index in range(min(count, _MAX_WIDENED) if count > 1 else 0):
            wider = [*shares[:index], 1.0, *shares[index + 1 :]]
            if (better := attempt(wider)) is not None:
                route, shares = better, wider
        return route

    def _with_social_cost(self, stances: Array, scores: Array) -> Array:
        """Adds a little for crowding the person, and for losing sight of them."""
        able = np.isfinite(scores)
        crowding = (1.1 - length(stances[able] - self._person)).clip(0)
        scores[able] += self._blocking_cost(stances[able])
        scores[able] += 2 * crowding + np.where(self._sees_person(stances[able]), 0, 0.8)
        return scores

    def _blocking_cost(self, stances: Array) -> Array:
        """The cost of standing between another robot and the person."""
        cost = np.zeros(len(stances))
        for robot in self._robots:
            line = self._person - robot
            along = ((stances - robot) @ line / max(float(line @ line), 1e-9)).clip(0, 1)
            cost += 3 * (0.9 - length(robot + along[:, None] * line - stances)).clip(0)
        return cost

    def _off_front(self, stances: Array) -> Array:
        """From 0, straight in front of the person, to 2, behind them."""
        yaw, offsets = self._room.person.stance.yaw, stances - self._person
        ahead = unit(offsets) @ (math.cos(yaw), math.sin(yaw))
        return np.asarray(np.arccos(ahead.clip(-1, 1)) * 2 / math.pi)

    def _sees_person(self, stances: Array) -> Mask:
        """Their face, their waist, and the space on each side in which they point."""
        eyes, offsets = at_height(stances, CAMERA_HEIGHT), self._person - stances
        across = unit(offsets)[:, ::-1] * (-1, 1)
        hidden = np.zeros(len(stances), dtype=bool)
        for aside, height in ((0.0, 1.6), (0.0, 1.0), (0.5, 1.3), (-0.5, 1.3)):
            hidden |= blocked(self._screens, eyes, at_height(self._person + aside * across, height))
        return np.asarray(~hidden)


def _in_the_way(box: Box) -> bool:
    rug = box.high[2] <= _RUG_HEIGHT and box.size[:2].min() > 0.4
    return bool(box.low[2] < _HEADROOM and box.high[2] > 0 and not rug)
