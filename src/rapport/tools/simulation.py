"""The simulated robot, with a recording and a dashboard if they are asked for."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial

from rapport.ros.launcher.arguments import ROLES
from rapport.ros.launcher.graph import Simulation, run_graph
from rapport.ros.launcher.launch_files import read_launch_file, shipped_launch_file
from rapport.tools.dashboard.launcher import dashboard_if_screen
from rapport.tools.recording.request import Recording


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
    nodes = read_launch_file(shipped_launch_file(kind), arguments)
    part = None
    if recording:
        from rapport.tools.recording.recorder import Recorder

        part = partial(Recorder, recording=recording, namespaces=[n.namespace for n in nodes])
    watched = robots[0] if robots else arguments.get("namespace", "")
    with (
        run_graph(nodes, robots, part, realtime=realtime, join=join, verbose=verbose) as simulation,
        dashboard_if_screen(watched) if dashboard else nullcontext(),
    ):
        yield simulation
