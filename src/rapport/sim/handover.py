"""The help that a robot with a gripper and no manipulation server asks of people."""

from rapport.core.skills import acts_of
from rapport.core.tasks import Task
from rapport.core.things import ELECTRIFIED, Thing
from rapport.robot.control.boxes import Box
from rapport.robot.control.surroundings import walled_off
from rapport.robot.control.tasks import TaskError
from rapport.robot.wiring import Gripper
from rapport.sim.grasping import HANDS_OVER
from rapport.sim.hands import HandAction, Hands
from rapport.sim.place_planner import PlacePlanner

_HELD_OUT = 0.1  # rad or m from the gripper's `offer`
_BEFORE_IT = 0.6  # rad from the robot's heading
_IN_LINE = 0.3  # rad aside that count as much as twice the distance


class Handover:
    """What the robot faces is put in the hand that it holds out and closes, and taken as it opens.

    The helper is not drawn. A thing goes where the robot asks, if that is near; else to the person
    if they stand by; else it is set down.
    """

    def __init__(self, hands: Hands, gripper: Gripper) -> None:
        self._hands, self._gripper = hands, gripper
        self._was_open = False

    def step(self, asked: Task | None) -> None:
        """Raises TaskError if what it is given hurts."""
        body, gripper = self._hands.body, self._gripper
        if any(abs(body.joints[name] - at) > _HELD_OUT for name, at in gripper.offer.items()):
            self._was_open = False
            return
        name, shut = next(iter(gripper.closed.items()))
        opening = (body.goals[name] - shut) / ((gripper.open.get(name, shut) - shut) or 1.0)
        if opening > 0.9:
            self._was_open = True
            if body.held:
                self._relieve(asked)
        elif opening < 0.5 and self._was_open:
            self._was_open = False
            self._load(asked.object.id if asked and asked.object else "")

    def _load(self, named: str) -> None:
        hands, body, room = self._hands, self._hands.body, self._hands.room
        loose = (t for t in room.things.values() if not t.fixed and t.held_by not in room.bodies)
        near = (t for t in loose if self._is_near(room.boxes[t.id]))
        before = (t for t in near if abs(body.bearing(t.position)) <= _BEFORE_IT)
        thing = min(before, key=lambda t: (t.id != named, self._miss(t)), default=None)
        if thing is None:
            return
        if ELECTRIFIED in thing.states:
            raise TaskError("hurt", "touched something electrified", thing.id)
        hands.take_hold(hands.holding_side, thing.id)
        body.obstructed = {name: body.joints[name] for name in self._gripper.closed}

    def _is_near(self, box: Box) -> bool:
        here = self._hands.body.position
        walls = (wall for wall in self._hands.room.walls if wall.distance(box.centre[:2]) > 0)
        near = box.distance(here) < HANDS_OVER
        return bool(near and not walled_off(walls, here, box.shrunk(0.05).nearest(here)).any())

    def _miss(self, thing: Thing) -> float:
        """How far aside it is. Of two in line, the nearer is meant."""
        body = self._hands.body
        distance = float(self._hands.room.boxes[thing.id].distance(body.position))
        return distance * (abs(body.bearing(thing.position)) + _IN_LINE)

    def _relieve(self, asked: Task | None) -> None:
        hands, body, room = self._hands, self._hands.body, self._hands.room
        target = asked.target if asked else None
        if target and target.kind == "person":
            room.addressed = room.who_is_at(target.position)
        planner, person, body.obstructed = PlacePlanner(room, body), room.person_box, {}
        facing = abs(body.bearing(person.centre)) < _BEFORE_IT
        host = room.standing().get(target.id) if target and target.kind == "object" else None
        if asked and target and host and self._is_near(host):
            place, within = planner.at_thing(target.id, asked.relation)
            hands.action = HandAction(acts_of("put"), body.held, target.id)
            room.move(body.held, place)
            room.let_go(body, target.id if within and asked.relation != "under" else "")
        elif room.addressed in room.people and facing and self._is_near(person):
            hands.action = HandAction(acts_of("give"), body.held)
            room.hand_to_person(body, planner.with_person())
        else:
            hands.action = HandAction(acts_of("put"), body.held)
            room.move(body.held, planner.nearby())
            room.let_go(body)
