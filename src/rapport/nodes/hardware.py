"""What the nodes of a real robot must agree on: the launch's choices, and signs of life."""

from rclpy.clock import Clock, ClockType
from std_msgs.msg import Empty

from rapport.driving.speeds import Speeds
from rapport.nodes.base import NEWEST, RapportNode
from rapport.robot.wiring import Wiring

_BEAT = 0.25  # s


def chosen_wiring(node: RapportNode) -> Wiring:
    return node.wiring.chosen(
        node.parameter("base", "", "nav2, twist, twist_stamped or none; empty for the profile's."),
        node.parameter("manipulation", "", "A Perform action, or none; empty for the profile's."),
    )


def chosen_speeds(node: RapportNode) -> Speeds:
    return Speeds(
        node.parameter("speed", 1.0, "The share of each joint's speed limit that is used."),
        node.parameter("slow", False, "Creep, for a first run."),
    )


def start_heartbeat(node: RapportNode, topic: str) -> None:
    """The timer shares the node's thread, so a node that hangs falls silent too."""
    publish = node.output(topic, Empty, NEWEST)
    node.create_timer(
        _BEAT, lambda: publish(Empty()), clock=Clock(clock_type=ClockType.STEADY_TIME)
    )
