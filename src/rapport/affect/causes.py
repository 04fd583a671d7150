"""Which states things are in, who brought them about, and which of them explain an experience."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

MAX_THINGS = 10_000
MAX_STATES = 64  # of one thing
_MAX_CLEARED = 1000
_REPORT_SECONDS = 2.0  # a change may be seen this long before its author is reported

_Value = TypeVar("_Value")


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

    def forget(self, person: str) -> None:
        self.rename(person, "")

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
