"""Events as a CSV table, a row each, for statistics."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from rapport.core.events import Event
from rapport.tools.event_words import step_words

_TEXTS = ("text", "kind", "act", "object", "target", "name", "about", "utterance_id")
_NUMBERS = ("intensity", "pleasure", "arousal", "dominance")
# What a spreadsheet would take for a formula, a number, a truth value or a date such as "May 5".
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NOT_PLAIN = re.compile(rf"[\W\d_]|(true|false)$|{_MONTH}[ ./-]*\d[\d ,./-]*$", re.IGNORECASE)
# Where the list separator is a semicolon or a tab, a cell may begin in the middle of a text.
_HIDDEN_FORMULA = re.compile(r'([;\t\r\n][\s"]*)(?=[=+\-@])')


def event_table(events: Sequence[Event], start: float) -> bytes:
    """The CSV file, with times in seconds from `start`."""
    others = sorted({score.name for e in events for score in e.values} - set(_NUMBERS))
    numbers = (*_NUMBERS, *others)
    rows: list[Sequence[object]] = [
        ["time", "event", "source", *_TEXTS, "steps", *map(as_text, numbers)]
    ]
    for event in events:
        texts = [event.event, event.source, *(getattr(event, name) for name in _TEXTS)]
        texts.append(" | ".join(step_words(step, step.target) for step in event.steps))
        values = {score.name: round(score.value, 4) for score in event.values}
        row = [*map(as_text, texts), *(values.get(name, "") for name in numbers)]
        rows.append([round(event.stamp - start, 3), *row])
    return as_csv(rows)


def as_csv(rows: Iterable[Sequence[object]], delimiter: str = ",") -> bytes:
    """A CSV file, with the byte-order mark that makes Excel read accents right."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(words: str) -> str:
    """With an apostrophe in front where a spreadsheet would otherwise make something of them."""
    words = _HIDDEN_FORMULA.sub(r"\1'", words)
    return f"'{words}" if _NOT_PLAIN.match(words) else words
