"""Clauses that are no orders: questions, statements about things, and the giving of names."""

from dataclasses import replace

from rapport.core.statements import Meaning
from rapport.language.nominals import starts_phrase
from rapport.language.people import is_human
from rapport.language.phrases import read_links, read_phrase
from rapport.language.syntax import Cursor, Parsed, Phrase
from rapport.language.tokens import Token

_BARE_QUESTIONS = ("holding", "abilities", "own_name")
_LITERAL = ("what", "count", "exists", "distance", "why")


def read_question(cursor: Cursor) -> Parsed:
    clause = Parsed("question", act="ask", topic=cursor.take().value("question"))
    if clause.topic in _BARE_QUESTIONS:
        return clause
    if clause.topic == "what" and _asks_for_the_room(cursor):
        clause.topic = "where"
        cursor.at += 2
    unread, first = False, cursor.at
    while not cursor.done and not cursor.peek().has("end"):
        start, word = cursor.at, cursor.peek()
        counted = clause.topic == "count" and _is_quality(cursor, word.word)  # "how many red cups"
        if clause.object is None and (counted or _is_asked_about(cursor)):
            clause.object = read_phrase(cursor, statement=True)
        elif clause.object is not None and cursor.peek().has("relation"):
            read_links(cursor, clause.object)
        if cursor.peek().has("and", "comma") and cursor.is_verb(1, opening=True):
            break
        unread |= cursor.at == start and not word.tags and not _is_idle(cursor, word.word, clause)
        cursor.at = max(cursor.at, start + 1)
    subject = clause.object
    # "What does the cafe serve" and "how many people live here" are not about what is in the room.
    beyond = _is_about_the_world(cursor, first) if clause.topic == "why" else unread
    if (
        clause.topic == "count"
        and subject
        and any(_is_here(cursor, e.landmark) for e in subject.links)
    ):
        beyond = False
    if (clause.topic == "what" and subject is None) or (beyond and clause.topic in _LITERAL):
        clause.topic = "other"
    elif clause.topic == "what" and subject and replace(subject, links=[]).empty:
        clause.topic = "seen"  # "what is on the table"
    if clause.topic == "seen":
        clause.object = replace(subject or Phrase(), generic=True)
    return clause


def _is_here(cursor: Cursor, place: Phrase) -> bool:
    return any(cursor.in_scene(Token(noun.word)) for noun in place.nouns)


def _is_about_the_world(cursor: Cursor, first: int) -> bool:
    """ "Why do cats purr", unlike "why the red one" and "why did you choose that"."""
    said, listener = cursor.tokens[first : cursor.at], cursor.lexicon.grammar.talk.listener
    unknown = (t for t in said if not (t.tags or cursor.in_scene(t) or _is_quality(cursor, t.word)))
    return any(unknown) and not any(word in listener for t in said for word in t.word.split())


def _is_quality(cursor: Cursor, word: str) -> bool:
    return bool(cursor.lexicon.adjective(word).concept)


def _is_idle(cursor: Cursor, word: str, question: Parsed) -> bool:
    """As the verbs of "how many cups do you see"."""
    return question.topic != "what" and word in cursor.lexicon.grammar.talk.knowing


def _asks_for_the_room(cursor: Cursor) -> bool:
    """ "Which room is the cup in?" asks where it is."""
    last = 2
    while cursor.peek(last + 1).word and not cursor.peek(last + 1).has("end"):
        last += 1
    room = "room" in cursor.lexicon.english(cursor.peek().word)
    return room and cursor.peek(1).has("copula") and cursor.peek(last).value("relation") == "in"


def _is_asked_about(cursor: Cursor) -> bool:
    token = cursor.peek()
    if token.value("person") in ("speaker", "self", "other") or not (
        starts_phrase(cursor) or token.has("relation")
    ):
        return False
    known = cursor.in_scene(token) or is_human(token.word, cursor)
    return bool(token.tags) or known or cursor.lexicon.is_mostly_noun(token.word)


