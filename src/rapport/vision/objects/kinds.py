"""Kinds of thing: their usual sizes, and the words that mean the same one."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from rapport.core.config import load_config
from rapport.core.errors import InputError
from rapport.core.files import Schema, Text, Texts, read_text
from rapport.core.geometry import Vec3
from rapport.core.scene import Size
from rapport.core.things import Thing

UNNAMED = "object"  # the type of a thing that no source can name

_LONGEST = 60


class _Kinds(Schema):
    version: Literal[1]
    sizes: dict[Text, Size]
    same: dict[Text, Texts]
    surfaces: Texts
    vessels: Texts
    ignored: Texts


@cache
def _kinds() -> _Kinds:
    return load_config("objects", _Kinds)


@cache
def _usual_words() -> dict[str, str]:
    others = {word: kind for kind, words in _kinds().same.items() for word in words}
    return {kind: kind for kind in _kinds().sizes} | others


def type_of(label: str) -> str:
    """A detector's label as plain words, or "" if it names no thing."""
    first = label[: 4 * _LONGEST].lower().partition(",")[0].strip()
    if first in _kinds().ignored:
        return ""
    words = [word for word in re.findall(r"[^\W_]+", first) if not word.isdecimal()]
    text = " ".join(words)[:_LONGEST].strip()
    return UNNAMED if text in ("", "label") else text


@lru_cache(4096)
def kind_of(type: str) -> str:
    """By the longest ending that is known: a "coffee mug" is a cup."""
    words = re.findall(r"[^\W_]+", type.lower())
    endings = (" ".join(words[start:]) for start in range(len(words)))
    known = _usual_words()
    return next((known[each] for each in endings if each in known), " ".join(words))


def usual_size(type: str) -> Vec3 | None:
    return _kinds().sizes.get(kind_of(type))


def extent_of(thing: Thing) -> Vec3:
    return thing.size or usual_size(thing.type) or (0.1, 0.1, 0.1)


def is_surface(type: str) -> bool:
    return kind_of(type) in _kinds().surfaces


def is_vessel(type: str) -> bool:
    return kind_of(type) in _kinds().vessels


def read_labels(path: Path) -> tuple[str, ...]:
    """The names of a detector's numbered classes, one a line from class 0."""
    labels = tuple(line.strip() for line in read_text(path).rstrip().split("\n"))
    if not any(labels):
        raise InputError(f"{path}: no labels; write one a line, from class 0")
    return labels
