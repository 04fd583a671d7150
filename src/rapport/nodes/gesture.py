"""The `gesture` node: lines, feelings and goals in; joint trajectories and a face out."""

import math
from pathlib import Path
from typing import Any

from geometry_msgs.msg import PointStamped
from rapport_ros.action import Perform
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool
from trajectory_msgs.msg import JointTrajectory

from rapport.core.bodies import Bodies
from rapport.core.events import Event, Intention
from rapport.core.feelings import AffectState
from rapport.core.geometry import MAP_FRAME, ODOM_FRAME, FloorPose
from rapport.core.motion import Face, Motion, MotorState
from rapport.core.servers import GESTURE_ACTION
from rapport.core.speech import SpokenLine
from rapport.core.tasks import Outcome, Stop
from rapport.core.things import Knowledge
from rapport.expression.animator import Animator, Switches
from rapport.expression.gestures.chooser import Choice, Chooser
from rapport.expression.repertoire import load_repertoire
from rapport.robot.control.speed_limits import slowed
from rapport.robot.frames.rigid import IDENTITY, moved_point
from rapport.robot.profile import load_profile
from rapport.ros.io.hardware import chosen_speeds
from rapport.ros.io.localisation import Localisation
from rapport.ros.io.trajectories import message_of
from rapport.ros.runtime.calls import Job, serve_action
from rapport.ros.runtime.messages import finite, from_time, position_of, to_message
from rapport.ros.runtime.node import LAST_BEST_EFFORT, LATCHED, SENSOR, RapportNode, run_node

_RESTLESS = 2.0  # s of breathing after anything happens, on simulated time: a wait must be free
_ALONE = 10.0  # s of it in an empty room, which spares the motors and the computer


class GestureNode(RapportNode):
    """Runs the `Chooser` and the `Animator` on topics."""

    def __init__(self, **options: Any) -> None:
        super().__init__("gesture", **options)
        profile = slowed(load_profile(self.profile_name), chosen_speeds(self))
        model = self.parameter("model", "", "A folder from `rapport train gestures`, or empty.")
        own = self.parameter("gesture_file", "", "A file of your own gestures, or empty.")
        seed = self.parameter("seed", 0, "Seeds the choice of gestures.")
        language = self.parameter("language", "en", "The language of lines that name none.")
        switches = Switches(
            self.parameter("gestures", True, "Gesture, react, breathe and show mood in posture."),
            self.parameter("gaze", True, "Turn the head to the speaker, and show that it hears."),
            _RESTLESS if self.lockstep else math.inf,
            _ALONE,
        )
        repertoire = load_repertoire(Path(own)) if own else load_repertoire()
        playable = list(repertoire.gestures)
        self._chooser = Chooser(Path(model) if model else None, seed, playable, language=language)
        self._animator = animator = Animator(profile, repertoire, switches)
        self._choice: tuple[float, Choice] | None = None  # with its line's stamp
        self._shyness = 0.0
        self._job: Job | None = None
        self._publish_trajectory = self.output("joint_trajectory", JointTrajectory)
        self._publish_face = self.output("face", Face, LATCHED)
        self._publish_state = self.output("motor_state", MotorState)
        self.listen("stop", Stop, self._on_stop)
        self.listen("joint_states", JointState, self._on_joints, SENSOR, unhurried=True)
        self._localisation = Localisation(self, self._on_pose)
        self.listen("knowledge", Knowledge, animator.on_knowledge, LATCHED)
        self.listen(
            "bodies", Bodies, lambda seen: animator.on_bodies(seen, self.now()), LAST_BEST_EFFORT
        )
        self.listen("affect", AffectState, self._on_affect, LATCHED)
        self.listen(
            "intention", Intention, lambda new: animator.on_intention(new, self.now()), LATCHED
        )
        self.listen("hearing", Bool, lambda new: animator.on_hearing(new.data, self.now()), LATCHED)
        self.listen("glance", PointStamped, self._on_glance)
        self.listen("voice/line", SpokenLine, self._on_line)
        self.listen("motion", Motion, self._on_motion)
        serve_action(self, GESTURE_ACTION, Perform, self._on_goal, self._on_cancel)

    def rest(self) -> float:
        return 1.0 if self._animator.wake_at is None else 0.25

    def tick(self, now: float) -> float | None:
        for output in self._animator.update(now):
            if isinstance(output, Event):
                self.report(output)
            elif isinstance(output, Face):
                self._publish_face(output)
            elif isinstance(output, MotorState):
                self._publish_state(output)
            else:
                self._publish_trajectory(message_of(output))
        if outcome := self._animator.take_outcome():
            self._finish(outcome)
        return self._animator.wake_at

    def _on_goal(self, job: Job) -> None:
        self._finish(Outcome("cancelled", detail="a newer goal took over"))
        self._job = job
        if refusal := self._animator.perform(job.goal.task.state, self.now()):
            self._finish(refusal)

    def _on_cancel(self, job: Job) -> None:
        if job is self._job:
            self._animator.end_performance(self.now())
            self._finish(Outcome("cancelled"))

    def _on_stop(self, stop: Stop) -> None:
        if self._animator.on_stop(stop, self.now()):
            self._finish(Outcome("stopped"))

    def _finish(self, outcome: Outcome) -> None:
        job, self._job = self._job, None
        if job:
            job.finish(Perform.Result(outcome=to_message(outcome)), outcome.status == "done")

    def _on_joints(self, state: Any) -> None:
        joints = {n: finite(p, n) for n, p in zip(state.name, state.position, strict=False)}
        self._animator.on_joints(joints, from_time(state.header.stamp), self.now())

    def _on_pose(self, pose: FloorPose, odometry: Any) -> None:
        velocity = odometry.twist.twist.linear
        self._animator.on_base(pose, math.hypot(velocity.x, velocity.y))

    def _on_affect(self, affect: AffectState) -> None:
        self._shyness = next((t.value for t in affect.traits if t.name == "shyness"), 0.0)
        self._animator.on_affect(affect, self.now())

    def _on_glance(self, glance: Any) -> None:
        frame, way = glance.header.frame_id, self._localisation.transform_from
        if transform := way(frame) if frame in (MAP_FRAME, ODOM_FRAME) else IDENTITY:
            self._animator.on_glance(moved_point(transform, position_of(glance.point)), self.now())

    def _on_line(self, spoken: SpokenLine) -> None:
        if self._choice is None or self._choice[0] != spoken.stamp:
            choice = self._chooser.choose(spoken.line, self._animator.mood, self._shyness)
            self._choice = spoken.stamp, choice
        choice = self._choice[1]
        self._animator.on_line(spoken, choice.gestures, choice.expression, self.now())
        self._check_joints()

    def _on_motion(self, motion: Motion) -> None:
        self._animator.on_motion(motion, self.now())
        self._check_joints()

    def _check_joints(self) -> None:
        if missing := self._animator.unmeasured:
            fix = "start the robot's driver, or set `profile` for this robot"
            self.complain("joint_states", f"nothing moves until {missing[0]} is measured; {fix}")


def main() -> None:
    run_node(GestureNode)
