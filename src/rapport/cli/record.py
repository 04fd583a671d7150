"""`rapport record`: a running robot's topics to a bag."""

import time
from functools import partial
from pathlib import Path
from typing import Annotated, cast

import typer

from rapport.cli.support import options
from rapport.cli.support.output import tell
from rapport.cli.support.transcript import EventPrinter
from rapport.ros.launcher.arguments import checked_namespace
from rapport.tools.recording.request import Recording

_PATIENCE = 10.0  # s of silence before it says that it hears nothing


def record(
    bag: Annotated[Path, typer.Argument(help="A new folder for the bag.")],
    namespace: Annotated[
        list[str] | None, typer.Option(help="A robot's namespace. Repeat it for several.")
    ] = None,
    sound: options.RecordSound = False,
    images: options.RecordImages = False,
    robot: options.RobotProfile = "sim",
) -> None:
    """Record a running robot to a ROS 2 bag, until Ctrl-C."""
    from rapport.robot.wiring import load_wiring
    from rapport.ros.runtime.distributions import check_distribution, is_humble
    from rapport.ros.runtime.network import chosen_network
    from rapport.ros.runtime.signals import caught_signals
    from rapport.ros.simulation.console import open_console
    from rapport.tools.recording.recorder import Recorder

    robots = [checked_namespace(each) for each in namespace or ()]
    spaces = [f"/{each}" if each else "" for each in robots or [""]]
    wiring = load_wiring(robot)
    check_distribution(wiring.ros_distro, chosen_network().closed)
    part = partial(
        Recorder,
        recording=Recording(bag, sound, images),
        namespaces=spaces,
        wiring=wiring,
    )
    with caught_signals() as signals, open_console((), list(filter(None, robots)), part) as console:
        recorder = cast(Recorder, console.part)
        tell(f"Recording to {bag}. Ctrl-C ends it.")
        tell(f"Network: {chosen_network().summary}")
        transcript, warn_at = EventPrinter(as_json=False), time.monotonic() + _PATIENCE
        transcript.count_from(console.now())
        while not signals:
            transcript.show(console.poll(), realtime=True)
            if time.monotonic() > warn_at and not recorder.writer.counts:
                warn_at = float("inf")
                tell(
                    "warning: no robot is heard. Check ROS_DOMAIN_ID and --namespace; "
                    "`rapport play` and `chat` need --join, or have --record"
                )
    tell(f"Recorded {recorder.writer.counts.total()} messages in {bag}")
    if is_humble():
        tell("Humble's `ros2 bag` reads it with ros-humble-rosbag2-storage-mcap installed.")
