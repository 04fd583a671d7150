"""Lines with their gestures and expressions, and the corpus files that hold them."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from rapport.core.errors import InputError
from rapport.core.files import Schema, Text, Texts, read_text, validate
from rapport.expression.markup import parse

MAX_LINES = 4000
MAX_NAMES = 2000
MAX_CHARACTERS = 2000  # of a line
NEUTRAL = "neutral"


class GestureMark(Schema):
    """A gesture in a line. `word` has the stroke, and `span` its first and last word."""

    model_config = ConfigDict(extra="ignore")

    name: Text  # any name
    word: int | None = Field(default=None, ge=0)  # the index of the word that the stroke falls on
    span: tuple[int, int] | None = None


def _marks(given: Any) -> Any:
    listed = given if isinstance(given, list | tuple) else [given]
    return [{"name": each} if isinstance(each, str) else each for each in listed]


class Example(Schema):
    """One line of a corpus, with its gestures and facial expressions."""

    model_config = ConfigDict(extra="ignore")

    text: str = Field(min_length=1, max_length=MAX_CHARACTERS)
    # An empty list teaches keeping still.
    gestures: Annotated[tuple[GestureMark, ...], BeforeValidator(_marks)]
    expression: Texts = ()  # the face
    scene: str = ""  # lines of one scene stay in one fold

    @model_validator(mode="after")
    def _on_its_words(self) -> "Example":
        count = len(self.text.split())
        if not count:
            raise ValueError("the text has no words; give some")
        for mark in self.gestures:
            if mark.word is not None and mark.word >= count:
                raise ValueError(
                    f"'{mark.name}' is on word {mark.word}; give a word from 0 to {count - 1}"
                )
        return self

    @property
    def names(self) -> frozenset[str]:
        return frozenset(mark.name for mark in self.gestures)

    def renamed(self, gesture: Callable[[str], str], face: Callable[[str], str]) -> "Example":
        marks = tuple(m.model_copy(update={"name": gesture(m.name)}) for m in self.gestures)
        faces = tuple(map(face, self.expression))
        return self.model_copy(update={"gestures": marks, "expression": faces})


def check_corpus(examples: Sequence[Example]) -> None:
    if len(examples) > MAX_LINES:
        raise InputError(f"{len(examples)} lines are past the limit of {MAX_LINES}; use fewer")
    names = {name for each in examples for name in each.names}
    if not names:
        raise InputError("no line has a gesture, so there is nothing to learn; add some")
    if len(names | {face for each in examples for face in each.expression}) > MAX_NAMES:
        raise InputError(f"the corpus is past the limit of {MAX_NAMES} names; merge some")


def read_json_lines(path: Path) -> list[Example]:
    return list(_read(path, _from_json))


def read_marked_lines(path: Path) -> list[Example]:
    """Lines in markup, each with its expression after a bar if it has one."""
    return list(_read(path, _from_markup))


def _read(path: Path, parsed: Callable[[str], Any]) -> Iterator[Example]:
    lines = enumerate(read_text(path).replace("\N{NO-BREAK SPACE}", " ").split("\n"), 1)
    filled = [(n, line) for n, line in lines if line.strip()[:1] not in ("", "#")]
    if len(filled) > MAX_LINES:
        raise InputError(f"{path}: past the limit of {MAX_LINES} lines; use a part of it")
    for number, line in filled:
        try:
            yield validate(parsed(line), Example)
        except InputError as error:
            raise InputError(f"{path}:{number}: {error}") from None


def _from_json(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        form = '{"text": "...", "gestures": [{"name": "nod", "word": 0}]}'
        raise InputError(f"not JSON ({error}); give each line as {form}") from None


def _from_markup(line: str) -> Any:
    text, _, expression = line.partition("|")
    marked = parse(text)
    marks = [{"name": each.name, "word": each.word} for each in marked.forced]
    return {"text": marked.text, "gestures": marks, "expression": expression.lower().split()}
