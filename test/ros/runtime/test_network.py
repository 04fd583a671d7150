"""Nodes keep to this computer unless they are opened."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from support.commands import RAPPORT, thorough

from rapport.core.errors import InputError
from rapport.ros.launcher.processes import node_executable
from rapport.ros.runtime.distributions import is_humble
from rapport.ros.runtime.network import chosen_network, local_settings

RANGE, PROFILE = "ROS_AUTOMATIC_DISCOVERY_RANGE", "FASTRTPS_DEFAULT_PROFILES_FILE"
SROS2 = {"ROS_SECURITY_ENABLE": "true", "ROS_SECURITY_STRATEGY": "Enforce"}
CYCLONE = {"RMW_IMPLEMENTATION": "rmw_cyclonedds_cpp"}
EMOTION = [sys.executable, node_executable("emotion"), "--ros-args", "-p", 'memory:=""']
# A program that is not ours. It sends joint states, and prints the other nodes that it finds.
DRIVER = """
import rclpy, sys, time
from sensor_msgs.msg import JointState
rclpy.init()
node, found = rclpy.create_node("driver"), set()
joints, end = node.create_publisher(JointState, "/joint_states", 1), time.time() + int(sys.argv[1])
while time.time() < end and not (sys.argv[2:] and found >= set(sys.argv[2:])):
    joints.publish(JointState(name=["HeadYaw"], position=[0.0]))
    found |= set(node.get_node_names()) - {"driver"}
    time.sleep(0.1)
