"""The choice of a back end, its model files, and the pinned MediaPipe's Tasks API."""

import hashlib
import math
import re
import shutil
import threading
import zipfile
from contextlib import closing
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np
import pytest
from support.commands import thorough
from support.pointing_cases import folded_arm
from support.studio import LENS, Studio, camera_pose, error_degrees
from support.task_bundles import build_bundles

from rapport.cli.doctor import LANDMARKS
from rapport.core.bodies import FACE_AHEAD
from rapport.core.errors import SetupError
from rapport.core.geometry import FloorPose, bearing, wrap_angle
from rapport.sim.figure import PersonPose
from rapport.vision.people import task_bundles
from rapport.vision.people.face_direction import BY_HEAD, BY_MESH
from rapport.vision.people.mediapipe_release import CONSENT_VARIABLE, Release
from rapport.vision.people.models import load_models
from rapport.vision.people.task_bundles import MODELS_VARIABLE, fetch_bundles, find_bundles
from rapport.vision.people.tracker import everyone
from rapport.vision.watcher import Frame, Watcher


@pytest.fixture(scope="module")
def bundles(tmp_path_factory):
    return build_bundles(tmp_path_factory.mktemp("models"))


@pytest.fixture(scope="module")
def studio():
    with closing(Studio()) as studio:
        yield studio


@pytest.fixture(autouse=True)
def name(monkeypatch, tmp_path):
    """Names model files. Until then none is named or cached, and there is no consent."""
    monkeypatch.setenv("RAPPORT_CACHE", str(tmp_path / "cache"))
    for variable in (MODELS_VARIABLE, CONSENT_VARIABLE):
        monkeypatch.delenv(variable, raising=False)
    return lambda *paths: monkeypatch.setenv(MODELS_VARIABLE, ":".join(map(str, paths)))


def test_both_back_ends_read_a_tilted_body_alike(name, bundles, studio):
    rgb, _ = studio.render(PersonPose(point_at=(1.8, 1.3, 0.7), raised=1.0))
    rgb = cv2.warpAffine(rgb, cv2.getRotationMatrix2D((320, 240), 35, 0.9), (640, 480))
    read = []
    for named, expected in [("", "the graphs of"), (bundles, "the Tasks API of")]:
        name(named)
        with closing(load_models()) as models:
            assert models.description.startswith(expected)
            read += everyone(models, rgb)
    graphs, tasks = read
    assert np.median(np.linalg.norm(tasks.pixels - graphs.pixels, axis=1)) < 4
    assert np.median(np.linalg.norm((tasks.shape - graphs.shape)[:, :2], axis=1)) < 0.05
    assert tasks.region.side == pytest.approx(graphs.region.side, rel=0.1)
    assert tasks.region.angle == pytest.approx(graphs.region.angle, abs=0.1)


@pytest.mark.parametrize("files", [(), ("pose", "hand", "face"), ("pose", "hand")])
def test_each_back_end_tells_where_a_face_points(name, bundles, studio, files):
    """The face network that these bundles have is too old for the Tasks API, and is passed over."""
    name(*(bundles / f"{kind}.task" for kind in files))
    camera, stance = camera_pose(), FloorPose(2.0, 0.7, math.atan2(-0.7, -2.0))
    with closing(Watcher()) as watcher:
        for turn in (0.0, 0.6, -1.6):
            rgb, depth = studio.render(PersonPose(stance, turn=turn, trunk_share=0.5), camera)
            (body,) = watcher.see_still(Frame(0.0, rgb, depth, LENS, camera))[0].bodies
            ahead = body.landmark(FACE_AHEAD)
            error = wrap_angle(bearing(body.position, ahead.position) - stance.yaw - turn)
            assert abs(error) < (0.25 if abs(turn) < 1 else 0.5)
            assert ahead.visibility == (BY_MESH if abs(turn) < 1 and not files else BY_HEAD)


def test_the_tasks_api_follows_two_arms_and_reads_a_finger(name, bundles, studio):
    name(bundles)
    targets = {0.5: (1.5, 2.5, 0.7), -0.6: (2.0, -2.5, 0.7)}
    people = [
        PersonPose(FloorPose(2.6, y, math.pi), point_at=target, raised=1.0)
        for y, target in targets.items()
    ]
    with closing(Watcher()) as watcher:
        for index in range(5):
            camera = camera_pose(yaw=0.02 * index)
            _, both = watcher.see(Frame(index / 10, *studio.render(people, camera), LENS, camera))
        person, finger = folded_arm("point")
        camera = camera_pose(height=1.4)
        _, (near,) = watcher.see_still(Frame(0.0, *studio.render(person, camera), LENS, camera))
    assert {each.body_id for each in both} == {"body_1", "body_2"}
    for each, target in zip(
        sorted(both, key=lambda p: -p.origin[1]), targets.values(), strict=True
    ):
        assert error_degrees(each.origin, each.direction, target) < 8
    assert near.direction @ finger > 0.9


