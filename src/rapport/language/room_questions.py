"""Reads questions about the room and the past, by the patterns in config/room_questions."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, chain
from typing import Literal, NamedTuple

from pydantic import Field, model_validator

from rapport.core.config import config_names, load_config
from rapport.core.files import Phrases, PlacedError, Schema, suggest
from rapport.core.geometry import ORIGIN
from rapport.core.room_topics import COMPARISONS, PastTopic, PeopleTopic, ThingTopic
from rapport.core.rooms import is_room
from rapport.core.things import Thing
from rapport.language.grammar import unaccented
from rapport.language.phrases import read_links, read_phrase
from rapport.language.places import relation_at
from rapport.language.spelling import repair
from rapport.language.syntax import Cursor, Link, Parsed, Phrase
from rapport.language.tokens import Token

_Topic = Literal[ThingTopic, PeopleTopic, PastTopic, "where", "seen", "count"]

_LONGEST = 24  # tokens
_LEAST_MENDED = 6  # letters
_DOUBLED = re.compile(r"(\w)\1")
_BEFORE = ("end", "comma", "and", "social", "please", "address", "request")
_AFTER = ("end", "comma", "and", "please", "address", "social")
_NEAR = ("in", "on", "near", "nearest", "in_front_of")
_PART = re.compile(r"<\w+>|\{\w+\}|[^\W_]+|\S")
_SYNTAX = {"(": "(?:", "[": "(?:", "|": "|", ")": ")", "]": ")?", "*": "*"}
_SLOTS = ("thing", "things", "person", "other", "someone", "place", "room", "within", "container")
_MARKERS = ("robot", "speaker", "there", "today", "yesterday")


class RoomQuestions(Schema):
    """config/room_questions/en.yaml explains the patterns."""

    version: Literal[1] = 1
    lists: dict[str, Phrases] = Field(default_factory=dict)
    questions: dict[_Topic, Phrases] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _compiles(self) -> "RoomQuestions":
        self.compiled()
        return self

    def compiled(self) -> list[tuple[str, re.Pattern[str]]]:
        found = []
        for topic, patterns in self.questions.items():
            for pattern in patterns:
                try:
                    found.append((str(topic), re.compile(_regex(pattern, self.lists))))
                except (re.error, ValueError, RecursionError) as error:
                    message = f"cannot read the pattern '{pattern[:80]}': {error}"
                    raise PlacedError(message, "questions", topic) from None
        return found


def _regex(pattern: str, lists: Mapping[str, Sequence[str]]) -> str:
    """It matches words that each have a space after them."""
    parts = []
    for part in _PART.findall(unaccented(pattern.lower())):
        name = part[1:-1]
        if part in _SYNTAX:
            parts.append(_SYNTAX[part])
        elif part[0] == "{" and name in _SLOTS:
            parts.append(rf"(?P<{name}>(?:\S+ )+?)")
        elif part[0] == "<" and name in lists:
            group = f"?P<{name}>" if name in _MARKERS else "?:"
            parts.append(f"({group}{'|'.join(_regex(each, lists) for each in lists[name])})")
        elif part.isalnum():
            parts.append(f"{part} ")
        else:
            known = [*(f"<{each}>" for each in lists), *(f"{{{each}}}" for each in _SLOTS)]
            raise ValueError(f"there is no {part}; {suggest(part, known)}")
    return "".join(parts)


class _Patterns(NamedTuple):
    frame: re.Pattern[str]  # its `thing` is a question, between what may lead in to it and end it
    questions: list[tuple[str, re.Pattern[str]]]
    vocabulary: list[str]
    idle: Collection[str]
    undoubled: dict[str, str]  # the vocabulary, by its spelling with no doubled letters


@cache
def _patterns(language: str) -> _Patterns:
    """A language that a user has added has none."""
    known = language in config_names("room_questions")
    words = load_config(f"room_questions/{language}", RoomQuestions) if known else RoomQuestions()
    lists: dict[str, Sequence[str]] = {"lead_in": (), "tail": (), **words.lists}
    frame = re.compile(_regex("[<lead_in>] {thing} [<tail>]", lists))
    written = " ".join(chain(*lists.values(), *words.questions.values()))
    vocabulary = sorted(set(filter(str.isalpha, _PART.findall(written))))
    undoubled = {_DOUBLED.sub(r"\1", each): each for each in reversed(vocabulary)}
    idle = {"", ",", *lists.get("idle", ())}
    return _Patterns(frame, words.compiled(), vocabulary, idle, undoubled)


def read_room_question(cursor: Cursor, text: str) -> Parsed | None:
    """A question that begins here and fills its part of the sentence. The longest wins."""
    after_a_name = cursor.at == 1 and not cursor.peek(-1).tags
    if not (after_a_name or cursor.peek(-1).has(*_BEFORE)):
        return None
    length = next(at for at in range(_LONGEST + 1) if cursor.peek(at).has("end") or at == _LONGEST)
    for end in (at for at in range(length, 0, -1) if cursor.peek(at).has(*_AFTER)):
        tokens = [cursor.peek(at) for at in range(end)]
        if clause := next(_readings(tokens, cursor, text), None):
            if _only_describes(clause, tokens, cursor, text):
                return None
            cursor.at += end
            return clause
    return None


def _only_describes(clause: Parsed, tokens: Sequence[Token], cursor: Cursor, text: str) -> bool:
    """ "The smaller chair" asks nothing, though "biggest thing on the table" does."""
    first, things = tokens[0], clause.object
    if clause.topic not in COMPARISONS or "?" in text or things is None:
        return False
    listing = things.generic and things.links and not things.describes
    return first.has("determiner") or (_is_comparing(first, cursor) and not listing)


def _is_comparing(word: Token, cursor: Cursor) -> bool:
    return not word.tags and bool(cursor.lexicon.adjective(word.word).concept)


def _readings(tokens: Sequence[Token], cursor: Cursor, text: str) -> Iterator[Parsed]:
    patterns = _patterns(cursor.lexicon.language)
    mended = tuple(token.word for token in tokens)
    # The lexicon lacks most past tenses, and may have taken one for a slip.
    written = tuple(_as_written(token, tokens, text) for token in tokens)
    own = [tuple(_mended(w, patterns, cursor) for w in each) for each in (mended, written)]
    for spelling in dict.fromkeys((written, mended, *own)):
        words = ["" if word in patterns.idle else f"{unaccented(word)} " for word in spelling]
        said, starts = "".join(words), [0, *accumulate(map(len, words))]
        core = patterns.frame.fullmatch(said)
        for span in dict.fromkeys(((0, len(said)), core.span("thing"))[::-1]) if core else ():
            for topic, pattern in patterns.questions:
                match = pattern.fullmatch(said, *span)
                if match and (clause := _clause(topic, match, tokens, starts, cursor)):
                    yield clause


def _mended(word: str, patterns: _Patterns, cursor: Cursor) -> str:
    """ "Biggest" for "bigest"."""
    if not word.isalpha() or word in cursor.names or word in patterns.vocabulary:
        return word
    if not cursor.lexicon.knows(word):
        return repair(word, patterns.vocabulary, {}) or word
    # The lexicon takes any stem with an ending for a word.
    return patterns.undoubled.get(word, word) if len(word) >= _LEAST_MENDED else word


def _as_written(token: Token, tokens: Sequence[Token], text: str) -> str:
    written = text[token.start : token.end].lower()
    parts = [each for each in tokens if each.start < token.end and token.start < each.end]
    if len(parts) > 1 and "".join(each.word for each in parts) == written:  # "era no"
        return written if token is parts[0] else ""
    return written if len(parts) == 1 and (written + token.word).isalpha() else token.word


def _clause(
    topic: str,
    match: re.Match[str],
    tokens: Sequence[Token],
    starts: list[int],
    cursor: Cursor,
) -> Parsed | None:
    """None if a slot holds something else than its kind of phrase."""
    clause = Parsed("question", act="ask", topic=topic)
    for name in (name for name, words in match.groupdict().items() if words):
        start, end = match.span(name)
        if name in ("robot", "speaker"):
            clause.object = Phrase(person="self" if name == "robot" else name)
        elif name == "there":
            _ask_who(clause, Link("in", Phrase(spot=name)))
        elif name in _MARKERS:
            clause.state = name
        elif start not in starts or end not in starts:
            return None
        else:
            said = tokens[bisect_right(starts, start) - 1 : starts.index(end)]
            inner = Cursor(said, cursor.lexicon, cursor.names)
            if not _fill(clause, name, inner) or not inner.done:
                return None
    plural = clause.object is not None and (clause.object.plural or clause.object.human)
    return clause if plural or topic != "count" else None  # not "the number of the bus"


def _fill(clause: Parsed, slot: str, cursor: Cursor) -> bool:
    if slot in ("place", "within"):
        return _fill_place(clause, slot, cursor)
    # "The way to the hall is blocked" asks nothing, where "how many cups are here" does.
    phrase = read_phrase(cursor, statement=clause.topic != "count")
    if slot == "things":  # in "the keys or the box", both compete
        phrase.also, phrase.either = phrase.also + phrase.either, []
    if slot == "room":
        _ask_who(clause, Link("in", phrase))
        kinds = (kind for noun in phrase.nouns[:1] for kind in cursor.lexicon.english(noun.word))
        return any(is_room(Thing("", kind, ORIGIN)) for kind in kinds)
    if slot == "container":
        clause.object = Phrase(phrase.start, phrase.end, generic=True, links=[Link("in", phrase)])
    elif slot != "other":
        clause.object = phrase
    if slot in ("person", "other"):
        return bool(phrase.name) and not phrase.links
    if slot == "someone":  # "who is the president" asks after nobody here
        return phrase.human and not phrase.name and bool(phrase.stances or phrase.deictic)
    return _is_tangible(phrase, cursor) and not phrase.person


def _fill_place(clause: Parsed, slot: str, cursor: Cursor) -> bool:
    first = cursor.peek()
    if slot == "place" and first.has("spot"):
        _ask_who(clause, Link("in", read_phrase(cursor)))
        return True
    if not (relation_at(cursor)[0] or first.has("relative")):
        return False
    things = Phrase(first.start, generic=True)
    read_links(cursor, things, statement=True)
    if not things.links or things.links[0].relation not in _NEAR:
        return False
    link, *rest = things.links
    if slot == "within":
        clause.object = things
    else:
        link.landmark.links += rest
        _ask_who(clause, link)
    return bool(link.landmark.person) or _is_tangible(link.landmark, cursor)


def _ask_who(clause: Parsed, link: Link) -> None:
    """Its target is the place, and its object the people there, for a robot that goes to look."""
    place = link.landmark
    links = [] if place.human or not place.nouns else [link]
    clause.object = Phrase(place.start, place.end, plural=True, human=True, links=links)
    clause.target, clause.relation = place, link.relation


def _is_tangible(phrase: Phrase, cursor: Cursor) -> bool:
    """ "My keys" and "Sam" are. "Your name", "a holiday" and "my flight" are not."""
    if phrase.yours or any(not _may_be_here(link.landmark, cursor) for link in phrase.links):
        return False
    if not (phrase.nouns or phrase.human):
        return phrase.generic or phrase.determiner in ("pronoun", "deictic")
    return _may_be_here(phrase, cursor)


def _may_be_here(phrase: Phrase, cursor: Cursor) -> bool:
    """What it has not seen needs an article, as "in charge" has none."""
    if phrase.human or not phrase.nouns or cursor.in_scene(Token(word := phrase.nouns[0].word)):
        return True
    lexicon = cursor.lexicon
    if lexicon.dictionary is None and not (phrase.determiner or phrase.plural):
        return False
    return lexicon.is_physical(word) or not lexicon.knows(word)
