import json
import subprocess
import sys
from contextlib import closing

import av
import numpy as np
import pytest
from PIL import Image
from support.actors import DEJECTED
from support.rigging import Style, write_bvh
from support.studio import Studio

from rapport.sim.figure import PersonPose

POINTING = ["plain.png", "sideways.jpg", "grey.png", "deep.png", "alpha.png", "ça: 指.jpg"]
VIDEOS = ["clip.mp4", "phone.mp4"]
POSTURES = {"dejected": (-1, -1, -1), "cheering": (1, 1, 1), "threatening": (-1, 1, 1)}
AXES = ("pleasure", "arousal", "dominance")
BAD = {
    "missing.jpg": "no such file",
    "folder": "not a file",
    "empty.mp4": "not an image or a video",
    "words.txt": "not an image or a video",
    "cut.jpg": "cannot be read",
    "cut.bvh": "lacks the lines MOTION",
    "sad.csv": "--robot pepper",
}


def watch(folder, *arguments):
    command = [sys.executable, "-c", "from rapport.cli.main import main; main()", "watch"]
    return subprocess.run([*command, *arguments], cwd=folder, capture_output=True, text=True)


def write_video(path, pictures, rotation=0):
    with av.open(str(path), "w") as container:
        stream = container.add_stream("mpeg4", rate=20, bit_rate=4_000_000)
        stream.height, stream.width = pictures[0].shape[:2]
        stream.set_display_rotation(rotation)
        for picture in pictures:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture.copy(), "rgb24")))
        container.mux(stream.encode())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("watch")
    poses = [PersonPose(point_at=(2.0, y, 1.0), raised=1) for y in (2.5, -2.5)]
    with closing(Studio()) as studio:
        left, right, rest, room = (studio.render(p)[0] for p in [*poses, PersonPose(), None])
        for name in POSTURES:
            Image.fromarray(studio.render(PersonPose(posture=name))[0]).save(folder / f"{name}.png")
    image = Image.fromarray(left)
    for name, mode in [("plain.png", "RGB"), ("grey.png", "L"), ("alpha.png", "RGBA")]:
        image.convert(mode).save(folder / name)
    image.save(folder / "ça: 指.jpg")
    Image.fromarray(np.asarray(image.convert("L"), np.uint16) * 257).save(folder / "deep.png")
    exif = Image.Exif()
    exif[0x0112] = 6  # turn clockwise to view
    image.rotate(90, expand=True).save(folder / "sideways.jpg", exif=exif)
    Image.fromarray(rest).save(folder / "rest.png")
    Image.fromarray(room).save(folder / "room.png")

    write_video(folder / "clip.mp4", [right] * 10 + [rest] * 6 + [left] * 18 + [rest] * 2)
    write_video(folder / "phone.mp4", [np.rot90(left)] * 10, rotation=-90)
    (folder / "folder").mkdir()
    (folder / "empty.mp4").touch()
    (folder / "words.txt").write_text("not a picture\n" * 99)
    (folder / "cut.jpg").write_bytes((folder / "sideways.jpg").read_bytes()[:3000])
    (folder / "sad.BVH").write_text(write_bvh(DEJECTED, Style(), 0.5))
    (folder / "cut.bvh").write_text("HIERARCHY\nROOT Hips {")
    rows = "".join(f"{tick / 25},0.6,-0.25,1.6,1.6\n" for tick in range(25))
    (folder / "sad.csv").write_text(
        f"time,HeadPitch,HipPitch,LShoulderPitch,RShoulderPitch\n{rows}"
    )
    return folder


@pytest.fixture(scope="module")
def records(folder):
    names = [*POINTING, *BAD, *VIDEOS, "rest.png", "room.png", "./plain.png"]
    names += ["sad.BVH", *(f"{name}.png" for name in POSTURES)]
    result = watch(folder, "--json", *names)
    assert (result.returncode, result.stderr) == (1, "")
    return dict(zip(names, map(json.loads, result.stdout.splitlines()), strict=True))


@pytest.mark.parametrize("name", POINTING + VIDEOS)
def test_pointing_is_a_unit_vector_in_the_upright_optical_frame(records, name):
    direction = records[name]["pointing"]["direction"]
    assert direction[0] < -0.8
    assert np.linalg.norm(direction) == pytest.approx(1, abs=1e-4)
    assert abs(records[name]["pleasure"]) < 0.25


@pytest.mark.parametrize("name", POSTURES)
def test_a_posture_is_read_from_a_picture(records, name):
    assert (
        np.multiply([records[f"{name}.png"][axis] for axis in AXES], POSTURES[name]) > 0.15
    ).all()


def test_motion_capture_is_read(records):
    assert records["sad.BVH"]["pointing"] is None
    assert all(records["sad.BVH"][axis] < -0.4 for axis in AXES)


def test_a_neutral_person_is_zero_and_nobody_is_null(records):
    assert [records["rest.png"][axis] for axis in AXES] == pytest.approx([0] * 3, abs=0.2)
    assert [records["room.png"][axis] for axis in AXES] == [None] * 3


def test_a_video_gives_its_longest_hold(records):
    hold = records["clip.mp4"]["pointing"]
    assert (hold["start"], hold["end"]) == pytest.approx((0.8, 1.6), abs=0.11)


def test_no_pointing_is_null(records):
    assert (records["rest.png"]["person"], records["rest.png"]["pointing"]) == (True, None)
    assert (records["room.png"]["person"], records["room.png"]["pointing"]) == (False, None)


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_gets_its_own_error(records, name):
    assert name in records[name]["error"] and BAD[name] in records[name]["error"]


def test_a_reading_does_not_depend_on_earlier_files(records):
    assert records["plain.png"] == records["./plain.png"]


def test_readable_output_has_no_chatter(folder):
    result = watch(folder, "plain.png", "room.png")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("plain.png: points left")
    assert result.stdout.endswith("room.png: nobody in view\n")


def test_a_robots_joint_angles_are_read_with_its_profile(folder):
    result = watch(folder, "--robot", "pepper", "sad.csv")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("sad.csv: not pointing; pleasure -0.")
