"""The skills of the hand: done by the robot's manipulation stack, or with a person's help."""

import math
from collections.abc import Callable, Generator
from dataclasses import replace

from rapport.core.geometry import Vec3, vec3
from rapport.core.rooms import is_room
from rapport.core.skills import skill_named
from rapport.core.tasks import EMPTY, HELD, Task
from rapport.core.things import PERSON, ROBOT, Percepts, Thing, with_state
from rapport.core.vectors import Array
from rapport.robot.control.arm_room import make_room
from rapport.robot.control.boxes import Box, at_height
from rapport.robot.control.commands import Delegate
from rapport.robot.control.context import SkillContext
from rapport.robot.control.stance_planner import StancePlanner
from rapport.robot.control.surroundings import SIDES
from rapport.robot.control.tasks import TaskError, Ticks, required
from rapport.robot.control.travel import Journey
from rapport.robot.wiring import Gripper

_WAITS_FOR_HELP = 6.0  # s with the hand held out, unless it is touched
_AFTER_TOUCH = 1.0  # s
_CLOSING_PACE = 0.4  # of the usual speed: there may be fingers in the way
_BESIDE, _AWAY = 0.2, 1.5  # m from a thing to what is put at its side, or away from it
_DOUBT = 0.2  # m, of a place that no camera has seen
_NEWS = 0.3  # s for the robot's own perception to tell the memory what the hand has done
_IN_HAND = 0.3, 0.6  # m before the base's centre, and the share of the shoulders' height


def handle(context: SkillContext, task: Task) -> Ticks:
    wiring, skill = context.wiring, skill_named(task.skill)
    if wiring.manipulation:
        yield from _come_within_reach(context, task)
        yield from _delegate(context, task, wiring.manipulation)
    elif wiring.gripper and skill.hand == "grasps" and task.state in (HELD, EMPTY):
        yield from _settle_doubt(context, task, wiring.gripper)
    elif wiring.gripper and skill.assisted and skill.hand == "grasps":
        yield from _receive(context, task, wiring.gripper)
    elif wiring.gripper and skill.assisted and skill.hand == "releases":
        yield from _hand_over(context, task, wiring.gripper)
    else:
        raise TaskError("unsupported", f"'{task.skill[:40]}' needs a manipulation server")


def hold(context: SkillContext, thing_id: str) -> None:
    """Gestures then leave the arm alone. A server has used any that is not plainly at rest."""
    context.held, gripper = thing_id, context.wiring.gripper
    if gripper and not context.wiring.manipulation:
        context.joints.laden = {*gripper.offer, *gripper.carry, *gripper.closed}
        context.joints.grip = dict(gripper.closed)
        return
    parts, rest, at = context.profile.parts, context.profile.rest, context.joints.at
    arms = [parts[side] for side in ("left", "right") if side in parts]
    idle = [arm for arm in arms if all(n in at and context.is_at(n, rest[n]) for n in arm)]
    free = [*parts.get("head", ()), *parts.get("torso", ())]
    free += idle[0] if (len(idle), len(arms)) == (1, 2) else ()
    context.joints.laden = set(context.joints.names) - set(free)


def release(context: SkillContext) -> None:
    context.held, context.unfelt = "", False
    context.joints.laden, context.joints.grip = set(), {}


def report_load(context: SkillContext) -> None:
    """A camera may not see what is in the hand, so the memory is told where that is."""
    thing = context.surroundings.things.get(context.held)
    if thing and not context.unfelt and not _is_in_hand(context, thing):
        _report(context, thing.id, position=_hand(context), held_by=ROBOT, attached_to="")


def _come_within_reach(context: SkillContext, task: Task) -> Ticks:
    """It stays where it is if the server can only refuse, or has nothing to go to."""
    hand = skill_named(task.skill).hand
    aim = task.target if hand == "releases" else task.object or task.target
    if not (aim and context.wiring.base and (hand or task.skill == "set")):
        return
    thing = context.surroundings.thing_at(context.placed(aim))
    futile = {"grasps": context.held or (thing and thing.fixed), "releases": not context.held}
    if futile.get(hand) or (aim.id and aim.id == context.held):
        return
    box, journey = context.surroundings.extent(aim), Journey(context, task)
    if hand == "releases" and task.relation in SIDES:
        spot = journey.planner().side_of(box, task.relation, _BESIDE)
        box = context.surroundings.spot(at_height(spot, box.low[2]))
    elif hand == "releases" and task.relation == "under":
        box = Box(box.low * (1, 1, 0), box.high * (1, 1, 0))

    room = bool(thing and is_room(thing))

    def plan(planner: StancePlanner) -> Array | None:
        if room:
            return planner.to_enter(box)
        if aim.kind == "person":
            return planner.to_meet(box.centre[:2])
        if task.relation == "away_from":
            return planner.to_be_near(box, _AWAY, 2 * _AWAY)
        return planner.to_approach(box)

    journey.aim = None if room else vec3(box.centre)
    yield from journey.travel(plan)


