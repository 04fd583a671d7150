"""Listens to a robot for `rapport doctor`. It publishes nothing, and calls nothing."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.subscription import SubscriptionEventCallbacks

from rapport.core.errors import InputError
from rapport.core.health import Health
from rapport.robot.frames.clocks import Clocks
from rapport.robot.kinematics import Kinematics
from rapport.robot.wiring import Wiring
from rapport.ros.runtime.diagnostics import TOPIC, healths_in, qos_mismatch
from rapport.ros.runtime.messages import from_time
from rapport.ros.runtime.network import joining_network
from rapport.ros.runtime.node import LATCHED, QUEUED, SENSOR
from rapport.ros.runtime.optional import interface, is_installed
from rapport.ros.runtime.spinning import private_node
from rapport.tools.doctor.diagnosis import Names, Stream, Survey
from rapport.tools.doctor.laser import blind_sides
from rapport.tools.doctor.needs import COLOUR, DEPTH, LENS, Need
from rapport.vision.camera.images import info_topic
from rapport.vision.camera.messages import colour_of, depth_of, lens_of

_COMPRESSED = {COLOUR: "/compressed", DEPTH: "/compressedDepth"}
_READERS: dict[str, Callable[[Any], object]] = {
    COLOUR: colour_of,
    DEPTH: depth_of,
    "robot_description": lambda text: Kinematics(text.data),
}
_FEEDBACK = "/_action/feedback"  # only an action's server publishes this
_STIFFNESS = "naoqi_driver_joints:Status", "Lowest Stiffness without Hands"
_REVIEW = 0.25  # s between looks at the graph
_DISCOVERY = 2.0  # s that are allowed for it


def survey_robot(wiring: Wiring, needs: Sequence[Need], seconds: float) -> Survey:
    """In this shell's ROS domain."""
    with ExitStack() as stack:
        with joining_network(wiring.ros_distro, warn=False):  # a finding has warned
            node = stack.enter_context(private_node("_rapport_doctor"))
        surveyor = Surveyor(wiring, needs, node)
        deadline = time.monotonic() + _DISCOVERY + seconds
        while time.monotonic() < deadline:
            surveyor.listen(_REVIEW)
        return surveyor.survey()


