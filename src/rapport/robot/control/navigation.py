"""The skills that move the base and the head. config/skills.yaml describes them."""

import math

import numpy as np

from rapport.core.geometry import FloorPose, Vec3
from rapport.core.motion import Motion
from rapport.core.tasks import Task
from rapport.core.vectors import Array
from rapport.robot.control.approach import FreeSpace, free_space, places_near
from rapport.robot.control.context import SkillContext
from rapport.robot.control.mobile_base import NAV2_TOLERANCE, MobileBase
from rapport.robot.control.tasks import (
    MAX_DISTANCE,
    TaskError,
    Ticks,
    angle_of,
    check_distance,
    heading_of,
    required,
)

_LOOKS = {"left": (1.0, 0.0), "right": (-1.0, 0.0), "up": (0.0, -0.5), "down": (0.0, 0.5)}
_MAX_TURN = 2 * math.tau
_MAX_REVERSE = 1.0  # m; for more, it turns round
_EASY_NECK = 0.8  # rad beyond which the base turns too
_HALF_VIEW = 0.5  # rad
_ON_AIM = 0.1  # rad
_DWELL, _POINTING = 1.0, 4.0  # s
_SCAN_STOPS, _SCAN_PITCH, _SCAN_DWELL = 6, 0.35, 2.0
_PLACES_TRIED = 12


def go(context: SkillContext, task: Task) -> Ticks:
    target = required(task.target, "target")
    if task.relation == "away_from":
        yield from retreat(context, task)
        return
    base, floor, aim = MobileBase(context), _floor(context, task), np.array(target.position[:2])
    gap = context.guard.personal_space + 0.1 if target.kind == "person" else 0.3
    viewer = np.array(context.known.people[0].position[:2]) if context.known.people else None
    places = places_near(floor, base.here, aim, context.guard.radius + gap, task.relation, viewer)
    if target.kind == "spot" and not context.held and (floor.slack(aim[None]) >= 0).all():
        yield from _travel(context, floor, [aim], None)
        return
    yield from _travel(context, floor, places, aim)
    yield from context.move(context.head_for(*context.view_to(target.position)))


def move(context: SkillContext, task: Task) -> Ticks:
    base, distance = MobileBase(context), 0.5 if task.amount is None else task.amount
    yaw, heading = context.pose.yaw, heading_of(task)
    goal = base.here + distance * np.array([math.cos(yaw + heading), math.sin(yaw + heading)])
    check_distance(abs(distance))
    if (culprit := _floor(context, task).blocker(base.here, goal)) is not None:
        raise TaskError("no_path", "something is in the way", culprit)
    backwards = distance * math.cos(heading) < -1e-3 and abs(distance) <= _MAX_REVERSE
    yield from base.start_driving()
    if base.nav2 and not backwards and abs(distance) >= NAV2_TOLERANCE:
        yield from base.navigate(FloorPose(goal[0], goal[1], yaw))
    else:
        yield from base.drive(goal, backwards)
        yield from base.face(yaw)
    yield from base.arrive()


def retreat(context: SkillContext, task: Task) -> Ticks:
    danger = np.array(required(task.target, "target").position[:2])
    distance, here = 1.5 if task.amount is None else task.amount, MobileBase(context).here
    check_distance(distance)
    if math.dist(here, danger) < distance:
        floor = _floor(context, task)
        yield from _travel(context, floor, places_near(floor, here, danger, distance), danger)


def turn(context: SkillContext, task: Task) -> Ticks:
    angle = context.view_to(task.target.position)[0] if task.target else angle_of(task)
    if abs(angle) > _MAX_TURN:
        raise TaskError("unsupported", "it turns at most twice round")
    if context.wiring.base:
        yield from _turn_base(context, angle)
        angle = 0.0
    elif task.amount is not None and (abs(angle) > math.pi or context.head_miss(angle) > _ON_AIM):
        raise TaskError("unsupported", "its head does not turn that far")
    pitch = context.view_to(task.target.position)[1] if task.target else 0.0
    yield from _aim(context, angle, pitch)


def look(context: SkillContext, task: Task) -> Ticks:
    if task.target:
        yield from _look_at(context, task.target.position, _EASY_NECK)
    elif task.direction == "around":
        yield from scan(context, task)
    elif task.direction == "backward":
        yield from turn(context, task)
    else:
        yield from context.move(context.head_for(*_LOOKS.get(task.direction, (0.0, 0.0))))
    yield from context.wait(_DWELL)


