import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.actors import GUARD, SIDEWAYS, Actor
from support.rigging import STYLES, Style, write_bvh

from rapport.core.errors import InputError
from rapport.expression.motion.pose_math import to_vector
from rapport.posture.mocap import bvh
from rapport.posture.mocap.recordings import read_bvh
from rapport.posture.mocap.retargeting import skeletons_of
from rapport.posture.reader import BodyReader
from rapport.posture.self_model import SelfModel
from rapport.posture.skeleton import sighting_of

pytestmark = pytest.mark.filterwarnings("ignore:Gimbal lock")

WALKER = Actor(pace=0.8, heading=2.0, lean=0.2, nod=0.3, glance=0.4, left=GUARD)
SHORT = write_bvh(WALKER, Style(), 0.1)


def sightings(text):
    return [(stamp, sighting_of(each)) for stamp, each in skeletons_of(bvh.parse_bvh(text))]


@pytest.fixture(scope="module")
def model():
    return SelfModel.practised()


def affect(model, recording):
    reader = BodyReader(model)
    for stamp, sighting in recording:
        reader.see(sighting, stamp)
    summary = reader.summary()
    return summary.pleasure, summary.arousal, summary.dominance


@pytest.fixture(scope="module")
def usual(model):
    return affect(model, sightings(write_bvh(WALKER, Style(), 1.5)))


@pytest.fixture(scope="module")
def usual_pose():
    return sightings(SHORT)[0][1].pose


@pytest.mark.parametrize("rig", STYLES)
def test_the_same_walk_has_the_same_poses_on_every_rig(usual_pose, rig):
    (start, first), *_, (end, last) = sightings(write_bvh(WALKER, STYLES[rig], 0.15))
    pose, usual = first.pose, usual_pose
    angles = pose.lean, pose.lean + pose.head_pitch, pose.head_yaw
    assert angles == pytest.approx((0.14, 0.5, 0.4), abs=0.02)  # the spine bends above the hips
    for arm, wanted in ((pose.left, usual.left), (pose.right, usual.right)):
        assert arm.fore == pytest.approx(wanted.fore, abs=0.04)
        assert arm.upper == pytest.approx(wanted.upper, abs=0.15 if STYLES[rig].cmu else 0.04)
    way = (last.place - first.place) / last.stature
    assert (np.linalg.norm(way) / (end - start), way[2]) == pytest.approx((0.8, 0), abs=0.01)


@pytest.mark.parametrize("rig", ["Bandai", "Kinect"])
def test_the_same_walk_reads_the_same(model, usual, rig):
    recording = sightings(write_bvh(WALKER, STYLES[rig], 1.5))
    assert affect(model, recording) == pytest.approx(usual, abs=0.05)


def test_arms_that_hang_straight_from_cmus_wide_shoulders_hang_as_anyones_do():
    straight = ((0, 0.07, -1), (0, 0.07, -1))
    text = write_bvh(Actor(left=straight, right=straight), STYLES["CMU"], 0.1)
    pose = sightings(text)[0][1].pose
    assert (pose.left.upper[1], pose.right.upper[1]) == pytest.approx((0.2, -0.2), abs=0.02)


def test_a_neck_that_rests_tipped_back_on_cmus_skeleton_explains_a_lower_head():
    text = write_bvh(Actor(nod=0.2), STYLES["CMU for 3ds Max"], 0.1)
    tipped = text.replace("OFFSET 0.000000 8.000000 0.000000", "OFFSET 0 8 -0.8")
    pitches = [sightings(each)[0][1].pose.head_pitch for each in (text, tipped)]
    assert pitches == pytest.approx([0.2, 0.0], abs=0.02)


@pytest.mark.parametrize("rig", ["Mixamo", "Bandai", "nameless", "CMU for 3ds Max"])
@pytest.mark.parametrize("nod", [-0.7, 1.0])
def test_a_head_that_is_never_level_is_read_as_it_is(rig, nod):
    ((_, sighting), *_) = sightings(write_bvh(Actor(nod=nod), STYLES[rig], 0.1))
    assert sighting.pose.head_pitch == pytest.approx(nod, abs=0.02)


