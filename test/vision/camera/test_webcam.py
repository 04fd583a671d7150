import math
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support.laptop_files import write_video

from rapport.core.bodies import Bodies, Body, Pointing
from rapport.core.errors import InputError
from rapport.vision.camera.fixed_camera import FixedCamera
from rapport.vision.camera.webcam import PlayedPictures, WebcamSettings, device_named


def test_devices_are_told_from_files():
    assert device_named("2") == Path("/dev/video2")
    assert device_named("/dev/v4l/by-id/unplugged") == Path("/dev/v4l/by-id/unplugged")
    assert device_named("absent.mp4") is None


def test_a_video_gives_only_the_newest_picture_that_is_due(tmp_path):
    greys = [np.full((48, 64, 3), 20 * index, np.uint8) for index in range(10)]
    played = PlayedPictures(str(write_video(tmp_path / "a.mp4", greys)))
    for now, indices in ((7.0, [0]), (7.05, []), (7.55, [5]), (9.0, [9])):
        assert not played.finished
        pictures = played.read(now)
        assert [round(each.rgb.mean() / 20) for each in pictures] == indices
        assert [each.stamp for each in pictures] == pytest.approx([7 + i / 10 for i in indices])
    assert played.finished


def test_a_still_image_never_ends_and_other_files_are_refused(tmp_path):
    Image.new("RGB", (64, 48), "red").save(tmp_path / "a.png")
    played = PlayedPictures(str(tmp_path / "a.png"))
    assert [played.read(now)[0].stamp for now in (1.0, 900.0)] == [1.0, 900.0]
    assert not played.finished
    (tmp_path / "text.mp4").write_text("hello")
    for name, cause in (("text.mp4", "not an image or a"), ("absent.mp4", "no such file")):
        with pytest.raises(InputError, match=f"{name}: {cause}"):
            PlayedPictures(str(tmp_path / name))


def test_a_large_mirrored_picture_is_shrunk_and_turned_round():
    upright = np.zeros((1920, 1080, 3), np.uint8)
    upright[:, :100] = 255
    fitted = WebcamSettings(640, 360, 75.0, mirrored=True).fit(upright)
    assert (fitted.shape, fitted[0, 0, 0], fitted[0, -1, 0]) == ((640, 360, 3), 0, 255)


def test_a_fixed_camera_looks_along_its_yaw_and_tilt():
    pose = FixedCamera.parse(f"1 2 3 {math.pi / 2} {math.pi / 6}").pose
    assert pose @ (1, 0, 2, 1) == pytest.approx((2, 2 + 3**0.5, 2, 1))
    assert FixedCamera.parse(" ") is None
    for wrong in ("1 2 3", "1 2 3 0 nan", "1,5 2 3 0 0"):
        with pytest.raises(InputError, match="give x y z yaw tilt"):
            FixedCamera.parse(wrong)


@pytest.mark.parametrize(
    ("pose", "eyes", "error"),
    [
        ("2000 1200 1800 0 0", "", "camera_pose: x is 2000.*millimetres.*in metres"),
        ("0 0 180 0 0", "", "z is 180.*centimetres.*in metres"),
        ("2 1 1.8 -90 0.3", "", "yaw is -90.*degrees.*radians: -1.571"),
        ("2 1 1.8 0 5", "", "tilt is 5.*degrees"),
        ("2 1 1.8 0 0 180", "", "roll is 180.*degrees"),
        ("0 0 1 0 0", "220 0 160", "person_at: z is 160.*in metres"),
    ],
)
def test_a_place_in_another_unit_is_named(pose, eyes, error):
    with pytest.raises(InputError, match=error):
        FixedCamera.parse(pose, eyes)


def test_the_person_is_put_in_their_place_but_may_sway():
    camera, place = FixedCamera.parse("0 0 1 0 0", "2.2 0 1.6"), (2.2, 0.0, 1.6)

    def seen(stamp, eyes):
        ray = Pointing(eyes, (0.0, 1.0, 0.0), body_id="a")
        bodies, (placed,) = camera.place(Bodies(stamp, (Body("a", eyes),)), [ray])
        assert (placed.origin, placed.direction) == (place, ray.direction)
        return bodies.bodies[0].position

    assert seen(0.0, (1.0, 0.5, 1.2)) == pytest.approx(place)
    assert seen(0.1, (1.0, 0.7, 1.2)) == pytest.approx((2.2, 0.2, 1.6), abs=0.01)
    assert seen(30.0, (1.0, 0.7, 1.2)) == pytest.approx(place, abs=0.01)
