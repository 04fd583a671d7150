"""What the nodes of a real robot must agree on: the launch's choices, signs of life, velocities."""

import uuid
from dataclasses import replace
from typing import Any

from geometry_msgs.msg import Twist, TwistStamped
from std_msgs.msg import String

from rapport.core.tasks import Abilities
from rapport.robot.control.commands import Velocity
from rapport.robot.control.speed_limits import Speeds
from rapport.robot.wiring import AS_PROFILE, SIM_GRASPING, Base, Wiring
from rapport.ros.runtime.messages import to_time
from rapport.ros.runtime.node import LAST_RELIABLE, RapportNode
from rapport.ros.runtime.throttle import steady_timer

_BEAT = 0.25  # s


def chosen_wiring(node: RapportNode) -> Wiring:
    """A base that could drive on for ever is left out, unless the owner has enabled it."""
    return _enabled_wiring(node)[0]


def _enabled_wiring(node: RapportNode) -> tuple[Wiring, bool]:
    """With whether the base was left out for want of a timeout."""
    wiring = node.wiring.chosen(
        node.parameter("base", AS_PROFILE, "nav2, nav2_stamped, twist, twist_stamped or none."),
        node.parameter("manipulation", AS_PROFILE, "A Perform action that grasps, or none."),
    )
    if node.in_simulator:  # a real Nav2 or grasping server would move a real robot
        grasps = SIM_GRASPING if wiring.manipulation else "none"
        wiring = wiring.chosen("twist" if wiring.base else "none", grasps)
    enabled = node.parameter(
        "drive_without_timeout", False, "Drive even if the base never halts by itself."
    )
    if wiring.base and wiring.base.timeout is None and not enabled:
        return wiring.chosen(base="none"), True
    return wiring, False


def chosen_abilities(node: RapportNode) -> Abilities:
    roams = node.parameter(
        "roam", node.simulated, "Drive unasked: to flee, charge, inspect or seek company."
    )
    wiring, forbidden = _enabled_wiring(node)
    abilities = replace(wiring.abilities, roams=roams, forbidden_to_drive=forbidden)
    return replace(abilities, radius=wiring.base.radius) if wiring.base else abilities


def chosen_speeds(node: RapportNode) -> Speeds:
    """A simulated robot moves at full speed, unless it is told otherwise."""
    real = not node.simulated
    return Speeds(
        node.parameter("speed", 0.5 if real else 1.0, "The share of each joint's top speed."),
        node.parameter("slow", real, "Half of that, and at most 0.4 rad/s and 0.1 m/s."),
    )


def confined(node: RapportNode, server: str) -> str:
    """A global name may be a real robot's, so the simulated one looks under `sim/`."""
    return f"sim{server}" if node.simulated and server.startswith("/") else server


def start_heartbeat(node: RapportNode, topic: str) -> None:
    """The timer shares the node's thread, so a node that hangs falls silent too.

    Each life of the node has a word of its own, since it may be back before it is missed.
    """
    publish, life = node.output(topic, String, LAST_RELIABLE), String(data=uuid.uuid4().hex)
    steady_timer(node, _BEAT, lambda: publish(life))


def message_of_velocity(velocity: Velocity, base: Base, now: float) -> Any:
    twist = Twist()
    twist.linear.x, twist.angular.z = float(velocity.forward), float(velocity.turn)
    if not base.stamped:
        return twist
    stamped = TwistStamped(twist=twist)
    stamped.header.stamp = to_time(now)  # a controller drops a command that is stamped as old
    return stamped
