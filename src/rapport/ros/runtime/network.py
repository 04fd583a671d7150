"""Keeps ROS traffic on this computer, unless the owner has opened it to the network.

ROS's own LOCALHOST range is not enough: it only stops looking for others, and still answers any
computer that names this one as a static peer. So DDS is bound to the loopback interface.
"""

import logging
import os
import re
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from rapport.core.errors import InputError
from rapport.core.files import suggest
from rapport.core.paths import config_path, install_prefixes
from rapport.ros.runtime.distributions import check_distribution, is_humble

NETWORK_VARIABLE = "RAPPORT_NETWORK"
LOCAL, OPEN = "local", "open"
HOW_TO_OPEN = f"launch with network:={OPEN}, or export {NETWORK_VARIABLE}={OPEN}"

_OLD_PROFILE, _PROFILE = "FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE"
_FAST_DDS_PROFILES = (_OLD_PROFILE, _PROFILE)  # versions 2 and 3
_FOLDER_PROFILE = "DEFAULT_FASTRTPS_PROFILES.xml"  # read from the working directory
_PEERS = ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER", "ROS2_EASY_MODE", "FASTDDS_ENVIRONMENT_FILE")
_RANGE, _LOCALHOST_ONLY = "ROS_AUTOMATIC_DISCOVERY_RANGE", "ROS_LOCALHOST_ONLY"
_CYCLONE = "CYCLONEDDS_URI"
_MORE_INDICES = "<Discovery><MaxAutoParticipantIndex>64</MaxAutoParticipantIndex></Discovery>"
_DISCOVERY_GROUP = "239.255.0.1"
_IP_MULTICAST_ALL = 49  # Linux's; Python does not name it

_profile_read = False  # Fast DDS reads a profile once, for the first node of a process


@dataclass(frozen=True)
class Network:
    """How far nodes reach. `settings` are the environment variables that bring it about."""

    closed: bool
    summary: str
    settings: Mapping[str, str] = field(default_factory=dict)


def chosen_network() -> Network:
    """What this process's environment asks for."""
    choice = checked_choice(os.environ.get(NETWORK_VARIABLE, ""))
    if choice == OPEN and (limit := _ros_limit()):
        summary = f"{limit} keeps it to this computer; unset that to reach others"
        return Network(True, summary, local_settings() if is_cyclone() and is_humble() else {})
    if choice == OPEN:
        return Network(False, "open to other computers", _room_for_nodes())
    if not choice and (setting := _owners_setting()):
        return Network(
            False, f"open to other computers, as far as {setting} allows", _room_for_nodes()
        )
    if os.environ.get(_RANGE) == "OFF":
        return Network(True, f"{_RANGE}=OFF hides it from every other process")
    middleware = os.environ.get("RMW_IMPLEMENTATION", "")
    if middleware and not re.search("fastrtps|fastdds|cyclonedds", middleware):
        summary = f"left to {middleware[:40]}, which Rapport cannot keep to this computer"
        return Network(False, summary, unannounced_settings())
    settings, summary = local_settings(), "this computer only"
    summary += "".join(f", and without your {name}" for name in _owners_profiles())
    if is_cyclone() and os.environ.get(_CYCLONE) != settings[_CYCLONE]:
        needed = f"{_LOCALHOST_ONLY}=1" if is_humble() else f"{_CYCLONE}={settings[_CYCLONE]}"
        summary += f", where drivers and `ros2` need {needed}"
    return Network(True, f"{summary}; for other computers, {HOW_TO_OPEN}", settings)


def checked_choice(choice: str) -> str:
    """A slip must neither open the network nor seem to."""
    if (word := choice.strip().lower()) not in ("", LOCAL, OPEN):
        fix = suggest(word, (LOCAL, OPEN))
        raise InputError(f"network, or {NETWORK_VARIABLE}, is {choice[:60]!r}; {fix}")
    return word


def local_settings() -> dict[str, str]:
    """Bind Fast DDS and Cyclone DDS to the loopback interface, for a whole process."""
    # Under LOCALHOST, or Jazzy's ROS_LOCALHOST_ONLY, ROS adds a transport on every interface.
    cleared = dict.fromkeys((*_PEERS, _LOCALHOST_ONLY, "RMW_FASTRTPS_USE_QOS_FROM_XML"), "")
    if is_humble() and not is_cyclone():
        cleared[_LOCALHOST_ONLY] = "1"  # which holds even if the profile comes too late
    return {
        **cleared,
        _OLD_PROFILE: "",
        **dict.fromkeys((_profile_variable(), _PROFILE), str(config_path("local_only.xml"))),
        _RANGE: "SYSTEM_DEFAULT",
        "SKIP_DEFAULT_XML_FILE": "1",
        _CYCLONE: f"file://{config_path('local_only_cyclone.xml')}",
        NETWORK_VARIABLE: LOCAL,
    }


