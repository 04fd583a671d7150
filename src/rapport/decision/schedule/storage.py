"""Keeps what waits in the memory folder, over a restart."""

from pathlib import Path

from pydantic import BaseModel, Field

from rapport.core.feelings import Forget
from rapport.core.keeper import StoreKeeper
from rapport.core.store import Store
from rapport.decision.schedule.entries import MAX_WAITING, Entry, Timetable


class KeptSchedule(BaseModel):
    saved_at: float = Field(default=0.0, ge=0, lt=4e9)
    entries: list[Entry] = Field(default_factory=list, max_length=MAX_WAITING)

    def without(self, request: Forget) -> "KeptSchedule":
        left = [each for each in self.entries if not each.concerns(request)]
        return self.model_copy(update={"entries": left})


def schedule_store(folder: Path) -> Store[KeptSchedule]:
    return Store(folder / "schedule.json", KeptSchedule)


class ScheduleKeeper(StoreKeeper[KeptSchedule]):
    """Fills the timetable from the folder, if there is one, and saves each change at once."""

    def __init__(self, folder: Path | None, table: Timetable) -> None:
        self._table = table
        super().__init__(schedule_store(folder) if folder else None, table.forgotten)

    def _restore(self, kept: KeptSchedule) -> None:
        self._table.entries = _whole(kept.entries)
        self._table.clock_at = kept.saved_at if self._table.entries else None
        for entry in self._table.entries:
            entry.ask_first = True

    def _state(self) -> object:
        return [each.model_dump() for each in self._lasting()]

    def _content(self, now: float) -> KeptSchedule | None:
        entries, clock_at = self._lasting(), self._table.clock_at
        saved_at = now if clock_at is None else clock_at  # the clock that their times are on
        return KeptSchedule(saved_at=saved_at, entries=entries) if entries else None

    def _lasting(self) -> list[Entry]:
        return _whole([each for each in self._table.waiting if each.progress.phase != "unclear"])


def _whole(entries: list[Entry]) -> list[Entry]:
    """Without those that follow orders which a restart ends."""
    kept: dict[int, Entry] = {}
    for entry in entries:
        if entry.after is None or entry.after in kept:
            kept[entry.number] = entry
    return [each for each in kept.values() if each.orders or each.reminder]
