"""The character that a node's parameters choose."""

from pathlib import Path

from rapport.core.character import Character, load_character
from rapport.core.names import written
from rapport.ros.runtime.node import RapportNode


def character_file(node: RapportNode) -> Character:
    path = node.parameter("character", "", "A character file, a scenario with one, or empty.")
    return load_character(Path(path).expanduser()) if path else Character()


def chosen_character(node: RapportNode) -> Character:
    """With the `name` parameter, if one is given, in place of its own name."""
    character = character_file(node)
    name = node.parameter(
        "name", "", "What people call this robot; empty for the character's name."
    )
    return character.model_copy(update={"name": written(name)}) if name else character
