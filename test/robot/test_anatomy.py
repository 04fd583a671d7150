"""What a draft makes of robots of many builds, and what `robot check` finds wrong with one."""

import math
import sys

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from support.urdfs import J, X, Y, chain, end, pair, urdf
from typer.testing import CliRunner

from rapport.cli.robot import app
from rapport.core.errors import InputError
from rapport.core.files import validate
from rapport.core.motion import ArmPose, BodyPose
from rapport.core.paths import config_path
from rapport.expression.motion import dry_run
from rapport.expression.motion.pose_graph import EXAMPLE_MOODS
from rapport.expression.repertoire import load_repertoire
from rapport.robot.arm import flipped
from rapport.robot.checking import check_anatomy
from rapport.robot.drafting.draft import MAX_JOINTS, Draft
from rapport.robot.kinematics import Kinematics
from rapport.robot.profile import Profile
from rapport.robot.profile_file import ProfileFile
from rapport.robot.wiring import profile_names

PAN, TILT = J("pan", (0, 0, 1.1)), J("tilt", (0, 0, 0.05), Y, (-0.4, 0.9))
FACE = end("face", (0.08, 0, 0.08))
HEAD = chain("base", PAN, TILT, FACE)
PITCH, ROLL = J("a", (0, 0.15, 1), Y, (-3, 1)), J("b", (0, 0.03, 0), X, (-0.1, 2))
TWIST, ELBOW = J("c", (0, 0, -0.1)), J("d", (0, 0, -0.15), Y, (-2.2, 0))
HAND = end("tip", (0, 0, -0.22))
WHEELS = pair("base", J("w", (0, 0.2, 0.05), Y, None))
LEG = [J("h", (0, 0.08, 0.6), Y), J("k", (0, 0, -0.3), Y), J("n", (0, 0, -0.3), Y)]
MANIPULATOR = chain(
    "base",
    J("m1", (0.2, 0, 0.4)),
    J("m2", (0, 0, 0.1), Y),
    J("m3", (0, 0, 0.45), Y),
    J("m4", (0, 0, 0.4)),
    J("m5", (0, 0, 0.05), Y),
    end("tool", (0, 0, 0.1)),
)
ARMS = {
    "shoulder_pitch shoulder_roll twist elbow": [PITCH, ROLL, TWIST, ELBOW],
    "shoulder_pitch shoulder_roll elbow": [PITCH, ROLL, J("d", (0, 0, -0.2), X, (-1.5, 0))],
    "shoulder_pitch twist elbow": [PITCH, TWIST, ELBOW],
    "shoulder_pitch shoulder_roll": [PITCH, ROLL],
    "shoulder_pitch elbow": [PITCH, ELBOW],
    "shoulder_pitch": [PITCH],
}
FULL = HEAD + pair("base", PITCH, ROLL, TWIST, ELBOW, HAND)


def drafted(joints, **options):
    text = urdf(joints, **options)
    file = validate(yaml.safe_load(Draft(text).text), ProfileFile)
    return Profile("mine", file), file, Kinematics(text)


def commanded(file):
    return {joint for controller in file.wiring.controllers for joint in controller.joints}


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def pointed(profile, kinematics, way):
    """The directions of both last links when the arms are aimed that way, the right mirrored."""
    arm = ArmPose(way, way)
    joints = profile.to_joints(BodyPose(left=arm, right=flipped(arm)))
    ways = [-kinematics.link_pose(f"{side}_tip", joints)[:3, 2] for side in ("left", "right")]
    return np.array([ways[0], ways[1] * (1, -1, 1)])


@pytest.mark.parametrize("movements", ARMS)
def test_an_arm_of_few_joints_points_where_it_is_aimed(movements):
    profile, file, kinematics = drafted(HEAD + pair("base", *ARMS[movements], HAND))
    assert [m.removeprefix("left_") for m in file.body if "left" in m] == movements.split()
    way = (0.64, 0.6, 0.48) if "roll" in movements else (0.8, 0.0, 0.6)
    assert pointed(profile, kinematics, way) == pytest.approx(np.array([way, way]), abs=0.03)


def test_a_slanted_shoulder_points_true():
    slanted = J("a", PITCH.at, (0, math.cos(0.5), math.sin(0.5)), PITCH.limits)
    profile, _, kinematics = drafted(HEAD + pair("base", slanted, ROLL, TWIST, ELBOW, HAND))
    way = (0.64, 0.6, 0.48)
    assert pointed(profile, kinematics, way) == pytest.approx(np.array([way, way]), abs=0.03)


