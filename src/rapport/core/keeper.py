"""Keeps a file of the memory folder in step with what a node holds."""

import math
from abc import ABC, abstractmethod
from collections import deque
from typing import Generic

from rapport.core.feelings import Forget
from rapport.core.store import Model, Store

_RETRY = 5.0  # s


class StoreKeeper(ABC, Generic[Model]):
    """The one writer of a store, from now until `close`. With no store, nothing is kept.

    A change is saved `interval` seconds after the last save at the latest. `forgotten` is where the
    owner of the state queues what it has forgotten: that leaves the file and its copies at once.
    """

    def __init__(
        self, store: Store[Model] | None, forgotten: deque[Forget], interval: float = 0.0
    ) -> None:
        self._store, self._forgotten, self._interval = store, forgotten, interval
        self._tried_at, self._failed = -math.inf, False
        self._saved: object = None
        self.problem = ""  # why the file was set aside, if it was
        if store:
            store.claim()
            if kept := store.load():
                self._restore(kept)  # which may leave some out, so the file is written again
            else:
                self._saved = self._state()
            self.problem = store.problem

    @abstractmethod
    def _restore(self, kept: Model) -> None: ...

    @abstractmethod
    def _state(self) -> object:
        """A cheap value that changes when the file should."""

    @abstractmethod
    def _content(self, now: float) -> Model | None:
        """None if there is nothing to keep."""

    @property
    def due_at(self) -> float | None:
        """When to call `save` again. None if the file is up to date."""
        if self._store is None or not (self._forgotten or self._saved != self._state()):
            return None
        wait = _RETRY if self._failed else 0.0 if self._forgotten else self._interval
        return self._tried_at + wait

    def save(self, now: float) -> None:
        """Writes if that is due, or if the clock has been set back."""
        if (due_at := self.due_at) is not None and not self._tried_at <= now < due_at - 1e-6:
            self._write(now)

    def close(self, now: float) -> None:
        if self._store:
            try:
                self._write(now)
            finally:
                self._store.release()

    def _write(self, now: float) -> None:
        store = self._store
        assert store is not None
        self._tried_at, self._failed = now, True  # it stays so if the disk is full
        if any(each.everything for each in self._forgotten):
            store.erase()
        if (content := self._content(now)) is None:
            store.remove()
        else:
            store.save(content)
        for request in self._forgotten:
            store.redact_copies(request.person)
        self._forgotten.clear()
        self._saved, self._failed = self._state(), False
