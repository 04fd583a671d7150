"""The microphone and webcam nodes as processes, on devices that come and go."""

import os
import time
from contextlib import ExitStack
from unittest import mock

import numpy as np
import pytest
from sensor_msgs.msg import CameraInfo, Image
from support.sound_cards import Alsa, needs_portaudio, until

from rapport.core.speech import Audio
from rapport.ros.launcher.isolation import private_domain
from rapport.ros.launcher.launch_files import NodeSpec
from rapport.ros.launcher.processes import NodeProcesses
from rapport.ros.runtime.node import LAST_RELIABLE
from rapport.ros.simulation.console import open_console


class Bench:
    def __init__(self, console, processes):
        self.console, self.processes, self.events = console, processes, []

    def start(self, name, **parameters):
        """The node first finds the console, so that no event is lost to discovery."""
        self.processes.start(NodeSpec(name, name, parameters=({"wait_for": "console"}, parameters)))

    def collect(self, topic, kind, **options):
        received = []
        self.console.listen(topic, kind, received.append, **options)
        return received

    def until(self, condition):
        def met():
            self.processes.check()
            self.events += self.console.poll()
            return condition()

        return until(met)

    def next_event(self):
        self.until(lambda: self.events)
        event = self.events.pop(0)
        return f"{event.event}: {event.text}"


@pytest.fixture
def bench(tmp_path):
    with ExitStack() as stack:
        domain = stack.enter_context(private_domain())
        stack.enter_context(mock.patch.dict(os.environ, domain, ROS_LOG_DIR=str(tmp_path)))
        processes = NodeProcesses(tmp_path, verbose=False)
        stack.callback(processes.stop)
        yield Bench(stack.enter_context(open_console()), processes)


@needs_portaudio
def test_a_microphone_is_awaited_heard_and_missed(bench, tmp_path, monkeypatch):
    alsa, heard = Alsa(tmp_path, monkeypatch), bench.collect("audio", Audio)
    bench.start("microphone", source="headset", rate=8000, channel=2)
    assert bench.next_event().startswith("problem: no microphone was found")
    os.mkfifo(tmp_path / "card")
    with (tmp_path / "card").open("r+b", 0) as card:
        card.write(np.tile(np.float32([0, 1]), 6000).tobytes())
        alsa.offer(headset=alsa.reading(tmp_path / "card", encoding=None))
        assert bench.next_event() == "connected: headset"
        assert bench.next_event().startswith("problem: the sound is clipped")
        assert bench.next_event().startswith("problem: headset has stopped")
    first = heard[0]
    assert (first.rate, first.channels, first.samples.tolist()) == (8000, 1, [1.0] * 256)


def test_a_camera_is_seen_missed_and_seen_again(bench, tmp_path):
    images = bench.collect("camera/image_raw", Image, qos=LAST_RELIABLE)
    lenses = bench.collect("camera/camera_info", CameraInfo, qos=LAST_RELIABLE)
    red = b"FRAME\n" + b"".join(bytes([level]) * 32 * 24 for level in (81, 90, 240))
    os.mkfifo(tmp_path / "camera")
    bench.start("webcam", source=str(tmp_path / "camera"), field_of_view=90)
    for _ in range(2):
        began = time.time()
        images.clear()
        with (tmp_path / "camera").open("r+b", 0) as camera:
            os.set_blocking(camera.fileno(), False)
            camera.write(b"YUV4MPEG2 W32 H24 F30:1 C444\n")
            # A write this small goes into the pipe whole, or not at all.
            bench.until(lambda camera=camera: (camera.write(red), images and lenses)[1])
        assert bench.next_event() == f"connected: {tmp_path / 'camera'}"
        assert "gives no pictures" in bench.next_event()
        assert images[0].header.stamp.sec >= int(began)
    assert list(images[0].data[:3]) == pytest.approx([255, 0, 0], abs=5)
    assert lenses[0].k.tolist() == pytest.approx([20, 0, 15.5, 0, 20, 11.5, 0, 0, 1])
