"""Starts nodes, each in its own process, and leaves none behind."""

import ctypes
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

import yaml

from rapport.core.errors import RapportError, SetupError
from rapport.core.extras import require
from rapport.core.paths import ROS_PACKAGE, install_prefixes
from rapport.ros.launcher.isolation import private_domain
from rapport.ros.launcher.launch_files import NodeSpec, SharedParameter
from rapport.ros.runtime.network import NETWORK_VARIABLE, environment

_GRACE = 5.0  # s between asking a node to end and killing it
_PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl

Process = subprocess.Popen[bytes]


class NodeProcesses:
    """Nodes that run until `stop`.

    `folder` takes parameter files and logs. With `verbose`, the logs go to standard error.
    """

    def __init__(self, folder: Path, verbose: bool) -> None:
        self._folder, self._verbose = folder, verbose
        self.running: list[tuple[NodeSpec, Process]] = []

    def start(self, node: NodeSpec) -> None:
        with _own_file(self._folder, node, "log").open("wb") as log:
            output = sys.stderr if self._verbose else log
            self.running.append((node, start_node(node, self._folder, output)))

    def check(self) -> None:
        """Raises if a node has ended, with its last words."""
        for node, process in self.running:
            if (status := process.poll()) is not None:
                robot = f"{node.namespace[1:]}: " if node.namespace else ""
                raise RapportError(robot + ending(node.name, status) + self._last_words(node))

    def stop(self) -> None:
        stop_all([process for _, process in self.running])

    def _last_words(self, node: NodeSpec) -> str:
        log = _own_file(self._folder, node, "log").read_text(errors="replace")
        lines = log.strip().splitlines()
        if lines and lines[-1].startswith("error: "):
            return lines[-1].removeprefix("error")
        return "".join(f"\n  {line}" for line in lines[-12:])


@contextmanager
def run_nodes(
    nodes: Sequence[NodeSpec], *, join: bool, verbose: bool, logs: Path | None = None
) -> Iterator[tuple[NodeProcesses, dict[str, str]]]:
    """Runs nodes in a private ROS domain, or with `join` in the environment's.

    Also yields what was added to their environment. Their output is kept in `logs` while they
    run, or else among the temporary files.
    """
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="rapport-", dir=logs))
        added = {"ROS_LOG_DIR": os.environ.get("ROS_LOG_DIR", folder)}
        if not join:
            added |= stack.enter_context(private_domain())
        elif nodes and (network := nodes[0].environment.get(NETWORK_VARIABLE)):
            added[NETWORK_VARIABLE] = network  # a console reaches no further than its robot
        processes = NodeProcesses(Path(folder), verbose)
        stack.callback(processes.stop)
        with environment(added):
            for node in nodes:
                processes.start(node)
        yield processes, added


def start_node(node: NodeSpec, folder: Path, output: IO[Any] | int) -> Process:
    """`folder` takes its parameter files."""
    return start_child(node_command(node, folder), output, {**os.environ, **node.environment})


def start_child(
    command: list[str], output: IO[Any] | int, env: dict[str, str] | None = None
) -> Process:
    """Starts a process that ends with this one."""
    return subprocess.Popen(
        command,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=subprocess.STDOUT,
        start_new_session=True,  # so that Ctrl-C reaches it once, through us
        preexec_fn=lambda: _prctl(_PR_SET_PDEATHSIG, signal.SIGTERM),
    )


def stop_all(processes: Collection[Process]) -> None:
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


def _own_file(folder: Path, node: NodeSpec, suffix: str) -> Path:
    return folder / f"{node.full_name[1:].replace('/', '.')}.{suffix}"


def node_command(node: NodeSpec, folder: Path) -> list[str]:
    if node.executable == "simulator":
        require("mujoco")
    command = [sys.executable, str(node_executable(node.executable)), "--ros-args"]
    command += ["-r", f"__node:={node.name}", "-r", f"__ns:={node.namespace or '/'}"]
    for index, source in enumerate(node.parameters):
        if isinstance(source, SharedParameter):
            command += ["-p", source.rule]
            continue
        if isinstance(source, dict):
            text = yaml.dump({node.full_name: {"ros__parameters": source}}, Dumper=_QuotingDumper)
            source = _own_file(folder, node, f"{index}.yaml")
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
    require("rclpy")
    for prefix in install_prefixes():
        if (path := prefix / "lib" / ROS_PACKAGE / name).is_file():
            return path
    raise SetupError(f"the {name} node is not installed: run `make setup`, or build with colcon")
