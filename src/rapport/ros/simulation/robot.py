"""One simulated robot's drivers: tasks, trajectories, its face, its stop and its senses."""

import math
from dataclasses import replace
from functools import partial

from geometry_msgs.msg import PointStamped
from rapport_ros.action import Perform
from trajectory_msgs.msg import JointTrajectory

from rapport.core.events import Event
from rapport.core.feelings import Incident
from rapport.core.motion import Face
from rapport.core.tasks import Outcome, Stop, StopFilter, Task
from rapport.core.things import Referent
from rapport.ros.io.hold import HoldKeeper
from rapport.ros.io.trajectories import trajectory_of
from rapport.ros.runtime.calls import Job, serve_action
from rapport.ros.runtime.messages import from_message, position_of, to_message
from rapport.ros.runtime.node import LATCHED, RapportNode
from rapport.ros.simulation.sensors import PlanReporter, SimulatedSensors
from rapport.ros.simulation.topics import topic
from rapport.sim.robot import SimulatedRobot
from rapport.sim.world import World

_AFTERMATH = 0.6  # s that readings go on after a motion, so that trackers see it end
_GLANCE = 3.0  # s
_SAME_PLACE = 0.2  # m


class SimulatedDrivers:
    """Serves a simulated robot's topics and its `perform` action."""

    def __init__(
        self, node: RapportNode, world: World, robot: SimulatedRobot, sensors: SimulatedSensors
    ) -> None:
        self._node, self._world, self._robot = node, world, robot
        self.sensors = sensors
        self._ids: dict[str, str] = {}  # the scene's, by the mind's
        self._plan = PlanReporter(node, robot)
        self._job: tuple[Job, Task] | None = None
        self._stops = StopFilter()
        self._stopped_at = -math.inf
        self._publish_incident = node.output(topic(robot.name, "incident"), Incident)
        self._publish_event = node.output(topic(robot.name, "events"), Event)
        node.listen(topic(robot.name, "stop"), Stop, self._on_stop)
        self._hold = HoldKeeper(node, partial(topic, robot.name))
        node.listen(topic(robot.name, "glance"), PointStamped, self._on_glance)
        node.listen(topic(robot.name, "joint_trajectory"), JointTrajectory, self._on_trajectory)
        node.listen(topic(robot.name, "face"), Face, self._on_face, LATCHED)
        serve_action(node, topic(robot.name, "perform"), Perform, self._on_goal, self._on_cancel)

    def is_lively(self, now: float) -> bool:
        return self._robot.moving or now < self.sensors.changed_at + _AFTERMATH

    def is_gesturing(self, now: float) -> bool:
        following = self._robot.body.following
        return following is not None and now < following.gestures_until

    def report_progress(self) -> None:
        """After the percepts, so that the mind hears of an outcome with its memory up to date."""
        robot = self._robot
        self._plan.report()
        self.report_incidents()
        if outcome := robot.take_outcome():
            self._finish(outcome)
        elif self._job:
            feedback = Perform.Feedback(phase=robot.phase, progress=float(robot.progress))
            self._job[0].feedback(feedback)

    def report_incidents(self) -> None:
        for incident in self._robot.take_incidents():
            self._publish_incident(replace(incident, stamp=self._node.now()))

    def _on_goal(self, job: Job) -> None:
        task = from_message(job.goal.task, Task)
        self._catch_up()
        self._finish(Outcome("cancelled", detail="a newer goal took over"))
        self._robot.start(task if self.sensors.percepts else self._in_own_ids(task))
        self._job = job, task

    def _in_own_ids(self, task: Task) -> Task:
        return replace(task, object=self._own(task.object), target=self._own(task.target))

    def _own(self, referent: Referent | None) -> Referent | None:
        """A camera gives things ids of its own; a hand takes what is in that place."""
        things = self._world.things
        if referent is None or referent.kind != "object" or referent.id in things:
            return referent
        gaps = ((math.dist(each.position, referent.position), id) for id, each in things.items())
        gap, nearest = min(gaps, default=(math.inf, ""))
        if gap < _SAME_PLACE and self._robot.body.held != self._ids.get(referent.id):
            self._ids[referent.id] = nearest
        return replace(referent, id=self._ids.get(referent.id, referent.id))

    def _on_cancel(self, job: Job) -> None:
        if self._job and self._job[0] is job:
            self._robot.halt()
            self._finish(Outcome("cancelled"))

    def _on_stop(self, stop: Stop) -> None:
        if self._stops.is_new(stop):
            if not self._world.moving:  # under a trajectory alone, the last frame may be long ago
                self._catch_up()
            self._robot.halt()
            now, source = self._node.now(), self._node.get_name()
            self._stopped_at = now
            self._publish_event(Event("stopped", now, source, utterance_id=stop.utterance_id))
            self.sensors.sense(now, even_if_unchanged=True)
            self._finish(Outcome("stopped"))

    def _on_glance(self, glance: PointStamped) -> None:
        at = position_of(glance.point)
        self._catch_up()
        self._robot.glance(at, _GLANCE)

    def _on_trajectory(self, message: JointTrajectory) -> None:
        now = self._node.now()
        trajectory = trajectory_of(message, now)
        overtaken = trajectory.start < self._stopped_at <= now  # planned before the stop
        if not overtaken:
            self._catch_up()
            self._robot.body.follow(trajectory, now)

    def _on_face(self, face: Face) -> None:
        self._robot.body.face = face

    def _catch_up(self) -> None:
        self._world.advance(self._node.now())
        if outcome := self._robot.take_outcome():
            self._finish(outcome)

    def _finish(self, outcome: Outcome) -> None:
        self.report_incidents()
        if self._job:
            (job, task), self._job = self._job, None
            result = Perform.Result(outcome=to_message(replace(outcome, task_id=task.id)))
            job.finish(result, succeeded=outcome.status == "done")
