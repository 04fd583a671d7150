"""Requests to go and count, or to see who is somewhere. One is read as an order, since it moves the
robot, and so is judged as any order is. Only then does it become the question that it is."""

from dataclasses import replace

from rapport.core.statements import Meaning
from rapport.language.assertions import read_question
from rapport.language.nominals import starts_phrase
from rapport.language.phrases import read_links, read_phrase
from rapport.language.room_questions import read_room_question
from rapport.language.syntax import Cursor, Parsed, Phrase
from rapport.language.tokens import Token


def read_survey(cursor: Cursor, text: str) -> Parsed | None:
    return _read_counting(cursor) or _read_asking(cursor, text)


def _read_counting(cursor: Cursor) -> Parsed | None:
    start, first = cursor.at, cursor.peek()
    if not (length := cursor.match(cursor.lexicon.grammar.errands.count)):
        return None
    cursor.at += length
    cursor.skip("please")
    if cursor.peek().value("question") == "count" or cursor.peek().has("of"):
        cursor.take()
    counted = read_phrase(cursor) if starts_phrase(cursor) else Phrase()
    if counted.person or counted.yours or not (counted.nouns or counted.generic or counted.plural):
        cursor.at = start  # "count on me", "count to ten"
        return None
    while (token := cursor.peek()).has("exists", "copula", "spot") or (
        token.value("question") == "exists"
    ):
        cursor.take()
        read_links(cursor, counted)
    clause = Parsed("order", act="count", verb=Meaning(first.word), object=counted, verb_at=start)
    clause.topic = "" if _is_at_hand(counted, cursor) else "unsure"  # "count the days"
    return clause


def _read_asking(cursor: Cursor, text: str) -> Parsed | None:
    """ "Tell me how many cups are in the kitchen", "see who is at the door"."""
    start, errands = cursor.at, cursor.lexicon.grammar.errands
    if not (length := cursor.match(errands.find_out)):
        return None
    cursor.at += length
    counts = cursor.peek().value("question") == "count"
    clause = read_question(cursor) if counts else _read_who(cursor, text)
    if clause is None:
        cursor.at = start
        return None
    for at in range(start, start + length):  # or "tell" would count as reported speech
        cursor.tokens[at] = replace(cursor.tokens[at], word="", tags={"please": ""})
    places = [link.landmark for link in clause.object.links] if clause.object else []
    if clause.topic in ("count", "who") and any(_is_known(each, cursor) for each in places):
        clause.kind, clause.act, clause.verb_at = "order", "count", start
        clause.asks, clause.topic, clause.verb = clause.topic, "", Meaning(errands.count[0])
    return clause


def _read_who(cursor: Cursor, text: str) -> Parsed | None:
    rest = Cursor(cursor.tokens[cursor.at :], cursor.lexicon, cursor.names)
    clause = read_room_question(rest, text)
    if clause is None or clause.topic != "who":
        return None
    cursor.at += rest.at
    return clause


def _is_known(phrase: Phrase, cursor: Cursor) -> bool:
    """Only English words can be told from the names of things without grounding them."""
    if cursor.lexicon.dictionary:
        return any(cursor.lexicon.is_concrete(noun.word) for noun in phrase.nouns)
    return any(cursor.in_scene(Token(noun.word)) for noun in phrase.nouns)


def _is_at_hand(counted: Phrase, cursor: Cursor) -> bool:
    if any(_is_known(each, cursor) for each in (counted, *(e.landmark for e in counted.links))):
        return True
    return counted.human or all(cursor.lexicon.is_concrete(e.word) for e in counted.nouns[:1])


def as_question(clause: Parsed) -> None:
    """In doubt it loses its verb, and is answered from memory. One for later stays an order."""
    if clause.act != "count" or clause.topic == "later":
        return
    if clause.negated:
        clause.act = ""
        return
    clause.verb = Meaning() if clause.topic else clause.verb
    clause.kind, clause.act, clause.name = "question", "ask", ""
    clause.topic = clause.asks or "count"
