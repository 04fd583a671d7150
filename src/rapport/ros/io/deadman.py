"""Halts the robot from another process, if the driver dies while it is under way."""

import time

from action_msgs.srv import CancelGoal
from geometry_msgs.msg import Twist, TwistStamped
from std_msgs.msg import Bool

from rapport.core.skills import served_skills
from rapport.robot.control.commands import Velocity
from rapport.ros.io.hardware import chosen_wiring, confined, message_of_velocity
from rapport.ros.runtime.node import LAST_RELIABLE, RapportNode

_PARTING = 0.2  # s for the last messages to leave a process that ends


class Deadman:
    """Halts the base and cancels goals when the driver falls silent in mid-task.

    NAOqi's base has no timeout, and an action server goes on for a client that has gone.
    """

    def __init__(self, node: RapportNode) -> None:
        wiring = chosen_wiring(node)
        self._node, self._base = node, wiring.base
        self._patience = node.parameter(
            "patience", 1.0, "Seconds of the driver's silence before a halt."
        )
        self._heard_at: float | None = None
        if base := self._base:
            self._publish = node.output(base.topic, TwistStamped if base.stamped else Twist)
        own = {confined(node, each.server) for each in served_skills().values() if not each.service}
        actions = filter(None, (base.nav2 if base else None, wiring.manipulation, *sorted(own)))
        self._cancellers = [
            node.create_client(CancelGoal, f"{action}/_action/cancel_goal") for action in actions
        ]
        node.listen("under_way", Bool, self._on_under_way, LAST_RELIABLE)

    def tick(self, now: float) -> float | None:
        if self._heard_at is None:
            return None
        if (left := self._heard_at + self._patience - time.monotonic()) > 0:
            return now + left
        self._halt()
        self._node.complain("under_way", "the driver fell silent in mid-task; halted the robot")
        return None

    def close(self) -> None:
        """A driver that has just died, or that hangs, will not halt the base as all nodes end."""
        if self._heard_at is not None:
            self._halt()
            time.sleep(_PARTING)

    def _halt(self) -> None:
        self._heard_at = None
        for canceller in self._cancellers:
            canceller.call_async(CancelGoal.Request())  # with no id and no stamp: every goal
        if base := self._base:
            self._publish(message_of_velocity(Velocity(), base, self._node.now()))

    def _on_under_way(self, under_way: Bool) -> None:
        self._heard_at = time.monotonic() if under_way.data else None
