"""`rapport watch` on MediaPipe's current release, which uploads metrics and so gets no network."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image
from support.commands import thorough
from support.pointing_cases import folded_arm
from support.studio import Studio, camera_pose
from support.task_bundles import build_bundles

import rapport
from rapport.sim.figure import PersonPose

pytestmark = thorough("it starts another MediaPipe")

PYTHON = Path(os.environ.get("RAPPORT_TEST_MEDIAPIPE") or f"{sys.prefix}/mediapipe", "bin/python")
OFFLINE = ["unshare", "--map-root-user", "--net"]


@pytest.fixture
def watch(tmp_path):
    if not PYTHON.exists():
        pytest.skip("needs MediaPipe's current release: make current-mediapipe")
    if not shutil.which("unshare") or subprocess.run([*OFFLINE, "true"]).returncode:
        pytest.skip("needs a network namespace of its own: unshare --map-root-user --net")

    def watch(*arguments, **settings):
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(tmp_path),
            "PYTHONPATH": str(Path(rapport.__file__).parents[1]),
        }
        command = [*OFFLINE, PYTHON, "-c", "from rapport.cli.main import main; main()", "watch"]
        return subprocess.run(
            [*command, *arguments], env=environment | settings, capture_output=True, text=True
        )

    return watch


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("photos")
    scenes = {
        "arm.png": (PersonPose(point_at=(1.8, 1.3, 0.7), raised=1.0), camera_pose()),
        "finger.png": (folded_arm("point")[0], camera_pose(height=1.4)),
        "cheering.png": (PersonPose(posture="cheering"), camera_pose()),
    }
    with closing(Studio()) as studio:
        for name, scene in scenes.items():
            Image.fromarray(studio.render(*scene)[0]).save(folder / name)
    return [folder / name for name in scenes]


def test_it_is_refused_without_consent_and_before_it_is_imported(watch, photos):
    result = watch(photos[0], PYTHONVERBOSE="1")
    assert result.returncode and "RAPPORT_MEDIAPIPE_METRICS=allow" in result.stderr
    assert "import 'numpy'" in result.stderr and "import 'mediapipe" not in result.stderr


def test_with_consent_it_reads_an_arm_a_finger_and_a_posture(watch, photos, tmp_path):
    models = str(build_bundles(tmp_path))
    result = watch(
        "--json", *photos, RAPPORT_MEDIAPIPE_METRICS="allow", RAPPORT_LANDMARK_MODELS=models
    )
    assert (result.returncode, result.stderr) == (0, "")
    arm, finger, cheering = map(json.loads, result.stdout.splitlines())
    assert arm["pointing"]["direction"][0] < -0.6
    assert finger["pointing"]["direction"][0] < -0.9
    assert not cheering["pointing"] and cheering["pleasure"] > 0.3
