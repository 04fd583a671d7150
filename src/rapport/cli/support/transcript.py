"""Prints a run's events, as a dialogue or as JSON Lines."""

import time
from collections.abc import Iterable

from rapport.cli.support.output import Record, print_json, say, step_record, tell
from rapport.core.events import Event
from rapport.core.statements import Step
from rapport.core.studies import is_wizards
from rapport.sim.notes import MOMENT, change_note, feelings_note
from rapport.tools.event_words import EVENTS, addressee_words, step_words, study_note

_TEXT_FIELDS = ("text", "kind", "act", "object", "target", "name", "about", "utterance_id")
_ALWAYS = {
    "did": ("act", "object", "target"),
    "heard": ("text",),
    "said": ("text", "kind"),
    "felt": ("about",),
}
_NOTES = {
    "connected": "[{object}: {text}]",
    "played": "[{object}: the file has ended]",
    "camera": "[camera {text}]",
    "pointed": "[you point {text}: {object}]",
    "alert": "[alert: someone has called for help]",
    "named": "[knows {name} by name]",
    "entered": "[{name} comes in]",
    "left": "[{name} leaves]",
    "departed": "[sees that {about} has left]",
}
# What JSON calls an event's `name`.
_NAMES = {"felt": "emotion", "mood": "octant", "ready": "profile"}


class EventPrinter:
    """Prints events as they come. Feelings of one moment share a line."""

    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._began = time.monotonic()
        self._ready_at: float | None = None
        self._felt: list[Event] = []  # of one moment, and not yet printed
        self._felt_since = 0.0
        self._octants: dict[str, str] = {}

    def show(self, events: Iterable[Event], realtime: bool) -> None:
        """In real time, it also prints the feelings whose moment has passed."""
        for event in events:
            self._show(event)
        if realtime and time.monotonic() - self._felt_since > MOMENT:
            self._show_feelings()

    def _show(self, event: Event) -> None:
        if event.event == "ready":
            self._ready_at = event.stamp
        if self._as_json:
            wall = time.monotonic() - self._began
            times = {"t": round(self._time(event), 3), "wall": round(wall, 3)}
            print_json({"event": event.event} | times | event_record(event))
        elif event.event == "felt":
            self._hold_feeling(event)
        elif event.event == "mood":
            self._show_mood(event)
        elif event.event == "problem":
            tell(f"warning from {event.source}: {event.text}")
        else:
            self._show_feelings()
            if line := _readable(event):
                self._print(event, *line)

    def count_from(self, now: float) -> None:
        self._ready_at = now

    def _hold_feeling(self, event: Event) -> None:
        if self._felt and event.stamp - self._felt[0].stamp > MOMENT:
            self._show_feelings()
        self._felt.append(event)
        self._felt_since = time.monotonic()

    def _show_feelings(self) -> None:
        felt, self._felt = self._felt, []
        for robot, last in {_robot(event): event for event in felt}.items():
            if note := feelings_note(event for event in felt if _robot(event) == robot):
                self._print(last, "", f"[feels: {note}]")

    def _show_mood(self, event: Event) -> None:
        before = self._octants.get(_robot(event), "")
        self._octants[_robot(event)] = event.name
        if before not in ("", event.name):
            self._show_feelings()
            self._print(event, "", f"[mood: {event.name}]")

    def _time(self, event: Event) -> float:
        return 0.0 if self._ready_at is None else event.stamp - self._ready_at

    def _print(self, event: Event, who: str, what: str) -> None:
        name = _robot(event).title()
        if name and who == "Robot":
            who = name
        elif name and event.event == "addressed" and not who:
            what = f"[{name}: {what[1:]}"
        elif name and not who:
            what = f"[{name} {what[1:]}"
        say(f"{self._time(event):6.1f}  {who:>6}  {what}")


def _robot(event: Event) -> str:
    """Empty unless there are several, and the event is one's own."""
    return event.source.rpartition("/")[0]


def in_words(event: Event) -> str:
    if event.event == "felt":
        strength = "".join(f" {score.value:.2f}" for score in event.values)
        return f"[feels: {event.name}{strength} about {event.about}]"
    return ": ".join(filter(None, _readable(event) or ("", f"[{event.event}]")))


def event_record(event: Event) -> Record:
    always = _ALWAYS.get(event.event, ())
    record: Record = {"event": event.event} | {
        name: getattr(event, name) or ("" if name == "text" else None)
        for name in _TEXT_FIELDS
        if getattr(event, name) or name in always
    }
    if _robot(event):
        record["robot"] = _robot(event)
    if event.event in _NAMES:
        record[_NAMES[event.event]] = record.pop("name", None)
    if event.event == "understood":
        record["steps"] = [step_record(step) for step in event.steps]
    return record | {score.name: score.value for score in event.values}


def _readable(event: Event) -> tuple[str, str] | None:
    """Who, and what. Lines in brackets are not speech."""
    if event.event in EVENTS:
        return "", f"[{' '.join(study_note(event).split())}]"
    if event.event == "heard" and is_wizards(event.utterance_id):
        return "Wizard", " ".join(event.text.split())
    speaker = (event.about or "person").replace("_", " ").title()
    if event.event == "addressed" and event.text:
        return speaker, f"({' '.join(event.text.split())})  [{addressee_words(event)}]"
    if event.event == "addressed":
        return None if event.kind == "robot" else ("", f"[{addressee_words(event)}]")
    if event.event in ("heard", "said"):
        return speaker if event.event == "heard" else "Robot", " ".join(event.text.split())
    if event.event == "understood":
        return ("", f"[understood: {'; '.join(map(_short, event.steps))}]") if event.steps else None
    if event.event == "did":
        return "", f"[did: {_short(Step(event.act, event.object, event.target))}]"
    if event.event == "changed":
        return "", f"[{change_note(event)}]"
    if event.event == "overheard":
        return "", f"[overheard: {' '.join(event.text.split())}]"
    if event.event == "gestured":
        return "", f"[gesture: {event.name.replace('_', ' ')} {event.object}".strip() + "]"
    if event.event in _NOTES:
        note = _NOTES[event.event]
        return "", note.format(
            text=event.text,
            name=event.name.title(),
            object=event.object or "at nothing",
            about=speaker,
        )
    if event.event in ("spoke", "finished", "marked"):
        return None
    return "", f"[{': '.join(filter(None, (event.event, event.object)))}]"


def _short(step: Step) -> str:
    spot = "({:.1f}, {:.1f}, {:.1f})".format(*step.spot) if step.spot else ""
    return step_words(step, f"-> {step.target or spot}" if step.target or spot else "")
