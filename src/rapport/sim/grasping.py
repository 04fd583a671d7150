"""The simulator's manipulation server. The driver has brought the robot within reach."""

from collections.abc import Callable

import numpy as np

from rapport.core.rooms import is_room
from rapport.core.skills import acts_of, skill_named
from rapport.core.tasks import Task
from rapport.core.things import ELECTRIFIED, SMOKING, Referent, with_state
from rapport.core.vectors import Array, length, unit
from rapport.robot.control.boxes import Box, at_height, turned
from rapport.robot.control.tasks import TaskError, Ticks, check_numbers, required
from rapport.sim.hands import HandAction, Hands
from rapport.sim.place_planner import PlacePlanner
from rapport.sim.room import Room

HANDS_OVER = 1.6  # m from a person, at most

_FOUND_WITHIN = 0.3  # m


def serve(hands: Hands, task: Task) -> Ticks:
    """After a failure it draws the arms in, and quickly if it was hurt."""
    check_numbers(task)
    if task.skill == "charge":
        raise TaskError("failed", "there is no charger here")
    if skill_named(task.skill).server:
        _change_room(hands, task)
        return
    if task.skill not in _SERVICES:
        raise TaskError("unsupported", f"the simulator cannot '{task.skill[:40]}'")
    hands.body.handled = ""
    try:
        yield from _SERVICES[task.skill](hands, task)
    except TaskError as failure:
        yield from hands.tuck(0.35 if failure.status == "hurt" else 0.6)
        raise


def _change_room(hands: Hands, task: Task) -> None:
    """A lab's own skill has been served or acted out, and has the effects that its entry names."""
    room, skill = hands.room, skill_named(task.skill)
    if task.object and (thing := room.things.get(task.object.id)):
        room.set_states(thing.id, skill.applied_to(thing.states))
        target = task.target.id if task.target else ""
        changed = not skill.is_shown_by(thing.states)
        hands.action = HandAction((task.skill,), thing.id, target, sets_state=changed)


def _take(hands: Hands, task: Task) -> Ticks:
    wanted, room, held = required(task.object, "object"), hands.room, hands.body.held
    if held == wanted.id:
        return
    if held:
        raise TaskError("hands_full", "it holds one thing at a time", held)
    yield from _find(hands, wanted)
    if room.things[wanted.id].fixed or is_room(room.things[wanted.id]):
        raise TaskError("too_heavy", "it is fixed in place")
    side = hands.free_side(room.boxes[wanted.id].centre)
    yield from _touch(hands, wanted.id, side)
    yield from hands.grasp(side, wanted.id)


def _set_state(hands: Hands, task: Task) -> Ticks:
    wanted, room = required(task.object or task.target, "object"), hands.room
    if task.state and not acts_of("set", task.state):
        raise TaskError("unsupported", f"it cannot make a thing {task.state}")
    yield from _find(hands, wanted)
    _check_no_robot(room, wanted.id)
    side = hands.free_side(room.boxes[wanted.id].centre)
    in_hand = wanted.id in hands.carried
    if in_hand:
        _check_shock(hands, wanted.id)
    else:
        yield from _touch(hands, wanted.id, side)
    states = room.things[wanted.id].states
    state = task.state or ("off" if "on" in states else "on")
    room.set_states(wanted.id, with_state(states, state))
    hands.body.handled = wanted.id
    hands.action = HandAction(acts_of("set", state), wanted.id, sets_state=True)
    yield from hands.wait(0.2)
    if not in_hand:
        yield from hands.withdraw(side, turned((-0.1, 0, 0.03), hands.body.base.yaw))


def _put(hands: Hands, task: Task) -> Ticks:
    _check_held(hands, task)
    room, target, host = hands.room, task.target, ""
    planner = PlacePlanner(room, hands.body, hands.can_reach)
    if target is None or (target.id in room.things and is_room(room.things[target.id])):
        place = planner.nearby()
    elif target.kind == "spot" and task.relation in ("", "to", "on", "in", "near"):
        place = planner.at_spot(np.array(target.position))
    elif target.kind != "object":
        around = room.person_box if target.kind == "person" else Box.around(target.position)
        place = planner.by(around, task.relation)
    else:
        yield from _find_host(hands, target)
        _check_smoke(room, target.id)
        place, within = planner.at_thing(target.id, task.relation)
        host = target.id if within else ""
    yield from _lower(hands, place, host, from_above=0.09)
    hands.action = HandAction(acts_of("put"), hands.body.held, target.id if target else "")
    room.let_go(hands.body, host if task.relation != "under" else "")
    yield from hands.release()


