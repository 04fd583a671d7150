"""The detector in a process of its own, which gives way to all others.

A picture goes through shared memory, and the rest as lines of JSON, so the asker never waits.
"""

import contextlib
import ctypes
import json
import os
import select
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np

from rapport.core.errors import RapportError, SetupError
from rapport.core.vectors import Pixels
from rapport.vision.objects.detector import (
    MAX_DETECTIONS,
    Detector,
    ObjectDetection,
    check_installed,
)

NICENESS = 10  # a tenth of a contested core; any less, and on a busy computer it never finishes

_SET_PARENT_DEATH_SIGNAL = 1  # of prctl(2)


class DetectorProcess:
    """A `Detector` in a child process, niced unless `urgent`. `labels` come once it has loaded."""

    def __init__(self, model: str, threshold: float, urgent: bool = False) -> None:
        check_installed()
        self.labels: tuple[str, ...] = ()
        self.busy = True
        self._picture = os.memfd_create("picture")
        self._paused, self._unread = False, b""
        settings = json.dumps([model, threshold, self._picture, urgent])
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__, settings],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=[self._picture],
            bufsize=0,
            start_new_session=True,
        )

    @property
    def pid(self) -> int:
        return self._process.pid

    def ask(self, rgb: Pixels) -> None:
        assert self._process.stdin and not self.busy
        self.busy = True
        os.pwrite(self._picture, rgb.tobytes(), 0)
        with contextlib.suppress(BrokenPipeError):  # `answer` tells
            self._process.stdin.write(json.dumps(rgb.shape).encode() + b"\n")

    def answer(self, wait: bool = False) -> list[ObjectDetection] | None:
        """None while it works, and when it has only loaded. Raises SetupError if it has failed."""
        assert self._process.stdout
        pipe = self._process.stdout
        while self.busy and select.select([pipe], [], [], None if wait else 0)[0]:
            if not (block := pipe.read(2**16)):
                raise SetupError("its process has ended; is there enough memory?")
            self._unread += block
            if self._unread.endswith(b"\n"):
                reply, self._unread, self.busy = json.loads(self._unread), b"", False
                if "error" in reply:
                    raise SetupError(reply["error"])
                if "found" in reply:
                    return [
                        ObjectDetection(name, score, tuple(box))
                        for name, score, box in reply["found"]
                    ]
                self.labels = tuple(reply["labels"])
        return None

    def pause(self, paused: bool) -> None:
        """Even a low-priority process takes memory bandwidth, and half of a hyperthreaded core."""
        if paused != self._paused:
            self._paused = paused
            self._process.send_signal(signal.SIGSTOP if paused else signal.SIGCONT)

    def close(self) -> None:
        with self._process:
            self._process.kill()
        os.close(self._picture)


def _serve(model: str, threshold: float, picture: int, urgent: bool) -> None:
    ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)  # it may be paused by then
    if not urgent:
        os.nice(NICENESS)
        with contextlib.suppress(OSError):  # where each session has an equal share
            Path("/proc/self/autogroup").write_text(str(NICENESS))
    os.environ.update(OMP_NUM_THREADS="1", MKL_NUM_THREADS="1", HF_HUB_DISABLE_TELEMETRY="1")
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # what a library prints is no reply

    def reply(**fields: Any) -> None:
        print(json.dumps(fields), file=replies, flush=True)

    try:
        detector = Detector(model, threshold)
        reply(labels=detector.labels)
        for line in sys.stdin:
            shape = json.loads(line)
            pixels = os.pread(picture, int(np.prod(shape)), 0)
            found = detector.detect(np.frombuffer(pixels, np.uint8).reshape(shape))
            reply(found=[(each.label, each.score, each.box) for each in found[:MAX_DETECTIONS]])
    except Exception as error:
        reply(error=str(error) if isinstance(error, RapportError) else repr(error))


if __name__ == "__main__":
    _serve(*json.loads(sys.argv[1]))
