"""Pointing error, cone coverage and cost on rendered people, beside bare MediaPipe.

RAPPORT_LANDMARK_MODELS chooses the Tasks back end. A MediaPipe without graphs has no baseline.

--recorded scores your own frames instead: NAME-color.png, NAME-depth.png (aligned, in mm) and a
truth.json of `intrinsics` (fx, fy, cx, cy), `objects_in_the_optical_frame` (a position for each),
`targets` (an object for each NAME) and, if it is known, the 4x4 `camera_pose`.
"""

import argparse
import json
import math
import sys
import time
from collections import Counter, defaultdict
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image
from rich.console import Console
from rich.progress import track
from rich.table import Table

from rapport.core.geometry import FloorPose
from rapport.vision.people.landmarks import SHOULDERS, WRISTS, native_logs_hidden
from rapport.vision.people.mediapipe_release import installed_release
from rapport.vision.watcher import Frame, Intrinsics, Watcher

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))
from support.pointing_cases import crossing, random_cases, random_looks
from support.studio import LENS, PersonPose, Studio, camera_pose, error_degrees, in_cone

BASELINE = "MediaPipe's 3D arm"
STYLES = ("aimed", "relaxed")


def bare_pose(**options):
    if not installed_release().has_graphs:
        return None
    from mediapipe.python.solutions.pose import Pose

    return Pose(**options)


def baseline_error(pose, rgb, case):
    """It is told that someone points and where their shoulder is, and has its better arm."""
    found = pose.process(rgb).pose_world_landmarks
    if not found:
        return None
    shape = np.array([(point.x, point.y, point.z) for point in found.landmark])
    arms = (shape[WRISTS] - shape[SHOULDERS]) @ case.camera[:3, :3].T
    (shoulder,) = (arm.shoulder for arm in case.skeleton.arms if arm.grip == "point")
    origin = case.skeleton.in_world(shoulder)
    return min(error_degrees(origin, arm / np.linalg.norm(arm), case.target) for arm in arms)


def accuracy(count, studio, watcher, random):
    errors, covered, false, sure = defaultdict(list), defaultdict(list), Counter(), Counter()
    with native_logs_hidden():
        if pose := bare_pose(static_image_mode=True):
            pose.process(studio.render(None)[0])
    others = count // 2
    for case in track(random_cases(random, count, others), "Rendering", count + others):
        rgb, depth = studio.render(case.skeleton, case.camera, exact=True)
        _, rough = studio.render(case.skeleton, case.camera, seed=random.integers(2**31))
        for name, given in {"exact depth": depth, "stereo depth": rough, "no depth": None}.items():
            with native_logs_hidden():
                _, pointings = watcher.see_still(Frame(0.0, rgb, given, LENS, case.camera))
            false[name] += bool(pointings and not case.target)
            sure[name] += bool(pointings and case.target)
            for p in (pointings + watcher.candidates)[:1] if case.target else ():
                errors[name].append((case.kind, error_degrees(p.origin, p.direction, case.target)))
                covered[name].append(in_cone(p, case.target))
        if pose and case.target and (error := baseline_error(pose, rgb, case)) is not None:
            errors[BASELINE].append((case.kind, error))
    if pose:
        pose.close()

    table = Table("", "found", "median error", *STYLES, "90th centile", "in 90% cone")
    table.add_column("sure")
    table.add_column("false pointings")
    for name in (*false, BASELINE) if pose else false:
        kinds, degrees = map(np.array, zip(*errors[name], strict=True))
        medians = [np.median(degrees), *(np.median(degrees[kinds == style]) for style in STYLES)]
        row = [f"{len(degrees)}/{count}"]
        row += [f"{error:.1f}°" for error in (*medians, np.percentile(degrees, 90))]
        if name != BASELINE:
            row += [f"{np.mean(covered[name]):.0%}", str(sure[name]), f"{false[name]}/{others}"]
        table.add_row(name, *row)
    return table


