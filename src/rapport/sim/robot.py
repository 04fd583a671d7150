"""One robot in the simulated world: its tasks, and what it senses."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace

from rapport.core.feelings import Incident
from rapport.core.geometry import FloorPose, Vec3
from rapport.core.scene import Scene
from rapport.core.tasks import Outcome, Task
from rapport.core.things import ROBOT, Percepts
from rapport.robot.control.tasks import TaskError, Ticks
from rapport.sim import manipulation, navigation
from rapport.sim.body import TICK, SimulatedBody
from rapport.sim.model import MujocoModel
from rapport.sim.primitives import MotionPrimitives
from rapport.sim.room import Room
from rapport.sim.sight import may_show, view_cone, visible

SOURCE = "simulator"

_SKILLS: dict[str, Callable[[MotionPrimitives, Task], Ticks]] = {
    "go": navigation.go,
    "move": navigation.move,
    "turn": navigation.turn,
    "look": navigation.look,
    "attend": navigation.attend,
    "scan": navigation.scan,
    "retreat": navigation.retreat,
    "charge": navigation.charge,
    "take": manipulation.take,
    "put": manipulation.put,
    "give": manipulation.give,
    "plug": manipulation.plug,
    "unplug": manipulation.take,
    "set": manipulation.set_state,
}
_WORKING_SECONDS = 3600.0  # from a full battery to an empty one
_MAX_GLANCE = 60.0  # s
_MAX_NUMBER = 1e6


class SimulatedRobot:
    """Performs tasks, and reports what it sees. The World makes it, and moves it on."""

    def __init__(self, body: SimulatedBody, room: Room, model: MujocoModel, scene: Scene) -> None:
        self.body, self.name = body, body.name
        self._room, self._model = room, model
        self._moves = MotionPrimitives(body, room)
        self._known = {entry.id for entry in scene.objects if entry.known} | set(room.bodies)
        self._effects = scene.effects
        self._incidents: list[Incident] = []
        self._task_id = self._addressed = ""
        self._ticks: Ticks | None = None
        self._outcome: Outcome | None = None

    @property
    def base(self) -> FloorPose:
        return self.body.base

    @property
    def velocity(self) -> tuple[float, float, float]:
        """Forward and left in m/s, and turning in rad/s."""
        return self.body.velocity

    @property
    def joints(self) -> dict[str, float]:
        return dict(self.body.joints)

    @property
    def battery(self) -> float:
        """From 0 to 1."""
        return self.body.battery

    @property
    def charging(self) -> bool:
        return self.phase == navigation.CHARGING

    @property
    def in_motion(self) -> bool:
        return self._ticks is not None or not self.body.settled

    @property
    def following(self) -> bool:
        """Whether a trajectory moves it, which does not count as being in motion."""
        return self.body.following is not None

    @property
    def moving(self) -> bool:
        """Whether it is in motion, or has an outcome to give."""
        return self._outcome is not None or self.in_motion

    @property
    def phase(self) -> str:
        return self._moves.phase if self._ticks else ""

    @property
    def progress(self) -> float:
        return self._moves.progress

    def start(self, task: Task) -> None:
        """Replaces any running task, which then has no outcome. The base brakes first."""
        self._end_task()
        self._task_id, self._outcome = task.id, None
        self._moves.phase, self._moves.progress = "starting", 0.0
        self._moves.approached = tuple(r.id for r in (task.object, task.target) if r)
        self._moves.avoided = tuple(each for each in task.avoid if usable(each.position))
        person = task.target if task.target and task.target.kind == "person" else None
        room = self._room
        self._addressed = room.who_is_at(person.position) if person else room.last_speaker
        self._moves.traffic.begin_task()
        self.body.handled = ""
        self.body.begin_task()
        self._ticks = self._perform(task)
        self._resume()

    def halt(self) -> None:
        """Stops dead and drops the task, with no outcome. The hand keeps what it holds."""
        self._outcome = None
        self.body.halt()
        self._end_task()

    def glance(self, at: Vec3, seconds: float) -> None:
        """Turns the head alone, and then back. A point that is not finite is ignored."""
        if usable(at) and seconds > 0:
            self.body.glance(at, min(seconds, _MAX_GLANCE))

    def step(self, now: float) -> None:
        """One tick, which ends at `now`."""
        working, revision = self.in_motion, self._room.revision
        if working:
            self.body.ticks_worked += 1
        self.body.step(now)
        if self._ticks and not self.charging:
            self.body.battery = max(self.body.battery - TICK / _WORKING_SECONDS, 0.0)
        self._moves.carry()
        if not working:
            self._room.sways += self._room.revision - revision
        self._resume()

    def take_outcome(self) -> Outcome | None:
        """The task's outcome, once, when it has ended."""
        outcome, self._outcome = self._outcome, None
        return outcome

    def take_incidents(self) -> list[Incident]:
        """The harms and changes of state since the last call."""
        incidents, self._incidents = self._incidents, []
        return incidents

    def note_states(self, id: str, by: str) -> None:
        states = self._room.things[id].states
        self._incidents.append(Incident("state", by, object=id, states=states))

    def percepts(self, now: float, everything_known: bool = False) -> Percepts:
        """What the head sees, what the hand holds, and what the last task handled.

        With `everything_known`, the scene's known objects and the other robot, and no view.
        """
        room, view = self._room, None if everything_known else view_cone(self.body)
        if view is None:
            ids = self._known
        else:
            touched = (*self._moves.carried, *room.with_riders(self.body.handled))
            ids = visible(self._model, room, self.body, view).union(touched)
        seen = (replace(t, last_seen=now) for t in room.things.values() if t.id in ids)
        others = (thing for thing in seen if thing.id != self.name)
        things = (replace(t, held_by=ROBOT) if t.held_by == self.name else t for t in others)
        return Percepts(now, tuple(things), SOURCE, view)

    def view_key(self) -> Hashable:
        """Equal for as long as the head camera's picture is."""
        bodies = self._bodies_in_view()
        poses = tuple((body.base, *body.joints.values()) for body in bodies)
        faces = tuple(body.face for body in bodies[1:])
        return poses, faces, tuple(self._room.people.values()), self._room.revision

    def news_key(self) -> Hashable:
        """Like `view_key`, but breathing and gestures are no news."""
        work = tuple(body.ticks_worked for body in self._bodies_in_view())
        return work, tuple(self._room.people.values()), self._room.revision - self._room.sways

    def _bodies_in_view(self) -> list[SimulatedBody]:
        others = (each for each in self._room.others(self.body) if may_show(each, self.body))
        return [self.body, *others]

    def _perform(self, task: Task) -> Ticks:
        yield from self._moves.brake()
        if task.skill not in _SKILLS:
            raise TaskError("unsupported", f"it has no skill '{task.skill}'")
        numbers = [x for r in (task.object, task.target) if r for x in r.position]
        if not usable([*numbers, task.amount or 0.0]):
            raise TaskError("failed", "a position or amount is not a usable number")
        yield from _SKILLS[task.skill](self._moves, task)

    def _resume(self) -> None:
        if self._ticks is None:
            return
        self._room.addressed = self._addressed
        try:
            next(self._ticks)
            return
        except StopIteration:
            self._outcome = Outcome("done", self._task_id)
            self._moves.progress = 1.0
            self._moves.tuck()
        except TaskError as failure:
            self._outcome = Outcome(failure.status, self._task_id, failure.culprit, failure.detail)
            self._moves.tuck(0.35 if failure.status == "hurt" else 0.9)
            if failure.status == "hurt":
                states = self._room.things[failure.culprit].states
                self._incidents.append(Incident("harm", object=failure.culprit, states=states))
        self._end_task()

    def _end_task(self) -> None:
        """However it ends, what the hand has done has its effects."""
        self._ticks = None
        self.body.end_task()
        self._moves.traffic.end_task()
        action, self._moves.action = self._moves.action, None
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


def usable(numbers: Iterable[float]) -> bool:
    return all(abs(number) <= _MAX_NUMBER for number in numbers)
