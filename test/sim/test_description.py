"""Robots that are drawn from their profiles."""

import math
import re
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport.core.errors import InputError
from rapport.core.geometry import FloorPose
from rapport.core.motion import ArmPose, BodyPose
from rapport.core.paths import config_path
from rapport.core.scene import Scene
from rapport.core.vectors import rotation, unit
from rapport.robot.drafting.draft import Draft
from rapport.robot.gaze import view_of
from rapport.robot.profile import load_profile
from rapport.robot.wiring import profile_names
from rapport.sim.body import Start
from rapport.sim.cameras import Cameras
from rapport.sim.description import describe
from rapport.sim.model import ACCENTS, robot_spec
from rapport.sim.world import World

MANUAL = Path(__file__).parents[2] / "docs" / "robots.md"
ROBOTS = [*profile_names(), "from the manual", "drafted", "shapeless", "geared"]


@pytest.fixture(scope="module")
def robots(tmp_path_factory):
    pepper = yaml.safe_load(config_path("robots", "pepper.yaml").read_text())
    geared = {  # servos that count in their own units
        "version": 1,
        "eye_height": 0.25,
        "joints": {
            "pan": {"range": [0, 180], "speed": 90, "rest": 100, "zero": 90},
            "<tilt>": {"range": [-0.2, 0.2], "speed": 1, "rest": 0.1},
            "spare": {"range": [1, 2], "speed": 1, "rest": 1},
        },
        "body": {"head_yaw": {"pan": -0.017}, "head_pitch": {"<tilt>": 3}},
    }
    texts = {
        "from the manual": re.search(r"```yaml\n(version.*?)```", MANUAL.read_text(), re.S)[1],
        "drafted": Draft(config_path("robots", "sim.urdf").read_text()).text,
        "shapeless": yaml.safe_dump(pepper | {"shape": {}}, sort_keys=False),
        "geared": yaml.safe_dump(geared),
    }
    described = {name: describe(name) for name in profile_names()}
    for name, text in texts.items():
        path = tmp_path_factory.mktemp("robot") / "mine.yaml"
        path.write_text(text)
        described[name] = describe(path)
    return described


def place(robot, link, joints):
    return robot.kinematics.link_pose(link, robot.profile.rest | joints)[:3, 3]


@pytest.mark.parametrize("name", ROBOTS)
def test_it_has_every_joint_and_its_camera_is_at_the_eyes(robots, name):
    robot = robots[name]
    assert robot.kinematics.root == "base_link"
    for joint, limits in robot.profile.joints.items():
        drawn = robot.kinematics.limits[joint]
        assert (drawn.lower, drawn.upper) == pytest.approx((limits.lower, limits.upper), abs=1e-3)
    slack = 0.11 if name == "sim" else 1e-6  # its camera is on the front of its head
    assert math.dist(place(robot, robot.camera, {}), robot.profile.eyes({})) < slack
    assert robot.profile.eye_height < robot.height < robot.profile.eye_height + 0.2


@pytest.mark.parametrize("name", ROBOTS)
@settings(max_examples=12)
@given(st.floats(-2, 2), st.floats(-0.6, 0.6), *[st.floats(-0.15, 0.15)] * 3)
def test_its_camera_looks_where_the_profile_says(robots, name, yaw, pitch, roll, lean, tilt):
    robot = robots[name]
    pose = BodyPose(head_yaw=yaw, head_pitch=pitch, head_roll=roll, lean=lean, tilt=tilt)
    joints = robot.profile.to_joints(pose)
    made = robot.profile.to_body(joints)
    view, camera = view_of(made), robot.kinematics.link_pose(robot.camera, joints)
    # `view_of` leaves out the sideways swing of a bowed head on a bent trunk.
    bent = math.hypot(made.lean, made.tilt)
    slack = 1e-3 + bent * (abs(made.head_pitch) + bent)
    assert math.dist(camera[:3, 2], rotation(view.yaw, view.pitch)[:, 0]) < slack
    assert camera[2, 1] < -0.6  # upright
    assert math.dist(camera[:3, 3], robot.profile.eyes(joints)) < 0.32