def unannounced_settings() -> dict[str, str]:
    """ROS's own limit, which holds for one context and leaves the rest of the process alone."""
    humble = {_LOCALHOST_ONLY: "1"} if is_humble() else {}
    return {**dict.fromkeys(_PEERS, ""), _RANGE: "LOCALHOST", **humble}


@contextmanager
def joining_network(distro: str | None = None, warn: bool = True) -> Iterator[Network]:
    """Make a ROS context and its first node inside this block. `distro` is the robot's."""
    global _profile_read
    network = chosen_network()
    if (warning := check_distribution(distro, network.closed)) and warn:
        logging.getLogger(__name__).warning("warning: %s", warning)
    settings = network.settings
    if profile := settings.get(_PROFILE):
        _profile_read |= profile == os.environ.get(_profile_variable()) or not _fast_dds_started()
        if not _profile_read:  # a script has made nodes of its own already
            settings = {**settings, **unannounced_settings()}
    with environment(settings):
        yield network
    if profile and _profile_read:
        _ignore_others_multicast()


@contextmanager
def environment(values: Mapping[str, str]) -> Iterator[None]:
    """Sets environment variables for the length of a block."""
    before = {name: os.environ[name] for name in values if name in os.environ}
    os.environ.update(values)
    try:
        yield
    finally:
        for name in values:
            os.environ.pop(name, None)
        os.environ.update(before)


def is_cyclone() -> bool:
    if chosen := os.environ.get("RMW_IMPLEMENTATION"):
        return "cyclonedds" in chosen
    return _has_library("rmw_cyclonedds_cpp") and not _has_library("rmw_fastrtps_cpp")


def _has_library(name: str) -> bool:
    return any((prefix / "lib" / f"lib{name}.so").exists() for prefix in install_prefixes())


def _profile_variable() -> str:
    """Kilted's Fast DDS 3 is a library of another name, and complains of the old variable."""
    return _PROFILE if _has_library("fastdds") and not _has_library("fastrtps") else _OLD_PROFILE


def _room_for_nodes() -> dict[str, str]:
    """Without multicast, Cyclone allows ten processes. The owner's settings come last, and win."""
    owners = os.environ.get(_CYCLONE, "").removeprefix(f"{_MORE_INDICES},")
    return {_CYCLONE: f"{_MORE_INDICES},{owners}"} if is_cyclone() else {}


def _ros_limit() -> str:
    if os.environ.get(_LOCALHOST_ONLY) == "1":
        return f"{_LOCALHOST_ONLY}=1"
    limited = os.environ.get(_RANGE) in ("LOCALHOST", "OFF") and not _owners_setting()
    return f"{_RANGE}={os.environ[_RANGE]}" if limited and not is_humble() else ""


def _owners_setting() -> str:
    """One that says who may connect. The SUBNET range is none: sourcing ROS sets it."""
    if os.environ.get(_LOCALHOST_ONLY) == "1":
        return ""
    security = [os.environ.get(f"ROS_SECURITY_{name}") for name in ("ENABLE", "STRATEGY")]
    found = ["SROS2"] if security == ["true", "Enforce"] else []
    found += [name for name in _PEERS if os.environ.get(name)]
    found += [
        name
        for name, text in _owners_profiles().items()
        if re.search(r"<(address|Peer|NetworkInterface\w*|interface)\b", text)
    ]
    return found[0] if found else ""


def _owners_profiles() -> dict[str, str]:
    """The text of each DDS configuration that the middleware would read, by where it is named."""
    if is_cyclone():
        named = {_CYCLONE: os.environ.get(_CYCLONE, "")}
    else:
        named = {name: os.environ.get(name, "") for name in _FAST_DDS_PROFILES}
        named[_FOLDER_PROFILE] = _FOLDER_PROFILE
    texts = {}
    for name, value in named.items():
        if value.lstrip().startswith("<"):
            texts[name] = value
        elif not Path(value).name.startswith("local_only"):
            with suppress(OSError):
                texts[name] = Path(value.removeprefix("file://")).read_text(errors="replace")
    return {name: re.sub(r"(?s)<!--.*?-->", "", text) for name, text in texts.items()}


def _fast_dds_started() -> bool:
    """It names its threads. Humble's does not, but there ROS_LOCALHOST_ONLY binds each context."""
    for name in Path("/proc/self/task").glob("*/comm"):
        with suppress(OSError):
            if name.read_bytes().startswith(b"dds."):
                return True
    return False


def _ignore_others_multicast() -> None:
    """Else Linux also hands DDS its group's packets from interfaces where others have joined it."""
    for path in Path("/proc/self/fd").glob("*"):
        with suppress(OSError):
            if not str(path.readlink()).startswith("socket:"):
                continue
            # With this flag, a script's default timeout does not change the socket's mode.
            kind = socket.SOCK_DGRAM | socket.SOCK_NONBLOCK
            with socket.fromfd(int(path.name), socket.AF_INET, kind) as each:
                if each.getsockname()[:1] == (_DISCOVERY_GROUP,):
                    each.setsockopt(socket.IPPROTO_IP, _IP_MULTICAST_ALL, 0)
