"""The project's files agree with each other."""

import ast
import json
import re
from pathlib import Path
from xml.etree import ElementTree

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
    forbidden["ui"] = rf"{ros}|rapport\.(nodes|cli|vision)|cv2|mediapipe|mujoco"
    for path in SOURCE.glob("*/*.py"):
        pattern = forbidden.get(path.parent.name, rf"{ros}|rapport\.(nodes|cli|ui)|PyQt5")
        assert not [name for name in imports_of(path) if re.match(rf"({pattern})\b", name)], path


def test_rqt_is_told_of_every_plugin():
    tree = ast.parse((SOURCE / "nodes" / "rqt_plugins.py").read_text())
    names = {n.name for n in tree.body if isinstance(n, ast.ClassDef) and n.name[0] != "_"}
    listed = {c.get("name"): c.get("type") for c in ElementTree.parse(ROOT / "plugin.xml").iter()}
    assert listed == {None: None} | {name: f"rapport.nodes.rqt_plugins.{name}" for name in names}
    groups = json.loads((ROOT / "config" / "rqt" / "rapport.perspective").read_text())["groups"]
    running = ast.literal_eval(groups["pluginmanager"]["keys"]["running-plugins"]["repr"])
    assert set(running) == {f"rapport_ros/{name}" for name in names}
    layout = groups["mainwindow"]["keys"]["state"]["repr(QByteArray.hex)"]
    for name in names:
        assert f"rapport_ros__{name}__1__Rapport{name}".encode("utf-16-be").hex() in layout


@pytest.mark.parametrize("kind", ["parameter", "listen", "output"])
def test_every_topic_and_parameter_is_documented(kind):
    source = "".join(path.read_text() for path in (SOURCE / "nodes").glob("*.py"))
    names = set(re.findall(rf'\.{kind}\(\s*"([\w/]+)"', source))
    assert names
    manual = "".join(path.read_text() for path in (ROOT / "docs").glob("*.md"))
    assert names <= set(re.findall(r"`([\w/]+)`", manual))
