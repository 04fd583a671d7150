"""The skills of the hand: done by the robot's manipulation stack, or with a person's help."""

import math
from dataclasses import replace

from rapport.core.geometry import Vec3
from rapport.core.skills import skill_named
from rapport.core.tasks import Task
from rapport.core.things import PERSON, ROBOT, Percepts, with_state
from rapport.robot.control.commands import Delegate
from rapport.robot.control.context import SkillContext
from rapport.robot.control.tasks import TaskError, Ticks, required
from rapport.robot.wiring import Gripper

_WAITS_FOR_HELP = 6.0  # s with the hand held out, unless it is touched
_AFTER_TOUCH = 1.0  # s
_CLOSING_PACE = 0.4  # of the usual speed: there may be fingers in the way
_IN_HAND = 0.3, 0.6  # m before the base's centre, and the share of the shoulders' height


def handle(context: SkillContext, task: Task) -> Ticks:
    wiring, skill = context.wiring, skill_named(task.skill)
    if wiring.manipulation:
        yield from _delegate(context, task, wiring.manipulation)
    elif wiring.gripper and skill.assisted and skill.hand == "grasps":
        yield from _receive(context, task, wiring.gripper)
    elif wiring.gripper and skill.assisted and skill.hand == "releases":
        yield from _hand_over(context, task, wiring.gripper)
    else:
        raise TaskError("unsupported", f"'{task.skill[:40]}' needs a manipulation server")


def hold(context: SkillContext, thing_id: str) -> None:
    """Gestures then leave the arm alone. Which arm a server has used is not known."""
    context.held, gripper = thing_id, context.wiring.gripper
    if gripper and not context.wiring.manipulation:
        context.joints.laden = {*gripper.offer, *gripper.carry, *gripper.closed}
        context.joints.grip = dict(gripper.closed)
    else:
        head = context.profile.parts.get("head", ())
        context.joints.laden = set(context.joints.names) - set(head)


def report_load(context: SkillContext) -> None:
    """No camera sees what is in the hand, so the memory is told where that is."""
    if context.held:
        _report(context, context.held, position=_hand(context), held_by=ROBOT, attached_to="")


def _delegate(context: SkillContext, task: Task, server: str) -> Ticks:
    """The server has every joint meanwhile, and the arms for as long as they hold something."""
    yield from context.wait_for_quiet()  # the server may drive
    context.phase = "handling"
    context.outbox += context.joints.halt(context.now)
    context.joints.claimed.update(context.joints.names)
    yield from context.request(Delegate(server, task))
    thing, target, hand = task.object, task.target, skill_named(task.skill).hand
    if thing and hand == "grasps":
        hold(context, thing.id)
    elif hand == "releases":
        _let_go(context, task, target.position if target else _hand(context), task.skill == "give")
    elif thing and task.state:
        states = next((each.states for each in context.known.things if each.id == thing.id), ())
        _report(context, thing.id, states=with_state(states, task.state))


def _receive(context: SkillContext, task: Task, gripper: Gripper) -> Ticks:
    thing = required(task.object, "object")
    if context.held:
        raise TaskError("hands_full", "it holds something already", context.held)
    yield from _hold_out(context, gripper.offer | gripper.open)
    yield from context.move(gripper.closed, _CLOSING_PACE, arrive=False)
    yield from context.wait(_AFTER_TOUCH)
    empty = gripper.feels and all(context.is_at(*each) for each in gripper.closed.items())
    if not empty:
        hold(context, thing.id)
    yield from context.move(gripper.carry)
    if empty:
        raise TaskError("not_held", "nothing was put in its hand")


def _hand_over(context: SkillContext, task: Task, gripper: Gripper) -> Ticks:
    if not context.held:
        raise TaskError("not_held", "its hand is empty")
    yield from _hold_out(context, gripper.offer)
    context.joints.grip = {}
    yield from context.move(gripper.open, _CLOSING_PACE)
    place = task.target.position if task.target and task.skill == "put" else _hand(context)
    _let_go(context, task, place, task.skill == "give")
    yield from context.wait(2 * _AFTER_TOUCH)
    yield from context.move(gripper.carry)


def _hold_out(context: SkillContext, joints: dict[str, float]) -> Ticks:
    context.phase = "reaching"
    yield from context.move(joints)
    context.phase, began = "waiting", context.now
    while context.now < began + _WAITS_FOR_HELP and context.touched_at < began:
        yield
    yield from context.wait(_AFTER_TOUCH)


def _let_go(context: SkillContext, task: Task, place: Vec3, given: bool) -> None:
    held = context.held or (task.object.id if task.object else "")
    context.held, context.joints.laden, context.joints.grip = "", set(), {}
    host = task.target.id if task.target and task.skill == "plug" else ""
    _report(context, held, position=place, held_by=PERSON if given else "", attached_to=host)


def _hand(context: SkillContext) -> Vec3:
    pose, (ahead, height) = context.pose, _IN_HAND
    x, y = pose.x + ahead * math.cos(pose.yaw), pose.y + ahead * math.sin(pose.yaw)
    return x, y, height * context.profile.shoulder_height


def _report(context: SkillContext, thing_id: str, **changes: object) -> None:
    """The position is what the hand was asked for, not what a camera saw."""
    for thing in context.known.things:
        if thing.id == thing_id:
            if "position" in changes:
                changes["position_error"] = max(thing.position_error, 0.2)
            changed = replace(thing, **changes)  # type: ignore[arg-type]
            context.outbox.append(Percepts(0.0, (changed,), "driver"))
