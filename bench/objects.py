"""Each source's cost, and whether the detector delays a reply: python bench/objects.py

Costs are CPU time for a 640x480 picture of a rendered table with four things. For the replies all
nodes run in real time, and this script speaks to them. In every other turn it also gives the
`objects` node ever new pictures, so that the detector works without a break.
"""

import argparse
import json
import os
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from rapport.core.bodies import Bodies, Pointing
from rapport.core.errors import SetupError
from rapport.core.scene import Scene
from rapport.core.things import Knowledge
from rapport.vision.objects.detector import THRESHOLD, DetectorProcess, check_installed
from rapport.vision.objects.locating import locate_box
from rapport.vision.objects.perception import ObjectPerception
from rapport.vision.objects.tag_file import TagFile
from rapport.vision.objects.view import PosedImage

sys.path.append(str(Path(__file__).parents[1] / "test"))
from support.room_pictures import TABLE, Room, blurred, on_table

QUESTION = "Where is the orange clip?"
THINGS = [{"id": "clip", "type": "clip", "colour": "orange", "position": [1, 2, 0.7]}]
SETTINGS = {"image_topic": "busy/image_raw", "camera_pose": "0 0 1 0 0", "interval": 0.0}


def status(pid: int) -> list[str]:
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def cpu_seconds(pid: int) -> float:
    fields = status(pid)
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def show_cost(name: str, work: Callable[[], object]) -> None:
    times = []
    for _ in range(21):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    print(f"{name:44} {1000 * np.median(times):7.1f} ms", flush=True)


def costs() -> PosedImage:
    import cv2

    cv2.setNumThreads(1)
    ids = ["t0", "t1", "t2", "t3"]
    boxes = [on_table(id, "box", 0.3 * n - 0.45, (0.16,) * 3, tag=n) for n, id in enumerate(ids)]
    with Room(TABLE, *boxes) as room:
        view, bare = blurred(room.view()), blurred(room.view(yaw=-1.5))
        flat, detections = replace(view, depth=None), room.boxes(view, *ids)
    tagged, seen = ObjectPerception(TagFile()), ObjectPerception(TagFile())
    poses = [np.vstack([np.c_[np.eye(3), box["position"]], (0, 0, 0, 1)]) for box in boxes]
    solids = [locate_box("box", 0.9, pose, (0.16,) * 3, 1.0) for pose in poses]
    furniture = [TABLE | {"id": str(n), "fixed": True} for n in range(50)]
    scene, ray = Scene.model_validate({"objects": furniture}), Pointing((0, 0, 1.6), (0.1, 2, -0.8))
    for name, work in {
        "an unchanged picture": lambda: replace(view).differs_from(view),
        "tags: none in view": lambda: tagged.read_tags(replace(bare)),
        "tags: no depth": lambda: tagged.read_tags(replace(flat)),
        "tags: depth": lambda: tagged.read_tags(replace(view)),
        "2D detections: no depth": lambda: seen.take_detections(replace(flat), detections, ()),
        "2D detections: depth": lambda: seen.take_detections(replace(view), detections, ()),
        "3D detections, coloured from the picture": lambda: seen.take_boxes(
            replace(view), solids, ()
        ),
        "a pointing": lambda: ObjectPerception(TagFile()).follow(replace(view), ray),
        "a scene file of 50 things, once": lambda: ObjectPerception(TagFile(), scene).recall(
            Knowledge()
        ),
    }.items():
        show_cost(name, work)
    return view


def detector_cost(model: str, view: PosedImage) -> None:
    detector = DetectorProcess(model, THRESHOLD, urgent=True)
    try:
        detector.answer(wait=True)
        loaded = cpu_seconds(detector.pid)
        for _ in range(3):
            detector.ask(view.rgb)
            detector.answer(wait=True)
        each = (cpu_seconds(detector.pid) - loaded) / 3
        peak = Path(f"/proc/{detector.pid}/status").read_text().split("VmHWM:")[1].split()[0]
        rest = f"{loaded:.0f} s to load; {int(peak) / 1024:.0f} MB"
        print(f"{'the built-in detector':44} {1000 * each:7.0f} ms; {rest}")
    finally:
        detector.close()


