"""Finds which of a character's answers an utterance asks for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rapport.core.character import Character
from rapport.core.errands import means_person, message_of
from rapport.core.room_topics import ROOM_TOPICS
from rapport.core.statements import (
    LISTED,
    Clause,
    Meaning,
    Reference,
    Score,
    Statement,
    lacks_answer,
)
from rapport.grounding.enquiries import with_enquiry
from rapport.grounding.routines import RoutineReader
from rapport.language import wordnet
from rapport.language.grammar import grammar_of, language_code
from rapport.language.speech_acts import plain_text
from rapport.language.topic_index import Choice, TopicIndex
from rapport.language.topic_words import (
    Match,
    asked_for,
    content_words,
    has_any,
    topic_words,
    without,
)

# Shipped topics that ask nothing, and those that the grammar has questions of its own for.
REMARKS = ("bad_news", "good_news", "compliment", "unwell", "backchannel")
GRAMMAR_QUESTIONS = ("abilities", "feeling", "why_feeling", "own_name")

_SURE = 0.75  # the score with which an owner's answer comes before the memory's
_CLEAR = 0.6  # the score that overrules what the grammar has understood
_LIKELY = 0.45  # and what it may have
_LONGEST_SMALL_TALK = 10  # words
_SHOWN = 5  # scores
_MAX_SENTENCES = 3  # the last ones, which bounds the time
_SENTENCE = re.compile(r"\w(?:[^.!?]|\.(?=\w))*[.!?]*")
_BESIDE = ("greeting", "thanks", "introduction", "apology", "attention", "yes", "no", "farewell")
_OF_THINGS = ("where", "what", "state", "count", "exists", "located")
_THINGS = ("noun.artifact", "noun.food", "noun.animal", "noun.plant", "noun.substance")


class _Span(NamedTuple):
    start: int
    end: int

    def overlaps(self, other: "_Span") -> bool:
        return self.start < other.end and other.start < self.end


class TopicReader:
    """Matches words to topics by meaning. It raises `SetupError` without its models."""

    def __init__(self, character: Character) -> None:
        self._character, self._routines = character, RoutineReader(character.routines)
        self._indexes: dict[str, TopicIndex] = {}

    def prepare(self, language: str = "en") -> None:
        """Loads what the first question in this language would otherwise wait for."""
        self._index(language)

    def read(self, statement: Statement, asked: bool = False) -> Statement:
        """The statement, with the topic that its words amount to in their place.

        With `asked`, the robot waits for an answer, which a bare description then is.
        """
        if routine := self._routines.read(statement):
            return routine
        clauses, text = statement.clauses, statement.utterance.text
        language = statement.utterance.language or "en"
        own = self._character.answers and any(_is_for_nobody(each, language) for each in clauses)
        if any(map(message_of, clauses)) and not own:
            return replace(statement, clauses=tuple(self._with_topic(c, language) for c in clauses))
        if statement.problem or any(self._is_settled(each, asked, language) for each in clauses):
            return statement
        nouns = {each.noun.word for clause in clauses for each in _references(clause)}
        timed = any(each.kind == "condition" for each in clauses)
        if timed and not nouns.intersection(topic_words(language).voice):
            return statement  # the "at 4" of "the volume at 4" is no time
        placed = list(zip(_places(clauses, text), clauses, strict=True))
        fits: list[tuple[Match, _Span, Choice]] = []
        nearest: tuple[Match, ...] = ()
        spans = _candidates(placed, text)
        for span in spans:
            words = text[span.start : span.end]
            choice = self._index(language).choose(words)
            covered = [clause for place, clause in placed if place.overlaps(span)]
            least = _LIKELY if span != spans[0] else 0.0  # of several tries, one fits by chance
            match = choice.best
            if match and match.score >= least and _overrules(match, words, covered, language):
                fits.append((match, span, choice))
            nearest = nearest or choice.ranked
        if not fits:
            clauses = with_enquiry(statement).clauses
            return replace(statement, clauses=tuple(_with_scores(c, nearest) for c in clauses))
        best, span, choice = max(fits, key=lambda fit: (_asks(fit[0]), fit[0].score))
        found = _clause(best, text[span.start : span.end], _scores(choice.ranked))
        rest = [(place, c) for place, c in placed if not _gives_way(c, place.overlaps(span), found)]
        beside = ("social",) if best.topic == "backchannel" else ("social", "statement")
        if not (_asks(best) or all(each.kind in beside for _, each in rest)):
            return statement  # "I see. Where is the cup?" is a question, and no remark
        ordered = sorted([*rest, (span, found)], key=lambda each: each[0].start)
        return replace(statement, clauses=tuple(clause for _, clause in ordered))

    def _with_topic(self, clause: Clause, language: str) -> Clause:
        """ "Tell Kim a joke" has the answer's topic as its `state`, if the character has one."""
        message = message_of(clause)
        if message is None or message.kind != "topic":
            return clause
        asking = grammar_of(language).errands.tell_me
        match = self._index(language).choose(f"{asking} {message.text}").best
        return replace(clause, state=match.topic) if match and _asks(match) else clause

    def _index(self, language: str) -> TopicIndex:
        if language not in self._indexes:
            code = language_code(language)
            index = self._indexes.get(code) or TopicIndex(self._character, code)
            self._indexes |= {language: index, code: index}
        return self._indexes[language]

    def _is_settled(self, clause: Clause, asked: bool, language: str) -> bool:
        """Whether the clause is one beside which no topic is looked for."""
        references = _references(clause)
        if clause.act == "remind":
            return True
        if clause.kind == "social":
            return clause.topic == "help"
        if clause.kind == "fragment":
            return asked or (clause.correction and not clause.reservation)
        if clause.topic == "count" and clause.object:
            if any(each.landmarks for each in clause.object.locations):
                return True
            if clause.verb.word:
                return _is_known(clause.object, language) or _is_thing(clause.object)
        if clause.kind != "order":
            return clause.topic == "name" and any(each.best for each in references)
        if (clause.negated and clause.act) or clause.act == "stop":
            return True
        if not clause.act or clause.reservation or _is_for_nobody(clause, language):
            return False
        nouns = [each for each in references if each.noun.word]
        if not nouns or any(_is_known(each, language) or means_person(each) for each in nouns):
            return True
        voice = any(each.noun.word in topic_words(language).voice for each in nouns)
        return not (self._character.answers or voice) and all(map(_is_thing, nouns))


