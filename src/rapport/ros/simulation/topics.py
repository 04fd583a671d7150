"""Where each simulated robot's topics are."""

from rapport.core.things import ROBOT


def namespace(robot: str) -> str:
    """A robot that is alone has none."""
    return "" if robot == ROBOT else robot


def topic(robot: str, name: str) -> str:
    return f"{robot}/{name}" if namespace(robot) else name
