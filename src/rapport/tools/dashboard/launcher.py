"""Opens the dashboard beside another command, in a process of its own."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.util import find_spec

from rapport.ros.launcher.processes import start_child, stop_all

_OPENCV_SETTINGS = ("QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_FONTDIR")  # set as cv2 is imported


def has_screen() -> bool:
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


@contextmanager
def dashboard_if_screen(
    namespace: str = "", robot: str = "sim", wizard: bool = False
) -> Iterator[None]:
    """Runs it in the present ROS environment, where it can. RAPPORT_DASHBOARD=0 prevents that."""
    with ExitStack() as stack:
        if os.environ.get("RAPPORT_DASHBOARD") != "0" and has_screen() and find_spec("PyQt5"):
            env = {
                k: v for k, v in os.environ.items() if k not in _OPENCV_SETTINGS or "cv2" not in v
            }
            env["PYTHONSAFEPATH"] = "1"  # no imports from the user's folder
            arguments = [namespace.strip("/"), robot, "Wizard" if wizard else ""]
            command = [sys.executable, "-m", "rapport.tools.dashboard.process", *arguments]
            with suppress(OSError, subprocess.SubprocessError):
                stack.callback(stop_all, [start_child(command, subprocess.DEVNULL, env)])
        yield
