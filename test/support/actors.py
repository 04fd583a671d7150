"""A jointed person who stands or walks, for tests and benchmarks. Axes: forward, left and up."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from rapport.core.bodies import Body, Landmark

SIDES = {"left": 1, "right": -1}
_TRUNK = {  # each joint's parent, and its offset when standing with the arms hanging
    "hips": (None, (0, 0, 0.98)),
    "spine": ("hips", (0, 0, 0.1)),
    "chest": ("spine", (0, 0, 0.17)),
    "neck": ("chest", (0, 0, 0.21)),
    "head": ("neck", (0, 0, 0.1)),
    "crown": ("head", (0, 0, 0.18)),
}
_LIMBS = {
    "collar": ("chest", (0, 0.04, 0.16)),
    "shoulder": ("collar", (0, 0.14, 0)),
    "elbow": ("shoulder", (0, 0, -0.29)),
    "wrist": ("elbow", (0, 0, -0.25)),
    "fingers": ("wrist", (0, 0, -0.17)),
    "hip": ("hips", (0, 0.09, -0.05)),
    "knee": ("hip", (0, 0, -0.43)),
    "ankle": ("knee", (0, 0, -0.42)),
    "toes": ("ankle", (0.15, 0, -0.07)),
}
JOINTS = _TRUNK | {
    f"{side}_{name}": (parent if parent in _TRUNK else f"{side}_{parent}", (x, sign * y, z))
    for side, sign in SIDES.items()
    for name, (parent, (x, y, z)) in _LIMBS.items()
}
HANGING = ((0, 0.2, -1), (0.2, 0.1, -1))
ALOFT = ((0.1, 0.7, 0.8), (0.1, 0.3, 1))
GUARD = ((0.45, 0.5, -0.7), (0.6, -0.3, 0.8))
SIDEWAYS = ((0, 1, 0), (0, 1, 0))


@dataclass(frozen=True)
class Actor:
    """An arm is the directions of its two limbs: forward, outward and up."""

    pace: float = 0.0  # m/s
    heading: float = 0.0
    lean: float = 0.0
    nod: float = 0.0
    glance: float = 0.0
    left: tuple = HANGING
    right: tuple = HANGING
    wave: float = 0.0  # rad, of the right forearm

    def turns(self, t):
        """Each joint's rotation in the world, from standing with the arms hanging."""
        cadence = 0.9 * math.sqrt(self.pace / 1.25)  # strides a second; they also lengthen
        swing = self.pace / cadence / 4 / 0.85 if self.pace else 0.0
        phase = math.tau * cadence * t
        body = Rotation.from_euler("z", self.heading)
        trunk = body * _pitched(self.lean)
        turns = dict.fromkeys(JOINTS, trunk) | {"hips": body}
        turns["head"] = turns["crown"] = trunk * Rotation.from_euler("ZY", (self.glance, self.nod))
        for side, sign in SIDES.items():
            thigh = sign * swing * math.sin(phase)
            bend = 2 * swing * max(0.0, sign * math.cos(phase + 0.4)) ** 2
            turns[f"{side}_hip"] = body * _pitched(-thigh - bend / 3)
            turns[f"{side}_knee"] = body * _pitched(-thigh + 2 * bend / 3)
            turns[f"{side}_ankle"] = turns[f"{side}_toes"] = body
            upper, fore = (
                trunk * _pitched(0.7 * thigh) * between((0, 0, -1), (x, sign * y, z))
                for x, y, z in getattr(self, side)
            )
            fore *= Rotation.from_euler("x", (sign < 0) * self.wave * math.sin(math.tau * 1.5 * t))
            turns[f"{side}_shoulder"] = upper
            turns |= {f"{side}_{part}": fore for part in ("elbow", "wrist", "fingers")}
        return turns

    def points(self, t):
        turns, points = self.turns(t), {}
        for name, (parent, offset) in JOINTS.items():
            if parent is None:
                points[name] = offset + turns[name].apply((self.pace * t, 0, 0))
            else:
                points[name] = points[parent] + turns[parent].apply(offset)
        return points

    def body(self, t, place=lambda point: point, hidden=()):
        """As landmarks. MediaPipe's nose drops by half of what the head does."""
        points = self.points(t)
        yaw, pitch, _ = self.turns(t)["head"].as_euler("ZYX")
        face = Rotation.from_euler("ZY", (yaw, 0.17 + pitch / 2))
        for name, at in {
            "nose": (12, 0, 0),
            "left_ear": (0, 7, 0),
            "right_ear": (0, -7, 0),
        }.items():
            points[name] = points["head"] + (0, 0, 0.02) + face.apply(at) / 100
        marks = (
            Landmark(name, 0.5, 0.5, tuple(place(at)), float(not name.endswith(tuple(hidden))))
            for name, at in points.items()
        )
        return Body("actor", tuple(points["head"]), landmarks=tuple(marks))


DEJECTED = Actor(lean=0.25, nod=0.55)
CHEERING = Actor(left=ALOFT, right=ALOFT, nod=-0.15)
THREATENING = Actor(left=GUARD, right=GUARD, lean=0.15)


def between(start, end):
    """The shortest rotation from one direction to another."""
    axis = np.cross(start, end)
    angle = math.atan2(np.linalg.norm(axis), np.dot(start, end))
    return Rotation.from_rotvec(
        angle * (axis / np.linalg.norm(axis) if axis.any() else np.eye(3)[0])
    )


def _pitched(angle):
    return Rotation.from_euler("y", angle)
