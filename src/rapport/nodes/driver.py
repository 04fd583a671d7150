"""The `driver` node: serves Perform on a real robot, and passes gestures to its controllers."""

import math
import time
from dataclasses import replace
from typing import Any

import numpy as np
from nav_msgs.msg import Odometry
from rapport_ros.action import Perform
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import JointState, LaserScan
from std_msgs.msg import Bool, Float32, String
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory

from rapport.core.bodies import Bodies
from rapport.core.errors import InputError
from rapport.core.events import Event
from rapport.core.feelings import Incident
from rapport.core.geometry import WORLD_FRAME
from rapport.core.motion import Motion
from rapport.core.tasks import Outcome, Stop, StopFilter, Task
from rapport.core.things import Knowledge, Percepts
from rapport.robot.control.commands import Delegate, Navigate, Velocity
from rapport.robot.control.context import Limits
from rapport.robot.control.driver import TICK, Driver, Fault, Output
from rapport.robot.kinematics import Kinematics
from rapport.robot.profile import load_profile
from rapport.ros.io.controller_clients import ControllerClients, reachable
from rapport.ros.io.hardware import chosen_speeds, chosen_wiring
from rapport.ros.io.hold import HoldKeeper
from rapport.ros.io.odometry import pose_of
from rapport.ros.io.trajectories import trajectory_of
from rapport.ros.runtime.calls import Job, serve_action
from rapport.ros.runtime.messages import from_message, from_time, to_message
from rapport.ros.runtime.node import (
    LAST_BEST_EFFORT,
    LAST_RELIABLE,
    LATCHED,
    SENSOR,
    RapportNode,
    run_node,
)
from rapport.ros.runtime.scheduler import earliest

MAX_ECHOES = 20_000

_SERVER_CHECK = 0.25  # s
_LAST_WORDS = 1.5  # s, at the end, for the robot to confirm that its goals are cancelled
# Several nodes may publish joints, and a fast one must not crowd out a slow one.
_ALL_JOINTS = QoSProfile(depth=60, reliability=ReliabilityPolicy.BEST_EFFORT)
_SKEW = 1.0  # s
_SETTLING = 2.0  # s after a motion, in which a stop still holds the joints where they are measured


