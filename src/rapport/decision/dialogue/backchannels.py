"""Recognises "uh-huh", "I see" and laughter, by the words in config/backchannels.yaml."""

import re
from functools import cache
from typing import Literal

from rapport.core.config import load_config
from rapport.core.files import Phrases, Schema
from rapport.core.statements import LISTED, Statement
from rapport.language.grammar import unaccented

Backchannel = Literal["assent", "other"]

_MOST_WORDS = 8
_LAUGH = r"a?(?:[hj][aei]){2,}h?"


class _Words(Schema):
    assents: Phrases = ()  # may also answer a question
    others: Phrases = ()  # never do


class Backchannels(Schema):
    """What a listener says to show that they follow, by language."""

    version: Literal[1] = 1
    languages: dict[str, _Words]


def backchannel_in(statement: Statement) -> Backchannel | None:
    """None if anything more was said. An `assent` could be meant as a yes."""
    utterance, clauses = statement.utterance, statement.clauses
    words, known = _spelt(utterance.text), _languages().get(utterance.language, _Words())
    if words.count(" ") <= _MOST_WORDS and _run_of(known.assents + known.others).fullmatch(words):
        assents = any(f" {_spelt(each)}" in f" {words}" for each in known.assents)
        return "assent" if assents else "other"
    listed = clauses and all((c.topic, c.name) == (LISTED, "backchannel") for c in clauses)
    return "other" if listed else None


def _spelt(text: str) -> str:
    """Each word with a space after it. "Hmmm" and "hm" come out the same."""
    words = re.findall(r"[^\W_]+", unaccented(text.lower()))
    return re.sub(r"(.)\1+", r"\1", "".join(f"{word} " for word in words))


@cache
def _languages() -> dict[str, _Words]:
    return load_config("backchannels", Backchannels).languages


@cache
def _run_of(phrases: tuple[str, ...]) -> re.Pattern[str]:
    choices = [f"{_LAUGH} ", *(re.escape(spelt) for spelt in map(_spelt, phrases) if spelt)]
    return re.compile(f"(?:{'|'.join(dict.fromkeys(choices))})+")
