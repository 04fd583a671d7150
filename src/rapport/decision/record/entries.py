"""The entries of the record, and its file. Times are in seconds; on disk, since 1970."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Final, Literal

from pydantic import Field

from rapport.core.feelings import Forget
from rapport.core.files import Schema
from rapport.core.names import ids_for
from rapport.core.store import Store

MAX_ENTRIES = 200  # of each kind
MAX_AGE = 7 * 86400.0  # s

SOMEBODY = "?"  # stands for a person without a name, and can be no name's id
WITH: Final = "with"  # the relation of a thing to whoever holds it

_Time = Annotated[float, Field(ge=-1e10, le=1e10)]


@dataclass(frozen=True)
class Spot:
    """A place by the ids of a landmark and a room, so that it outlasts a change of coordinates."""

    relation: Literal["", "on", "in", "near", "with"] = ""
    landmark: str = ""
    room: str = ""


@dataclass(frozen=True)
class Deed:
    """An ordered step that it has done. The deeds of one utterance share an `errand`.

    `object` and `target` are ids, and `people` lists those of them that are people's.
    """

    at: _Time
    errand: int
    act: str
    object: str = ""
    target: str = ""
    relation: str = ""
    state: str = ""
    people: tuple[str, ...] = ()


@dataclass(frozen=True)
class Setback:
    """Why it halted or gave up. The `words` in which it said so are never saved."""

    at: _Time
    cause: Literal["told", "halted", "hurt", "failed"]
    object: str = ""
    words: str = ""


@dataclass(frozen=True)
class Move:
    """A thing was found in a new place. `by` is empty unless its mover was seen to hold it.

    `since` is when it was last seen in the old place, if that is known.
    """

    at: _Time
    thing: str
    before: Spot
    after: Spot
    by: str = ""
    since: _Time | None = None


@dataclass(frozen=True)
class Sighting:
    """The last one of a thing, whose `name` is its type, or of someone with a name."""

    at: _Time
    id: str
    name: str
    spot: Spot = Spot()


class Past(Schema):
    """The content of past.json. Each list has its oldest entry first."""

    deeds: tuple[Deed, ...] = ()
    setbacks: tuple[Setback, ...] = ()
    moves: tuple[Move, ...] = ()
    people: tuple[Sighting, ...] = ()
    things: tuple[Sighting, ...] = ()

    def changed(self, **lists: object) -> "Past":
        return self.model_copy(update=lists)

    def within_limits(self, now: float) -> "Past":
        kept = {name: [e for e in entries if now - e.at <= MAX_AGE] for name, entries in self}
        return self.changed(**{name: tuple(each[-MAX_ENTRIES:]) for name, each in kept.items()})

    def later_by(self, seconds: float) -> "Past":
        """The same on another clock."""
        lists = {name: tuple(replace(e, at=e.at + seconds) for e in each) for name, each in self}
        moves = (
            each if each.since is None else replace(each, since=each.since + seconds)
            for each in lists["moves"]
        )
        return self.changed(**{**lists, "moves": tuple(moves)})

    def renamed(self, new_id: Callable[[str], str]) -> "Past":
        """With another id for each person in its deeds and moves."""

        def deed(old: Deed) -> Deed:
            ids = {id: new_id(id) for id in old.people}
            thing, target = (ids.get(id, id) for id in (old.object, old.target))
            return replace(old, object=thing, target=target, people=tuple(ids.values()))

        def spot(old: Spot) -> Spot:
            return Spot(WITH, new_id(old.landmark)) if old.relation == WITH else old

        moves = (
            replace(m, before=spot(m.before), after=spot(m.after), by=m.by and new_id(m.by))
            for m in self.moves
        )
        return self.changed(deeds=tuple(map(deed, self.deeds)), moves=tuple(moves))

    def without(self, request: Forget) -> "Past":
        """A person's deeds and sightings go. A thing that they moved was moved by somebody."""
        if request.everything:
            return Past()
        ids = ids_for(request.person)
        return self.changed(
            deeds=tuple(each for each in self.deeds if ids.isdisjoint(each.people)),
            setbacks=tuple(replace(each, words="") for each in self.setbacks),
            people=tuple(each for each in self.people if each.id not in ids),
        ).renamed(lambda id: SOMEBODY if id in ids else id)


def past_store(folder: Path) -> Store[Past]:
    return Store(folder / "past.json", Past)
