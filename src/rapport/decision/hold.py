"""How long a stop lasts, and whose order may end it."""

from typing import Literal, get_args

from rapport.core.speech import Utterance
from rapport.core.studies import is_wizards_order
from rapport.core.tasks import Stop

# What holds the robot, weakest first. A `button` is also the topic and the service.
HoldKind = Literal["none", "spoken", "script", "button"]
HOLD_KINDS: tuple[HoldKind, ...] = get_args(HoldKind)

# The nodes that a spoken stop passes through. Orders wait while those are `starting`.
Ears = Literal["up", "starting", "down"]

_SCRIPT = "script_"  # begins the source of a script's stops, and the ids of its orders


class Hold:
    """What keeps the robot still: a stop that is in force, or that it could not hear one."""

    def __init__(self) -> None:
        self.kind: HoldKind = "none"
        self.ears: Ears = "up"

    @property
    def active(self) -> bool:
        """Whether the robot's own goals must not move it."""
        return self.kind != "none" or self.ears != "up"

    def begin(self, kind: HoldKind) -> None:
        """A second stop never makes the first easier to end."""
        self.kind = max(self.kind, kind, key=HOLD_KINDS.index)

    def needs_confirmation(self, order: Utterance) -> bool:
        """Whether the order may come from someone who does not know why the robot was stopped."""
        if self.kind == "script":
            return not (order.id.startswith(_SCRIPT) or is_wizards_order(order.id))
        return self.kind == "button" and not is_wizards_order(order.id)

    def confirm(self) -> None:
        """Lets the next order through. The robot stays until it acts on one."""
        self.kind = "spoken"

    def end(self) -> None:
        self.kind = "none"


def kind_of(stop: Stop) -> HoldKind:
    """A stop of unknown origin counts as the button's."""
    # ROS4HRI's stop intent has no words behind it, and may be a touch screen's.
    if stop.source in ("speech", "grounding") or (stop.source == "ros4hri" and stop.utterance_id):
        return "spoken"
    return "script" if stop.source.startswith(_SCRIPT) else "button"
