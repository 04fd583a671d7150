"""Robots that are drawn from their owner's URDF and meshes."""

import re

import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.sim.description import describe
from rapport.sim.drawing.visuals import ACCENT, points_of
from rapport.sim.model import robot_spec
from rapport.sim.portrait import Portrait

PROFILE = """
version: 1
eye_height: 1.0
joints:
  pan: {range: [-1, 1], speed: 2}
  hip: {range: [-1, 1], speed: 2}
  extension: {range: [0, 0.4], speed: 1}
body: {head_yaw: {pan: 1}, lean: {hip: -1}}
shape: {axes: {extension: {axis: [0, -1, 0]}}}
wiring: {frames: {base: sole, camera: lens}}
"""
# Its root is the torso, as Pepper's is, and its telescope has two joints of its own.
URDF = """<robot name="mine">
  <material name="red"><color rgba="1 0 0 1"/></material>
  <link name="base_link"><visual><geometry><mesh filename="{trunk}"/></geometry></visual></link>
  <link name="head">
    <visual><geometry><mesh {head}/></geometry><material name="red"/></visual>
  </link>
  <link name="world"/><link name="sole"/><link name="lens"/>
  <link name="tube"/><link name="tip"/><link name="ear"/>
  <joint name="pan" type="continuous"><parent link="base_link"/><child link="head"/>
    <origin xyz="0 0 0.3"/><axis xyz="0 0 1"/></joint>
  <joint name="eye" type="fixed"><parent link="head"/><child link="lens"/>
    <origin xyz="0.1 0 0" rpy="0 1.5708 0"/></joint>
  <joint name="flap" type="continuous"><parent link="head"/><child link="ear"/>
    <mimic joint="pan" multiplier="2"/></joint>
  <joint name="hip" type="continuous"><parent link="base_link"/><child link="world"/>
    <origin xyz="0 0 -0.2"/><axis xyz="0 1 0"/></joint>
  <joint name="ankle" type="fixed"><parent link="world"/><child link="sole"/>
    <origin xyz="0 0 -0.5"/></joint>
  <joint name="one" type="prismatic"><parent link="base_link"/><child link="tube"/>
    <axis xyz="0 -1 0"/><limit lower="0" upper="0.2" velocity="1"/></joint>
  <joint name="two" type="prismatic"><parent link="tube"/><child link="tip"/>
    <axis xyz="0 1 0"/><limit lower="-0.2" upper="0" velocity="1"/></joint>
</robot>"""


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workspace") / "mine_description"
    (folder / "urdf").mkdir(parents=True)
    (meshes := folder / "meshes").mkdir()
    (folder / "mine.yaml").write_text(PROFILE)
    cube = trimesh.creation.box((0.2, 0.2, 0.2))
    for kind in ("stl", "obj", "dae"):
        cube.export(meshes / f"cube.{kind}")
    cube.copy().apply_scale(1000).export(meshes / "mm.stl")
    inches = re.sub(
        "(?=<up_axis)", '<unit name="x" meter="0.5"/>', (meshes / "cube.dae").read_text()
    )
    (meshes / "halved.dae").write_text(inches)
    (meshes / "flat.obj").write_text("v 0 0 0\nv .1 0 0\nv .1 .1 0\nv 0 .1 0\nf 1 2 3 4\n")
    (meshes / "damaged.dae").write_text("<COLLADA")
    (meshes / "empty.stl").touch()
    with (meshes / "huge.stl").open("wb") as file:
        file.truncate(65 * 2**20)
    trimesh.creation.icosphere(6, 0.4).export(meshes / "fine.stl")
    return folder


def described(package, head="../meshes/cube.stl", more="", trunk="../meshes/cube.stl", edit=str):
    path = package / "urdf" / "mine.urdf"
    path.write_text(edit(URDF.format(head=f'filename="{head}" {more}', trunk=trunk)))
    return describe(package / "mine.yaml", path)


def head_size(robot):
    shapes = [points_of(each, np.eye(4)) for each in robot.visuals if each.link == "head"]
    return np.ptp(np.vstack(shapes), axis=0)


@pytest.mark.parametrize(
    ("head", "more", "size"),
    [
        ("package://mine_description/meshes/cube.stl", "", 0.2),
        ("package://renamed/meshes/cube.obj", 'scale="-2 2 2"', 0.4),
        ("../meshes/cube.dae", "", 0.2),
        ("../meshes/halved.dae", "", 0.1),
        ("file://{package}/meshes/mm.stl", 'scale="0.001 0.001 0.001"', 0.2),
    ],
)
def test_meshes_are_found_and_scaled(package, head, more, size):
    robot = described(package, head.format(package=package), more)
    assert head_size(robot) == pytest.approx([size] * 3) and not robot.warnings


