"""Gives out the turns of simulated time, and publishes its clock."""

import time
from collections.abc import Sequence
from typing import Any

from rosgraph_msgs.msg import Clock

from rapport.core.errors import RapportError
from rapport.core.lockstep import Schedule, Turn, TurnReport
from rapport.ros.runtime.messages import from_message, message_type, to_message, to_time
from rapport.ros.runtime.scheduler import REPORTS_TOPIC, TURN_QOS

_PATIENCE = 300.0  # real seconds for one turn


class Conductor:
    """Runs a lockstep `Schedule` over ROS, for the nodes with these full names."""

    def __init__(self, host: Any, nodes: Sequence[str], start: float = 0.0) -> None:
        self._schedule = Schedule(nodes, start)
        self._clock_time = -1.0
        self._heard_at = time.monotonic()
        self._clock = host.create_publisher(Clock, "/clock", 1)
        self._turns = {
            node: host.create_publisher(message_type(Turn), f"{node}/turn", TURN_QOS)
            for node in nodes
        }
        host.create_subscription(message_type(TurnReport), REPORTS_TOPIC, self._on_report, TURN_QOS)

    def check(self) -> None:
        """Raises if simulated time can no longer advance."""
        awaited = self._schedule.awaited
        if not awaited:
            raise RapportError("the run is stuck: no node has anything left to do")
        if self._clock_time >= 0 and time.monotonic() - self._heard_at > _PATIENCE:
            raise RapportError(f"the node {awaited[0]} has not answered for {_PATIENCE:.0f} s")

    def _on_report(self, message: Any) -> None:
        self._heard_at = time.monotonic()
        self._schedule.report(from_message(message, TurnReport))
        if next_turn := self._schedule.next_turn():
            node, turn = next_turn
            if turn.now > self._clock_time:
                self._clock_time = turn.now
                self._clock.publish(Clock(clock=to_time(turn.now)))
            self._turns[node].publish(to_message(turn))
