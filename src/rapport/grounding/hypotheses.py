"""Chooses among a recogniser's hypotheses by how much sense each makes here."""

from collections.abc import Callable, Collection
from dataclasses import replace

from rapport.core.speech import Transcript, Utterance
from rapport.core.statements import Clause, ClauseKind, Statement, steps_of
from rapport.language.introductions import is_likely_name

_MOST_ALTERNATIVES = 4
# How likely a person is to say such a thing, against an order about things that are there.
_UNREADABLE = 0.15
_FITS = {"sure": 1.0, "ambiguous": 1.0, "substitute": 0.3, "none": _UNREADABLE}
_LOOSE_END = 0.4  # a description that answers nothing, or a verb that is no skill
_RARE_NAME = 0.2


def likeliest_reading(
    utterance: Utterance,
    read: Callable[[Utterance], Statement],
    answering: bool = False,
    people: Collection[str] = (),
) -> Statement:
    """The statement carries the words chosen, and the confidence that its meaning is right.

    `answering` says that the robot has asked which thing is meant. `people` are the ids of those
    whose names it knows.
    """
    if not utterance.alternatives:
        return read(utterance)
    first = Transcript(utterance.text, utterance.confidence, utterance.words)
    heard = [first, *utterance.alternatives[:_MOST_ALTERNATIVES]]
    readings = [read(replace(utterance, text=each.text, words=each.words)) for each in heard]
    if any(map(_holds_back, readings[0].clauses)):
        return readings[0]
    chances = [min(max(each.confidence, 0.0), 1.0) for each in heard]
    weights = [
        c * _sense(each, answering) * _name_sense(each, people)
        for c, each in zip(chances, readings, strict=True)
    ]
    meanings = [_meaning(each) for each in readings]
    support = [sum(w for w, m in zip(weights, meanings, strict=True) if m == it) for it in meanings]
    at = max(range(len(heard)), key=lambda index: (support[index], weights[index]))
    # What the recogniser did not think of may make as much sense as anything that it did.
    total = sum(weights) + max(1 - sum(chances), 0.0)
    confidence = max(support[at] / total, chances[at])
    if _kinds(readings[0]) in ({"statement"}, {"question"}) and "order" in _kinds(readings[at]):
        confidence = chances[at]  # talk is not made an order by the sense that an order would make
    others = (*heard[:at], *heard[at + 1 :])
    chosen = replace(readings[at].utterance, confidence=confidence, alternatives=others)
    return replace(readings[at], utterance=chosen)


def _holds_back(clause: Clause) -> bool:
    """Such words are never traded for others that make more sense."""
    return clause.forbids or clause.topic in ("later", "never_mind", "help")


def _kinds(statement: Statement) -> set[ClauseKind]:
    return {each.kind for each in statement.clauses} - {"social"}


def _sense(statement: Statement, answering: bool) -> float:
    return min((_clause_sense(each, answering) for each in statement.clauses), default=_UNREADABLE)


def _name_sense(statement: Statement, people: Collection[str]) -> float:
    names = [each.name for each in statement.clauses if each.topic == "introduction"]
    return 1.0 if all(is_likely_name(name, people) for name in names) else _RARE_NAME


def _clause_sense(clause: Clause, answering: bool) -> float:
    fit = min((_FITS[each.fit] for each in (clause.object, clause.target) if each), default=1.0)
    if clause.kind == "statement":  # news is often of things that the robot does not know
        return max(fit, _LOOSE_END)
    unskilled = clause.kind == "order" and not clause.act
    loose = unskilled or (clause.kind == "fragment" and not answering)
    return max(fit * _LOOSE_END, _UNREADABLE) if loose else fit


def _meaning(statement: Statement) -> object:
    """Equal for wordings that the robot would act on alike."""
    clauses = statement.clauses
    details = [(each.kind, each.topic, each.relation, each.amount, each.name) for each in clauses]
    things = [(it.fit, it.chosen) for each in clauses for it in (each.object, each.target) if it]
    return steps_of(statement), details, things
