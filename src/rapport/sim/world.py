"""The simulated world: a robot that performs tasks among things, watched by a person."""

import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import astuple, replace

from rapport.core.errors import InputError
from rapport.core.feelings import Incident
from rapport.core.files import suggest
from rapport.core.geometry import FloorPose, Vec3
from rapport.core.scene import Scene
from rapport.core.tasks import Outcome, Task
from rapport.core.things import ROBOT, Percepts, Thing
from rapport.sim import handling, roaming
from rapport.sim.body import TICK, Body, robot_description
from rapport.sim.figure import PersonPose
from rapport.sim.model import Model
from rapport.sim.moves import Moves, TaskFailedError, Ticks
from rapport.sim.room import Room
from rapport.sim.sight import view_cone, visible

SOURCE = "simulator"

_SKILLS: dict[str, Callable[[Moves, Task], Ticks]] = {
    "go": roaming.go,
    "move": roaming.move,
    "turn": roaming.turn,
    "look": roaming.look,
    "attend": roaming.attend,
    "scan": roaming.scan,
    "retreat": roaming.retreat,
    "charge": roaming.charge,
    "take": handling.take,
    "put": handling.put,
    "give": handling.give,
    "plug": handling.plug,
    "unplug": handling.take,
    "set": handling.set_state,
}
_MAX_GLANCE = 60.0
_MAX_NUMBER = 1e6


