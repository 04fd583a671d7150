"""The `simulator` node: robots' hardware, and people, in a MuJoCo room."""

from functools import partial
from pathlib import Path
from typing import Any

from std_msgs.msg import String

from rapport.core.events import Event
from rapport.core.geometry import MAP_FRAME
from rapport.core.paths import config_path
from rapport.core.speech import Audio
from rapport.core.things import ROBOT, Thing
from rapport.ros.runtime.node import LATCHED_QUEUE, RapportNode, run_node
from rapport.ros.runtime.scheduler import earliest
from rapport.ros.simulation.person import SimulatedPerson
from rapport.ros.simulation.relay import Relay
from rapport.ros.simulation.robot import SimulatedControllers
from rapport.ros.simulation.sensors import SimulatedSensors
from rapport.ros.simulation.topics import namespace, topic
from rapport.sim.cameras import Cameras
from rapport.sim.film import Film
from rapport.sim.scenario import load_scenario
from rapport.sim.world import World

_IDLE_FRAME = 0.5  # s between readings of a still room in real time, or of a mere gesture otherwise
_WARM_UP = 1.0  # s in which the robot sees the person, before anything is played
_LAST_GESTURE = 4.0  # s for which the end of a script waits for a gesture
_FILMED_AFTER = 3.0  # s of gestures and breathing that a film shows after anything else


class SimulatorNode(RapportNode):
    """Steps the world, and publishes each robot's senses."""

    world_frame = MAP_FRAME

    def __init__(self, **options: Any) -> None:
        super().__init__("simulator", **options)
        default_scene = str(config_path("scenes", "rocket.yaml"))
        path = self.parameter("scenario", default_scene, "A scene or scenario file.")
        video = self.parameter("video", "", "An MP4 file to record to, or empty.")
        awaited = self.parameter("wait_for", "", "Nodes that must be up first, between spaces.")
        robots = self.parameter("robots", "", "Two robots' namespaces, or empty for one robot.")
        images = self.parameter("head_images", True, "Publish the head camera's pictures.")
        urdf = self.parameter("urdf", "", "A URDF to draw the robot from, or empty.")
        two = [
            self.parameter(f"{role}_profile", "sim", f"The profile of the {role} of two robots.")
            for role in ("first", "second")
        ]
        scenario = load_scenario(Path(path))
        self._frame = 1 / scenario.sensor_rate  # s between readings while anything moves
        starts = scenario.starts(robots.split(), two if robots else [self.profile_name], urdf)
        for warning in (each for start in starts for each in start.description.warnings):
            self.get_logger().warning(warning)
        self._world = world = World(scenario.scene, self.now(), starts)
        names = [robot.name for robot in world.robots]
        self._absent = {(name, node) for name in names for node in awaited.split()}
        self._cameras = Cameras(world)
        labels = [namespace(name) for name in names]
        self._film = Film(Path(video), self._cameras.overview, labels) if video else None
        self._robots: list[SimulatedControllers] = []
        for robot in world.robots:
            sensors = SimulatedSensors(self, robot, self._cameras, images, scenario)
            self._robots.append(SimulatedControllers(self, world, robot, sensors))
        self._person = SimulatedPerson(self, world, scenario, self._on_speech, self._on_change)
        self._relay = Relay(self, names) if len(names) > 1 else None
        self._ready_at: float | None = None
        self._announced: set[str] = set()
        self._sensed_at = self._pictured_at = self._lively_at = -1.0
        self._ends_at: float | None = None
        for name in names:
            self.listen(topic(name, "ready"), String, partial(self._on_ready, name), LATCHED_QUEUE)
        if self._film:
            for name in dict.fromkeys([ROBOT, *names]):
                self.listen(
                    topic(name, "events"), Event, partial(self._film.on_event, namespace(name))
                )
            for name in names:
                self.listen(topic(name, "voice/audio"), Audio, self._film.on_robot_sound)

    def tick(self, now: float) -> float | None:
        if self._ready_at is None:
            if self._absent:
                return None
            self._ready_at = now + _WARM_UP
            for robot in self._robots:
                robot.sensors.look_around(now)
        script_wake = None
        if now >= self._ready_at:
            self._announce("ready", self._world.robots[0].body.profile.name)
            script_wake = self._person.follow_script(now)
        if not 0 <= now - self._sensed_at < self._frame_interval(now):
            self._step(now)
        if self._person.finished:
            self._ends_at = self._ends_at or now + _LAST_GESTURE
            if now >= self._ends_at or not any(each.is_gesturing(now) for each in self._robots):
                self._end_film()
                self._announce("finished")
        if self.lockstep and not self._needs_frames(now):
            return script_wake
        return earliest(script_wake, self._sensed_at + self._frame_interval(now))

    def close(self) -> None:
        self._end_film()
        self._cameras.close()

    def _is_watched(self, now: float) -> bool:
        """Whether the person gives every robot something to look at."""
        return now < (self._ready_at or 0.0) or self._person.is_active(now)

    def _is_lively(self, now: float) -> bool:
        robots_lively = any(robot.is_lively(now) for robot in self._robots)
        return robots_lively or self._world.moving or self._is_watched(now)

    def _needs_frames(self, now: float) -> bool:
        return self._is_lively(now) or any(robot.following for robot in self._world.robots)

    def _frame_interval(self, now: float) -> float:
        if self.lockstep and not self._film:  # nobody watches a gesture, and each frame costs turns
            gesturing_only = self._needs_frames(now) and not self._is_lively(now)
            return _IDLE_FRAME if gesturing_only else self._frame
        return self._frame if self.lockstep or self._needs_frames(now) else _IDLE_FRAME

    def _step(self, now: float) -> None:
        self._sensed_at = now
        self._world.advance(now)
        self._person.move(now)
        due = not (self.lockstep or 0 <= now - self._pictured_at < _IDLE_FRAME)
        if due:
            self._pictured_at = now
        for robot in self._robots:
            watching = due or self._is_watched(now)
            robot.sensors.sense(now, watching or robot.is_lively(now), sparing=not watching)
        self._person.be_heard(now)
        if self._film and "ready" in self._announced and (self._is_worth_filming(now) or due):
            self._film.add_frame(now, [robot.sensors.head_view(now) for robot in self._robots])
        for robot in self._robots:
            robot.report_progress()

    def _is_worth_filming(self, now: float) -> bool:
        if self._is_lively(now) or (self._film and self._film.is_sounding(now)):
            self._lively_at = now
        gesturing = any(robot.is_gesturing(now) for robot in self._robots)
        return self._needs_frames(now) and (gesturing or now < self._lively_at + _FILMED_AFTER)

    def _on_ready(self, robot: str, node: String) -> None:
        self._absent.discard((robot, node.data))
        for each in self._robots:  # the links' TF is costly, and only a viewer needs it
            each.sensors.links |= node.data == "markers"

    def _on_speech(self, start: float, text: str, sound: Audio | None, name: str) -> None:
        if self._film:
            self._film.on_person_speech(start, text, sound, name)

    def _on_change(self, thing: Thing, by: str) -> None:
        self.report(Event("changed", object=thing.id, about=by, text=" ".join(thing.states)))
        for robot in self._robots:
            robot.report_incidents()

    def _announce(self, event: str, name: str = "") -> None:
        if event not in self._announced:
            self._announced.add(event)
            self.report(Event(event, name=name))

    def _end_film(self) -> None:
        if self._film:
            film, self._film = self._film, None
            film.close()


def main() -> None:
    run_node(SimulatorNode)
