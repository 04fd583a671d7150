"""Words that the grammar made little of, judged by meaning: help, insults, praise, apologies."""

from dataclasses import replace
from functools import cache

from rapport.core.errands import means_person
from rapport.core.statements import Clause, Statement, passed_over
from rapport.language import wordnet
from rapport.language.speech_acts import SpeechActClassifier

_FELT = ("insult", "praise", "apology", "self_blame", "thanks")


@cache
def classifier_for(language: str) -> SpeechActClassifier:
    return SpeechActClassifier(language)


def with_remark(statement: Statement) -> Statement:
    """The statement, with the remark that its vague clauses amount to in their place."""
    clauses, utterance = statement.clauses, statement.utterance
    vague = [each for each in clauses if is_vague(each) and not _is_errand(each)]
    if clauses and not vague:
        return statement
    listed = {each.topic for each in clauses if each.kind == "social"}
    meant = classifier_for(utterance.language).classify(utterance.text)
    remark = Clause("social", utterance.text, topic=meant)
    if "help" in (meant, *listed):
        kept = (passed_over(c) if c in vague and not c.forbids else c for c in clauses)
        return replace(statement, clauses=(*kept, *([] if "help" in listed else [remark])))
    said = [each for each in clauses if each.kind != "social"]
    if not all(each in vague and _says_nothing_of_things(each) for each in said):
        return statement
    if listed & set(_FELT):
        # "Excuse me, when does it open?" still asks, which "how stupid are you?" does not.
        kinds = ("social",) if listed & {"insult", "praise"} else ("social", "question")
        return replace(statement, clauses=tuple(c for c in clauses if c.kind in kinds))
    if meant in _FELT and "remark" not in listed:  # which the grammar has found to be none
        return replace(statement, clauses=(remark,))
    return statement


def _is_errand(clause: Clause) -> bool:
    """True for "find the inhaler", however urgent it sounds, but not for "find a doctor"."""
    senses = clause.object.noun.senses[:1] if clause.object else ()
    human = any(wordnet.field(sense) == "noun.person" for sense in senses)
    human &= not (clause.object and means_person(clause.object) and clause.object.locations)
    return clause.kind == "order" and bool(clause.act) and not (clause.reservation or human)


def _says_nothing_of_things(clause: Clause) -> bool:
    claims = clause.topic in ("exists", "located") or (clause.kind == "order" and clause.act)
    return not claims


def is_vague(clause: Clause) -> bool:
    """Whether the grammar found no clear act, topic or referent in it."""
    references = [each for each in (clause.object, clause.target) if each]
    if clause.kind == "order":
        lost = any(each.fit == "none" and each.noun.word for each in references)
        doubtful = not clause.act or lost or bool(clause.reservation)
        return clause.act not in ("stop", "remind") and doubtful
    if clause.kind == "social":
        return clause.topic == "remark"
    if clause.kind == "fragment":
        return bool(clause.reservation) or any(each.fit == "none" for each in references)
    return clause.topic == "other" or (clause.kind == "statement" and clause.topic != "name")
