"""What speakers tell about themselves, and their questions about it, by a language's patterns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.fuzz import ratio

from rapport.language.grammar import Facet, grammar_of
from rapport.language.wording import MARKS, Words, plain_phrase

MAX_DISCLOSURE = 160  # characters

_SLOTS = {"?": r"(?P<key>\S+(?: \S+)*?)", "*": r"(?P<value>.+)", "#": r"(?P<value>\S+(?: \S+)?)"}
_ALIKE = 88  # of 100: "favorite" is "favourite"


@dataclass(frozen=True)
class Disclosure:
    """A speaker's own words about themselves. A later one with the same `key` replaces it."""

    key: str
    text: str
    facet: str


@dataclass(frozen=True)
class Told:
    """A disclosure, and its offsets in the utterance. A `secret` is not to be kept."""

    disclosure: Disclosure
    start: int
    end: int
    secret: bool


def disclosures_in(text: str, language: str, breaks: Sequence[int] = ()) -> list[Told]:
    """In spoken order. `breaks` are offsets at which something else is known to begin."""
    words = Words(text, language)
    starts = [at for at in range(len(words)) if _opens(words, at)]
    starts = [at for at in starts if any(_readings(words, at, _sentence_end(words, at)))]
    found = []
    for at, following in zip(starts, [*starts[1:], len(words)], strict=False):
        end = _sentence_end(words, at)
        if words.plain[end : end + 1] == ["?"] and not any(words.start(at) < b for b in breaks):
            continue
        cuts = [cut for cut in range(at + 1, end) if _is_break(words, cut, breaks)]
        end = min(end, following, *cuts)
        while end > at and (dangling := _lead_in_before(words, end)):
            end -= dangling
        for disclosure in _readings(words, at, end):
            secret = words.has_any(words.talk.secrets, at, end)
            found.append(Told(disclosure, words.start(at), words.end(end), secret))
            break
    return found


def _is_break(words: Words, at: int, breaks: Sequence[int]) -> bool:
    asks = words.tagged(at).has("question") and words.tagged(at + 1).has("copula")
    return words.start(at) in breaks or (asks and words.tagged(at).value("question") == "where")


def _sentence_end(words: Words, at: int) -> int:
    ends = (end for end in range(at, len(words)) if words.plain[end] in ".!?;")
    return next(ends, len(words))


def _lead_in_before(words: Words, at: int) -> int:
    """The length of the comma or "by the way" that ends there."""
    return 1 if words.plain[at - 1] in MARKS else words.ending(words.talk.lead_ins, at)


def _opens(words: Words, at: int) -> bool:
    """Not after "if", "he thinks" or "do", which make something else of the words."""
    return at == 0 or (words.start(at) != words.start(at - 1) and _lead_in_before(words, at) > 0)


def _readings(words: Words, at: int, end: int) -> Iterator[Disclosure]:
    talk = words.talk
    asked = words.opening(talk.remember, at)
    said = " ".join(words.plain[at + asked : end])
    text = words.between(at + asked, end) if said else ""
    if not 0 < len(text) <= MAX_DISCLOSURE:
        return
    for name, facet in talk.facets.items():
        for pattern in facet.told_as:
            parts = plain_phrase(pattern, words.language)
            match = re.fullmatch(" ".join(_SLOTS.get(p, re.escape(p)) for p in parts), said)
            if match and _is_fit(match, facet, "#" in parts, words):
                key = f"{facet.group or name} {match.groupdict().get('key', '')}"
                yield Disclosure(key.strip(), text, name)
    if asked and words.has_any(talk.own, at, end):
        yield Disclosure(said, text, "")


def _is_fit(match: re.Match[str], facet: Facet, counted: bool, words: Words) -> bool:
    slots = [Words(each, words.language) for each in match.groupdict().values()]
    if any(slot.opening(words.talk.vague) for slot in slots):
        return False
    if counted and not slots[-1].is_number():
        return False
    return not facet.only_of or any(slot.has_any(facet.only_of) for slot in slots)


def asked_of_self(text: str, language: str) -> list[str]:
    """The words that say what a speaker asks about themselves. None, for any other question."""
    words = Words(text, language)
    if not words.has_any(words.talk.own):
        return []
    left, at = [], 0
    while at < len(words):
        skipped = words.opening(words.talk.asking, at) or int(words.plain[at] in MARKS)
        left += [] if skipped else [words.plain[at]]
        at += skipped or 1
    return left


def tells_of(disclosure: Disclosure, asked: Sequence[str], language: str) -> bool:
    """Whether it accounts for every word that is asked about."""
    facet = grammar_of(language).talk.facets.get(disclosure.facet)
    return _covers(" ".join((disclosure.text, *(facet.about if facet else ()))), asked, language)


def is_personal(asked: Sequence[str], language: str) -> bool:
    """Whether only the asker could have told the answer."""
    facets = grammar_of(language).talk.facets.values()
    tastes = Words(" ".join(asked), language).has_any(grammar_of(language).talk.personal)
    return tastes or any(_covers(" ".join(facet.about), asked, language) for facet in facets)


def _covers(text: str, asked: Sequence[str], language: str) -> bool:
    known = [word.removesuffix("s") for word in Words(text, language).plain]
    return all(any(ratio(a.removesuffix("s"), word) >= _ALIKE for word in known) for a in asked)


def reflected(text: str, language: str) -> str:
    """ "Your dog" for "my dog". A language with no table for that quotes the words as they are."""
    table = grammar_of(language).talk.reflect
    forms = "|".join(map(re.escape, sorted(table, key=len, reverse=True))) or "(?!)"
    plain = text.replace("\u2019", "'")
    turned = re.sub(rf"\b(?ai:{forms})\b", lambda said: table[said[0].lower()], plain)
    return " ".join(turned.split())
