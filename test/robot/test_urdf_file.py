"""Reading a URDF or a xacro file."""

import pytest
from support.urdfs import J, chain, urdf

from rapport.core.errors import InputError
from rapport.robot import urdf_file
from rapport.robot.kinematics import Kinematics
from rapport.robot.urdf_file import read_urdf


def xacro(path, inside):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'<robot name="r" xmlns:xacro="http://ros.org/wiki/xacro">{inside}</robot>')
    return path


def test_packages_are_found_round_the_file_and_by_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("AMENT_PREFIX_PATH", str(tmp_path / "install"))
    folders = {"own": "ws/src/own-main", "near": "ws/src/repo/x", "far": "install/share/far"}
    for name, folder in folders.items():
        xacro(tmp_path / folder / "part.xacro", f'<link name="{name}$(arg n)"/>')
        (tmp_path / folder / "package.xml").write_text(f"<package><name>{name}</name></package>")
    includes = "".join(f'<xacro:include filename="$(find {n})/part.xacro"/>' for n in folders)
    unused = "<gazebo><plugin>$(find not_installed)/a.yaml</plugin></gazebo>"
    text = read_urdf(xacro(tmp_path / "ws/src/own-main/urdf/r.xacro", includes + unused), ["n:=7"])
    assert all(f'<link name="{name}7"/>' in text for name in folders)


@pytest.mark.parametrize(
    ("inside", "fault"),
    [
        ('<xacro:include filename="$(find gone)/a"/>', "package 'gone' was not found; source"),
        ('<link name="$(arg side)"/>', "add side:=VALUE"),
        ('<xacro:macro name="m"><xacro:m/></xacro:macro><xacro:m/>', "calls itself"),
        ('<link name="${1 / 0}"/>', "division by zero"),
    ],
)
def test_a_file_that_cannot_be_expanded_gets_one_line(tmp_path, inside, fault):
    with pytest.raises(InputError, match=f"r.xacro: cannot expand it: .*{fault}") as caught:
        read_urdf(xacro(tmp_path / "a/b/r.xacro", inside))
    assert "\n" not in str(caught.value)


def test_an_expansion_that_never_ends_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(urdf_file, "MAX_XACRO_SECONDS", 0.5)
    with pytest.raises(InputError, match="takes over"):
        read_urdf(xacro(tmp_path / "r.xacro", "${python.sum(python.range(10**12))}"))


@pytest.mark.parametrize(("argument", "fault"), [("a=1", "NAME:=VALUE"), ("a:=1", "no xacro file")])
def test_arguments_that_would_do_nothing_are_refused(tmp_path, argument, fault):
    (tmp_path / "r.urdf").write_text(urdf([]))
    with pytest.raises(InputError, match=fault):
        read_urdf(tmp_path / "r.urdf", [argument])


def test_what_is_inside_gazebo_is_ignored(tmp_path):
    gazebo = (
        '<!-- <gazebo> --><gazebo reference="a"/><link name="b"/>'
        '<gazebo><sensor:camera/><xacro:if value="1"/><joint name="loop"/> a & b </gazebo>'
        '<joint name="b" type="continuous"><parent link="a"/><child link="b"/></joint>'
    )
    (tmp_path / "r.urdf").write_text(urdf(chain("base", J("a")), extra=gazebo))
    assert list(Kinematics(read_urdf(tmp_path / "r.urdf")).limits) == ["a", "b"]