def test_an_elbow_that_bends_only_inwards_is_kept_from_the_chest():
    profile, *_ = drafted(HEAD + pair("base", *ARMS["shoulder_pitch shoulder_roll elbow"], HAND))
    assert -1.0 < profile.joints["left_d"].lower < -0.5


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.sampled_from([*ARMS]), st.sampled_from([0, 1, 2, 3, 0.5, 2.6]), st.randoms())
def test_turning_and_renaming_a_robot_does_not_change_its_draft(movements, quarters, chance):
    joints = HEAD + WHEELS + pair("base", *ARMS[movements], HAND)
    numbers = chance.sample(range(100), len(joints))
    names = {joint.name: f"j{number}" for joint, number in zip(joints, numbers, strict=True)}
    plain, other = drafted(joints)[1], drafted(joints, yaw=quarters * math.pi / 2, names=names)[1]
    assert other.body == {m: {names[j]: g for j, g in on.items()} for m, on in plain.body.items()}
    assert other.joints == {names[name]: entry for name, entry in plain.joints.items()}


def test_the_facing_can_be_given_and_doubt_about_it_is_marked():
    bare = urdf(chain("base", PAN, J("tilt", (0, 0, 0.05), X), end("top", (0, 0, 0.1))))
    assert "# CHECK: It faces" in Draft(bare).text
    assert "head_pitch: {tilt: -1}" in Draft(bare, math.pi / 2).text
    assert "head_pitch: {tilt: 1}" in Draft(bare, -math.pi / 2).text


@pytest.mark.parametrize(
    "neck",
    [
        [PAN, TILT, J("more", (0, 0, 0.05), Y, mimic=("tilt", 1))],
        [PAN, TILT, J("neck_2", (0, 0, 0.05), Y)],
        [J("tilt", PAN.at, Y), J("pan", (0, 0, 0.05), mimic=("motor", -2))],
        [PAN, J("u", axis=(0.5, -0.866, 0)), J("v", axis=(0.866, 0.5, 0))],
    ],
    ids=["a mimic adds", "two pitches", "geared from a motor", "a gimbal askew"],
)
def test_an_odd_neck_looks_where_it_is_told(neck):
    motor = chain("base", J("motor", (0, 0, 0.5)))
    profile, _, kinematics = drafted(chain("base", *neck, FACE) + motor)
    for pose, ahead in (
        (BodyPose(head_yaw=0.5), (math.cos(0.5), math.sin(0.5), 0)),
        (BodyPose(head_pitch=0.4), (math.cos(0.4), 0, -math.sin(0.4))),
    ):
        face = kinematics.link_pose("face", profile.to_joints(pose))
        assert face[:3, 0] == pytest.approx(ahead, abs=0.04)


@pytest.mark.parametrize(
    "extra",
    [J("x", (0.05, 0, 0.02), Y), J("x", (0.05, 0, 0.1), X, None), J("x", axis=X, limits=(0, 0.1))],
    ids=["eyelids", "a spinning laser", "a jaw"],
)
def test_a_joint_of_the_face_is_no_part_of_the_neck(extra):
    assert commanded(drafted(chain("base", PAN, TILT, extra))[1]) == {"pan", "tilt"}


def test_aiming_follows_a_lift_that_is_never_commanded():
    lift = J("lift", (0.2, 0, 0.3), limits=(0, 0.6), kind="prismatic")
    follower = J("torso", kind="prismatic", mimic=("lift", 0.5))
    joints = chain("base", follower, PAN, TILT, FACE) + chain("base", lift, J("m", axis=Y))
    profile, file, _ = drafted(joints)
    assert commanded(file) == {"pan", "tilt"}
    assert profile.eyes({"lift": 0.4})[2] == pytest.approx(profile.eye_height + 0.2)


def test_a_taller_manipulator_is_not_taken_for_the_head_and_every_joint_is_accounted_for():
    joints = HEAD + WHEELS + MANIPULATOR
    draft = Draft(urdf(joints))
    assert commanded(drafted(joints)[1]) == {"pan", "tilt"}
    reasons = {joint: reason for reason, names in draft.left_out.items() for joint in names}
    assert {*reasons} == {"left_w", "right_w", "m1", "m2", "m3", "m4", "m5"}
    assert "wheel" in reasons["left_w"] and "an arm" in reasons["m3"] and "m1, m2" in draft.text


def test_legs_and_the_waist_above_them_are_never_commanded():
    joints = chain("base", J("bend", (0, 0, 0.7), Y), J("pan", (0, 0, 0.5)), TILT, FACE)
    assert commanded(drafted(joints + pair("base", *LEG))[1]) == {"pan", "tilt"}
    assert commanded(drafted(joints)[1]) == {"bend", "pan", "tilt"}


def test_hands_that_would_hang_through_the_table_rest_above_it():
    low = J("a", (0, 0.15, 0.42), Y, (-3, 1))
    arms = pair("base", low, ROLL, TWIST, ELBOW, HAND)
    profile, _, kinematics = drafted(
        chain("base", J("pan", (0, 0, 0.5)), TILT) + arms,
        names={"left_a": "arm_l", "right_a": "arm_r"},
    )
    assert kinematics.link_pose("left_tip", profile.rest)[2, 3] > 0.1


