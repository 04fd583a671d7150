"""Checks the installation.

Each probe runs in a process of its own: a broken library may crash, or print, and the rest
must still be told.
"""

import json
import os
import pkgutil
import platform
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from rapport.core.errors import RapportError, SetupError
from rapport.core.extras import installed, require
from rapport.tools.doctor.findings import Finding, Level

_PATIENCE = 300.0  # s; a model that is downloaded but not yet converted takes about a minute
_MARK = "finding: "


@dataclass(frozen=True)
class Probe:
    """One check. `work` is a module's function that says what it found, or raises.

    `level` is how much its failure matters, and `fix` serves where its error gives none.
    """

    name: str
    work: Callable[[], str]
    level: Level
    fix: str

    def run(self) -> Finding:
        try:
            result = subprocess.run(
                [sys.executable, "-m", __name__, f"{self.work.__module__}:{self.work.__name__}"],
                env=os.environ | {"HF_HUB_OFFLINE": "1"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_PATIENCE,
            )
        except subprocess.TimeoutExpired:
            return self._failure(f"no answer in {_PATIENCE:.0f} s")
        if _MARK not in result.stdout:
            last_words = result.stderr.strip().rpartition("\n")[2][:300]
            return self._failure(last_words or f"it crashes (status {result.returncode})")
        passed, text = json.loads(result.stdout.partition(_MARK)[2].splitlines()[0])
        return Finding("ok", self.name, text) if passed else self._failure(*text.split("; ", 1))

    def _failure(self, text: str, fix: str = "") -> Finding:
        return Finding(self.level, self.name, text, fix or self.fix)


def check_installation(*more: Probe) -> Iterator[Finding]:
    """Checks Python and ROS, then `more`, and then the devices."""
    yield _python()
    with ThreadPoolExecutor(2) as pool:
        yield from pool.map(Probe.run, (_ROS, *more, *_DEVICES))


def _python() -> Finding:
    text = f"{platform.python_version()} at {sys.executable}"
    if (3, 10) <= sys.version_info[:2] <= (3, 13):
        return Finding("ok", "Python", text)
    return Finding("fail", "Python", text, "use 3.10 to 3.13")


def _ros() -> str:
    require("rclpy")
    from rapport.ros.launcher.launch_files import read_launch_file, shipped_launch_file
    from rapport.ros.launcher.processes import node_executable
    from rapport.ros.runtime.spinning import middleware

    for node in read_launch_file(shipped_launch_file("sim"), {}):
        node_executable(node.executable)
    return f"{os.environ.get('ROS_DISTRO') or 'from PyPI'}, with {middleware()}"


def _microphone() -> str:
    from rapport.hearing.audio.portaudio import choose, input_devices

    if not (devices := input_devices()):
        raise SetupError("none was found")
    return choose(devices, "default").name


def _loudspeaker() -> str:
    from rapport.expression.tts.loudspeaker import Loudspeaker

    if Loudspeaker.open() is None:
        raise SetupError("none was found")
    return "there is one"


def _opengl() -> str:
    if not installed("mujoco"):
        return "not needed, since the simulator is not installed"
    from rapport.sim.opengl import open_context

    open_context(64, 64).free()
    return "the simulator can render"


_ROS = Probe("ROS", _ros, "fail", "run `make setup`; with colcon, source install/setup.bash")
_DEVICES = (
    Probe("microphone", _microphone, "warn", "plug one in, unless the robot's own is used"),
    Probe("loudspeaker", _loudspeaker, "warn", "plug one in, unless the robot has its own voice"),
    Probe("OpenGL", _opengl, "warn", "only the simulator needs it"),
)

if __name__ == "__main__":
    try:
        answer = True, pkgutil.resolve_name(sys.argv[1])()
    except RapportError as error:
        answer = False, str(error)
    print(_MARK + json.dumps(answer), flush=True)
