"""Prints a run's events, as a dialogue or as JSON Lines."""

import sys
import time

from rapport.cli.output import Record, print_json, printable, step_record
from rapport.core.events import Event
from rapport.core.statements import Step

_TEXT_FIELDS = ("text", "kind", "act", "object", "target", "name", "about", "utterance_id")
_ALWAYS = {"did": ("act", "object", "target"), "heard": ("text",), "said": ("text", "kind")}


class Transcript:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._began = time.monotonic()
        self._ready_at: float | None = None

    def show(self, event: Event) -> None:
        if event.event == "ready":
            self._ready_at = event.stamp
        t = 0.0 if self._ready_at is None else event.stamp - self._ready_at
        if self._as_json:
            times = {"t": round(t, 3), "wall": round(time.monotonic() - self._began, 3)}
            print_json({"event": event.event} | times | _fields(event))
        elif event.event == "problem":
            print(printable(f"warning from {event.source}: {event.text}"), file=sys.stderr)
        elif line := _readable(event):
            print(printable(f"{t:6.1f}  {line[0]:>6}  {line[1]}"), flush=True)


def _fields(event: Event) -> Record:
    always = _ALWAYS.get(event.event, ())
    record: Record = {
        name: getattr(event, name) or ("" if name == "text" else None)
        for name in _TEXT_FIELDS
        if getattr(event, name) or name in always
    }
    if event.event == "understood":
        record["steps"] = [step_record(step) for step in event.steps]
    return record | {score.name: score.value for score in event.values}


def _readable(event: Event) -> tuple[str, str] | None:
    """Who, and what. Lines in brackets are not speech."""
    if event.event in ("heard", "said"):
        return "Person" if event.event == "heard" else "Robot", " ".join(event.text.split())
    if event.event == "understood":
        return ("", f"[understood: {'; '.join(map(_short, event.steps))}]") if event.steps else None
    if event.event == "did":
        return "", f"[did: {_short(Step(event.act, event.object, event.target))}]"
    if event.event == "changed":
        return "", f"[{event.object} is now {event.text or 'as usual'}]"
    if event.event in ("spoke", "finished"):
        return None
    return "", f"[{': '.join(filter(None, (event.event, event.object)))}]"


def _short(step: Step) -> str:
    spot = "({:.1f}, {:.1f}, {:.1f})".format(*step.spot) if step.spot else ""
    towards = f"-> {step.target or spot}" if step.target or spot else ""
    words = ("not" * step.negated, step.act, step.state, step.direction, step.object, towards)
    return " ".join(filter(None, words))
