"""What every node shares: parameters, typed topics, and a life that ends cleanly."""

import ctypes
import dataclasses
import gc
import itertools
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable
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

from rapport.core.errors import InputError, RapportError
from rapport.core.events import Event
from rapport.robot.wiring import Wiring, load_wiring
from rapport.ros.runtime.diagnostics import DiagnosticsPublisher
from rapport.ros.runtime.messages import from_message, message_type, to_message
from rapport.ros.runtime.scheduler import Lockstep, RealTime, Scheduler

T = TypeVar("T")

QUEUED = QoSProfile(depth=200)
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
LAST_RELIABLE = QoSProfile(depth=1)
SENSOR = QoSProfile(depth=5, reliability=ReliabilityPolicy.BEST_EFFORT)
LAST_BEST_EFFORT = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
LATCHED_QUEUE = QoSProfile(depth=32, durability=DurabilityPolicy.TRANSIENT_LOCAL)

SPIN_SECONDS = 0.5  # Python sees a signal only between waits
_TESTED_RCLPY = "7.1.5"  # as the wheel of 7.1.6 calls itself
_COMPLAINT_INTERVAL = 5.0
_REPEAT_INTERVAL = 300.0  # s between log lines that say the same
_TELLS_INFO = hasattr(Subscription, "CallbackType")  # Humble gives a callback the message alone


class RapportNode(Node):
    """A node that runs alike in real and in simulated time.

    A subclass sets up in `__init__`, handles inputs in its listeners, and acts in `tick`. It takes
    the time from `now` alone, and no error in its handlers ends it.
    """

    lockstep = False

    def __init__(self, name: str, **options: Any) -> None:
        super().__init__(name, **options)
        self.lockstep = self.parameter("lockstep", False, "Work in the turns of simulated time.")
        self.profile_name = self.parameter("profile", "sim", "A robot's name, or its profile.")
        self.wiring = Wiring() if self.profile_name == "sim" else load_wiring(self.profile_name)
        pace = Lockstep if self.lockstep else RealTime
        self.pace: Scheduler = pace(self, lambda now: self.guarded("tick", partial(self.tick, now)))
        self.peers: list[Callable[[], bool]] = []  # each tells whether a server is there
        self._pulse = DiagnosticsPublisher(self)
        self._serial = itertools.count(1)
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
        return self._pulse.beat_at

    def now(self) -> float:
        return self.pace.now()

    def new_id(self) -> str:
        """Unique across restarts in real time, and the same in every simulated run."""
        return f"{self.get_name()}-{self.now():.0f}-{next(self._serial)}"

    def parameter(self, name: str, default: T, description: str) -> T:
        """Declares a parameter. A whole number serves for a float, and any number for text."""
        described = ParameterDescriptor(
            description=description, dynamic_typing=True, read_only=True
        )
        value = self.declare_parameter(name, default, described).value
        kind: Any = type(default)
        if type(value) is not kind and (type(value), kind) not in _WIDENINGS:
            raise InputError(f"parameter '{name}' is {value!r}; give a {kind.__name__}")
        return kind(value)  # type: ignore[no-any-return]

    def listen(
        self,
        topic: str,
        kind: type[T],
        handler: Callable[[T], object],
        qos: Any = QUEUED,
        raw: bool = False,
        unhurried: bool | Callable[[], bool] = False,
    ) -> None:
        """Subscribes. `kind` is a message type, or a dataclass that mirrors one of ours.

        With `raw`, the handler gets the bytes as they came. The robot's profile may have its
        own name for the topic. An `unhurried` topic is read before any other work, but wakes the
        node only after its `rest`: always, as suits a pose, or while a function says so.
        """
        topic = self.wiring.topic(topic)
        channel = self.resolve_topic_name(topic)
        mirrored = dataclasses.is_dataclass(kind)

        def handle(message: Any) -> None:
            handler(from_message(message, kind) if mirrored and not raw else message)

        def receive(message: Any, info: dict[str, int] | None) -> None:
            self._pulse.heard(topic)
            work = partial(self.guarded, topic, partial(handle, message))
            self.pace.arrive(channel, work, info["source_timestamp"] if info else 0)

        self.pace.listen(channel)
        ordered = self.lockstep and _TELLS_INFO
        callback = receive if ordered else lambda message: receive(message, None)
        ros_type = message_type(kind) if mirrored else kind
        subscription = self.create_subscription(ros_type, topic, callback, self._qos(qos), raw=raw)
        if unhurried and not self.lockstep:
            subscription.unhurried = unhurried if callable(unhurried) else lambda: True

    def expect(self, topic: str, within: float, fix: str) -> None:
        """Names an input on `/diagnostics` while it is silent for longer than `within` seconds."""
        if not self.lockstep:
            topic = self.wiring.topic(topic)
            self._pulse.expect(topic, within, f"{self.resolve_topic_name(topic)} is silent; {fix}")

    def output(self, topic: str, kind: type[T], qos: Any = QUEUED) -> Callable[[T], None]:
        """Makes a publisher, and returns the function that publishes."""
        channel = self.resolve_topic_name(topic)
        mirrored = dataclasses.is_dataclass(kind)
        ros_type = message_type(kind) if mirrored else kind
        publisher = self.create_publisher(ros_type, topic, self._qos(qos))

        def publish(value: T) -> None:
            publisher.publish(to_message(value) if mirrored else value)
            self.pace.sent(channel)

        return publish

    # rclpy's default handlers of QoS events make every wait slow. Only a subscriber in real
    # time keeps them, to warn of a driver whose messages it cannot get.
    def create_publisher(self, *arguments: Any, **options: Any) -> Any:
        options.setdefault("event_callbacks", PublisherEventCallbacks(use_default_callbacks=False))
        return super().create_publisher(*arguments, **options)

    def create_subscription(self, *arguments: Any, **options: Any) -> Any:
        warnings = SubscriptionEventCallbacks(use_default_callbacks=not self.lockstep)
        return super().create_subscription(*arguments, **{"event_callbacks": warnings} | options)

    def report(self, event: Event) -> None:
        if event.event == "problem":
            self._pulse.complained(event.text)
        self._publish_event(dataclasses.replace(event, stamp=self.now(), source=self.get_name()))

    def guarded(self, what: str, work: Callable[[], T]) -> T | None:
        try:
            with self._pulse.timing(on_input=what not in ("tick", "start")):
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

    def begin(self) -> None:
        def first_work() -> None:
            self.guarded("start", self.start)
            self._publish_ready(String(data=self.get_name()))

        self.pace.begin(first_work)

    def _qos(self, wanted: Any) -> Any:
        if not self.lockstep:
            return wanted
        # A message that was counted as sent must arrive, however late discovery is.
        depth = 4 if wanted.depth < LATCHED_QUEUE.depth else wanted.depth
        return QoSProfile(depth=depth, durability=DurabilityPolicy.TRANSIENT_LOCAL)


