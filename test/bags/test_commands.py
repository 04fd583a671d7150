"""Bags through the commands and the nodes, with the real recognisers."""

import json
import math
import subprocess
import sys
import time
from contextlib import closing

import numpy as np
import pytest
import rclpy
import soundfile
from geometry_msgs.msg import Twist
from PIL import Image as Photograph
from rclpy.executors import SingleThreadedExecutor
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import String
from support.bags import bare_sound, colour, depth, info, write_bag
from support.commands import events_of, run, thorough
from support.sound_cards import Alsa
from support.studio import LENS, Studio, camera_pose

from rapport.bags.options import BagOptions
from rapport.core.errors import InputError
from rapport.core.events import Event
from rapport.core.geometry import FloorPose
from rapport.core.paths import share_dir
from rapport.core.speech import Audio
from rapport.expression.voice import Voice
from rapport.hearing.audio.recordings import read_audio
from rapport.ros.launcher.arguments import check_devices
from rapport.ros.launcher.launch_files import read_launch_file
from rapport.ros.runtime.messages import message_type
from rapport.ros.runtime.node import LATCHED_QUEUE
from rapport.sim.figure import PersonPose
from rapport.vision.camera.picture_files import pictures_in

CUP = (1.0, 1.2, 0.7)
PERSON = PersonPose(FloorPose(2.2, 0.0, math.pi), point_at=CUP, raised=1.0)


@pytest.fixture(scope="module")
def filmed():
    with closing(Studio()) as studio:
        return studio.render(PERSON, camera_pose(height=1.0))


def lab_bag(folder, filmed, seconds, sound=()):
    """As a RealSense is recorded, beside a base that drives."""
    entries = [(0, "/camera/color/camera_info", info(LENS)), *sound]
    for now in np.arange(0, seconds, 0.2):
        entries += [
            (now, "/camera/color/image_raw/compressed", colour(now, filmed[0], jpeg=True)),
            (now, "/camera/aligned_depth_to_color/image_raw", depth(now, filmed[1])),
            (now, "/cmd_vel", Twist()),
        ]
    return write_bag(folder / "lab", entries)


def order(*times):
    audio, _ = Voice("en_US-john-medium").speak("Look at this cup.")
    return [
        entry
        for after in times
        for entry in bare_sound("/audio", 0.7 * audio.samples, audio.rate, after=after)
    ], str(audio.rate)


def test_watch_measures_the_arm_and_goes_on_after_a_bad_bag(tmp_path, filmed):
    (tmp_path / "empty.mcap").touch()
    result = run("watch", tmp_path / "empty.mcap", lab_bag(tmp_path, filmed, 1), "--json")
    bad, good = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 1 and "neither MCAP nor SQLite" in bad["error"]
    assert good["topics"]["depth"] == "/camera/aligned_depth_to_color/image_raw"
    assert good["pointings"] == [good["pointing"]]
    way = np.subtract((-CUP[1], 1.0 - CUP[2], CUP[0]), good["pointing"]["origin"])
    assert way @ good["pointing"]["direction"] / np.linalg.norm(way) > math.cos(0.15)


@thorough("loads Whisper and a voice")
def test_hear_gives_each_utterance_its_time(tmp_path, filmed):
    sound, rate = order(2, 600)
    result = run("hear", lab_bag(tmp_path, filmed, 0.1, sound), "--audio-format", rate, "--json")
    (heard,) = map(json.loads, result.stdout.splitlines())
    assert [each["start"] for each in heard["utterances"]] == pytest.approx([2, 600], abs=0.5)
    assert heard["text"].lower().count("look at this") == 2


@thorough("a whole robot in real time")
def test_a_recorded_person_commands_the_simulated_robot(tmp_path, monkeypatch, filmed):
    Alsa(tmp_path, monkeypatch)
    sound, rate = order(3)
    bag, scene = lab_bag(tmp_path, filmed, 6, sound), tmp_path / "scene.json"
    cups = {"left": (1.0, -1.2, 0.7), "right": CUP}
    objects = [{"id": name, "type": "cup", "position": at} for name, at in cups.items()]
    scene.write_text(json.dumps({"objects": objects}))
    options = "--scene", scene, "--audio-format", rate, "--json"
    events = events_of(run("chat", "--camera", bag, "--mic", bag, *options))
    assert [(e["act"], e["object"]) for e in events if e["event"] == "did"] == [("look", "right")]
    assert {e["object"] for e in events if e["event"] == "played"} == {"microphone", "webcam"}


