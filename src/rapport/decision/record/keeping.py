"""Saves the record in the memory folder, and restores it."""

import time
from pathlib import Path

from rapport.decision.record.entries import Past, past_store
from rapport.decision.record.record import Record

_SAVE_INTERVAL = 30.0  # s


class RecordKeeper:
    """The file has the wall's time, since the mind's clock may begin anew.

    Only one may hold a folder. Without a folder, nothing is kept.
    """

    def __init__(self, folder: Path | None, record: Record) -> None:
        self._record, self._store = record, past_store(folder) if folder else None
        self._saved: Past | None = record.past
        self._tried_at = -_SAVE_INTERVAL
        self._failed = False
        self.problem = ""  # why the file was set aside, if it was
        if self._store:
            self._store.claim()
            if past := self._store.load():
                record.past = past.later_by(record.now - time.time()).within_limits(record.now)
                self._saved = None  # what has grown too old must leave the file too
            self.problem = self._store.problem

    @property
    def due_at(self) -> float | None:
        """When to call `save_if_due`."""
        record = self._record
        if self._store is None or not (record.forgotten or self._saved != record.past):
            return None
        at_once = record.now < self._tried_at or (record.forgotten and not self._failed)
        return record.now if at_once else self._tried_at + _SAVE_INTERVAL

    def save_if_due(self) -> None:
        """What has been forgotten leaves the disk at once."""
        if (due_at := self.due_at) is not None and self._record.now >= due_at - 1e-6:
            self._save()

    def close(self) -> None:
        if self._store:
            try:
                self._save()
            finally:
                self._store.release()

    def _save(self) -> None:
        record, store = self._record, self._store
        assert store is not None
        self._tried_at, self._failed = record.now, True  # it stays so if the disk is full
        if any(each.everything for each in record.forgotten):
            store.erase()
        if (past := record.lasting()) != Past() or store.path.exists():
            store.save(past.later_by(time.time() - record.now))
        for request in record.forgotten:
            store.redact_copies(request.person)
        record.forgotten.clear()
        self._saved, self._failed = record.past, False
