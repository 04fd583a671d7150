"""Whom an incident is about, and which states and people it is to be blamed on."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from rapport.core.feelings import Incident
from rapport.core.names import is_nameless
from rapport.core.things import PERSON, Person

MAX_THINGS = 10_000
MAX_STATES = 64  # of one thing
_MAX_CLEARED = 1000
_REPORT_SECONDS = 2.0  # a change may be seen this long before its author is reported

_Value = TypeVar("_Value")
_MAX_FORMER_IDS = 100


@dataclass
class _Origin:
    since: float
    author: str = ""


@dataclass
class _Record:
    states: dict[str, _Origin] = field(default_factory=dict)
    seen: tuple[str, ...] = ()


class CausalAttribution:
    """Finds the states, and the person, that an incident is to be blamed on."""

    def __init__(self, harmless: Iterable[str]) -> None:
        self._harmless = {state.lower() for state in harmless}
        self._cleared: dict[str, None] = {}
        self._things: dict[str, _Record] = {}

    def states_of(self, thing: str) -> tuple[str, ...]:
        return tuple(self._origins(thing))

    def see(self, thing: str, states: tuple[str, ...], time: float) -> None:
        """Only changes count, since what was last seen may be older than what was reported."""
        if not states and thing not in self._things:
            return
        record = self._record(thing)
        kept = [s for s in record.states if s in states or s not in record.seen]
        new = [s for s in states if s not in record.seen]
        record.states = {s: record.states.get(s, _Origin(time)) for s in (new + kept)[:MAX_STATES]}
        record.seen = states

    def report(self, thing: str, states: Sequence[str], agent: str, time: float) -> None:
        """The agent answers for those states that are new."""
        record = self._record(thing)
        record.states = {state: record.states.get(state, _Origin(time)) for state in states}
        for origin in record.states.values():
            if not origin.author and time - origin.since <= _REPORT_SECONDS:
                origin.author = agent

    def clear(self, states: Iterable[str]) -> None:
        """It has dealt with a thing in these states, and come to no harm."""
        for state in states:
            _put_last(self._cleared, state, None, _MAX_CLEARED)

    def suspects(
        self, thing: str, states: Sequence[str], suspected: Callable[[str], bool]
    ) -> list[str]:
        """The likeliest causes among the states. Each test narrows them, unless none passes it."""
        origins = self._origins(thing)
        tests: tuple[Callable[[str], bool], ...] = (
            suspected,
            lambda state: state not in self._cleared,
            lambda state: state in origins and bool(origins[state].author),
        )
        suspects = [state for state in states if state.lower() not in self._harmless]
        for test in tests:
            suspects = [state for state in suspects if test(state)] or suspects
        return suspects

    def author(self, thing: str, states: Sequence[str]) -> str:
        """Whoever last brought about one of these states, or nobody."""
        authored = [o for state, o in self._origins(thing).items() if o.author and state in states]
        return max(authored, key=lambda origin: origin.since).author if authored else ""

    def rename(self, former: str, person: str) -> None:
        for record in self._things.values():
            for origin in record.states.values():
                if origin.author == former:
                    origin.author = person

    def _origins(self, thing: str) -> dict[str, _Origin]:
        return self._things[thing].states if thing in self._things else {}

    def _record(self, thing: str) -> _Record:
        record = self._things.get(thing) or _Record()
        _put_last(self._things, thing, record, MAX_THINGS)
        return record


def _put_last(recent: dict[str, _Value], key: str, value: _Value, limit: int) -> None:
    recent.pop(key, None)
    recent[key] = value
    if len(recent) > limit:
        del recent[next(iter(recent))]


class PersonAliases:
    """Maps "person", and the ids that people had before they gave a name, to their present ids."""

    def __init__(self) -> None:
        self._became: dict[str, str] = {}
        self._attended = PERSON

    def rename(self, former: str, person: str) -> None:
        """A name may be someone else's later, so only a nameless id keeps leading to them."""
        self._became = {old: person if new == former else new for old, new in self._became.items()}
        if is_nameless(former):
            self._became = dict([*self._became.items(), (former, person)][-_MAX_FORMER_IDS:])
        if self._attended == former:
            self._attended = person

    def forget(self, person: str) -> None:
        self._became = {old: new for old, new in self._became.items() if new != person}
        if self._attended == person:
            self._attended = PERSON

    def meet(self, people: Sequence[Person]) -> None:
        """Drivers say "person" for whoever the robot is dealing with."""
        if people:
            self._attended = PERSON if any(p.id == PERSON for p in people) else people[0].id

    def resolve(self, incident: Incident) -> Incident:
        return replace(incident, agent=self._id(incident.agent), patient=self._id(incident.patient))

    def _id(self, id: str) -> str:
        id = self._attended if id == PERSON else id
        return self._became.get(id, id)