class Surveyor:
    """Watches the graph and the needed streams through `node`, and makes a `Survey` of them."""

    def __init__(self, wiring: Wiring, needs: Sequence[Need], node: Any) -> None:
        self._wiring = wiring
        self.node, self._needs, self._began = node, needs, time.monotonic()
        self._executor = SingleThreadedExecutor(context=node.context)
        self._executor.add_node(self.node)
        self._clocks = Clocks(mending=True, memory=math.inf)
        self._streams: dict[str, Stream] = {}
        self._first: dict[str, float] = {}
        self._last: dict[str, Any] = {}
        self._ranges: dict[str, tuple[float, float]] = {}
        self._healths: dict[str, Health] = {}
        self._stiffness: float | None = None
        lossy = QoSProfile(depth=50, reliability=ReliabilityPolicy.BEST_EFFORT)
        self.node.create_subscription(DiagnosticArray, TOPIC, self._on_diagnostics, lossy)

    def listen(self, seconds: float) -> None:
        for need in self._needs:
            if need.kind in ("stream", "latched") and need.key not in self._streams:
                self._follow(need)
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            self._executor.spin_once(left)

    def survey(self) -> Survey:
        node = self.node
        published = self._of_others(node.get_publisher_names_and_types_by_node)
        description = self._last.get("robot_description")
        urdf, sides = description.data if description else "", None
        streams = {n.key: self._judged(n) for n in self._needs if n.key in self._streams}
        if scan := self._last.get("scan"):
            try:
                sides = blind_sides(self._wiring, scan, urdf)
            except InputError as error:
                streams["scan"] = replace(streams["scan"], problem=str(error))
        lens = self._last.get(info_topic(COLOUR))
        return Survey(
            domain=node.context.get_domain_id(),
            seconds=time.monotonic() - self._began,
            published=published,
            subscribed=self._of_others(node.get_subscriber_names_and_types_by_node),
            actions={
                name.removesuffix(_FEEDBACK): frozenset(t.rpartition("_")[0] for t in types)
                for name, types in published.items()
                if name.endswith(_FEEDBACK)
            },
            services=self._of_others(node.get_service_names_and_types_by_node),
            streams=streams,
            clashes={need.name: clash for need in self._needs if (clash := self._clash(need))},
            travel={name: high - low for name, (low, high) in self._ranges.items()},
            urdf=urdf,
            blind_sides=sides,
            image_size=(lens.width, lens.height) if lens else None,
            stiffness=self._stiffness,
            healths=tuple(self._healths.values()),
        )

    def _follow(self, need: Need) -> None:
        """As the nodes would: images reliably where they can be, since each is many packets."""
        for name in (need.name, need.name + _COMPRESSED.get(need.key, "")):
            offers = self.node.get_publishers_info_by_topic(name)
            usable = [
                o for o in offers if o.topic_type in need.types and is_installed(o.topic_type)
            ]
            if not usable:
                continue
            qos = LATCHED if need.kind == "latched" else SENSOR
            if need.key in _COMPRESSED and not any(
                qos_mismatch(o.qos_profile, QUEUED) for o in usable
            ):
                qos = QoSProfile(depth=1)
            kind = interface(usable[0].topic_type, name)
            unlogged = SubscriptionEventCallbacks(use_default_callbacks=False)
            handler = partial(self._on_message, need.key)
            self.node.create_subscription(kind, name, handler, qos, event_callbacks=unlogged)
            self._streams[need.key] = Stream(name)
            return

    def _on_message(self, key: str, message: Any) -> None:
        now, stream = time.monotonic(), self._streams[key]
        span = now - self._first.setdefault(key, now)
        stream = replace(stream, count=stream.count + 1, rate=stream.count / span if span else 0.0)
        if header := getattr(message, "header", None):
            self._clocks.note(key, from_time(header.stamp), time.time())
            stream = replace(stream, frame=header.frame_id)
        self._streams[key], self._last[key] = stream, message
        if key == "joint_states":
            for name, position in zip(message.name, message.position, strict=False):
                if math.isfinite(position):
                    low, high = self._ranges.get(name, (position, position))
                    self._ranges[name] = min(low, position), max(high, position)

    def _on_diagnostics(self, message: Any) -> None:
        with suppress(ValueError, InputError):
            for status in message.status:
                for each in status.values:
                    if (status.name, each.key) == _STIFFNESS:
                        self._stiffness = float(each.value)
            self._healths |= {health.node: health for health in healths_in(message)}

    def _judged(self, need: Need) -> Stream:
        stream = replace(self._streams[need.key], skew=self._clocks.offset(need.key))
        read = lens_of if need.types == (LENS,) else _READERS.get(need.key)
        try:
            if read and stream.count:
                read(self._last[need.key])
        except InputError as error:
            return replace(stream, problem=str(error))
        if need.key == "joint_states" and stream.count and not self._ranges:
            return replace(stream, problem="it holds no positions; start the joints' hardware")
        return stream

    def _clash(self, need: Need) -> str:
        """Between the robot and Rapport's nodes, whether or not those are running."""
        clashes = []  # the nodes take sensors' messages however they are sent
        if need.kind == "command":
            ends = self.node.get_subscriptions_info_by_topic(need.name)
            clashes = [qos_mismatch(QUEUED, end.qos_profile) for end in ends]
        elif need.kind == "latched":
            ends = self.node.get_publishers_info_by_topic(need.name)
            clashes = [qos_mismatch(end.qos_profile, LATCHED) for end in ends]
        return clashes[0] if clashes and all(clashes) else ""

    def _of_others(self, ask: Callable[[str, str], Any]) -> Names:
        found: dict[str, frozenset[str]] = {}
        for name, space in self.node.get_node_names_and_namespaces():
            if name.startswith("_"):  # hidden, as are this one and the daemon of `ros2`
                continue
            with suppress(RuntimeError):  # it has just ended
                for each, types in ask(name, space):
                    found[each] = found.get(each, frozenset()).union(types)
        return found
