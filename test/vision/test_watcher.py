import math
import os
from contextlib import closing
from dataclasses import replace
from unittest import mock

import numpy as np
import pytest
from support.commands import thorough
from support.pointing_cases import OTHER_POSES, folded_arm, over_the_knees
from support.studio import LENS, Studio, camera_pose, error_degrees, in_cone
from support.task_bundles import build_bundles

from rapport.core.errors import InputError
from rapport.core.geometry import OPTICAL_FRAME, WORLD_FRAME, FloorPose
from rapport.sim.figure import EYE_HEIGHT, Bearing, PersonPose, skeleton_of
from rapport.sim.figure_shapes import HAND_LENGTH
from rapport.sim.looks import Looks
from rapport.vision.watcher import Frame, Watcher

SIDE = (1.8, 1.3, 0.7)
RED = (0.7, 0.15, 0.12)


@pytest.fixture(scope="module")
def shoot():
    with closing(Studio()) as studio:

        def frame(person, camera=None):
            camera = camera_pose() if camera is None else camera
            return Frame(0.0, *studio.render(person, camera), LENS, camera)

        yield frame


@pytest.fixture(
    scope="module", params=["graphs", pytest.param("tasks", marks=thorough("every case once more"))]
)
def watcher(request, tmp_path_factory):
    named = build_bundles(tmp_path_factory.mktemp("models")) if request.param == "tasks" else ""
    with mock.patch.dict(os.environ, RAPPORT_LANDMARK_MODELS=str(named)):
        loaded = Watcher()
    with closing(loaded):
        yield loaded


def pointing_at(target, raised=1.0, **more):
    return PersonPose(point_at=target, raised=raised, **more)


def stream(watcher, frames, stamps=None):
    watcher.reset()
    stamps = stamps or [index / 10 for index in range(len(frames))]
    return [watcher.see(replace(f, stamp=t)) for f, t in zip(frames, stamps, strict=True)]


@pytest.mark.parametrize(
    "target",
    [SIDE, (1.0, -0.5, 0.7), (1.0, 0.0, 0.7), (1.5, -2.5, 0.7), (1.2, 0.3, 0), (3.5, 0.1, 0.7)],
)
def test_depth_gives_the_ray_within_a_few_degrees(watcher, shoot, target):
    _, (pointing,) = watcher.see_still(shoot(pointing_at(target)))
    assert error_degrees(pointing.origin, pointing.direction, target) < 7 and in_cone(
        pointing, target
    )
    assert pointing.arm == ("right" if target[1] > 0 else "left") or not target[1]


@pytest.mark.parametrize("target", [SIDE, (0.8, -1.0, 0.7)])
def test_a_relaxed_pointing_is_read_along_the_forearm(watcher, shoot, target):
    frame = shoot(pointing_at(target, style="relaxed"))
    (pointing,) = watcher.see_still(frame)[1] + watcher.candidates
    assert error_degrees(pointing.origin, pointing.direction, target) < 10
    assert pointing.origin[2] < 1.3
    (pointing,) = watcher.see_still(replace(frame, depth=None))[1] + watcher.candidates
    assert in_cone(pointing, target)


def test_someone_seated_and_half_hidden_points(watcher, shoot):
    frame = shoot(pointing_at(SIDE, seated=True))
    frame.rgb[365:], frame.depth[365:] = (120, 90, 60), 1.5  # a desk
    _, (pointing,) = watcher.see_still(frame)
    assert error_degrees(pointing.origin, pointing.direction, SIDE) < 6


@pytest.mark.parametrize("bearing", [0.0, 0.8, None])
def test_a_hand_that_smears_into_a_knee_points_and_one_that_lies_there_rests(
    watcher, shoot, bearing
):
    person = over_the_knees(bearing, lift=0.95)
    frame = shoot(person, camera_pose(height=1.05, tilt=0.2))
    for each in (frame, replace(frame, camera_pose=None)):
        bodies, pointings = watcher.see_still(each)
        assert bodies.bodies and not watcher.candidates
        assert [p.arm for p in pointings] == ["right"] * (bearing is not None)
        tip = person.in_world(person.arms[1].hand.at(HAND_LENGTH, 0, 0))
        tip = each.in_world(np.linalg.solve(frame.pose, [*tip, 1])[:3])
        assert all(error_degrees(p.origin, p.direction, tip) < 6 for p in pointings)


