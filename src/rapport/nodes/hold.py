"""Keeps a stop in force while nodes die and are started again.

Nothing is stored: each keeper tells a new `decision` node on a latched topic, and `decision` tells
a new keeper. So a stop lasts while any of them lives, and a fresh launch begins free.
"""

from collections.abc import Callable

from std_msgs.msg import String

from rapport.core.errors import InputError
from rapport.core.tasks import Stop, StopFilter
from rapport.decision.hold import HOLD_KINDS, Hold, HoldKind, kind_of
from rapport.nodes.base import LATCHED, ROLL_CALL, RapportNode


class HoldKeeper:
    """Remembers the mind's hold, and the stops that come while the mind is down."""

    def __init__(self, node: RapportNode, topic: Callable[[str], str] = str) -> None:
        self._hold, self._stops = Hold(), StopFilter()
        if not node.lockstep:  # no node is started again on simulated time
            self._publish = node.output(topic("hold/kept"), String, LATCHED)
            node.listen(topic("hold"), String, self._on_hold, LATCHED)
            node.listen(topic("stop"), Stop, self._on_stop)

    def _on_hold(self, message: String) -> None:
        self._hold.kind = _kind_in(message)
        self._publish(message)

    def _on_stop(self, stop: Stop) -> None:
        if self._stops.is_new(stop):
            self._hold.begin(kind_of(stop))
            self._publish(String(data=self._hold.kind))


class HoldSource:
    """The mind's side. `restore` is called with a stop from before its time."""

    def __init__(self, node: RapportNode, restore: Callable[[HoldKind], None]) -> None:
        self._restore = restore
        self._told: HoldKind = "none"  # never sent at the start, which would clear the keepers
        self._informed = False  # it has heard or ended a stop itself, so keepers only echo it
        self._publish = node.output("hold", String, LATCHED)
        if not node.lockstep:
            node.listen("hold/kept", String, self._on_kept, ROLL_CALL)

    def tell(self, kind: HoldKind) -> None:
        if kind != self._told:
            self._informed |= HOLD_KINDS.index(kind) < HOLD_KINDS.index(self._told)
            self._told = kind
            self._publish(String(data=kind))

    def on_stop(self) -> None:
        self._informed = True

    def _on_kept(self, message: String) -> None:
        kind = _kind_in(message)
        if not self._informed and HOLD_KINDS.index(kind) > HOLD_KINDS.index(self._told):
            self._restore(kind)


def _kind_in(message: String) -> HoldKind:
    for kind in HOLD_KINDS:
        if kind == message.data:
            return kind
    raise InputError(f"{message.data[:60]!r} is no hold; send one of: {', '.join(HOLD_KINDS)}")
