"""The shipped files in config/, with what a user's configuration file adds to them.

That file is named by `RAPPORT_CONFIG`. Each of its sections has the name of a shipped file, and
holds either the keys to add to it, or the path of a file that holds them.
"""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, RootModel, ValidationInfo

from rapport.core.files import (
    GAINS,
    Document,
    Schema,
    SchemaT,
    beside_file,
    parse,
    plain_key,
    read_text,
    split_at_commas,
)
from rapport.core.paths import config_path

CONFIG_VARIABLE = "RAPPORT_CONFIG"


def _keys_or_file(value: Any, info: ValidationInfo) -> Any:
    if isinstance(value, dict):
        return value
    if not isinstance(value, str):
        raise ValueError("give keys with values, or the path of a file that has them")
    if not (path := beside_file(Path(value), info)).is_file():
        raise ValueError(f"there is no file {path}")
    return path


def _language_code(code: str) -> str:
    if not re.fullmatch("[a-z]{2,3}", code.lower()):
        raise ValueError("name a language by its code of two or three letters, such as de")
    return code.lower()


Section = Annotated[dict[Any, Any] | Path | None, BeforeValidator(_keys_or_file)]
LanguageCode = Annotated[str, AfterValidator(_language_code)]


class UserConfig(Schema):
    """Your own configuration file. Each section adds to the shipped file of its name."""

    version: Literal[1] = 1
    skills: Section = None  # new skills, and changes to the shipped ones
    concepts: Section = None  # verbs, adjectives, colours and kinds of thing
    languages: dict[LanguageCode, Section] = Field(default_factory=dict)  # words and replies
    speech_acts: dict[LanguageCode, Section] = Field(default_factory=dict)  # cries, insults, ...
    backchannels: Section = None  # "uh-huh" and the like, which get no reply
    decision: Section = None  # goal weights, distances and temperament
    grounding: Section = None  # how things are scored against words
    hearing: Section = None  # what the recogniser is led to expect
    emotions: Section = None  # how emotions and the mood rise and fade
    personalities: Section = None  # presets
    posture: Section = None  # the weights of the cues to affect
    posture_rigs: Section = None  # how motion capture files name their joints
    objects: Section = None  # the usual sizes of things
    shapes: Section = None  # how the simulator draws things


def use_config(path: Path) -> None:
    """For this process and those that it starts. Call it before anything is loaded."""
    _sections(path := path.expanduser().absolute())
    os.environ[CONFIG_VARIABLE] = str(path)


def load_config(name: str, schema: type[SchemaT], *files: Path, base: Any = None) -> SchemaT:
    """`base`, then config/`name`.yaml, then the user's section, then `files`, each over the last.

    Mappings are merged key by key, lists of words gain the new ones, and all else is replaced.
    """
    documents = [_own_sections()[name]] if name in _own_sections() else []
    if (path := config_path(f"{name}.yaml")).is_file() or not documents:
        documents.insert(0, _shipped(path))
    for document in (*documents, *map(_read, files)):
        base = _merged(base, document.data, schema)
        checked = replace(document, data=base).checked(schema)  # so that a fault has its own file
    return checked


def config_names(folder: str) -> tuple[str, ...]:
    """Those of the files in one folder of config/, and of the user's own for it."""
    shipped = {path.stem for path in config_path(folder).glob("*.yaml")}
    own = {name.partition("/")[2] for name in _own_sections() if name.startswith(f"{folder}/")}
    return tuple(sorted(shipped | own))


def shipped_keys(name: str) -> frozenset[str]:
    """Those at the top of config/`name`.yaml, without the user's."""
    return frozenset(_shipped(config_path(f"{name}.yaml")).data)


def standalone_text(path: Path | None = None) -> str:
    """This configuration, or the one in use, as JSON with the files that it names put in."""
    whole: dict[str, Any] = {}
    for name, document in (_sections(path) if path else _own_sections()).items():
        folder, _, key = name.rpartition("/")
        (whole.setdefault(folder, {}) if folder else whole)[key] = document.data
    return json.dumps(whole)


def names_other_files(document: Document) -> bool:
    return any(isinstance(each, Path) for each in _given(document.checked(UserConfig)).values())


def _given(config: UserConfig) -> dict[str, Any]:
    """The sections, each by the name of the shipped file that it adds to."""
    given = {name: section for name, section in config if name != "version"}
    for folder in ("languages", "speech_acts"):
        given |= {f"{folder}/{code}": section for code, section in given.pop(folder).items()}
    return given


def _read(path: Path) -> Document:
    return parse(read_text(path), path)


def _shipped(path: Path) -> Document:
    return parse(path.read_text(encoding="utf-8"), path)


def _own_sections() -> dict[str, Document]:
    path = os.environ.get(CONFIG_VARIABLE)
    return _sections(Path(path).expanduser()) if path else {}


@cache
def _sections(path: Path) -> dict[str, Document]:
    whole = _read(path)
    return {
        name: _read(section)
        if isinstance(section, Path)
        else replace(whole, data=section, place=tuple(name.split("/")))
        for name, section in _given(whole.checked(UserConfig)).items()
        if section is not None
    }


def _merged(earlier: Any, later: Any, hint: Any) -> Any:
    """`hint` is the type that the result is to have."""
    if earlier is None or later is None:
        return later if earlier is None else earlier
    hints = list(_alternatives(hint))
    if any(each is GAINS for each in hints):
        earlier, later = split_at_commas(earlier), split_at_commas(later)
        both = isinstance(earlier, list) and isinstance(later, list)
        return [*earlier, *(each for each in later if each not in earlier)] if both else later
    if not (isinstance(earlier, dict) and isinstance(later, dict)):
        return later
    merged, keys = dict(earlier), {plain_key(key): key for key in earlier}
    for written, value in later.items():
        key = keys.get(plain_key(written), written)
        merged[key] = _merged(earlier.get(key), value, _hint_of(plain_key(key), hints))
    return merged


def _alternatives(hint: Any) -> Iterator[Any]:
    """A type with its annotations, and the members of a union."""
    yield hint
    if isinstance(hint, type) and not get_origin(hint) and issubclass(hint, RootModel):
        yield from _alternatives(hint.model_fields["root"].annotation)
    elif get_origin(hint) not in (dict, tuple):
        for each in get_args(hint):
            yield from _alternatives(each)


def _hint_of(key: str, hints: list[Any]) -> Any:
    for hint in hints:
        if get_origin(hint) is dict:
            return get_args(hint)[1]
        if isinstance(hint, type) and issubclass(hint, BaseModel) and key in hint.model_fields:
            return hint.model_fields[key].rebuild_annotation()
    return Any
