"""The skills that move the base and the head. msg/Task.msg describes them."""

import math

import numpy as np

from rapport.core.geometry import FloorPose, Vec3
from rapport.core.motion import Motion
from rapport.core.tasks import Task
from rapport.core.vectors import Array
from rapport.robot.control.approach import FreeSpace, floor_of, places_near
from rapport.robot.control.context import SkillContext
from rapport.robot.control.mobile_base import NAV2_TOLERANCE, Wheels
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


def go(body: SkillContext, task: Task) -> Ticks:
    target = required(task.target, "target")
    if task.relation == "away_from":
        yield from retreat(body, task)
        return
    wheels, floor, aim = Wheels(body), _floor(body, task), np.array(target.position[:2])
    gap = body.guard.personal_space + 0.1 if target.kind == "person" else 0.3
    viewer = np.array(body.known.people[0].position[:2]) if body.known.people else None
    places = places_near(floor, wheels.here, aim, body.guard.radius + gap, task.relation, viewer)
    if target.kind == "spot" and not body.held and (floor.slack(aim[None]) >= 0).all():
        yield from _travel(body, floor, [aim], None)
        return
    yield from _travel(body, floor, places, aim)
    yield from body.move(body.head_for(*body.view_to(target.position)))


def move(body: SkillContext, task: Task) -> Ticks:
    wheels, distance = Wheels(body), 0.5 if task.amount is None else task.amount
    yaw, heading = body.pose.yaw, heading_of(task)
    goal = wheels.here + distance * np.array([math.cos(yaw + heading), math.sin(yaw + heading)])
    check_distance(abs(distance))
    if (culprit := _floor(body, task).blocker(wheels.here, goal)) is not None:
        raise TaskError("no_path", "something is in the way", culprit)
    backwards = distance * math.cos(heading) < -1e-3 and abs(distance) <= _MAX_REVERSE
    yield from wheels.start_driving()
    if wheels.nav2 and not backwards and abs(distance) >= NAV2_TOLERANCE:
        yield from wheels.navigate(FloorPose(goal[0], goal[1], yaw))
    else:
        yield from wheels.drive(goal, backwards)
        yield from wheels.face(yaw)
    yield from wheels.arrive()


def retreat(body: SkillContext, task: Task) -> Ticks:
    danger = np.array(required(task.target, "target").position[:2])
    distance, here = 1.5 if task.amount is None else task.amount, Wheels(body).here
    check_distance(distance)
    if math.dist(here, danger) < distance:
        floor = _floor(body, task)
        yield from _travel(body, floor, places_near(floor, here, danger, distance), danger)


def turn(body: SkillContext, task: Task) -> Ticks:
    angle = body.view_to(task.target.position)[0] if task.target else angle_of(task)
    if abs(angle) > _MAX_TURN:
        raise TaskError("unsupported", "it turns at most twice round")
    if body.wiring.base:
        yield from _turn_base(body, angle)
        angle = 0.0
    elif task.amount is not None and (abs(angle) > math.pi or body.head_miss(angle) > _ON_AIM):
        raise TaskError("unsupported", "its head does not turn that far")
    yield from _aim(body, angle, body.view_to(task.target.position)[1] if task.target else 0.0)


def look(body: SkillContext, task: Task) -> Ticks:
    if task.target:
        yield from _look_at(body, task.target.position, _EASY_NECK)
    elif task.direction == "around":
        yield from scan(body, task)
    elif task.direction == "backward":
        yield from turn(body, task)
    else:
        yield from body.move(body.head_for(*_LOOKS.get(task.direction, (0.0, 0.0))))
    yield from body.wait(_DWELL)


def point(body: SkillContext, task: Task) -> Ticks:
    """The gesture node does the pointing, with whatever the robot has."""
    target = required(task.target, "target")
    yield from _look_at(body, target.position, _HALF_VIEW)
    body.joints.claimed.clear()
    body.outbox.append(Motion("point_at", target=target))
    yield from body.wait(_POINTING)


