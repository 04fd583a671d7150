"""`rapport robot`, and the profiles that it drafts from a URDF."""

import json
import math
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from rapport.cli.robot import app
from rapport.core.errors import InputError
from rapport.core.motion import ArmPose, BodyPose
from rapport.core.paths import config_path
from rapport.robot.arm import flipped
from rapport.robot.drafting.draft import Draft
from rapport.robot.joint_tree import hinges_of
from rapport.robot.kinematics import Kinematics
from rapport.robot.profile import load_profile
from rapport.robot.wiring import profile_names

SIM = config_path("robots", "sim.urdf")
ARM = ArmPose((0.6, 0.48, -0.64), (0.8, 0.0, 0.6))
POSE = BodyPose(head_yaw=0.5, head_pitch=0.3, head_roll=0.2, left=ARM, right=flipped(ARM))


def robot(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def disguised(reversed_joints):
    """The simulated robot with names that say nothing, some of whose joints count backwards."""
    root, names = ElementTree.fromstring(SIM.read_text()), {}
    for number, joint in enumerate(root.findall("joint")):
        old, limit = joint.get("name"), joint.find("limit")
        sign = -1 if number in reversed_joints and joint.get("type") == "revolute" else 1
        names[old] = f"no: #{number}", sign
        joint.set("name", names[old][0])
        if sign < 0:
            axis = joint.find("axis")
            axis.set("xyz", " ".join(str(-float(part)) for part in axis.get("xyz").split()))
            lower, upper = float(limit.get("lower")), float(limit.get("upper"))
            limit.attrib |= {"lower": str(-upper), "upper": str(-lower)}
    return ElementTree.tostring(root, "unicode"), names


@settings(max_examples=8, deadline=None)
@given(st.sets(st.integers(0, 30), min_size=8))
def test_a_draft_moves_like_the_profile_whatever_the_names_and_signs(tmp_path_factory, backwards):
    text, names = disguised(backwards)
    path = tmp_path_factory.mktemp("draft") / "mine.yaml"
    path.write_text(Draft(text).text)
    draft, shipped = load_profile(path), load_profile("sim")
    made, wanted = draft.to_joints(POSE), shipped.to_joints(POSE)
    for joint in filter(re.compile("Head|Shoulder[PR]|Elbow").search, wanted):
        name, sign = names[joint]
        assert sign * made[name] == pytest.approx(wanted[joint], abs=0.03), joint
    assert draft.eye_height == pytest.approx(shipped.eye_height, abs=0.02)
    assert draft.shoulder_width == pytest.approx(shipped.shoulder_width, abs=0.02)


def test_the_drafted_shape_moves_as_the_urdf_does(tmp_path):
    out = tmp_path / "mine.yaml"
    assert "head, torso, left arm, right arm" in robot("new", SIM, "--out", out).output
    assert robot("new", SIM).output == out.read_text() and "CHECK" in out.read_text()
    draft, urdf = load_profile(out), Kinematics(SIM.read_text())
    joints = draft.to_joints(BodyPose(lean=0.3, tilt=0.2, right=flipped(ARM)))
    elbow = next(hinge for hinge in hinges_of(urdf) if hinge.name == "RElbowRoll")
    placed = draft.shape.placed(np.array([list(joints.values())]))
    placed = placed[0, draft.shape.names.index("right forearm"), 0]
    assert placed == pytest.approx(urdf.link_pose(next(iter(elbow.links)), joints)[:3, 3], abs=3e-3)
    with pytest.raises(InputError, match="exists already"):
        robot("new", SIM, "--out", out)


@pytest.mark.parametrize("facing", [None, math.pi])
def test_a_robot_that_faces_backwards_is_drafted(facing):
    first = re.search(r'<link name="(\w+)"', SIM.read_text())[1]
    turned = (
        '<link name="world"/><joint name="turned" type="fixed"><parent link="world"/>'
        f'<child link="{first}"/><origin rpy="0 0 {math.pi}"/></joint></robot>'
    )
    text = Draft(SIM.read_text().replace("</robot>", turned), facing).text
    assert "left_elbow: {LElbowRoll: -1}" in text and "head_pitch: {HeadPitch: 1}" in text


@pytest.mark.parametrize(
    ("text", "fault"),
    [("", "not valid XML"), ('<robot><link name="box"/></robot>', "no head that pans")],
)
def test_a_urdf_that_will_not_do_is_named_and_nothing_is_written(tmp_path, text, fault):
    (tmp_path / "bad.urdf").write_text(text)
    with pytest.raises(InputError, match=f"bad.urdf: .*{fault}"):
        robot("new", tmp_path / "bad.urdf", "--out", tmp_path / "out.yaml")
    assert not (tmp_path / "out.yaml").exists()


def test_list_says_what_each_robot_can_do():
    listed = {r["robot"]: r for r in map(json.loads, robot("list", "--json").output.splitlines())}
    assert list(listed) == profile_names()
    assert (listed["ari"]["hands"], listed["tiago"]["hands"]) == ("none", "hold")
    assert not listed["reachy_mini"]["drives"] and listed["stretch"]["parts"][1:] == ["right arm"]


def test_check_names_a_pose_that_would_hit_the_body(tmp_path):
    text = config_path("robots", "stretch.yaml").read_text()
    (tmp_path / "low.yaml").write_text(
        text.replace("carry: {joint_lift: 0.8", "carry: {joint_lift: 0")
    )
    result = robot("check", tmp_path / "low.yaml")
    assert result.exit_code == 1 and "wave (as nod)" in result.output
    assert "fault: from rest to carry: the right hand would hit the" in result.output
