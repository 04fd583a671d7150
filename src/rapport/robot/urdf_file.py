"""Reads a robot's description from a file: a URDF, or a xacro file, which is expanded."""

import json
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from rapport.core.errors import InputError
from rapport.core.files import read_text
from rapport.robot.kinematics import MAX_URDF_CHARACTERS, without_gazebo

MAX_XACRO_SECONDS = 30

_XACRO = re.compile(r"<xacro:(?:include|macro|property|arg|if|unless)\b")


def read_urdf(path: Path, arguments: Sequence[str] = ()) -> str:
    """The URDF's text. `arguments` are a xacro file's, each as NAME:=VALUE.

    Expanding runs the Python expressions in the file, as `xacro` itself does.
    """
    text = read_text(path, MAX_URDF_CHARACTERS)
    if bad := [each for each in arguments if not re.match(r"[^\s:=]+:=", each)]:
        raise InputError(f"{bad[0][:60]!r} is no xacro argument; give it as NAME:=VALUE")
    if _XACRO.search(without_gazebo(text)) or path.suffix.lower() == ".xacro":
        return _expanded(path, text, dict(each.split(":=", 1) for each in arguments))
    if arguments:
        raise InputError(f"{path} is no xacro file, so it takes no {arguments[0]}; leave that out")
    return text


def _expanded(path: Path, text: str, arguments: dict[str, str]) -> str:
    """In a process of its own, because a macro may never end, and xacro keeps global state."""
    command = [sys.executable, "-m", "rapport.robot.xacro_worker"]
    request = json.dumps({"path": str(path.absolute()), "text": text, "arguments": arguments})
    try:
        done = subprocess.run(
            command, input=request, capture_output=True, text=True, timeout=MAX_XACRO_SECONDS
        )
        reply = json.loads(done.stdout)
    except subprocess.TimeoutExpired:
        reply = {"error": f"it takes over {MAX_XACRO_SECONDS} s; look for a macro that never ends"}
    except ValueError:
        reply = {"error": "xacro crashed; try `xacro FILE > robot.urdf`, and give that file"}
    if "error" in reply:
        raise InputError(f"{path}: cannot expand it: {reply['error']}")
    return str(reply["urdf"])
