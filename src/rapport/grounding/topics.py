"""Finds which of a character's answers an utterance asks for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rapport.core.character import Character
from rapport.core.statements import LISTED, Clause, Meaning, Reference, Score, Statement
from rapport.language import wordnet
from rapport.language.speech_acts import plain_text
from rapport.language.tokens import MAX_TEXT
from rapport.language.topic_index import Match, TopicIndex, topic_words

# Shipped topics that ask nothing, and those that the grammar has questions of its own for.
REMARKS = ("bad_news", "good_news", "compliment", "unwell", "backchannel")
GRAMMAR_QUESTIONS = ("abilities", "feeling", "why_feeling", "own_name")

_LEAST_OWN = 0.2
_LEAST_SHIPPED = 0.35
_CLEAR = 0.55  # the score that overrules a reading of the grammar's
_SHOWN = 5  # scores
_MAX_SENTENCES = 3  # the last ones, which bounds the time
_BESIDE = ("greeting", "thanks", "introduction", "apology", "yes", "no", "farewell")
_FROM_MEMORY = ("where", "what", "state", "count", "exists", "located")
_THINGS = ("noun.artifact", "noun.food", "noun.animal", "noun.plant", "noun.substance")


class _Span(NamedTuple):
    start: int
    end: int

    def overlaps(self, other: "_Span") -> bool:
        return self.start < other.end and other.start < self.end


class TopicReader:
    """Matches words to topics by meaning. It raises `SetupError` without its models."""

    def __init__(self, character: Character) -> None:
        self._answers = character.answers
        self._indexes: dict[str, TopicIndex] = {}

    def prepare(self, language: str = "en") -> None:
        """Loads what the first question would otherwise wait for."""
        self._index(language)

    def ranked(self, text: str, language: str = "en") -> tuple[Score, ...]:
        """The topics that are nearest to the text, best first, whether or not one fits."""
        return _scores(self._index(language).ranked(text[:MAX_TEXT]))

    def read(self, statement: Statement, asked: bool = False) -> Statement:
        """The statement, with the topic that its words amount to in their place.

        With `asked`, the robot waits for an answer, which a bare description then is.
        """
        clauses, text = statement.clauses, statement.utterance.text
        if statement.problem or any(self._is_settled(each, asked) for each in clauses):
            return statement
        language = statement.utterance.language or "en"
        placed = list(zip(_places(clauses, text), clauses, strict=True))
        fits, nearest = [], []
        for span in _candidates(placed, text):
            words = text[span.start : span.end]
            ranked = self._index(language).ranked(words)
            covered = [clause for place, clause in placed if place.overlaps(span)]
            if ranked and _fits(ranked[0], words, covered, language):
                fits.append((ranked[0].score, span, ranked))
            nearest = nearest or ranked
        if not fits:
            return replace(statement, clauses=tuple(_with_scores(c, nearest) for c in clauses))
        _, span, ranked = max(fits, key=lambda each: each[0])
        found = _clause(text[span.start : span.end], ranked)
        kept = [
            (place, clause)
            for place, clause in placed
            if clause.topic == "introduction"
            or not (place.overlaps(span) or _excuses(clause, found))
        ]
        ordered = sorted([*kept, (span, found)], key=lambda each: each[0].start)
        return replace(statement, clauses=tuple(clause for _, clause in ordered))

    def _index(self, language: str) -> TopicIndex:
        if language not in self._indexes:
            self._indexes[language] = TopicIndex(self._answers, language)
        return self._indexes[language]

    def _is_settled(self, clause: Clause, asked: bool) -> bool:
        """Whether the clause is one beside which no topic is looked for."""
        references = _references(clause)
        if clause.kind == "social":
            return clause.topic in ("help", "never_mind")
        if clause.kind == "fragment":
            sure = any(map(_is_known, references)) and not clause.reservation
            return asked or sure or clause.correction
        if clause.kind != "order":
            return clause.topic == "name" and any(each.best for each in references)
        if clause.negated or clause.act == "stop":
            return True
        if not clause.act or clause.reservation in ("unread", "unsure"):
            return False
        unknown = [each for each in references if each.noun.word and not _is_known(each)]
        return not unknown or (not self._answers and all(map(_is_thing, unknown)))


def _references(clause: Clause) -> list[Reference]:
    return [each for each in (clause.object, clause.target) if each]


def _is_known(reference: Reference) -> bool:
    named = bool(reference.noun.word or reference.predicates)
    return named and reference.fit in ("sure", "ambiguous")


def _is_thing(reference: Reference) -> bool:
    return any(wordnet.field(sense) in _THINGS for sense in reference.noun.senses[:1])


def _places(clauses: Sequence[Clause], text: str) -> Iterator[_Span]:
    """Where each clause's words stand in the text."""
    at = 0
    for clause in clauses:
        start = text.find(clause.text, at)
        start = start if start >= 0 else max(text.find(clause.text), 0)
        at = start + len(clause.text)
        yield _Span(start, at)


