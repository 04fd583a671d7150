"""Pointing error and cone coverage on rendered pointings, beside MediaPipe's own 3D arm."""

import argparse
import math
import sys
import time
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np
from rich.console import Console
from rich.progress import track
from rich.table import Table

from rapport.core.geometry import FloorPose, vec3
from rapport.vision.landmarks import SHOULDERS, WRISTS, LandmarkFinder, native_logs_hidden
from rapport.vision.watcher import Frame, Watcher

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))
from vision.studio import LENS, PersonPose, Studio, camera_pose, error_degrees, in_cone

POSTURES = ("standing", "dejected", "cheering", "threatening")
AIM_SCATTER = math.radians(3.4)  # on each axis: a median miss of 4 degrees
BASELINE = "MediaPipe's 3D shoulder to wrist"


def random_view(random):
    """A person at the origin who faces roughly along x, where the camera is."""
    camera = camera_pose(
        x=random.uniform(1.3, 3.5),
        yaw=math.pi + random.normal(0, 0.05),
        tilt=random.normal(0, 0.04),
    )
    return FloorPose(0, 0, random.normal(0, 0.25)), camera


def random_target(random):
    """All round the person, mostly in front; on the floor, a table or a shelf."""
    bearing, distance = random.vonmises(0, 1), random.uniform(1, 3)
    height = random.choice([0, 0.7, 0.7, 1.5])
    return distance * math.cos(bearing), distance * math.sin(bearing), float(height)


def as_from_stereo(depth, random):
    """Blurred edges, blotchy noise that grows with distance (2 cm at 2.2 m), and 5% holes."""
    blotches = cv2.resize(random.normal(size=(120, 160)), depth.shape[::-1])
    noisy = cv2.blur(depth, (3, 3)) + blotches / blotches.std() * 0.004 * depth**2
    holes = np.kron(random.random((120, 160)) < 0.05, np.ones((4, 4), dtype=bool))
    return np.where(holes, 0, noisy).astype(np.float32)


def measure(count, studio, watcher, finder, random):
    errors, covered, false = defaultdict(list), defaultdict(list), defaultdict(int)
    for index in track(range(count + count // 2), "Rendering", transient=True):
        stance, camera = random_view(random)
        target = random_target(random) if index < count else None
        posture = "standing" if target else POSTURES[index % 4]
        rgb, depth = studio.render(PersonPose(stance, target, 1.0, posture), camera)
        scatter = random.normal(0, AIM_SCATTER, 3)
        depths = {"exact depth": depth, "noisy depth": as_from_stereo(depth, random)}
        for name, given in {**depths, "no depth": None}.items():
            with native_logs_hidden():
                _, pointings = watcher.see_still(Frame(0.0, rgb, given, LENS, camera))
            false[name] += bool(pointings and not target)
            for p in pointings if target else ():
                errors[name].append(error_degrees(p.origin, p.direction, target))
                meant = vec3(target + scatter * math.dist(target, p.origin))
                covered[name].append((in_cone(p, target), in_cone(p, meant)))
        if target and (found := finder.search(rgb)):
            # The baseline is told that someone points, and is credited with its better arm.
            arms = (found.shape[WRISTS] - found.shape[SHOULDERS]) @ camera[:3, :3].T
            arms /= np.linalg.norm(arms, axis=1, keepdims=True)
            errors[BASELINE].append(min(error_degrees((0, 0, 1.43), a, target) for a in arms))

    table = Table("", "found", "median error", "90th centile", "in 90% cone")
    table.add_column("in cone, human aim")
    table.add_column("false pointings")
    for name in (*false, BASELINE):
        row = [f"{len(errors[name])}/{count}"]
        row += [f"{error:.1f}°" for error in np.percentile(errors[name], [50, 90])]
        if name != BASELINE:
            row += [f"{share:.0%}" for share in np.mean(covered[name], axis=0)]
            row.append(f"{false[name]}/{count // 2}")
        table.add_row(name, *row)
    return table


def frame_cost(studio, watcher):
    from mediapipe.python.solutions.pose import Pose

    rgb, depth = studio.render(PersonPose(point_at=(1.2, 0.9, 0.7), raised=1.0))
    ours, bare = [], []
    with native_logs_hidden(), Pose() as pose:
        for index in range(100):
            start = time.process_time()
            watcher.see(Frame(index / 10, rgb, depth, LENS, camera_pose()))
            middle = time.process_time()
            pose.process(rgb)
            ours.append(middle - start)
            bare.append(time.process_time() - middle)
    ours, bare = 1000 * np.median(ours), 1000 * np.median(bare)
    return f"CPU a frame, with depth: {ours:.1f} ms; bare MediaPipe: {bare:.1f} ms"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="pointings to render")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with native_logs_hidden():
        watcher, finder = Watcher(), LandmarkFinder()
    studio, console = Studio(), Console(width=132)
    random = np.random.default_rng(arguments.seed)
    console.print(measure(arguments.count, studio, watcher, finder, random))
    console.print(frame_cost(studio, watcher))
    studio.close()


if __name__ == "__main__":
    main()