def point(context: SkillContext, task: Task) -> Ticks:
    """The gesture node does the pointing, with whatever the robot has."""
    target = required(task.target, "target")
    yield from _look_at(context, target.position, _HALF_VIEW)
    context.joints.claimed.clear()
    context.outbox.append(Motion("point_at", target=target))
    yield from context.wait(_POINTING)


def attend(context: SkillContext, task: Task) -> Ticks:
    """Level, or up to a face that would be out of view: the camera needs the arms too."""
    eyes = required(task.target, "target").position
    near = math.dist((context.pose.x, context.pose.y), eyes[:2]) < (task.amount or 0.0) - 0.4
    if near and context.wiring.base:
        base, floor, aim = MobileBase(context), _floor(context, task), np.array(eyes[:2])
        places = places_near(floor, base.here, aim, min(task.amount or 0.0, MAX_DISTANCE))
        if _first_route(base, floor, places):
            yield from _travel(context, floor, places, aim)
    if abs(bearing := context.view_to(eyes)[0]) > _HALF_VIEW and context.wiring.base:
        yield from _turn_base(context, bearing)
    yaw, pitch = context.view_to(eyes)
    yield from context.move(context.head_for(yaw, min(pitch + _HALF_VIEW / 2, 0.0)))


def scan(context: SkillContext, task: Task) -> Ticks:
    """It halts for each view, since a detector needs a sharp picture, and time."""
    if context.wiring.base:
        yield from context.move(context.head_for(0.0, _SCAN_PITCH))
        for _ in range(_SCAN_STOPS):
            yield from _turn_base(context, math.tau / _SCAN_STOPS)
            yield from context.wait(_SCAN_DWELL)
    else:
        for yaw in np.arange(-2.5, 2.6, 1.0):
            if context.head_miss(yaw) < 1.0:
                yield from context.move(context.head_for(yaw, _SCAN_PITCH))
                yield from context.wait(_SCAN_DWELL)
    yield from context.move(context.head_for(0.0, 0.0))


def _look_at(context: SkillContext, point: Vec3, easy: float) -> Ticks:
    bearing = context.view_to(point)[0]
    if context.wiring.base and (abs(bearing) > easy or context.head_miss(bearing) > _ON_AIM):
        yield from _turn_base(context, bearing)
    yield from _aim(context, *context.view_to(point))


def _aim(context: SkillContext, yaw: float, pitch: float) -> Ticks:
    yield from context.move(context.head_for(yaw, pitch))
    if context.head_miss(yaw) > _HALF_VIEW:
        raise TaskError("unsupported", "its head does not turn that far")


def _turn_base(context: SkillContext, angle: float) -> Ticks:
    base = MobileBase(context)
    yield from base.start_driving()
    yield from base.turn(angle)
    yield from base.arrive()


def _travel(
    context: SkillContext, floor: FreeSpace, places: list[Array], facing: Array | None
) -> Ticks:
    base = MobileBase(context)
    if not (route := _first_route(base, floor, places)):
        culprit = floor.blocker(base.here, places[0]) if places else None
        raise TaskError("no_path", "it finds no way among the things that it knows", culprit or "")
    end = route[-1]
    dx, dy = end - base.here if facing is None else facing - end
    yaw, context.phase = math.atan2(dy, dx), "driving"
    yield from context.move(context.head_for(0.0, 0.0))  # so that the camera sees who is in the way
    yield from base.start_driving()
    if base.nav2:
        yield from base.navigate(FloorPose(end[0], end[1], yaw))
    else:
        for waypoint in route:
            yield from base.drive(waypoint)
        yield from base.face(yaw)
    yield from base.arrive()


def _first_route(base: MobileBase, floor: FreeSpace, places: list[Array]) -> list[Array] | None:
    for place in places[:_PLACES_TRIED]:
        check_distance(math.dist(base.here, place))
        if route := [place] if base.nav2 else floor.route(base.here, place):
            return route
    return None


def _floor(context: SkillContext, task: Task) -> FreeSpace:
    guard = context.guard
    return free_space(context.known, context.pose, guard.radius, guard.personal_space, task.avoid)
