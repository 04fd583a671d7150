"""Character files: what a robot is called, what it is like, and what it answers."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from rapport.core.config import config_names, load_config
from rapport.core.files import (
    Document,
    PlacedError,
    Schema,
    beside_file,
    parse,
    plain_key,
    read_text,
)
from rapport.core.names import MAX_NAME
from rapport.core.question_sheet import SUFFIXES, answers_in_sheet
from rapport.core.routines import MAX_ROUTINES, Routine, RoutineName, check_routines
from rapport.core.wordings import ANY_LANGUAGE as ANY_LANGUAGE
from rapport.core.wordings import ByLanguage
from rapport.core.wordings import in_language as in_language

MAX_ANSWERS = 2000
MAX_EXAMPLES = 10_000  # questions, in all answers together
MAX_TOPIC = 60  # characters

_SCENE_KEYS = {"scene", "script", "objects", "robot", "robots", "people", "effects", "wants"}


Name = Annotated[str, Field(max_length=MAX_NAME)]


class Answer(Schema):
    """Something that people ask about, and what the robot says to it."""

    topic: str = Field(min_length=1, max_length=MAX_TOPIC)  # a name for it, as you like
    asked_as: ByLanguage  # a few ways to ask it, in any of the languages
    # One wording, a list to choose from, or either of them under each language's code. `{name}` is
    # the robot's name, and `{person}` the asker's. Only a shipped topic can do without.
    say: ByLanguage = Field(default_factory=dict)

    @property
    def examples(self) -> tuple[str, ...]:
        return tuple(text for texts in self.asked_as.values() for text in texts)


class _HasAnswers(Schema):
    name: Name = ""  # what the robot is called
    # They come before the shipped ones. In place, or the path of a YAML file or a spreadsheet.
    answers: tuple[Answer, ...] = Field(default=(), max_length=MAX_ANSWERS)

    @model_validator(mode="after")
    def _distinct_and_few(self) -> "_HasAnswers":
        seen = Counter[str]()
        for index, answer in enumerate(self.answers):
            seen[answer.topic] += 1
            if seen[answer.topic] > 1:
                why = f"the topic '{answer.topic}' is given twice; join the two, or rename one"
                raise PlacedError(why, "answers", index, "topic")
        if sum(len(each.examples) for each in self.answers) > MAX_EXAMPLES:
            raise PlacedError(f"past the limit of {MAX_EXAMPLES} example questions", "answers")
        return self


class Character(_HasAnswers):
    """Who a robot is. All that it leaves out is as shipped."""

    version: Literal[1] = 1
    about: str = Field(default="", max_length=4000)  # a few sentences on it, for a language model
    personality: str | dict[str, float] = ""  # a preset's name, or traits from 0 to 1
    visitors: bool = False  # never take someone without a name for the one who was here before
    # Its own wordings of the `replies.lines` of a language file, by their keys.
    wordings: dict[str, ByLanguage] = Field(default_factory=dict)
    # Lists of orders and lines, such as a tour, by name.
    routines: dict[RoutineName, Routine] = Field(default_factory=dict, max_length=MAX_ROUTINES)

    @model_validator(mode="after")
    def _routines_end(self) -> "Character":
        check_routines(self.routines)
        return self

    @property
    def traits(self) -> str:
        """Its personality, as the `personality` parameter takes it."""
        given = self.personality
        return given if isinstance(given, str) else ",".join(f"{k}={v}" for k, v in given.items())


class _OwnCharacter(Character):
    @model_validator(mode="before")
    @classmethod
    def _or_only_answers(cls, data: Any) -> Any:
        return {"answers": data} if isinstance(data, list) else data

    @field_validator("answers", mode="before")
    @classmethod
    def _from_their_own_file(cls, answers: Any, info: ValidationInfo) -> Any:
        if not isinstance(answers, str):
            return answers
        if (info.context or {}).get("included"):
            raise ValueError("this file is itself named for its answers; give them here")
        return _named_file(answers, info, included=True).answers

    @model_validator(mode="after")
    def _answered(self) -> "_OwnCharacter":
        _check_answered(self.answers)
        return self


def _named_file(name: str, info: ValidationInfo, included: bool) -> Character:
    if not (path := beside_file(Path(name), info)).is_file():
        raise ValueError(f"there is no file {path}")
    return _document(path).checked(_OwnCharacter, {"included": included})


def _document(path: Path) -> Document:
    if path.suffix.lower() in SUFFIXES:
        return Document(path, answers_in_sheet(path), None)
    return parse(read_text(path), path)


class HasCharacter(_HasAnswers):
    """Base for files that name a `character`, or give a `name` and `answers` in its place."""

    character: Character = Character()  # in place, or the path of a character file

    @field_validator("character", "answers", mode="before")
    @classmethod
    def _from_their_own_files(cls, value: Any, info: ValidationInfo) -> Any:
        if not isinstance(value, str):
            return value
        if info.field_name == "character":
            return _named_file(value, info, included=False)
        return _named_file(value, info, included=True).answers

    @model_validator(mode="after")
    def _answered(self) -> "HasCharacter":
        _check_answered(self.answers)
        _check_answered(self.character.answers, "character")
        return self

    def whole_character(self) -> Character:
        """The `character`, with the `name` and `answers` that stand beside it."""
        answers = {each.topic: each for each in (*self.character.answers, *self.answers)}
        whole = {"name": self.name or self.character.name, "answers": tuple(answers.values())}
        return self.character.model_copy(update=whole)


class _InScenario(HasCharacter):
    model_config = ConfigDict(extra="ignore")


def _check_answered(answers: tuple[Answer, ...], *place: str) -> None:
    for index, answer in enumerate(answers):
        if not (answer.say or any(answer.topic == a.topic for a in shipped_answers("en"))):
            why = f"the topic '{answer.topic}' has no answer; add 'say'"
            raise PlacedError(why, *place, "answers", index)


def load_character(path: Path) -> Character:
    """A character file, a list or spreadsheet of answers, or a scenario's character."""
    document = _document(path)
    data = document.data
    first = data[0] if isinstance(data, list) and data else {}
    if isinstance(first, dict) and "position" in map(plain_key, first):  # a bare list of objects
        return Character()
    if isinstance(data, dict) and not _SCENE_KEYS.isdisjoint(map(plain_key, data)):
        return document.checked(_InScenario).whole_character()
    return document.checked(_OwnCharacter)


@cache
def shipped_answers(language: str) -> tuple[Answer, ...]:
    """Those of the shipped character. A language that a user has added has none."""
    known = language in config_names("small_talk")
    return load_config(f"small_talk/{language}", Character).answers if known else ()
