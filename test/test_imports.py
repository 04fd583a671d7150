"""Imports run one way, and ROS and Qt stay where they belong. Late imports count too."""

import ast
import re
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "rapport"

# A package may import those of earlier layers, and of its own layer if that makes no cycle.
LAYERS = [
    "core",
    "language affect robot chat",
    "bags",
    "hearing vision",
    "world",
    "grounding expression",
    "posture decision",
    "sim",
    "ros",
    "tools",
    "client",
    "nodes",
    "cli",
]
LAYER_OF = {package: number for number, layer in enumerate(LAYERS) for package in layer.split()}

ROS = r"rclpy|rapport_ros|\w+_msgs|\w+_srvs|\w+_interfaces|rosidl_\w+|rqt_\w+|qt_gui"
QT = r"PyQt\d|PySide\d|python_qt_binding"


@cache
def imports():
    """Pairs of a module's path below `rapport`, and the full name of something that it imports."""
    found = []
    for path in sorted(set(SOURCE.rglob("*.py")) - {SOURCE / "__init__.py"}):
        module = path.relative_to(SOURCE).with_suffix("").as_posix()
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                found += [(module, alias.name) for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{module} has a relative import"
                found += [(module, f"{node.module}.{alias.name}") for alias in node.names]
    return found


def own_imports():
    """Pairs of the importer's and the imported's names below `rapport`, as lists."""
    for module, name in imports():
        root, *parts = name.split(".")
        if root == "rapport" and parts and parts != ["__version__"]:
            yield module.split("/"), parts


def importers_of(libraries):
    return {module for module, name in imports() if re.fullmatch(libraries, name.split(".")[0])}


def test_every_package_has_a_layer():
    packages = {path.relative_to(SOURCE).parts[0] for path in SOURCE.rglob("*.py")}
    assert packages == {*LAYER_OF, "__init__.py"}


def test_no_package_imports_a_later_layer():
    upward = {
        f"{'.'.join(importer)} imports {'.'.join(imported[:-1])}"
        for importer, imported in own_imports()
        if LAYER_OF.get(imported[0], len(LAYERS)) > LAYER_OF[importer[0]]
    }
    assert not upward, "\n".join(sorted(upward))


@pytest.mark.parametrize(
    "parent",
    sorted({path.parents[1].relative_to(SOURCE) for path in SOURCE.rglob("*/*.py")}),
    ids=str,
)
def test_sibling_packages_form_no_cycle(parent):
    depth, used = len(parent.parts), defaultdict(set)
    for importer, imported in own_imports():
        if tuple(importer[:depth]) == tuple(imported[:depth]) == parent.parts:
            pair = importer[depth], imported[depth]
            if pair[0] != pair[1] and all((SOURCE / parent / name).is_dir() for name in pair):
                used[pair[0]].add(pair[1])
    TopologicalSorter(used).prepare()  # raises, and names the cycle


def test_only_the_outer_packages_import_ros():
    allowed = ("ros/", "tools/", "client/", "nodes/")
    assert not [module for module in importers_of(ROS) if not module.startswith(allowed)]


def test_only_the_dashboard_imports_qt():
    allowed = ("tools/dashboard/", "nodes/rqt_plugins")
    assert not [module for module in importers_of(QT) if not module.startswith(allowed)]


def test_the_dashboard_imports_no_vision_or_simulation_library():
    """They are slow to load, and OpenCV's own Qt clashes with the dashboard's."""
    heavy = importers_of("cv2|mediapipe|mujoco")
    assert not [module for module in heavy if module.startswith("tools/dashboard/")]


def test_no_private_part_of_rclpy_is_imported():
    assert not [each for each in imports() if re.match(r"rclpy\.(impl|(.*\.)?_)", each[1])]


def test_nodes_has_one_file_for_each_executable():
    executables = re.search(r"foreach\(node ([^)]*)\)", (ROOT / "CMakeLists.txt").read_text())[1]
    files = {path.relative_to(SOURCE / "nodes") for path in (SOURCE / "nodes").rglob("*.py")}
    names = [*executables.split(), "rqt_plugins", "__init__"]
    assert files == {Path(f"{name}.py") for name in names}