def start_node(name, **parameters):
    """Without PyAV, as on a robot's own computer."""
    values = [word for key, value in parameters.items() for word in ("-p", f"{key}:={value}")]
    script = f"import sys; sys.modules['av'] = None; from rapport.nodes.{name} import main; main()"
    command = [sys.executable, "-c", script, "--ros-args", *values]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True)


def test_the_nodes_play_a_bag_only_if_allowed_and_nothing_else_of_it(context, tmp_path, filmed):
    bag = lab_bag(tmp_path, filmed, 1, bare_sound("/audio", np.full(8000, 0.1), after=0.2))
    for node in [start_node(name, source=bag) for name in ("webcam", "microphone")]:
        assert "allow_bag:=true" in node.communicate(timeout=60)[1] and node.returncode == 1

    peer = rclpy.create_node("peer", context=context)
    kinds = {"camera/image_raw": Image, "camera/depth/image_raw": Image}
    kinds |= {"camera/camera_info": CameraInfo, "audio": message_type(Audio)}
    kinds |= {"events": message_type(Event)}
    got = {topic: [] for topic in kinds}
    for topic, kind in kinds.items():
        peer.create_subscription(kind, topic, got[topic].append, 200)
    executor = SingleThreadedExecutor(context=context)
    executor.add_node(peer)

    def until(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            executor.spin_once(0.05)

    began, settings = time.time(), {"source": bag, "allow_bag": "true", "wait_for": "peer"}
    nodes = [start_node(name, **settings) for name in ("webcam", "microphone")]
    try:
        until(lambda: sum(map(peer.count_publishers, kinds)) == len(kinds) + 1)
        peer.create_publisher(String, "ready", LATCHED_QUEUE).publish(String(data="peer"))
        until(lambda: all(got.values()) and [e.event for e in got["events"]].count("played") == 2)
        assert not peer.count_publishers("cmd_vel")
    finally:
        for node in nodes:
            node.terminate()
            node.communicate(timeout=60)
        peer.destroy_node()
    assert got["camera/camera_info"][0].k[0] == pytest.approx(LENS.fx)
    metres = np.frombuffer(got["camera/depth/image_raw"][0].data, np.float32)
    assert np.nanmedian(metres) == pytest.approx(np.nanmedian(filmed[1]), abs=0.01)
    assert all(got[topic][0].header.stamp.sec >= int(began) for topic in list(kinds)[:4])


@pytest.mark.parametrize("allowed", [False, True])
def test_a_real_robot_gets_a_bag_only_on_request(allowed):
    arguments = {"robot": "tiago", "use_microphone": "true", "use_webcam": "true"}
    arguments |= {"allow_bag": "true"} if allowed else {}
    nodes = read_launch_file(share_dir() / "launch" / "robot.launch.xml", arguments)
    for node in nodes[-2:]:
        values = {k: v for p in node.parameters if isinstance(p, dict) for k, v in p.items()}
        awaited = set(values["wait_for"].split())
        assert values["allow_bag"] == allowed == ({"speech", "microphone", "webcam"} <= awaited)
        assert awaited <= {each.name for each in nodes}


def test_chat_tells_a_slip_before_anything_starts(tmp_path, filmed, monkeypatch):
    monkeypatch.chdir(lab_bag(tmp_path, filmed, 0.1).parent)
    devices = check_devices(None, "lab", BagOptions(depth_topic="none"))
    assert (devices.played, devices.arguments["bag_depth_topic"]) == ({"webcam"}, "none")
    with pytest.raises(InputError, match=r"lab: has no audio topic.*/cmd_vel \(Twist\)"):
        check_devices("lab", None)
    with pytest.raises(InputError, match="--image-topic goes with a bag"):
        check_devices(None, "0", BagOptions("/image"))


def test_only_a_video_needs_pyav(tmp_path, filmed, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    Photograph.fromarray(filmed[0]).save(tmp_path / "a.jpg")
    soundfile.write(tmp_path / "a.flac", np.zeros(800), 8000)
    (tmp_path / "a.mp4").write_bytes(bytes(99))
    assert next(pictures_in(tmp_path / "a.jpg")) and read_audio(tmp_path / "a.flac").rate == 8000
    for read in (read_audio, lambda path: next(pictures_in(path))):
        with pytest.raises(InputError, match=r"a\.mp4: .*needs av, which is not installed"):
            read(tmp_path / "a.mp4")
