from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from std_msgs.msg import String
from support.bags import colour, depth, header, info, transform, write_bag

from rapport.bags.options import BagOptions
from rapport.bags.reader import BagReader
from rapport.core.errors import InputError
from rapport.ros.io.sensor_messages import image_of
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.camera.picture_files import pictures_in
from rapport.vision.camera.webcam import PlayedPictures, WebcamSettings

LENS = Intrinsics(60.0, 60.0, 30.5, 23.5, 64, 48)
RED = np.full((48, 64, 3), (200, 0, 0), np.uint8)
WALL = np.full((48, 64), 2.0)
COLOUR, DEPTH = "/camera/color/image_raw", "/camera/depth/image_rect_raw"
LENSES = [(0, "/camera/color/camera_info", info(LENS))]


@pytest.fixture
def read(tmp_path):
    def read(entries, **options):
        folder = write_bag(tmp_path / f"bag{len(list(tmp_path.iterdir()))}", entries, "db3")
        with closing(BagReader(folder, BagOptions(**options))) as bag:
            return list(pictures_in(bag)), bag

    return read


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize(
    ("clock", "depth_clock"), [(0, 0), (-5000, -5000), (0, 77), (None, None)], ids=str
)
def test_each_image_gets_the_depth_of_its_moment(read, packed, clock, depth_clock):
    late = 0.3 if clock == depth_clock == 0 else 0.001
    topics = (f"{COLOUR}/compressed", f"{DEPTH}/compressedDepth") if packed else (COLOUR, DEPTH)
    entries = list(LENSES)
    for time in np.arange(30) / 30:
        stamps = [None if each is None else time + each for each in (clock, depth_clock)]
        entries.append((time, topics[0], colour(stamps[0], RED, jpeg=packed)))
        entries.append((time + late, topics[1], depth(stamps[1], WALL + time, png=packed)))
    frames, bag = read(entries)
    assert [each.stamp for each in frames] == pytest.approx(np.arange(10) / 10, abs=1e-3)
    assert [each.depth[0, 0] - 2 for each in frames] == pytest.approx(np.arange(10) / 10, abs=2e-3)
    assert frames[0].intrinsics == LENS
    assert frames[0].rgb[9, 9] == pytest.approx((200, 0, 0), abs=2)
    assert (bag.used, bag.warnings) == ({"image": topics[0], "depth": topics[1]}, [])


def test_another_cameras_depth_is_used_only_if_tf_places_it(read):
    post = WALL.copy()
    post[:, 28:34] = 1.0
    entries = [
        *LENSES,
        (0, "/camera/depth/camera_info", info(LENS, "other")),
        (0, COLOUR, colour(0, RED)),
        (0, DEPTH, depth(0, post, "other")),
    ]
    (frame,), bag = read(entries)
    assert frame.depth is None and "depth" not in bag.used
    assert "not registered" in bag.warnings[0]
    entries.append((0, "/tf_static", transform("eye", "other", x=0.2)))
    (frame,), _ = read(entries)
    columns = np.flatnonzero(frame.depth[20] == 1.0) * 64 / frame.depth.shape[1]
    assert columns.mean() == pytest.approx(30.5 + 0.2 * LENS.fx, abs=1.5)
    assert read(entries, depth_topic="none")[0][0].depth is None


def test_distortion_is_removed_and_a_blank_calibration_is_ignored(read):
    lens = info(LENS)
    lens.d[0] = 0.5
    (frame,), _ = read([(0, COLOUR, colour(0, RED)), (0, LENSES[0][1], lens)])
    assert not frame.rgb[0, 0].any() and frame.rgb[24, 32].any()
    lens.k[:] = 0
    (frame,), bag = read([(0, COLOUR, colour(0, RED)), (0, LENSES[0][1], lens)])
    assert frame.intrinsics is None and "calibrate the camera" in bag.warnings[0]


def test_a_camera_on_its_side_is_turned_upright(read):
    x_is_down = transform("base_link", "eye", quaternion=(0.0, 1.0, 0.0, 1.0))
    picture = RED.copy()
    picture[:, :5] = 255
    (frame,), _ = read([(0, COLOUR, colour(0, picture)), (0, "/tf", x_is_down)])
    assert frame.rgb.shape == (64, 48, 3) and (frame.rgb[:5] == 255).all()
    assert frame.camera_pose is None


@pytest.mark.parametrize(
    "topics",
    [
        "/camera/front/image_raw /camera/bottom/image_raw",
        "/head_front_camera/rgb/image_raw /a/debug/rgb /torso_front_camera/color/image_raw",
        "/depth_camera/color/image_raw /depth_camera/infra1/image_rect_raw",
    ],
)
def test_the_camera_that_faces_people_is_chosen_unless_another_is_named(read, topics):
    best, *others = topics.split()
    entries = [(0, topic, colour(0, RED)) for topic in (*others, best)]
    bag = read(entries)[1]
    assert bag.used == {"image": best} and others[0] in bag.describe()
    assert read(entries, image_topic=others[0][1:])[1].used == {"image": others[0]}
    with pytest.raises(InputError, match=f"no image topic /eye; use one of {best}, /"):
        read(entries, image_topic="/eye")


def test_unusable_images_are_left_out_and_a_bag_without_any_says_what_it_has(read):
    bad = (0, COLOUR, image_of(header(0), RED, "nv99"))
    frames, bag = read([bad, (1, COLOUR, colour(1, RED))])
    assert len(frames) == 1 and "nv99" in bag.warnings[0]
    with pytest.raises(InputError, match="encoded as 'nv99'"):
        read([bad])
    with pytest.raises(InputError, match=r"no image topic; .* It holds /chatter \(String\)"):
        read([(0, "/chatter", String())])


def test_it_is_played_from_the_bags_start_and_its_lens_shrinks_with_it(tmp_path):
    entries = [*LENSES, (2, COLOUR, colour(2, RED)), (2, DEPTH, depth(2, WALL))]
    with closing(PlayedPictures(str(write_bag(tmp_path / "bag", entries)))) as played:
        assert played.read(100.0) == played.read(101.9) == []
        (frame,) = played.read(102.1)
        assert played.finished and frame.stamp == pytest.approx(102)
    fitted = WebcamSettings(32, 24, 75, mirrored=True).fit_capture(frame)
    assert fitted.intrinsics == replace(LENS.resized(32, 24), cx=16.0)
    assert fitted.depth.shape == (24, 32)
