"""Message packages that only some robots need, and that PyPI lacks."""

import importlib
import os
from typing import Any

from rapport.core.errors import SetupError


def interface(name: str, purpose: str) -> Any:
    """The type of a name such as `nav2_msgs/action/NavigateToPose`. Raises SetupError."""
    package, kind, type_name = name.split("/")
    try:
        return getattr(importlib.import_module(f"{package}.{kind}"), type_name)
    except (ImportError, AttributeError):
        debian = f"ros-{os.environ.get('ROS_DISTRO', 'jazzy')}-{package.replace('_', '-')}"
        raise SetupError(
            f"{purpose} needs {name}, which is not installed (PyPI does not have it): "
            f"install {debian} or build {package} in your workspace, and build Rapport with colcon"
        ) from None


def is_installed(name: str) -> bool:
    try:
        interface(name, "")
    except SetupError:
        return False
    return True
