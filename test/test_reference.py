"""docs/reference/ is what `make docs` writes, and agrees with the nodes as they run."""

import importlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rapport.ros.runtime.node import RapportNode

ROOT = Path(__file__).parents[1]
PAGES = ROOT / "docs" / "reference"


def listed(heading):
    """The names in the first two columns of the tables under a heading of nodes.md."""
    section = (PAGES / "nodes.md").read_text().split(f"\n### {heading}\n")[1].split("\n#")[0]
    return set(re.findall(r"^\| (?:(publishes|subscribes) \| )?`(.*?)`", section, re.MULTILINE))


def test_the_pages_are_not_stale():
    command = [sys.executable, ROOT / "scripts" / "reference", "--check"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, f"run `make docs`:\n{result.stderr}"


def test_the_pages_have_no_path_of_this_computer():
    for page in PAGES.iterdir():
        assert not [path for path in (ROOT, Path.home()) if f"{path}/" in page.read_text()], page


def test_every_executable_is_described():
    executables = re.search(r"foreach\(node (.*?)\)", (ROOT / "CMakeLists.txt").read_text(), re.S)
    assert all(listed(name) for name in executables[1].split())


@pytest.mark.parametrize("name", ["emotion", "decision", "markers"])
def test_a_running_node_has_nothing_that_its_tables_lack(context, name):
    """The pages are read from the source, so this checks the reading."""
    module = importlib.import_module(f"rapport.nodes.{name}")
    (make,) = (each for each in RapportNode.__subclasses__() if each.__module__ == module.__name__)
    node = make(context=context)
    actual = {("", parameter) for parameter in node.get_parameters_by_prefix("")}
    actual |= {("publishes", each.topic_name[1:]) for each in node.publishers}
    actual |= {("subscribes", each.topic_name[1:]) for each in node.subscriptions}
    node.close()
    described = {(role, each.lstrip("/")) for role, each in listed(name) | listed("every node")}
    of_rclpy = {"use_sim_time", "start_type_description_service", "parameter_events"}
    assert {each for _, each in actual - described} <= of_rclpy


def test_every_event_is_described():
    paths = (path for path in (ROOT / "src").rglob("*.py") if "cli" not in path.parts)
    reported = {name for p in paths for name in re.findall(r'\bEvent\(\s*"(\w+)"', p.read_text())}
    described = re.findall(r"^# (\w+)  ", (ROOT / "msg" / "Event.msg").read_text(), re.MULTILINE)
    assert set() < reported <= set(described)
