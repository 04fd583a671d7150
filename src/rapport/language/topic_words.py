"""The files in config/topics, and what their word lists tell about a sentence."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from pydantic import Field

from rapport.core.config import config_names, load_config
from rapport.core.files import Phrases, Schema
from rapport.language.grammar import unaccented

Source = Literal["own", "shipped", "social", "other"]


class Match(NamedTuple):
    """A topic, and how well a sentence fits it."""

    source: Source
    topic: str
    score: float
    state: str = ""


class TopicWords(Schema):
    """config/topics/en.yaml says what each key is for."""

    version: Literal[1] = 1
    function_words: Phrases = ()
    asking_for: dict[Literal["place", "time", "price"], Phrases] = Field(default_factory=dict)
    lead_ins: Phrases = ()
    listener: Phrases = ()
    speaker: Phrases = ()
    vocatives: Phrases = ()
    voice: Phrases = ()
    erasing: Phrases = ()
    negation: Phrases = ()
    states: dict[str, dict[Literal["up", "down", "normal"], Phrases]] = Field(default_factory=dict)
    social: dict[Literal["greeting", "farewell", "thanks", "apology"], Phrases] = Field(
        default_factory=dict
    )
    others: dict[str, Phrases] = Field(default_factory=dict)


@cache
def topic_words(language: str) -> TopicWords:
    """A language that a user has added has none."""
    known = language in config_names("topics")
    return load_config(f"topics/{language}", TopicWords) if known else TopicWords()


def words_of(text: str) -> list[str]:
    """In lower case, and parted at apostrophes and hyphens too."""
    return re.findall(r"[^\W_]+", text.lower())


def has_any(text: str, phrases: Iterable[str]) -> bool:
    padded = _padded(text)
    return any(_padded(each) in padded for each in phrases)


def without(text: str, phrases: Iterable[str]) -> str:
    padded = _padded(text)
    for each in phrases:
        padded = padded.replace(_padded(each), " ")
    return padded.strip()


def content_words(text: str, language: str) -> list[str]:
    idle = _function_words(language)
    return [word for word in dict.fromkeys(words_of(text)) if unaccented(word) not in idle]


def asked_for(text: str, language: str) -> set[str]:
    """Which of a place, a time and a price the question's words ask for."""
    return {kind for kind, cues in topic_words(language).asking_for.items() if has_any(text, cues)}


def likeliest_language(text: str, default: str) -> str:
    """The one with most function words in the text."""
    return min((default, *_languages()), key=lambda code: len(content_words(text, code)))


def _padded(text: str) -> str:
    return f" {' '.join(words_of(unaccented(text)))} "


@cache
def _languages() -> tuple[str, ...]:
    return config_names("topics")


@cache
def _function_words(language: str) -> frozenset[str]:
    return frozenset(map(unaccented, topic_words(language).function_words))
