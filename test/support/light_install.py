"""Makes this environment look like a robot's, which has only requirements-robot.txt and ROS."""

import importlib.metadata
import os
import re
from functools import cache
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


def applying(requirements):
    """The names of those that are for this Python and computer."""
    parsed = map(Requirement, requirements)
    kept = (each for each in parsed if not each.marker or each.marker.evaluate({"extra": ""}))
    return {canonicalize_name(each.name) for each in kept}


def listed(file):
    return applying(re.findall(r"^\w.*", (ROOT / file).read_text(), re.MULTILINE))


@cache
def left_out():
    """Modules of the installed libraries that the file lacks."""
    spared = {"qi"} | listed("requirements-robot.txt")  # qi is NAOqi's owners' to install
    pinned, own, others = listed("constraints.txt"), set(), set()
    for each in importlib.metadata.distributions():
        name = canonicalize_name(each.name)
        is_kept = name in spared or name not in pinned or name.startswith("ros-")
        modules = {file.parts[0] for file in each.files or () if file.name == "__init__.py"}
        (own if is_kept else others).update(filter(str.isidentifier, modules))
    return sorted(others - own)


def light_environment(folder):
    """What to change in the environment for a process to lack the rest."""
    (path := folder / "light").mkdir(exist_ok=True)
    script = f"import sys\nsys.modules.update(dict.fromkeys({left_out()}))"
    (path / "sitecustomize.py").write_text(script)
    return {"PYTHONPATH": f"{path}{os.pathsep}{os.environ['PYTHONPATH']}"}
