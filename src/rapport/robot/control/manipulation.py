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


def handle(body: SkillContext, task: Task) -> Ticks:
    wiring, skill = body.wiring, skill_named(task.skill)
    if wiring.manipulation:
        yield from _delegate(body, task, wiring.manipulation)
    elif wiring.gripper and skill.assisted and skill.hand == "grasps":
        yield from _receive(body, task, wiring.gripper)
    elif wiring.gripper and skill.assisted and skill.hand == "releases":
        yield from _hand_over(body, task, wiring.gripper)
    else:
        raise TaskError("unsupported", f"'{task.skill[:40]}' needs a manipulation server")


def hold(body: SkillContext, thing_id: str) -> None:
    """Gestures then leave the arm alone. Which arm a server has used is not known."""
    body.held, gripper = thing_id, body.wiring.gripper
    if gripper and not body.wiring.manipulation:
        body.joints.laden = {*gripper.offer, *gripper.carry, *gripper.closed}
        body.joints.grip = dict(gripper.closed)
    else:
        body.joints.laden = set(body.joints.names) - set(body.profile.parts.get("head", ()))


def report_load(body: SkillContext) -> None:
    """No camera sees what is in the hand, so the memory is told where that is."""
    if body.held:
        _report(body, body.held, position=_hand(body), held_by=ROBOT, attached_to="")


def _delegate(body: SkillContext, task: Task, server: str) -> Ticks:
    """The server has every joint meanwhile, and the arms for as long as they hold something."""
    yield from body.wait_for_quiet()  # the server may drive
    body.phase = "handling"
    body.outbox += body.joints.halt(body.now)
    body.joints.claimed.update(body.joints.names)
    yield from body.request(Delegate(server, task))
    thing, target, hand = task.object, task.target, skill_named(task.skill).hand
    if thing and hand == "grasps":
        hold(body, thing.id)
    elif hand == "releases":
        _let_go(body, task, target.position if target else _hand(body), task.skill == "give")
    elif thing and task.state:
        states = next((each.states for each in body.known.things if each.id == thing.id), ())
        _report(body, thing.id, states=with_state(states, task.state))


def _receive(body: SkillContext, task: Task, gripper: Gripper) -> Ticks:
    thing = required(task.object, "object")
    if body.held:
        raise TaskError("hands_full", "it holds something already", body.held)
    yield from _hold_out(body, gripper.offer | gripper.open)
    yield from body.move(gripper.closed, _CLOSING_PACE, arrive=False)
    yield from body.wait(_AFTER_TOUCH)
    empty = gripper.feels and all(body.is_at(*each) for each in gripper.closed.items())
    if not empty:
        hold(body, thing.id)
    yield from body.move(gripper.carry)
    if empty:
        raise TaskError("not_held", "nothing was put in its hand")


def _hand_over(body: SkillContext, task: Task, gripper: Gripper) -> Ticks:
    if not body.held:
        raise TaskError("not_held", "its hand is empty")
    yield from _hold_out(body, gripper.offer)
    body.joints.grip = {}
    yield from body.move(gripper.open, _CLOSING_PACE)
    place = task.target.position if task.target and task.skill == "put" else _hand(body)
    _let_go(body, task, place, task.skill == "give")
    yield from body.wait(2 * _AFTER_TOUCH)
    yield from body.move(gripper.carry)


def _hold_out(body: SkillContext, joints: dict[str, float]) -> Ticks:
    body.phase = "reaching"
    yield from body.move(joints)
    body.phase, began = "waiting", body.now
    while body.now < began + _WAITS_FOR_HELP and body.touched_at < began:
        yield
    yield from body.wait(_AFTER_TOUCH)


def _let_go(body: SkillContext, task: Task, place: Vec3, given: bool) -> None:
    held = body.held or (task.object.id if task.object else "")
    body.held, body.joints.laden, body.joints.grip = "", set(), {}
    host = task.target.id if task.target and task.skill == "plug" else ""
    _report(body, held, position=place, held_by=PERSON if given else "", attached_to=host)


def _hand(body: SkillContext) -> Vec3:
    pose, (ahead, height) = body.pose, _IN_HAND
    x, y = pose.x + ahead * math.cos(pose.yaw), pose.y + ahead * math.sin(pose.yaw)
    return x, y, height * body.profile.shoulder_height


def _report(body: SkillContext, thing_id: str, **changes: object) -> None:
    """The position is what the hand was asked for, not what a camera saw."""
    for thing in body.known.things:
        if thing.id == thing_id:
            if "position" in changes:
                changes["position_error"] = max(thing.position_error, 0.2)
            changed = replace(thing, **changes)  # type: ignore[arg-type]
            body.outbox.append(Percepts(0.0, (changed,), "driver"))