def _candidates(placed: Sequence[tuple[_Span, Clause]], text: str) -> list[_Span]:
    """The words between any greetings and the like, and then each of their sentences."""
    start, end = 0, len(text)
    for place, clause in placed:
        whole = not plain_text(text[: place.start] + text[place.end :])
        by_meaning = whole and clause.topic in ("apology", "thanks") and len(text.split()) > 2
        if clause.topic in _BESIDE and not by_meaning and not plain_text(text[start : place.start]):
            start = place.end
    for place, clause in reversed(placed):
        before = text[start : place.start].rstrip()
        apart = before.endswith(tuple(",.!?")) or clause.topic == "introduction"
        if clause.topic in _BESIDE and apart and not plain_text(text[place.end : end]):
            end = place.start
    sentences = [
        _Span(*m.span()) for m in re.compile(r"\w[^.!?]*[.!?]*").finditer(text, start, end)
    ]
    if len(sentences) < 2:
        return sentences
    return [_Span(sentences[0].start, sentences[-1].end), *sentences[-_MAX_SENTENCES:]]


def _fits(best: Match, words: str, covered: Sequence[Clause], language: str) -> bool:
    if best.source == "other":
        return False
    if best.topic == "forget_me":
        erases = not set(re.findall(r"\w+", words.lower())).isdisjoint(
            topic_words(language).erasing
        )
        return erases and best.score >= _CLEAR
    own = best.source == "own"
    if any(c.topic in _FROM_MEMORY and c.object and _is_known(c.object) for c in covered):
        return best.score >= _CLEAR
    if covered and all(each.kind == "social" for each in covered) and not own:
        return best.score >= _CLEAR
    return best.score >= (_LEAST_OWN if own else _LEAST_SHIPPED)


def _clause(words: str, ranked: Sequence[Match]) -> Clause:
    best = ranked[0]
    verb = Meaning(concept=best.topic, scores=_scores(ranked))
    if best.source == "social":
        return Clause("social", words, topic=best.topic, verb=verb)
    if best.topic in REMARKS:
        return Clause("social", words, topic=LISTED, verb=verb, name=best.topic)
    if best.topic in GRAMMAR_QUESTIONS:
        return Clause("question", words, "ask", best.topic, verb)
    return Clause("question", words, "ask", LISTED, verb, state=best.state, name=best.topic)


def _excuses(clause: Clause, found: Clause) -> bool:
    """True for the "sorry" or "excuse me" with which a question begins."""
    return clause.topic == "apology" and found.kind == "question" and len(clause.text.split()) < 3


def _with_scores(clause: Clause, nearest: Sequence[Match]) -> Clause:
    if clause.kind != "question":
        return clause
    return replace(clause, verb=replace(clause.verb, scores=_scores(nearest)))


def _scores(ranked: Sequence[Match]) -> tuple[Score, ...]:
    topics = [each for each in ranked if each.source != "other" and each.score > 0]
    return tuple(Score(each.topic, min(each.score, 1.0)) for each in topics[:_SHOWN])