def test_an_installed_package_is_found(package, tmp_path, monkeypatch):
    (tmp_path / "share" / "other").mkdir(parents=True)
    trimesh.creation.box((0.3, 0.3, 0.3)).export(tmp_path / "share" / "other" / "head.STL")
    monkeypatch.setenv("AMENT_PREFIX_PATH", str(tmp_path))
    assert head_size(described(package, "package://other/head.STL"))[0] == pytest.approx(0.3)


def test_it_stands_on_its_sole_and_has_the_profiles_joints(package):
    robot = described(package)

    def pose(link, **joints):
        return robot.kinematics.link_pose(link, joints).round(7)

    assert robot.kinematics.root == "base_link" and robot.height == pytest.approx(1.1)
    assert pose("sole", hip=0.5) == pytest.approx(np.eye(4))
    assert pose(robot.camera)[:3, 3] == pytest.approx((0.1, 0, 1))
    assert pose(robot.camera)[:3, 1] == pytest.approx((0, 0, -1), abs=1e-6)  # unlike its own
    assert pose(robot.camera, pan=0.5)[:3, 2] == pytest.approx((np.cos(0.5), np.sin(0.5), 0))
    assert pose(robot.camera, hip=-0.5)[:3, 2] == pytest.approx((np.cos(0.5), 0, -np.sin(0.5)))
    assert pose("tip", extension=0.3)[:3, 3] == pytest.approx((0, -0.3, 0.7))
    assert robot.kinematics.with_mimics({"pan": 0.2})["flap"] == pytest.approx(0.4)
    with Portrait(100, 100, robot) as portrait:
        red, green, _ = portrait.render({}).reshape(-1, 3).T
    assert ((red > 150) & (green < 60)).sum() > 300


def test_a_robot_that_is_shorter_than_its_eyes_are_high_gets_a_stand(package):
    robot = described(package, edit=lambda text: text.replace("0 0 -0.5", "0 0 -0.01"))
    assert robot.kinematics.link_pose(robot.camera, {})[2, 3] == pytest.approx(1.0, abs=0.06)
    assert any(each.link == "base_link" for each in robot.visuals)


@pytest.mark.parametrize(
    ("head", "fault"),
    [
        ("package://absent/head.stl", "was not found.*source the meshes' workspace"),
        ("x" * 5000 + ".stl", "was not found"),
        ("../meshes/head.mesh", "is no STL, OBJ or DAE file"),
        ("../meshes/damaged.dae", "cannot be read"),
        ("../meshes/empty.stl", "has no triangles"),
        ("../meshes/huge.stl", "limit of 64 MiB"),
        ("../meshes/mm.stl", "lacks its `scale`"),
    ],
    ids=lambda text: text[-20:],
)
def test_an_unfit_mesh_is_named_and_a_plain_shape_is_drawn(package, head, fault):
    robot = described(package, head)
    (warning,) = robot.warnings
    assert head[-20:] in warning and re.search(fault, warning)
    assert 0 < head_size(robot).max() < 0.2
    robot_spec(robot, ACCENT).compile()


def test_with_no_mesh_at_all_it_is_drawn_from_its_profile(package):
    robot = described(package, "gone.stl", trunk="gone.stl")
    assert robot.urdf == describe(package / "mine.yaml").urdf
    assert "drawn from its profile" in robot.warnings[0]


def test_a_fine_mesh_is_made_coarse_and_a_flat_one_is_drawn(package):
    robot = described(package, "../meshes/fine.stl", trunk="../meshes/flat.obj")
    assert 10_000 < sum(len(each.faces) for each in robot.visuals) <= 80_000
    assert head_size(robot) == pytest.approx([0.8] * 3, abs=0.01)
    robot_spec(robot, ACCENT).compile()


def test_another_robots_urdf_is_refused(package):
    with pytest.raises(InputError, match=r"mine.urdf: it has no moving joint 'pan'.*pan_joint"):
        described(package, edit=lambda text: text.replace('"pan"', '"pan_joint"'))
    macro = '<xacro:include xmlns:xacro="http://ros.org/wiki/xacro" filename="arm"/></robot>'
    with pytest.raises(InputError, match="cannot expand it: No such file"):
        described(package, edit=lambda text: text.replace("</robot>", macro))


@given(st.data())
def test_a_damaged_urdf_is_refused_or_can_be_drawn(package, data):
    def damage(text):
        value = data.draw(st.sampled_from(list(re.finditer('"[^"]*"', text))))
        other = data.draw(
            st.sampled_from(["", "world", "head", "fixed", "0 0 0", "9e5 0 nan", "'"])
        )
        return f'{text[: value.start()]}"{other}"{text[value.end() :]}'

    try:
        robot = described(package, more='scale="1 1 1"', edit=damage)
    except InputError as error:
        assert "mine.urdf" in str(error)
    else:
        robot_spec(robot, ACCENT).compile()