class DriverNode(RapportNode):
    """Connects a `Driver` to the robot's sensors and controllers."""

    def __init__(self, **options: Any) -> None:
        super().__init__("driver", **options)
        wiring = reachable(self, chosen_wiring(self))
        if not wiring.controllers:
            raise InputError(f"profile '{self.profile_name}' has no controllers; add its `wiring`")
        limits = Limits(
            chosen_speeds(self),
            self.parameter("personal_space", 0.6, "Metres from the base's edge to a person."),
            self.parameter("patience", 1.0, "Seconds of a sensor's silence before it halts."),
            self.parameter("task_timeout", 300.0, "Seconds after which a task is given up."),
        )
        self._driver = driver = Driver(load_profile(self.profile_name), limits, wiring)
        self._controllers = ControllerClients(self, wiring, limits, self._on_reply)
        self._wiring, self._simulated = wiring, self.get_parameter("use_sim_time").value
        self._job: Job | None = None
        self._stops, self._phase = StopFilter(), ""
        self._kinematics: Kinematics | None = None
        self._mounts: dict[str, Any] = {}
        self._under_way, self._told_at = False, -math.inf
        self._busy_at = -math.inf
        self._publish_motion = self.output("motion", Motion)
        self._publish_percepts = self.output("percepts", Percepts)
        self._publish_fault = self.output("fault", Outcome)
        self._publish_stop = self.output("stop", Stop)
        self._publish_under_way = self.output("under_way", Bool, LAST_RELIABLE)
        self.listen("stop", Stop, self._on_stop)
        self._hold = HoldKeeper(self)
        self.listen("heartbeat", String, self._on_heartbeat, LAST_RELIABLE)
        # Unhurried only at rest, so that a stop never waits for the sensors to be read.
        self.listen(
            "joint_states", JointState, self._on_joints, _ALL_JOINTS, unhurried=self.is_idle
        )
        self.listen("joint_trajectory", JointTrajectory, self._on_trajectory)
        self.listen("knowledge", Knowledge, driver.on_knowledge, LATCHED)
        self.listen("incident", Incident, self._on_incident)
        self.expect("joint_states", limits.patience, "start the robot's driver")
        if wiring.base:
            self._listen_for_driving(limits.patience)
        self.create_service(Trigger, "stop", self._on_stop_request)
        serve_action(self, "perform", Perform, self._on_goal, self._on_cancel)

    def is_idle(self) -> bool:
        return self._driver.wake_at is None and self._time() > self._busy_at + _SETTLING

    def rest(self) -> float:
        return min(0.25, self._driver.context.limits.patience / 4)

    def tick(self, now: float) -> float | None:
        self._controllers.check()
        driver, steady = self._driver, self._time()
        if driver.wake_at is not None:
            self._busy_at = steady
        try:
            while outputs := driver.update(steady):  # a client with no server fails on the spot
                for output in outputs:
                    self._carry_out(output)
        except Exception:
            driver.abandon(steady)
            for output in driver.update(steady):
                self._carry_out(output)
            raise
        self._tell_state(steady)
        moves_at = None if driver.wake_at is None else now + (driver.wake_at - steady)
        return earliest(moves_at, now + _SERVER_CHECK if self._controllers.waiting else None)

    def close(self) -> None:
        self._driver.stop(self._time())
        self._driver.closed = True
        clients, until = self._controllers.clients.values(), time.monotonic() + _LAST_WORDS
        while time.monotonic() < until:
            self.guarded("close", lambda: self.tick(self.now()))
            if self._driver.wake_at is None and all(client.settled for client in clients):
                break
            self.executor.spin_once(TICK)

    def _listen_for_driving(self, patience: float) -> None:
        self.listen("odom", Odometry, self._on_odometry, LAST_BEST_EFFORT, unhurried=self.is_idle)
        self.listen("scan", LaserScan, self._on_scan, LAST_BEST_EFFORT)
        self.listen("bumper", Bool, self._on_bumper, SENSOR)
        self.listen("voice/uncancellable", Float32, self._on_voice, LATCHED)
        self.listen("bodies", Bodies, self._on_bodies)
        self.listen("robot_description", String, self._on_description, LATCHED)
        self.expect("odom", patience, "start the base's driver, or launch with base:=none")
        if "scan" in self._wiring.topics:
            self.expect("scan", patience, "start the laser, or remove it from the profile")

    def _time(self) -> float:
        """A clock that nobody sets: a jump of the system's must neither hurry nor stall a halt."""
        return self.now() if self._simulated else time.monotonic()

    def _carry_out(self, output: Output) -> None:
        if isinstance(output, Outcome):
            self._finish(output)
        elif isinstance(output, Fault):
            self.complain("body", output.outcome.detail)
            self._publish_fault(output.outcome)
        elif isinstance(output, Motion):
            self._publish_motion(output)
        elif isinstance(output, Percepts):
            self._publish_percepts(replace(output, stamp=self.now()))
        else:
            if isinstance(output, Delegate | Navigate | Velocity) and output != Velocity():
                self._tell_under_way(True, self._time())  # first, in case this is its last act
            self._controllers.send(output)

    def _tell_state(self, now: float) -> None:
        self._tell_under_way(self._driver.under_way, now)
        if self._job and self._phase != self._driver.context.phase:
            self._phase = self._driver.context.phase
            self._job.feedback(Perform.Feedback(phase=self._phase))

    def _tell_under_way(self, under_way: bool, now: float) -> None:
        if under_way != self._under_way or (under_way and now > self._told_at + 2 * TICK):
            self._under_way, self._told_at = under_way, now
            self._publish_under_way(Bool(data=under_way))

    def _finish(self, outcome: Outcome) -> None:
        job, self._job = self._job, None
        if outcome.status not in ("done", "cancelled", "stopped"):
            self.complain("perform", f"{outcome.status}: {outcome.detail}")
        if job:
            job.finish(Perform.Result(outcome=to_message(outcome)), outcome.status == "done")

    def _on_goal(self, job: Job) -> None:
        task = from_message(job.goal.task, Task)
        self._driver.cancel(self._time())
        self.tick(self.now())  # the last goal gets its outcome
        self._job, self._phase = job, ""
        self._driver.start(task, self._time())

    def _on_cancel(self, job: Job) -> None:
        if job is self._job:
            self._driver.cancel(self._time())

    def _on_reply(self, channel: str, outcome: Outcome) -> None:
        self._driver.on_reply(channel, outcome, self._time())

    def _on_stop(self, stop: Stop) -> None:
        if self._stops.is_new(stop):
            self._driver.stop(self._time())
            self.report(Event("stopped", utterance_id=stop.utterance_id))

    def _on_stop_request(self, _: Any, response: Any) -> Any:
        stop = Stop(self.now(), self.get_name(), self.new_id())
        self.pace.arrive("stop", lambda: self._on_stop(stop))
        self._publish_stop(stop)
        response.success, response.message = True, "halted"
        return response

    def _on_heartbeat(self, life: Any) -> None:
        self._driver.on_heartbeat(life.data, self._time())

    def _on_joints(self, state: Any) -> None:
        self._driver.on_joints(dict(zip(state.name, state.position, strict=False)), self._time())
        stamp = from_time(state.header.stamp)
        if stamp and self.now() and abs(skew := stamp - self.now()) > _SKEW:
            fix = "run chrony on both computers, or set use_sim_time"
            raise InputError(f"the robot's clock is {skew:+.0f} s from this one; {fix}")

    def _on_trajectory(self, message: Any) -> None:
        now, steady = self.now(), self._time()
        trajectory = trajectory_of(message, now)
        self._driver.on_gesture(replace(trajectory, start=trajectory.start - now + steady), steady)

    def _on_odometry(self, odometry: Any) -> None:
        self._driver.on_odometry(pose_of(odometry), self._time())

    def _on_description(self, urdf: Any) -> None:
        self._kinematics, self._mounts = Kinematics(urdf.data), {}

    def _on_scan(self, scan: Any) -> None:
        ranges = np.asarray(scan.ranges, dtype=float)
        if not 0 < len(ranges) <= MAX_ECHOES or not abs(scan.angle_min + scan.angle_increment) < 99:
            raise InputError(f"send 1 to {MAX_ECHOES} ranges, at finite angles")
        if np.isnan(ranges).all():
            raise InputError("no range is a number, so the scan is not used; see to the laser")
        angles = scan.angle_min + scan.angle_increment * np.arange(len(ranges))
        ranges[ranges == -math.inf] = scan.range_min  # REP-117: too near to measure
        real = (ranges >= scan.range_min) & (ranges < scan.range_max)
        mount = self._mount(scan.header.frame_id)
        self._driver.context.guard.on_scan(angles[real], ranges[real], mount, self._time())

    def _mount(self, frame: str) -> Any:
        """The laser's pose on the base; None if nothing says."""
        base = self._wiring.frames.base
        if frame in (base, "base_link", "base_footprint"):
            return np.eye(4)
        if frame not in self._mounts and (tree := self._kinematics):
            self._mounts = {frame: None}  # if the URDF lacks it, that is said once
            joints = self._driver.context.joints.at
            root = np.linalg.inv(tree.link_pose(base, joints)) if base else np.eye(4)
            self._mounts[frame] = root @ tree.link_pose(frame, joints)
        return self._mounts.get(frame)

    def _on_voice(self, seconds: Any) -> None:
        self._driver.context.guard.on_voice(seconds.data, self._time())

    def _on_bumper(self, pressed: Any) -> None:
        self._driver.context.guard.bumped = pressed.data

    def _on_bodies(self, bodies: Bodies) -> None:
        if bodies.frame == WORLD_FRAME:
            people = [body.position for body in bodies.bodies]
            self._driver.context.guard.on_people(people, self._time())

    def _on_incident(self, incident: Incident) -> None:
        if incident.kind == "touch":
            self._driver.context.touched_at = self._time()


def main() -> None:
    run_node(DriverNode)
