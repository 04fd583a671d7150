"""Which orders and motions a "don't" rules out."""

from rapport.core.statements import Clause, Reference
from rapport.core.things import Referent


def forbids(prohibition: Clause, order: Clause) -> bool:
    """A ban on taking a cup also rules out bringing it. One that names nothing rules out all."""
    # Not "that" and "there", which are about what the robot is doing.
    named = [r for r in _references(prohibition) if r.noun.word or r.predicates or _is_person(r)]
    if not named:
        return True
    used = _references(order)
    # By the noun too, for a thing that the robot is still looking for.
    sought = {each.noun.word for each in used if each.fit != "sure"} - {""}
    return any(each.noun.word in sought for each in named) or any(
        is_banned(prohibition, thing) for each in used for thing in each.chosen
    )


def is_banned(prohibition: Clause, thing: Referent | None) -> bool:
    """Whether the prohibition names that thing or person."""
    banned = {each.id for r in _references(prohibition) for each in (*r.chosen, *r.rivals)}
    return bool(thing and thing.id and thing.id in banned)


def _references(clause: Clause) -> list[Reference]:
    return [each for each in (clause.object, clause.target) if each]


def _is_person(reference: Reference) -> bool:
    return bool(reference.text and reference.best and reference.best.kind == "person")
