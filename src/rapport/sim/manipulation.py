"""The skills that use a hand: take, put, give, plug, unplug and set."""

import numpy as np

from rapport.core.skills import acts_of
from rapport.core.tasks import Task
from rapport.core.things import Referent, with_state
from rapport.core.vectors import Array, length, unit
from rapport.robot.control.boxes import Box, at_height, turned
from rapport.robot.control.tasks import TaskError, Ticks, required
from rapport.sim.body import Side
from rapport.sim.navigation import approach, check_found, check_present, check_shock, check_smoke
from rapport.sim.place_planner import PlacePlanner
from rapport.sim.primitives import HandAction, MotionPrimitives
from rapport.sim.room import Room
from rapport.sim.stance_planner import StancePlanner


def take(moves: MotionPrimitives, task: Task) -> Ticks:
    wanted, room = required(task.object, "object"), moves.room
    if moves.body.held:
        if moves.body.held == wanted.id:
            return
        raise TaskError("hands_full", "it holds one thing at a time", moves.body.held)
    yield from _find(moves, wanted)
    if room.things[wanted.id].fixed:
        raise TaskError("too_heavy", "it is fixed in place")
    side = moves.free_side(room.boxes[wanted.id].centre)
    yield from _touch(moves, wanted.id, side)
    yield from moves.grasp(side, wanted.id)


def set_state(moves: MotionPrimitives, task: Task) -> Ticks:
    wanted, room = required(task.object or task.target, "object"), moves.room
    if task.state and not acts_of("set", task.state):
        raise TaskError("unsupported", f"it cannot make a thing {task.state}")
    yield from _find(moves, wanted)
    _check_no_robot(moves, wanted.id)
    side = moves.free_side(room.boxes[wanted.id].centre)
    in_hand = wanted.id in moves.carried
    if in_hand:
        check_shock(moves, wanted.id)
    else:
        yield from _touch(moves, wanted.id, side)
    states = room.things[wanted.id].states
    state = task.state or ("off" if "on" in states else "on")
    room.set_states(wanted.id, with_state(states, state))
    moves.body.handled = wanted.id
    moves.action = HandAction(acts_of("set", state), wanted.id, sets_state=True)
    yield from moves.wait(0.2)
    if not in_hand:
        yield from moves.withdraw(side, turned((-0.1, 0, 0.03), moves.body.base.yaw))


def put(moves: MotionPrimitives, task: Task) -> Ticks:
    _check_held(moves, task)
    room, target = moves.room, task.target
    host = ""
    if target and target.kind == "object":
        yield from _find_host(moves, target)
        host = target.id if _goes_within(room, target.id, task.relation) else ""

    def places(planner: PlacePlanner) -> list[Array]:
        if target is None:
            return planner.nearby()
        if host:
            return planner.within(host, task.relation)
        if target.kind == "spot" and task.relation in ("", "to", "on", "in", "near"):
            return planner.at_spot(np.array(target.position))
        return planner.by(moves.box_of(target), task.relation)

    place, support = _choose(moves, places(PlacePlanner(room, moves.body))), room.boxes.get(host)
    yield from moves.go_within_reach(place, moves.holding_side, host)
    yield from moves.traffic.keep_clear(place)
    if target and target.kind == "object":
        check_smoke(moves, target.id)
    yield from moves.reach(moves.holding_side, place, from_above=0.09)
    _check_unmoved(moves, host, support)
    room.move(moves.body.held, place.centre)
    moves.action = HandAction(acts_of("put"), moves.body.held, target.id if target else "")
    room.let_go(moves.body, host if task.relation != "under" else "")
    yield from moves.release()


def plug(moves: MotionPrimitives, task: Task) -> Ticks:
    _check_held(moves, task)
    room, target = moves.room, required(task.target, "target")
    if target.kind != "object":
        raise TaskError("failed", f"nothing plugs into a {target.kind}")
    yield from _find_host(moves, target)
    _check_no_robot(moves, target.id)
    support = room.boxes[target.id]
    place = _choose(moves, PlacePlanner(room, moves.body).plugged_into(target.id))
    yield from moves.go_within_reach(place, moves.holding_side, target.id)
    yield from moves.traffic.keep_clear(place)
    yield from moves.reach(moves.holding_side, place, from_above=0.1)
    _check_unmoved(moves, target.id, support)
    check_shock(moves, target.id)
    room.move(moves.body.held, place.centre)
    moves.action = HandAction(acts_of("plug"), moves.body.held, target.id)
    room.let_go(moves.body, target.id, plugged=True)
    yield from moves.release()


