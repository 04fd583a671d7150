"""Clauses about what waits: "what reminders do I have?", "cancel the reminder"."""

from rapport.core.timing import CANCEL, LIST
from rapport.language.syntax import Cursor, Parsed
from rapport.language.time_words import Sentence

_CANCELLED = ("all", "reminders", "reminder", "order")


def read_waiting(cursor: Cursor, text: str) -> Parsed | None:
    """Only as a whole utterance. A cancellation's `state` is of what, and its `name` says which."""
    if cursor.at:
        return None
    said, clause = Sentence(text, cursor.lexicon.language), None
    if said.whole("list"):
        clause = Parsed("condition", act="ask", topic=LIST)
    for what in _CANCELLED:
        if not clause and (found := said.whole(f"cancel_{what}")):
            which = found.slots.get("words", range(0))
            name = said.between(which.start, which.stop)
            clause = Parsed("condition", topic=CANCEL, state=what, name=name)
    if clause:
        cursor.at = len(cursor.tokens)
    return clause
