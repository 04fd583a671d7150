"""The process that expands a xacro file for `urdf_file`. Request and reply are JSON."""

import json
import os
import re
import resource
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from xml.etree import ElementTree

MAX_MEMORY = 2**30

_MISSING = "/no-such-package/"


def find_package(name: str, file: Path) -> Path | None:
    """The file's own package, an installed one, or one that is checked out near the file."""
    return next((folder for folder in _folders(name, file) if _is_package(folder, name)), None)


def _folders(name: str, file: Path) -> Iterator[Path]:
    yield from file.parents
    yield from (prefix / "share" / name for prefix in _listed("AMENT_PREFIX_PATH"))
    own = next((each for each in file.parents if Path(each, "package.xml").exists()), file)
    for folder in (*_listed("ROS_PACKAGE_PATH"), *list(own.parents)[:2]):
        yield from (folder, folder / name)
        for pattern in ("*/package.xml", "*/*/package.xml"):
            with suppress(OSError):
                yield from sorted(manifest.parent for manifest in folder.glob(pattern))


def _listed(variable: str) -> list[Path]:
    return [Path(each) for each in os.environ.get(variable, "").split(os.pathsep) if each]


def _is_package(folder: Path, name: str) -> bool:
    try:
        return ElementTree.parse(folder / "package.xml").findtext("name", "").strip() == name
    except (OSError, ElementTree.ParseError):
        return folder.name == name and os.access(folder, os.X_OK)


def expand(path: str, text: str, arguments: dict[str, str]) -> str:
    def share(name: str) -> str:
        # One that holds only meshes or Gazebo's settings is never opened, and so may be missing.
        return str(find_package(name, Path(path)) or _MISSING + name)

    index: Any = SimpleNamespace(get_package_share_directory=share)
    sys.modules["ament_index_python"] = sys.modules["ament_index_python.packages"] = index
    xacro = import_module("xacro")
    xacro.init_stacks(path)
    document = xacro.parse(text.lstrip())
    xacro.process_doc(document, mappings=arguments)
    return str(document.toxml())


def _explained(error: Exception) -> str:
    said = " ".join(str(error).split()) or type(error).__name__
    if missing := re.search(rf"{_MISSING}([\w-]+)", said):
        return (
            f"the package '{missing[1]}' was not found; source its workspace, put it beside this"
            " file's package, or name its folder in ROS_PACKAGE_PATH"
        )
    if undefined := re.search(r"Undefined substitution argument (\S+)", said):
        return f"it needs an argument; add {undefined[1]}:=VALUE"
    if isinstance(error, RecursionError | MemoryError) or "maximum recursion" in said:
        return "it grows without end; look for a macro or an include that calls itself"
    return f"{said[:300]}; mend that, or give the URDF that the robot's launch file makes"


def main() -> None:
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    try:
        with redirect_stdout(sys.stderr):
            reply = {"urdf": expand(**json.load(sys.stdin))}
    except Exception as error:  # an expression in the file can raise anything
        reply = {"error": _explained(error)}
    json.dump(reply, sys.stdout)


if __name__ == "__main__":
    main()
