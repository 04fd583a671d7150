"""The `pose_affect` node: bodies and other robots' joints in, how they seem to feel out."""

import math
import re
from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import Any

from sensor_msgs.msg import JointState
from std_msgs.msg import Bool

from rapport.core.bodies import Bodies, BodyAffects
from rapport.core.errors import InputError
from rapport.core.feelings import AffectState, Forget, Incident
from rapport.core.motion import MotorState
from rapport.core.store import memory_dir
from rapport.core.things import ROBOT, Knowledge
from rapport.expression.repertoire import load_repertoire
from rapport.posture.observer import AffectObserver
from rapport.posture.reader import BodyReader
from rapport.posture.self_model import SelfModel
from rapport.posture.storage import kept, poses_store, recall
from rapport.robot.profile import Profile, load_profile
from rapport.ros.runtime.messages import finite, from_time
from rapport.ros.runtime.node import LAST_BEST_EFFORT, LATCHED, SENSOR, RapportNode, run_node

_SAVE_INTERVAL = 120.0  # s
_JOINTS_INTERVAL = 0.09  # s: drivers send far more often than a body changes
_NAMESPACE = re.compile(r"[A-Za-z]\w*(/[A-Za-z]\w*)*", re.ASCII)


class PoseAffectNode(RapportNode):
    """Runs an `AffectObserver`, and saves what its self-model learns."""

    def __init__(self, **options: Any) -> None:
        super().__init__("pose_affect", **options)
        folder = memory_dir(
            self.parameter("memory", "", "Where memories are kept: a folder, `default`, or empty.")
        )
        gestures = self.parameter("gesture_file", "", "The gesture node's own gestures, or empty.")
        name = self.parameter("name", "", "This robot's own name, which it does not watch.")
        robots = self.parameter("robots", "", "Robots to watch, as NAMESPACE or NAMESPACE:PROFILE.")
        self._profile = load_profile(self.profile_name)
        self._empathy = self.parameter(
            "empathy", True, "Let the posture that it reads move the robot."
        )
        self._model = SelfModel.practised(load_repertoire(*([Path(gestures)] if gestures else [])))
        self._store = poses_store(folder) if folder else None
        if self._store:
            self._store.claim()
            if saved := self._store.load():
                recall(self._model, saved)
            self.setup_problems["memory"] = self._store.problem
        profiles = _profiles(robots, name)
        self._observer = observer = AffectObserver(self._model, profiles)
        self._joints: dict[str, dict[str, float]] = {robot: {} for robot in profiles}
        self._read_at = dict.fromkeys(profiles, -math.inf)
        self._working: dict[str, bool] = {}
        self._save_at: float | None = None
        self._anyone_there = False
        self._publish = self.output("body_affect", BodyAffects)
        self._publish_incident = self.output("incident", Incident)
        self.listen("bodies", Bodies, self._on_bodies, SENSOR, unhurried=self.is_idle)
        self.listen("motor_state", MotorState, self._on_motor_state)
        self.listen("affect", AffectState, partial(setattr, observer, "affect"), LATCHED)
        self.listen("knowledge", Knowledge, partial(setattr, observer, "knowledge"), LATCHED)
        self.listen("forget", Forget, self._on_forget)
        if not self.lockstep:  # only a dashboard wants it, and simulated time would wait for it
            self._mirror, self._mirrored_at = BodyReader(self._model, ROBOT), -math.inf
            self._publish_own = self.output("own_affect", BodyAffects)
            self.listen(
                "joint_states", JointState, self._on_own_joints, LAST_BEST_EFFORT, unhurried=True
            )
        for robot in profiles:
            on_joints = partial(self._on_joints, robot)
            self.listen(f"/{robot}/joint_states", JointState, on_joints, SENSOR)
            self.listen(f"/{robot}/performing", Bool, partial(self._on_task, robot), LATCHED)

    def is_idle(self) -> bool:
        return not self._anyone_there

    def tick(self, now: float) -> float | None:
        if self._save_at is not None and not 0 < self._save_at - now <= _SAVE_INTERVAL:
            self.guarded("memory", self._save)
        return self._save_at

    def close(self) -> None:
        if self._store:
            if self._save_at is not None:
                self.guarded("memory", self._save)
            self._store.release()

    def _on_bodies(self, bodies: Bodies) -> None:
        self._anyone_there = bool(bodies.bodies)
        self._tell(self._observer.see(bodies))

    def _on_motor_state(self, state: MotorState) -> None:
        if self._store and self._save_at is None:
            self._save_at = self.now() + _SAVE_INTERVAL - 1
        self._observer.watch_self(state)

    def _on_task(self, robot: str, performing: Any) -> None:
        """A robot that stoops to its work is not dejected."""
        self._working[robot] = performing.data
        self._observer.take_for_kin(robot)

    def _on_joints(self, robot: str, state: Any) -> None:
        stamp, joints = from_time(state.header.stamp) or self.now(), self._joints[robot]
        joints |= _angles(state, self._observer.joints_of(robot))
        if not joints:
            raise InputError(f"{robot} has none of its profile's joints; give {robot}:PROFILE")
        if abs(stamp - self._read_at[robot]) >= _JOINTS_INTERVAL and not self._working.get(robot):
            self._read_at[robot] = stamp
            self._tell(self._observer.see_robot(robot, joints, stamp))

    def _on_own_joints(self, state: Any) -> None:
        now = self.now()
        if abs(now - self._mirrored_at) >= _JOINTS_INTERVAL:
            self._mirrored_at = now
            if self.count_subscribers(self.resolve_topic_name("own_affect")):
                angles = _angles(state, self._profile.joints)
                reading = self._mirror.see_joints(self._profile, angles, now)
                self._publish_own(BodyAffects(now, (reading,)))

    def _on_forget(self, request: Forget) -> None:
        self._observer.forget("" if request.everything else request.person)
        if request.everything:
            self._model.lived.clear()
            if self._store:
                self._store.erase()

    def _tell(self, affects: BodyAffects) -> None:
        self._publish(affects)
        for incident in self._observer.take_incidents():
            if self._empathy:
                self._publish_incident(incident)

    def _save(self) -> None:
        self._save_at = None
        if self._store and self._model.lived:
            self._store.save(kept(self._model))


def _angles(state: Any, known: Collection[str]) -> dict[str, float]:
    named = zip(state.name, state.position, strict=False)
    return {name: finite(angle, name) for name, angle in named if name in known}


def _profiles(robots: str, own_name: str) -> dict[str, Profile]:
    profiles = {}
    for entry in re.findall(r"[^\s:]*:/[^:]*?\.ya?ml(?!\S)|\S+", robots):  # a path may have spaces
        namespace, _, profile = entry.lstrip("/").partition(":")
        if not _NAMESPACE.fullmatch(namespace):
            raise InputError(f"parameter 'robots' has {entry!r}; give names such as bob:pepper")
        if namespace != own_name:
            profiles[namespace] = load_profile(profile or "sim")
    return profiles


def main() -> None:
    run_node(PoseAffectNode)
