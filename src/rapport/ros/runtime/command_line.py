"""Parameters as they were written on a node's command line, before ROS guessed their types."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import yaml

from rapport.core.errors import InputError
from rapport.robot.wiring import load_wiring

_TRUTHS = {True: ("y", "yes", "true", "on"), False: ("n", "no", "false", "off")}


def shared_parameters(command: Sequence[str]) -> dict[str, str]:
    """Those given as `-p NAME:=VALUE`, as a launch file's `set_parameter` gives them."""
    rules = [word.partition(":=") for flag, word in pairwise(command) if flag in ("-p", "--param")]
    return {name: str(yaml.load(text, yaml.BaseLoader) or "") for name, _, text in rules}


def named_distro(command: Sequence[str]) -> str | None:
    """The ROS distribution of the real robot that a node is started for, if its profile says."""
    given = shared_parameters(command)
    names = [given.get("profile", "sim"), *_in_files("profile", command)]
    simulated = [given.get("simulated", ""), *_in_files("simulated", command)]
    with suppress(InputError):  # the node itself will tell of a bad profile
        return load_wiring(names[-1], "true" in map(str.lower, simulated)).ros_distro
    return None


def written_as(name: str, value: object, command: Sequence[str]) -> str | None:
    """The text that ROS took for a number or a truth value, such as `0812`, `1e3` or `y`."""
    for text in reversed([shared_parameters(command).get(name, ""), *_in_files(name, command)]):
        if isinstance(value, bool):
            if text.lower() in _TRUTHS[value]:
                return text
        elif isinstance(value, int | float):
            for read in (float, lambda digits: int(digits, 8), lambda digits: int(digits, 16)):
                with suppress(ValueError):
                    if repr(float(read(text))) == repr(float(value)):  # also true of nan
                        return text
    return None


def _in_files(name: str, command: Sequence[str]) -> Iterator[str]:
    for flag, path in pairwise(command):
        if flag == "--params-file":
            with suppress(OSError, ValueError, yaml.YAMLError):
                yield from _under(name, yaml.load(Path(path).read_bytes(), yaml.BaseLoader))


def _under(name: str, tree: object) -> Iterator[str]:
    for key, branch in tree.items() if isinstance(tree, dict) else ():
        if key == name and isinstance(branch, str):
            yield branch
        else:
            yield from _under(name, branch)