def test_forearms_that_would_cross_gesture_less_and_do_not_stop_short():
    profile, *_ = drafted(HEAD + pair("base", PITCH, ROLL, TWIST, ELBOW, end("tip", (0, 0, -0.5))))
    for mood in EXAMPLE_MOODS[:3]:
        played = dry_run.dry_run(profile, load_repertoire(), "rolling", mood)
        assert not [*dry_run.faults(profile, played)]
        assert np.ptp(played.trajectory.curve.positions, axis=0).max() > 0.15


@pytest.mark.parametrize(
    "joints",
    [
        MANIPULATOR,
        WHEELS + chain("base", J("spin", (0, 0, 0.3), limits=None)),
        pair("base", *LEG),
        pair("base", *LEG)
        + pair("base", *(J(f"{j.name}2", (0.4 * (j is LEG[0]), *j.at[1:]), Y) for j in LEG)),
    ],
    ids=["a bare arm", "a base with a laser", "two legs", "four legs"],
)
def test_what_has_no_head_and_no_arms_is_refused(joints):
    with pytest.raises(InputError, match="no head that pans"):
        Draft(urdf(joints))


@pytest.mark.parametrize(
    ("joints", "fault"),
    [
        (chain("base", *(J(f"j{n}") for n in range(MAX_JOINTS + 1))), "the limit is 250"),
        (chain("base", J("pan", (0, 0, 1100)), TILT), "give lengths in metres"),
    ],
)
def test_a_urdf_past_the_limits_is_refused(joints, fault):
    with pytest.raises(InputError, match=fault):
        Draft(urdf(joints))


def faults(joints, change, with_urdf=True):
    written = yaml.safe_load(Draft(urdf(joints)).text)
    change(written)
    file = validate(written, ProfileFile)
    return check_anatomy(Profile("mine", file), file, urdf(joints) if with_urdf else None).faults


@pytest.mark.parametrize("with_urdf", [True, False])
def test_check_catches_a_head_that_is_an_arm(with_urdf):
    def wrist_as_head(file):
        yaw = "m4" if with_urdf else "wrist_yaw"
        file["joints"] |= {name: {"range": [-1, 1], "speed": 1} for name in (yaw, "m5")}
        file["body"] = {"head_yaw": {yaw: 1}, "head_pitch": {"m5": 1}}

    (fault,) = faults(HEAD + MANIPULATOR, wrist_as_head, with_urdf)
    assert fault.startswith("its head is an arm")


def test_check_catches_a_head_that_is_one_of_two_arms():
    def arm_as_head(file):
        file["body"] = {"head_yaw": {"left_c": 1}, "head_pitch": {"left_d": 1}}

    assert "its head is an arm: left_a is one of a pair" in faults(FULL, arm_as_head)[0]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda file: file["body"].update(head_pitch={"tilt": -1}), "head_pitch turns the head"),
        (lambda file: file["body"].update(left_shoulder_pitch={"left_a": -1}), "left arm points"),
        (lambda file: file["joints"]["pan"].update(range=[-2, 2]), "pan goes past the URDF's"),
    ],
)
def test_check_holds_a_profile_against_the_urdf(change, fault):
    assert faults(FULL, lambda _: None) == []
    (found,) = faults(FULL, change)
    assert fault in found


@pytest.mark.parametrize("name", profile_names())
def test_no_shipped_head_is_an_arm(name):
    file = validate(yaml.safe_load(config_path("robots", f"{name}.yaml").read_text()), ProfileFile)
    assert check_anatomy(Profile(name, file), file).faults == []


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"mixed": ["head_yaw", "head_yaw"]}, "as many joints as movements"),
        ({"fixed": {"left_elbow": 0.5}}, "without a joint"),
    ],
)
def test_keys_that_contradict_the_body_are_refused(keys, fault):
    with pytest.raises(InputError, match=fault):
        faults(FULL, lambda file: file.update(keys))


@pytest.fixture
def files(tmp_path):
    (tmp_path / "mine.urdf").write_text(urdf(HEAD + WHEELS))
    said = run("new", tmp_path / "mine.urdf", "--out", tmp_path / "mine.yaml").output
    assert "left out: left_w, right_w: a wheel" in said
    return tmp_path / "mine.yaml", "--urdf", tmp_path / "mine.urdf", "--picture", tmp_path / "a.png"


def test_check_draws_the_poses_and_overwrites_no_picture(files):
    assert run("check", *files).exit_code == 0
    _, left, down = np.split(np.asarray(Image.open(files[-1]))[40:], 3, axis=1)
    assert (left != down).any(axis=2).mean() > 0.005
    with pytest.raises(InputError, match="is not there"):
        run("check", *files)


def test_without_the_simulator_check_says_that_it_did_not_draw(files, monkeypatch):
    monkeypatch.setitem(sys.modules, "mujoco", None)
    result = run("check", *files)
    assert result.exit_code == 0 and not files[-1].exists()
    assert "The drawing was left out: the simulator needs mujoco" in result.output