def recorded(folder, watcher):
    truth = json.loads((folder / "truth.json").read_text())
    table = Table("frame", "given", "pointing", "error", "cone's long axis", "in 90% cone")
    for name, target in next(v for key, v in truth.items() if key.startswith("targets")).items():
        rgb = np.asarray(Image.open(folder / f"{name}-color.png").convert("RGB"))
        depth = np.asarray(Image.open(folder / f"{name}-depth.png"), np.float32) / 1000
        lens = Intrinsics(**truth["intrinsics"], width=rgb.shape[1], height=rgb.shape[0])
        frames = {"depth": Frame(0.0, rgb, depth, lens), "colour": Frame(0.0, rgb, None, lens)}
        if pose := truth.get("camera_pose"):
            frames["depth and pose"] = Frame(0.0, rgb, depth, lens, np.array(pose))
        for given, frame in frames.items():
            with native_logs_hidden():
                _, sure = watcher.see_still(frame)
            place = frame.in_world(np.array(truth["objects_in_the_optical_frame"][target]))
            row = ["none"]
            for p in (sure + watcher.candidates)[:1]:
                cone = math.degrees(np.linalg.eigvalsh(np.reshape(p.covariance, (3, 3)))[2] ** 0.5)
                angles = (f"{a:.1f}°" for a in (error_degrees(p.origin, p.direction, place), cone))
                row = ["sure" if sure else "tentative", *angles, str(in_cone(p, place))]
            table.add_row(name, given, *row)
    return table


def identities(count, studio, watcher, random):
    kept = 0
    for _ in track(range(count), "Crossing"):
        watcher.reset()
        names = []
        for index, (people, camera) in enumerate(crossing(random)):
            rgb, depth = studio.render(people, camera, seed=index)
            with native_logs_hidden():
                bodies, _ = watcher.see(Frame(index / 10, rgb, depth, LENS, camera))
            if len(bodies.bodies) == 2:
                names.append([each.id for each in sorted(bodies.bodies, key=lambda b: b.position)])
        kept += len(bodies.bodies) == 2 and all(each == names[0] for each in names)
    return f"Two people who cross before a turning camera keep their ids: {kept}/{count}"


def cost(studio, watcher, random):
    """Means, so that searches count. The camera sways or is noisy, so that no frame repeats."""
    person = PersonPose(point_at=(1.2, 0.9, 0.7), raised=1.0)
    other = PersonPose(FloorPose(3.0, -1.2, math.pi), looks=random_looks(random))
    scenes = {
        "one person, pointing": (person, True),
        "the same, no depth": (person, False),
        "one person, standing": (replace(person, raised=0.0), True),
        "two people": ([person, other], True),
        "an empty room, camera still": (None, True),
    }
    table = Table("CPU a frame", "Rapport", "bare MediaPipe", "ratio")
    for name, (people, with_depth) in scenes.items():
        cameras = [camera_pose(yaw=0.1 * math.sin(n * math.tau / 24)) for n in range(24)]
        cameras = cameras if people else [camera_pose()] * 2
        views = [(*studio.render(people, camera), camera) for camera in cameras]
        for rgb, _, _ in views:
            rgb ^= random.integers(0, 4, rgb.shape, dtype=np.uint8)
        watcher.reset()
        times = []
        with native_logs_hidden(), bare_pose() or nullcontext() as pose:
            for index in range(174):
                rgb, depth, camera = views[index % len(views)]
                start = time.process_time()
                watcher.see(Frame(index / 10, rgb, depth if with_depth else None, LENS, camera))
                middle = time.process_time()
                if pose:
                    pose.process(rgb)
                times.append((middle - start, time.process_time() - middle))
        ours, bare = 1000 * np.mean(times[24:], axis=0)
        baseline = (f"{bare:.1f} ms", f"{ours / bare:.2f}") if pose else ()
        table.add_row(name, f"{ours:.1f} ms", *baseline)
    return table


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--count", type=int, default=200, help="pointings to render")
    parser.add_argument("--crossings", type=int, default=10, help="crossings to render")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=("accuracy", "ids", "cost"))
    parser.add_argument("--recorded", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    with native_logs_hidden():
        watcher = Watcher()
    console = Console(width=132)
    if arguments.recorded:
        console.print(recorded(arguments.recorded, watcher))
        watcher.close()
        return
    studio = Studio()
    parts = {
        "accuracy": partial(accuracy, arguments.count),
        "ids": partial(identities, arguments.crossings),
        "cost": cost,
    }
    for name in [arguments.only] if arguments.only else parts:
        console.print(parts[name](studio, watcher, np.random.default_rng(arguments.seed)))
    watcher.close()
    studio.close()


if __name__ == "__main__":
    main()