def test_an_arm_is_only_tentative_while_the_other_is_busy(watcher, shoot):
    out, phoning = ((0.3, 1, -0.1), (0.3, 1, 0)), ((0.5, 0.3, -0.8), (-0.1, -0.3, 1))
    _, (sure,) = watcher.see_still(shoot(skeleton_of(PersonPose(), Bearing(right=out))))
    assert not watcher.candidates
    assert not watcher.see_still(shoot(skeleton_of(PersonPose(), Bearing(phoning, out))))[1]
    (tentative,) = watcher.candidates
    assert np.dot(tentative.direction, sure.direction) > 0.98
    assert tentative.confidence < sure.confidence
    assert sum(tentative.covariance[::4]) > sum(sure.covariance[::4])


def test_an_open_hand_held_out_from_a_low_elbow_is_no_sure_pointing(watcher, shoot):
    offered = Bearing(right=((0.1, 0.2, -1), (0.6, 0.8, -0.1)))
    assert not watcher.see_still(shoot(skeleton_of(PersonPose(), offered)))[1]
    assert [each.arm for each in watcher.candidates] == ["right"]


def test_a_brief_pointing_is_tentative_and_ends_where_a_sure_one_begins(watcher, shoot):
    out, rest = shoot(pointing_at(SIDE)), shoot(PersonPose())
    watcher.reset()
    sure, tentative = [], []
    for index, frame in enumerate([out] * 2 + [rest] * 3 + [out] * 6):
        sure += watcher.see(replace(frame, stamp=index / 10))[1]
        tentative += watcher.candidates
    brief, second = (each for each in tentative if not each.ongoing)
    assert (brief.start, brief.end) == (0.0, 0.1) and in_cone(brief, SIDE)
    assert sure[0].stamp == second.stamp == tentative[-1].stamp and sure[0].start >= 0.5
    assert len({brief.id, second.id, sure[0].id}) == 3


def test_the_floor_tells_how_far_a_child_is_without_depth(watcher, shoot):
    frame = shoot(PersonPose(FloorPose(2.6, 0, math.pi), looks=Looks(size=0.7)))
    (body,) = watcher.see_still(replace(frame, depth=None))[0].bodies
    assert math.dist(body.position, (2.54, 0, 0.7 * EYE_HEIGHT)) < 0.25


@pytest.mark.parametrize("grip", ["point", "open", "fist"])
def test_a_folded_arm_points_only_with_a_finger(watcher, shoot, grip):
    person, finger = folded_arm(grip)
    _, pointings = watcher.see_still(shoot(person, camera_pose(height=1.4)))
    assert [p.direction @ finger > 0.9 for p in pointings] == [True] * (grip == "point")


def test_results_are_in_the_world_wherever_the_camera_is(watcher, shoot):
    person = pointing_at(SIDE, stance=FloorPose(2.2, 0, -math.pi / 2))
    bodies, (pointing,) = watcher.see_still(shoot(person, camera_pose(2.2, -2, 1.6, tilt=0.1)))
    assert bodies.frame == pointing.frame == WORLD_FRAME
    assert error_degrees(pointing.origin, pointing.direction, SIDE) < 6


def test_a_standing_body_is_placed_and_faces_the_camera(watcher, shoot):
    (body,) = watcher.see_still(shoot(PersonPose()))[0].bodies
    assert math.dist(body.position, (2.11, 0, EYE_HEIGHT)) < 0.05
    assert body.facing[0] < -0.9
    wrist = next(point for point in body.landmarks if point.name == "left_wrist")
    assert wrist.u > 0.5 and math.dist(wrist.position, (2.15, -0.26, 0.88)) < 0.15


@pytest.mark.parametrize("fill", [None, 0.0, np.nan, np.inf, 15.0])
def test_without_usable_depth_the_cone_is_wide_in_depth_only(watcher, shoot, fill):
    frame = shoot(pointing_at(SIDE))
    depth = None if fill is None else np.full_like(frame.depth, fill)
    _, (pointing,) = watcher.see_still(replace(frame, depth=depth))
    assert in_cone(pointing, SIDE)
    variances, axes = np.linalg.eigh(np.reshape(pointing.covariance, (3, 3)))
    assert variances[2] > 2 * variances[1] and abs(axes[0, 2]) > 0.8


