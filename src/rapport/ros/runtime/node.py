"""What every node shares: parameters, typed topics, and a life that ends cleanly."""

import ctypes
import dataclasses
import gc
import itertools
import os
import re
import signal
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import rclpy
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.publisher import PublisherEventCallbacks
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.signals import SignalHandlerOptions
from rclpy.subscription import Subscription, SubscriptionEventCallbacks
from std_msgs.msg import String

from rapport.core.config import CONFIG_VARIABLE, use_config
from rapport.core.errors import InputError, RapportError
from rapport.core.events import Event
from rapport.core.geometry import WORLD_FRAME
from rapport.robot.wiring import load_wiring
from rapport.ros.runtime.command_line import named_distro, shared_parameters, written_as
from rapport.ros.runtime.diagnostics import TOPIC as DIAGNOSTICS_TOPIC
from rapport.ros.runtime.diagnostics import DiagnosticsPublisher
from rapport.ros.runtime.messages import from_message, message_type, to_message
from rapport.ros.runtime.network import joining_network
from rapport.ros.runtime.scheduler import REPORTS_TOPIC, Lockstep, RealTime, Scheduler
from rapport.ros.runtime.signals import caught_signals

T = TypeVar("T")

QUEUED = QoSProfile(depth=200)  # reliable, for events of which none may be lost
LAST_RELIABLE = QoSProfile(depth=1)
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
LATCHED_QUEUE = QoSProfile(depth=32, durability=DurabilityPolicy.TRANSIENT_LOCAL)
SENSOR = QoSProfile(depth=5, reliability=ReliabilityPolicy.BEST_EFFORT)  # ROS's sensor data
LAST_BEST_EFFORT = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)

SPIN_SECONDS = 0.5  # Python sees a signal only between waits
_COMPLAINT_INTERVAL = 5.0
_REPEAT_INTERVAL = 300.0  # s between log lines that say the same
_HARMLESS = (DIAGNOSTICS_TOPIC, REPORTS_TOPIC)
_TELLS_INFO = hasattr(Subscription, "CallbackType")  # Humble gives a callback the message alone


