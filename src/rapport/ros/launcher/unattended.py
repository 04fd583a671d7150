"""The simulated robot for a script: its process keeps its own signals and environment."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from rapport.core.paths import share_dir
from rapport.ros.launcher.isolation import private_domain
from rapport.ros.launcher.launch_files import read_launch_file
from rapport.ros.launcher.processes import NodeProcesses


@contextmanager
def environment(values: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ.get(name) for name in values}
    os.environ.update(values)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value


@contextmanager
def unattended(
    arguments: Mapping[str, str], join: bool, verbose: bool
) -> Iterator[tuple[NodeProcesses, dict[str, str]]]:
    """Runs sim.launch.xml. Also yields the environment in which a ROS context reaches it."""
    nodes = read_launch_file(share_dir() / "launch" / "sim.launch.xml", arguments)
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="rapport-"))
        private = {} if join else stack.enter_context(private_domain())
        processes = NodeProcesses(Path(folder), verbose)
        stack.callback(processes.stop)
        with environment({"ROS_LOG_DIR": os.environ.get("ROS_LOG_DIR", folder)} | private):
            for node in nodes:
                processes.start(node)
        # A process reads Fast DDS's profile once, and ours would bind the script's own nodes too.
        reaching = {name: value for name, value in private.items() if name.startswith("ROS_")}
        yield processes, reaching | ({} if join else {"ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST"})
