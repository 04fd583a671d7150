"""Which paths name a bag, and which files hold its messages."""

import os
import re
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from rapport.core.errors import InputError
from rapport.core.files import parse, read_text

_METADATA = "metadata.yaml"
_STORAGE = re.compile(r"([^.].*?)(_\d+)?\.(mcap|db3)(\.zstd)?", re.IGNORECASE)


def is_bag(path: Path) -> bool:
    """A bag's folder, its metadata.yaml, or one of its files. ROS 1's too, to be told apart."""
    if os.path.isdir(path):  # noqa: PTH112 (never raises)
        return os.path.exists(path / _METADATA) or bool(_files_in(path))  # noqa: PTH110
    return path.name == _METADATA or path.suffix == ".bag" or bool(_STORAGE.fullmatch(path.name))


def storage_files(path: Path) -> tuple[list[Path], list[str]]:
    """The files in the order of recording, and the names of those that are missing."""
    if not path.is_dir() and not path.is_file():
        raise InputError("not a file" if path.exists() else "no such file")
    if path.is_file() and path.name != _METADATA:
        return [path], []
    folder = path if path.is_dir() else path.parent
    found, listed = _files_in(folder), _listed_in(folder / _METADATA)
    if known := [file for file in found if _unpacked_name(file.name) in listed]:
        return known, sorted(listed - {_unpacked_name(file.name) for file in known})
    if not found:
        raise InputError("holds no .mcap or .db3 file; copy the bag's whole folder")
    if len({re.sub(r"_\d+(\.\w+)$", r"\1", _unpacked_name(file.name)) for file in found}) > 1:
        names = ", ".join(file.name for file in found[:10])
        raise InputError(f"holds separate recordings; name one of {names}")
    return found, []


def in_order(file: Path) -> list[str]:
    """A sort key that puts bag_2 before bag_10."""
    return [part.zfill(9) if part.isdecimal() else part for part in re.split(r"(\d+)", file.name)]


def _files_in(folder: Path) -> list[Path]:
    """Of a file and its compressed copy, which a killed recorder leaves unfinished, the first."""
    files: dict[str, Path] = {}
    with suppress(OSError):
        for file in sorted(folder.iterdir(), key=in_order):
            if _STORAGE.fullmatch(file.name) and file.is_file():
                files.setdefault(_unpacked_name(file.name), file)
    return list(files.values())


def _listed_in(metadata: Path) -> set[str]:
    """Empty if it is missing or spoilt: the files themselves tell all the rest."""
    with suppress(InputError, LookupError, TypeError):
        if metadata.is_file():
            about = parse(read_text(metadata), metadata).data["rosbag2_bagfile_information"]
            names = (PureWindowsPath(each).name for each in about["relative_file_paths"])
            return set(map(_unpacked_name, names))
    return set()


def _unpacked_name(name: str) -> str:
    return name.removesuffix(".zstd")
