"""Works out the launch files' arguments from what a user asks for."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from rapport.core.errors import InputError

if TYPE_CHECKING:
    from rapport.sim.scenario import Scenario

ROLES = ("first", "second")  # the arguments of two_robots.launch.xml that name the robots


def checked_namespace(namespace: str) -> str:
    """Without a slash at either end."""
    name = namespace.strip("/")
    if not re.fullmatch(r"([A-Za-z_]\w*(/[A-Za-z_]\w*)*)?", name, re.ASCII):
        raise InputError(f"{namespace[:60]!r} is no ROS namespace; use letters, digits and _")
    return name


def launch_arguments(
    scenario: Path, video: Path | None, language: str, concepts: Path | None, params: Path | None
) -> dict[str, str]:
    paths = {"scenario": scenario, "video": video, "concepts": concepts, "params_file": params}
    given = {name: str(path.absolute()) for name, path in paths.items() if path}
    return given | {"language": language}


def robot_arguments(
    scenario: "Scenario", personality: str | None, memory: Path | None
) -> dict[str, str]:
    """Those of sim.launch.xml for one robot, and of two_robots.launch.xml for two."""
    from rapport.affect.personality import personality_from

    personality_from(personality or "")  # a slip is told at once, not by a node that fails
    cast, arguments = scenario.cast(), {} if scenario.percepts else {"objects": "true"}
    for robot, role in zip(cast, ROLES if len(cast) > 1 else [""], strict=True):
        prefix = f"{role}_" if role else ""
        arguments[role or "name"] = robot.name
        arguments[f"{prefix}personality"] = personality or robot.personality
        if memory:
            arguments[f"{prefix}memory"] = str((memory / robot.name if role else memory).absolute())
    return arguments
