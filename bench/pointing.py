"""Pointing error, cone coverage and cost on rendered people, beside bare MediaPipe.

RAPPORT_LANDMARK_MODELS chooses the Tasks back end. A MediaPipe without graphs has no baseline.
"""

import argparse
import math
import sys
import time
from collections import Counter, defaultdict
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.progress import track
from rich.table import Table

from rapport.core.geometry import FloorPose, vec3
from rapport.vision.people.landmarks import SHOULDERS, WRISTS, native_logs_hidden
from rapport.vision.people.mediapipe_release import installed_release
from rapport.vision.watcher import Frame, Watcher

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))
from support.pointing_cases import as_from_stereo, crossing, random_cases, random_looks
from support.studio import LENS, PersonPose, Studio, camera_pose, error_degrees, in_cone

AIM_SCATTER = math.radians(3.4)  # on each axis: a median miss of 4 degrees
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
    errors, covered, false = defaultdict(list), defaultdict(list), Counter()
    with native_logs_hidden():
        if pose := bare_pose(static_image_mode=True):
            pose.process(studio.render(None)[0])
    others = count // 2
    for case in track(random_cases(random, count, others), "Rendering", count + others):
        rgb, depth = studio.render(case.skeleton, case.camera)
        scatters = random.normal(0, AIM_SCATTER, (10, 3))
        depths = {"exact depth": depth, "noisy depth": as_from_stereo(depth, random)}
        for name, given in {**depths, "no depth": None}.items():
            with native_logs_hidden():
                _, pointings = watcher.see_still(Frame(0.0, rgb, given, LENS, case.camera))
            false[name] += bool(pointings and not case.target)
            for p in pointings[:1] if case.target else ():
                errors[name].append((case.kind, error_degrees(p.origin, p.direction, case.target)))
                meant = case.target + scatters * math.dist(case.target, p.origin)
                human = np.mean([in_cone(p, vec3(each)) for each in meant])
                covered[name].append((in_cone(p, case.target), human))
        if pose and case.target and (error := baseline_error(pose, rgb, case)) is not None:
            errors[BASELINE].append((case.kind, error))
    if pose:
        pose.close()

    table = Table("", "found", "median error", *STYLES, "90th centile", "in 90% cone")
    table.add_column("in cone, human aim")
    table.add_column("false pointings")
    for name in (*false, BASELINE) if pose else false:
        kinds, degrees = map(np.array, zip(*errors[name], strict=True))
        medians = [np.median(degrees), *(np.median(degrees[kinds == style]) for style in STYLES)]
        row = [f"{len(degrees)}/{count}"]
        row += [f"{error:.1f}°" for error in (*medians, np.percentile(degrees, 90))]
        if name != BASELINE:
            row += [f"{share:.0%}" for share in np.mean(covered[name], axis=0)]
            row.append(f"{false[name]}/{others}")
        table.add_row(name, *row)
    return table


def identities(count, studio, watcher, random):
    kept = 0
    for _ in track(range(count), "Crossing"):
        watcher.reset()
        names = []
        for index, (people, camera) in enumerate(crossing(random)):
            rgb, depth = studio.render(people, camera)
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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="pointings to render")
    parser.add_argument("--crossings", type=int, default=10, help="crossings to render")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=("accuracy", "ids", "cost"))
    arguments = parser.parse_args()
    with native_logs_hidden():
        watcher = Watcher()
    studio, console = Studio(), Console(width=132)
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
