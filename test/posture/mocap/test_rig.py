from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation
from support.actors import GUARD, Actor
from support.rigging import STYLES, write_bvh

from rapport.core.errors import InputError
from rapport.core.vectors import unit
from rapport.posture.mocap.bvh import END_SITE, BvhJoint, MotionCapture, parse_bvh
from rapport.posture.mocap.rig import find_rig

pytestmark = pytest.mark.filterwarnings("ignore:Gimbal lock")

STRAIGHT = ((0, 0.2, -1), (0, 0.2, -1))


def captured(actor, rig="Mixamo"):
    return parse_bvh(write_bvh(actor, replace(STYLES[rig], prefix="", calibration=0), 0.1))


@pytest.fixture(scope="module")
def walkers():
    actors = Actor(pace=1, left=GUARD), Actor(left=STRAIGHT, right=STRAIGHT)
    return [captured(actor, rig) for actor in actors for rig in ("CMU", "HumanIK")]


def nameless(capture):
    joints = [j if j.name == END_SITE else replace(j, name="bone") for j in capture.joints]
    return replace(capture, joints=joints)


def index(capture, name):
    return [joint.name for joint in capture.joints].index(name)


def without(capture, *names):
    cut = {index(capture, name) for name in names}
    kept = [j for j in range(len(capture.joints)) if cut.isdisjoint(capture.lineage(j))]
    joints = [capture.joints[j] for j in kept]
    joints = [replace(j, parent=[-1, *kept].index(j.parent) - 1) for j in joints]
    return MotionCapture(
        joints, capture.stamps, capture.positions[:, kept], capture.rotations[:, kept]
    )


def with_joint(capture, name, parent, offset):
    place = capture.positions[:, [parent]] + offset
    return MotionCapture(
        [*capture.joints, BvhJoint(name, parent, offset)],
        capture.stamps,
        np.concatenate([capture.positions, place], axis=1),
        np.concatenate([capture.rotations, capture.rotations[:, [parent]]], axis=1),
    )


def names_of(capture, rig):
    joints = (*rig.arms[0], rig.arms[1][0], *rig.legs[0], rig.head)
    return " ".join(capture.joints[joint].name for joint in joints)


USUAL = "LeftArm LeftForeArm LeftHand RightArm LeftUpLeg LeftLeg LeftFoot Head"


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.integers(0, 3), st.booleans(), st.floats(-3, 3), st.tuples(*[st.floats(-3, 3)] * 3))
def test_the_same_joints_in_any_unit_on_any_axes_named_or_not(walkers, which, named, size, turn):
    capture = walkers[which]
    positions = 10**size * capture.positions @ Rotation.from_rotvec(turn).as_matrix()
    moved = replace(capture if named else nameless(capture), positions=positions)
    found, usual = find_rig(moved), find_rig(capture)
    assert names_of(capture, usual) == USUAL
    assert (found.legs, found.head) == (usual.legs, usual.head)
    # Where a wrist or an elbow never bends, another joint along the bone serves as well.
    assert [arm[0] for arm in found.arms] == [arm[0] for arm in usual.arms]
    bones = (unit(np.diff(positions[:, np.array(rig.arms)], axis=2)) for rig in (found, usual))
    np.testing.assert_allclose(*bones, atol=1e-4)


def test_a_foot_that_is_named_for_its_ball_does_not_make_a_thigh_of_the_shin(walkers):
    capture = walkers[1]
    joints = [replace(joint, name=joint.name.replace("Foot", "Tibia")) for joint in capture.joints]
    for side in ("Left", "Right"):
        joints[index(capture, f"{side}Foot") + 1].name = f"{side}Foot"
    assert names_of(capture, find_rig(replace(capture, joints=joints))) == USUAL


def test_hands_that_are_only_targets_are_passed_over(walkers):
    capture = with_joint(walkers[1], "LeftHand", 0, (30, 0, 0))
    capture = with_joint(capture, "RightHand", 0, (-30, 0, 0))
    joints = [replace(j, name=j.name.replace("Hand", "Paw")) for j in capture.joints[:-2]]
    rig = find_rig(replace(capture, joints=joints + capture.joints[-2:]))
    assert rig.arms[0][:2] == find_rig(walkers[1]).arms[0][:2]


def test_an_eye_is_not_the_head(walkers):
    capture = with_joint(walkers[1], "Eye", index(walkers[1], "Head"), (3, 20, 5))
    assert find_rig(nameless(capture)).head == index(capture, "Head")


def test_a_body_without_a_head_is_still_read(walkers):
    assert find_rig(without(walkers[1], "Neck")).head is None


@pytest.mark.parametrize(
    ("cut", "cause"),
    [
        (("LeftUpLeg", "RightUpLeg"), "with two legs is.*LeftFoot and RightFoot"),
        (("LeftShoulder",), "with two arms is.*LeftHand and RightHand"),
        (("LeftHand", "RightHand"), "with two arms is"),
    ],
)
def test_a_part_of_a_body_is_refused_for_what_it_lacks(walkers, cut, cause):
    with pytest.raises(InputError, match=cause):
        find_rig(without(walkers[0], *cut))


def test_straight_legs_without_toes_or_names_do_not_say_which_way_it_faces(walkers):
    capture = walkers[3]
    positions = capture.positions.copy()
    for ankle in (index(capture, "LeftFoot"), index(capture, "RightFoot")):
        positions[:, ankle + 1] = positions[:, ankle]
    stumps = replace(capture, positions=positions)
    assert names_of(stumps, find_rig(stumps)) == USUAL
    with pytest.raises(InputError, match="left from its right"):
        find_rig(nameless(stumps))


def test_a_second_pair_of_legs_is_not_chosen_by_chance(walkers):
    capture = walkers[3]
    for side in (9, -9):
        capture = with_joint(capture, "bone", 0, (side, -5, -60))
        for offset in ((0, -42, 9), (0, -42, -9)):
            capture = with_joint(capture, "bone", len(capture.joints) - 1, offset)
    assert names_of(capture, find_rig(capture)) == USUAL
    with pytest.raises(InputError, match="more than one pair"):
        find_rig(nameless(capture))
