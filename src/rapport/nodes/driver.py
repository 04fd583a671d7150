"""The `driver` node: serves Perform, and passes gestures to a robot's controllers."""

import math
import time
from dataclasses import replace
from typing import Any

from nav_msgs.msg import Path
from rapport_ros.action import Perform, Say
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool, String
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory

from rapport.core.errors import InputError
from rapport.core.events import Event
from rapport.core.feelings import Incident
from rapport.core.motion import Motion
from rapport.core.tasks import UNSEEN, Outcome, Stop, StopFilter, Task
from rapport.core.things import Knowledge, Percepts
from rapport.decision.dialogue.responses import notice
from rapport.robot.control import commands
from rapport.robot.control.commands import Delegate, Navigate, Velocity
from rapport.robot.control.context import Limits
from rapport.robot.control.driver import ANNOUNCEMENT, TICK, Driver, Fault, Output
from rapport.robot.control.tasks import Route
from rapport.robot.frames.rigid import inverse, moved
from rapport.robot.profile import load_profile
from rapport.robot.wiring import SIM_JOINTS
from rapport.ros.io.base_senses import BaseSenses
from rapport.ros.io.controller_clients import ControllerClients, reachable
from rapport.ros.io.hardware import chosen_speeds, chosen_wiring
from rapport.ros.io.hold import HoldKeeper
from rapport.ros.io.paths import path_of
from rapport.ros.io.trajectories import trajectory_of
from rapport.ros.runtime.calls import ActionCaller, Job, serve_action
from rapport.ros.runtime.messages import from_message, from_time, to_message
from rapport.ros.runtime.node import (
    LAST_RELIABLE,
    LATCHED,
    RapportNode,
    run_node,
)
from rapport.ros.runtime.scheduler import earliest

_SERVER_CHECK = 0.25  # s
_LAST_WORDS = 1.5  # s, at the end, for the robot to confirm that its goals are cancelled
# Several nodes may publish joints, and a fast one must not crowd out a slow one.
_ALL_JOINTS = QoSProfile(depth=60, reliability=ReliabilityPolicy.BEST_EFFORT)
_SKEW = 1.0  # s
_VOICE_STARTS = 15.0  # s after the start in which the voice may not have been found yet
_FAULTS = ("rejected", "aborted", "timed_out", "no_server", "no_feedback")
_SETTLING = 2.0  # s after a motion, in which a stop still holds the joints where they are measured


