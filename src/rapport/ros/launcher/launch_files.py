"""Reads the package's launch files where `ros2 launch` is not installed.

It knows the part of the format that they use, and refuses the rest.
"""

import os
import re
import shlex
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from rapport.core.errors import InputError
from rapport.core.files import suggest
from rapport.core.paths import ROS_PACKAGE, share_dir

_SHARE = f"$(find-pkg-share {ROS_PACKAGE})"
_TRUTHS = {"true": True, "1": True, "false": False, "0": False}
_SUBSTITUTION = re.compile(r"\$\(([\w-]+) ([^()]*)\)")


class SharedParameter(dict[str, Any]):
    """One `set_parameter`. `ros2 launch` passes it as `-p RULE`, so any file overrides it."""

    def __init__(self, name: str, written: object) -> None:
        if written == "":
            raise InputError(f"{name} is empty, which ROS refuses in a <set_parameter>; give one")
        super().__init__({name: _from_yaml(name, str(written))})
        self.rule = f"{name}:={written}"


@dataclass(frozen=True)
class NodeSpec:
    """How to start a node. `parameters` are files and single values; a later one wins."""

    executable: str
    name: str
    namespace: str = ""
    parameters: tuple[Path | dict[str, Any], ...] = ()
    ros_arguments: tuple[str, ...] = ()
    respawn: bool = False
    respawn_delay: float = 0.0
    environment: Mapping[str, str] = field(default_factory=dict)  # beside that of this process

    @property
    def full_name(self) -> str:
        return f"{self.namespace}/{self.name}"


@dataclass(frozen=True)
class Argument:
    """A launch argument. Without a default it is required."""

    default: str | None
    description: str


def shipped_launch_file(name: str) -> Path:
    return share_dir() / "launch" / f"{name}.launch.xml"


def declared_arguments(path: Path) -> dict[str, Argument]:
    """Those of a file and of the files that it includes. The first declaration counts."""
    root = _root(path)
    found: dict[str, Argument] = {}
    for element in root.findall("arg") + root.findall(".//group/arg"):
        argument = Argument(element.get("default"), element.get("description", ""))
        found.setdefault(element.get("name", ""), argument)
    for include in root.iter("include"):
        inner = include.get("file", "").replace(_SHARE, str(share_dir()))
        given = {each.get("name") for each in include}
        if "$(" not in inner:
            for name, argument in declared_arguments(Path(inner)).items():
                if name not in given:
                    found.setdefault(name, argument)
    return found


def read_launch_file(path: Path, arguments: Mapping[str, str]) -> list[NodeSpec]:
    return list(_Scope(path, dict(arguments), "").read_file(path))


