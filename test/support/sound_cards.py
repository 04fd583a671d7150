"""Input devices that the real PortAudio opens, and that need no hardware."""

import ctypes.util
import shutil
import subprocess
import time

import pytest

needs_portaudio = pytest.mark.skipif(
    not ctypes.util.find_library("portaudio"), reason="needs libportaudio2"
)
needs_pulseaudio = pytest.mark.skipif(
    not (shutil.which("pulseaudio") and shutil.which("paplay")),
    reason="needs pulseaudio, pulseaudio-utils and libasound2-plugins",
)


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return result


class Alsa:
    """The only ALSA devices that processes started from now on can see."""

    def __init__(self, folder, monkeypatch):
        self.folder, self._settings = folder, folder / "alsa.conf"
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(self._settings))
        for server in ("PULSE_SERVER", "PIPEWIRE_REMOTE"):
            monkeypatch.setenv(server, str(folder / "socket"))
        monkeypatch.setenv("JACK_DEFAULT_SERVER", folder.name)
        self.offer()

    def offer(self, **devices):
        lines = [f"pcm.{name} {{ {device} }}" for name, device in devices.items()]
        self._settings.write_text("\n".join(["pcm.absent { type hw; card 99 }", *lines]))

    @staticmethod
    def reading(path, encoding="S16_LE", rate=16_000, channels=1):
        """A card that records the bytes of a file or of a named pipe.

        With an encoding it has that one format, and ALSA skips some of the file between buffers.
        """
        source = f'type file; file "/dev/null"; infile "{path}"; slave.pcm {{ type null }}'
        native = f"format {encoding}; rate {rate}; channels {channels}"
        return f"type plug; slave {{ pcm {{ {source} }}; {native} }}" if encoding else source


class PulseAudio:
    """A private sound server, which records in real time what is played to it."""

    def __init__(self, alsa):
        self._folder, self._process = alsa.folder, None
        self._socket = alsa.folder / "socket"
        self._environment = {"HOME": str(alsa.folder), "XDG_RUNTIME_DIR": str(alsa.folder)}
        alsa.offer(room=f'type pulse; server "{self._socket}"; device "room.monitor"')

    def start(self):
        modules = [
            "module-null-sink sink_name=room rate=48000 norewinds=1",
            f"module-native-protocol-unix socket={self._socket} auth-anonymous=1",
        ]
        command = [shutil.which("pulseaudio"), "-n", "--exit-idle-time=30", "--use-pid-file=no"]
        command += ["--realtime=no", "--high-priority=no", *(f"--load={each}" for each in modules)]
        self._process = subprocess.Popen(command, env=self._environment, stderr=subprocess.DEVNULL)
        until(self._socket.exists)

    def play(self, path):
        command = [shutil.which("paplay"), "-s", str(self._socket), "--latency-msec=200", str(path)]
        return subprocess.Popen(command, env=self._environment)

    def stop(self):
        self._process.kill()
        self._process.wait()
        self._socket.unlink(missing_ok=True)
