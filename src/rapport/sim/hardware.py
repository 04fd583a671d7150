"""One robot as hardware: motors, laser, bumper, battery, a grasping server, and what hurts it."""

import math

from rapport.core.feelings import Incident
from rapport.core.scene import Scene
from rapport.core.shapes import shape_of
from rapport.core.tasks import Outcome, Task
from rapport.core.things import ELECTRIFIED, ROBOT, SMOKING
from rapport.robot.control.collision_guard import Scan
from rapport.robot.control.commands import Velocity
from rapport.robot.control.tasks import TaskError, Ticks
from rapport.sim.body import TICK, SimulatedBody
from rapport.sim.floor_plan import FloorPlan
from rapport.sim.grasping import serve
from rapport.sim.handover import Handover
from rapport.sim.hands import Hands
from rapport.sim.room import Room

_WORKING_SECONDS = 3600.0  # from a full battery to an empty one
_CHARGING_SECONDS = 15.0  # and back
_DOCKED, _TOUCHES, _BREATHES = 0.28, 0.14, 0.5  # m from the base's edge
_FACING = 0.7  # rad
_ONE_HARM = 2.0  # s


class Hardware:
    """All that a driver commands and reads. It has no skill but those of its server."""

    def __init__(self, body: SimulatedBody, room: Room, scene: Scene) -> None:
        self.body, self._room = body, room
        self.hands = Hands(body, room)
        self.floor_plan = FloorPlan(room, body)
        gripper = None if body.wiring.manipulation else body.wiring.gripper
        self._handover = Handover(self.hands, gripper) if gripper else None
        self._effects = scene.effects
        self._incidents: list[Incident] = []
        self._ticks: Ticks | None = None
        self._addressed = ""
        self._outcome: Outcome | None = None
        self._hurt_at = -math.inf
        self.asked: Task | None = None  # what it is about, as the people near it can tell
        self.charging = False
        self._find_charger()

    @property
    def serving(self) -> bool:
        return self._ticks is not None

    @property
    def working(self) -> bool:
        """Whether anything goes on but a trajectory."""
        return self.serving or self.body.driving or (self.charging and self.body.battery < 1)

    def scan(self) -> Scan | None:
        base = self.body.wiring.base
        return self.floor_plan.scan(base.laser) if base and base.laser else None

    def serve(self, task: Task, now: float) -> None:
        """Gives the grasping server a task. One that runs is dropped, with no outcome."""
        self.cancel(now)
        room, person = self._room, task.target and task.target.kind == "person" and task.target
        self._addressed = room.who_is_at(person.position) if person else room.last_speaker
        self._ticks, self.hands.phase = serve(self.hands, task), "handling"
        self._resume(now)

    def cancel(self, now: float) -> None:
        """The server stops dead. The hand keeps what it holds."""
        if self._ticks:
            self.body.following = None
            self.body.drive(Velocity(), now)
        self._ticks = self._outcome = None
        self._apply_effects()

    def take_outcome(self) -> Outcome | None:
        """The server's, once, when its task has ended."""
        outcome, self._outcome = self._outcome, None
        return outcome

    def take_incidents(self) -> list[Incident]:
        """The harms and changes of state since the last call."""
        incidents, self._incidents = self._incidents, []
        return incidents

    def note_states(self, id: str, by: str) -> None:
        states = self._room.things[id].states
        self._incidents.append(Incident("state", by, object=id, states=states))

    def step(self, now: float) -> None:
        """One tick, which ends at `now`."""
        body, rolled = self.body, self.body.velocity != Velocity()
        if self.charging:
            body.battery = min(body.battery + TICK / _CHARGING_SECONDS, 1.0)
        elif self.working:
            body.battery = max(body.battery - TICK / _WORKING_SECONDS, 0.0)
        body.step(now, self.floor_plan.collides)
        self.hands.carry()
        if body.velocity != Velocity():
            self.charging = False
        elif rolled and not self.serving:
            self._find_charger()
            self._meet_hazards(now)
        self._resume(now)

    def _resume(self, now: float) -> None:
        self.hands.now = now
        try:
            if self._ticks:
                self._room.addressed = self._addressed
                next(self._ticks)
                return
            if self._handover:
                self._handover.step(self.asked)
        except StopIteration:
            self._outcome = Outcome("done")
        except TaskError as error:
            if self._ticks:
                self._outcome = Outcome(error.status, "", error.culprit, error.detail)
            if error.status == "hurt":
                self._hurt(error.culprit, now)
        self._ticks = None
        self._apply_effects()

    def _within(self, gap: float) -> list[str]:
        boxes, body = self._room.standing().items(), self.body
        return [id for id, box in boxes if box.distance(body.position) < body.radius + gap]

    def _find_charger(self) -> None:
        near = (self._room.things[id] for id in self._within(_DOCKED))
        self.charging = any(shape_of(t).charges and ELECTRIFIED not in t.states for t in near)

    def _meet_hazards(self, now: float) -> None:
        """It has come to rest. To bring something to a smoking thing, and so mend it, is safe."""
        body, touched = self.body, self._within(_TOUCHES)
        for id in self._within(_BREATHES):
            thing, nearest = self._room.things[id], self._room.boxes[id].nearest(body.position)
            live = id in touched and shape_of(thing).charges and ELECTRIFIED in thing.states
            smoking = SMOKING in thing.states and not body.held
            if (live or smoking) and abs(body.bearing(nearest)) < _FACING:
                self._hurt(id, now)

    def _hurt(self, id: str, now: float) -> None:
        if now > self._hurt_at + _ONE_HARM:
            self._hurt_at = now
            self._incidents.append(Incident("harm", object=id, states=self._room.things[id].states))

    def _apply_effects(self) -> None:
        """However a task ends, what the hand has done has its effects."""
        action, self.hands.action = self.hands.action, None
        if action is None:
            return
        changed = [action.object] if action.sets_state else []
        for effect in self._effects:
            before = self._room.things[effect.changes].states
            follows = any(effect.follows(act, action.object, action.target) for act in action.acts)
            if follows and (after := effect.applied_to(before)) != before:
                self._room.set_states(effect.changes, after)
                changed.append(effect.changes)
        for id in dict.fromkeys(changed):
            self.note_states(id, ROBOT)
