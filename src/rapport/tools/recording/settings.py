"""The parameters that the mind ran with, and the files that they named, as a bag keeps them."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import ConfigDict, StrictBool, StrictFloat, StrictInt, StrictStr, ValidationError

from rapport.affect.personality import BIG_FIVE, TRAITS, names_a_file
from rapport.core.character import Character, load_character
from rapport.core.config import names_other_files, standalone_text
from rapport.core.errors import InputError
from rapport.core.files import Schema, parse, read_text
from rapport.core.geometry import ORIGIN
from rapport.core.scene import load_scene

Value = StrictBool | StrictInt | StrictFloat | StrictStr

# The nodes that a replay runs, and the parameters that bear on what they do.
PARAMETERS: Mapping[str, tuple[str, ...]] = {
    "grounding": ("config", "language", "name", "robots", "concepts", "visitors", "character"),
    "decision": (
        "config",
        "language",
        "seed",
        "settings",
        "scene",
        "profile",
        "base",
        "manipulation",
        "character",
        "name",
        "chat",
        "chat_timeout",
    ),
    "emotion": ("config", "character", "personality", *TRAITS, *BIG_FIVE, "appraisal", "emotions"),
    "voice": ("config", "language", "lead"),
}
_FILES = ("config", "concepts", "settings", "scene", "appraisal", "emotions", "character")


class NodeSettings(Schema):
    """A node's parameters. `files` has the text of each file that one of them named."""

    model_config = ConfigDict(str_strip_whitespace=False)
    version: Literal[1] = 1
    values: dict[str, Value] = {}  # noqa: RUF012 (pydantic copies it)
    files: dict[str, str] = {}  # noqa: RUF012


def capture(parameters: Mapping[str, Value]) -> tuple[NodeSettings, list[str]]:
    """Also says which files cannot be read here, as when the node runs on another computer."""
    values, files, problems = {}, {}, []
    for name, value in parameters.items():
        if not _is_file(name, value):
            values[name] = value
            continue
        readers = {"scene": _scene_text, "config": standalone_text, "character": _character_text}
        read = readers.get(name, read_text)
        try:
            files[name] = read(Path(str(value)).expanduser())
        except InputError as error:
            problems.append(f"a replay will lack '{name}': {error}")
    return NodeSettings(values=values, files=files), problems


def restore(node: str, note: str, folder: Path) -> dict[str, Value]:
    """Writes the files to `folder`. A bag can name no other file, and set no other parameter."""
    try:
        settings = NodeSettings.model_validate_json(note)
    except ValidationError:
        raise InputError(f"the {node} settings are damaged, or from a newer Rapport") from None
    parameters: dict[str, Value] = {}
    for name in PARAMETERS[node]:
        if name in settings.files and name in (*_FILES, "personality", "profile"):
            path = folder / f"{node}-{name}.yaml"
            path.write_text(_replayable(name, settings.files[name], path), encoding="utf-8")
            parameters[name] = str(path)
        elif name in settings.values and not _is_file(name, settings.values[name]):
            parameters[name] = settings.values[name]
    return parameters


def has_character(note: str) -> bool:
    """Whether the node that left this note worded its lines from a character, if only ours."""
    settings = NodeSettings.model_validate_json(note or "{}")
    return not note or "character" in settings.values | settings.files


def _replayable(name: str, text: str, path: Path) -> str:
    if name == "config" and names_other_files(parse(text, path)):
        raise InputError("the recorded configuration names another file, so the bag is damaged")
    if name == "character":  # which, unlike a scenario, can name no other file
        parse(text, path).checked(Character)
    if name == "scene" and isinstance(scene := parse(text, path).data, dict):
        # A mind takes no geometry from a scene, and earlier ones were stored in any unit.
        with suppress(AttributeError, TypeError):  # the node tells what is wrong with it
            for entry in scene.get("objects", ()):
                entry.update(position=ORIGIN, size=None, yaw=None)
        return json.dumps(scene)
    return text


def _is_file(name: str, value: Value) -> bool:
    if name in ("personality", "profile"):
        return names_a_file(str(value).strip())
    return name in _FILES and value != ""


def _scene_text(path: Path) -> str:
    """On its own, since a scenario may take its scene from another file."""
    return load_scene(path).model_dump_json(by_alias=True, exclude_unset=True)


def _character_text(path: Path) -> str:
    return load_character(path).model_dump_json(exclude_defaults=True)
