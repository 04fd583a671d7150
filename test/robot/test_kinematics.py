import math

import mujoco
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.core.geometry import FloorPose
from rapport.core.paths import config_path
from rapport.robot.kinematics import Kinematics

URDF = config_path("robots", "sim.urdf").read_text()
ROBOT = Kinematics(URDF)
MODEL = mujoco.MjModel.from_xml_string(URDF)
CRANE = """<robot name="crane">
  <link name="foot"/><link name="mast"/><link name="hook"/>
  <joint name="slew" type="continuous">
    <parent link="foot"/><child link="mast"/><origin xyz="0 0 2"/><axis xyz="0 0 5"/>
  </joint>
  <joint name="trolley" type="prismatic">
    <parent link="mast"/><child link="hook"/><limit upper="3" velocity="1"/>
  </joint>
</robot>"""

poses = st.fixed_dictionaries({n: st.floats(j.lower, j.upper) for n, j in ROBOT.limits.items()})


@given(poses)
def test_it_agrees_with_mujoco(joints):
    data = mujoco.MjData(MODEL)
    for name, position in ROBOT.with_mimics(joints).items():
        data.joint(name).qpos = position
    mujoco.mj_kinematics(MODEL, data)
    for link in ("camera_optical_frame", "left_grasp", "right_thumb", "sleeve"):
        pose = ROBOT.link_pose(link, joints)
        assert pose[:3, 3] == pytest.approx(data.body(link).xpos, abs=1e-6)
        assert pose[:3, :3].ravel() == pytest.approx(data.body(link).xmat, abs=1e-6)


def test_the_camera_looks_ahead_of_the_base():
    pose = ROBOT.link_pose(
        "camera_optical_frame", {"HeadYaw": math.nan}, FloorPose(1, 2, math.pi / 2)
    )
    assert pose[:3, 3] == pytest.approx((1.0, 2.1, 1.2))
    assert pose[:3, :3] == pytest.approx(np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]]), abs=1e-6)


def test_reach_stops_at_the_limits():
    crane, posture = Kinematics(CRANE), {"slew": 1.0, "trolley": 1.0}
    for y, trolley in ((2.0, 2.0), (9.0, 3.0)):
        joints = crane.reach("hook", (0.0, y, 2.0), posture)
        assert joints == pytest.approx({"slew": math.pi / 2, "trolley": trolley}, abs=0.05)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</robot>", "", "not valid XML"),
        ("robot", "sdf", "needs a <robot>"),
        ("0 0 2", "0 0 ${height}", "xacro"),
        ("0 0 2", "0 nan 2", "3 finite"),
        ("0 0 5", "0 0 0", "axis is zero"),
        ("continuous", "continous", "did you mean 'continuous'"),
        ('<child link="hook"/>', '<child link="hock"/>', "no link 'hock'"),
        ('<child link="hook"/>', '<child link="mast"/>', "two joints"),
        ('<parent link="foot"/>', '<parent link="hook"/>', "one tree"),
    ],
)
def test_a_bad_urdf_is_explained(old, new, cause):
    with pytest.raises(InputError, match=cause):
        Kinematics(CRANE.replace(old, new))


def test_an_unknown_link_is_explained():
    with pytest.raises(InputError, match="did you mean 'hook'"):
        Kinematics(CRANE).link_pose("hooks", {})


@given(st.integers(0, len(CRANE)), st.integers(0, 30), st.text(max_size=5))
def test_a_damaged_urdf_never_crashes(start, count, inserted):
    try:
        Kinematics(CRANE[:start] + inserted + CRANE[start + count :]).link_pose("hook", {})
    except InputError as error:
        assert "URDF" in str(error)
