"""Turns an entry's orders into orders for now, about the room as it is by then."""

from dataclasses import replace

from rapport.core.routines import ROUTINE
from rapport.core.skills import ROLES
from rapport.core.statements import Clause, Meaning, Reference, Statement, passed_over
from rapport.decision.schedule.entries import Entry, Meant
from rapport.decision.schedule.intake import with_role
from rapport.decision.state.beliefs import Beliefs


def reread(entry: Entry, at: int, beliefs: Beliefs) -> Clause | None:
    """One clause by the latest reading. None if that is not the clause that was given."""
    reading = entry.progress.reading
    if reading is None or not 0 <= at < len(reading.clauses):
        return None
    clause, given = reading.clauses[at], entry.progress.clauses.get(at)
    if entry.routine and at in entry.orders:
        return Clause("order", entry.what, ROUTINE, "", Meaning(ROUTINE), state=entry.routine)
    if clause.act != entry.orders.get(at, "") or (clause.kind == "condition") == (
        at in entry.orders
    ):
        return None
    for role in ROLES:
        old: Reference | None = getattr(given, role, None)
        meant = next((each for each in entry.meant if (each.at, each.role) == (at, role)), None)
        if old and old.fit == "sure" and old.best and old.best.kind != "object":
            clause = with_role(clause, role, old)  # "here" is where it was said
        elif meant and (same := _still_meant(meant, getattr(clause, role), clause, beliefs)):
            clause = with_role(clause, role, same)
    return clause


def _still_meant(
    meant: Meant, new: Reference | None, clause: Clause, beliefs: Beliefs
) -> Reference | None:
    """ "The cup" stays that cup, but "a cup" and "the cup on the table" are whichever fits now."""
    new = new or Reference()
    things = [beliefs.things[id] for id in meant.ids if id in beliefs.things]
    free = new.determiner in ("all", "indefinite") or (new.locations and new.fit == "sure")
    if clause.topic in ("exists", "count", "who") or (free and not meant.pinned):
        return None
    if len(things) < len(meant.ids):  # a pointing or an "it" must not pass to another thing
        return Reference(new.text, new.noun, new.predicates) if meant.pinned else None
    labels = {each.id: each for each in (*new.rivals, *new.chosen)}
    chosen = tuple(labels.get(each.id) or beliefs.referent(each) for each in things)
    return replace(new, fit="sure", chosen=chosen, count=len(chosen), rivals=(), question="")


def for_now(entry: Entry, beliefs: Beliefs) -> Statement | None:
    """Its orders keep their places, by which a search grounds them again. None if one is lost."""
    orders = {at: reread(entry, at, beliefs) for at in entry.orders}
    reading = entry.progress.reading
    if reading is None or not all(orders.values()):
        return None
    clauses = (
        replace(order, topic="" if order.reservation else order.topic, name="", correction=False)
        if (order := orders.get(at))
        else passed_over(clause)
        for at, clause in enumerate(reading.clauses)
    )
    utterance = replace(entry.utterance, confidence=1.0, speaker_id=entry.speaker)
    return replace(reading, utterance=utterance, clauses=tuple(clauses), polite=False)
