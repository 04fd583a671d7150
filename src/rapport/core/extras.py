"""Libraries that an installation may lack: a robot's light one, or pip's on ARM."""

import re
from importlib.util import find_spec

from rapport.core.errors import SetupError

PURPOSES = {
    "mujoco": "the simulator",
    "trimesh": "drawing a robot's meshes",
    "av": "reading or writing a video, or its sound,",
    "matplotlib": "drawing a chart or a sheet",
}

_ROS = re.compile(r"rclpy|rapport_ros|\w+_msgs|\w+_interfaces")


def installed(library: str) -> bool:
    return find_spec(library) is not None


def require(library: str) -> None:
    if not installed(library):
        raise lacking(library)


def lacking(module: str) -> SetupError:
    library = module.partition(".")[0]
    if library == "openai":
        return SetupError(
            "a language model needs openai, which is not installed; "
            "add it with `pip install 'openai>=3'`, or install Rapport with its extra `chat`"
        )
    if library in PURPOSES:
        return SetupError(
            f"{PURPOSES[library]} needs {library}, which is not installed; "
            "add it with `pip install -r requirements.txt` (docs/install.md#with-colcon)"
        )
    if _ROS.fullmatch(library):
        return SetupError(
            f"this needs ROS 2, and {library} is not installed; source your workspace. "
            "On ARM, pip brings no ROS: use colcon or Docker (docs/install.md#arm)"
        )
    return SetupError(f"{library} is not installed; install Rapport as docs/install.md says")
