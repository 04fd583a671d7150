"""The `simulator` node: a robot's drivers and senses, and a person, in a MuJoCo room."""

from dataclasses import replace
from pathlib import Path

from geometry_msgs.msg import PointStamped
from rapport_ros.action import Perform
from std_msgs.msg import String

from rapport.core.events import Event
from rapport.core.feelings import Incident
from rapport.core.geometry import vec3
from rapport.core.paths import config_path
from rapport.core.speech import Audio
from rapport.core.tasks import Outcome, Stop, StopFilter, Task
from rapport.core.things import Thing
from rapport.nodes.base import ROLL_CALL, RapportNode, run_node
from rapport.nodes.calls import Job, serve_action
from rapport.nodes.messages import finite, from_message, to_message
from rapport.nodes.sim_person import SimulatedPerson
from rapport.nodes.sim_sensors import SimulatedSensors
from rapport.sim.cameras import Cameras
from rapport.sim.film import Film
from rapport.sim.scenario import load_scenario
from rapport.sim.world import World

_FRAME = 0.1  # s between sensor readings while anything moves
_AFTERMATH = 0.6  # s that they go on after that, so that trackers see the motion end
_IDLE_FRAME = 0.5  # s between readings of a still room, in real time only
_WARM_UP = 1.0  # s in which the robot sees the person, before anything is played
_GLANCE = 3.0  # s


class SimulatorNode(RapportNode):
    def __init__(self) -> None:
        super().__init__("simulator")
        default_scene = str(config_path("scenes", "rocket.yaml"))
        path = self.parameter("scenario", default_scene, "A scene or scenario file.")
        video = self.parameter("video", "", "An MP4 file to record to, or empty.")
        awaited = self.parameter("wait_for", "", "Nodes that must be up first, between spaces.")
        scenario = load_scenario(Path(path))
        self._absent = set(awaited.split())
        self._world = World(scenario.scene, self.now(), scenario.battery)
        self._cameras = Cameras(self._world)
        self._film = Film(Path(video), self._cameras.overview) if video else None
        self._sensors = SimulatedSensors(self, self._world, self._cameras)
        self._person = SimulatedPerson(
            self, self._world, scenario, self._on_speech, self._on_change
        )
        self._job: tuple[Job, Task] | None = None
        self._stops = StopFilter()
        self._ready_at: float | None = None
        self._announced: set[str] = set()
        self._sensed_at = -1.0
        self._publish_incident = self.output("incident", Incident)
        self.listen("ready", String, lambda node: self._absent.discard(node.data), ROLL_CALL)
        self.listen("stop", Stop, self._on_stop)
        self.listen("glance", PointStamped, self._on_glance)
        if self._film:
            self.listen("events", Event, self._film.on_event)
            self.listen("voice/audio", Audio, self._film.on_robot_sound)
        serve_action(self, "perform", Perform, self._on_goal, self._on_cancel)

    def tick(self, now: float) -> float | None:
        if self._ready_at is None:
            if self._absent:
                return None
            self._ready_at = now + _WARM_UP
            self._sensors.look_around(now)
        script_wake = None
        if now >= self._ready_at:
            self._announce("ready")
            script_wake = self._person.follow_script(now)
        if not 0 <= now - self._sensed_at < self._frame_interval(now):
            self._step(now)
        if self._person.finished:
            self._end_film()
            self._announce("finished")
        if self.lockstep and not self._is_lively(now):
            return script_wake
        next_frame = self._sensed_at + self._frame_interval(now)
        return next_frame if script_wake is None else min(script_wake, next_frame)

    def close(self) -> None:
        self._end_film()
        self._cameras.close()

    def _is_lively(self, now: float) -> bool:
        settling = now < max(self._sensors.changed_at + _AFTERMATH, self._ready_at or 0.0)
        return settling or self._world.moving or self._person.is_active(now)

    def _frame_interval(self, now: float) -> float:
        return _FRAME if self.lockstep or self._is_lively(now) else _IDLE_FRAME

    def _step(self, now: float) -> None:
        self._sensed_at = now
        outcome = self._world.advance(now)
        self._person.move(now)
        self._sensors.sense(now, not self.lockstep or self._is_lively(now) or outcome is not None)
        self._person.be_heard(now)
        if (
            self._film
            and "ready" in self._announced
            and (not self.lockstep or self._is_lively(now))
        ):
            self._film.add_frame(now, self._sensors.head_view)
        if outcome:  # after the percepts, so that the mind hears of it with its memory up to date
            self._finish(outcome)
        elif self._job:
            world = self._world
            self._job[0].feedback(
                Perform.Feedback(phase=world.phase, progress=float(world.progress))
            )

    def _on_goal(self, job: Job) -> None:
        task = from_message(job.goal.task, Task)
        self._catch_up()
        self._finish(Outcome("cancelled", detail="a newer goal took over"))
        self._world.start(task)
        self._job = job, task
        self._report_incidents()

    def _on_cancel(self, job: Job) -> None:
        if self._job and self._job[0] is job:
            self._world.halt()
            self._finish(Outcome("cancelled"))

    def _on_stop(self, stop: Stop) -> None:
        if self._stops.is_new(stop):
            self._world.halt()
            self.report(Event("stopped", utterance_id=stop.utterance_id))
            self._sensors.sense(self.now(), even_if_unchanged=True)
            self._finish(Outcome("stopped"))

    def _on_glance(self, glance: PointStamped) -> None:
        at = vec3(finite(v, "point") for v in (glance.point.x, glance.point.y, glance.point.z))
        self._catch_up()
        self._world.glance(at, _GLANCE)

    def _catch_up(self) -> None:
        if outcome := self._world.advance(self.now()):
            self._finish(outcome)

    def _report_incidents(self) -> None:
        for incident in self._world.take_incidents():
            self._publish_incident(replace(incident, stamp=self.now()))

    def _finish(self, outcome: Outcome) -> None:
        self._report_incidents()
        if self._job:
            (job, task), self._job = self._job, None
            result = Perform.Result(outcome=to_message(replace(outcome, task_id=task.id)))
            job.finish(result, succeeded=outcome.status == "done")

    def _on_speech(self, start: float, text: str, sound: Audio | None) -> None:
        if self._film:
            self._film.on_person_speech(start, text, sound)

    def _on_change(self, thing: Thing, by: str) -> None:
        self.report(Event("changed", object=thing.id, about=by, text=" ".join(thing.states)))
        self._report_incidents()

    def _announce(self, event: str) -> None:
        if event not in self._announced:
            self._announced.add(event)
            self.report(Event(event))

    def _end_film(self) -> None:
        if self._film:
            film, self._film = self._film, None
            film.close()


def main() -> None:
    run_node(SimulatorNode)
