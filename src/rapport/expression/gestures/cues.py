"""What is known of gestures without learning: config/gestures/cues.yaml."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

from pydantic import Field

from rapport.core.files import Schema, Text, Texts, load
from rapport.core.paths import config_path
from rapport.core.speech import ReplyKind
from rapport.expression.gestures.bins import Expression
from rapport.expression.gestures.wording import bare, ending


class KindCue(Schema):
    """What a kind of reply favours and forbids."""

    gesture: Text | None = None
    score: float = Field(default=0.5, gt=0, le=1)
    never: Texts = ()
    expression: Expression | None = None
    faces: tuple[Expression, ...] | None = None  # the only ones that the wording may give
    points: float = Field(default=1.0, ge=0, le=1)  # the share of lines that point at a mention


class LanguageCues(Schema):
    """One language's word lists."""

    negations: Texts = ()
    pointers: Texts = ()
    greetings: Texts = ()
    gestures: dict[Text, Texts] = Field(default_factory=dict)
    expressions: dict[Expression, Texts] = Field(default_factory=dict)


class Cues(Schema):
    """The whole file, whose comments explain each key."""

    version: Literal[1]
    kinds: dict[ReplyKind, KindCue]
    literal: Texts
    plain: Texts
    head: Texts
    alike: dict[Text, Texts]
    languages: dict[Text, LanguageCues]


@cache
def load_cues() -> Cues:
    return load(config_path("gestures", "cues.yaml"), Cues)


def language_code(language: str) -> str:
    """`it` for it-IT."""
    return language.strip().lower().replace("_", "-").partition("-")[0]


def places(phrases: Sequence[str], words: Sequence[str]) -> Iterator[range]:
    """Where the phrases occur among the words, the first phrase's places first."""
    plain = [bare(word) for word in words]
    for phrase in phrases:
        wanted = [bare(word) for word in phrase.split()]
        for start in range(len(words) - len(wanted) + 1 if wanted else 0):
            found = plain[start : start + len(wanted)]
            # An elided word may be joined to the front: "l'arancia" holds "arancia".
            if found[1:] == wanted[1:] and wanted[0] in (found[0], found[0].partition("'")[2]):
                yield range(start, start + len(wanted))


def greeting(cues: LanguageCues, words: Sequence[str]) -> int | None:
    """A greeting opens a clause: "say hello to her" is none."""
    opening = (at for at in places(cues.greetings, words) if not at[0] or ending(words[at[0] - 1]))
    return next((at[0] for at in opening), None)