class World:
    """Kinematic and deterministic: it moves in fixed ticks, however `advance` is called.

    `room` and `model` are there for the cameras to draw.
    """

    def __init__(self, scene: Scene, now: float = 0.0, battery: float = 1.0) -> None:
        self.urdf = robot_description()[0]
        self.room = Room(scene)
        self._body = Body()
        self._body.battery.charge = battery
        self.model = Model(self._body, self.room)
        self._moves = Moves(self._body, self.room)
        self._known = {entry.id for entry in scene.objects if entry.known}
        self._effects = scene.effects
        self._incidents: list[Incident] = []
        self._time = now
        self._task_id = ""
        self._ticks: Ticks | None = None
        self._outcome: Outcome | None = None

    @property
    def time(self) -> float:
        """When the last tick was, or the last `advance` if the world is still."""
        return self._time

    @property
    def base(self) -> FloorPose:
        return self._body.base

    @property
    def velocity(self) -> tuple[float, float, float]:
        """Forward and left in m/s, and turning in rad/s."""
        return self._body.velocity

    @property
    def joints(self) -> dict[str, float]:
        return dict(self._body.joints)

    @property
    def battery(self) -> float:
        """From 0 to 1."""
        return self._body.battery.charge

    @property
    def charging(self) -> bool:
        return self.phase == roaming.CHARGING

    @property
    def person(self) -> PersonPose:
        return self.room.person

    @person.setter
    def person(self, pose: PersonPose) -> None:
        if not _usable(astuple(pose.stance)):
            raise InputError(f"the person cannot stand at {pose.stance}; give finite numbers")
        self.room.place_person(pose)

    @property
    def things(self) -> dict[str, Thing]:
        """The ground truth."""
        return dict(self.room.things)

    @property
    def moving(self) -> bool:
        """Whether `advance` has anything to do, or an outcome to return."""
        return self._outcome is not None or self._in_motion()

    @property
    def phase(self) -> str:
        return self._moves.phase if self._ticks else ""

    @property
    def progress(self) -> float:
        return self._moves.progress

    def start(self, task: Task) -> None:
        """Replaces any running task, which then has no outcome. The base brakes first."""
        self._apply_effects()
        self._task_id, self._outcome = task.id, None
        self._moves.phase, self._moves.progress = "starting", 0.0
        self._moves.approached = tuple(r.id for r in (task.object, task.target) if r)
        self._moves.avoided = tuple(each for each in task.avoid if _usable(each.position))
        self.room.handled = ""
        self._ticks = self._perform(task)
        self._resume()

    def halt(self) -> None:
        """Stops dead and drops the task, with no outcome. The hand keeps what it holds."""
        self._ticks = self._outcome = None
        self._body.halt()
        self._apply_effects()

    def glance(self, at: Vec3, seconds: float) -> None:
        """Turns the head alone, and then back. A point that is not finite is ignored."""
        if _usable(at) and seconds > 0:
            self._body.glance(at, min(seconds, _MAX_GLANCE))

    def advance(self, now: float) -> Outcome | None:
        """Moves on to `now`, and returns the task's outcome once, when it has ended."""
        while math.isfinite(now) and self._time + TICK <= now + 1e-6 and self._in_motion():
            self._time += TICK
            self._body.step()
            if self._ticks and not self.charging:
                self._body.battery.drain(TICK)
            self._moves.carry()
            self.room.step(TICK)
            self._resume()
        if math.isfinite(now) and not self._in_motion():
            self._time = max(self._time, now)
        outcome, self._outcome = self._outcome, None
        return outcome

    def set_states(self, id: str, states: Iterable[str], by: str = "") -> None:
        if id not in self.room.things:
            raise InputError(f"the scene has no object '{id}'; {suggest(id, list(self.things))}")
        self.room.set_states(id, (state.lower() for state in states))
        self._report_states(id, by)

    def take_incidents(self) -> list[Incident]:
        """The harms and changes of state since the last call."""
        incidents, self._incidents = self._incidents, []
        return incidents

    def percepts(self, now: float, everything_known: bool = False) -> Percepts:
        """What the head sees, what the hand holds, and what the last task handled.

        With `everything_known`, the scene's known objects instead, and no view.
        """
        view = None if everything_known else view_cone(self._body)
        if view is None:
            ids = self._known
        else:
            touched = (
                *self.room.with_riders(self.room.held),
                *self.room.with_riders(self.room.handled),
            )
            ids = visible(self.model, self.room, view).union(touched)
        things = (replace(t, last_seen=now) for id, t in self.room.things.items() if id in ids)
        return Percepts(now, tuple(things), SOURCE, view)

    def view_key(self) -> Hashable:
        """Equal for as long as the head camera's picture is."""
        return self.base, tuple(self._body.joints.values()), self.person, self.room.revision

    def _in_motion(self) -> bool:
        return self._ticks is not None or not (self._body.settled and self.room.settled)

    def _perform(self, task: Task) -> Ticks:
        yield from self._moves.brake()
        if task.skill not in _SKILLS:
            raise TaskFailedError("unsupported", f"it has no skill '{task.skill}'")
        numbers = [x for r in (task.object, task.target) if r for x in r.position]
        if not _usable([*numbers, task.amount or 0.0]):
            raise TaskFailedError("failed", "a position or amount is not a usable number")
        yield from _SKILLS[task.skill](self._moves, task)

    def _resume(self) -> None:
        if self._ticks is None:
            return
        try:
            next(self._ticks)
            return
        except StopIteration:
            self._outcome = Outcome("done", self._task_id)
            self._moves.progress = 1.0
            self._moves.tuck()
        except TaskFailedError as failure:
            self._outcome = Outcome(failure.status, self._task_id, failure.culprit, str(failure))
            self._moves.tuck(0.35 if failure.status == "hurt" else 0.9)
            if failure.status == "hurt":
                states = self.room.things[failure.culprit].states
                self._incidents.append(Incident("harm", object=failure.culprit, states=states))
        self._ticks = None
        self._apply_effects()

    def _apply_effects(self) -> None:
        """As a task ends in any way: what the hand has done stays done."""
        deed, self._moves.deed = self._moves.deed, None
        if deed is None:
            return
        changed = [deed.object] if deed.sets_state else []
        for effect in self._effects:
            before = self.room.things[effect.changes].states
            follows = any(effect.follows(act, deed.object, deed.target) for act in deed.acts)
            if follows and (after := effect.applied_to(before)) != before:
                self.room.set_states(effect.changes, after)
                changed.append(effect.changes)
        for id in dict.fromkeys(changed):
            self._report_states(id, ROBOT)

    def _report_states(self, id: str, by: str) -> None:
        self._incidents.append(Incident("state", by, object=id, states=self.room.things[id].states))


def _usable(numbers: Iterable[float]) -> bool:
    return all(abs(number) <= _MAX_NUMBER for number in numbers)
