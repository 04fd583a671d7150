"""Questions that the grammar takes for orders or statements, or cannot read."""

from dataclasses import replace

from rapport.core.statements import Clause, Statement
from rapport.language.wording import Words


def with_enquiry(statement: Statement) -> Statement:
    """ "Tell me about the museum" is a question, and no order that the robot has no skill for."""
    said = [each for each in statement.clauses if each.kind != "social"]
    if not statement.clauses or all(map(_is_opaque, said)):
        words = Words(statement.utterance.text, statement.utterance.language or "en")
        if _enquires(words) or (said and _is_marked_as_question(words)):
            manners = [each for each in statement.clauses if each.kind == "social"]
            question = Clause("question", statement.utterance.text, "ask", "other")
            return replace(statement, clauses=(*manners, question))
    return statement


def _is_opaque(clause: Clause) -> bool:
    if clause.kind == "order":
        return not (clause.act or clause.negated)
    if clause.kind == "fragment":
        return not any(each and each.best for each in (clause.object, clause.target))
    return clause.kind == "statement" and clause.topic in ("other", "state")


def _enquires(words: Words) -> bool:
    leads = (*words.talk.lead_ins, *words.requests)
    opens = (
        at == 0
        or words.ending(leads, at)
        or words.tagged(at - 1).has("comma", "end", "please", "social")
        for at in range(len(words))
    )
    return any(free and words.opening(words.talk.enquiries, at) for at, free in enumerate(opens))


def _is_marked_as_question(words: Words) -> bool:
    """A question mark also ends "can you sing?" and "really?"."""
    return words.plain[-1:] == ["?"] and len(words) > 3 and not words.has_any(words.requests)