def attend(body: SkillContext, task: Task) -> Ticks:
    """Level, or up to a face that would be out of view: the camera needs the arms too."""
    eyes = required(task.target, "target").position
    near = math.dist((body.pose.x, body.pose.y), eyes[:2]) < (task.amount or 0.0) - 0.4
    if near and body.wiring.base:
        wheels, floor, aim = Wheels(body), _floor(body, task), np.array(eyes[:2])
        places = places_near(floor, wheels.here, aim, min(task.amount or 0.0, MAX_DISTANCE))
        if _first_route(wheels, floor, places):
            yield from _travel(body, floor, places, aim)
    if abs(bearing := body.view_to(eyes)[0]) > _HALF_VIEW and body.wiring.base:
        yield from _turn_base(body, bearing)
    yaw, pitch = body.view_to(eyes)
    yield from body.move(body.head_for(yaw, min(pitch + _HALF_VIEW / 2, 0.0)))


def scan(body: SkillContext, task: Task) -> Ticks:
    """It halts for each view, since a detector needs a sharp picture, and time."""
    if body.wiring.base:
        yield from body.move(body.head_for(0.0, _SCAN_PITCH))
        for _ in range(_SCAN_STOPS):
            yield from _turn_base(body, math.tau / _SCAN_STOPS)
            yield from body.wait(_SCAN_DWELL)
    else:
        for yaw in np.arange(-2.5, 2.6, 1.0):
            if body.head_miss(yaw) < 1.0:
                yield from body.move(body.head_for(yaw, _SCAN_PITCH))
                yield from body.wait(_SCAN_DWELL)
    yield from body.move(body.head_for(0.0, 0.0))


def _look_at(body: SkillContext, point: Vec3, easy: float) -> Ticks:
    bearing = body.view_to(point)[0]
    if body.wiring.base and (abs(bearing) > easy or body.head_miss(bearing) > _ON_AIM):
        yield from _turn_base(body, bearing)
    yield from _aim(body, *body.view_to(point))


def _aim(body: SkillContext, yaw: float, pitch: float) -> Ticks:
    yield from body.move(body.head_for(yaw, pitch))
    if body.head_miss(yaw) > _HALF_VIEW:
        raise TaskError("unsupported", "its head does not turn that far")


def _turn_base(body: SkillContext, angle: float) -> Ticks:
    wheels = Wheels(body)
    yield from wheels.start_driving()
    yield from wheels.turn(angle)
    yield from wheels.arrive()


def _travel(
    body: SkillContext, floor: FreeSpace, places: list[Array], facing: Array | None
) -> Ticks:
    wheels = Wheels(body)
    if not (route := _first_route(wheels, floor, places)):
        culprit = floor.blocker(wheels.here, places[0]) if places else None
        raise TaskError("no_path", "it finds no way among the things that it knows", culprit or "")
    end = route[-1]
    dx, dy = end - wheels.here if facing is None else facing - end
    yaw, body.phase = math.atan2(dy, dx), "driving"
    yield from body.move(body.head_for(0.0, 0.0))  # so that the camera sees who is in the way
    yield from wheels.start_driving()
    if wheels.nav2:
        yield from wheels.navigate(FloorPose(end[0], end[1], yaw))
    else:
        for waypoint in route:
            yield from wheels.drive(waypoint)
        yield from wheels.face(yaw)
    yield from wheels.arrive()


def _first_route(wheels: Wheels, floor: FreeSpace, places: list[Array]) -> list[Array] | None:
    for place in places[:_PLACES_TRIED]:
        check_distance(math.dist(wheels.here, place))
        if route := [place] if wheels.nav2 else floor.route(wheels.here, place):
            return route
    return None


def _floor(body: SkillContext, task: Task) -> FreeSpace:
    return floor_of(body.known, body.pose, body.guard.radius, body.guard.personal_space, task.avoid)
