import math
from contextlib import closing

import numpy as np
import pytest
from support.self_contact import SelfContact
from support.simulated_robot import Robot

from rapport.core.motion import Face
from rapport.robot.profile import load_profile
from rapport.sim.cameras import Cameras
from rapport.sim.portrait import Portrait


@pytest.fixture(scope="module")
def portrait():
    with Portrait(300, 300) as opened:
        yield opened


def changes(portrait, joints, face):
    """The rows and columns that differ from the robot at rest."""
    difference = portrait.render(joints, face).astype(int) - portrait.render({})
    return np.nonzero(np.abs(difference).max(axis=2) > 40)


def test_each_feature_shows_in_its_own_place_on_the_face(portrait):
    heights = {}
    for feature in ("brow_height", "brow_slant", "eyes", "smile", "mouth_open"):
        rows, columns = changes(portrait, {}, Face(**{feature: 1.0}))
        assert len(rows) > 20 and np.ptp(columns) < 50
        heights[feature] = rows.mean()
    assert max(heights["brow_height"], heights["brow_slant"]) < heights["eyes"]
    assert heights["eyes"] < min(heights["smile"], heights["mouth_open"])
    assert not len(changes(portrait, {}, Face(smile=math.nan))[0])


def test_the_face_shows_in_the_room_but_not_to_its_own_camera():
    robot = Robot()
    robot.succeed("turn", amount=-1.2)
    pictures = []
    with closing(Cameras(robot.world)) as cameras:
        for face in (Face(), Face(smile=1, eyes=1, mouth_open=1)):
            robot.own.body.face = face
            pictures.append((cameras.overview(), cameras.head(robot.own)[0]))
    (room, seen), (room_after, seen_after) = pictures
    assert (room != room_after).any(axis=2).sum() > 50 and (seen == seen_after).all()


def test_its_left_arm_is_on_the_right_of_the_picture(portrait):
    _, columns = changes(portrait, {"LShoulderRoll": 1.4}, Face())
    assert columns.min() > 150 and columns.max() > 270


def test_an_arm_in_the_body_is_found_even_on_the_way():
    contact, rest = SelfContact(), load_profile("sim").rest
    inside = rest | {"RElbowYaw": 0.0, "RElbowRoll": 1.5}
    assert contact.deepest(rest) is None
    assert "pelvis" in contact.deepest(inside).links
    before, behind = (inside | {"RElbowYaw": 1.5}, inside | {"RElbowYaw": -1.5})
    assert contact.deepest(before) is None and contact.deepest(behind) is None
    assert contact.deepest_along([before, behind]).depth > 0.02
