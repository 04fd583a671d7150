import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport.core.geometry import FloorPose
from rapport.robot.frames.clocks import Clocks
from rapport.robot.frames.placement import Placement
from rapport.robot.kinematics import Kinematics

LEANING = """<robot name="r"><link name="torso"/><link name="leg"/><link name="sole"/>
<joint name="hip" type="continuous"><parent link="torso"/><child link="leg"/>
  <origin xyz="0 0 -0.3"/><axis xyz="0 1 0"/></joint>
<joint name="ankle" type="fixed"><parent link="leg"/><child link="sole"/>
  <origin xyz="0 0.05 -0.5"/></joint></robot>"""


def test_odometry_of_a_leaning_torso_gives_its_place_and_the_legs_its_height():
    placement = Placement(Clocks(False), "sole")
    placement.kinematics = Kinematics(LEANING)
    placement.add_joints(1.0, {"hip": -0.5})
    placement.add_joints(1.0, {"wheel": 3.0})  # from a second publisher
    placement.add_odometry(0.9, FloorPose(2.0, 1.0, math.pi - 0.1), "torso")
    placement.add_odometry(1.1, FloorPose(2.2, 1.0, 0.1 - math.pi), "torso")
    pose = placement.pose("torso", 1.0)
    assert pose[:3, 3] == pytest.approx((2.1, 1.0, 0.5 + 0.3 * math.cos(0.5)))
    assert pose[:3, 0] == pytest.approx((-math.cos(0.5), 0, -math.sin(0.5)))


def test_tf_reaches_the_world_from_above_and_survives_a_loop():
    placement = Placement(Clocks(False))
    for parent, child in [("map", "odom"), ("map", "wall"), ("a", "b"), ("b", "a")]:
        placement.tree.add(parent, child, None, (len(child), 0, 0, 0, 0, 0, 1))
    placement.tree.add("wall", "camera", 1.0, (0, 0, 2, 0, 0, 0, 1))
    placement.tree.add("wall", "camera", 1.2, (0, 0, 3, 0, 0, 0, -1))
    assert placement.pose("camera", 1.1)[:3, 3] == pytest.approx((0, 0, 2.5))
    assert placement.pose("a", 1.0) is None


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.floats(2, 1e6) | st.floats(-1e6, -2), st.lists(st.floats(0, 0.3), min_size=1))
def test_streams_of_a_wrong_clock_stay_in_step_and_one_of_ours_is_left_alone(skew, delays):
    clocks = Clocks(True)
    for index, delay in enumerate(delays):
        now = 2e6 + index / 2
        clocks.note("joints", now + skew - 0.005, now)
        clocks.note("camera", now + skew - 0.005 - delay, now)
        clocks.note("webcam", now - delay, now)
        assert clocks.offset("camera") == clocks.offset("joints")
        assert clocks.offset("camera") == pytest.approx(-skew, abs=0.01)
        assert clocks.offset("webcam") == 0


@pytest.mark.parametrize("error", [-100.0, 100.0])
def test_a_clock_that_is_put_right_is_believed_again(error):
    clocks = Clocks(True)
    for now in range(1000, 1030):
        clocks.note("camera", now + error * (now < 1015), now + 0.05)
        assert now >= 1015 or clocks.problem("camera")
    assert not clocks.problem("camera")
