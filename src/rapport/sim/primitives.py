"""The movements that skills are made of. Each is a generator that yields once a tick."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from rapport.core.geometry import wrap_angle
from rapport.core.skills import acts_of
from rapport.core.things import Referent
from rapport.core.vectors import Array, length
from rapport.robot.control.boxes import Box, at_height, turned
from rapport.robot.control.tasks import MAX_DISTANCE, TaskError, Ticks
from rapport.sim.body import SIDES, TICK, UPRIGHT, Side, SimulatedBody, arm_posture
from rapport.sim.room import Room
from rapport.sim.route_following import TURN_RATE, RouteFollower
from rapport.sim.stance_planner import StancePlanner, grasp_points
from rapport.sim.traffic import Traffic

Plan = Callable[[StancePlanner], Array | None]

_FOUND_WITHIN = 0.3
_OPEN, _CLOSED, _RELAXED = 0.95, 0.4, 0.6
_HAND_ASIDE = 0.12  # the work lies this far towards the side of the arm that does it


@dataclass(frozen=True)
class HandAction:
    """What a hand has done. `acts` are all the names that a scene's effects may know it by."""

    acts: tuple[str, ...]
    object: str
    target: str = ""
    sets_state: bool = False


class MotionPrimitives:
    """Drives, reaches and grasps for one robot. Places are in the world's frame, in metres.

    `phase` and `progress` say how the running skill is getting on, and `action` what it did.
    """

    def __init__(self, body: SimulatedBody, room: Room) -> None:
        self.body = body
        self.room = room
        self.traffic = Traffic(body, room)
        self.phase = ""
        self.progress = 0.0
        self.approached: tuple[str, ...] = ()
        self.avoided: tuple[Referent, ...] = ()
        self.action: HandAction | None = None
        self.holding_side: Side = "R"
        # The held thing's centre from the hand, and its spin, both relative to the base.
        self._grip_offset: Array = np.zeros(3)
        self._grip_spin = 0.0

    @property
    def carried(self) -> list[str]:
        return self.room.with_riders(self.body.held)

    def check_unclaimed(self, id: str) -> None:
        """Fails if another robot carries the thing."""
        for other in self.room.others(self.body):
            if id in self.room.with_riders(other.held):
                raise TaskError("failed", f"{other.name} is carrying it", other.name)

    def free_side(self, point: Array) -> Side:
        if self.body.held:
            return "L" if self.holding_side == "R" else "R"
        return "L" if self.body.bearing(point) > 0.35 else "R"

    def planner(self) -> StancePlanner:
        avoided = [self.box_of(each) for each in self.avoided if each.id not in self.approached]
        return StancePlanner(self.room, self.body, self.approached, avoided)

    def is_there(self, referent: Referent) -> bool:
        box = self.room.boxes.get(referent.id)
        return box is not None and bool(box.distance(referent.position) <= _FOUND_WITHIN)

    def box_of(self, referent: Referent) -> Box:
        """Where it is, or, if it is not where the mind believes, that place."""
        if referent.kind == "person":
            return self.room.person_box
        if referent.kind == "object" and self.is_there(referent):
            return self.room.boxes[referent.id]
        return Box.around(referent.position, 0.08 if referent.kind == "object" else 0.0)

    def report(self, phase: str, progress: float) -> None:
        self.phase, self.progress = phase, max(self.progress, progress)

    def wait(self, seconds: float) -> Ticks:
        for _ in range(math.ceil(seconds / TICK - 1e-9)):
            yield

    def settle(self) -> Ticks:
        while self.body.drive or not (self.body.posed and self.body.aimed):
            yield

    def brake(self) -> Ticks:
        while self.body.drive:
            self.body.drive.brake()
            self.report("braking", 0.0)
            yield

    def tuck(self, seconds: float = 0.9) -> float:
        """Starts to stand up and draw the arms in, and returns how long that will take."""
        goals = dict(UPRIGHT)
        for side in SIDES:
            laden = bool(self.body.held) and side == self.holding_side
            goals |= arm_posture(side, "bent" if laden else "hanging")
            goals[f"{side}Hand"] = _CLOSED if laden else _RELAXED
        return self.body.relax(goals, seconds)

    def turn(self, angle: float, rate: float = TURN_RATE) -> None:
        """Starts to turn on the spot, by radians to the left."""
        if abs(angle) > 0.01:
            here = self.body.position[None]
            self.body.drive = RouteFollower(self.body.base, here, angle, False, rate)

    def travel(self, plan: Plan, facing: Box | None, hand: Side | None = None) -> Ticks:
        """Drives where the plan says, and ends up facing the box, with `hand` ready for it."""
        while True:
            people = self.room.places
            try:
                if (route := plan(self.planner())) is None:
                    raise self.no_path(facing)
            except TaskError as failure:
                if failure.status == "failed" or not self.traffic.may_clear:
                    raise
                self.report("waiting", 0.0)
                yield from self.traffic.stand_by()
                continue
            if self.traffic.crosses(route):
                self.report("waiting", 0.0)
                yield from self.traffic.give_way(route)
                continue
            turn = self._turn_to_face(route, facing, hand)
            self.tuck()
            if len(route) == 1 and abs(turn) < (0.3 if hand else 0.03):
                return
            self.body.drive = drive = RouteFollower(self.body.base, route, turn)
            while self.body.drive and self.room.places == people:
                self.report("driving", 0.7 * drive.progress)
                self._watch(facing, drive.remaining)
                if hand and drive.remaining < 0.6:
                    self.body.move(arm_posture(hand, "bent"), 0.8)
                yield
            if not self.body.drive:
                return
            yield from self.yield_to_person()

    def yield_to_person(self) -> Ticks:
        """They have moved, so the route may no longer be free."""
        if any(box.distance(self.body.position) < 0.6 for box in self.room.people_boxes):
            self.body.halt()
        yield from self.brake()

    def go_within_reach(self, box: Box, hand: Side, id: str = "") -> Ticks:
        """`id` is the thing that it needs there, which another robot may take meanwhile."""

        def plan(planner: StancePlanner) -> Array | None:
            self.check_unclaimed(id)
            route = planner.to_reach(box)
            if route is None and planner.to_be_near(box, 0.5, self.near_enough(box)) is not None:
                raise TaskError("out_of_reach", "it is too high, too low or too far in")
            return route

        yield from self.travel(plan, box, hand)

    def near_enough(self, box: Box) -> float:
        """How far off the robot may stop: farther, if the box lies on or in something wide."""
        around = (b for b in self.room.standing().values() if b.distance(box.centre[:2]) == 0)
        widths = [float(other.size[:2].min()) for other in around if other is not box]
        return 0.9 + min(max(widths, default=0.0) / 2, 3.0)

    def no_path(self, goal: Box | None) -> TaskError:
        if goal is None:
            return TaskError("no_path", "there is no room to drive")
        if goal.distance(self.body.position) > MAX_DISTANCE:
            return TaskError("no_path", f"it is more than {MAX_DISTANCE:.0f} m away")
        _, culprit = self.planner().straight(goal.nearest(self.body.position))
        return TaskError("no_path", "no route is wide enough", culprit)

    def reach(self, side: Side, box: Box, from_above: float = 0.04) -> Ticks:
        """Brings the hand to the box. A thing in that hand ends up filling the box."""
        point = grasp_points(box, self.body.position)
        laden = bool(self.body.held) and side == self.holding_side
        self.report("reaching", 0.75)
        self.body.look_at(point)
        back = (0.0, 0.0, 0.0) if laden else turned((-0.09, 0, 0), self.body.base.yaw)
        before = self.body.reaching(side, point + back + (0, 0, from_above))
        seconds = self.body.move(before | ({} if laden else {f"{side}Hand": _OPEN}), 0.9)
        if laden:
            yield from self._shift_grip(box.centre - point, 0.8 * seconds)
        else:
            yield from self.wait(0.8 * seconds)
        self.body.move(self.body.reaching(side, point), 0.55)
        while not self.body.posed:
            yield
        if (miss := math.dist(self.body.hand(side), point)) > 0.05:
            raise TaskError("out_of_reach", f"the hand stopped {miss:.2f} m short")

    def grasp(self, side: Side, id: str) -> Ticks:
        """Closes the hand, and lifts the thing clear."""
        self.report("grasping", 0.85)
        yield from self.wait(self.body.move({f"{side}Hand": _CLOSED}, 0.25))
        self.check_unclaimed(id)
        hand, yaw = self.body.hand(side), self.body.base.yaw
        self._grip_offset = turned(self.room.boxes[id].centre - hand, -yaw)
        self.holding_side, self._grip_spin = side, self.room.spins[id] - yaw
        host = self.room.things[id].attached_to
        self.action = HandAction(acts_of("take") + (acts_of("unplug") if host else ()), id, host)
        self.room.pick_up(self.body, id)
        yield from self.withdraw(side, turned((-0.03, 0, 0.1), yaw))

    def release(self) -> Ticks:
        """Opens the hand that has just let go, and draws it back."""
        side = self.holding_side
        self.report("releasing", 0.85)
        yield from self.wait(self.body.move({f"{side}Hand": _OPEN}, 0.3))
        yield from self.withdraw(side, turned((-0.12, 0, 0.05), self.body.base.yaw))

    def withdraw(self, side: Side, first: Array) -> Ticks:
        self.report("withdrawing", 0.9)
        seconds = self.body.move(self.body.reaching(side, self.body.hand(side) + first), 0.45)
        yield from self.wait(0.7 * seconds)
        self.tuck()
        self.body.aim_head(0.0, 0.3)
        while not self.body.posed:
            yield

    def carry(self) -> None:
        """Keeps the held thing in the hand. Called every tick."""
        if self.body.held:
            yaw = self.body.base.yaw
            centre = self.body.hand(self.holding_side) + turned(self._grip_offset, yaw)
            centre[2] = max(centre[2], self.room.boxes[self.body.held].size[2] / 2)
            self.room.move(self.body.held, centre, self._grip_spin + yaw)

    def _shift_grip(self, offset: Array, seconds: float) -> Ticks:
        """Eases the held thing to `offset` from the hand, and back to its yaw in the scene."""
        yaw = self.body.base.yaw
        for ticks_left in range(math.ceil(seconds / TICK), 0, -1):
            self._grip_offset += (turned(offset, -yaw) - self._grip_offset) / ticks_left
            self._grip_spin += wrap_angle(-yaw - self._grip_spin) / ticks_left
            yield

    def _turn_to_face(self, route: Array, box: Box | None, hand: Side | None) -> float:
        if box is None:
            x, y = route[-1] - route[max(len(route) - 10, 0)]
        else:
            x, y = (grasp_points(box, route[-1]) if hand else box.centre)[:2] - route[-1]
        if (distance := math.hypot(x, y)) < 0.1:
            return 0.0
        aside = {"L": -_HAND_ASIDE, "R": _HAND_ASIDE, None: 0.0}[hand]
        return wrap_angle(math.atan2(y, x) + math.atan2(aside, distance) - self.body.base.yaw)

    def _watch(self, box: Box | None, remaining: float) -> None:
        """Eyes on the goal while it is roughly ahead, and otherwise on the way."""
        if box is not None and (abs(self.body.bearing(box.centre)) < 1.7 or remaining < 0.5):
            self.body.look_at(self.focus(box))
        else:
            self.body.aim_head(0.4 * self.body.velocity[2], 0.2)

    def focus(self, box: Box) -> Array:
        """Where to look at the box: the middle of a thing, the face of the person."""
        person = self.room.person_box
        if length(box.centre - person.centre) < 1e-6:
            return at_height(person.centre[:2], 1.5)
        return box.centre