def give(moves: MotionPrimitives, task: Task) -> Ticks:
    _check_held(moves, task)
    room, body = moves.room, moves.body
    if task.target and task.target.kind != "person":
        yield from put(moves, task)
        return
    yield from moves.travel(StancePlanner.to_meet, room.person_box, moves.holding_side)
    check_present(moves)
    apart = room.person_box.centre[:2] - body.position
    if length(apart) > 1.5:
        raise TaskError("out_of_reach", "it cannot get near enough to the person")
    size = room.boxes[moves.body.held].size
    offered = body.position + unit(apart) * (0.44 + size[:2].min() / 2)
    yield from moves.reach(moves.holding_side, Box.around(at_height(offered, 1.0), size), 0.0)
    body.look_at(moves.focus(room.person_box))
    moves.report("offering", 0.85)
    yield from moves.wait(0.4)
    moves.action = HandAction(acts_of("give"), moves.body.held)
    room.hand_to_person(body, PlacePlanner(room, body).with_person())
    yield from moves.release()
    body.look_at(moves.focus(room.person_box))


def _goes_within(room: Room, host: str, relation: str) -> bool:
    """What is taken "to" a table goes on it; what is taken to a lamp or a rocket goes near."""
    if host in room.bodies:
        return False
    if relation in ("", "to"):
        return bool(room.boxes[host].size[:2].min() > 0.25 and room.surface(host) < 1.2)
    return relation in ("on", "in", "under")


def _check_held(moves: MotionPrimitives, task: Task) -> None:
    held = moves.body.held
    if not held or (task.object and task.object.id != held):
        raise TaskError("not_held", "take it first")


def _check_no_robot(moves: MotionPrimitives, id: str) -> None:
    if id in moves.room.bodies:
        raise TaskError("unsupported", "it does not handle another robot")


def _check_unmoved(moves: MotionPrimitives, host: str, box: Box | None) -> None:
    """Another robot may have carried the host off while this one came."""
    moves.check_unclaimed(host)
    if box and box.distance(moves.room.boxes[host].centre) > 0:
        raise TaskError("not_found", f"'{host}' has been moved")


def _find(moves: MotionPrimitives, referent: Referent) -> Ticks:
    """Goes to see, and fails, if the thing is not where the mind believes."""
    if referent.kind != "object":
        raise TaskError("failed", f"it cannot handle a {referent.kind}")
    moves.check_unclaimed(referent.id)
    if not moves.is_there(referent) and referent.id not in moves.carried:
        yield from approach(moves, moves.box_of(referent))
        yield from check_found(moves, referent)


def _find_host(moves: MotionPrimitives, referent: Referent) -> Ticks:
    if referent.id in moves.carried:
        raise TaskError("failed", "the target is itself being carried")
    yield from _find(moves, referent)


def _choose(moves: MotionPrimitives, places: list[Array]) -> Box:
    """The held thing's box at the first place that can be reached, or else at the first place."""
    planner, size = moves.planner(), moves.room.boxes[moves.body.held].size
    boxes = [Box.around(place, size) for place in places]
    place = next((box for box in boxes if planner.to_reach(box) is not None), boxes[0])
    moves.body.claimed = place
    return place


def _touch(moves: MotionPrimitives, id: str, side: Side) -> Ticks:
    """Drives up and puts a hand on the thing, following it if the person carries it off."""
    box = None
    while box is not moves.room.boxes[id]:
        box = moves.room.boxes[id]
        yield from moves.go_within_reach(box, side, id)
        moves.check_unclaimed(id)
        check_smoke(moves, id)
        yield from moves.reach(side, box)
    check_shock(moves, id)
