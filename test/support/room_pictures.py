"""Rendered views of a room, as the `objects` node gets them, with the truth beside them."""

import itertools
from dataclasses import replace

import cv2
import numpy as np

from rapport.core.geometry import FloorPose
from rapport.core.scene import Scene
from rapport.sim.cameras import FOCAL_LENGTH, HEIGHT, WIDTH, Cameras
from rapport.sim.stereo_depth import as_stereo_depth
from rapport.sim.world import World
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.objects.detector import ObjectDetection
from rapport.vision.objects.view import PosedImage

LENS = Intrinsics(FOCAL_LENGTH, FOCAL_LENGTH, (WIDTH - 1) / 2, (HEIGHT - 1) / 2, WIDTH, HEIGHT)
LIGHTS = {  # what each multiplies red, green and blue by, as the camera gives them
    "white": (1, 1, 1),
    "warm": (1, 0.8, 0.55),
    "cold": (0.8, 0.9, 1),
    "dim": (0.3, 0.3, 0.3),
    "warm and dim": (0.42, 0.33, 0.22),
}
TABLE = {"id": "table", "type": "table", "position": (0, 2, 0.35), "size": (1.4, 0.7, 0.7)}


def on_table(id, type, x, size, **more):
    return {"id": id, "type": type, "position": (x, 2, 0.7 + size[2] / 2), "size": size, **more}


class Room:
    """The robot begins at the origin, facing +y, where the person is not in its view."""

    def __init__(self, *objects):
        self.scene = Scene.model_validate({"objects": objects})
        self.world = World(self.scene)
        self._cameras = Cameras(self.world)
        self._clock = itertools.count(1)
        self._seeds = itertools.count()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._cameras.close()

    def view(self, x=0.0, y=0.0, yaw=np.pi / 2, pitch=0.25, exact=False):
        """Unless `exact`, the depth is a stereo camera's."""
        (robot,) = self.world.robots
        robot.body.base = FloorPose(x, y, yaw)
        robot.body.joints["HeadPitch"] = pitch
        rgb, depth = self._cameras.head(robot)
        depth = depth if exact else as_stereo_depth(depth, next(self._seeds))
        return PosedImage(
            self.now(), rgb, LENS, robot.body.pose_of(robot.body.description.camera), depth
        )

    def now(self):
        return float(next(self._clock))

    def again(self, view):
        return replace(view, stamp=self.now())

    def boxes(self, view, *ids):
        """What a faultless detector would give."""
        found = []
        for id in ids:
            box = self.world.room.boxes[id]
            corners = np.array(list(itertools.product(*zip(box.low, box.high, strict=True))))
            pixels, _ = view.project(corners)
            edges = (*pixels.min(axis=0), *pixels.max(axis=0))
            found.append(ObjectDetection(self.world.things[id].type, 0.9, edges))
        return found


def lit(view, light, noise=2.0):
    grain = np.random.default_rng(0).normal(0, noise, view.rgb.shape)
    return replace(view, rgb=np.clip(view.rgb * LIGHTS[light] + grain, 0, 255).astype(np.uint8))


def blurred(view):
    """With the colour as soft and grainy as a real camera's."""
    return lit(replace(view, rgb=cv2.GaussianBlur(view.rgb, (0, 0), 0.6)), "white")
