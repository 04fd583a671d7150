"""Libraries that the light installation for a robot leaves out."""

from importlib.util import find_spec

from rapport.core.errors import SetupError

PURPOSES = {
    "mujoco": "the simulator",
    "trimesh": "drawing a robot's meshes",
    "av": "reading or writing a video, or its sound,",
    "matplotlib": "drawing a chart or a sheet",
}


def installed(library: str) -> bool:
    return find_spec(library) is not None


def require(library: str) -> None:
    if not installed(library):
        raise lacking(library)


def lacking(library: str) -> SetupError:
    return SetupError(
        f"{PURPOSES[library]} needs {library}, which is not installed; "
        "add it with `pip install -r requirements.txt` (docs/install.md#with-colcon)"
    )
