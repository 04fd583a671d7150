"""Reads an utterance whose times and conditions the robot can all watch."""

from collections.abc import Callable, Sequence

from rapport.language.conditions import ConditionReader, Span
from rapport.language.reminders import Reminder, read_reminder
from rapport.language.scopes import UnwatchableError, governed
from rapport.language.syntax import Parsed
from rapport.language.times import in_message

# The clauses of a text, and whether it has a time or a condition.
Reader = Callable[[str], tuple[list[Parsed], bool]]

MAX_CONDITIONS = 8  # in one utterance


def read_timed(reader: ConditionReader, read: Reader) -> list[Parsed] | None:
    """None if it has none, or any that cannot be watched."""
    said = reader.said
    text, at, doubted = said.text, 0, False
    spans: list[Span] = []
    reminders: list[Reminder] = []
    while at < len(said) and len(spans) + len(reminders) <= MAX_CONDITIONS:
        lead = _lead(spans, at, reader)
        reminder = read_reminder(reader, at, lead is not None)
        found = reminder or reader.read(at)
        if found is None or _is_message(found, text, reader, read):
            at += 1
            continue
        if isinstance(found, Span):
            spans.append(found)
        else:
            found.time = found.time or spans.pop() if lead else found.time
            if (order := _as_order(found, text, reader, read)) is None:
                return [Parsed("statement", 0, len(text), act="tell", topic="other")]
            doubted |= order.topic == "unsure"
            reminders.append(found)
        mark = "," if isinstance(found, Span) and found.sequence else ""
        text, at = blanked(text, *said.place(found.at, found.end), mark), found.end
    if not (spans or reminders) or len(spans) + len(reminders) > MAX_CONDITIONS:
        return None
    clauses, more = read(text)
    own = [clause for each in reminders for clause in _clauses_of(each, reader)]
    try:
        if more:
            raise UnwatchableError
        clauses = governed(clauses, spans, said) if spans else clauses
    except UnwatchableError:
        if not reminders:
            return None
        if orders := [each for each in clauses if each.asks_to_act]:
            start, end = orders[0].start, orders[-1].end
            return [Parsed("order", start, end, topic="unread", name=said.text[start:end])]
        # Its text must not be read again as orders. The robot will ask for its time.
        clauses, own = [], [each.clause for each in reminders]
        for clause in own:
            clause.name = ""
    marks = [each for each in clauses if each.kind == "condition" and not each.verb.concept]
    kept = [each for each in clauses if each not in marks and (each.kind != "fragment" or not own)]
    return [*kept, *own, *(marks or [Parsed("condition", topic="unsure")] * doubted)]


def blanked(text: str, start: int, end: int, mark: str = "") -> str:
    """Blanks, not a cut, so that the other words keep their places."""
    return text[:start] + mark.ljust(end - start) + text[end:]


def _lead(spans: Sequence[Span], at: int, reader: ConditionReader) -> Span | None:
    """The time that stands just before these words, and after no order of its own."""
    said, last = reader.said, spans[-1] if spans else None
    if not (last and last.condition and last.condition.mode == "when"):
        return None
    while (start := at - 1 if said.word(at - 1) == "," else said.before("idle", at)) < at:
        if (at := start) <= last.end:
            break
    opens = said.is_mark(last.at - 1) or said.before("idle", last.at) < last.at
    return last if at == last.end and opens else None


def _as_order(found: Reminder, text: str, reader: ConditionReader, read: Reader) -> Parsed | None:
    """A plain order in its place. None if that would be only reported, or meant for another."""
    plain = reader.said.words.plain_order
    if not (found.at and plain):
        return found.clause
    start, end = reader.said.place(found.at, found.end)
    clauses = read(text[:start] + plain + text[end:])[0]
    return next((each for each in clauses if each.asks_to_act and start < each.end), None)


def _is_message(found: Span | Reminder, text: str, reader: ConditionReader, read: Reader) -> bool:
    """True in "tell Kim that lunch is at eight", but not in "tell Kim at eight that ..."."""
    said = reader.said
    if not found.at:
        return False
    links = ("reminder_that", "reminder_to", "if")
    start = said.place(found.at, found.end)[0]
    opens = isinstance(found, Span) and any(said.match(each, found.end) for each in links)
    return in_message(start - 2 if opens else start, read(text)[0], text)


def _clauses_of(reminder: Reminder, reader: ConditionReader) -> list[Parsed]:
    reminder.clause.topic = "later"
    if reminder.time is None:
        return [reminder.clause]
    condition = reminder.time.clause(reader.said)
    reminder.clause.name = condition.name = reader.said.between(reminder.time.at, reminder.time.end)
    return [condition, reminder.clause]