_WIDENINGS = {(int, float), (int, str), (float, str)}


def _executor_for(node: RapportNode) -> Any:
    """Ours uses private parts of rclpy, so any other release than the tested one keeps its own."""
    described = Path(rclpy.__file__).parents[1].glob(f"rclpy-{_TESTED_RCLPY}-*.egg-info")
    if os.environ.get("RAPPORT_STOCK_EXECUTOR") or not any(described):
        return SingleThreadedExecutor()
    from rapport.ros.runtime.executor import LeanExecutor

    return LeanExecutor(batch=node.pace.batch, rest=node.rest)


def run_node(make_node: Callable[[], RapportNode]) -> None:
    """The whole life of a node's process. SIGINT, SIGTERM and SIGHUP end it with status 0."""
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    try:
        node = make_node()
    except RapportError as error:
        sys.exit(f"error: {error}")
    gc.freeze()  # what was loaded stays, so later collections need not go through it
    gc.enable()
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)  # loading a model leaves as much again in freed memory
    signals: list[int] = []
    # A terminal that closes hangs up on all nodes at once, and the robot must still be halted.
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    for number in (signal.SIGINT, signal.SIGTERM, *[signal.SIGHUP] * (not under_nohup)):
        signal.signal(number, lambda received, _: signals.append(received))
    # On simulated time a missing server would stall the turn; in real time it is reported.
    while node.lockstep and not signals and not all(there() for there in node.peers):
        time.sleep(0.05)
    executor = _executor_for(node)
    executor.add_node(node)
    node.begin()
    while not signals:
        executor.spin_once(SPIN_SECONDS)
    # Under `ros2 launch` one Ctrl-C comes twice, and the second must not cut the ending short.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    node.close()
    executor.shutdown()
    node.destroy_node()
    rclpy.try_shutdown()