def _is_for_nobody(clause: Clause, language: str) -> bool:
    """As the message of "ring the hotel and ask them for a room" is."""
    listener = clause.target if clause.act == "say" else None
    them = grammar_of(language).errands.them
    if listener is None or listener.chosen or listener.predicates or listener.locations:
        return False
    return listener.text.lower() in them


def _references(clause: Clause) -> list[Reference]:
    return [each for each in (clause.object, clause.target) if each]


def _is_known(reference: Reference, language: str) -> bool:
    """Whether it names something in memory. The "volume" that is turned up is no book."""
    word = reference.noun.word
    named = bool(word) and word not in topic_words(language).voice
    return named and reference.fit in ("sure", "ambiguous")


def _is_thing(reference: Reference) -> bool:
    return any(wordnet.field(sense) in _THINGS for sense in reference.noun.senses[:1])


def _places(clauses: Sequence[Clause], text: str) -> Iterator[_Span]:
    """Where each clause's words stand in the text. If nowhere, they are of all of it."""
    at = 0
    for clause in clauses:
        start = text.find(clause.text, at if clause.text in text[at:] else 0)
        if start < 0 or not clause.text:
            yield _Span(0, len(text))
        else:
            at = start + len(clause.text)
            yield _Span(start, at)


def _candidates(placed: Sequence[tuple[_Span, Clause]], text: str) -> list[_Span]:
    """The words between any greetings and the like, and then each of their sentences."""
    start, end = 0, len(text)
    for place, clause in placed:
        # One that was found by meaning has all the words, and may be a question after all.
        guessed = clause.text == text and clause.topic in ("apology", "thanks")
        apart = text[place.end :].lstrip()[:1] in ",.!?" and clause.topic == "never_mind"
        beside = apart or (clause.topic in _BESIDE and not (guessed and len(text.split()) > 2))
        beside &= not (clause.topic == "apology" and text[place.end :].strip() == "?")  # "Sorry?"
        if beside and not plain_text(text[start : place.start]):
            start = place.end
    for place, clause in reversed(placed):
        before = text[start : place.start].rstrip()
        apart = before.endswith(tuple(",.!?")) or clause.topic == "introduction"
        if clause.topic in _BESIDE and apart and not plain_text(text[place.end : end]):
            end = place.start
    sentences = [_Span(*each.span()) for each in _SENTENCE.finditer(text, start, end)]
    if len(sentences) < 2:
        # An unknown verb may only lead in: "settle this, are you a robot".
        led = [(c.kind, c.act) for _, c in placed] == [("order", ""), ("question", "ask")]
        return [*sentences, placed[-1][0]] if led and "," in text else sentences
    return [_Span(sentences[0].start, sentences[-1].end), *sentences[-_MAX_SENTENCES:]]


