"""Keeps a newer ROS out of a Humble robot's domain.

Iron shortened the ids in `ros_discovery_info`, which every node publishes. Humble misreads them as
lengths, and may allocate until it dies (ros2/rmw_fastrtps, issues 733, 797 and 865).
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from rapport.core.errors import InputError, SetupError
from rapport.core.files import suggest
from rapport.robot.wiring import NEWER_DISTROS, OLDER_DISTROS

DISTRO_VARIABLE = "RAPPORT_ROBOT_DISTRO"

_SINCE_IRON = "type_description_interfaces"
_HARM = "this is a newer ROS, whose mere presence can make Humble's nodes run out of memory"
_FIX = (
    "build Rapport on Humble (docs/install.md#humble); or, if no Humble is in this domain, "
    f"export {DISTRO_VARIABLE}=jazzy"
)


def is_humble() -> bool:
    """Or older. ROS_DISTRO may be that of a sourced ROS, while this is PyPI's."""
    return find_spec(_SINCE_IRON) is None


def check_distribution(profiles: str | None, closed: bool) -> str:
    """Raises where joining would reach Humble. Where it might, returns a warning.

    `profiles` is the distribution that the robot's profile names.
    """
    stated = os.environ.get(DISTRO_VARIABLE, "").strip().lower()
    if stated not in ("", *OLDER_DISTROS, *NEWER_DISTROS):
        fix = suggest(stated, (*OLDER_DISTROS, *NEWER_DISTROS))
        raise InputError(f"robot_distro, or {DISTRO_VARIABLE}, is {stated[:60]!r}; {fix}")
    if is_humble() or stated in NEWER_DISTROS:
        return ""
    if process := next(_humble_processes(), None):
        raise SetupError(f"{process} runs Humble in this ROS domain, and {_HARM}; {_FIX}")
    robots = stated or profiles
    if robots in OLDER_DISTROS:
        problem = f"the robot's drivers run {robots.title()}, and {_HARM}; {_FIX}"
        if closed:
            return problem
        raise SetupError(problem)
    if closed or robots:
        return ""
    return f"other computers may run Humble, and {_HARM}; {_FIX}"


def _humble_processes() -> Iterator[str]:
    """Those of this computer's network that share our domain, each by its name and id."""
    ours = os.environ.get("ROS_DOMAIN_ID", "").strip().lstrip("0")
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it has ended
            if _humble_domain(process) == ours and _network(process) == _network("/proc/self"):
                name = (process / "comm").read_text(errors="replace").strip()
                yield f"{name} (process {process.name})"


def _humble_domain(process: Path) -> str | None:
    """Empty for domain 0. Another user's process shows only its command, and is taken to use 0."""
    try:
        settings = (process / "environ").read_bytes().split(b"\0")
    except PermissionError:
        return "" if b"/opt/ros/humble/" in (process / "cmdline").read_bytes() else None
    if not any(each.startswith(b"AMENT_PREFIX_PATH=") for each in settings):
        return None
    libraries = (process / "maps").read_bytes()
    started = b"/librcl.so" in libraries and b"/librmw_dds_common" in libraries
    if not started or _SINCE_IRON.encode() in libraries:
        return None
    domain = dict(each.partition(b"=")[::2] for each in settings).get(b"ROS_DOMAIN_ID", b"")
    return domain.decode(errors="replace").strip().lstrip("0")


def _network(process: Path | str) -> int:
    """The same number within one network namespace. Unlike `ns/net`, anyone may read it."""
    return Path(process, "net", "udp").stat().st_ino
