"""What a node's parameters say of the robot that it faces."""

from rapport.core.errors import InputError
from rapport.ros.runtime.node import RapportNode


def on_hardware(node: RapportNode) -> bool:
    """Whether its inputs come from a robot's own drivers, and so may be late, silent or askew."""
    return node.profile_name != "sim" and not node.lockstep


def checked_topic(node: RapportNode, name: str) -> str:
    """The full name, remapped."""
    try:
        return str(node.resolve_topic_name(name))
    except (ValueError, RuntimeError):
        raise InputError(
            f"{name[:60]!r} is no topic's name; use letters, digits, _ and /"
        ) from None
