"""The dashboard's cost at first and after an hour: python bench/dashboard.py BAG

BAG is a short run, as from `rapport play SCENARIO --record BAG --record-images`. It is repeated
until an hour has passed, in a real window; use `xvfb-run` where there is no screen. Frames are
timed through its second and its last repeat. Between them, messages come in larger batches.
"""

import argparse
import dataclasses
import mmap
import time
from pathlib import Path
from typing import Any

import numpy as np
from PyQt5 import QtWidgets
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import Image

from rapport.ros.io.odometry import pose_of
from rapport.tools.dashboard.node import picture_of
from rapport.tools.dashboard.window import Window
from rapport.tools.recording.topics import read_run

MIRRORED = (
    *("events", "statement", "intention", "task", "outcome", "affect", "knowledge"),
    *("bodies", "pointing", "body_affect", "motor_state"),
)
IMAGE = "camera/image_raw"
FRAME = 0.1  # s
HOUR = 3600.0


class Tape:
    """Stands where the ROS link does."""

    namespace = "/"

    def __init__(self) -> None:
        self.due: list[tuple[str, Any]] = []

    def news(self) -> list[tuple[str, Any]]:
        return self.due

    def want(self, topics: frozenset[str]) -> None:
        pass

    def mark(self, kind: str) -> None:
        pass

    def stop(self) -> None:
        pass


def read(path: Path) -> list[tuple[float, str, Any]]:
    run = read_run(path, [*MIRRORED, "odom", IMAGE], None)
    news = [(raw.time, run.name_of(raw), run.value(raw)) for raw in run.of(*MIRRORED)]
    news += [(at, "odom", pose_of(odometry)) for at, odometry in run.values("odom")]
    news += [(r.time, IMAGE, picture_of(deserialize_message(r.data, Image))) for r in run.of(IMAGE)]
    return sorted(((at - run.bag.start, *rest) for at, *rest in news), key=lambda each: each[0])


def later(value: Any, by: float) -> Any:
    return dataclasses.replace(value, stamp=value.stamp + by) if hasattr(value, "stamp") else value


def play(window: Window, news: list[Any], start: float, frame: float) -> list[float]:
    """The CPU time of each frame."""
    tape, costs = window.updater.remote, []
    for end in np.arange(frame, news[-1][0] + frame, frame):
        tape.due = [(topic, later(v, start)) for at, topic, v in news if end - frame <= at < end]
        began = time.process_time()
        window.updater.frame(start + end)
        QtWidgets.QApplication.processEvents()
        costs.append(time.process_time() - began)
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bag", type=Path)
    news = read(parser.parse_args().bag)
    application = QtWidgets.QApplication([])
    application.setStyle("Fusion")
    window = Window(Tape())
    window.updater.timer.stop()
    length = news[-1][0] + FRAME
    repeats = int(HOUR / length) + 2
    print(f"{repeats} repeats of {length:.0f} s, {repeats * len(news)} messages")
    timed = {1: "1 minute", repeats - 1: "1 minute", repeats: "1 hour"}
    for repeat in range(repeats + 1):
        if repeat not in timed:
            play(window, news, repeat * length, length / 4)
            continue
        window.panels["Affect"].span.setCurrentText(timed[repeat])
        costs = 1e3 * np.array(play(window, news, repeat * length, FRAME))
        memory = int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20
        print(
            f"minute {repeat * length / 60:3.0f}, charts of {timed[repeat]:8}: a frame takes "
            f"{costs.mean():.1f} ms on average, {np.percentile(costs, 99):.0f} ms at the 99th "
            f"percentile; {memory:.0f} MB with the bag"
        )


if __name__ == "__main__":
    main()
