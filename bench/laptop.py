"""How often an arm alone picks the right thing of the rocket scene, seen as a laptop sees it."""

import itertools
import math
import sys
from contextlib import closing
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from support.studio import LENS, Studio, camera_pose, error_degrees

from rapport.core.geometry import FloorPose
from rapport.core.paths import config_path
from rapport.core.scene import load_scene
from rapport.grounding.pointing import likelihoods
from rapport.grounding.settings import load_settings
from rapport.sim.figure import PersonPose
from rapport.sim.room_map import EYES
from rapport.vision.camera.fixed_camera import FixedCamera
from rapport.vision.watcher import Frame, Watcher
from rapport.world.table import ThingTable

DISTANCES = (1.4, 1.8, 2.2, 2.6)  # m from the camera
LID_TILTS = (0, 10)  # degrees backwards, which the robot is not told
THINGS = load_scene(config_path("scenes", "rocket.yaml")).things()


def pointing_at(thing, distance, tilt, studio, watcher):
    target = np.add(thing.position, (distance - EYES[0], 0, 0))
    person = PersonPose(FloorPose(distance, 0.0, math.pi), tuple(target), raised=1.0)
    rgb, _ = studio.render(person, camera_pose(height=0.95, tilt=-math.radians(tilt)))
    camera = FixedCamera((0.0, 0.0, 1.0), 0.0, 0.0, EYES)
    watcher.reset()
    for index in range(6):
        _, pointings = camera.place(*watcher.see(Frame(index / 10, rgb, None, LENS, camera.pose)))
    return pointings[-1] if pointings else None


def main():
    table, settings = ThingTable(THINGS), load_settings().pointing
    with closing(Studio()) as studio, closing(Watcher()) as watcher:
        for row, thing in enumerate(THINGS):
            views = list(itertools.product(DISTANCES, LID_TILTS))
            found = [p for view in views if (p := pointing_at(thing, *view, studio, watcher))]
            right = sum(likelihoods(each, table, settings).argmax() == row for each in found)
            errors = [error_degrees(each.origin, each.direction, thing.position) for each in found]
            error = f"{np.median(errors):.0f}" if errors else "-"
            print(f"{thing.id:12} picked {right} of {len(views)}, median error {error} degrees")


if __name__ == "__main__":
    main()
