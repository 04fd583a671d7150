"""Replies to what is neither an order nor a question about the room."""

from rapport.core.statements import LISTED, Clause, Statement


def is_talk(statement: Statement) -> bool:
    """Whether words alone would answer it: it is no order, stop, name or call for help."""
    return not any(map(_needs_the_rules, statement.clauses))


def is_unanswered(statement: Statement) -> bool:
    """Whether it is talk, to which the rules have nothing to say."""
    said = [each for each in statement.clauses if each.kind != "social" or each.topic == LISTED]
    return is_talk(statement) and all(map(_is_beyond, said or statement.clauses))


def _needs_the_rules(clause: Clause) -> bool:
    if clause.kind == "order":
        return bool(clause.act) or clause.negated
    if clause.kind == "fragment":
        return clause.correction or any(r and r.best for r in (clause.object, clause.target))
    return clause.topic in ("help", "introduction", "never_mind", "name", "exists", "located")


def _is_beyond(clause: Clause) -> bool:
    return clause.kind in ("order", "fragment") or clause.topic in ("other", "state", "remark")
