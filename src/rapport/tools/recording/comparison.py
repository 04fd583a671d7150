"""Compares what a robot decided and felt in two runs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from rapport.core.events import Event

# Each strand has an order of its own. How the strands interleave depends on the computer's speed.
_STRANDS = (
    ("heard", "understood"),
    ("did", "hurt", "fled", "inspected"),
    ("said", "withheld"),
    ("felt",),
    ("wizard", "wizard_refused"),
)
_TOLERANCE = 0.05  # of an emotion's intensity


@dataclass(frozen=True)
class Difference:
    """An event that only one of the runs has."""

    event: Event
    recorded: bool


def compared(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if any(event.event in strand for strand in _STRANDS)]


def differences(
    recorded: Sequence[Event], replayed: Sequence[Event], wordings: bool = True
) -> list[Difference]:
    """Without `wordings`, two lines of one kind are the same."""
    found = []
    for strand in _STRANDS:
        old, new = ([e for e in events if e.event in strand] for events in (recorded, replayed))
        was, now = (
            [_gist(each, wordings or "said" not in strand) for each in run] for run in (old, new)
        )
        matcher = SequenceMatcher(None, was, now, False)
        for change, a, b, c, d in matcher.get_opcodes():
            gone, come = old[a:b], new[c:d]
            if change == "equal":
                pairs = [pair for pair in zip(gone, come, strict=True) if not _as_strong(*pair)]
                gone, come = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
            found += [Difference(e, True) for e in gone] + [Difference(e, False) for e in come]
    return sorted(found, key=lambda each: each.event.stamp)


def _gist(event: Event, with_text: bool) -> Event:
    event = event if with_text else replace(event, text="")
    steps = tuple(replace(step, spot=None) for step in event.steps)
    return replace(event, stamp=0.0, source="", utterance_id="", steps=steps, values=())


def _as_strong(one: Event, other: Event) -> bool:
    pairs = zip(one.values, other.values, strict=False)
    return one.event != "felt" or all(abs(a.value - b.value) <= _TOLERANCE for a, b in pairs)
