"""Where the robot should stand: to reach something, to meet someone, to keep away."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np

from rapport.core.geometry import bearing
from rapport.core.tasks import Task
from rapport.core.things import PERSON, SMOKING
from rapport.core.vectors import Array, length
from rapport.robot.control.boxes import Box, at_height, blocked
from rapport.robot.control.context import SkillContext
from rapport.robot.control.path_planner import Obstacle, OccupancyGrid, Score
from rapport.robot.control.proxemics import Proxemics
from rapport.robot.control.surroundings import person_box, side_of, solid_of, walled_off

# Lengths are in metres, and count from the base's edge.
_EASY_REACH = 0.22
_NEAREST_REACH = 0.08
_TO_LOOK_AT = 0.3
_FROM_ROBOTS = 0.2
_FROM_SMOKE = 0.6
_FROM_AVOIDED = 0.8
_FROM_PEOPLE = 0.05, 0.08  # beyond their personal space: on the way, and to meet them

_GRIP_DEPTH = 0.04
_NEVER_FLED_INTO = 1.2  # from a person
_MOST_DOUBT = 0.2  # that is allowed for in a thing's place; the laser knows better
_AT_WORK = 3.0  # from a thing to a robot that may be at it, or just leaving
_STEP_ASIDE = 1.2
_INTO_ROOM = 1.0
_NARROWINGS = (0.8, 0.6, 0.45)  # shares of a berth, for where there is no room for all of it
_MAX_WIDENED = 4


def grasp_points(box: Box, stances: Array) -> Array:
    """Where a robot at each stance takes hold: a small thing's middle, a big thing's near side."""
    core = box.shrunk((_GRIP_DEPTH, _GRIP_DEPTH, 3 * _GRIP_DEPTH))
    height = max(float(np.clip(0.85, core.low[2], core.high[2])), _GRIP_DEPTH)
    return at_height(core.nearest(stances), height)


class StancePlanner:
    """Chooses where the base should stand. Each `to_` method gives the route there, or None.

    It goes round remembered things and people, and round `echoes`: points on the floor plan that
    only a sensor shows. Without `echoes`, it takes people and robots to step aside.
    What the task avoids, and smoking things that it is not about, get as wide a berth as they can.
    """

    def __init__(self, context: SkillContext, task: Task, echoes: Array | None) -> None:
        self._context, self._around = context, context.surroundings
        self._task, self._hindered = task, echoes is not None
        self._base, self._start = context.base, context.here
        self._radius = radius = self._base.radius
        self._clearance = radius + self._base.clearance
        things = self._around.things
        robots = [id for id in self._around.obstacles if things[id].type == "robot"]
        boxes = self._around.boxes.items()
        self._solids = [solid_of(things[id], box) for id, box in boxes if id not in robots]
        self._robots = [self._around.boxes[id].centre[:2] for id in robots]
        # Whom the task is about, or else whom the robot deals with.
        aim = task.target
        meant = aim if aim and aim.kind == "person" else next(iter(context.known.people), None)
        self._person = self._proxemics(np.array(meant.position[:2])) if meant else None
        self._obstacles = [
            Obstacle(id, box, self._clearance + min(things[id].position_error, _MOST_DOUBT))
            for id, box in self._around.obstacles.items()
            if id not in robots
        ]
        wanted = {each.id for each in (task.object, task.target) if each}
        smoke = [
            replace(each, keep=radius + _FROM_SMOKE)
            for each in self._obstacles
            if SMOKING in things[each.id].states and each.id not in wanted
        ]
        shunned = [a for a in task.avoid if a.id not in wanted and a.kind != "person"]
        avoided = [Obstacle("", self._around.extent(a), radius + _FROM_AVOIDED) for a in shunned]
        self._dangers = sorted([*smoke, *avoided], key=lambda d: float(d.box.distance(self._start)))
        if echoes is not None:
            self._obstacles += self._passing(robots, echoes)

    def straight(self, goal: Array) -> tuple[Array, str]:
        """The straight way as far as it is free, and the id of what ends it early."""
        return OccupancyGrid(self._obstacles, self._start).straight(goal)

    def to_point(self, goal: Array) -> Array | None:
        """Straight there, or round whatever is between."""
        line, _ = OccupancyGrid([*self._obstacles, *self._dangers], self._start).straight(goal)
        if length(line[-1] - goal) < 1e-6:
            return line
        return self.to_be_near(Box.around(at_height(goal, 0.0)), 0.0, 0.1)

    def to_reach(self, box: Box) -> Array | None:
        """Where a manipulation server can get at it."""
        height, farthest = float(grasp_points(box, self._start)[2]), self._context.wiring.reach
        shoulders = self._context.profile.shoulder_height
        nearest = self._radius + _NEAREST_REACH
        awkward = max(height - shoulders, 0.4 - height, 0.0)  # high and low things must be nearer
        ideal = max(self._radius + _EASY_REACH - 0.3 * awkward, nearest)
        # A hand finds its way round small things, and into whatever the thing lies in.
        walls = [s for s in self._solids if s.size.max() > 0.45 and s.distance(box.centre) > 0.02]

        def score(stances: Array) -> Array:
            grasps = grasp_points(box, stances)
            distance = length(grasps[:, :2] - stances)
            able = (distance >= nearest) & (distance <= farthest)
            able &= box.distance(stances) >= self._radius + 0.03
            arms = at_height(stances[able], float(np.clip(height + 0.3, 0.5, shoulders + 0.12)))
            able[able] = ~blocked(walls, arms, grasps[able])
            miss = np.where(able, 4 * np.abs(distance - ideal), np.inf)
            return self._with_social_cost(stances, miss)

        return self._route(box.shrunk(-farthest), score)

    def to_approach(self, box: Box) -> Array | None:
        """To within reach of the box, or else as near as the robot gets."""
        route = self.to_reach(box) if self._context.wiring.manipulation else None
        if route is None and not self._awaits_robot(box):
            return self.to_be_near(box, self._radius + _TO_LOOK_AT, self.near_enough(box))
        return route

    def near_enough(self, box: Box) -> float:
        """How far off the robot may stop: farther, if the box lies on or in something wide."""
        around = (b for b in self._around.boxes.values() if b.distance(box.centre[:2]) == 0)
        widths = [float(b.size[:2].min()) for b in around if length(b.centre - box.centre) > 1e-6]
        return self._radius + 0.9 + min(max(widths, default=0.0) / 2, 3.0)

    def to_be_near(self, box: Box, gap: float, at_most: float) -> Array | None:
        """About `gap` from the box's footprint."""

        def score(stances: Array) -> Array:
            distance = box.distance(stances)
            miss = np.where(distance <= at_most, 6 * np.abs(distance - gap), np.inf)
            return self._with_social_cost(stances, self._on_its_side(box, stances, miss))

        return self._route(box.shrunk(-at_most), score)

    def to_enter(self, room: Box) -> Array | None:
        inner = room.shrunk(_INTO_ROOM)

        def score(stances: Array) -> Array:
            return np.where(room.distance(stances) == 0, 3 * inner.distance(stances), np.inf)

        return self._route(room, score)

    def to_have_room(self, from_things: float, from_people: float) -> Array | None:
        """The nearest place that is so far from every remembered thing, and from everybody."""
        boxes, people = self._around.obstacles.values(), self._context.people()

        def score(stances: Array) -> Array:
            roomy = (length(stances[:, None] - people) >= from_people).all(axis=1)
            for box in boxes:
                roomy &= box.distance(stances) >= from_things
            return np.where(roomy, 0.0, np.inf)

        return self._route(_point(self._start).shrunk(-_STEP_ASIDE), score)

    def side_of(self, box: Box, relation: str, gap: float) -> Array:
        """As the person sees it, or else the robot."""
        if self._person is None:
            return side_of(box, relation, self._start, self._context.pose.yaw, gap)
        return side_of(box, relation, self._person.place, self._person.yaw, gap)

    def to_meet(self, person: Array) -> Array | None:
        """A polite distance from them, in front of them if that costs little."""
        polite = self._radius + self._context.limits.personal_space + _FROM_PEOPLE[1]
        if length(person - self._start) < self._radius:  # the mind puts an unseen speaker there
            return self._start[None]
        them = self._proxemics(person)

        def score(stances: Array) -> Array:
            distance = length(stances - person)
            miss = 8 * np.abs(distance - polite) + 0.6 * them.off_front(stances)
            miss += them.screening(stances) + np.where(them.in_view(stances), 0, 3)
            miss[(distance < polite - 0.15) | (distance > polite + 1.1)] = np.inf
            return self._on_its_side(_point(person), stances, miss)

        return self._route(person_box(person).shrunk(-polite - 1.1), score)

    def to_watch(self, person: Array, at_least: float) -> Array | None:
        """That far from them or more, with nothing in between."""
        them = self._proxemics(person)

        def score(stances: Array) -> Array:
            beyond, here = length(stances - person) - at_least, length(stances - self._start) < 1e-9
            able = beyond >= np.where(here, -0.15, 0.0)
            able[able] = them.in_view(stances[able])
            worse = np.where(here, -np.inf, 0.5 * beyond + 1.2 * them.off_front(stances))
            return np.where(able, (worse + them.screening(stances)).clip(0), np.inf)

        area, here = person_box(person).shrunk(-at_least - 1.5), at_height(self._start, 0.0)
        return self._route(Box(np.minimum(area.low, here), np.maximum(area.high, here)), score)

    def to_escape(self, box: Box, at_least: float) -> Array | None:
        """That far from the box, or else part of the way. It never heads for the person."""
        gap = float(box.distance(self._start))
        if gap >= at_least:
            return self._start[None]
        self._dangers.insert(0, Obstacle("", box, self._radius + _FROM_AVOIDED))
        area = Box.around(at_height(self._start, 0.0), 2 * (at_least - gap) + 3)
        berths: list[list[Obstacle]] = [[]]
        if person := self._person:
            # Keeping its distance from them leads sideways, so that is tried first.
            apart = max(float(length(person.place - self._start)) - 0.05, _NEVER_FLED_INTO)
            point, keeps = _point(person.place), dict.fromkeys([apart, _NEVER_FLED_INTO])
            berths = [[Obstacle(PERSON, point, keep)] for keep in keeps]
        for share, berth in product((1.0, 0.6, 0.3), berths):
            score = partial(self._beyond, box, gap + share * (at_least - gap))
            route = self._route(area, score, berth)
            if route is not None and not (person and person.is_headed_for(route, self._radius)):
                return route
        return None

    def _awaits_robot(self, box: Box) -> bool:
        """Whether another robot is at the box, and may be all that keeps it out of reach."""
        at_it = any(box.distance(robot) < _AT_WORK for robot in self._robots)
        if not (at_it and self._hindered and self._context.wiring.manipulation):
            return False
        return StancePlanner(self._context, self._task, None).to_reach(box) is not None

    def _proxemics(self, place: Array) -> Proxemics:
        """Someone whose heading is not known is taken to face the robot."""
        people, eyes = self._context.known.people, self._context.profile.eye_height
        yaw = next((p.yaw for p in people if math.dist(p.position[:2], place) < 0.5), None)
        yaw = bearing(place.tolist(), self._start.tolist()) if yaw is None else yaw
        return Proxemics(place, yaw, self._solids, self._robots, eyes)

    def _passing(self, robots: list[str], echoes: Array) -> Iterator[Obstacle]:
        keep = self._radius + self._context.limits.personal_space + _FROM_PEOPLE[0]
        yield from (Obstacle(PERSON, _point(place), keep) for place in self._context.people())
        yield from (
            Obstacle(id, self._around.boxes[id], self._radius + _FROM_ROBOTS) for id in robots
        )
        yield from (Obstacle("", _point(echo), self._clearance) for echo in echoes)

    def _beyond(self, box: Box, gap: float, stances: Array) -> Array:
        return self._with_social_cost(stances, np.where(box.distance(stances) >= gap, 0.0, np.inf))

    def _route(self, area: Box, score: Score, more: Sequence[Obstacle] = ()) -> Array | None:
        def attempt(shares: list[float]) -> Array | None:
            pairs = zip(self._dangers, shares, strict=True)
            berths = [replace(each, keep=each.keep * share) for each, share in pairs if share]
            grid = OccupancyGrid([*self._obstacles, *more, *berths], self._start)
            return grid.route(area, score, direct=bool(self._base.nav2))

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

    def _on_its_side(self, box: Box, stances: Array, scores: Array) -> Array:
        """Rules out stances with a wall between them and the box, unless the box is in the wall."""
        walls = [wall for wall in self._around.walls if wall.distance(box.centre[:2]) > 0]
        able = np.flatnonzero(np.isfinite(scores))
        ends = box.shrunk(_GRIP_DEPTH).nearest(stances[able])
        scores[able[walled_off(walls, stances[able], ends)]] = np.inf
        return scores

    def _with_social_cost(self, stances: Array, scores: Array) -> Array:
        if self._person:
            able = np.isfinite(scores)
            scores[able] += self._person.cost(stances[able])
        return scores


def _point(place: Array) -> Box:
    return Box.around(at_height(place, 0.0))
