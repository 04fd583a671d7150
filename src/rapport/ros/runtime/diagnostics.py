"""A node's health on `/diagnostics`, by the wall clock and outside any turn."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.clock import Clock, ClockType

from rapport.core.errors import InputError
from rapport.core.health import Health, Meter
from rapport.ros.runtime.messages import finite, to_time

TOPIC = "/diagnostics"

_HARDWARE = "rapport"  # tells our nodes from the others that share the topic
_DISCOVERY = 2.0  # s that a first message may take besides
_FIGURES = {  # the key of each field, and its unit
    "rate": ("inputs a second", 1.0),
    "mean": ("mean handling time (ms)", 1e-3),
    "worst": ("worst handling time (ms)", 1e-3),
    "busy": ("busy (%)", 1e-2),
}
_COUNT, _COMPLAINT = "complaints", "complaint "


class DiagnosticsPublisher:
    """Its timer shares the node's thread, so a node that hangs falls silent."""

    def __init__(self, node: Any) -> None:
        self._meter = Meter(node.get_fully_qualified_name(), time.monotonic())
        self._working = False
        self.beat_at = time.monotonic()
        self._log = node.get_logger()
        self._expected: dict[str, tuple[float, str]] = {}
        self._heard_at: dict[str, float] = {}
        self._silences: tuple[str, ...] = ()
        self._publisher = node.create_publisher(DiagnosticArray, TOPIC, 10)
        node.create_timer(1.0, self._beat, clock=Clock(clock_type=ClockType.STEADY_TIME))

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
        health = self._meter.read(now)
        if self._silences:  # unlike a complaint, a silence is over as soon as the input is back
            health = replace(health, complaints=health.complaints + self._silences, troubled=True)
        if self._publisher.get_subscription_count():
            message = DiagnosticArray(status=[_status(health)])
            message.header.stamp = to_time(time.time())
            self._publisher.publish(message)


def healths_in(message: Any) -> list[Health]:
    """Those of Rapport's nodes in a DiagnosticArray."""
    return [_health(status) for status in message.status if status.hardware_id == _HARDWARE]


def _status(health: Health) -> Any:
    # The C layer takes neither NUL nor half a surrogate pair.
    texts = [t.replace("\0", " ").encode(errors="replace").decode() for t in health.complaints]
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
