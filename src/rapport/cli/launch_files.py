"""Reads the package's launch files where `ros2 launch` is not installed.

It knows the part of the format that they use, and refuses the rest.
"""

import re
import shlex
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from rapport.core.errors import InputError
from rapport.core.paths import ROS_PACKAGE, share_dir

_SUBSTITUTION = re.compile(r"\$\(([\w-]+) ([^()]*)\)")


@dataclass(frozen=True)
class NodeSpec:
    """`parameters` are files and single values, in order: a later one wins."""

    executable: str
    name: str
    namespace: str = ""
    parameters: tuple[Path | dict[str, Any], ...] = ()
    ros_arguments: tuple[str, ...] = ()

    @property
    def full_name(self) -> str:
        return f"{self.namespace}/{self.name}"


def read_launch_file(path: Path, arguments: Mapping[str, str]) -> list[NodeSpec]:
    return list(_Scope(path, dict(arguments), "").read_file(path))


@dataclass
class _Scope:
    path: Path
    variables: dict[str, str]
    namespace: str
    shared: tuple[dict[str, Any], ...] = ()  # parameters for every node that follows

    def read_file(self, path: Path) -> Iterator[NodeSpec]:
        try:
            root = ElementTree.parse(path).getroot()
        except (OSError, ElementTree.ParseError) as error:
            raise InputError(f"{path}: {error}") from None
        outer, self.path = self.path, path
        yield from self._read(root)
        self.path = outer

    def _read(self, parent: ElementTree.Element) -> Iterator[NodeSpec]:
        for element in filter(self._applies, parent):
            if element.tag == "arg":
                name = self._get(element, "name")
                if name not in self.variables:
                    self.variables[name] = self._get(element, "default")
            elif element.tag == "let":
                self.variables[self._get(element, "name")] = self._get(element, "value")
            elif element.tag == "set_parameter":
                self.shared += (self._parameter(element),)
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
                raise InputError(f"{self.path}: this <{element.tag}> needs `ros2 launch`")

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
        return NodeSpec(*names, self.namespace, tuple(parameters), tuple(arguments))

    def _parameter(self, element: ElementTree.Element) -> dict[str, Any]:
        text = self._get(element, "value")
        value = text if element.get("type") == "str" else yaml.safe_load(text)
        return {self._get(element, "name"): value}

    def _applies(self, element: ElementTree.Element) -> bool:
        wanted, ruled_out = self._get(element, "if", "true"), self._get(element, "unless", "false")
        return wanted.lower() in ("true", "1") and ruled_out.lower() not in ("true", "1")

    def _get(self, element: ElementTree.Element, name: str, default: str | None = None) -> str:
        text = element.get(name, default)
        if text is None:
            raise InputError(f"{self.path}: <{element.tag}> lacks '{name}'")
        return _SUBSTITUTION.sub(self._substitute, text)

    def _substitute(self, match: re.Match[str]) -> str:
        if match[1] == "var" and match[2] in self.variables:
            return self.variables[match[2]]
        if match.groups() == ("find-pkg-share", ROS_PACKAGE):
            return str(share_dir())
        raise InputError(f"{self.path}: cannot work out {match[0]}")
