"""The memory's file: things, the names that they were taught, and open claims."""

from dataclasses import replace
from pathlib import Path

from rapport.core.feelings import Forget
from rapport.core.files import Schema
from rapport.core.store import Store
from rapport.core.things import Percepts, Thing
from rapport.grounding.memory import Memory

_SAVE_INTERVAL = 2.0  # s: a carried thing changes with every percept


class _Kept(Schema):
    things: tuple[Thing, ...] = ()
    taught: dict[str, tuple[str, ...]]


class Keeper:
    """Restores `memory` from a folder, and saves it there. Only one may hold a folder."""

    def __init__(self, folder: Path, memory: Memory) -> None:
        self._memory = memory
        self._store = Store(folder / "things.json", _Kept)
        self._store.claim()
        self._saved_at = -_SAVE_INTERVAL
        self.due_at: float | None = None
        if kept := self._store.load():
            memory.perceive(Percepts(0.0, kept.things))
            for thing_id, names in kept.taught.items():
                for name in names:
                    memory.name(thing_id, name)

    @property
    def problem(self) -> str:
        """Why the file was set aside, if it was."""
        return self._store.problem

    def changed(self, now: float) -> None:
        if self.due_at is None:
            self.due_at = min(max(now, self._saved_at + _SAVE_INTERVAL), now + _SAVE_INTERVAL)

    def save(self, now: float) -> None:
        self.due_at, self._saved_at = None, now
        taught = self._memory.taught
        things = tuple(_lasting(t, taught.get(t.id, ())) for t in self._memory.things.values())
        self._store.save(_Kept(things=things, taught=dict(taught)))

    def forgotten(self, request: Forget, now: float) -> None:
        """Makes the file agree at once with a memory that has forgotten."""
        if request.everything:
            self._store.erase()
        else:
            self.save(now)

    def release(self) -> None:
        self._store.release()


def forget(memory: Memory, request: Forget) -> None:
    """A person is forgotten with all that they have claimed."""
    for thing in list(memory.things.values()):
        if request.everything or (request.person and thing.claimed_by == request.person):
            memory.forget(thing.id)
    if memory.person and (request.everything or memory.person.id == request.person):
        memory.forget(memory.person.id)


def forget_in(folder: Path, request: Forget) -> None:
    """The same, for a folder that no node holds."""
    memory = Memory()
    keeper = Keeper(folder, memory)
    try:
        forget(memory, request)
        keeper.forgotten(request, 0.0)
    finally:
        keeper.release()


def _lasting(thing: Thing, taught: tuple[str, ...]) -> Thing:
    """Without what a restart makes untrue: the clock may differ, and the hand may be empty."""
    names = tuple(name for name in thing.names if name not in taught)
    return replace(thing, names=names, held_by="", last_seen=0.0)
