"""The memory's file: things and their origins, what was taught, open claims, and people."""

from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rapport.core.feelings import Forget
from rapport.core.files import Schema
from rapport.core.names import ids_for, person_id, stranger_id, stranger_number, written
from rapport.core.store import Store
from rapport.core.things import Percepts, Thing
from rapport.language.disclosures import Disclosure
from rapport.robot.frames.rigid import separation
from rapport.world.memory import Memory, TaughtName
from rapport.world.places import LastOdometry, Origin

_SAVE_INTERVAL = 2.0  # s: a carried thing changes with every percept
_RETRY = 5.0  # s
_MOVED = 0.03  # m or rad of the base
_SOME_STRANGER = stranger_id(0)  # which nobody is ever given


@dataclass(frozen=True)
class KeptOrigin:
    """The ids of the things whose places are measured from one origin."""

    origin: Origin
    things: tuple[str, ...]


class KeptThings(Schema):
    """The content of things.json."""

    things: tuple[Thing, ...] = ()
    taught: dict[str, tuple[TaughtName, ...]]
    retyped: dict[str, str]
    people: tuple[str, ...]
    several_people: bool
    origins: tuple[KeptOrigin, ...]
    odometry: LastOdometry | None
    told: dict[str, tuple[Disclosure, ...]]
    unanswered: dict[str, int]


def _with_people(content: dict[str, Any]) -> dict[str, Any]:
    return {**content, "retyped": {}, "people": [], "several_people": False}


def _with_owners(content: dict[str, Any]) -> dict[str, Any]:
    """Version 2 did not say who taught a name, so each stays everybody's."""
    taught = dict(content["taught"]).items()
    return {**content, "taught": {id: [{"name": each} for each in names] for id, names in taught}}


def _with_origins(content: dict[str, Any]) -> dict[str, Any]:
    """Version 3 did not say where odometry began, so its places hold only for a robot with none."""
    return {**content, "origins": [], "odometry": None}


def _with_talk(content: dict[str, Any]) -> dict[str, Any]:
    return {**content, "told": {}, "unanswered": {}}


def things_store(folder: Path) -> Store[KeptThings]:
    migrations = [_with_people, _with_owners, _with_origins, _with_talk]
    return Store(folder / "things.json", KeptThings, migrations)


def recall(memory: Memory, things: KeptThings) -> None:
    """Puts what the file holds into a memory."""
    memory.perceive(Percepts(0.0, things.things))
    origins = {id: each.origin for each in things.origins for id in each.things}
    memory.relocate(memory.places.recall(origins, things.odometry))
    for thing_id, names in things.taught.items():
        if thing_id in memory.things:
            memory.set_taught(thing_id, names)
    for thing_id, kind in things.retyped.items():
        memory.retype(thing_id, kind)
    people = memory.people
    people.names = {person_id(n): written(n) for n in things.people if person_id(n)}
    people.shared = things.several_people
    people.several |= things.several_people
    for person, disclosures in things.told.items():
        memory.biographies.add(person, *disclosures)
    memory.unanswered.counts = dict(things.unanswered)


def kept(memory: Memory) -> KeptThings:
    """What the file is to hold of a memory."""
    things, origins = [], defaultdict(list)
    for origin, thing in memory.places.measured():
        things.append(_lasting(thing, memory.taught.get(thing.id, ())))
        origins[origin].append(thing.id)
    return KeptThings(
        things=tuple(things),
        origins=tuple(KeptOrigin(origin, tuple(ids)) for origin, ids in origins.items()),
        odometry=memory.places.last,
        taught={
            thing_id: tuple(replace(each, owner=_lasting_id(each.owner)) for each in names)
            for thing_id, names in memory.taught.items()
        },
        retyped=dict(memory.retyped),
        people=tuple(memory.people.names.values()),
        several_people=memory.people.shared,
        # Of someone without a name, nothing is stored.
        told={id: all for id, all in memory.biographies.told.items() if id in memory.people.names},
        unanswered=dict(memory.unanswered.counts),
    )


class Keeper:
    """Restores `memory` from a folder, and saves it there. Only one may hold a folder."""

    def __init__(self, folder: Path, memory: Memory) -> None:
        self._memory = memory
        self._store = things_store(folder)
        self._store.claim()
        self._saved_at = -_SAVE_INTERVAL
        self._saved_odometry: LastOdometry | None = None
        self.due_at: float | None = None
        if things := self._store.load():
            recall(memory, things)
        self.problem = self._store.problem  # why the file was set aside, if it was

    def changed(self, now: float) -> None:
        if self.due_at is None:
            self.due_at = min(max(now, self._saved_at + _SAVE_INTERVAL), now + _SAVE_INTERVAL)

    def moved(self, now: float) -> None:
        """The file follows the odometry, so that after a crash it shows whether that went on."""
        saved, last = self._saved_odometry, self._memory.places.last
        if last is None or not self._memory.things:
            return
        if saved is None or max(separation(saved.reading.pose, last.reading.pose)) > _MOVED:
            self.changed(now)

    def save(self, now: float) -> None:
        self.due_at, self._saved_at = now + _RETRY, now  # stays so if the disk is full
        self._store.save(kept(self._memory))
        self.due_at, self._saved_odometry = None, self._memory.places.last

    def is_due(self, now: float) -> bool:
        """Also if the clock has been set back."""
        return self.due_at is not None and not 0 < self.due_at - now <= _RETRY + 1e-6

    def forgotten(self, request: Forget, now: float) -> None:
        """Makes the file agree at once with a memory that has forgotten."""
        if request.everything:
            self._store.erase()
        else:
            self.save(now)
            self._store.redact_copies(request.person)

    def release(self) -> None:
        self._store.release()


def forget(memory: Memory, request: Forget) -> None:
    """A person, given by their id or name, is forgotten with all that they have told."""
    ids = ids_for(request.person)
    for thing in list(memory.things.values()):
        if request.everything or thing.claimed_by in ids:
            memory.forget(thing.id)
    for id in ids:
        memory.forget_names_of(id)
        memory.people.forget(id)
        memory.biographies.forget(id)
        memory.unanswered.forget(id)
    if request.everything:
        memory.biographies.told.clear()
        memory.unanswered.counts.clear()
        memory.people.forget_all()


def _lasting(thing: Thing, taught: tuple[TaughtName, ...]) -> Thing:
    """Without what a restart makes untrue: the clock may differ, and the hand may be empty."""
    names = tuple(name for name in thing.names if all(name != each.name for each in taught))
    by = _lasting_id(thing.claimed_by)
    return replace(thing, names=names, held_by="", last_seen=0.0, claimed_by=by)


def _lasting_id(id: str) -> str:
    """After a restart, a stranger's id is given to somebody else."""
    return id if stranger_number(id) is None else _SOME_STRANGER
