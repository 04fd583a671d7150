"""Requests to go and count. One is read as an order, since it moves the robot, and so is judged
as any order is. Only then does it become the question that it is."""

from rapport.core.statements import Meaning
from rapport.language.phrases import read_links, read_phrase, starts_phrase
from rapport.language.syntax import Cursor, Parsed


def read_counting(cursor: Cursor) -> Parsed | None:
    start, first = cursor.at, cursor.peek()
    if not (length := cursor.match(cursor.lexicon.grammar.errands.count)):
        return None
    cursor.at += length
    if cursor.peek().value("question") == "count" or cursor.peek().has("of"):
        cursor.take()
    counted = read_phrase(cursor) if starts_phrase(cursor) else None
    if (
        counted is None
        or counted.person
        or not (counted.nouns or counted.generic or counted.plural)
    ):
        cursor.at = start  # "count on me", "count to ten"
        return None
    while (
        cursor.peek().has("exists", "copula", "spot") or cursor.peek().value("question") == "exists"
    ):
        cursor.take()
        read_links(cursor, counted)
    verb = Meaning(first.word)
    return Parsed("order", act="count", verb=verb, object=counted, verb_at=start)


def as_question(clause: Parsed) -> None:
    """In doubt it loses its verb, and is answered from memory. One for later stays an order."""
    if clause.act != "count" or clause.topic == "later":
        return
    if clause.negated:
        clause.act = ""
        return
    verb = Meaning() if clause.topic else clause.verb
    clause.kind, clause.act, clause.topic, clause.name = "question", "ask", "count", ""
    clause.verb = verb
