"""Sorts a corpus's many names into the gestures and expressions that a robot can play."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal, get_args

from pydantic import Field

from rapport.core.files import Schema, Text, Texts, load
from rapport.core.paths import config_path

Expression = Literal[
    "neutral", "happy", "sad", "angry", "surprised", "afraid", "disgusted", "thinking"
]
EXPRESSIONS: tuple[str, ...] = get_args(Expression)
BINS = "bins.yaml"


class Bins(Schema):
    """Patterns of names, for each gesture and expression. A name that fits none stays as it is."""

    version: Literal[1] = 1
    gestures: dict[Text, Texts] = Field(default_factory=dict, max_length=500)
    expressions: dict[Text, Texts] = Field(default_factory=dict, max_length=500)

    def gesture(self, name: str) -> str:
        return _bin(name, self.gestures)

    def expression(self, name: str) -> str:
        return _bin(name, self.expressions)


def bins_file(model: Path | None = None) -> Path:
    """A model's own if it has one, else the shipped one."""
    return model / BINS if model and (model / BINS).exists() else config_path("gestures", BINS)


def load_bins(path: Path) -> Bins:
    return load(path, Bins)


def _bin(name: str, bins: dict[str, tuple[str, ...]]) -> str:
    plain = name.casefold()
    named = (each for each in bins if each.casefold() == plain)
    fitting = (
        each
        for each, patterns in bins.items()
        if any(fnmatchcase(plain, pattern.casefold()) for pattern in patterns)
    )
    return (next(named, "") or next(fitting, "")).lower() or name