def detector_below(pid: int) -> int | None:
    if b"objects.detector" in Path(f"/proc/{pid}/cmdline").read_bytes():
        return pid
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = (int(child) for each in lists for child in each.read_text().split())
    return next(filter(None, map(detector_below, children)), None)


def replies(model: str, view: PosedImage, runs: int) -> None:
    import latency
    from sensor_msgs.msg import Image

    from rapport.ros.runtime.messages import to_time
    from rapport.ros.runtime.node import LAST_RELIABLE
    from rapport.tools.simulation import simulate

    voice = latency.Voice(latency.PERSON_VOICE)
    sound = latency.resample(voice.speak(QUESTION)[0], latency.RATE).samples
    figures: defaultdict[tuple[str, bool], list[float]] = defaultdict(list)
    state = {"busy": False, "shift": 0}
    with tempfile.TemporaryDirectory() as folder:
        scene, params = Path(folder, "scene.yaml"), Path(folder, "params.yaml")
        scene.write_text(json.dumps({"objects": THINGS}))
        params.write_text(json.dumps({"/**/objects": {"ros__parameters": SETTINGS}}))
        arguments = {"scenario": str(scene), "params_file": str(params), "personality": "neutral"}
        arguments |= {"objects": "true", "detector": model, "tags": "none"}
        with simulate(arguments, realtime=True, join=False, verbose=False) as simulation:
            node = simulation.console
            publish = node.output("busy/image_raw", Image, LAST_RELIABLE)

            def show() -> None:
                if state["busy"]:
                    state["shift"] += 37
                    image = Image(height=480, width=640, step=1920, encoding="rgb8")
                    image.header.stamp = to_time(time.time())
                    image.data.frombytes(np.roll(view.rgb, state["shift"], axis=1).tobytes())
                    publish(image)

            def on_bodies(bodies: Bodies) -> None:
                figures["image to bodies", bool(state["busy"])].append(time.time() - bodies.stamp)

            room = latency.Room(simulation, plain=False)
            detector = detector_below(os.getpid())
            assert detector, "the detector has not started"

            def until_it_rests() -> None:
                asleep = 0
                while asleep < 4:
                    room.wait(0.15)
                    asleep = asleep + 1 if status(detector)[0] == "S" else 0

            until_it_rests()
            node.create_timer(0.25, show)
            node.listen("bodies", Bodies, on_bodies)
            for run in range(-1, 2 * runs):  # the first turn loads what is loaded on demand
                state["busy"] = busy = run % 2 == 0
                room.wait(1.7)
                if not busy:
                    until_it_rests()
                began, used = time.time(), cpu_seconds(detector)
                _, end = room.say(sound, "audio")
                room.until(lambda: "said" in room.times)
                delay = room.times["said"] - end
                room.wait(2.5)
                if run >= 0:
                    figures["speech to reply", busy].append(delay)
                    figures["detector's share", busy].append(
                        (cpu_seconds(detector) - used) / (time.time() - began)
                    )
    for name in ("speech to reply", "image to bodies"):
        idle, working = (np.median(figures[name, busy]) for busy in (False, True))
        print(
            f"{name}: median {idle:.3f} s with the detector idle, {working:.3f} s with it at work "
            f"({working / idle - 1:+.0%}; {len(figures[name, True])} each)"
        )
    share = np.mean(figures["detector's share", True])
    print(f"At work, the detector used {share:.0%} of a core during those turns.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--detector", default="default", help="a model's name or folder")
    parser.add_argument("--runs", type=int, default=7, help="of each way; 16 s a run; 0 for none")
    given = parser.parse_args()
    view = costs()
    try:
        check_installed()
    except SetupError as error:
        sys.exit(f"The rest is left out: {error}")
    detector_cost(given.detector, view)
    if given.runs > 0:
        replies(given.detector, view, given.runs)


if __name__ == "__main__":
    main()
