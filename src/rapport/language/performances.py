"""Requests for a gesture: "wave at me", "take a bow", "do the high five"."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pydantic import ConfigDict, Field, RootModel

from rapport.core.config import load_config
from rapport.core.files import Forms, Schema, load
from rapport.core.paths import config_path
from rapport.core.statements import Meaning
from rapport.core.wordings import ByLanguage, in_language
from rapport.language import wordnet
from rapport.language.grammar import unaccented
from rapport.language.messages import read_person
from rapport.language.nominals import starts_phrase
from rapport.language.phrases import read_phrase
from rapport.language.syntax import Cursor, Parsed

PERFORM = "perform"

_LEADS_IN = ("end", "comma", "and", "please", "request", "address", "social", "not", "correction")
_FOLLOWS = ("end", "comma", "and", "please", "address", "social", "when", "time", "relation")


class _RequestWords(Schema):
    """One language of config/motion/requests.yaml, which describes the keys."""

    frames: Forms
    articles: Forms
    called: Forms
    tails: Forms
    towards: Forms
    giving: Forms = ()
    verbs: dict[str, Forms]
    nouns: dict[str, Forms]


class _Entry(Schema):
    model_config = ConfigDict(extra="ignore")
    aimed: bool = False
    asked_as: ByLanguage = Field(default_factory=dict)


class _GestureFile(Schema):
    """The part of a gesture file that names its gestures."""

    model_config = ConfigDict(extra="ignore")
    gestures: dict[str, _Entry] = Field(default_factory=dict)


def _plain(text: str) -> str:
    return re.sub(r"[-_'\u2019]", " ", unaccented(text).lower())


def _any_of(phrases: Iterable[str]) -> str:
    longest_first = sorted({_plain(each).strip() for each in phrases} - {""}, key=len)[::-1]
    return "|".join(r"\s+".join(map(re.escape, each.split())) for each in longest_first) or "(?!)"


class GestureWords:
    """The ways to ask for each gesture in one language, a lab's own included."""

    def __init__(self, words: _RequestWords, language: str, own_file: Path | None) -> None:
        shipped = load(config_path("motion", "gestures.yaml"), _GestureFile).gestures
        own = load(own_file, _GestureFile).gestures if own_file else {}
        said = {
            name: (name, *in_language(entry.asked_as, language))
            for name, entry in own.items()
            if not entry.aimed
        }
        by_name = {name: (name,) for name, entry in (shipped | own).items() if not entry.aimed}
        self._names: dict[str, dict[str, str]] = {}
        for group, tables in (
            ("verb", (words.verbs, said)),
            ("noun", (words.nouns, said)),
            ("name", (by_name, words.nouns, said)),
        ):
            pairs = ((name, text) for table in tables for name in table for text in table[name])
            self._names[group] = {" ".join(_plain(text).split()): name for name, text in pairs}
        verb, noun, name = (_any_of(self._names[group]) for group in ("verb", "noun", "name"))
        frame = rf"(?:{_any_of(words.frames)})(?:\s+(?:{_any_of(words.articles)}))*\s+"
        called, tails = _any_of(words.called), rf"(?:\s+(?:{_any_of(words.tails)})\b)*"
        forms = (
            rf"{frame}(?:{called})\s+(?P<name>{name})",
            rf"{frame}(?P<name>{name})\s+(?:{called})",
            rf"{frame}(?P<noun>{noun})",
            rf"(?P<verb>{verb})",
        )
        self._patterns = [re.compile(rf"{form}\b{tails}") for form in forms]
        self.towards = set(map(_plain, words.towards))
        self.giving = words.giving

    def match(self, text: str) -> tuple[str, int, str] | None:
        """The gesture that the text begins by asking for, where that ends, and its bare noun."""
        plain = _plain(text)
        matches = filter(None, (pattern.match(plain) for pattern in self._patterns))
        if not (found := max(matches, key=lambda each: each.end(), default=None)):
            return None
        group = found.lastgroup or ""
        said = " ".join(found[group].split())
        return self._names[group][said], found.end(), said if group == "noun" else ""