def _root(path: Path) -> ElementTree.Element:
    try:
        return ElementTree.parse(path).getroot()
    except (OSError, LookupError, ValueError, ElementTree.ParseError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', error)}") from None


def _from_yaml(name: str, text: str) -> Any:
    try:
        value = yaml.safe_load(text)
    except yaml.YAMLError:
        value = None
    if text and not isinstance(value, str | int | float | list):
        raise InputError(f"{text[:60]!r} is no value for {name}")
    return value if text else text


@dataclass
class _Scope:
    path: Path
    variables: dict[str, str]
    namespace: str
    shared: tuple[dict[str, Any], ...] = ()  # parameters for every node that follows
    environment: Mapping[str, str] = field(default_factory=dict)  # the same, of variables

    def read_file(self, path: Path) -> Iterator[NodeSpec]:
        root = _root(path)
        outer, self.path = self.path, path
        yield from self._read(root)
        self.path = outer

    def _read(self, parent: ElementTree.Element) -> Iterator[NodeSpec]:
        for element in filter(self._applies, parent):
            if element.tag == "arg":
                self._declare(element)
            elif element.tag == "let":
                self.variables[self._get(element, "name")] = self._get(element, "value")
            elif element.tag == "set_parameter":
                self.shared += (SharedParameter(*self._parameter(element).popitem()),)
            elif element.tag == "set_env":
                added = {self._get(element, "name"): self._get(element, "value")}
                self.environment = {**self.environment, **added}
            elif element.tag == "group":
                yield from replace(self, variables=dict(self.variables))._read(element)
            elif element.tag == "push_ros_namespace":
                pushed = self._get(element, "namespace")
                joined = pushed if pushed.startswith("/") else f"{self.namespace}/{pushed}"
                self.namespace = joined.rstrip("/")
            elif element.tag == "include":
                for argument in element:
                    self.variables[self._get(argument, "name")] = self._get(argument, "value")
                yield from self.read_file(Path(self._get(element, "file")))
            elif element.tag == "node" and element.get("pkg") == ROS_PACKAGE:
                yield self._node(element)
            else:
                what = element.get("pkg") or f"this <{element.tag}>"
                raise InputError(f"{self.path}: {what} needs `ros2 launch`")

    def _declare(self, element: ElementTree.Element) -> None:
        name = self._get(element, "name")
        if name not in self.variables:
            if "default" not in element.attrib:
                raise InputError(f"give {name}:=VALUE. {element.get('description', '')}".strip())
            self.variables[name] = self._get(element, "default")
        value, choices = self.variables[name], [self._get(each, "value") for each in element]
        if choices and value not in choices:
            raise InputError(f"{name} is {value[:60]!r}; {suggest(value, choices)}")

    def _node(self, element: ElementTree.Element) -> NodeSpec:
        parameters: list[Path | dict[str, Any]] = [*self.shared]
        arguments = shlex.split(self._get(element, "ros_args", ""))
        for child in element:
            if child.tag == "remap":
                arguments += ["-r", f"{self._get(child, 'from')}:={self._get(child, 'to')}"]
            elif "from" in child.attrib:
                parameters.append(Path(self._get(child, "from")))
            else:
                parameters.append(self._parameter(child))
        names = self._get(element, "exec"), self._get(element, "name")
        try:
            delay = float(element.get("respawn_delay", 0))
        except ValueError:
            raise InputError(f"{self.path}: respawn_delay must be a number of seconds") from None
        respawn = self._truth(element, "respawn", "false")
        given = tuple(parameters), tuple(arguments)
        return NodeSpec(*names, self.namespace, *given, respawn, delay, self.environment)

    def _parameter(self, element: ElementTree.Element) -> dict[str, Any]:
        name, text = self._get(element, "name"), self._get(element, "value")
        return {name: text if element.get("type") == "str" else _from_yaml(name, text)}

    def _applies(self, element: ElementTree.Element) -> bool:
        return self._truth(element, "if", "true") and not self._truth(element, "unless", "false")

    def _truth(self, element: ElementTree.Element, name: str, default: str) -> bool:
        text = self._get(element, name, default)
        if text.lower() not in _TRUTHS:
            source = _SUBSTITUTION.sub(r"\2", element.get(name, ""))
            raise InputError(f"{source} is {text[:60]!r}; give true or false")
        return _TRUTHS[text.lower()]

    def _get(self, element: ElementTree.Element, name: str, default: str | None = None) -> str:
        text = element.get(name, default)
        if text is None:
            raise InputError(f"{self.path}: <{element.tag}> lacks '{name}'")
        return _SUBSTITUTION.sub(self._substitute, re.sub(r"\\(.)", r"\1", text))

    def _substitute(self, match: re.Match[str]) -> str:
        name, _, default = match[2].partition(" ")
        if match[1] == "var" and (default or name in self.variables):
            return self.variables.get(name, "" if default == "''" else default)
        if match[1] == "env" and default == "''":
            return os.environ.get(name, "")
        if match.groups() == ("find-pkg-share", ROS_PACKAGE):
            return str(share_dir())
        raise InputError(f"{self.path}: cannot work out {match[0]}")
