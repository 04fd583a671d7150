"""`rapport dashboard`, and opening it beside another command."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Annotated

import typer

from rapport.cli.support.options import checked_namespace
from rapport.core.errors import SetupError

_GRACE = 3.0  # s between asking the window to close and killing it
_OPENCV_SETTINGS = ("QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_FONTDIR")  # set as cv2 is imported

RobotProfile = Annotated[
    str,
    typer.Option(
        metavar="PROFILE",
        envvar="RAPPORT_ROBOT",
        help="A real robot's name or profile, for its topics.",
    ),
]


def dashboard(
    namespace: Annotated[str, typer.Option(help="The robot's ROS namespace.")] = "",
    robot: RobotProfile = "",
    wizard: Annotated[bool, typer.Option("--wizard", help="Open on the Wizard panel.")] = False,
) -> None:
    """Open a window on a running robot: what it heard, meant, does and feels, and why."""
    name = checked_namespace(namespace)
    if not find_spec("PyQt5"):
        raise SetupError("the dashboard needs Qt: install rapport[dashboard]")
    if not (_has_screen() or os.environ.get("QT_QPA_PLATFORM")):
        raise SetupError("there is no screen: run this on a desktop, or with `ssh -X`")
    from rapport.tools.dashboard.process import run_dashboard

    run_dashboard(name, robot, wizard)


@contextmanager
def dashboard_if_screen(
    namespace: str = "", robot: str = "sim", wizard: bool = False
) -> Iterator[None]:
    """Runs it in the present ROS environment, where it can. RAPPORT_DASHBOARD=0 prevents that."""
    wanted = os.environ.get("RAPPORT_DASHBOARD") != "0" and _has_screen() and find_spec("PyQt5")
    arguments = [f"--namespace={namespace}", f"--robot={robot}", *["--wizard"] * wizard]
    child = _start(arguments) if wanted else None
    try:
        yield
    finally:
        if child:
            child.terminate()
            try:
                child.wait(_GRACE)
            except subprocess.TimeoutExpired:
                child.kill()
                child.wait()


def _has_screen() -> bool:
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def _start(arguments: list[str]) -> "subprocess.Popen[bytes] | None":
    from rapport.ros.launcher.processes import end_with_parent

    environment = {
        name: value
        for name, value in os.environ.items()
        if not (name in _OPENCV_SETTINGS and "cv2" in value)
    }
    program = "from rapport.cli.main import main; main()"
    try:
        return subprocess.Popen(
            [sys.executable, "-c", program, "dashboard", *arguments],
            env=environment | {"PYTHONSAFEPATH": "1"},  # no imports from the user's folder
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            preexec_fn=end_with_parent,
        )
    except (OSError, subprocess.SubprocessError):
        return None
