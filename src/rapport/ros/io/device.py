"""What the `microphone` and `webcam` nodes share: reading a source, and telling how it fares."""

from pathlib import Path
from typing import Generic, TypeVar

from std_msgs.msg import String

from rapport.bags.paths import is_bag
from rapport.core.errors import InputError
from rapport.core.events import Event
from rapport.core.sources import Source
from rapport.ros.runtime.node import LATCHED_QUEUE, RapportNode

T = TypeVar("T")

_LEAD_IN = 1.0  # s in which the awaited nodes find each other, and the robot looks around


class DeviceNode(RapportNode, Generic[T]):
    """Polls a source. A subclass calls `read_from` as it sets up, and publishes in `send`."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        awaited = self.parameter("wait_for", "", "Nodes that must be up first, between spaces.")
        self._bag_allowed = self.parameter(
            "allow_bag", False, "Play a bag outside the simulator, where a robot may obey it."
        )
        self._absent = set(awaited.split())
        self._begin_at: float | None = None if self._absent else 0.0
        self._name = self._warned = ""
        if self._absent:
            self.listen(
                "ready", String, lambda node: self._absent.discard(node.data), LATCHED_QUEUE
            )

    def check_file(self, path: Path) -> None:
        if is_bag(path) and not (self._bag_allowed or self.in_simulator):
            raise InputError(
                f"{path} is a bag, whose old orders a real robot would obey; play it to the "
                "simulator with `rapport chat`, or set allow_bag:=true"
            )

    def read_from(self, source: Source[T], interval: float, *, live: bool) -> None:
        if live and self.lockstep:
            raise InputError("a device cannot keep simulated time; give a file as the source")
        self._source, self._interval = source, interval

    def send(self, item: T) -> None:
        raise NotImplementedError

    def on_connected(self) -> None:
        """The device has begun to deliver, for the first time or again."""

    def tick(self, now: float) -> float | None:
        if self._absent or self._source.finished:
            return None
        if self._begin_at is None:
            self._begin_at = now + _LEAD_IN
        if now < self._begin_at:
            return self._begin_at
        self.guarded(self.get_name(), lambda: self._read(now))
        return None if self._source.finished else now + self._interval

    def close(self) -> None:
        self._source.close()

    def _read(self, now: float) -> None:
        source = self._source
        items = source.read(now)
        name, problem = source.name, source.problem
        if name and name != self._name:
            self._warned = ""
            self.get_logger().info(f"connected to {name}")
            self.report(Event("connected", object=self.get_name(), text=name))
            self.on_connected()
        if problem and (not self._warned or (source.finished and problem != self._warned)):
            self._warned = problem
            self.warn(problem)
        self._name = name
        for item in items:
            self.send(item)
        if source.finished:
            self.report(Event("played", object=self.get_name()))