def test_files_are_known_by_their_contents_among_other_tasks(name, bundles, tmp_path):
    hand = shutil.copy(bundles / "hand.task", tmp_path / "pose.task")
    with zipfile.ZipFile(tmp_path / "face.task", "w") as face:
        face.writestr("face_detector.tflite", "")
    name(tmp_path, bundles / "pose.task")
    assert find_bundles() == (bundles / "pose.task", hand)


def rezipped(source, change):
    def write(path):
        with zipfile.ZipFile(source) as old, zipfile.ZipFile(path, "w") as new:
            for entry in old.namelist():
                new.writestr(*change(entry, old.read(entry)))

    return write


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ("absent", "cannot read .*mine.task: No such file"),
        ("an empty folder", "mine.task holds no pose or hand landmarker"),
        ("cut short", "mine.task is damaged"),
        ("a changed weight", "mine.task is damaged"),
        ("a bare network", "mine.task is damaged, or not a .task file"),
        ("another task", "mine.task holds no pose or hand landmarker"),
        ("the other kind", "mine.task and .*hand.task are both hand landmarkers"),
        ("no networks", "cannot run .*mine.task"),
    ],
)
def test_a_bad_file_is_named_in_one_line(name, bundles, tmp_path, fault, told):
    source, path = bundles / "pose.task", tmp_path / "mine.task"
    good = source.read_bytes()
    {
        "absent": lambda path: None,
        "an empty folder": lambda path: path.mkdir(),
        "cut short": lambda path: path.write_bytes(good[:-1000]),
        "a changed weight": lambda path: path.write_bytes(good[:9000] + b"junk" + good[9004:]),
        "a bare network": lambda path: path.write_bytes(b"\x1c\0\0\0TFL3"),
        "another task": rezipped(source, lambda entry, data: (f"face_{entry}", data)),
        "the other kind": lambda path: shutil.copy(bundles / "hand.task", path),
        "no networks": rezipped(source, lambda entry, data: (entry, b"junk")),
    }[fault](path)
    name(path, bundles / "hand.task")
    with pytest.raises(SetupError, match=rf"\A.*{told}.*; .+\Z"):
        load_models()


@pytest.fixture
def published(bundles, tmp_path, monkeypatch):
    """The hand landmarker, on a local server with the paths of Google's."""
    file = tmp_path / "www/hand_landmarker/hand_landmarker/float16/1/hand_landmarker.task"
    file.parent.mkdir(parents=True)
    shutil.copy(bundles / "hand.task", file)
    checksum = hashlib.sha256(file.read_bytes()).hexdigest()
    known = task_bundles._PUBLISHED
    monkeypatch.setitem(known, "hand", replace(known["hand"], sha256=checksum))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "www")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        monkeypatch.setattr(task_bundles, "_ADDRESS", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield file
        server.shutdown()


def test_setup_fetches_only_what_is_lacking_and_mends_it(name, bundles, published, tmp_path):
    fetch_bundles()
    assert not (tmp_path / "cache").exists()  # the graphs need none
    name(bundles / "pose.task")
    for fault in ("missing", "damaged"):
        with pytest.raises(SetupError, match=f"hand landmarker .* is {fault}; run `rapport setup`"):
            load_models()
        fetch_bundles()
        _, hand = find_bundles()
        assert hand.read_bytes() == published.read_bytes()
        hand.write_bytes(b"")
    published.replace(hand)
    fetch_bundles()  # the server has it no more
    assert find_bundles() == (bundles / "pose.task", hand)


@pytest.mark.parametrize("told", ["not found", "not the expected file"])
def test_a_failed_download_leaves_nothing(name, bundles, published, tmp_path, told):
    published.unlink()
    if told == "not the expected file":
        shutil.copy(bundles / "pose.task", published)
    name(bundles / "pose.task")
    with pytest.raises(SetupError, match=f"{told}; or save it yourself as .*hand_landmarker.task"):
        fetch_bundles()
    assert not list((tmp_path / "cache" / "mediapipe").iterdir())


@pytest.mark.parametrize("version", ["0.10.35", "1.0.0rc1", "1.5.0", "of unknown version"])
def test_a_release_with_metrics_needs_consent(monkeypatch, version):
    release = Release(version, has_graphs=False)
    for answer in ("", "0", "no"):
        monkeypatch.setenv(CONSENT_VARIABLE, answer)
        with pytest.raises(SetupError, match=f"install mediapipe==.*{CONSENT_VARIABLE}=allow"):
            release.check_consent()
    monkeypatch.setenv(CONSENT_VARIABLE, "allow")
    release.check_consent()


def test_earlier_releases_need_none():
    assert not Release("0.10.33", has_graphs=False).sends_metrics
    assert not Release("of unknown version", has_graphs=True).sends_metrics


@thorough("three processes load MediaPipe")
def test_the_doctor_says_which_back_end_runs(name, bundles, tmp_path):
    assert re.match(r"the graphs of MediaPipe 0\.10\.\d+", LANDMARKS.run().text)
    name(bundles)
    assert re.match(r"the Tasks API of .*pose\.task, .*hand\.task and ", LANDMARKS.run().text)
    name(tmp_path / "absent.task")
    finding = LANDMARKS.run()
    assert finding.level == "fail" and MODELS_VARIABLE in finding.fix