def read_yes_no_question(cursor: Cursor) -> Parsed:
    cursor.take()
    subject = read_phrase(cursor, statement=True)
    clause = statement_of(subject, "state")
    states = [each for each in subject.qualities if _state_of(cursor, each.meaning)]
    if cursor.peek().value("particle") in ("on", "off"):
        clause.state = cursor.take().value("particle")
    elif states:
        subject.qualities.remove(states[-1])
        clause.state = _state_of(cursor, states[-1].meaning)
    elif _ends_with_state(cursor, subject):
        clause.state = cursor.peek(-1).word
        subject.nouns = [replace(e, weight=1.0) for e in subject.nouns if e.word != clause.state]
    clause.kind, clause.act = "question", "ask"
    clause.topic = "state" if clause.state else "where" if clause.splits else "what"
    return clause


def _ends_with_state(cursor: Cursor, subject: Phrase) -> bool:
    """As "the plant dry" does, though WordNet has "a dry" too."""
    last, words = cursor.peek(-1), [noun.word for noun in subject.nouns]
    adjective = cursor.lexicon.adjective(last.word).senses and not cursor.in_scene(last)
    return bool(adjective) and len(words) > 1 and last.word in words and not subject.links


def _state_of(cursor: Cursor, meaning: Meaning) -> str:
    predicate = cursor.lexicon.concepts.predicates.get(meaning.concept)
    return predicate.state if predicate else "" if meaning.concept else meaning.word


def read_naming(cursor: Cursor, text: str) -> Parsed | None:
    """ "Call this Rex", "call the red cup my mug"."""
    cursor.take()
    end = 0
    while not cursor.peek(end).has("end", "comma", "and", "please"):
        end += 1
    if end < 2:
        return None
    later = [at for at in range(1, end) if cursor.peek(at).has("determiner")]
    later += [at - 1 for at in range(2, end - 1) if cursor.peek(at).word == "s"]  # "Anna's mug"
    cut = later[-1] if later else end - 1
    if cursor.peek().has("pronoun") or (cursor.peek().has("determiner") and end == 2):
        cut = 1
    tokens = cursor.tokens[cursor.at : cursor.at + cut]
    subject = read_phrase(Cursor(tokens, cursor.lexicon, cursor.names))
    name = text[cursor.peek(cut).start : cursor.peek(end - 1).end]
    cursor.at += end
    return Parsed("statement", act="tell", topic="name", object=subject, name=name)


def read_predication(cursor: Cursor, text: str, subject: Phrase) -> Parsed | None:
    cursor.skip("copula", "aside")
    negated = cursor.skip("not")
    if cursor.peek().has("social") or subject.person in ("speaker", "self"):
        return None
    named = cursor.skip("naming")
    first = cursor.peek()
    if first.value("particle") in ("on", "off") and not starts_phrase(cursor, 1):
        clause = statement_of(subject, "state")
        clause.state, clause.negated = cursor.take().value("particle"), negated
        return clause
    said = read_phrase(cursor)
    clause = Parsed("statement", act="tell", topic="other", object=subject, negated=negated)
    pointed = subject.determiner == "deictic" and not said.links
    if named or (said.nouns and (said.mine or pointed)):
        clause.topic, clause.name = "name", text[first.start : said.end]
    elif said.spot:
        clause.topic, clause.target, clause.relation = "located", said, "to"
    elif said.links and not said.nouns and not said.generic:
        link, *rest = said.links
        landmark = replace(link.landmark, links=[*link.landmark.links, *rest])
        clause.topic, clause.target, clause.relation = "located", landmark, link.relation
    elif said.describes:
        clause.topic = "state"
        meaning = said.qualities[0].meaning if said.qualities else Meaning()
        clause.state = _state_of(cursor, meaning) or meaning.concept
    clause.remark = said
    return clause


def statement_of(subject: Phrase, topic: str) -> Parsed:
    clause = Parsed("statement", act="tell", topic=topic)
    if not subject.empty:
        places = [at for at, it in enumerate(subject.links) if it.relation not in ("of", "with")]
        clause.object, clause.splits = subject, places[:1]
    return clause