class RapportNode(Node):
    """A node that runs alike in real and in simulated time.

    A subclass sets up in `__init__`, handles inputs in its listeners, and acts in `tick`. It takes
    the time from `now` alone, and no error in its handlers ends it.
    """

    lockstep = False
    in_simulator = False  # a simulator's launch file started it
    world_frame = WORLD_FRAME  # its name in what the node publishes; `Localisation` sets it

    def __init__(self, name: str, **options: Any) -> None:
        super().__init__(name, **options)
        self._shared = shared_parameters(sys.argv if "--ros-args" in sys.argv else ())
        own = os.environ.get(CONFIG_VARIABLE, "")
        if config := self.parameter("config", own, "Your own configuration file, or empty."):
            use_config(Path(config))
        self.lockstep = self.parameter(
            "lockstep", False, "Work in the turns of simulated time; `rapport play` sets it."
        )
        self.profile_name = self.parameter("profile", "sim", "A robot's name, or its profile.")
        self.simulated = self.parameter(
            "simulated", self.profile_name == "sim", "The simulator stands in for that robot."
        )
        self.in_simulator = self._shared.get("simulated", "").lower() == "true"
        self.simulated |= self.in_simulator  # whatever a real robot's parameter file says
        self.wiring = load_wiring(self.profile_name, self.simulated)
        # Inputs come from a robot's own drivers, and so may be late, silent or askew.
        self.on_hardware = not (self.simulated or self.lockstep)
        self.pace: Scheduler = (
            Lockstep(self, self._tick) if self.lockstep else RealTime(self, self._tick, self.rest)
        )
        self.peers: list[Callable[[], bool]] = []  # each tells whether a server is there
        self.setup_problems: dict[str, str] = {}  # complained of at the start, unless empty
        self._diagnostics = DiagnosticsPublisher(self)
        self._serial = itertools.count(1)
        # Hands an input to its handler. `Localisation` brings it into the world frame on the way.
        self.deliver: Callable[[Any, Callable[[Any], object]], object] = lambda new, to: to(new)
        self._complained_at: dict[str, float] = {}
        self._logged: dict[str, tuple[str, float]] = {}
        self._publish_event = self.output("events", Event)
        self._publish_ready = self.output("ready", String, LATCHED_QUEUE)

    def start(self) -> None:
        """Runs once, before any input."""

    def tick(self, now: float) -> float | None:
        """Runs after inputs, and at the time that it last returned."""
        return None

    def close(self) -> None:
        """Runs at the end, while messages can still be sent."""

    def is_idle(self) -> bool:
        """Whether nothing is going on, so that a sensor's stream may be read `unhurried`."""
        return False

    def rest(self) -> float:
        """Seconds for which `unhurried` topics may wait, while nothing else wakes the node."""
        return 0.5 if self.is_idle() else 0.25

    @property
    def responded_at(self) -> float:
        """When the node's thread was last free, to a second, by `time.monotonic`."""
        return self._diagnostics.beat_at

    def now(self) -> float:
        return self.pace.now()

    def new_id(self) -> str:
        """Unique across restarts in real time, and the same in every simulated run."""
        return f"{self.get_name()}-{self.now():.0f}-{next(self._serial)}"

    def parameter(
        self, name: str, default: T, description: str, within: tuple[float, float] | None = None
    ) -> T:
        """Declares a parameter. A whole number serves for a float, and any number for text."""
        described = ParameterDescriptor(
            description=description, dynamic_typing=True, read_only=True
        )
        value = self.declare_parameter(name, default, described).value
        kind: Any = type(default)
        if kind is str and not isinstance(value, str):
            value = written_as(name, value, sys.argv) or value
        if (given := self._shared.get(name)) is not None and _differs(given, value):
            self.get_logger().info(f"a parameter file sets {name} to {value!r}, not {given!r}")
        if value in ("''", '""'):  # `ros2 launch` refuses an argument that is really empty
            value = ""
        if type(value) is not kind and (type(value), kind) not in _WIDENINGS:
            raise InputError(f"parameter '{name}' is {value!r}; give a {kind.__name__}")
        if within and not within[0] <= value <= within[1]:
            raise InputError(f"parameter '{name}' is {kind(value)}; use {within[0]} to {within[1]}")
        return kind(value)  # type: ignore[no-any-return]

    def checked_topic(self, name: str) -> str:
        """The full name, remapped."""
        try:
            return str(self.resolve_topic_name(name))
        except (ValueError, RuntimeError):
            fix = "use letters, digits, _ and /"
            raise InputError(f"{name[:60]!r} is no topic's name; {fix}") from None

    def listen(
        self,
        topic: str,
        kind: type[T],
        handler: Callable[[T], object],
        qos: Any = QUEUED,
        raw: bool = False,
        unhurried: bool | Callable[[], bool] = False,
    ) -> Any:
        """Subscribes, and returns the subscription.

        `kind` is a message type, or a dataclass that mirrors one of ours. With `raw`, the handler
        gets the bytes as they came. The robot's profile may have its own name for the topic.

        An `unhurried` topic is read only after each `rest`, and of what came meanwhile only as
        much as its depth holds. True suits a state such as a pose, which is also read before any
        other work. With a function, the topic is unhurried while that says so.
        """
        topic = self.wiring.topic(topic)
        channel = self.resolve_topic_name(topic)
        mirrored = dataclasses.is_dataclass(kind)
        throttle = self.pace.throttle if unhurried and isinstance(self.pace, RealTime) else None

        def handle(message: Any) -> None:
            if mirrored and not raw:
                self.deliver(from_message(message, kind), handler)
            else:
                handler(message)

        def receive(message: Any, info: dict[str, int] | None) -> None:
            self._diagnostics.heard(topic)
            work = partial(self.guarded, topic, partial(handle, message))
            if throttle and (not callable(unhurried) or unhurried()):
                throttle.take(work, queued=qos.depth > 1)
            else:
                self.pace.arrive(channel, work, info["source_timestamp"] if info else 0)

        self.pace.listen(channel)
        ordered = self.lockstep and _TELLS_INFO
        return self.create_subscription(
            message_type(kind) if mirrored else kind,
            topic,
            receive if ordered else lambda message: receive(message, None),
            self._qos(qos),
            raw=raw,
            callback_group=throttle.group(unhurried) if throttle else None,
        )

    def expect(self, topic: str, within: float, fix: str) -> None:
        """Names an input on `/diagnostics` while it is silent for longer than `within` seconds."""
        if not self.lockstep:
            topic = self.wiring.topic(topic)
            self._diagnostics.expect(
                topic, within, f"{self.resolve_topic_name(topic)} is silent; {fix}"
            )

    def output(self, topic: str, kind: type[T], qos: Any = QUEUED) -> Callable[[T], None]:
        """Makes a publisher, and returns the function that publishes."""
        channel = self.resolve_topic_name(self._confined(topic))
        mirrored = dataclasses.is_dataclass(kind)
        ros_type = message_type(kind) if mirrored else kind
        publisher = self.create_publisher(ros_type, topic, self._qos(qos))

        def publish(value: T) -> None:
            publisher.publish(to_message(value, self.world_frame) if mirrored else value)
            self.pace.sent(channel)

        return publish

    # rclpy's default handlers of QoS events make every wait slow. The diagnostics warn instead.
    def create_publisher(self, msg_type: Any, topic: str, *arguments: Any, **options: Any) -> Any:
        options.setdefault("event_callbacks", PublisherEventCallbacks(use_default_callbacks=False))
        return super().create_publisher(msg_type, self._confined(topic), *arguments, **options)

    def create_subscription(self, *arguments: Any, **options: Any) -> Any:
        unhandled = SubscriptionEventCallbacks(use_default_callbacks=False)
        return super().create_subscription(*arguments, **{"event_callbacks": unhandled} | options)

    def report(self, event: Event) -> None:
        if event.event == "problem":
            self._diagnostics.complained(event.text)
        self._publish_event(dataclasses.replace(event, stamp=self.now(), source=self.get_name()))

    def guarded(self, what: str, work: Callable[[], T]) -> T | None:
        try:
            with self._diagnostics.timing(on_input=what not in ("tick", "start")):
                return work()
        except RapportError as error:
            self.complain(what, str(error))
        except Exception as error:
            self.complain(what, f"internal error: {error!r}", traceback.format_exc())
        return None

    def complain(self, what: str, problem: str, detail: str = "") -> None:
        """Logs and reports a problem, at most every few seconds for each `what`."""
        if abs(self.now() - self._complained_at.get(what, -1e9)) >= _COMPLAINT_INTERVAL:
            self._complained_at[what] = self.now()
            logged, at = self._logged.get(what, ("", 0.0))
            if problem != logged or abs(self.now() - at) >= _REPEAT_INTERVAL:
                self._logged[what] = problem, self.now()
                self.get_logger().warning(f"{what}: {problem}\n{detail}".strip())
            self.report(Event("problem", text=f"{what}: {problem}"))

    def warn(self, problem: str) -> None:
        """Unlike `complain`, it never holds one back: each of these is told only once."""
        self.get_logger().warning(problem)
        self.report(Event("problem", text=problem))

    def begin(self) -> None:
        def first_work() -> None:
            for what in filter(self.setup_problems.get, self.setup_problems):
                self.complain(what, self.setup_problems[what])
            self.guarded("start", self.start)
            self._publish_ready(String(data=self.get_name()))

        self.pace.begin(first_work)

    def _confined(self, topic: str) -> str:
        """Real robots heed global names such as /intents, so the simulator's go under `sim/`."""
        is_global = topic.startswith("/") and topic not in _HARMLESS
        return f"sim{topic}" if self.in_simulator and is_global else topic

    def _tick(self, now: float) -> float | None:
        return self.guarded("tick", partial(self.tick, now))

    def _qos(self, wanted: Any) -> Any:
        if not self.lockstep:
            return wanted
        # A message that was counted as sent must arrive, however late discovery is.
        depth = 4 if wanted.depth < LATCHED_QUEUE.depth else wanted.depth
        return QoSProfile(depth=depth, durability=DurabilityPolicy.TRANSIENT_LOCAL)