def test_depth_may_have_a_lower_resolution(watcher, shoot):
    frame = shoot(pointing_at(SIDE))
    _, (pointing,) = watcher.see_still(replace(frame, depth=frame.depth[::2, ::2]))
    assert error_degrees(pointing.origin, pointing.direction, SIDE) < 6


def test_without_a_camera_pose_results_are_optical(watcher, shoot):
    _, (pointing,) = watcher.see_still(Frame(0.0, shoot(pointing_at(SIDE)).rgb))
    assert pointing.frame == OPTICAL_FRAME
    assert pointing.direction[0] < -0.6 and pointing.direction[1] > 0.3


@pytest.mark.parametrize("posture", ["standing", "dejected", "cheering", "threatening"])
def test_postures_are_not_pointing(watcher, shoot, posture):
    frame = shoot(PersonPose(posture=posture))
    for each in (frame, replace(frame, depth=None)):
        bodies, pointings = watcher.see_still(each)
        assert bodies.bodies and not pointings


@pytest.mark.parametrize("name", OTHER_POSES)
def test_other_uses_of_the_arms_are_not_pointing(watcher, shoot, name):
    frame = shoot(skeleton_of(PersonPose(), OTHER_POSES[name]))
    for each in (frame, replace(frame, depth=None)):
        bodies, pointings = watcher.see_still(each)
        assert bodies.bodies and not pointings
        assert each.depth is None or not watcher.candidates


def test_two_arms_out_are_not_pointing(watcher, shoot):
    frame = shoot(pointing_at((2.2, 3, 1.3)))
    both = [np.hstack([image[:, :320], image[:, 319::-1]]) for image in (frame.rgb, frame.depth)]
    bodies, pointings = watcher.see_still(replace(frame, rgb=both[0], depth=both[1]))
    assert bodies.bodies and not pointings
    bodies, pointings = watcher.see_still(Frame(0.0, both[0][:, :440]))  # one hand is cut off
    assert bodies.bodies and not pointings


def test_a_thing_in_front_of_a_hanging_hand_is_not_a_fingertip(watcher, shoot):
    frame = shoot(PersonPose())
    frame.depth[315:345, 250:280] = 1.75
    assert not watcher.see_still(frame)[1]


def test_an_arm_behind_the_back_is_not_invented(watcher, shoot):
    hidden = Bearing(right=((-0.4, 0.1, -1), (-0.3, -1, -0.1)))
    frame = shoot(skeleton_of(PersonPose(), hidden))
    for depth in (frame.depth, None):
        bodies, pointings = watcher.see_still(replace(frame, depth=depth))
        assert bodies.bodies and not pointings


def test_arms_outside_the_image_are_not_invented(watcher, shoot):
    bodies, pointings = watcher.see_still(Frame(0.0, shoot(PersonPose()).rgb[:225, 220:420]))
    assert bodies.bodies and not pointings


def test_a_photograph_of_someone_far_away(watcher, shoot):
    rgb = np.pad(shoot(pointing_at(SIDE)).rgb, ((900, 100), (1200, 200), (0, 0)), mode="edge")
    _, (pointing,) = watcher.see_still(Frame(0.0, rgb))
    assert pointing.direction[0] < -0.5


def test_this_then_that_are_two_holds(watcher, shoot):
    first, second = (1.0, 0.5, 0.7), (1.2, 0.9, 0.7)
    rising = [shoot(pointing_at(first, raised)) for raised in (0, 0.25, 0.5, 0.75)]
    sweep = [shoot(pointing_at(tuple(target))) for target in np.linspace(first, second, 5)]
    frames = [*rising, *[sweep[0]] * 6, *sweep[1:], *[sweep[-1]] * 6, rising[1], rising[0]]
    reports = [p for _, pointings in stream(watcher, frames) for p in pointings]
    this, that = (p for p in reports if not p.ongoing)
    assert {p.id for p in reports} == {this.id, that.id}
    for hold, target, start, end in [(this, first, 0.4, 0.9), (that, second, 1.3, 1.9)]:
        assert error_degrees(hold.origin, hold.direction, target) < 6
        assert (hold.start, hold.end) == pytest.approx((start, end), abs=0.21)


def test_a_hold_outlasts_a_turn_of_the_head(watcher, shoot):
    frames = [shoot(pointing_at(SIDE), camera_pose(yaw=yaw)) for yaw in (0, 0.1, 0.2, 0.45, 0.2)]
    _, (pointing,) = stream(watcher, frames)[-1]
    assert (pointing.start, pointing.end) == (0.0, 0.4)