@pytest.mark.parametrize("name", ["pepper", "nao", "ari", "drafted", "shapeless"])
@pytest.mark.parametrize("side", ["left", "right"])
def test_a_straight_arm_goes_where_it_is_aimed(robots, name, side):
    robot, outwards = robots[name], 1 if side == "left" else -1
    for way in ((0.8, 0.6 * outwards, 0.0), (0.6, 0.48 * outwards, 0.64)):
        joints = robot.profile.to_joints(BodyPose(**{side: ArmPose(way, way)}))
        reach = place(robot, robot.hands[side], joints) - robot.profile.shoulder(side, joints)
        assert math.dist(unit(reach), way) < 0.25


@given(st.sampled_from(profile_names()), st.randoms(use_true_random=False))
def test_a_profile_with_parts_left_out_is_drawn_too(tmp_path_factory, name, chance):
    def some(entries):
        share = chance.choice((0, 0.5, 1))
        return {key: value for key, value in entries.items() if chance.random() < share}

    file = yaml.safe_load(config_path("robots", f"{name}.yaml").read_text())
    file |= {"body": some(file["body"]), "spills": [], "wiring": some(file["wiring"])}
    shape = file.get("shape", {})
    file["shape"] = {key: each if key == "axes" else some(each) for key, each in shape.items()}
    path = tmp_path_factory.mktemp("robot") / "mine.yaml"
    path.write_text(yaml.safe_dump(file, sort_keys=False))
    try:
        load_profile(path)
    except InputError:
        return
    robot = describe(path)
    assert robot.profile.joints.keys() <= robot.kinematics.limits.keys()
    assert place(robot, robot.camera, {}) == pytest.approx(robot.profile.eyes({}), abs=1e-6)
    robot_spec(robot, ACCENTS[0]).compile()


def test_pepper_leans_over_a_base_that_stays_put(robots):
    pepper = robots["pepper"]
    upright = place(pepper, pepper.camera, {})
    hip, knee = (place(pepper, pepper.camera, {j: -0.3}) for j in ("HipPitch", "KneePitch"))
    assert upright[0] + 0.1 < hip[0] < knee[0] - 0.05
    assert place(pepper, pepper.camera, {"HipRoll": 0.3})[1] > 0.1


def test_lifts_and_telescopes_carry_what_they_should(robots):
    def moved(name, link, joint, to):
        return place(robots[name], link, {joint: to}) - place(robots[name], link, {})

    camera = robots["tiago"].camera
    assert moved("tiago", camera, "torso_lift_joint", 0.35) == pytest.approx((0, 0, 0.2))
    assert moved("stretch", camera, "joint_lift", 0.9) == pytest.approx((0, 0, 0))
    assert moved("stretch", "right_grasp", "joint_lift", 0.9) == pytest.approx((0, 0, 0.3))
    assert moved("stretch", "right_grasp", "wrist_extension", 0.4) == pytest.approx((0, -0.4, 0))


@pytest.mark.parametrize("name", profile_names())
def test_each_joint_moves_something_that_is_drawn(robots, name):
    robot = robots[name]
    links = {visual.link for visual in robot.visuals}

    def poses(joints):
        return np.array([robot.kinematics.link_pose(link, joints) for link in links])

    for joint, limits in robot.profile.joints.items():
        assert not np.allclose(poses({joint: limits.lower}), poses({joint: limits.upper})), joint


@pytest.mark.parametrize("name", ["pepper", "stretch", "reachy_mini"])
def test_it_sees_another_robot_and_not_its_own_head(robots, name):
    other = Start("other", FloorPose(1.5, 0.4, math.pi), description=robots["tiago"])
    world = World(Scene(), robots=[Start("own", description=robots[name]), other])
    for body in world.room.bodies.values():
        body.joints = dict(body.description.profile.rest)
    with closing(Cameras(world)) as cameras:
        _, depth = cameras.head(world.robots[0])
    assert 1.0 < np.nanmin(depth[:400]) < 1.5


def test_a_room_is_a_tinted_floor_that_hides_nothing():
    kitchen = {"id": "kitchen", "type": "kitchen", "position": [2.5, 0, 1.25], "size": [4, 4, 2.5]}
    pictures = []
    for objects in ([], [kitchen]):
        with closing(Cameras(world := World(Scene(objects=objects)))) as cameras:
            pictures.append((cameras.overview().astype(int), cameras.head(world.robots[0])[0]))
    (bare, seen), (tinted, seen_with_it) = pictures
    assert (seen == seen_with_it).all()
    changed = np.abs(tinted - bare).max(axis=2) > 15
    assert changed[270:].mean() > 0.2 and not changed[:100].any()
