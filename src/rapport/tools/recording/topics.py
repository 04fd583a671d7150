"""The topics that a bag holds, and reading them back."""

import dataclasses
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import Any

import nav_msgs.msg
from geometry_msgs.msg import PointStamped
from nav_msgs.msg import Odometry
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import BatteryState, CameraInfo, Image, JointState
from std_msgs.msg import Bool, Float32, String
from tf2_msgs.msg import TFMessage
from trajectory_msgs.msg import JointTrajectory

from rapport.core.bodies import Bodies, BodyAffects, Pointing
from rapport.core.conversation import Engagement, Prompt, Reply, SpeakingStyle
from rapport.core.errors import InputError
from rapport.core.events import Event, Intention
from rapport.core.feelings import AffectState, Forget, Incident
from rapport.core.motion import Face, Motion, MotorState
from rapport.core.speech import Audio, SpokenLine, Utterance
from rapport.core.statements import Context, Statement
from rapport.core.studies import Intervention, Mark, Oversight, StudyState
from rapport.core.tasks import Outcome, Stop, Task
from rapport.core.things import Badge, Introduction, Knowledge, Percepts
from rapport.ros.runtime.messages import from_message, message_type
from rapport.tools.recording.bag import Bag, RawMessage, read_bag

TF: dict[str, type] = {"tf": TFMessage, "tf_static": TFMessage}  # only what names `map`
# What comes to the mind from outside, and so is played to it again.
INPUTS: dict[str, type] = {
    "utterance": Utterance,
    "hearing": Bool,
    "percepts": Percepts,
    "bodies": Bodies,
    "pointing": Pointing,
    "pointing/tentative": Pointing,
    **TF,
    "odom": Odometry,
    "battery_state": BatteryState,
    "incident": Incident,
    "stop": Stop,
    "forget": Forget,
    "badges": Badge,
    "fault": Outcome,
    "wizard": Intervention,
    "script/timeout": Float32,
}
# What others are asked, and where they answer. A replay gives those answers again.
ANSWERED = {"chat/prompt": "chat/reply", "script/prompt": "script/reply"}
LATCHED_TOPICS: dict[str, type] = {
    "hearing": Bool,
    "knowledge": Knowledge,
    "context": Context,
    "intention": Intention,
    "oversight": Oversight,
    "study/state": StudyState,
    "affect": AffectState,
    "face": Face,
    "voice/style": SpeakingStyle,
    "plan": nav_msgs.msg.Path,
    "person/affect": BodyAffects,
    "robot_description": String,
    "tf_static": TFMessage,
}
TOPICS: dict[str, type] = {
    **INPUTS,
    **LATCHED_TOPICS,
    "events": Event,
    "introduction": Introduction,
    "study/mark": Mark,
    "statement": Statement,
    "engagement": Engagement,
    **dict.fromkeys(ANSWERED, Prompt),
    **dict.fromkeys(ANSWERED.values(), Reply),
    "task": Task,
    "outcome": Outcome,
    "glance": PointStamped,
    "incident/own": Incident,
    "body_affect": BodyAffects,
    "voice/line": SpokenLine,
    "motion": Motion,
    "motor_state": MotorState,
    "joint_trajectory": JointTrajectory,
    "joint_states": JointState,
}
SOUND: dict[str, type] = {"audio": Audio, "voice/audio": Audio}
IMAGES: dict[str, type] = {
    "camera/image_raw": Image,
    "camera/depth/image_raw": Image,
    "camera/camera_info": CameraInfo,
}
# These may be sent best effort.
SENSED = {"odom", "tf", "battery_state", "joint_states", "audio", *IMAGES}


def type_name(kind: type) -> str:
    package = "rapport_ros" if dataclasses.is_dataclass(kind) else kind.__module__.split(".")[0]
    return f"{package}/msg/{kind.__name__}"


@dataclasses.dataclass(frozen=True)
class Run:
    """One robot's part of a bag."""

    bag: Bag
    namespace: str

    @cached_property
    def origin(self) -> float:
        """Where its times count from: the simulator's `ready`, or else the bag's start."""
        ready = (event.stamp for _, event in self.values("events") if event.event == "ready")
        return next(ready, self.bag.start)

    def of(self, *names: str) -> list[RawMessage]:
        topics = {f"{self.namespace}/{name}" for name in names}
        return [message for message in self.bag.messages if message.topic in topics]

    def name_of(self, raw: RawMessage) -> str:
        return raw.topic[len(self.namespace) + 1 :]

    def value(self, raw: RawMessage) -> Any:
        """The mirror of one of our messages, or else the message. None if it is unusable."""
        kind = TOPICS[self.name_of(raw)]
        if raw.type_name != type_name(kind):
            return None
        try:
            if not dataclasses.is_dataclass(kind):
                return deserialize_message(raw.data, kind)
            return from_message(deserialize_message(raw.data, message_type(kind)), kind)
        except (InputError, RuntimeError, UnicodeError):  # the nodes dropped it too
            return None

    def values(self, *names: str) -> list[tuple[float, Any]]:
        decoded = ((raw.time, self.value(raw)) for raw in self.of(*names))
        return [(time, value) for time, value in decoded if value is not None]


def read_run(path: Path, names: Collection[str], namespace: str | None) -> Run:
    """Without a `namespace`, the bag must hold just one robot."""
    endings = tuple(f"/{name}" for name in names)
    bag = read_bag(path, lambda topic: topic.endswith(endings))
    minds = ("/knowledge", "/affect")
    spaces = sorted({t.rpartition("/")[0] for t in bag.topics if t.endswith(minds)} - {"/person"})
    if not spaces:
        raise InputError(f"{path} holds no robot's `knowledge` or `affect`; use `rapport record`")
    chosen = spaces[0] if namespace is None else f"/{namespace.strip('/')}".rstrip("/")
    if chosen not in spaces or (namespace is None and len(spaces) > 1):
        listed = ", ".join(space or "/" for space in spaces[:10])
        raise InputError(f"{path} holds the robots {listed}; choose one with --namespace")
    return Run(bag, chosen)
