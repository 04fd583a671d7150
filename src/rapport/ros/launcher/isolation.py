"""Keeps a simulated run apart from real robots and from other runs."""

import fcntl
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rapport.core.errors import SetupError
from rapport.core.paths import config_path

_DOMAINS = range(70, 102)  # above 101, DDS ports fall among Linux's temporary ones


@contextmanager
def private_domain() -> Iterator[dict[str, str]]:
    """The environment for a ROS domain that no other run holds, on this computer only."""
    for domain in _DOMAINS:
        if str(domain) == os.environ.get("ROS_DOMAIN_ID"):
            continue
        path = Path(tempfile.gettempdir(), f"rapport-domain-{domain}.lock")
        try:
            create = 0 if path.exists() else os.O_CREAT  # it may be another user's
            lock = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | create, 0o644)
        except OSError:
            continue
        try:
            if _try_to_lock(lock):
                yield {
                    "ROS_DOMAIN_ID": str(domain),
                    "RMW_IMPLEMENTATION": "rmw_fastrtps_cpp",
                    "ROS_AUTOMATIC_DISCOVERY_RANGE": "SYSTEM_DEFAULT",
                    "ROS_DISCOVERY_SERVER": "",
                    "ROS_STATIC_PEERS": "",
                    "FASTRTPS_DEFAULT_PROFILES_FILE": str(config_path("local_only.xml")),
                }
                return
        finally:
            os.close(lock)
    raise SetupError(f"{len(_DOMAINS)} simulations are running already; end one first")


def _try_to_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
