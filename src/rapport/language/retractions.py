"""Orders that are taken back in the same breath."""

from collections.abc import Sequence

from rapport.language.spans import Stretches
from rapport.language.syntax import Parsed


def without_retracted(clauses: Sequence[Parsed], words: Stretches) -> list[Parsed]:
    """ "Never mind" withdraws all orders before it. "No" with a new order withdraws the last."""
    kept: list[Parsed] = []
    for at, clause in enumerate(clauses):
        orders = [c for c in kept if c.kind == "order" and c.act != "stop" and not c.negated]
        if not (orders and clause.kind == "social" and clause.topic in ("no", "never_mind")):
            kept.append(clause)
            continue
        sequel = next((each for each in clauses[at + 1 :] if each.kind != "social"), clause)
        if sequel.kind == "fragment":  # "no, the green one"
            sequel.correction = True
            continue
        withdrawn = orders[-1:] if sequel.kind == "order" and clause.topic == "no" else orders
        kept = [each for each in kept if each not in withdrawn]
        words.settled.update(index for each in withdrawn for index in each.span)
        if sequel.kind == "order":
            sequel.correction = False  # it corrects these words, not an order that is running
        else:
            kept.append(Parsed("social", clause.start, clause.end, clause.span, topic="never_mind"))
    return kept
