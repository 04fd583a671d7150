"""Starts nodes, each in its own process, and leaves none behind."""

import ctypes
import signal
import subprocess
import sys
import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

import yaml

from rapport.core.errors import RapportError, SetupError
from rapport.core.paths import ROS_PACKAGE, install_prefixes
from rapport.ros.launcher.launch_files import NodeSpec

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
            output = sys.stderr if self._verbose else log
            self._running[node.name] = start_node(node, self._folder, output)

    def check(self) -> None:
        """Raises if a node has ended, with its last words."""
        for name, process in self._running.items():
            if (status := process.poll()) is not None:
                raise RapportError(ending(name, status) + self._last_words(name))

    def stop(self) -> None:
        stop_all(self._running.values())

    def _log(self, name: str) -> Path:
        return self._folder / f"{name}.log"

    def _last_words(self, name: str) -> str:
        lines = self._log(name).read_text(errors="replace").strip().splitlines()
        if lines and lines[-1].startswith("error: "):
            return lines[-1].removeprefix("error")
        return "".join(f"\n  {line}" for line in lines[-12:])


def start_node(node: NodeSpec, folder: Path, output: IO[Any] | int) -> subprocess.Popen[bytes]:
    """`folder` takes its parameter files."""
    return subprocess.Popen(
        _command(node, folder),
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=subprocess.STDOUT,
        start_new_session=True,  # so that Ctrl-C reaches the nodes once, through us
        preexec_fn=end_with_parent,
    )


def stop_all(processes: Collection[subprocess.Popen[bytes]]) -> None:
    for process in processes:
        process.terminate()
    deadline = time.monotonic() + _GRACE
    for process in processes:
        try:
            process.wait(max(0.0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def ending(name: str, status: int) -> str:
    how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
    return f"the {name} node has ended ({how})"


def _command(node: NodeSpec, folder: Path) -> list[str]:
    command = [sys.executable, str(node_executable(node.executable)), "--ros-args"]
    command += ["-r", f"__node:={node.name}", "-r", f"__ns:={node.namespace or '/'}"]
    for index, source in enumerate(node.parameters):
        if isinstance(source, dict):
            text = yaml.dump({node.full_name: {"ros__parameters": source}}, Dumper=_QuotingDumper)
            source = folder / f"{node.name}-{index}.yaml"
            # A node that comes back finds its files, and so starts even if the disk is full.
            if not source.exists() or source.read_text() != text:
                source.write_text(text)
        command += ["--params-file", str(source)]
    return [*command, *node.ros_arguments]


class _QuotingDumper(yaml.SafeDumper):
    """ROS reads unquoted text such as `y` or `1e3` as a truth value or a number."""


_QuotingDumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, style='"')
)


def node_executable(name: str) -> Path:
    for prefix in install_prefixes():
        if (path := prefix / "lib" / ROS_PACKAGE / name).is_file():
            return path
    raise SetupError(f"the {name} node is not installed: run `make setup`, or build with colcon")


def end_with_parent() -> None:
    _prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)


@contextmanager
def caught_signals() -> Iterator[list[int]]:
    """Collects the signals that would end the process, so that it can end in order."""
    signals: list[int] = []
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    with ExitStack() as stack:
        for number in (signal.SIGINT, signal.SIGTERM, *[signal.SIGHUP] * (not under_nohup)):
            before = signal.signal(number, lambda received, _: signals.append(received))
            stack.callback(signal.signal, number, before)
        yield signals