def _asks(match: Match) -> bool:
    return match.source != "social" and match.topic not in REMARKS


def _overrules(match: Match, words: str, covered: Sequence[Clause], language: str) -> bool:
    """Whether the match is a better reading of the words than the grammar's clauses are."""
    topics, own = {each.topic for each in covered}, match.source == "own"
    social = bool(covered) and all(each.kind == "social" for each in covered)
    if match.topic in REMARKS and (
        words.endswith("?") or any(c.kind == "question" for c in covered)
    ):
        return match.topic == "backchannel" and match.score >= _CLEAR
    if any(each.forbids for each in covered):  # "don't shout"
        return match.topic in ("volume", "pace") and match.score >= _LIKELY
    if "never_mind" in topics:  # "cancel my booking" may be the owner's, and "cancel that" is not
        rest = without(words, (each.text for each in covered if each.kind == "social"))
        fits = match.topic == "forget_me" or (own and match.score >= _LIKELY)
        return fits and bool(content_words(rest, language) if own else rest)
    for clause in covered:
        if clause.topic in ROOM_TOPICS and not lacks_answer(clause):
            return own and match.score >= (_CLEAR if clause.topic == "way" else _SURE)
        if any(_is_known(each, language) for each in _references(clause)):
            if clause.topic == "distance":
                return False
            bare = clause.kind == "fragment" and len(covered) == 1
            if bare or clause.topic in _OF_THINGS or "place" in asked_for(words, language):
                return own and match.score >= _SURE
            if clause.kind == "order" and clause.act:
                return match.score >= _CLEAR
    if own:
        return True
    if any(_asks_for_a_thing(clause, language) for clause in covered):
        return False
    if topics & {"apology", "praise"} and social and "?" not in words:  # "sorry, I missed that"
        return match.score >= _SURE and plain_text(words) != plain_text(covered[0].text)
    if match.topic == "backchannel" or (_asks(match) and _tells(words, covered)):
        return match.score >= _CLEAR
    long = len(words.split()) > _LONGEST_SMALL_TALK
    if long or social or match.source == "social" or topics & {"holding", "why"}:
        return match.score >= _LIKELY
    return True


def _asks_for_a_thing(clause: Clause, language: str) -> bool:
    """ "Where is the umbrella" is not about the weather, nor "is there a clock" about the time."""
    thing = clause.object
    if clause.topic not in ("where", "count", "exists", "distance", "way", "room") or thing is None:
        return False
    return _is_thing(thing) and not has_any(plain_text(clause.text), topic_words(language).listener)


def _tells(words: str, clauses: Sequence[Clause]) -> bool:
    """Whether it is surely no question. The grammar alone takes "I'd like a joke" for none."""
    return words.endswith(".") and all(each.kind in ("statement", "fragment") for each in clauses)


def _clause(match: Match, words: str, scores: tuple[Score, ...]) -> Clause:
    verb = Meaning(concept=match.topic, scores=scores)
    if match.source == "social":
        return Clause("social", words, topic=match.topic, verb=verb)
    if match.topic in REMARKS:
        return Clause("social", words, topic=LISTED, verb=verb, name=match.topic)
    if match.topic in GRAMMAR_QUESTIONS:
        return Clause("question", words, "ask", match.topic, verb)
    return Clause("question", words, "ask", LISTED, verb, state=match.state, name=match.topic)


def _gives_way(clause: Clause, covered: bool, found: Clause) -> bool:
    """True for the matched words, and for the "sorry" or "excuse me" that leads to a question."""
    excuses = clause.topic in ("apology", "attention") and len(clause.text.split()) < 3
    if excuses and found.kind == "question":
        return True
    return clause.topic != "introduction" and (covered or clause.topic == found.topic)


def _with_scores(clause: Clause, nearest: Sequence[Match]) -> Clause:
    if clause.kind != "question":
        return clause
    return replace(clause, verb=replace(clause.verb, scores=_scores(nearest)))


def _scores(ranked: Sequence[Match]) -> tuple[Score, ...]:
    best = [each for each in ranked if each.score > 0][:_SHOWN]
    return tuple(Score(each.topic, min(each.score, 1.0)) for each in best)
