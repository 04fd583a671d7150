"""Where shipped files and downloaded models are."""

import os
import sys
from functools import cache
from pathlib import Path

from rapport.core.errors import SetupError

ROS_PACKAGE = "rapport_ros"


def install_prefixes() -> list[Path]:
    """Where ROS packages may be installed: around this code, in the environment, or sourced."""
    sourced = os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep)
    around = Path(__file__).parents[5:6]  # PREFIX/lib/python3.x/site-packages/rapport/core
    return [*around, Path(sys.prefix), *(Path(prefix) for prefix in sourced if prefix)]


@cache
def share_dir() -> Path:
    """The folder that holds config/ and launch/. A checkout wins, so edits need no rebuild."""
    installed = [prefix / "share" / ROS_PACKAGE for prefix in install_prefixes()]
    for folder in [Path(__file__).resolve().parents[3], *installed]:
        if (folder / "package.xml").is_file() and (folder / "config").is_dir():
            return folder
    raise SetupError(f"{ROS_PACKAGE} is not installed: run `make setup`, or source its workspace")


def config_path(*parts: str) -> Path:
    return share_dir().joinpath("config", *parts)


def cache_dir() -> Path:
    """Converted models and corpora. `RAPPORT_CACHE` moves it."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rapport"
    return Path(os.environ.get("RAPPORT_CACHE") or default).expanduser().absolute()
