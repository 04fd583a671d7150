"""A newer ROS keeps out of Humble's domain."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
from support.commands import run

from rapport.core.errors import InputError, SetupError
from rapport.robot.wiring import load_wiring
from rapport.ros.launcher.isolation import private_domain
from rapport.ros.runtime.command_line import named_distro
from rapport.ros.runtime.distributions import check_distribution, is_humble

pytestmark = pytest.mark.skipif(is_humble(), reason="needs a ROS that is newer than Humble")

HUMBLE = "librcl.so", "librmw_dds_common.so"
JAZZY = *HUMBLE, "libtype_description_interfaces__rosidl_generator_c.so"
# A stand-in for a node, which has files of those names in its memory.
MAPPER = """
import mmap, os, sys
held = [mmap.mmap(os.open(name, os.O_RDWR), 0) for name in sys.argv[1:]]
print(flush=True)
sys.stdin.read()
"""


@pytest.fixture(autouse=True)
def domain(monkeypatch):
    monkeypatch.delenv("RAPPORT_ROBOT_DISTRO", raising=False)
    with private_domain() as settings:
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        yield


@contextmanager
def process_with(folder, libraries, **settings):
    for name in libraries:
        (folder / name).write_text("a library")
    command = [sys.executable, "-S", "-c", MAPPER, *(folder / name for name in libraries)]
    environment = os.environ | {"AMENT_PREFIX_PATH": str(folder)} | settings
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        assert process.stdout.readline()
        yield process


def test_a_humble_robot_is_not_joined_over_a_network():
    with pytest.raises(SetupError, match=r"run Humble.*out of memory.*RAPPORT_ROBOT_DISTRO=jazzy"):
        check_distribution(load_wiring("pepper").ros_distro, closed=False)


@pytest.mark.parametrize(
    ("robot", "closed", "warned"),
    [("humble", True, True), (None, False, True), (None, True, False), ("jazzy", False, False)],
)
def test_it_warns_only_where_humble_might_come(robot, closed, warned):
    assert bool(check_distribution(robot, closed)) == warned


def test_the_owner_outranks_the_profile(monkeypatch):
    monkeypatch.setenv("RAPPORT_ROBOT_DISTRO", " Jazzy")
    assert check_distribution("humble", closed=False) == ""
    monkeypatch.setenv("RAPPORT_ROBOT_DISTRO", "humble")
    with pytest.raises(SetupError):
        check_distribution(None, closed=False)
    monkeypatch.setenv("RAPPORT_ROBOT_DISTRO", "jazy")
    with pytest.raises(InputError, match="jazzy"):
        check_distribution("humble", closed=False)


def test_a_node_knows_its_robots_distribution_before_ros_starts(tmp_path):
    own = tmp_path / "own.yaml"
    own.write_text("/**:\n  ros__parameters: {profile: tiago}\n")
    assert named_distro(["-p", 'profile:="pepper"']) == "humble"
    assert named_distro(["--params-file", str(own)]) == "humble"
    assert named_distro(["-p", "profile:=pepper", "-p", "simulated:=true"]) is None
    assert named_distro(["-p", "profile:=reachy_mini"]) is None
    assert named_distro(["-p", "profile:=nobody"]) is None


@pytest.mark.parametrize(
    ("libraries", "settings"),
    [(JAZZY, {}), (HUMBLE[:1], {}), ((), {}), (HUMBLE, {"ROS_DOMAIN_ID": "68"})],
    ids=["jazzy", "jazzy while it loads", "a shell", "another domain"],
)
def test_other_processes_are_no_reason_to_keep_out(tmp_path, libraries, settings):
    with process_with(tmp_path, libraries, ROS_DISTRO="humble", **settings):
        assert check_distribution(None, closed=True) == ""


def test_nothing_joins_a_humble_node_on_this_computer(tmp_path):
    with process_with(tmp_path, HUMBLE) as humble:
        launched = run("launch", "mind", "perception:=false", 'memory:=""')
        doctor = run("doctor", "--robot", "reachy_mini", "--no-installation", "--json")
    assert launched.returncode == 1 and f"(process {humble.pid}) runs Humble" in launched.stderr
    assert "network:" not in launched.stdout
    (finding,) = map(json.loads, doctor.stdout.splitlines())
    assert finding["level"] == "fail" and "build Rapport on Humble" in finding["fix"]
