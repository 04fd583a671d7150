"""Qt runs in processes of its own here, since other tests load OpenCV, whose Qt breaks ours."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from unittest import mock

import pytest
import rclpy
from support.ros_context import own_context

from rapport.ros.launcher.isolation import private_domain
from rapport.tools.dashboard.launcher import dashboard_if_screen

pytest.importorskip("PyQt5", reason="needs the `dashboard` extra")

RAPPORT = Path(sys.executable).with_name("rapport")


@pytest.fixture(scope="module")
def display():
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb for a real window: sudo apt-get install xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x920x24", "-noreset"]
    with subprocess.Popen([*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as x:
        yield f":{int(x.stdout.readline())}"
        x.terminate()


@pytest.fixture
def screenless(tmp_path):
    foreign = ("QT_", "DISPLAY", "WAYLAND_DISPLAY", "RAPPORT_DASHBOARD", "PYTEST_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
    with (
        private_domain() as domain,
        mock.patch.dict(os.environ, kept | domain | {"ROS_LOG_DIR": str(tmp_path)}, clear=True),
    ):
        yield


@pytest.fixture
def screen(screenless, display):
    os.environ["DISPLAY"] = display


def test_the_dashboard_in_a_real_window(screen):
    cases = Path(__file__).with_name("in_a_window.py")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", str(cases)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr


def camera_reader(node):
    """The process id in its node's name, once that is known."""
    readers = node.get_subscriptions_info_by_topic("/lab/camera/image_raw")
    return "".join(reader.node_name.partition("dashboard_")[2] for reader in readers)


def test_it_opens_beside_a_command_that_has_loaded_opencv_and_closes_with_it(screen):
    os.environ["QT_QPA_PLATFORM_PLUGIN_PATH"] = "/site-packages/cv2/qt/plugins"
    with own_context() as context, dashboard_if_screen("lab"):
        node = rclpy.create_node("peer", context=context)
        deadline = time.monotonic() + 120
        while not (pid := camera_reader(node)):
            assert time.monotonic() < deadline  # it asks for images once the window is in view
            time.sleep(0.1)
        assert Path("/proc", pid).exists()
    assert not Path("/proc", pid).exists()


def test_without_a_screen_it_opens_nothing(screenless):
    with mock.patch("subprocess.Popen") as start, dashboard_if_screen():
        assert not start.called


@pytest.mark.parametrize(
    ("environment", "arguments", "advice"),
    [
        ({}, [], "there is no screen"),
        ({}, ["--namespace", "two words"], "no ROS namespace"),
        ({"QT_QPA_PLATFORM": "absent"}, [], "Qt cannot open a window"),
    ],
)
def test_it_says_why_it_cannot_open(screenless, environment, arguments, advice):
    command = [RAPPORT, "dashboard", *arguments]
    result = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert advice in result.stderr
    assert "Traceback" not in result.stderr