def test_arms_held_out_throughout_are_no_calibration():
    recording = sightings(write_bvh(Actor(left=SIDEWAYS, right=SIDEWAYS), Style(), 0.2))
    assert len(recording) == 6 and recording[0][1].pose.left.upper[1] > 0.99


def test_shoulders_that_rest_behind_the_hips_are_no_lean():
    text = write_bvh(Actor(), Style(), 0.1)
    set_back = text.replace("OFFSET 0.000000 17.000000 0.000000", "OFFSET 0 17 -6")
    assert set_back != text
    pose = sightings(set_back)[0][1].pose
    assert (pose.lean, pose.head_pitch) == pytest.approx((0, 0), abs=0.01)


def test_a_walk_on_the_spot_reads_like_one_across_the_floor(model, usual):
    recording = sightings(write_bvh(WALKER, Style(), 1.5))
    on_the_spot = [(t, replace(each, place=np.zeros(3))) for t, each in recording]
    assert affect(model, on_the_spot) == pytest.approx(usual, abs=0.12)


@pytest.mark.parametrize(
    "saved",
    [
        SHORT.replace("\n", "\r\n").encode("utf-8-sig"),
        SHORT.encode("utf-16"),
        SHORT.replace(".", ",").encode(),
        SHORT.replace("\n{", "{").replace(" ", "\t").lower().encode(),
        b"# exported today\n" + SHORT.replace("Frames: 3", "Frames: 900").encode() + b"\n1 2 3",
    ],
)
def test_files_as_they_are_saved(tmp_path, saved):
    (tmp_path / "walk.bvh").write_bytes(saved)
    read = [to_vector(each.pose) for _, each in read_bvh(tmp_path / "walk.bvh")]
    np.testing.assert_allclose(read, [to_vector(each.pose) for _, each in sightings(SHORT)])


def skeleton_only(joints):
    return (
        f"HIERARCHY\nROOT a {{ CHANNELS 1 Xposition {joints} }}\nMOTION Frames: 1 Frame Time: 1\n0"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must start with HIERARCHY"),
        (SHORT.split("MOTION")[0], "lacks the lines MOTION"),
        (SHORT.split("0.0333333")[0] + "0.03\n", "no frames"),
        (SHORT.replace("0.0333333", "0"), "Frame Time"),
        (SHORT.replace("}\nMOTION", "MOTION"), "closing }"),
        (SHORT.replace("Zrotation", "Wrotation"), "not a channel"),
        (SHORT.replace("0.0333333\n", "0.0333333\n1 "), "frame 1: it must have"),
        (SHORT.replace(" 100.00000 ", " nan "), "frame 1: 'nan'"),
        (SHORT.replace("0.0333333\n", "10\n" + "0\n" * 400), "over 60 minutes"),
        (skeleton_only("JOINT b { " * 5000), "levels of nesting"),
        (skeleton_only("JOINT b { } " * 600), "512 joints"),
        (skeleton_only("JOINT b { }"), "all in one place"),
        (skeleton_only("JOINT b { OFFSET 0 1 0 }"), "two arms and two legs"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        sightings(text)


WORDS = ["{", "}", "JOINT", "End Site", "OFFSET", "CHANNELS", "0", "-1", "9e8", "inf", "\n", ""]


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.floats(0, 0.999), st.sampled_from(WORDS)), min_size=1, max_size=4))
def test_a_damaged_file_is_read_or_refused(model, edits):
    words = SHORT.replace("\n", " \n ").split(" ")
    for where, word in edits:
        words[int(where * len(words))] = word
    try:
        recording = sightings(" ".join(words))
    except InputError:
        return
    assert all(axis is None or math.fabs(axis) <= 1 for axis in affect(model, recording))


@pytest.mark.parametrize("start", ["MOTION Frames", "MOTION Frames: 1 Frame Time"])
def test_a_long_run_of_spaces_does_not_hang(start):
    with pytest.raises(InputError, match="lacks the lines MOTION"):
        bvh.parse_bvh(f"HIERARCHY\n{start}{' ' * 500_000}")
