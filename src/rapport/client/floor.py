"""Hands an outside agent's reply to the facade's callback, which waits for it in a thread."""

import queue
import time
from collections.abc import Callable
from contextlib import suppress

from rapport.core.errors import InputError

_OWN_EVENT = 0.3  # s by which the `heard` event of some words may follow their prompt


class Floor:
    """The agent's turn to answer a person. `announce` tells it the words."""

    def __init__(self, announce: Callable[[str], None], timeout: float) -> None:
        self._announce, self._timeout = announce, timeout
        self._open: queue.Queue[str | None] | None = None
        self._opened_at = 0.0
        self.own_words = ""  # the agent's last order, which it must not be asked to answer

    def wait_for_reply(self, words: str) -> str | None:
        """None leaves the answer to the robot."""
        if words.split() == self.own_words.split():
            return None
        reply = self._open = queue.Queue()
        self._opened_at = time.monotonic()
        self._announce(words)
        try:
            with suppress(queue.Empty):
                return reply.get(timeout=self._timeout)
            return None
        finally:
            self._open = None

    def give(self, text: str) -> None:
        reply, self._open = self._open, None
        if reply is None:
            raise InputError("nobody waits for a reply: it is too late, or they spoke again; wait")
        reply.put(text)

    def withdraw(self) -> None:
        """The words that it was to answer are no longer the last."""
        if time.monotonic() - self._opened_at > _OWN_EVENT:
            with suppress(InputError):
                self.give("")