@cache
def gesture_words(language: str, own_file: Path | None = None) -> GestureWords | None:
    words = load_config("motion/requests", RootModel[dict[str, _RequestWords]]).root.get(language)
    return GestureWords(words, language, own_file) if words else None


def read_performance(cursor: Cursor, text: str) -> Parsed | None:
    words, start = gesture_words(cursor.lexicon.language, cursor.lexicon.gesture_file), cursor.at
    if not (words and _may_open(cursor)) or cursor.lexicon.own_verb(cursor.peek().word):
        return None
    if cursor.peek(-1).has("and") and _has_subject(cursor, text, words):
        return None
    if clause := _read_request(cursor, text, words):
        _read_aim(cursor, text, words, clause)
    else:
        cursor.at = start
    return clause


def _read_request(cursor: Cursor, text: str, words: GestureWords) -> Parsed | None:
    first = cursor.take()
    verb, rest, person = text[first.start : first.end], first.end, None
    if first.word in words.giving and cursor.peek().value("person") not in ("speaker", "everyone"):
        person = read_person(cursor)
        rest = cursor.offset
    elif cursor.peek(-2).has("request") and not cursor.lexicon.is_command_form(first.word):
        verb = next(iter(wordnet.base_forms(first.word, "v")), verb)  # "would you mind waving"
    if not (found := words.match(verb + text[rest:])):
        return None
    name, end = found[0], rest + found[1] - len(verb)
    while not cursor.done and cursor.peek().end <= end:
        cursor.take()
    after = cursor.peek()
    # Not "wave the flag", nor "give me a bow" where there is one.
    if cursor.offset != end or found[2] in cursor.names:
        return None
    if not after.has(*_FOLLOWS) or after.has("of"):
        return None
    goes_on = cursor.peek(1).tags or cursor.is_verb(1, opening=True)
    if after.has("and") and not (goes_on or words.match(text[cursor.peek(1).start :])):
        return None  # "bow and arrow"
    clause = Parsed("order", act=PERFORM, verb=Meaning(PERFORM, concept=PERFORM), state=name)
    clause.target, clause.relation = person, "to" if person else ""
    return clause


def _read_aim(cursor: Cursor, text: str, words: GestureWords, clause: Parsed) -> None:
    """Whom it is for. A place or a manner, which it would pass over, makes it ask first."""
    after = cursor.peek()
    if not (after.has("relation") and starts_phrase(cursor, 1)) or cursor.peek(1).has("number"):
        return  # "at eight" is a time
    cursor.take()
    phrase = read_phrase(cursor)
    aimed = _plain(after.word) in words.towards and not cursor.peek(-1).has("side", "direction")
    if aimed and not clause.target:
        clause.target, clause.relation = phrase, "to"
    else:
        clause.topic, clause.name = "unsure", text[after.start : cursor.offset]


def _has_subject(cursor: Cursor, text: str, words: GestureWords) -> bool:
    """Whether the words before an "and" tell what others do, as in "people wave and nod"."""
    start = cursor.at - 1
    while start and not cursor.tokens[start - 1].has("end", "comma"):
        start -= 1
    first = next((t for t in cursor.tokens[start : cursor.at] if not t.has(*_LEADS_IN)), None)
    if first is None or words.match(text[first.start :]):
        return False
    return not (first.has("stop") or cursor.lexicon.verb(first.word).concept)


def _may_open(cursor: Cursor) -> bool:
    """Whether an order could begin here. The force of the clause is settled later."""
    before = cursor.peek(-1)
    if before.has("copula", "determiner") or before.value("person") == "other":
        return False
    called = cursor.at == 1 and not before.tags and not cursor.lexicon.knows(before.word)
    return called or before.has(*_LEADS_IN) or before.word in cursor.lexicon.grammar.clitics
