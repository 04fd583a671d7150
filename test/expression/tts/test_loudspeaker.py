"""Plays through the real PortAudio, into an ALSA device that writes to a file."""

import ctypes.util
import os
import subprocess
import sys

import numpy as np
import pytest

PLAY = """
import time
import numpy as np
from rapport.core.speech import Audio
from rapport.expression.tts.loudspeaker import Loudspeaker
speaker = Loudspeaker.open()
print(speaker is not None)
if speaker:
    speaker.play(Audio(0.0, 22050, np.zeros(0, np.float32)))
    speaker.play(Audio(0.0, 1, np.zeros(999, np.float32), channels=999))  # no device takes this
    for _ in range(3):
        speaker.play(Audio(0.0, 22050, np.full(735, 0.25, np.float32)), pause=0.01)
    while speaker.playing:
        time.sleep(0.01)
    speaker.stop()
    speaker.close()
    speaker.close()
"""


def play(folder, alsa_settings):
    (folder / "alsa.conf").write_text(alsa_settings)
    environment = os.environ | {"ALSA_CONFIG_PATH": str(folder / "alsa.conf")}
    command = [sys.executable, "-c", PLAY]
    return subprocess.check_output(command, env=environment, text=True, timeout=60).strip()


def test_no_device_gives_no_loudspeaker(tmp_path):
    assert play(tmp_path, "pcm.absent { type hw; card 99 }") == "False"


@pytest.mark.skipif(not ctypes.util.find_library("portaudio"), reason="needs libportaudio2")
def test_the_sound_reaches_the_device_even_after_a_failure(tmp_path):
    played = tmp_path / "played.raw"
    sink = "truncate false; slave.pcm { type null }"  # each opening then gets a file of its own
    device = f'pcm.!default {{ type file; file "{played}"; {sink} }}'
    assert play(tmp_path, device) == "True"
    sounds = [np.fromfile(file, np.float32) for file in tmp_path.glob("played.raw*")]
    assert np.count_nonzero(np.concatenate(sounds) == 0.25) == 2205
