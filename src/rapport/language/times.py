"""A time or condition that the robot cannot watch, and so must not drop."""

import re
from collections.abc import Sequence

from rapport.language.spans import SpanClassifier
from rapport.language.syntax import Parsed

_LEAD_TO_TIME = ("relation", "determiner", "number", "ordinal", "part", "of", "aside")


def time_in(clauses: Sequence[Parsed], words: SpanClassifier) -> range | None:
    """The tokens of the first time or condition, which the robot must never drop."""
    orders = [each for each in clauses if each.kind == "order"]
    measured = {at for each in orders if each.topic == "amount" or each.amount for at in each.span}
    for at, token in enumerate(words.tokens):
        if at in measured or not words.is_time(at) or _opens_question(at, clauses, words):
            continue
        if in_message(token.start, clauses, words.text):
            continue
        piece = words.around(at, "comma", "and")
        if token.has("when"):
            later = [each.span.start for each in orders if each.span.start > at]
            return range(at, min([piece.stop, *later]))
        ordered = any(at in each.span for each in orders)
        if ordered or not words.is_remark(words.tokens[piece.start : at + 1]):  # "I leave tonight"
            return _time_around(at, piece, words)
    return None


def in_message(offset: int, clauses: Sequence[Parsed], text: str) -> bool:
    """Whether that place of the text is among words that are to be passed on."""
    for clause in clauses:
        if clause.message and clause.message.text:
            words = r"\s+".join(map(re.escape, clause.message.text.split()))
            found = re.compile(words).search(text, clause.start)
            if offset in range(*(found.span() if found else (clause.start, clause.end))):
                return True
    return False


def defer(clauses: Sequence[Parsed], when: str) -> None:
    """Marks what was asked as being for that time, unless more than that is amiss with it."""
    orders = [c for c in clauses if c.asks_to_act]
    for clause in orders or [each for each in clauses if each.kind == "fragment"]:
        if clause.topic in ("", "unsure"):
            clause.topic, clause.name = "later", when


def _opens_question(at: int, clauses: Sequence[Parsed], words: SpanClassifier) -> bool:
    """True for the "if" of "check if it is on", but not of "check the oven if it is on"."""
    for clause in clauses:
        if clause.act in ("inspect", "find", "look", "ask") and at in clause.span:
            between = words.tokens[clause.span.start + 1 : at]
            bare = all(token.has("person", "relation", "particle") for token in between)
            return bare and words.at(at).has("whether")
    return False


def _time_around(at: int, piece: range, words: SpanClassifier) -> range:
    """ "In five minutes", "next week", "tomorrow at eight"."""
    start, stop = at, at + 1
    while start > piece.start and _leads_to_time(start - 1, words):
        start -= 1
        if words.at(start).has("relation"):
            break
    for after in range(at + 1, piece.stop):
        if words.is_time(after):
            stop = after + 1
        elif not words.at(after).has(*_LEAD_TO_TIME):
            break
    return range(start, stop)


def _leads_to_time(at: int, words: SpanClassifier) -> bool:
    token = words.at(at)
    adjective = not token.tags and words.lexicon.adjective(token.word).senses
    return token.has(*_LEAD_TO_TIME) or bool(adjective and not words.is_known(token))