_WIDENINGS = {(int, float), (int, str), (float, str)}


def _differs(written: str, value: object) -> bool:
    with suppress(ValueError):
        return isinstance(value, int | float) and float(written) != value
    return written.lower() != str(value).lower()


def trim_memory() -> None:
    """Gives back the freed memory that glibc would keep."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


def _start_ros() -> None:
    try:
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:  # such as a parameter file that is missing or malformed
        cause = " ".join(re.sub(r", at \S+:\d+", "", str(error)).split())
        raise InputError(f"ROS refuses its arguments or environment: {cause}") from None


def run_node(make_node: Callable[[], RapportNode]) -> None:
    """The whole life of a node's process. SIGINT, SIGTERM and SIGHUP end it with status 0."""
    try:
        with joining_network(named_distro(sys.argv)) as network:
            _start_ros()
            node = make_node()
    except RapportError as error:
        sys.exit(f"error: {error}")
    if not node.lockstep:
        node.get_logger().info(f"network: {network.summary}")
    gc.freeze()  # what was loaded stays, so later collections need not go through it
    gc.enable()
    trim_memory()  # loading a model leaves as much again in freed memory
    executor = SingleThreadedExecutor()
    with caught_signals() as signals:
        # On simulated time a missing server would stall the turn; in real time it is reported.
        while node.lockstep and not signals and not all(there() for there in node.peers):
            time.sleep(0.05)
        executor.add_node(node)
        node.begin()
        while not signals:
            executor.spin_once(SPIN_SECONDS)
        node.close()
    # Under `ros2 launch` one Ctrl-C comes twice, and the second must not cut the ending short.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    executor.shutdown()
    node.destroy_node()
    rclpy.try_shutdown()
