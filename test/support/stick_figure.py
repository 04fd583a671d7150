"""An adult who stands 2.5 m before a camera, as another tracker would report them."""

import numpy as np

from rapport.vision.camera.fixed_camera import FixedCamera
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.people.keypoints import KEYPOINTS

CAMERA, LENS = FixedCamera((0, 0, 1.0), 0, 0), Intrinsics.assumed(640, 480)
EYES, TARGET = np.array([2.42, 0, 1.58]), np.array([2.0, 2.0, 0.9])

_RIGHT = {  # y and z
    "eye": (0.03, 1.58),
    "ear": (0.07, 1.56),
    "shoulder": (0.175, 1.38),
    "elbow": (0.2, 1.1),
    "wrist": (0.21, 0.85),
    "hip": (0.1, 0.87),
    "knee": (0.1, 0.48),
    "ankle": (0.1, 0.08),
}


def stick_figure(pointing=False):
    points = {"nose": np.array([2.4, 0, 1.54]), "neck": np.array([2.5, 0, 1.38])}
    for part, (y, z) in _RIGHT.items():
        for side, sign in (("right", 1), ("left", -1)):
            points[f"{side}_{part}"] = np.array([2.42 if part == "eye" else 2.5, sign * y, z])
    if pointing:
        shoulder = points["right_shoulder"]
        arm = EYES + 0.41 * (TARGET - EYES) - shoulder
        arm /= np.linalg.norm(arm)
        points["right_elbow"], points["right_wrist"] = shoulder + 0.28 * arm, shoulder + 0.53 * arm
    return points


def in_image(points):
    seen = (np.array([points[name] for name in KEYPOINTS]) - CAMERA.pose[:3, 3]) @ CAMERA.pose[
        :3, :3
    ]
    pixels = seen[:, :2] / seen[:, 2:] * LENS.fx + (LENS.cx, LENS.cy)
    return np.column_stack([(pixels + 0.5) / (LENS.width, LENS.height), np.ones(len(pixels))])
