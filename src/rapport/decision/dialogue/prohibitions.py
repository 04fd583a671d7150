"""Which orders and motions a "don't" rules out."""

from rapport.core.statements import Clause, Reference
from rapport.core.things import Referent


def forbids(prohibition: Clause, order: Clause) -> bool:
    """A ban on taking a cup also rules out bringing it. One that names nothing rules out all."""
    named = _named(prohibition)
    if not named:
        return True
    used = [each for each in (order.object, order.target) if each]
    # By the noun too, for a thing that the robot is still looking for.
    sought = {each.noun.word for each in used if each.fit != "sure"} - {""}
    return any(each.noun.word in sought for each in named) or any(
        is_banned(prohibition, thing) for each in used for thing in each.chosen
    )


def is_banned(prohibition: Clause, thing: Referent | None) -> bool:
    """Whether the prohibition names that thing or person."""
    references = (each for each in (prohibition.object, prohibition.target) if each)
    banned = {
        each.id for reference in references for each in (*reference.chosen, *reference.rivals)
    }
    return bool(thing and thing.id and thing.id in banned)


def _named(prohibition: Clause) -> list[Reference]:
    """Without "that" and "there", which are about what the robot is doing."""
    return [
        each
        for each in (prohibition.object, prohibition.target)
        if each and (each.noun.word or each.predicates or _is_person(each))
    ]


def _is_person(reference: Reference) -> bool:
    return bool(reference.text and reference.best and reference.best.kind == "person")
