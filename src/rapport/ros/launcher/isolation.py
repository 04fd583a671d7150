"""Keeps a simulated run apart from real robots and from other runs."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rapport.core.atomic import file_lock
from rapport.core.errors import SetupError
from rapport.ros.runtime.network import is_cyclone, local_settings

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
            chosen = {"ROS_DOMAIN_ID": str(domain)}
            if not is_cyclone():  # a robot that uses it may have nothing else
                chosen["RMW_IMPLEMENTATION"] = "rmw_fastrtps_cpp"
            yield local_settings() | chosen
        return
    raise SetupError(f"{len(_DOMAINS)} simulations are running already; end one first")
