"""Checks the installation.

Each probe runs in a process of its own: a broken library may crash, or print, and the rest
must still be told.
"""

import importlib
import json
import os
import platform
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple

from rapport.core.errors import RapportError, SetupError
from rapport.tools.doctor.findings import Finding, Level

_PATIENCE = 300.0  # s; a model that is downloaded but not yet converted takes about a minute
_NODES = ("speech", "pointing", "pose_affect", "grounding", "decision", "emotion", "voice")
_LIBRARIES = ("cv2", "mediapipe", "onnxruntime")  # built for one NumPy, and loaded late
_DEPENDENCIES = "run `make setup`; with colcon, activate the environment with requirements.txt"
_MARK = "finding: "


def check_installation() -> Iterator[Finding]:
    yield _python()
    with ThreadPoolExecutor(2) as pool:
        yield from pool.map(probe, _PROBES)


def probe(name: str) -> Finding:
    _, level, fix = _PROBES[name]
    try:
        result = subprocess.run(
            [sys.executable, "-m", __name__, name],
            env=os.environ | {"HF_HUB_OFFLINE": "1"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_PATIENCE,
        )
    except subprocess.TimeoutExpired:
        return Finding(level, name, f"no answer in {_PATIENCE:.0f} s", fix)
    if _MARK in result.stdout:
        return Finding(*json.loads(result.stdout.partition(_MARK)[2].splitlines()[0]))
    last_words = result.stderr.strip().rpartition("\n")[2][:300]
    return Finding(level, name, last_words or f"it crashes (status {result.returncode})", fix)


def _python() -> Finding:
    text = f"{platform.python_version()} at {sys.executable}"
    if (3, 10) <= sys.version_info[:2] <= (3, 12):
        return Finding("ok", "Python", text)
    return Finding("fail", "Python", text, "use 3.11 or 3.12, or on Humble its own 3.10")


def _ros() -> str:
    from rapport.core.paths import share_dir
    from rapport.ros.launcher.launch_files import read_launch_file
    from rapport.ros.launcher.processes import node_executable
    from rapport.tools.doctor.node import middleware

    for node in read_launch_file(share_dir() / "launch" / "sim.launch.xml", {}):
        node_executable(node.executable)
    return f"{os.environ.get('ROS_DISTRO') or 'from PyPI'}, with {middleware()}"


def _libraries() -> str:
    for name in (*_LIBRARIES, *(f"rapport.nodes.{node}" for node in _NODES)):
        importlib.import_module(name)
    return f"the nodes load, with NumPy {sys.modules['numpy'].__version__}"


def _models() -> str:
    from rapport.cli.setup import fetch_models

    try:
        fetch_models()
    except SetupError as error:
        missing, offline, _ = str(error).partition(": HF_HUB_OFFLINE")
        if not offline:
            raise
        raise SetupError(missing.replace("cannot download", "there is no")) from None
    return "the default ones are here, so no network is needed"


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
    from rapport.sim.opengl import open_context

    open_context(64, 64).free()
    return "the simulator can render"


# Each with how much its failure matters, and the fix where its error gives none.
_PROBES: dict[str, tuple[Callable[[], str], Level, str]] = {
    "ROS": (_ros, "fail", "run `make setup`; with colcon, source install/setup.bash"),
    "libraries": (_libraries, "fail", _DEPENDENCIES),
    "models": (_models, "fail", "run `rapport setup` once, with a network"),
    "microphone": (_microphone, "warn", "plug one in, unless the robot's own is used"),
    "loudspeaker": (_loudspeaker, "warn", "plug one in, unless the robot has its own voice"),
    "OpenGL": (_opengl, "warn", "only the simulator needs it"),
}


def _run_probe(name: str) -> Finding:
    work, level, usual_fix = _PROBES[name]
    try:
        return Finding("ok", name, work())
    except RapportError as error:
        text, _, fix = str(error).partition("; ")
        return Finding(level, name, text, fix or usual_fix)


if __name__ == "__main__":
    print(_MARK + json.dumps(astuple(_run_probe(sys.argv[1]))), flush=True)
