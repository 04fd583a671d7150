"""The project's files agree with each other."""

import ast
import json
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from rapport.ros.launcher.launch_files import declared_arguments

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "rapport"

# What Jazzy's rclpy and launch, and Python 3.11, have over Humble's.
NEWER_RCLPY = """event_handler parameter_client parameter_event_handler service_introspection
    experimental BEST_AVAILABLE add_post_set_parameters_callback add_pre_set_parameters_callback
    autostart count_clients count_services enable_logger_service get_fully_qualified_node_names
    get_publisher_count incompatible_type list_parameters parameter_dict_from_yaml_file
    remove_done_callback topic_type_hash wait_for_node"""
NEWER_PYTHON = """tomllib Self StrEnum UTC Never NotRequired LiteralString assert_never override
    add_note batched file_digest process_group TaskGroup"""
NEWER_LAUNCH = r"\$\((?:file-content|equals|not-equals|if|any|all) |respawn_max_retries"


@cache
def syntax_of(path):
    return list(ast.walk(ast.parse(path.read_text())))


def imports_of(path):
    for node in syntax_of(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_colcon_route_gets_the_same_dependencies():
    tomllib = pytest.importorskip("tomllib", reason="needs Python 3.11")
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    listed = [
        line for line in (ROOT / "requirements.txt").read_text().splitlines() if line[0].isalpha()
    ]
    # No ROS that we know of has Python 3.13, so only pip's route knows that.
    marker = r"python_version < '3.13' and |; python_version < '3.13'$"
    older = [re.sub(marker, "", each) for each in declared]
    assert listed == [each for each in older if not re.search("^ros-|'3.13'", each)]


def test_nothing_is_used_that_humble_or_its_python_lacks():
    """Ruff sees to the syntax. cv_bridge is there, but breaks with another NumPy than its own."""
    for path in SOURCE.rglob("*.py"):
        used = {part for name in imports_of(path) if name for part in name.split(".")}
        for node in syntax_of(path):
            if isinstance(node, ast.Attribute):
                used.add(node.attr)
            elif isinstance(node, ast.ImportFrom):
                used.update(alias.name for alias in node.names)
            elif isinstance(node, ast.keyword):
                used.add(node.arg)
        lacking = used & {*NEWER_RCLPY.split(), *NEWER_PYTHON.split(), "cv_bridge"}
        assert not lacking, path
    for path in (ROOT / "launch").iterdir():
        assert not re.findall(NEWER_LAUNCH, path.read_text()), path


@pytest.mark.parametrize("template", ["node.py.in", "rapport.py.in"])
def test_a_python_without_the_dependencies_is_told_in_one_line(template):
    script = (ROOT / "cmake" / template).read_text().replace("@name@", "emotion")
    bare = [sys.executable, "-S", "-c", script]  # no site-packages, like the system's Python
    result = subprocess.run(bare, env={"PYTHONPATH": str(SOURCE.parent)}, capture_output=True)
    assert re.fullmatch(rb"error: \S+ has no \w+; .*docs/install.md.*\n", result.stderr)


def test_the_image_has_every_message_package():
    source = "".join(path.read_text() for path in SOURCE.rglob("*.py"))
    used = set(re.findall(r"""(?:"|from )(\w+_msgs)[/.](?:msg|srv|action|\{)""", source))
    listed = (ROOT / "package.xml").read_text() + (ROOT / "docker" / "Dockerfile").read_text()
    assert {"control_msgs", "std_msgs"} <= used
    used -= {"tts_msgs"}  # PAL ships it; ROS's archive does not
    assert used <= set(re.findall(r"[>}]_?(\w+_msgs)", listed.replace("-", "_")))


def test_the_containers_launch_with_arguments_that_exist():
    services = yaml.safe_load((ROOT / "docker" / "compose.yaml").read_text())["services"]
    for service in services.values():
        words = f"{service['command'][-1]} {service['environment']['ARGS']}"
        file = ROOT / "launch" / re.search(r"\w+\.launch\.xml", words)[0]
        assert set() < set(re.findall(r"(\w+):=", words)) <= set(declared_arguments(file))


def test_rqt_is_told_of_every_plugin():
    tree = ast.parse((SOURCE / "nodes" / "rqt_plugins.py").read_text())
    names = {n.name for n in tree.body if isinstance(n, ast.ClassDef) and n.name[0] != "_"}
    listed = {c.get("name"): c.get("type") for c in ElementTree.parse(ROOT / "plugin.xml").iter()}
    assert listed == {None: None} | {name: f"rapport.nodes.rqt_plugins.{name}" for name in names}
    groups = json.loads((ROOT / "config" / "rqt" / "rapport.perspective").read_text())["groups"]
    running = ast.literal_eval(groups["pluginmanager"]["keys"]["running-plugins"]["repr"])
    assert set(running) == {f"rapport_ros/{name}" for name in names}
    layout = groups["mainwindow"]["keys"]["state"]["repr(QByteArray.hex)"]
    for name in names:
        assert f"rapport_ros__{name}__1__Rapport{name}".encode("utf-16-be").hex() in layout


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


@cache
def anchors_of(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_links_of_the_manual_lead_somewhere():
    broken = []
    for page in [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]:
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page)):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert not broken


def test_the_pages_that_the_source_names_exist():
    folders = "src config launch msg srv action cmake docker examples scripts bench"
    broken = []
    for path in (path for folder in folders.split() for path in (ROOT / folder).rglob("*")):
        text = path.read_text(errors="ignore") if path.is_file() and path.suffix != ".pyc" else ""
        for file, anchor in re.findall(r"(?<![\w/])(docs/[\w/]+\.md)#?([\w-]*)", text):
            if not (ROOT / file).exists() or (anchor and anchor not in anchors_of(ROOT / file)):
                broken.append(f"{path.relative_to(ROOT)}: {file}#{anchor}".rstrip("#"))
    assert not broken, "\n".join(broken)
