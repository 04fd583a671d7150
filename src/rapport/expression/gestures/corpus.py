"""Gathers a corpus from the files and folders that a user names."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from rapport.core.errors import InputError
from rapport.core.files import read_text
from rapport.expression.gestures.examples import (
    MAX_LINES,
    Example,
    read_json_lines,
    read_marked_lines,
)
from rapport.expression.gestures.scenes import is_captions, read_captions, read_scene

_CAPTION_FILES = ("closecaption_english.txt", "subtitles_english.txt")
_LEVELS_UP = 4  # from scenes/npc/alyx/ to the game's folder

Result = TypeVar("Result")


@dataclass(frozen=True)
class Corpus:
    """The lines to learn from."""

    examples: tuple[Example, ...]
    uncaptioned: int = 0  # speech events that were left out


def read_corpus(paths: Sequence[Path], caption_files: Sequence[Path] = ()) -> Corpus:
    """A folder stands for the scenes under it. Caption files may be among the paths too."""
    files = list(dict.fromkeys(file for path in paths for file in _files(path)))
    scenes = [file for file in files if file.suffix.lower() == ".vcd"]
    others = [file for file in files if file.suffix.lower() != ".vcd"]
    given = [*caption_files, *(f for f in others if is_captions(read_text(f)))]
    captions: dict[str, str] = {}
    for file in given or _captions_near(scenes):
        captions |= _parsed(file, read_captions)
    examples: list[Example] = []
    uncaptioned = 0
    for file in (*scenes, *(file for file in others if file not in given)):
        if file.suffix.lower() == ".vcd":
            lines, skipped = _parsed(file, partial(read_scene, captions=captions, scene=file.name))
            examples += lines
            uncaptioned += skipped
        else:
            examples += read_marked_lines(file) if _is_markup(file) else read_json_lines(file)
        if len(examples) > MAX_LINES:
            raise InputError(f"{file}: the corpus passes the limit of {MAX_LINES} lines; use less")
    if uncaptioned and not examples:
        raise InputError(
            f"none of the scenes' {uncaptioned} speech events has a caption; "
            "give their closecaption_english.txt with --captions"
        )
    if not examples:
        raise InputError(f"{paths[0]}: no lines of speech; give scenes, or lines with gestures")
    return Corpus(tuple(examples), uncaptioned)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    scenes = sorted(file for file in path.rglob("*") if file.suffix.lower() == ".vcd")
    if not scenes:
        raise InputError(f"{path}: no .vcd scenes in this folder; name the files to learn from")
    return scenes


def _is_markup(file: Path) -> bool:
    return file.suffix.lower() == ".txt" and '{"' not in read_text(file).replace(" ", "")


def _captions_near(scenes: Sequence[Path]) -> Iterator[Path]:
    """Beside the scenes, or in the game's resource folder."""
    above = (folder for scene in scenes for folder in scene.absolute().parents[:_LEVELS_UP])
    for folder in dict.fromkeys(above):
        beside = (folder / below / name for below in ("", "resource") for name in _CAPTION_FILES)
        yield from filter(Path.is_file, beside)


def _parsed(file: Path, parser: Callable[[str], Result]) -> Result:
    text = read_text(file)
    try:
        return parser(text)
    except InputError as error:
        raise InputError(f"{file}:{error}") from None
