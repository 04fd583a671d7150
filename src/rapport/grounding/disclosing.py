"""Takes in what speakers tell about themselves, and finds it again when they ask."""

from dataclasses import replace

from rapport.core.names import is_nameless
from rapport.core.statements import LISTED, Clause, Statement, passed_over
from rapport.language.disclosures import (
    Disclosure,
    Told,
    asked_of_self,
    disclosures_in,
    is_personal,
    reflected,
    tells_of,
)
from rapport.world.biographies import Biographies

_MOST_RECALLED = 4


def with_disclosures(statement: Statement, biographies: Biographies) -> Statement:
    """Keeps what the speaker tells, and gives those clauses the topic `disclosure`."""
    utterance, clauses = statement.utterance, list(statement.clauses)
    starts = _starts_of(statement)
    breaks = [at for at, each in zip(starts, clauses, strict=True) if _is_something_else(each)]
    for told in disclosures_in(utterance.text, utterance.language, breaks):
        within = [
            index
            for index, (start, clause) in enumerate(zip(starts, statement.clauses, strict=True))
            if start < told.end and told.start < start + len(clause.text)
        ]
        covered = (statement.clauses[index] for index in within)
        if any(_is_something_else(c) and not _is_mistaken(c, told) for c in covered):
            continue
        if not told.secret:
            biographies.add(utterance.speaker_id, told.disclosure)
        for index in within:  # so that the others keep their places
            if clauses[index].topic != "disclosure":
                clauses[index] = passed_over(clauses[index])
        clauses.append(_disclosure(told, statement))
    return replace(statement, clauses=tuple(clauses))


def with_recollections(statement: Statement, biographies: Biographies) -> Statement:
    """Gives the topic `recall` to a question about the speaker, and the answers as its `name`."""
    utterance, language = statement.utterance, statement.utterance.language
    known = biographies.told.get(utterance.speaker_id, ())

    def recalled(told: list[Disclosure]) -> Clause:
        lines = [reflected(each.text, language) for each in told[-_MOST_RECALLED:]]
        return Clause("question", utterance.text, "ask", "recall", name="\n".join(lines))

    if any(each.topic == LISTED and each.name == "about_me" for each in statement.clauses):
        return _as_question(statement, recalled(list(known)))
    if any(_is_something_else(each) and each.kind != "question" for each in statement.clauses):
        return statement
    if any(each.topic in ("own_name", "disclosure") for each in statement.clauses):
        return statement
    if asked := asked_of_self(utterance.text, language):
        told = [each for each in known if tells_of(each, asked, language)]
        if told or is_personal(asked, language):
            return _as_question(statement, recalled(told))
    return statement


def _as_question(statement: Statement, question: Clause) -> Statement:
    manners = (c for c in statement.clauses if c.kind == "social" and c.topic != LISTED)
    return replace(statement, clauses=(*manners, question))


def _disclosure(told: Told, statement: Statement) -> Clause:
    text, utterance = told.disclosure.text, statement.utterance
    if told.secret:
        return Clause("statement", "", "tell", "disclosure", state="secret")
    state = "for_now" if is_nameless(utterance.speaker_id) else "kept"
    name = reflected(text, utterance.language)
    return Clause("statement", text, "tell", "disclosure", state=state, name=name)


def _is_mistaken(clause: Clause, told: Told) -> bool:
    """ "I like cats" resembles "do you like cats", and may have been given its topic."""
    return clause.topic == LISTED and clause.text.rstrip(".!") in told.disclosure.text


def _starts_of(statement: Statement) -> list[int]:
    starts, at = [], 0
    for clause in statement.clauses:
        at = max(statement.utterance.text.find(clause.text, at), at)
        starts.append(at)
    return starts


def _is_something_else(clause: Clause) -> bool:
    """An order, a question, a name or a place has a use of its own."""
    if clause.kind == "order":
        return bool(clause.act)
    if clause.kind == "statement":
        known = clause.object is not None and clause.object.fit == "sure"
        return (clause.topic == "name" and known) or clause.topic in ("located", "exists")
    return clause.kind == "question" or clause.topic in ("introduction", "help")