def _delegate(context: SkillContext, task: Task, server: str) -> Ticks:
    """The server has every joint meanwhile, and the arm for as long as that holds something."""
    yield from context.wait_for_quiet()  # the server may drive
    context.phase = "handling"
    yield from context.move(context.tucked())
    context.outbox += context.joints.halt(context.now)
    context.joints.claimed.update(context.joints.names)
    yield from context.request(Delegate(server, task))
    thing, target, hand = task.object, task.target, skill_named(task.skill).hand
    if thing and hand == "grasps":
        hold(context, thing.id)
        yield from await_news(context, thing.id, lambda known: known.held_by == ROBOT)
    elif hand == "releases":
        id = context.held or (thing.id if thing else "")
        release(context)
        if not (yield from await_news(context, id, lambda known: known.held_by != ROBOT)):
            _report_release(context, task, id, target.position if target else _hand(context))
    elif thing and task.state:
        shown = yield from await_news(context, thing.id, lambda known: task.state in known.states)
        if not shown:
            states = context.surroundings.things[thing.id].states
            _report(context, thing.id, states=with_state(states, task.state))


def await_news(
    context: SkillContext, thing_id: str, shows: Callable[[Thing], bool]
) -> Generator[None, None, bool]:
    """False if the memory has the thing, and still does not show what was done to it."""
    until = context.now + _NEWS
    while (thing := context.surroundings.things.get(thing_id)) and not shows(thing):
        if context.now > until:
            return False
        yield
    return True


def _receive(context: SkillContext, task: Task, gripper: Gripper) -> Ticks:
    thing = required(task.object, "object")
    if context.held:
        raise TaskError("hands_full", "it holds something already", context.held)
    context.asked_for = context.surroundings.things.get(thing.id)
    yield from _hold_out(context, task, gripper.offer | gripper.open)
    yield from context.move(gripper.closed, _CLOSING_PACE, arrive=False)
    yield from context.wait(_AFTER_TOUCH)
    empty = gripper.feels and all(context.is_at(*each) for each in gripper.closed.items())
    if not empty:
        hold(context, thing.id)
        context.unfelt = not gripper.feels
    yield from context.move(gripper.carry)
    if empty:
        raise TaskError("not_held", "nothing was put in its hand")


def _settle_doubt(context: SkillContext, task: Task, gripper: Gripper) -> Ticks:
    """A person has said whether a hand that feels nothing has the thing."""
    thing = context.asked_for
    if task.state == HELD:
        id = required(task.object, "object").id
        if not context.held:  # a stop came before the fingers had closed
            yield from context.move(gripper.closed, _CLOSING_PACE, arrive=False)
        hold(context, id)
        if thing and thing.id == id and id not in context.surroundings.things:
            held = replace(thing, position=_hand(context), position_error=_DOUBT, held_by=ROBOT)
            context.outbox.append(Percepts(0.0, (held,), "driver"))
    elif context.unfelt:
        yield from context.move(gripper.offer)  # palm up, in case the person is mistaken
        release(context)
        yield from context.move(gripper.open, _CLOSING_PACE)
        yield from context.move(gripper.carry)
    context.unfelt = False


def _hand_over(context: SkillContext, task: Task, gripper: Gripper) -> Ticks:
    if not context.held:
        raise TaskError("not_held", "its hand is empty")
    yield from _hold_out(context, task, gripper.offer)
    context.joints.grip = {}
    yield from context.move(gripper.open, _CLOSING_PACE)
    place = task.target.position if task.target and task.skill == "put" else _hand(context)
    if not context.unfelt:
        _report_release(context, task, context.held, place)
    release(context)
    yield from context.wait(2 * _AFTER_TOUCH)
    yield from context.move(gripper.carry)


def _hold_out(context: SkillContext, task: Task, joints: dict[str, float]) -> Ticks:
    yield from make_room(context, task, joints)
    context.phase = "reaching"
    yield from context.move(joints)
    context.phase, began = "waiting", context.now
    while context.now < began + _WAITS_FOR_HELP and context.touched_at < began:
        yield
    yield from context.wait(_AFTER_TOUCH)


def _report_release(context: SkillContext, task: Task, thing_id: str, place: Vec3) -> None:
    host = task.target.id if task.target and task.skill == "plug" else ""
    holder = PERSON if task.skill == "give" else ""
    _report(context, thing_id, position=place, held_by=holder, attached_to=host)


def _is_in_hand(context: SkillContext, thing: Thing) -> bool:
    near = math.dist(thing.position[:2], _hand(context)[:2]) < _IN_HAND[0]
    return thing.held_by == ROBOT and near


def _hand(context: SkillContext) -> Vec3:
    pose, (ahead, height) = context.pose, _IN_HAND
    x, y = pose.x + ahead * math.cos(pose.yaw), pose.y + ahead * math.sin(pose.yaw)
    return x, y, height * context.profile.shoulder_height


def _report(context: SkillContext, thing_id: str, **changes: object) -> None:
    """The position is what the hand was asked for, not what a camera saw."""
    for thing in context.known.things:
        if thing.id == thing_id:
            if "position" in changes:
                changes["position_error"] = max(thing.position_error, _DOUBT)
            changed = replace(thing, **changes)  # type: ignore[arg-type]
            context.outbox.append(Percepts(0.0, (changed,), "driver"))
