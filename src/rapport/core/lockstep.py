"""Simulated time that waits for the nodes.

Nodes work one at a time, in turns. Each reports what it sent and when it next wants to run, so
the schedule knows every message in flight, and moves the clock only when there is none.
"""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Turn:
    now: float
    deliveries: tuple[str, ...] = ()


@dataclass(frozen=True)
class TurnReport:
    node: str
    listens: tuple[str, ...] = ()
    sent: tuple[str, ...] = ()
    wake: float | None = None


class Schedule:
    """Decides whose turn it is. The same reports always give the same turns."""

    def __init__(self, nodes: Iterable[str], start: float = 0.0) -> None:
        self.now = start
        self._nodes = list(nodes)
        self._listens: dict[str, frozenset[str]] = {}
        self._wakes: dict[str, float | None] = {}
        self._in_flight: list[tuple[str, str]] = []  # receiver and channel, oldest first
        self._working: str | None = None

    @property
    def awaited(self) -> list[str]:
        """The nodes that must report before the next turn."""
        absent = [node for node in self._nodes if node not in self._listens]
        return [self._working] if self._working else absent

    def report(self, report: TurnReport) -> None:
        if report.node not in self.awaited:
            return
        self._working = None
        self._listens.setdefault(report.node, frozenset(report.listens))
        self._wakes[report.node] = report.wake
        self._in_flight += [
            (node, channel)
            for channel in report.sent
            for node in self._nodes
            if channel in self._listens.get(node, ())
        ]

    def next_turn(self) -> tuple[str, Turn] | None:
        """None while a report is awaited, and when nothing will ever happen again."""
        if self.awaited:
            return None
        if self._in_flight:
            node = self._in_flight[0][0]
        else:
            wakes = {n: wake for n in self._nodes if (wake := self._wakes[n]) is not None}
            if not wakes:
                return None
            node = min(wakes, key=wakes.__getitem__)
            self.now = max(self.now, wakes[node])
        deliveries = tuple(channel for receiver, channel in self._in_flight if receiver == node)
        self._in_flight = [each for each in self._in_flight if each[0] != node]
        self._working = node
        return node, Turn(self.now, deliveries)
