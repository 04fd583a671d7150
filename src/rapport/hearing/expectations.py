"""What people are likely to say to a robot in each language, whatever is in the room."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from pydantic import Field

from rapport.core.files import Schema, load
from rapport.core.paths import config_path
from rapport.language.cues import available_languages, command_phrases
from rapport.language.grammar import Phrases, grammar_of


@dataclass(frozen=True)
class Expectations:
    examples: str = ""
    short: tuple[str, ...] = ()  # whole utterances
    phrases: tuple[str, ...] = ()  # all to be favoured
    articles: tuple[str, ...] = ()


class _Entry(Schema):
    examples: str = Field(max_length=500)
    short: Phrases = Field(default=(), max_length=40)


class _File(Schema):
    version: Literal[1]
    languages: dict[str, _Entry]


@cache
def expectations(language: str) -> Expectations:
    """None, for a language that the robot does not understand."""
    if language not in available_languages():
        return Expectations()
    commands = command_phrases(language)
    entry = load(config_path("hearing.yaml"), _File).languages.get(language)
    examples = entry.examples if entry else " ".join(f"{each.capitalize()}." for each in commands)
    short = entry.short if entry else ()
    articles = grammar_of(language).values.get("determiner", {}).get("definite", ())
    return Expectations(examples, short, (*commands, *short), articles)
