"""Whether the nodes that a spoken stop passes through are alive."""

import threading
import time
import uuid
from collections.abc import Callable
from functools import partial

from std_msgs.msg import String

from rapport.core.errors import InputError
from rapport.decision.hold import Ears
from rapport.ros.runtime.node import LATCHED, RapportNode
from rapport.ros.runtime.throttle import steady_timer

_LISTENERS = ("speech", "grounding")
_BEAT = 0.5  # s
_HUNG = 10.0  # s in one piece of work
_START = 15.0  # s for which orders wait for a node that is still loading


class ListenerHeartbeat:
    """Publishes a heartbeat from a thread, since the node's may spend seconds on an utterance."""

    def __init__(self, node: RapportNode, name: str) -> None:
        self._node, self._closing = node, threading.Event()
        self._thread = threading.Thread(target=self._beat, daemon=True)
        if not node.lockstep:
            self._publisher = node.create_publisher(String, f"heartbeat/{name}", LATCHED)
            self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join()

    def _beat(self) -> None:
        life = String(data=uuid.uuid4().hex)
        while self._node.context.ok() and not self._closing.is_set():
            if time.monotonic() - self._node.responded_at < _HUNG:
                self._publisher.publish(life)
            self._closing.wait(_BEAT)


class ListenerWatchdog:
    """Watches the listeners that were launched with the mind, and any that it has heard from.

    It counts its own looks and not seconds, so that a stall of this node is not taken for theirs.
    """

    def __init__(self, node: RapportNode, tell: Callable[[Ears], None]) -> None:
        awaited = node.parameter(
            "listeners", "", "Of speech and grounding, those that it needs to drive."
        ).split()
        patience = node.parameter(
            "patience", 1.0, "A listener may be silent for twice these seconds."
        )
        if not set(awaited) <= set(_LISTENERS):
            raise InputError(f"parameter 'listeners' takes only: {' '.join(_LISTENERS)}")
        self._node, self._tell, self._within = node, tell, 2 * max(patience, _BEAT)
        self._left = dict.fromkeys(awaited, _START)  # s until each counts as down
        self._lives: dict[str, str] = {}  # a word for each life of a listener
        self._ears: Ears = "up"
        if node.lockstep:  # a turn waits for every node
            return
        for name in _LISTENERS:
            beat = partial(self._on_beat, name)
            node.listen(f"heartbeat/{name}", String, beat, LATCHED, unhurried=True)
        steady_timer(node, _BEAT, self._look)
        self._review()

    def _on_beat(self, name: str, life: String) -> None:
        if self._lives.setdefault(name, life.data) != life.data:
            self._tell("down")  # it was back before it was missed, but a stop may have been
        self._lives[name] = life.data
        self._left[name] = self._within
        self._review()

    def _look(self) -> None:
        self._left = {name: left - _BEAT for name, left in self._left.items()}
        for name in (name for name, left in self._left.items() if left < 0):
            fix = f"start the {name} node; until then the robot does not drive"
            self._node.expect(f"heartbeat/{name}", self._within, fix)
        if self._state() != self._ears:
            self._node.pace.arrive("heartbeat", self._review)

    def _state(self) -> Ears:
        if any(left < 0 for left in self._left.values()):
            return "down"
        return "up" if self._left.keys() == self._lives.keys() else "starting"

    def _review(self) -> None:
        self._ears = self._state()
        self._tell(self._ears)
