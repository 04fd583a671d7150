"""Starts nodes, each in its own process, and leaves none behind."""

import ctypes
import signal
import subprocess
import sys
import time
from pathlib import Path

import yaml

from rapport.cli.launch_files import NodeSpec
from rapport.core.errors import RapportError, SetupError
from rapport.core.paths import ROS_PACKAGE, install_prefixes

_GRACE = 5.0  # s between asking a node to end and killing it
_PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl


class NodeProcesses:
    """`folder` takes parameter files and logs. With `verbose`, the logs go to standard error."""

    def __init__(self, folder: Path, verbose: bool) -> None:
        self._folder, self._verbose = folder, verbose
        self._running: dict[str, subprocess.Popen[bytes]] = {}

    def start(self, node: NodeSpec) -> None:
        with self._log(node.name).open("wb") as log:
            self._running[node.name] = subprocess.Popen(
                self._command(node),
                stdin=subprocess.DEVNULL,
                stdout=sys.stderr if self._verbose else log,
                stderr=subprocess.STDOUT,
                start_new_session=True,  # so that Ctrl-C reaches the nodes once, through us
                preexec_fn=end_with_parent,
            )

    def check(self) -> None:
        """Raises if a node has ended, with its last words."""
        for name, process in self._running.items():
            if (status := process.poll()) is not None:
                how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
                raise RapportError(f"the {name} node has ended ({how}){self._last_words(name)}")

    def stop(self) -> None:
        for process in self._running.values():
            process.terminate()
        deadline = time.monotonic() + _GRACE
        for process in self._running.values():
            try:
                process.wait(max(0.0, deadline - time.monotonic()))
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()

    def _command(self, node: NodeSpec) -> list[str]:
        command = [sys.executable, str(_executable(node.executable)), "--ros-args"]
        command += ["-r", f"__node:={node.name}", "-r", f"__ns:={node.namespace or '/'}"]
        for index, source in enumerate(node.parameters):
            if isinstance(source, dict):
                values = {node.full_name: {"ros__parameters": source}}
                source = self._folder / f"{node.name}-{index}.yaml"
                source.write_text(yaml.dump(values, Dumper=_QuotingDumper))
            command += ["--params-file", str(source)]
        return [*command, *node.ros_arguments]

    def _log(self, name: str) -> Path:
        return self._folder / f"{name}.log"

    def _last_words(self, name: str) -> str:
        lines = self._log(name).read_text(errors="replace").strip().splitlines()
        if lines and lines[-1].startswith("error: "):
            return lines[-1].removeprefix("error")
        return "".join(f"\n  {line}" for line in lines[-12:])


class _QuotingDumper(yaml.SafeDumper):
    """ROS reads unquoted text such as `y` or `1e3` as a truth value or a number."""


_QuotingDumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, style='"')
)


def _executable(name: str) -> Path:
    for prefix in install_prefixes():
        if (path := prefix / "lib" / ROS_PACKAGE / name).is_file():
            return path
    raise SetupError(f"the {name} node is not installed: run `make setup`, or build with colcon")


def end_with_parent() -> None:
    _prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
