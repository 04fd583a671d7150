"""Our declarations of other projects' types are the same as theirs, on the wire."""

import os
import re
import subprocess
import sys
from functools import reduce
from pathlib import Path

import pytest
import rclpy
import yaml
from support.commands import without_interfaces

from rapport.ros.runtime.optional import interface

TESTS = Path(__file__).parent
UPSTREAM = yaml.safe_load((TESTS / "upstream_hashes.yaml").read_text())
FIXTURES = sorted(each.name for each in (TESTS / "interfaces").iterdir() if any(each.glob("*/*")))


@pytest.mark.skipif(os.getenv("ROS_DISTRO", "jazzy") != "jazzy", reason="the hashes are Jazzy's")
@pytest.mark.parametrize("package", UPSTREAM)
def test_a_publisher_announces_upstreams_type_hash(context, package):
    node, announced = rclpy.create_node("hashes", context=context), {}
    for number, name in enumerate(UPSTREAM[package]):
        whole, *part = name.split(".")
        kind = reduce(getattr, part, interface(f"{package}/{whole}", "`make test`"))
        publisher = node.create_publisher(kind, f"{package}/topic{number}", 1)
        publisher.publish(kind())
        (found,) = node.get_publishers_info_by_topic(publisher.topic_name)
        announced[name] = found.topic_type_hash.value.hex()
    node.destroy_node()
    assert announced == UPSTREAM[package]


def test_every_declaration_has_a_hash_and_every_type_that_the_source_names_is_declared():
    folders = [*(TESTS / "interfaces" / name for name in FIXTURES), TESTS.parent / "cmake/tf2_msgs"]
    declared = {f"{top.name}/{f.parent.name}/{f.stem}" for top in folders for f in top.glob("*/*")}
    assert declared == {f"{p}/{name.split('.')[0]}" for p in UPSTREAM for name in UPSTREAM[p]}
    # A bag's types are read without ROS.
    paths = (TESTS.parent / "src" / "rapport").rglob("*.py")
    live = [each for each in paths if not re.search(r"/bags/|/bag_\w+\.py", str(each))]
    source = "".join(path.read_text() for path in live)
    for name in set(re.findall(r'"(\w+/(?:msg|srv|action)/[A-Z]\w+)"', source)):
        interface(name, "the source")


@pytest.mark.skipif("AMENT_PREFIX_PATH" in os.environ, reason="an installed ROS may have them")
def test_a_users_install_has_tf_and_none_of_the_fixtures():
    script = "import importlib.util as u, sys; print(*filter(u.find_spec, sys.argv[1:]))"
    command = [sys.executable, "-c", script, "tf2_msgs", *FIXTURES]
    found = subprocess.check_output(command, env=os.environ | without_interfaces(), text=True)
    assert found.split() == ["tf2_msgs"]
