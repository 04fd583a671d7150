"""A `launch-prefix` that gives RViz or rqt the nodes' network, and the robot's own topics.

A launch file can neither read a profile nor choose between environments.
"""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from rapport.core.errors import RapportError
from rapport.robot.wiring import load_wiring
from rapport.ros.runtime.command_line import named_distro, shared_parameters
from rapport.ros.runtime.distributions import check_distribution
from rapport.ros.runtime.network import chosen_network

_IMAGES = "camera/image_raw"


def rviz_arguments(command: Sequence[str]) -> list[str]:
    """Remaps the names in rapport.rviz to those of the robot that `command` has parameters for."""
    given = shared_parameters(command)
    profile = given.get("profile", "sim")
    simulated = given.get("simulated", str(profile == "sim")).lower() == "true"
    wiring = load_wiring(profile, simulated)
    # RViz reads the transport from the name before it is remapped, and so takes raw images.
    images = (given.get("image_topic") or wiring.topic(_IMAGES)).removesuffix("/compressed")
    remaps = {_IMAGES: images, "robot_description": wiring.topic("robot_description")}
    if simulated:  # robots share their frames' names, so each has its own TF topics
        remaps |= {"/tf": "tf", "/tf_static": "tf_static"}
    rules = [f"{ours}:={theirs}" for ours, theirs in remaps.items() if ours != theirs]
    frame = ["-f", "map"] if simulated else []  # a real robot may have only `odom`
    return [*frame, "--ros-args", *(word for rule in rules for word in ("-r", rule)), "--"]


def main(command: list[str]) -> None:
    try:
        network = chosen_network()
        check_distribution(named_distro(command), network.closed)  # the nodes give its warning
        if Path(command[0]).name == "rviz2":
            command = [command[0], *rviz_arguments(command), *command[1:]]
    except RapportError as error:
        sys.exit(f"error: {error}")
    os.execvpe(command[0], command, {**os.environ, **network.settings})


if __name__ == "__main__":
    main(sys.argv[1:])
