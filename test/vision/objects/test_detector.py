"""The built-in detector, and its scheduler. The model's tests need the extra `detector`."""

import importlib.util
import json
import os
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support.commands import run
from support.room_pictures import LENS

from rapport.core.errors import InputError
from rapport.vision.camera.fixed_camera import FixedCamera
from rapport.vision.objects.detector import NICENESS, THRESHOLD, DetectorProcess, model_folder
from rapport.vision.objects.detector_scheduler import DetectorScheduler
from rapport.vision.objects.kinds import kind_of, type_of
from rapport.vision.objects.view import PosedImage


def view_at(yaw):
    return PosedImage(
        0.0, np.zeros((60, 80, 3), np.uint8), LENS, FixedCamera((0, 0, 1), yaw, 0).pose
    )


@pytest.fixture
def coffee():
    for name in ("torch", "transformers", "skimage"):
        if not importlib.util.find_spec(name):
            pytest.skip(f"{name} is not installed; it needs the extra `detector` and scikit-image")
    return Path(importlib.util.find_spec("skimage").origin).parent / "data" / "coffee.png"


def test_watch_finds_names_and_colours_a_real_cup_and_understand_picks_it(coffee, tmp_path):
    result = run("watch", "--objects", "--json", coffee)
    things = {thing["type"]: thing for thing in json.loads(result.stdout)["objects"]}
    assert {"cup", "spoon"} <= set(things) and things["cup"]["colour"] in ("red", "brown")
    (scene := tmp_path / "scene.json").write_text(result.stdout)
    result = run("understand", "put the spoon in the mug", "--scene", scene, "--json")
    (step,) = json.loads(result.stdout)["steps"]
    assert (step["object"], step["target"]) == (things["spoon"]["id"], things["cup"]["id"])


def test_its_process_has_a_low_priority(coffee):
    with closing(DetectorProcess("default", THRESHOLD)) as detector:
        deadline = time.monotonic() + 60
        while os.getpriority(os.PRIO_PROCESS, detector.pid) < NICENESS:
            assert time.monotonic() < deadline
            time.sleep(0.05)


def test_its_process_can_be_paused_in_the_midst(coffee):
    detector = DetectorProcess("default", THRESHOLD, urgent=True)
    try:
        assert detector.answer(wait=True) is None and "cup" in detector.labels
        detector.pause(True)
        detector.ask(np.asarray(Image.open(coffee)))
        assert os.WIFSTOPPED(os.waitpid(detector.pid, os.WUNTRACED)[1])
        assert detector.answer() is None
        detector.pause(False)
        assert "cup" in [each.label for each in detector.answer(wait=True)]
    finally:
        detector.close()


def test_weights_in_a_pickle_are_refused(tmp_path):
    for name in ("config.json", "preprocessor_config.json", "pytorch_model.bin"):
        (tmp_path / name).write_text("{}")
    with pytest.raises(InputError, match=r"no model\.safetensors.*pickles are not loaded"):
        model_folder(str(tmp_path))


def test_labels_become_plain_words():
    labels = ["Coffee_Mug", "025_mug", "N/A", "person", "LABEL_7", "tabby, tabby cat", "12"]
    assert list(map(type_of, labels)) == ["coffee mug", "mug", "", "", "object", "tabby", "object"]
    assert kind_of("coffee mug") == kind_of("cup") != kind_of("hot dog stand")


def test_it_gets_a_changed_picture_now_and_then_and_every_direction_of_a_search():
    scheduler = DetectorScheduler(10.0)

    def given(now, yaw):
        scheduler.offer(view_at(yaw))
        return scheduler.take(now) is not None

    assert [given(0, 0), given(5, 1), given(10, 1), given(20, 1), given(21, 2)] == [1, 0, 1, 0, 1]
    scheduler.searching = True
    for yaw in np.arange(3, 3 + 2 * np.pi, 0.1):
        scheduler.offer(view_at(yaw))
    assert sum(scheduler.take(22.0) is not None for _ in range(30)) == 8


def test_it_keeps_still_for_speech_and_the_reply_but_not_for_endless_noise():
    scheduler = DetectorScheduler(10.0)
    scheduler.hear(False, 0.0)
    assert not scheduler.is_paused(0.5)
    scheduler.hear(True, 1.0)
    assert scheduler.is_paused(4.0)
    scheduler.hear(False, 5.0)
    assert scheduler.is_paused(6.0) and not scheduler.is_paused(7.0)
    scheduler.hear(True, 10.0)
    assert scheduler.is_paused(20.0) and not scheduler.is_paused(30.0)