print(*sorted(name.split("_")[0] for name in found))
"""


@pytest.fixture(autouse=True)
def plain(monkeypatch, tmp_path):
    """The environment that sourcing ROS leaves."""
    for name in (*local_settings(), *SROS2, *CYCLONE):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv(RANGE, "SUBNET")
    monkeypatch.setenv("ROS_LOG_DIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("settings", "closed", "told"),
    [
        ({}, True, "network:=open"),
        ({RANGE: "LOCALHOST"}, True, "this computer only"),
        ({"ROS_SECURITY_ENABLE": "true"}, True, "this computer only"),  # it lets strangers in
        ({"RAPPORT_NETWORK": "local", "ROS_STATIC_PEERS": "robot"}, True, "this computer only"),
        ({"ROS_LOCALHOST_ONLY": "1", "ROS_STATIC_PEERS": "robot"}, True, "this computer only"),
        (CYCLONE, True, "need ROS_LOCALHOST_ONLY" if is_humble() else "need CYCLONEDDS_URI=file:/"),
        (CYCLONE | {"CYCLONEDDS_URI": "<Tracing/>"}, True, "without your CYCLONEDDS_URI"),
        ({"RAPPORT_NETWORK": " Open"}, False, "open to other computers"),
        ({"ROS_STATIC_PEERS": "robot"}, False, "ROS_STATIC_PEERS"),
        ({"ROS_DISCOVERY_SERVER": "robot:11811"}, False, "ROS_DISCOVERY_SERVER"),
        (SROS2, False, "SROS2"),
        (CYCLONE | {"CYCLONEDDS_URI": '<Peer address="robot"/>'}, False, "CYCLONEDDS_URI"),
    ],
)
def test_only_a_choice_of_the_owners_opens_it(monkeypatch, settings, closed, told):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    network = chosen_network()
    assert network.closed == closed and told in network.summary
    assert (network.settings == local_settings()) == closed
    assert closed or set(network.settings) <= {"CYCLONEDDS_URI"}


def test_cyclone_has_room_for_every_node(monkeypatch):
    monkeypatch.setattr("rapport.ros.runtime.network.is_humble", lambda: True)
    for name, value in (CYCLONE | {"CYCLONEDDS_URI": "own.xml", "RAPPORT_NETWORK": "open"}).items():
        monkeypatch.setenv(name, value)
    first, last = chosen_network().settings["CYCLONEDDS_URI"].split(",")
    assert "MaxAutoParticipantIndex>64<" in first and last == "own.xml"
    monkeypatch.setenv("ROS_LOCALHOST_ONLY", "1")
    settings = chosen_network().settings
    assert settings["ROS_LOCALHOST_ONLY"] == ""  # Cyclone refuses an interface that is named twice
    own = Path(settings["CYCLONEDDS_URI"].removeprefix("file://")).read_text()
    assert "<ParticipantIndex>none<" in own


@pytest.mark.parametrize(
    ("text", "closed"),
    [
        ("<sendBufferSize>9</sendBufferSize><!-- <address>robot</address> -->", True),
        ("<initialPeersList><address>10.0.0.2</address></initialPeersList>", False),
    ],
)
def test_a_profile_opens_it_only_if_it_names_an_address(monkeypatch, tmp_path, text, closed):
    (tmp_path / "mine.xml").write_text(text)
    monkeypatch.setenv(PROFILE, str(tmp_path / "mine.xml"))
    assert chosen_network().closed == closed and PROFILE in chosen_network().summary


def test_it_does_not_claim_what_it_cannot_bring_about(monkeypatch):
    monkeypatch.setenv("RMW_IMPLEMENTATION", "rmw_zenoh_cpp")
    assert not chosen_network().closed and "cannot keep" in chosen_network().summary
    monkeypatch.setenv("RAPPORT_NETWORK", "open")
    monkeypatch.setenv("ROS_LOCALHOST_ONLY", "1")
    assert chosen_network().closed and "unset" in chosen_network().summary
    monkeypatch.setenv("RAPPORT_NETWORK", "true")
    with pytest.raises(InputError, match="local, open"):
        chosen_network()


@contextmanager
def running(*command):
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    with process:
        try:
            yield process
        finally:
            process.terminate()


def test_a_node_that_is_run_alone_binds_only_the_loopback_interface(monkeypatch):
    monkeypatch.setenv("ROS_DOMAIN_ID", "69")  # below the private ones
    monkeypatch.setenv(RANGE, "LOCALHOST")  # under which ROS would listen on every interface
    with running(*EMOTION) as node:
        assert "network: this computer only" in node.stdout.readline()
        folder = f"/proc/{node.pid}/fd"
        held = {os.readlink(each.path) for each in os.scandir(folder)}  # noqa: PTH115
        with open("/proc/net/udp") as table:  # noqa: PTH123
            rows = [line.split() for line in table]
    addresses = {row[1][:8] for row in rows if f"socket:[{row[9]}]" in held}
    assert addresses == {"0100007F", "0100FFEF"}  # 127.0.0.1, and DDS's group on it


@pytest.fixture
def computers():
    """The command prefixes of two network namespaces, with a cable between them."""
    here, there = names = [f"rapport-{os.getpid()}-{side}" for side in ("here", "there")]

    def ip(words):
        return subprocess.run(["ip", *words.split()], capture_output=True).returncode == 0

    with ExitStack() as stack:
        for name in names:
            if not (shutil.which("ip") and ip(f"netns add {name}")):
                pytest.skip("needs iproute2, and the right to make network namespaces")
            stack.callback(ip, f"netns del {name}")
        assert ip(f"-n {here} link add cable type veth peer name cable netns {there}")
        for number, name in enumerate(names, 1):
            steps = f"addr add 192.0.2.{number}/24 dev cable", "link set lo up", "link set cable up"
            assert all(ip(f"-n {name} {step}") for step in (*steps, "route add default dev cable"))
        yield [("ip", "netns", "exec", name, "env") for name in names]


def found_from(computer, seconds, *awaited):
    command = [*computer, sys.executable, "-c", DRIVER, str(seconds), *awaited]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


@thorough("it waits to see that nothing crosses a network")
def test_nothing_crosses_a_network_until_it_is_opened(computers, tmp_path):
    here, there = computers
    script = "from rapport import Robot; Robot(timeout=None)"
    with (
        running(*here, *EMOTION),
        running(*here, RAPPORT, "record", tmp_path / "bag"),
        running(*here, sys.executable, "-c", script),
    ):
        for limit in ((), (f"{RANGE}=LOCALHOST",)):
            assert {"console", "emotion"} <= {*found_from(here + limit, 60, "console", "emotion")}
        assert len(found_from(here, 8)) == 3
        assert found_from((*there, "ROS_STATIC_PEERS=192.0.2.1"), 8) == []
    with running(*here, "RAPPORT_NETWORK=open", "RAPPORT_ROBOT_DISTRO=jazzy", *EMOTION) as node:
        assert "network: open" in node.stdout.readline()
        assert found_from(there, 60, "emotion") == ["emotion"]


@thorough("the doctor listens three times")
def test_the_doctor_says_how_to_reach_a_robot_elsewhere(computers):
    here, there = computers

    def network_finding(computer, *options):
        doctor = RAPPORT, "doctor", "--robot", "nao", "--no-installation", "--json", *options
        command = [*computer, "RAPPORT_ROBOT_DISTRO=jazzy", *doctor]
        lines = subprocess.run(command, capture_output=True).stdout.splitlines()
        found = {each["check"]: each for each in map(json.loads, lines)}
        return found["network"], "joints" in found

    with running(*there, sys.executable, "-c", DRIVER, "300"):
        closed, heard = network_finding(here)
        assert closed["level"] == "fail" and "network:=open" in closed["fix"] and not heard
        opened, heard = network_finding(here, "--network", "open")
        assert opened["level"] == "warn" and "watch its camera" in opened["text"] and heard
        beside, heard = network_finding(there)
        assert beside["level"] == "ok" and heard
