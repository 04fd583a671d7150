"""One robot in the simulated world: its hardware, what it perceives, and a driver on demand."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from rapport.core.feelings import Incident
from rapport.core.geometry import FloorPose
from rapport.core.scene import Scene
from rapport.core.tasks import Outcome, Task
from rapport.core.things import ROBOT, SIMULATOR, Knowledge, Percepts, Person, Thing
from rapport.robot.control.driver import Driver
from rapport.robot.trajectory import Trajectory
from rapport.sim.body import SimulatedBody
from rapport.sim.figure import EYE_HEIGHT
from rapport.sim.hardware import Hardware
from rapport.sim.local_driver import LocalDriver
from rapport.sim.model import MujocoModel
from rapport.sim.room import Room
from rapport.sim.sight import may_show, view_cone, visible


class SimulatedRobot:
    """The World makes it, and moves it on.

    `start`, `follow` and `halt` go through a driver in this process, which is told the truth about
    the people, and about the things that the scene has it know. The simulator's node leaves the
    `hardware` to the `driver` node instead, and sets `performing` while that has a task.
    """

    def __init__(
        self,
        body: SimulatedBody,
        room: Room,
        model: MujocoModel,
        scene: Scene,
        clock: Callable[[], float],
    ) -> None:
        self.body, self.name = body, body.name
        self.hardware = Hardware(body, room, scene)
        self.performing = False
        self._room, self._model, self._clock = room, model, clock
        self._known = {entry.id for entry in scene.objects if entry.known} | set(room.bodies)
        self._local: LocalDriver | None = None

    @property
    def base(self) -> FloorPose:
        return self.body.base

    @property
    def velocity(self) -> tuple[float, float, float]:
        """Forward and left in m/s, and turning in rad/s."""
        return self.body.velocity.forward, 0.0, self.body.velocity.turn

    @property
    def joints(self) -> dict[str, float]:
        return dict(self.body.joints)

    @property
    def battery(self) -> float:
        """From 0 to 1."""
        return self.body.battery

    @property
    def in_motion(self) -> bool:
        """Whether it has a task or is coming to rest. A gesture does not count."""
        return self.performing or self.hardware.working

    @property
    def following(self) -> bool:
        """Whether a trajectory moves it, or its own driver has more to send."""
        return bool(self.body.following or (self._local and self._local.driver.wake_at))

    @property
    def moving(self) -> bool:
        """Whether it is in motion, or has an outcome to give."""
        return self.in_motion or bool(self._local and self._local.outcome)

    @property
    def phase(self) -> str:
        if self.hardware.serving:
            return self.hardware.hands.phase
        return self._local.driver.context.phase if self._local and self.performing else ""

    def start(self, task: Task) -> None:
        """Replaces any running task, which then has no outcome."""
        local = self._drive(lambda driver, now: driver.cancel(now))
        local.outcome, self.hardware.asked = None, task
        self._drive(lambda driver, now: driver.start(task, now))

    def follow(self, trajectory: Trajectory) -> None:
        """As a gesture. Raises InputError for a joint that the robot lacks."""
        self._drive(lambda driver, now: driver.on_gesture(trajectory, now))

    def halt(self) -> None:
        """Stops and drops the task, with no outcome. The hand keeps what it holds."""
        self._drive(lambda driver, now: driver.stop(now)).outcome = None

    def take_outcome(self) -> Outcome | None:
        """The task's outcome, once, when it has ended."""
        if self._local is None:
            return None
        outcome, self._local.outcome = self._local.outcome, None
        return outcome

    def take_incidents(self) -> list[Incident]:
        """The harms and changes of state since the last call."""
        passed_on: list[Incident] = []
        if self._local:
            passed_on, self._local.incidents = self._local.incidents, []
        return [*passed_on, *self.hardware.take_incidents()]

    def step(self, now: float) -> None:
        """One tick, which ends at `now`."""
        working, revision = self.in_motion, self._room.revision
        self.hardware.step(now)
        if working:
            self.body.ticks_worked += 1
        else:
            self._room.sways += self._room.revision - revision
        if self._local:
            self._drive(lambda driver, now: None)

    def percepts(self, now: float, everything_known: bool = False) -> Percepts:
        """What the head sees, what the hand holds, and what it handled last.

        With `everything_known`, the scene's known objects and the other robot, and no view.
        """
        room, view = self._room, None if everything_known else view_cone(self.body)
        if view is None:
            ids = self._known
        else:
            touched = (*self.hardware.hands.carried, *room.with_riders(self.body.handled))
            ids = visible(self._model, room, self.body, view).union(touched)
        return Percepts(
            now, tuple(replace(t, last_seen=now) for t in self._own(ids)), SIMULATOR, view
        )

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

    def _own(self, ids: set[str]) -> tuple[Thing, ...]:
        """Those things, as this robot would put it."""
        others = (t for t in self._room.things.values() if t.id in ids and t.id != self.name)
        return tuple(replace(t, held_by=ROBOT) if t.held_by == self.name else t for t in others)

    def _recall(self) -> Knowledge:
        stances = ((name, pose.stance) for name, pose in self._room.people.items())
        people = (Person(name, (at.x, at.y, EYE_HEIGHT), yaw=at.yaw) for name, at in stances)
        return Knowledge(things=self._own(self._known | {self.body.held}), people=tuple(people))

    def _drive(self, tell: Callable[[Driver, float], None]) -> LocalDriver:
        self._local = local = self._local or LocalDriver(self.hardware, self._recall)
        local.sense(now := self._clock())
        tell(local.driver, now)
        local.act(now)
        self.performing = local.driver.performing
        return local
