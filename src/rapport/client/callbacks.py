"""A script's callbacks for events. They run in a thread of their own, so they may block."""

import logging
import queue
import threading
from collections.abc import Callable, Collection

from rapport.core.events import Event

MAX_WAITING = 10_000

_log = logging.getLogger("rapport")


class EventCallbacks:
    """Delivers events to callbacks, in order."""

    def __init__(self) -> None:
        self._callbacks: dict[object, tuple[Callable[[Event], object], Collection[str]]] = {}
        self._waiting: queue.SimpleQueue[Event | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._deliver, name="rapport-events", daemon=True)
        self._dropping = False

    def add(
        self, callback: Callable[[Event], object], names: Collection[str]
    ) -> Callable[[], None]:
        """Returns the function that removes it."""
        key = object()
        self._callbacks[key] = callback, names
        if self._thread.ident is None:
            self._thread.start()

        def remove() -> None:
            self._callbacks.pop(key, None)

        return remove

    def tell(self, event: Event) -> None:
        full = self._waiting.qsize() >= MAX_WAITING
        if full and not self._dropping:
            _log.warning("events are dropped: a callback takes too long")
        self._dropping = full
        if self._callbacks and not full:
            self._waiting.put(event)

    def close(self) -> None:
        """Gives the events that have come a moment to be delivered."""
        self._waiting.put(None)
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join(2.0)
        self._callbacks.clear()

    def _deliver(self) -> None:
        while event := self._waiting.get():
            for callback, names in list(self._callbacks.values()):
                if not names or event.event in names:
                    try:
                        callback(event)
                    except Exception:
                        _log.exception("the callback for '%s' failed", event.event)
