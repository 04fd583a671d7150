"""Rapport: a person speaks and points, and a robot works out what they mean and does it."""

import importlib
import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rapport.client.orders import Result
    from rapport.client.robot import Order, Robot, RobotError
    from rapport.client.skills import SkillCall
    from rapport.core.errors import InputError

__all__ = ["InputError", "Order", "Result", "Robot", "RobotError", "SkillCall"]
__version__ = "0.1.0"

# These libraries report home unless told otherwise before they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


def __getattr__(name: str) -> object:
    """The script facade loads ROS, so it is imported only when it is asked for."""
    if name in __all__:
        return getattr(importlib.import_module("rapport.client.robot"), name)
    raise AttributeError(f"module 'rapport' has no attribute '{name}'")
