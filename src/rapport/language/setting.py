"""What sets the scene for an order: "in the kitchen, ...", "Kim is at the sink and ...".

Such words are folded away once they have been read, so that they cast no doubt on the order. Only
words that speak of known things and people, and of nothing else, are treated so.
"""

from dataclasses import replace
from itertools import pairwise

from rapport.language.people import is_human
from rapport.language.phrases import read_phrase
from rapport.language.spans import NEUTRAL
from rapport.language.syntax import Cursor, Link, Parsed, Phrase

_PLAIN = (
    "determiner", "relation", "copula", "exists", "aside", "person", "third", "pronoun", "relative",
    "comma", "place", "side", "scene", "of", "naming", "needs", "spot", "and", "stance",
)  # fmt: skip
_GO_SOMEWHERE = ("bring", "follow", "guide")
_PLACED = ("count", "exists")
_TAKE_A_PLACE = (*_GO_SOMEWHERE, "find", "take", "count", "say")


def read_need(cursor: Cursor, person: Phrase) -> Parsed:
    """After "Kim": "needs the towel", or "wants to go to the exit"."""
    cursor.take()
    clause = Parsed("statement", act="tell", topic="other", object=person)
    if cursor.peek().value("relation") == "to":
        cursor.take()
        clause.relation = "to"
    if not cursor.is_verb(opening=True) and not (needed := read_phrase(cursor)).empty:
        clause.target = needed
    return clause


def with_setting(clauses: list[Parsed], cursor: Cursor) -> list[Parsed]:
    if not any(each.kind == "order" or each.topic == "count" for each in clauses):
        return clauses
    kept = list(clauses)
    for clause, after in pairwise([*clauses, Parsed("social")]):
        if not _is_plain(clause, cursor):
            continue
        between = cursor.tokens[clause.span.stop : after.span.start]
        if clause.kind == "fragment" and all(each.has(*NEUTRAL) for each in between):
            if _opens(clause, cursor) and _place_on(after, clause):
                kept.remove(clause)
                after.start = clause.start
                _fold(clause, cursor)
        elif clause.kind == "statement" and _sets_scene(clause, cursor):
            # In "they are here and follow Kim", the verb is theirs.
            theirs = clause.object and clause.object.plural and clause.object.human
            if not (theirs and any(each.has("and") for each in between)):
                _fold(clause, cursor)
    return kept


def _is_plain(clause: Parsed, cursor: Cursor) -> bool:
    names = {each.name.lower() for each in (clause.object, clause.target) if each}
    for token in (cursor.tokens[at] for at in clause.span):
        if token.has("not", "when", "time", "number"):
            return False
        known = cursor.in_scene(token) or is_human(token.word, cursor) or token.word in names
        if not (known or token.has(*_PLAIN) or cursor.lexicon.adjective(token.word).concept):
            return False
    return True


def _opens(clause: Parsed, cursor: Cursor) -> bool:
    before = cursor.tokens[clause.span.start - 1] if clause.span.start else None
    return not clause.correction and (before is None or before.has(*NEUTRAL))


def _sets_scene(clause: Parsed, cursor: Cursor) -> bool:
    """Where a verb's ending does not tell an order from a report, only a comma does."""
    subject = clause.object
    needs = subject is not None and subject.is_someone and clause.target is not None
    told = clause.topic in ("located", "exists") or needs
    return told and not (clause.negated or cursor.lexicon.dictionary) and _opens(clause, cursor)


def _place_on(order: Parsed, fragment: Parsed) -> bool:
    """Gives an order the place that stood before it. False if it has no use for one."""
    place, described = fragment.target, order.target if order.act == "say" else order.object
    if not (place and place.nouns) or (
        order.act not in _TAKE_A_PLACE and order.topic not in _PLACED
    ):
        return False
    goal = fragment.relation == "to"
    if (
        goal
        and order.act == "say"
        and place.human
        and not (described and described.end > described.start)
    ):
        order.target = place
        return True
    if described is None:
        return False
    onward = next((link for link in place.links if link.goal), None)
    if goal or onward:
        if order.splits or (order.target and order.target.end) or order.act not in _GO_SOMEWHERE:
            return False
        order.target, order.relation = onward.landmark if onward else place, "to"
    if not goal:
        place.links = [link for link in place.links if link is not onward]
        described.links.insert(0, Link(fragment.relation, place, described.end, describing=True))
        order.splits = [at + 1 for at in order.splits]
    return True


def _fold(clause: Parsed, cursor: Cursor) -> None:
    for at in clause.span:
        cursor.tokens[at] = replace(cursor.tokens[at], word="", tags={"comma": ""})
