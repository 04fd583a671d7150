import copy
import itertools
import math
import re

import numpy as np
import pytest
import yaml
from support.self_contact import SelfContact

from rapport.core.errors import InputError
from rapport.core.feelings import Mood
from rapport.core.paths import config_path, share_dir
from rapport.expression.faces import load_faces
from rapport.expression.motion.pose_graph import EXAMPLE_MOODS, LARGEST, READY, SMALLEST
from rapport.expression.motion.pose_math import aim_arm, with_parts
from rapport.expression.repertoire import load_repertoire
from rapport.robot.profile import load_profile

REPERTOIRE = load_repertoire()
GRAPH = REPERTOIRE.graph
MANUAL = (share_dir() / "docs" / "extending.md").read_text(encoding="utf-8")
OWN_FILE = re.search(r"```yaml\n(version: 1\ngestures:.*?)```", MANUAL, re.DOTALL)[1]
TOUCH = 0.002  # m of overlap that counts as touching


def faults(profile, contact, poses):
    path = profile.to_joint_path(poses)
    for joints, (name, limits) in itertools.product(path, profile.joints.items()):
        if not limits.lower <= joints[name] <= limits.upper:
            yield name
    if (deepest := contact.deepest_along(path)) and deepest.depth > TOUCH:
        yield deepest


def test_no_gesture_in_any_mood_passes_through_the_body_or_leaves_the_limits():
    profile, contact, found = load_profile("sim"), SelfContact(), []
    for verb, mood in itertools.product(GRAPH.verbs.values(), EXAMPLE_MOODS):
        stand = GRAPH.stand(mood)
        ready = with_parts(stand, GRAPH.poses[READY].at(mood), verb.parts_on("left"))
        ways = [(1, "right", stand), (LARGEST, "left", ready), (SMALLEST, "right", stand)]
        for size, side, around in ways:
            keys = [frame.body for frame in GRAPH.frames(verb.name, mood, size, side)]
            for fault in faults(profile, contact, [around, *keys, around]):
                found.append((verb.name, mood.octant, size, fault))
    assert found == []


def test_pointing_anywhere_keeps_clear_of_the_body():
    profile, contact = load_profile("sim"), SelfContact()
    directions = itertools.product((-1, 0, 1), (-1, 0, 1), (-2, 0, 2))
    for direction, mood in itertools.product(directions, EXAMPLE_MOODS):
        (frame,) = GRAPH.frames("point_at", mood)
        aimed = aim_arm(frame.body, direction, "right")
        assert not list(faults(profile, contact, [GRAPH.stand(mood), aimed])), direction


@pytest.mark.parametrize(("robot", "most_degrees"), [("sim", 12), ("pepper", 36)])
def test_the_limits_leave_each_gesture_its_shape_and_pace(robot, most_degrees):
    profile = copy.copy(load_profile(robot))
    profile.shape = load_profile("sim").shape  # none: Pepper's tablet would keep its hands away
    for name in REPERTOIRE.gestures:
        frames = GRAPH.frames(name, Mood())
        path = profile.to_joint_path([GRAPH.stand(Mood()), *(frame.body for frame in frames)])
        for frame, (before, joints) in zip(frames, itertools.pairwise(path), strict=True):
            made, asked = profile.to_body(joints).right, frame.body.right
            nearness = min(np.dot(made.upper, asked.upper), np.dot(made.fore, asked.fore))
            assert nearness > math.cos(math.radians(most_degrees)), frame.pose
            for joint, limits in profile.joints.items():
                peak = 1.5 * abs(joints[joint] - before[joint]) / frame.seconds  # of a cubic
                assert peak <= limits.speed, (frame.pose, joint)


def test_emotions_have_faces_and_strong_ones_set_off_reactions():
    emotions = yaml.safe_load(config_path("emotions.yaml").read_text())["emotions"]
    assert all(map(load_faces().for_emotion, emotions))
    assert set(REPERTOIRE.reactions) <= set(emotions)
    shown = [REPERTOIRE.reaction(name, 0.9) for name in ("fear", "joy", "distress", "hope")]
    assert shown == ["flinch", "cheer", "slump", None]
    assert REPERTOIRE.reaction("fear", 0.1) is None


def test_every_gesture_says_what_it_means():
    assert len(REPERTOIRE.gestures) >= 40
    assert len({verb.meaning for verb in REPERTOIRE.gestures.values()}) == len(REPERTOIRE.gestures)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_manuals_own_gesture_is_added(tmp_path, encoding):
    path = tmp_path / "mine.yaml"
    path.write_text(OWN_FILE.replace("high_five", "High five"), encoding, newline="\r\n")
    mine = load_repertoire(path)
    verb = mine.gestures["high_five"]
    assert (verb.parts, verb.stroke) == ({"arm", "head"}, 1)
    assert mine.reaction("pride", 1) == "high_five" and "high_five" not in REPERTOIRE.gestures
    first, second = mine.graph.frames("high_five", Mood())
    assert first.body.right.upper[1] < 0 and first.body.right.palm == second.body.right.palm


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("palm: forward", "palm: forwrd", r"mine.yaml:\d+: .*did you mean 'forward'"),
        ("palm: forward", "palm: up down", "points nowhere"),
        ("head_pitch", "head_pich", "did you mean 'head_pitch'"),
        ("seconds: 0.5", "seconds: 0", "greater than or equal to 0.05"),
        ("seconds: 0.5", "stroke: true\n        seconds: 0.5", "two keys are the stroke"),
        ("bored:", "board:", "did you mean 'bored'"),
        ("gesture: high_five", "gesture: high_fife", "did you mean 'high_five'"),
        ("pride:", "prid:", "did you mean 'pride'"),
        ("  high_five:", "  idle:", "is a posture"),
        ("  high_five:", "  <b>:", "letters, digits"),
        ("    keys:", "    blended: false\n    keys:", "must be blended"),
    ],
)
def test_a_faulty_gesture_file_is_explained(tmp_path, old, new, cause):
    (path := tmp_path / "mine.yaml").write_text(OWN_FILE.replace(old, new))
    with pytest.raises(InputError, match=cause):
        load_repertoire(path)
