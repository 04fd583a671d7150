"""The memory's file: things, what was taught of them, open claims, and people's names."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from rapport.core.feelings import Forget
from rapport.core.files import Schema
from rapport.core.names import ids_for, person_id, stranger_id, stranger_number, written
from rapport.core.store import Store
from rapport.core.things import Percepts, Thing
from rapport.grounding.memory import Memory

_SAVE_INTERVAL = 2.0  # s: a carried thing changes with every percept
_RETRY = 5.0  # s
_SOME_STRANGER = stranger_id(0)  # which nobody is ever given


class _Kept(Schema):
    things: tuple[Thing, ...] = ()
    taught: dict[str, tuple[str, ...]]
    retyped: dict[str, str]
    people: tuple[str, ...]
    several_people: bool


def _with_people(content: dict[str, Any]) -> dict[str, Any]:
    return {**content, "retyped": {}, "people": [], "several_people": False}


class Keeper:
    """Restores `memory` from a folder, and saves it there. Only one may hold a folder."""

    def __init__(self, folder: Path, memory: Memory) -> None:
        self._memory = memory
        self._store = Store(folder / "things.json", _Kept, [_with_people])
        self._store.claim()
        self._saved_at = -_SAVE_INTERVAL
        self.due_at: float | None = None
        if kept := self._store.load():
            memory.perceive(Percepts(0.0, kept.things))
            for thing_id, names in kept.taught.items():
                for name in names:
                    memory.name(thing_id, name)
            for thing_id, kind in kept.retyped.items():
                memory.retype(thing_id, kind)
            people = memory.people
            people.names = {person_id(n): written(n) for n in kept.people if person_id(n)}
            people.shared = kept.several_people
            people.several |= kept.several_people

    @property
    def problem(self) -> str:
        """Why the file was set aside, if it was."""
        return self._store.problem

    def changed(self, now: float) -> None:
        if self.due_at is None:
            self.due_at = min(max(now, self._saved_at + _SAVE_INTERVAL), now + _SAVE_INTERVAL)

    def save(self, now: float) -> None:
        self.due_at, self._saved_at = now + _RETRY, now  # stays so if the disk is full
        taught, people = self._memory.taught, self._memory.people
        things = tuple(_lasting(t, taught.get(t.id, ())) for t in self._memory.things.values())
        self._store.save(
            _Kept(
                things=things,
                taught=dict(taught),
                retyped=dict(self._memory.retyped),
                people=tuple(people.names.values()),
                several_people=people.shared,
            )
        )
        self.due_at = None

    def is_due(self, now: float) -> bool:
        """Also if the clock has been set back."""
        return self.due_at is not None and not 0 < self.due_at - now <= _RETRY + 1e-6

    def forgotten(self, request: Forget, now: float) -> None:
        """Makes the file agree at once with a memory that has forgotten."""
        if request.everything:
            self._store.erase()
        else:
            self.save(now)

    def release(self) -> None:
        self._store.release()


def forget(memory: Memory, request: Forget) -> None:
    """A person, given by their id or name, is forgotten with all that they have claimed."""
    ids = ids_for(request.person)
    for thing in list(memory.things.values()):
        if request.everything or thing.claimed_by in ids:
            memory.forget(thing.id)
    for id in ids:
        memory.people.forget(id)
    if request.everything:
        memory.people.forget_all()


def forget_in(folder: Path, request: Forget) -> list[str]:
    """The same, for a folder that no node holds. Returns the names that it still knows."""
    memory = Memory()
    keeper = Keeper(folder, memory)
    try:
        before = len(memory.things), len(memory.people.names)
        forget(memory, request)
        if request.everything or before != (len(memory.things), len(memory.people.names)):
            keeper.forgotten(request, 0.0)
        return list(memory.people.names.values())
    finally:
        keeper.release()


def _lasting(thing: Thing, taught: tuple[str, ...]) -> Thing:
    """Without what a restart makes untrue: the clock may differ, and the hand may be empty."""
    names = tuple(name for name in thing.names if name not in taught)
    by = thing.claimed_by if stranger_number(thing.claimed_by) is None else _SOME_STRANGER
    return replace(thing, names=names, held_by="", last_seen=0.0, claimed_by=by)
