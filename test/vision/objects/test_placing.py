"""`rapport camera place` and `rapport tags`, and the tag file."""

import json
import math
import re
import zlib

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from typer.testing import CliRunner

from rapport.cli.main import app
from rapport.core.errors import InputError
from rapport.core.paths import share_dir
from rapport.ros.launcher.launch_files import read_launch_file
from rapport.vision.camera.fixed_camera import FixedCamera, pose_text
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.objects.camera_pose import observe_tag, place_camera, stated_tag
from rapport.vision.objects.sheet import TagLabel, sheet
from rapport.vision.objects.tag_file import load_tags
from rapport.vision.objects.tags import FAMILY, PLACING_TAG, tag_cells
from rapport.vision.objects.view import PosedImage

WALL = FixedCamera((2.0, 1.2, 1.8), -2.2, 0.6, roll=0.05).pose
HEAD = FixedCamera((0.2, 0.0, 1.2), 0.0, 0.55).pose
LYING = stated_tag((1.0, 0.0, 0.7), 0.4, upright=False)
HANGING = stated_tag((1.2, -0.3, 0.9), 2.0, upright=True)


def picture_of(tag, camera, size=(1280, 720)):
    """Drawn large and shrunk, which blurs its edges as a lens does."""
    lens = Intrinsics.assumed(*size)
    large = PosedImage(0.0, None, lens.resized(3 * size[0], 3 * size[1]), camera)
    paper = np.pad(tag_cells(PLACING_TAG), 1, constant_values=True).repeat(40, 0).repeat(40, 1)
    square = np.array([(-1, 1, 0), (1, 1, 0), (1, -1, 0), (-1, -1, 0)])
    corners, _ = large.project(0.08 * square @ tag[:3, :3].T + tag[:3, 3])
    drawn = np.float32([(40, 40), (280, 40), (280, 280), (40, 280)]) - 0.5
    warp = cv2.getPerspectiveTransform(drawn, corners.astype(np.float32))
    grey = cv2.warpPerspective(
        np.uint8(30 + 200 * paper), warp, (3 * size[0], 3 * size[1]), borderValue=120
    )
    rgb = cv2.cvtColor(cv2.resize(grey, size, interpolation=cv2.INTER_AREA), cv2.COLOR_GRAY2RGB)
    return PosedImage(0.0, rgb, lens, camera)


def rapport(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return result.stdout


def test_a_camera_is_placed_by_a_tag_at_a_stated_place_and_launched(tmp_path):
    Image.fromarray(picture_of(LYING, WALL).rgb).save(path := tmp_path / "wall.png")
    placed = json.loads(rapport("camera", "place", path, "--at", "1 0 0.7 0.4", "--json"))
    pose = FixedCamera.parse(placed["camera_pose"]).pose
    assert math.dist(pose[:3, 3], WALL[:3, 3]) < 2 * placed["position_error"] < 0.1
    assert pose[:3, :3] == pytest.approx(WALL[:3, :3], abs=0.02)
    nodes = read_launch_file(share_dir() / "launch" / "camera.launch.xml", placed["arguments"])
    assert [node.name for node in nodes] == ["side_webcam", "side_pointing", "side_objects"]
    assert all({"camera_pose": placed["camera_pose"]} in node.parameters for node in nodes[1:])
    with pytest.raises(InputError, match="does not see tag 3; it sees 249"):
        rapport("camera", "place", path, "--at", "1 0 0.7 0", "--tag", 3)


@pytest.mark.parametrize("tag", [LYING, HANGING])
def test_a_camera_is_placed_by_a_tag_that_the_robot_sees_too(tag):
    views = picture_of(tag, WALL), picture_of(tag, HEAD, (640, 480))
    pose, error = place_camera(*(observe_tag([v], PLACING_TAG, FAMILY, "it") for v in views), 0.16)
    assert math.dist(pose[:3, 3], WALL[:3, 3]) < min(2 * error, 0.1)


def test_two_copies_of_the_tag_are_refused():
    view = picture_of(LYING, WALL, (640, 480))
    twice = PosedImage(0.0, np.hstack([view.rgb, view.rgb]), view.lens, WALL)
    with pytest.raises(InputError, match="several copies of tag 249"):
        observe_tag([twice], PLACING_TAG, FAMILY, "it")


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.floats(-3, 3), st.floats(-1.5, 1.5), st.floats(-3, 3))
def test_a_pose_reads_back_from_its_text(yaw, tilt, roll):
    pose = FixedCamera((1, -2, 3), yaw, tilt, roll=roll).pose
    assert FixedCamera.parse(pose_text(pose)).pose == pytest.approx(pose, abs=0.003)


def test_the_sheet_draws_a_tag_at_its_true_size():
    pdf, pages = sheet([TagLabel(7, 0.06, "$x$")], FAMILY, "a4")
    assert pages == 1 and re.search(rb"/MediaBox \[ 0 0 595\.2\d* 841\.8", pdf)
    page = zlib.decompress(re.search(rb"stream\n(.*?)\nendstream", pdf, re.S)[1]).decode()
    paths = (re.findall(r"([\d.]+) ([\d.]+) [ml]\b", each) for each in re.split(r"\s[fS]\s", page))
    ink = np.array(max(paths, key=len), float)
    assert np.ptp(ink, axis=0) / 72 * 0.0254 == pytest.approx([0.06, 0.06], abs=1e-5)


def test_tags_makes_a_sheet_and_a_file_that_it_never_overwrites(tmp_path):
    out = tmp_path / "lab.pdf"
    said = rapport("tags", "red box", "orange juice", "--badge", "Zoë: no", "--out", out)
    assert "3 tags on 1 page" in said and out.read_bytes().startswith(b"%PDF")
    box, juice, badge = load_tags(out.with_suffix(".yaml")).tags
    assert (box.colour, box.type, juice.type, badge.person) == (
        "red",
        "box",
        "orange juice",
        "Zoë: no",
    )
    with pytest.raises(InputError, match=r"lab\.yaml exists"):
        rapport("tags", "cup", "--out", out)
    with pytest.raises(InputError, match="too much for this paper"):
        rapport("tags", "cup", "--size", 0.3, "--out", tmp_path / "large.pdf")
    assert not list(tmp_path.glob("large.*"))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("- {tag: 1, type: cup}\n- {tag: 1, type: mug}", ":2: tag 1 is used twice"),
        ("- {tag: 300, type: cup}", "no tag 300; 4x4 has 0 to 249"),
        ("- {tag: 1, person: Sam, type: cup}", "a badge has only"),
        ("tag_size: 70", "in metres"),
        ("- {tag: 1, size: [80, 80, 100]}", "100 seems to be in millimetres.*in metres"),
        ("family: qr", "no family 'qr'"),
    ],
)
def test_a_slip_in_a_tag_file_is_named(tmp_path, text, error):
    (path := tmp_path / "tags.yaml").write_text(text)
    with pytest.raises(InputError, match=error):
        load_tags(path)
