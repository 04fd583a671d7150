"""The project's files agree with each other."""

import ast
import re
from pathlib import Path

import pytest
import tomllib

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "rapport"


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_the_colcon_route_gets_the_same_dependencies():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    listed = [
        line for line in (ROOT / "requirements.txt").read_text().splitlines() if line[0].isalpha()
    ]
    assert listed == [each for each in declared if not each.startswith("ros-")]


def test_imports_run_one_way():
    ros = r"rclpy|rapport_ros|\w+_msgs"
    forbidden = {"core": rf"{ros}|rapport\.(?!core)\w+", "nodes": r"rapport\.cli", "cli": ros}
    for path in SOURCE.glob("*/*.py"):
        pattern = forbidden.get(path.parent.name, rf"{ros}|rapport\.(nodes|cli)")
        assert not [name for name in imports_of(path) if re.match(rf"({pattern})\b", name)], path


@pytest.mark.parametrize("kind", ["parameter", "listen", "output"])
def test_every_topic_and_parameter_is_documented(kind):
    source = "".join(path.read_text() for path in (SOURCE / "nodes").glob("*.py"))
    names = set(re.findall(rf'\.{kind}\(\s*"([\w/]+)"', source))
    assert names
    assert names <= set(re.findall(r"`([\w/]+)`", (ROOT / "docs" / "ros.md").read_text()))
