"""A node's health on `/diagnostics`, by the wall clock and outside any turn."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.qos import DurabilityPolicy, ReliabilityPolicy

from rapport.core.errors import InputError
from rapport.core.health import Health, Meter
from rapport.ros.runtime.messages import finite, header_at, sendable
from rapport.ros.runtime.throttle import steady_timer

TOPIC = "/diagnostics"

_HARDWARE = "rapport"  # tells our nodes from the others that share the topic
_DISCOVERY = 2.0  # s that a first message may take besides
_ENDLESS = 10**18  # ns; each middleware has its own number for no deadline, all above this
_FIGURES = {  # the key of each field, and its unit
    "rate": ("inputs a second", 1.0),
    "mean": ("mean handling time (ms)", 1e-3),
    "worst": ("worst handling time (ms)", 1e-3),
    "busy": ("busy (%)", 1e-2),
}
_COUNT, _COMPLAINT = "complaints", "complaint "


class DiagnosticsPublisher:
    """Publishes a node's load, complaints and silent inputs, once a second.

    Its timer shares the node's thread, so a node that hangs falls silent.
    """

    def __init__(self, node: Any) -> None:
        self._meter = Meter(node.get_fully_qualified_name(), time.monotonic())
        self._working = False
        self.beat_at = time.monotonic()
        self._node, self._log = node, node.get_logger()
        self._publishers: dict[str, int] = {}  # how many each input had at the last look
        self._expected: dict[str, tuple[float, str]] = {}
        self._heard_at: dict[str, float] = {}
        self._silences: tuple[str, ...] = ()
        self._publisher = node.create_publisher(DiagnosticArray, TOPIC, 10)
        steady_timer(node, 1.0, self._beat)

    @contextmanager
    def timing(self, on_input: bool) -> Iterator[None]:
        """Work within other work is part of that."""
        nested, self._working, began = self._working, True, time.monotonic()
        try:
            yield
        finally:
            self._working = nested
            if not nested:
                self._meter.worked(time.monotonic() - began, on_input)

    def complained(self, problem: str) -> None:
        self._meter.complained(problem, time.monotonic())

    def expect(self, topic: str, within: float, problem: str) -> None:
        self._expected[topic] = within, problem

    def heard(self, topic: str) -> None:
        self._heard_at[topic] = time.monotonic()

    def _beat(self) -> None:
        now, before = time.monotonic(), self._silences
        self.beat_at = now
        self._silences = tuple(
            problem
            for topic, (within, problem) in self._expected.items()
            if now - self._heard_at.setdefault(topic, now + _DISCOVERY) > within
        )
        for problem in self._silences:
            if problem not in before:
                self._log.warning(problem)
        self._check_publishers()
        health = self._meter.read(now)
        if self._silences:  # unlike a complaint, a silence is over as soon as the input is back
            health = replace(health, complaints=health.complaints + self._silences, troubled=True)
        if self._publisher.get_subscription_count():
            message = DiagnosticArray(header=header_at(time.time()), status=[_status(health)])
            self._publisher.publish(message)

    def _check_publishers(self) -> None:
        """Warns of new publishers whose messages cannot arrive."""
        for subscription in self._node.subscriptions:
            topic, kind = subscription.topic_name, subscription.msg_type.__name__
            before = self._publishers.get(topic, 0)
            self._publishers[topic] = self._node.count_publishers(topic)
            if self._publishers[topic] <= before:
                continue
            for offer in self._node.get_publishers_info_by_topic(topic):
                clash = qos_mismatch(offer.qos_profile, subscription.qos_profile)
                if not offer.topic_type.endswith(f"/{kind}"):
                    clash = f"it sends {offer.topic_type}, not {kind}"
                if clash:
                    self._log.warning(f"{topic} has an incompatible publisher: {clash}")


def qos_mismatch(offer: Any, request: Any) -> str:
    """Why a publisher's QoS does not satisfy a subscriber's, or empty.

    rclpy's own check takes the endless deadline that discovery reports for a real one.
    """
    lossy, kept = ReliabilityPolicy.BEST_EFFORT, DurabilityPolicy.TRANSIENT_LOCAL
    if offer.reliability == lossy != request.reliability:
        return "a best-effort publisher and a reliable subscriber"
    if request.durability == kept != offer.durability:
        return "a volatile publisher and a transient-local subscriber"
    if 0 < request.deadline.nanoseconds < _ENDLESS:
        return "the subscriber asks for a deadline"
    return ""


def healths_in(message: Any) -> list[Health]:
    """Those of Rapport's nodes in a DiagnosticArray."""
    return [_health(status) for status in message.status if status.hardware_id == _HARDWARE]


def _status(health: Health) -> Any:
    texts = [sendable(text) for text in health.complaints]
    values = {key: f"{getattr(health, name) / unit:.2f}" for name, (key, unit) in _FIGURES.items()}
    values[_COUNT] = str(health.complained)
    values |= {f"{_COMPLAINT}{number}": text for number, text in enumerate(texts, 1)}
    return DiagnosticStatus(
        level=DiagnosticStatus.WARN if health.troubled else DiagnosticStatus.OK,
        name=health.node,
        message=texts[-1] if health.troubled else "running",
        hardware_id=_HARDWARE,
        values=[KeyValue(key=key, value=value) for key, value in values.items()],
    )


def _health(status: Any) -> Health:
    values = {each.key: each.value for each in status.values}
    try:
        figures = {n: finite(float(values[key]), key) * unit for n, (key, unit) in _FIGURES.items()}
        count = int(values[_COUNT])
    except (KeyError, ValueError):
        raise InputError(f"the status of {status.name[:60]!r} lacks its figures") from None
    return Health(
        status.name,
        complaints=tuple(text for key, text in values.items() if key.startswith(_COMPLAINT)),
        complained=count,
        troubled=status.level != DiagnosticStatus.OK,
        **figures,
    )
