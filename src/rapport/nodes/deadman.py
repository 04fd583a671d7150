"""Halts the base from another process, if the driver dies while it is under way."""

import time

from action_msgs.srv import CancelGoal
from geometry_msgs.msg import Twist, TwistStamped
from std_msgs.msg import Bool

from rapport.driving.commands import Velocity
from rapport.nodes.base import NEWEST, RapportNode
from rapport.nodes.hardware import chosen_wiring, message_of_velocity

_PARTING = 0.2  # s for the last messages to leave a process that ends


class Deadman:
    """NAOqi's base has no timeout, and Nav2 drives on for a client that has gone."""

    def __init__(self, node: RapportNode) -> None:
        self._node, self._base = node, chosen_wiring(node).base
        self._patience = node.parameter("patience", 1.0, "Seconds of the driver's silence.")
        self._heard_at: float | None = None
        if base := self._base:
            self._publish = node.output(base.topic, TwistStamped if base.stamped else Twist)
            service = f"{base.nav2}/_action/cancel_goal"
            self._cancel = node.create_client(CancelGoal, service) if base.nav2 else None
            node.listen("under_way", Bool, self._on_under_way, NEWEST)

    def tick(self, now: float) -> float | None:
        if self._heard_at is None:
            return None
        if (left := self._heard_at + self._patience - time.monotonic()) > 0:
            return now + left
        self._halt()
        self._node.complain("under_way", "the driver fell silent while driving; halted the base")
        return None

    def close(self) -> None:
        """A driver that has just died, or that hangs, will not halt the base as all nodes end."""
        if self._heard_at is not None:
            self._halt()
            time.sleep(_PARTING)

    def _halt(self) -> None:
        self._heard_at = None
        if base := self._base:
            if self._cancel:
                self._cancel.call_async(CancelGoal.Request())  # with no id and no stamp: every goal
            self._publish(message_of_velocity(Velocity(), base, self._node.now()))

    def _on_under_way(self, under_way: Bool) -> None:
        self._heard_at = time.monotonic() if under_way.data else None
