"""Runs a launch file's nodes for as long as a command needs them."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import typer

from rapport.cli.dashboard import dashboard_if_screen
from rapport.cli.support.options import ROLES
from rapport.core.errors import RapportError
from rapport.core.events import Event
from rapport.core.paths import share_dir
from rapport.ros.launcher.isolation import private_domain
from rapport.ros.launcher.launch_files import NodeSpec, read_launch_file
from rapport.ros.launcher.processes import NodeProcesses, caught_signals
from rapport.ros.simulation.console import Console, MakePart, open_console
from rapport.tools.recording.request import Recording


@dataclass(frozen=True)
class Simulation:
    console: Console
    _processes: dict[str, NodeProcesses]  # by namespace
    _signals: list[int]

    def poll(self) -> list[Event]:
        """The events of the next moment. Raises if a node has died or a signal has come."""
        if self._signals:
            raise typer.Exit(128 + self._signals[0])
        for namespace, processes in self._processes.items():
            try:
                processes.check()
            except RapportError as error:
                raise RapportError(f"{namespace[1:]}: {error}") if namespace else error from None
        return self.console.poll()


@contextmanager
def simulate(
    arguments: dict[str, str],
    *,
    realtime: bool,
    join: bool,
    verbose: bool,
    recording: Recording | None = None,
    dashboard: bool = False,
) -> Iterator[Simulation]:
    """`arguments` are those of the launch file. `join` keeps the environment's ROS settings."""
    robots = [arguments[role] for role in ROLES if role in arguments]
    kind = "two_robots" if robots else "laptop" if "use_camera" in arguments else "sim"
    nodes = read_launch_file(share_dir() / "launch" / f"{kind}.launch.xml", arguments)
    part = None
    if recording:
        from rapport.tools.recording.recorder import Recorder

        part = partial(Recorder, wish=recording, namespaces=[node.namespace for node in nodes])
    graph = run_graph(nodes, robots, part, realtime=realtime, join=join, verbose=verbose)
    with graph as simulation:
        watched = robots[0] if robots else arguments.get("namespace", "")
        with dashboard_if_screen(watched) if dashboard else nullcontext():
            yield simulation


@contextmanager
def run_graph(
    nodes: Sequence[NodeSpec],
    robots: Sequence[str] = (),
    part: MakePart | None = None,
    start: float = 0.0,
    *,
    realtime: bool = False,
    join: bool = False,
    verbose: bool = False,
    logs: Path | None = None,
    home: str = "",
) -> Iterator[Simulation]:
    """Runs nodes beside a console. `open_console` explains `robots`, `part`, `start` and `home`.

    The nodes' output is kept in `logs` while they run, or else among the temporary files.
    """
    if not realtime:
        nodes = [replace(n, parameters=(*n.parameters, {"lockstep": True})) for n in nodes]
    with ExitStack() as stack:
        signals = stack.enter_context(caught_signals())
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="rapport-", dir=logs)))
        os.environ.setdefault("ROS_LOG_DIR", str(folder))
        if not join:
            os.environ.update(stack.enter_context(private_domain()))
        processes: dict[str, NodeProcesses] = {}
        for node in nodes:
            if node.namespace not in processes:  # each robot's nodes have the same names
                own_folder = Path(tempfile.mkdtemp(dir=folder))
                processes[node.namespace] = NodeProcesses(own_folder, verbose)
                stack.callback(processes[node.namespace].stop)
            processes[node.namespace].start(node)
        conducted = [] if realtime else [node.full_name for node in nodes]
        console = stack.enter_context(open_console(conducted, robots, part, start, home))
        yield Simulation(console, processes, signals)
