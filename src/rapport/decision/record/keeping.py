"""Saves the record in the memory folder, and restores it."""

import time
from pathlib import Path

from rapport.core.keeper import StoreKeeper
from rapport.decision.record.entries import Past, past_store
from rapport.decision.record.record import Record

_SAVE_INTERVAL = 30.0  # s


class RecordKeeper(StoreKeeper[Past]):
    """The file has the wall's time, since the mind's clock may begin anew."""

    def __init__(self, folder: Path | None, record: Record) -> None:
        self._record = record
        super().__init__(past_store(folder) if folder else None, record.forgotten, _SAVE_INTERVAL)

    def _restore(self, kept: Past) -> None:
        now = self._record.now
        self._record.past = kept.later_by(now - time.time()).within_limits(now)

    def _state(self) -> object:
        return self._record.past

    def _content(self, now: float) -> Past | None:
        self._record.advance(now)
        past = self._record.lasting()
        return None if past == Past() else past.later_by(time.time() - now)
