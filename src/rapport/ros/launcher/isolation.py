"""Keeps a simulated run apart from real robots and from other runs."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from rapport.core.atomic import file_lock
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
            held = file_lock(path, wait=False, mode=0o666).acquire()  # other users run it too
        except OSError:
            continue
        with held:
            yield {
                "ROS_DOMAIN_ID": str(domain),
                "RMW_IMPLEMENTATION": "rmw_fastrtps_cpp",
                "ROS_AUTOMATIC_DISCOVERY_RANGE": "SYSTEM_DEFAULT",
                "ROS_DISCOVERY_SERVER": "",
                "ROS_STATIC_PEERS": "",
                "FASTRTPS_DEFAULT_PROFILES_FILE": str(config_path("local_only.xml")),
            }
        return
    raise SetupError(f"{len(_DOMAINS)} simulations are running already; end one first")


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
