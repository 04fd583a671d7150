"""A script's callback that answers in the robot's place. It runs in a thread of its own."""

import logging
import math
import threading
import time
from collections.abc import Callable

from rapport.core.conversation import Prompt, Reply

Replier = Callable[[str], str | None]

_ANNOUNCE_EVERY = 1.0  # s; the robot takes a script that is silent for longer to have gone

_log = logging.getLogger("rapport")


class ScriptReplies:
    """`announce` tells the robot how many seconds to wait for a reply, and `send` gives it one."""

    def __init__(self, announce: Callable[[float], None], send: Callable[[Reply], None]) -> None:
        self._announce, self._send = announce, send
        self._callback: Replier | None = None
        self._timeout, self._announced_at = 0.0, -math.inf
        self._running = threading.Lock()
        self._wanted = ""  # the id of the words that the robot waits with

    def use(self, callback: Replier | None, timeout: float = 0.0) -> None:
        if callback or self._callback:  # or it would end another script's turn
            self._callback, self._timeout = callback, timeout if callback else 0.0
            self._announce(self._timeout)

    def keep_announcing(self) -> None:
        if self._callback and time.monotonic() - self._announced_at >= _ANNOUNCE_EVERY:
            self._announced_at = time.monotonic()
            self._announce(self._timeout)

    def on_prompt(self, prompt: Prompt) -> None:
        words, id = " ".join(prompt.utterance.text.split()), prompt.utterance.id
        self._wanted = id if words else ""
        if self._callback and words:
            work = self._callback, words, id
            threading.Thread(
                target=self._reply, args=work, name="rapport-reply", daemon=True
            ).start()

    def _reply(self, callback: Replier, words: str, id: str) -> None:
        """Calls never overlap, so the script needs no lock of its own."""
        text, deadline = None, time.monotonic() + self._timeout
        if self._running.acquire(timeout=self._timeout):
            try:
                text = callback(words) if self._wanted == id else None
            except Exception:
                _log.exception("the callback for replies failed, so the robot answers")
            finally:
                self._running.release()
        if time.monotonic() > deadline:
            _log.warning("the callback for replies took too long, so the robot answers")
            text = None
        elif not isinstance(text, str | None):
            _log.warning("the callback for replies gave a %s; return text or None", type(text))
            text = None
        if self._callback and self._wanted == id:
            self._send(Reply(0.0, id, (text or "").encode(errors="ignore").decode(), last=True))