def test_each_of_two_people_has_their_own_pointing(watcher, shoot):
    targets = [(1.5, 2.5, 0.7), (2.0, -2.5, 0.7)]
    near = pointing_at(targets[0], stance=FloorPose(2.2, 0.5, math.pi))
    far = pointing_at(targets[1], stance=FloorPose(3, -0.7, math.pi), looks=Looks(shirt=RED))
    bodies, pointings = stream(watcher, [shoot([near, far])] * 5)[-1]
    assert len({p.id for p in pointings}) == 2
    for body, target in zip(bodies.bodies, targets, strict=True):
        (own,) = (p for p in pointings if p.body_id == body.id)
        assert error_degrees(own.origin, own.direction, target) < 6


def test_a_newcomer_is_found_beside_someone_who_stays_first(watcher, shoot):
    newcomer = PersonPose(FloorPose(2.0, 0.9, math.pi), looks=Looks(shirt=RED))
    frames = [shoot(PersonPose()), *[shoot([PersonPose(), newcomer])] * 32]
    first, *_, last = (bodies.bodies for bodies, _ in stream(watcher, frames))
    assert len(last) == 2 and last[0].id == first[0].id


def test_someone_keeps_their_id_while_another_walks_in_front(watcher, shoot):
    still = PersonPose(FloorPose(3.0, 0, math.pi), looks=Looks(shirt=RED))
    path = np.linspace(0.72, -0.72, 13)
    frames = [
        shoot([still, PersonPose(FloorPose(2.2, y, math.pi))], camera_pose(yaw=0.2 * y))
        for y in path
    ]
    seen = [[body.id for body in bodies.bodies] for bodies, _ in stream(watcher, frames)]
    assert len(seen[0]) == 2 and seen[-1] == seen[0] and seen[6] == seen[0][:1]


def test_someone_small_is_found_in_a_stream(watcher, shoot):
    rgb = np.pad(shoot(PersonPose()).rgb, ((800, 200), (100, 100), (0, 0)), mode="edge")
    assert stream(watcher, [Frame(0.0, rgb)] * 10)[-1][0].bodies


def test_the_landmarks_have_mediapipes_names(watcher, shoot):
    from mediapipe.python.solutions.pose import PoseLandmark

    (body,) = watcher.see_still(shoot(PersonPose()))[0].bodies
    names = [each.name.lower() for each in PoseLandmark]
    marks = [each.name for each in body.landmarks if each.name not in ("smile", "face_lifted")]
    assert marks == [*names, "face_ahead"]


def test_people_come_and_go_and_stamps_misbehave(watcher, shoot):
    empty, person = shoot(None), shoot(PersonPose())
    frames = [empty, person, person, person, person, empty, person]
    seen = [bodies.bodies for bodies, _ in stream(watcher, frames, [0, 0, 0, -5, 300, 301, 400])]
    assert [len(bodies) for bodies in seen] == [0, 1, 1, 1, 1, 0, 1]
    assert seen[1][0].id == seen[4][0].id != seen[6][0].id


def test_the_same_frames_give_the_same_results(shoot):
    frames = [shoot(pointing_at(SIDE))] * 5
    with closing(Watcher()) as one, closing(Watcher()) as other:
        assert stream(one, frames) == stream(other, frames)


@pytest.mark.parametrize(
    "fault",
    [
        {"stamp": math.nan},
        {"rgb": np.zeros((0, 0, 3), np.uint8)},
        {"rgb": np.zeros((48, 64), np.uint8)},
        {"rgb": np.zeros((48, 64, 3))},
        {"depth": np.zeros((48, 48), np.float32)},
        {"camera_pose": np.full((4, 4), np.nan)},
        {"camera_pose": np.zeros((4, 4))},
    ],
)
def test_malformed_frames_are_refused(watcher, fault):
    with pytest.raises(InputError):
        watcher.see(replace(Frame(0.0, np.zeros((48, 64, 3), np.uint8)), **fault))


@pytest.mark.parametrize("shape", [(1, 1), (1, 5000), (3, 2)])
def test_tiny_images_show_nobody(watcher, shape):
    assert not watcher.see_still(Frame(0.0, np.zeros((*shape, 3), np.uint8)))[0].bodies
