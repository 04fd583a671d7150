"""Short notes on a run's events, for transcripts and videos."""

from collections.abc import Iterable

from rapport.core.events import Event
from rapport.core.things import PERSON, ROBOT

MOMENT = 0.2  # s within which feelings are told together

_NOTABLE = 0.25
_MOST_NAMED = 4
_WHOM = {PERSON: "the person", ROBOT: "itself"}


def change_note(event: Event) -> str:
    """For a `changed` event."""
    states = " and ".join(event.text.split()) or "as usual"
    who = "the person" if event.about == PERSON else event.about.title()
    return f"{event.object} is now {states}" + (f", by {who}'s hand" if who else "")


def feelings_note(felt: Iterable[Event]) -> str:
    """The strongest of one moment's `felt` events, by their subject. Empty if all are faint."""
    notable = sorted((e for e in felt if _intensity(e) >= _NOTABLE), key=_intensity, reverse=True)
    names: dict[str, list[str]] = {}
    for about, name in list(dict.fromkeys((e.about, e.name) for e in notable))[:_MOST_NAMED]:
        names.setdefault(_WHOM.get(about, about), []).append(name.replace("_", " "))
    return "; ".join(
        ", ".join(each) + (f" ({about})" if about else "") for about, each in names.items()
    )


def _intensity(event: Event) -> float:
    return next((score.value for score in event.values if score.name == "intensity"), 0.0)