class DriverNode(RapportNode):
    """Connects a `Driver` to the robot's sensors and controllers."""

    def __init__(self, **options: Any) -> None:
        super().__init__("driver", **options)
        wiring = reachable(self, chosen_wiring(self))
        if not wiring.controllers:
            raise InputError(f"profile '{self.profile_name}' has no controllers; add its `wiring`")
        real = not self.simulated
        limits = Limits(
            chosen_speeds(self),
            self.parameter("personal_space", 0.6, "Metres from the base's edge to a person."),
            self.parameter(
                "patience",
                1.0 if real else 10.0,
                "Seconds of a sensor's silence before it halts; 10 in the simulator.",
            ),
            self.parameter("task_timeout", 300.0, "Seconds after which a task is given up."),
            self.parameter("dwell", 0.7, "Seconds for which a search rests on each view."),
            punctual=self.lockstep,
            wary=self.parameter("announce", real, "Announce the first move, and make it slowly."),
        )
        language = self.parameter("language", "en", "That of the announcement.")
        self._notice = notice("first_move", language) if limits.wary else None
        self._voice = ActionCaller(self, "say", Say, _VOICE_STARTS) if limits.wary else None
        self._driver = driver = Driver(load_profile(self.profile_name), limits, wiring)
        self._controllers = ControllerClients(self, wiring, limits, self._on_reply)
        self._ros_clock = self.lockstep or self.get_parameter("use_sim_time").value
        self._job: Job | None = None
        self._stops, self._progress = StopFilter(), ("", 0.0)
        self._performing = self._routed = self._ending = False
        self._under_way, self._told_at = False, -math.inf
        self._busy_at = -math.inf
        self._publish_motion = self.output("motion", Motion)
        self._publish_percepts = self.output("percepts", Percepts)
        self._publish_fault = self.output("fault", Outcome)
        self._publish_stop = self.output("stop", Stop)
        self._publish_under_way = self.output("under_way", Bool, LAST_RELIABLE)
        self._publish_performing = self.output("performing", Bool, LATCHED)
        self._publish_plan = self.output("plan", Path, LATCHED)
        self.listen("stop", Stop, self._on_stop)
        self._hold = HoldKeeper(self)
        self.listen("heartbeat", String, self._on_heartbeat, LAST_RELIABLE)
        # Unhurried only at rest, so that a stop never waits for the sensors to be read.
        self.listen(
            "joint_states", JointState, self._on_joints, _ALL_JOINTS, unhurried=self.is_idle
        )
        self.listen("joint_trajectory", JointTrajectory, self._on_trajectory)
        self.listen("knowledge", Knowledge, driver.on_knowledge, LATCHED)
        self.listen("incident", Incident, lambda new: driver.on_incident(new, self._time()))
        self.expect("joint_states", limits.patience, "start the robot's driver")
        self._senses = BaseSenses(self, driver, self._time) if wiring.base else None
        self.create_service(Trigger, "stop", self._on_stop_request)
        serve_action(self, "perform", Perform, self._on_goal, self._on_cancel)

    def is_idle(self) -> bool:
        return self._driver.wake_at is None and self._time() > self._busy_at + _SETTLING

    def rest(self) -> float:
        return min(0.25, self._driver.context.limits.patience / 4)

    def tick(self, now: float) -> float | None:
        self._controllers.check()
        if self._voice:
            self._voice.check_server()
            self._voice.send_waiting()
        driver, steady = self._driver, self._time()
        if driver.wake_at is not None:
            self._shun_simulator()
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
        waiting = self._controllers.waiting or bool(self._voice and self._voice.busy)
        return earliest(moves_at, now + _SERVER_CHECK if waiting and not self.lockstep else None)

    def close(self) -> None:
        if self.lockstep:  # time has ended, and nothing moves any more
            return
        self._driver.stop(self._time())
        self._driver.closed = self._ending = True
        clients, until = self._controllers.clients.values(), time.monotonic() + _LAST_WORDS
        while time.monotonic() < until:
            self.guarded("close", lambda: self.tick(self.now()))
            if self._driver.wake_at is None and all(client.settled for client in clients):
                break
            self.executor.spin_once(TICK)

    def _shun_simulator(self) -> None:
        """A simulation in the same namespace would give this robot its tasks and its senses."""
        if self.simulated or self._ending:
            return
        beside = bool(self.count_subscribers(self.resolve_topic_name(SIM_JOINTS)))
        if beside and not self._driver.closed:
            self._driver.stop(self._time())
        if beside:
            fix = "end it, or give it another namespace or ROS_DOMAIN_ID"
            self.complain("body", f"the robot keeps still while a simulator runs beside it; {fix}")
        self._driver.closed = beside

    def _time(self) -> float:
        """A clock that nobody sets: a jump of the system's must neither hurry nor stall a halt."""
        return self.now() if self._ros_clock else time.monotonic()

    def _carry_out(self, output: Output) -> None:
        if isinstance(output, Outcome):
            self._finish(output)
        elif isinstance(output, Fault):
            self.complain("body", output.outcome.detail)
            if not self._ending:  # the body may have ended first, which is nothing to announce
                self._publish_fault(output.outcome)
        elif isinstance(output, Motion):
            self._publish_motion(output)
        elif isinstance(output, Percepts):
            self._publish_percepts(replace(output, stamp=self.now()))
        elif isinstance(output, Route):
            self._routed = True
            self._publish_plan(path_of(output.points, self.now(), self._driver.context.frame))
        elif self._voice and output == commands.Trigger(ANNOUNCEMENT):
            said = Say.Goal(line=to_message(self._notice))
            # Whatever the result: a robot with no voice moves all the same.
            self._voice.send(said, lambda _: self._on_reply(ANNOUNCEMENT, Outcome("done")))
        else:
            if isinstance(output, Delegate | Navigate | Velocity) and output != Velocity():
                self._tell_under_way(True, self._time())  # first, in case this is its last act
            if isinstance(output, Delegate) and self._senses:  # a server's places are in `odom`
                to_odometry = inverse(self._senses.localisation.world.correction)
                output = replace(output, task=moved(to_odometry, output.task))
            self._controllers.send(output)

    def _tell_state(self, now: float) -> None:
        self._tell_under_way(self._driver.under_way, now)
        context = self._driver.context
        if self._performing != self._driver.performing:
            self._performing = self._driver.performing
            self._publish_performing(Bool(data=self._performing))
        news = self._controllers.phase or context.phase, round(context.progress, 1)
        if self._job and self._progress != news:
            self._progress = news
            self._job.feedback(Perform.Feedback(phase=news[0], progress=news[1]))

    def _tell_under_way(self, under_way: bool, now: float) -> None:
        if under_way != self._under_way or (under_way and now > self._told_at + 2 * TICK):
            self._under_way, self._told_at = under_way, now
            self._publish_under_way(Bool(data=under_way))

    def _finish(self, outcome: Outcome) -> None:
        job, self._job = self._job, None
        if self._routed:
            self._routed = False
            self._publish_plan(path_of((), self.now(), self._driver.context.frame))
        if outcome.status in _FAULTS or outcome.culprit == UNSEEN:
            self.complain("perform", f"{outcome.status}: {outcome.detail}")
        elif outcome.detail and not self.simulated:
            self.get_logger().info(f"perform: {outcome.status}: {outcome.detail}")
        if job:
            job.finish(Perform.Result(outcome=to_message(outcome)), outcome.status == "done")

    def _on_goal(self, job: Job) -> None:
        task = from_message(job.goal.task, Task)
        self._driver.cancel(self._time())
        self.tick(self.now())  # the last goal gets its outcome
        if self._senses:
            self._senses.localisation.refresh()
        self._job, self._progress = job, ("", 0.0)
        self._shun_simulator()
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
        self._shun_simulator()
        self._driver.on_gesture(replace(trajectory, start=trajectory.start - now + steady), steady)


def main() -> None:
    run_node(DriverNode)
