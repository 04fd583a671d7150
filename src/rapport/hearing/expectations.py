"""What people are likely to say to a robot in each language, whatever is in the room."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from pydantic import Field

from rapport.core.config import load_config
from rapport.core.files import Phrases, Schema
from rapport.hearing.vocabulary import plain_words, wording
from rapport.language.grammar import available_languages, grammar_of


@dataclass(frozen=True)
class Expectations:
    """The phrases of one language that a recogniser is led to expect."""

    examples: str = ""
    short: tuple[str, ...] = ()  # whole utterances
    phrases: tuple[str, ...] = ()  # all to be favoured
    articles: tuple[str, ...] = ()
    urgent: tuple[str, ...] = ()  # stops, cries and negations; all are in `short` too

    @cached_property
    def words(self) -> frozenset[str]:
        """All the words that a recogniser is led to expect."""
        return frozenset(plain_words(" ".join([self.examples, *self.phrases])))

    def is_urgent(self, text: str) -> bool:
        """Whether the text holds a phrase that must not be lost, however faintly it was heard."""
        said = f" {wording(text)} "
        return any(f" {wording(phrase)} " in said for phrase in self.urgent)


class _Entry(Schema):
    examples: str = Field(max_length=500)
    short: Phrases = Field(default=(), max_length=40)
    urgent: Phrases = Field(default=(), max_length=40)


class _File(Schema):
    version: Literal[1]
    languages: dict[str, _Entry]


@cache
def expectations(language: str) -> Expectations:
    """None, for a language that the robot does not understand."""
    if language not in available_languages():
        return Expectations()
    commands = grammar_of(language).commands
    entry = load_config("hearing", _File).languages.get(language)
    examples = entry.examples if entry else " ".join(f"{each.capitalize()}." for each in commands)
    short, urgent = ((*entry.urgent, *entry.short), entry.urgent) if entry else ((), ())
    articles = grammar_of(language).values.get("determiner", {}).get("definite", ())
    return Expectations(examples, short, (*commands, *short), articles, urgent)
