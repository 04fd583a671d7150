"""Keeps what waits in the memory folder, over a restart."""

import math
from pathlib import Path

from pydantic import BaseModel, Field

from rapport.core.feelings import Forget
from rapport.core.store import Store
from rapport.decision.schedule.entries import MAX_WAITING, Entry, Timetable

_RETRY = 5.0  # s


class KeptSchedule(BaseModel):
    saved_at: float = Field(default=0.0, ge=0, lt=4e9)
    entries: list[Entry] = Field(default_factory=list, max_length=MAX_WAITING)

    def without(self, request: Forget) -> "KeptSchedule":
        left = [each for each in self.entries if not each.concerns(request)]
        return self.model_copy(update={"entries": left})


def schedule_store(folder: Path) -> Store[KeptSchedule]:
    return Store(folder / "schedule.json", KeptSchedule)


class ScheduleKeeper:
    """Fills the timetable from the folder, if there is one, and is the file's one writer."""

    def __init__(self, folder: Path | None, table: Timetable) -> None:
        self._table, self._store = table, schedule_store(folder) if folder else None
        self._failed_at = -math.inf
        self.problem = ""
        if self._store:
            self._store.claim()
            kept, self.problem = self._store.load() or KeptSchedule(), self._store.problem
            table.entries = _whole(kept.entries)
            table.clock_at = kept.saved_at if table.entries else None
        for entry in table.entries:
            entry.ask_first = True
        self._saved = [each.model_dump() for each in table.entries]

    def save(self, now: float) -> None:
        """Writes only what has changed."""
        if self._store is None or abs(now - self._failed_at) < _RETRY:
            return
        entries = _whole([each for each in self._table.waiting if each.progress.phase != "unclear"])
        if (content := [each.model_dump() for each in entries]) != self._saved:
            self._failed_at = now
            self._store.save(KeptSchedule(saved_at=now, entries=entries))
            self._saved, self._failed_at = content, -math.inf

    def forget(self, request: Forget, now: float) -> None:
        self._table.forget(request)
        self._failed_at = -math.inf
        self.save(now)
        if self._store and request.everything:
            self._store.erase()
        elif self._store:
            self._store.redact_copies(request.person)

    def release(self) -> None:
        if self._store:
            self._store.release()


def _whole(entries: list[Entry]) -> list[Entry]:
    """Without those that follow orders which a restart ends."""
    kept: dict[int, Entry] = {}
    for entry in entries:
        if entry.after is None or entry.after in kept:
            kept[entry.number] = entry
    return [each for each in kept.values() if each.orders or each.reminder]