def _plug(hands: Hands, task: Task) -> Ticks:
    _check_held(hands, task)
    room, target = hands.room, required(task.target, "target")
    if target.kind != "object":
        raise TaskError("failed", f"nothing plugs into a {target.kind}")
    yield from _find_host(hands, target)
    _check_no_robot(room, target.id)
    place = PlacePlanner(room, hands.body, hands.can_reach).plugged_into(target.id)
    yield from _lower(hands, place, target.id, from_above=0.1)
    _check_shock(hands, target.id)
    hands.action = HandAction(acts_of("plug"), hands.body.held, target.id)
    room.let_go(hands.body, target.id, plugged=True)
    yield from hands.release()


def _give(hands: Hands, task: Task) -> Ticks:
    _check_held(hands, task)
    room, body = hands.room, hands.body
    if task.target and task.target.kind != "person":
        yield from _put(hands, task)
        return
    if room.addressed not in room.people:
        raise TaskError("not_found", "the person has left")
    apart = room.person_box.centre[:2] - body.position
    if length(apart) > HANDS_OVER:
        raise TaskError("out_of_reach", "it cannot get near enough to the person")
    size = room.boxes[body.held].size
    offered = body.position + unit(apart) * (body.radius + 0.2 + size[:2].min() / 2)
    height = min(body.profile.shoulder_height, 1.0)
    yield from hands.reach(hands.holding_side, Box.around(at_height(offered, height), size), 0.0)
    hands.phase = "offering"
    yield from hands.look_at(at_height(room.person_box.centre[:2], 1.5), 0.1)
    hands.action = HandAction(acts_of("give"), body.held)
    room.hand_to_person(body, PlacePlanner(room, body).with_person())
    yield from hands.release()


_SERVICES: dict[str, Callable[[Hands, Task], Ticks]] = {
    "take": _take,
    "unplug": _take,
    "put": _put,
    "give": _give,
    "plug": _plug,
    "set": _set_state,
}


def _check_held(hands: Hands, task: Task) -> None:
    held = hands.body.held
    if not held or (task.object and task.object.id != held):
        raise TaskError("not_held", "take it first")


def _check_no_robot(room: Room, id: str) -> None:
    if id in room.bodies:
        raise TaskError("unsupported", "it does not handle another robot")


def _check_smoke(room: Room, id: str) -> None:
    if SMOKING in room.things[id].states:
        raise TaskError("hurt", "came near something smoking", id)


def _check_shock(hands: Hands, id: str) -> None:
    if ELECTRIFIED in hands.room.things[id].states:
        hands.body.handled = id
        raise TaskError("hurt", "touched something electrified", id)


def _find(hands: Hands, referent: Referent) -> Ticks:
    """Fails, after a good look, if the thing is not where the mind believes."""
    if referent.kind != "object":
        raise TaskError("failed", f"it cannot handle a {referent.kind}")
    hands.check_unclaimed(referent.id)
    box = hands.room.boxes.get(referent.id)
    there = box is not None and box.distance(referent.position) <= _FOUND_WITHIN
    if not there and referent.id not in hands.carried:
        yield from hands.look_at(np.array(referent.position), 0.5)
        raise TaskError("not_found", f"no '{referent.id[:40]}' is there")


def _find_host(hands: Hands, referent: Referent) -> Ticks:
    if referent.id in hands.carried:
        raise TaskError("failed", "the target is itself being carried")
    yield from _find(hands, referent)


def _touch(hands: Hands, id: str, side: str) -> Ticks:
    box = hands.room.boxes[id]
    if hands.can_reach(box):
        _check_smoke(hands.room, id)
    yield from hands.reach(side, box)
    _check_unmoved(hands, id, box)
    _check_shock(hands, id)


def _lower(hands: Hands, place: Array, host: str, from_above: float) -> Ticks:
    room, held = hands.room, hands.body.held
    support = room.boxes.get(host)
    yield from hands.reach(hands.holding_side, Box.around(place, room.boxes[held].size), from_above)
    _check_unmoved(hands, host, support)
    room.move(held, place)


def _check_unmoved(hands: Hands, id: str, box: Box | None) -> None:
    """A person or another robot may have carried it off meanwhile."""
    hands.check_unclaimed(id)
    if box and box.distance(hands.room.boxes[id].centre) > 0:
        raise TaskError("not_found", f"'{id}' has been moved")
