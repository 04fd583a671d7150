"""The skills that aim the eyes, with the base where the neck is not enough."""

import math

import numpy as np

from rapport.core.geometry import Vec3
from rapport.core.motion import Motion
from rapport.core.tasks import FOR_PEOPLE, HEAD_ONLY, Task
from rapport.core.vectors import Array
from rapport.robot.control.context import SkillContext
from rapport.robot.control.mobile_base import MobileBase
from rapport.robot.control.stance_planner import StancePlanner
from rapport.robot.control.tasks import MAX_DISTANCE, TaskError, Ticks, angle_of, required
from rapport.robot.control.travel import Journey

_LOOKS = {"left": (1.0, 0.0), "right": (-1.0, 0.0), "up": (0.0, -0.5), "down": (0.0, 0.5)}
_MAX_TURN = 2 * math.tau
_EASY_NECK = 0.8  # rad beyond which the base turns too
_HALF_VIEW = 0.5  # rad
_ON_AIM = 0.1  # rad
_RAISED_HANDS = 0.5  # m above the eyes
_DWELL, _POINTING = 1.0, 4.0  # s
_SCAN_STOPS, _SCAN_PITCHES = 6, (0.2, 0.65, -0.4)
_TO_NOTICE = 1.5  # s in which a camera is sure of a person, or that their place is empty


def turn(context: SkillContext, task: Task) -> Ticks:
    aim = context.placed(task.target).position if task.target else None
    angle = context.view_to(aim)[0] if aim else angle_of(task)
    if abs(angle) > _MAX_TURN:
        raise TaskError("unsupported", "it turns at most twice round")
    if _may_turn(context, task):
        yield from _turn_base(context, angle)
        angle = 0.0
    elif task.amount is not None and (abs(angle) > math.pi or context.head_miss(angle) > _ON_AIM):
        raise TaskError("unsupported", "its head does not turn that far")
    yield from _aim(context, task, angle, context.view_to(aim)[1] if aim else 0.0)


def look(context: SkillContext, task: Task) -> Ticks:
    if task.target:
        yield from _look_at(context, task, context.placed(task.target).position, _EASY_NECK)
    elif task.direction == "around":
        yield from scan(context, task)
    elif task.direction == "backward":
        yield from turn(context, task)
    else:
        yield from context.move(context.head_for(*_LOOKS.get(task.direction, (0.0, 0.0))))
    yield from context.wait(_DWELL)


def point(context: SkillContext, task: Task) -> Ticks:
    """The gesture node does the pointing, with whatever the robot has."""
    target = context.placed(required(task.target, "target"))
    yield from _look_at(context, task, target.position, _HALF_VIEW)
    context.joints.claimed.clear()
    context.outbox.append(Motion("point_at", target=target))
    yield from context.wait(_POINTING)


def attend(context: SkillContext, task: Task) -> Ticks:
    """With the camera level, or tilted up just enough to keep raised hands in the picture."""
    eyes = required(task.target, "target").position
    if _may_turn(context, task) and (task.amount or not MobileBase(context).is_crowded()):
        person, at_least = np.array(eyes[:2]), min(task.amount or 0.0, MAX_DISTANCE)

        def plan(planner: StancePlanner) -> Array:
            route = planner.to_watch(person, at_least) if at_least else None
            return context.here[None] if route is None else route

        yield from Journey(context, task, eyes).travel(plan)
    yaw, pitch = context.view_to((eyes[0], eyes[1], eyes[2] + _RAISED_HANDS))
    yield from context.move(context.head_for(yaw, min(pitch + _HALF_VIEW, 0.0)))


def scan(context: SkillContext, task: Task) -> Ticks:
    """It halts for each view, since a detector needs a sharp picture, and time."""
    turning, pitches, dwell = _may_turn(context, task), list(_SCAN_PITCHES), context.limits.dwell
    if task.state == FOR_PEOPLE:
        pitches, dwell = [0.0], max(dwell, _TO_NOTICE)
    aside = [yaw for yaw in np.arange(-2.5, 2.6, 1.0) if context.head_miss(yaw) < 1.0]
    for yaw in [0.0] * _SCAN_STOPS if turning else aside:
        for pitch in pitches:
            context.phase = "scanning"
            yield from context.move(context.head_for(yaw, pitch))
            yield from context.wait(dwell)
        if turning:
            yield from _turn_base(context, math.tau / _SCAN_STOPS)
        else:
            pitches.reverse()
    yield from context.move(context.head_for(0.0, 0.0))


def _may_turn(context: SkillContext, task: Task) -> bool:
    return context.wiring.base is not None and task.relation != HEAD_ONLY


def _look_at(context: SkillContext, task: Task, point: Vec3, easy: float) -> Ticks:
    bearing = context.view_to(point)[0]
    beyond_neck = context.head_miss(bearing) > _ON_AIM
    if _may_turn(context, task) and (
        beyond_neck or (abs(bearing) > easy and not MobileBase(context).is_crowded())
    ):
        yield from _turn_base(context, bearing)
    yield from _aim(context, task, *context.view_to(point))


def _aim(context: SkillContext, task: Task, yaw: float, pitch: float) -> Ticks:
    yield from context.move(context.head_for(yaw, pitch))
    if context.head_miss(yaw) > _HALF_VIEW and task.relation != HEAD_ONLY:
        raise TaskError("unsupported", "its head does not turn that far")


def _turn_base(context: SkillContext, angle: float) -> Ticks:
    base = MobileBase(context)
    yield from base.start_driving()
    yield from base.turn(angle)
    yield from base.arrive()
