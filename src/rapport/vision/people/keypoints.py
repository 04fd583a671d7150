"""Bodies and pointings from another tracker's skeletons, in an image or in space."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from rapport.core.bodies import Body, Landmark, Pointing
from rapport.core.geometry import WORLD_FRAME, vec3
from rapport.core.vectors import Array, middle, unit
from rapport.vision.camera.views import Frame
from rapport.vision.people.dwell_filter import DwellFilter, pointing_ids
from rapport.vision.people.landmarks import (
    EARS,
    ELBOWS,
    EYES,
    HIPS,
    KNUCKLES,
    NAMES,
    NOSE,
    SHOULDERS,
    WRISTS,
    PoseDetection,
    Region,
)
from rapport.vision.people.pointing_evidence import SURE, best_arm
from rapport.vision.people.pointing_ray import SIDES, Aim, arm_aim
from rapport.vision.people.skeleton import body_of, skeletons_in

# Skeleton2D's points, in its order. MediaPipe has no neck.
KEYPOINTS = (
    *("nose", "neck"),
    *("right_shoulder", "right_elbow", "right_wrist", "left_shoulder", "left_elbow", "left_wrist"),
    *("right_hip", "right_knee", "right_ankle", "left_hip", "left_knee", "left_ankle"),
    *("left_eye", "right_eye", "left_ear", "right_ear"),
)
# The frames of a body, less its id.
LINKS = {
    f"{side[0]}_{part}": f"{side}_{part}"
    for side in SIDES
    for part in ("shoulder", "elbow", "wrist", "hip", "knee", "ankle")
}

Keypoint = tuple[float, float, float]  # across and down, as shares of the image; confidence
Sighting = tuple[Body, Aim | None]

_SEEN = 0.3
_TRUNK, _SHOULDERS_APART = 0.49, 0.33  # m, of MediaPipe's standard adult
_EYES_UP = 0.2  # m above the shoulders
_TO_KNUCKLES = 0.38  # of a forearm
# The depths that MediaPipe would give for an arm held a little forward, which its reader expects.
_ELBOW_DEPTH, _WRIST_DEPTH, _NOSE_DEPTH = -0.03, -0.15, -0.11
_MIN_LIFT, _MAX_LIFT, _MAX_BEND = math.radians(35), math.radians(142), math.radians(50)
_TRACKERS_ERROR = math.radians(10)  # assumed, as a tracker does not tell
_UP = np.array([0.0, 0.0, 1.0])


def keypoints_of(body: Body) -> list[Keypoint]:
    marks = {mark.name: (mark.u, mark.v, mark.visibility) for mark in body.landmarks}
    shoulders = np.array([marks.get(f"{side}_shoulder", (0.0, 0.0, 0.0)) for side in SIDES])
    marks["neck"] = vec3([*shoulders[:, :2].mean(axis=0), shoulders[:, 2].min()])
    return [vec3(np.clip(marks.get(name, (0, 0, 0)), 0, 1)) for name in KEYPOINTS]


def from_image(name: str, keypoints: Array, view: Frame) -> Sighting | None:
    """`view` must have the camera's pose. None without both shoulders."""
    detection = _detection(keypoints, np.array(view.rgb.shape[1::-1]))
    if detection is None or (pose := view.camera_pose) is None:
        return None
    (skeleton,) = skeletons_in(view, [detection])
    body, found = body_of(name, skeleton, view), best_arm(skeleton, -pose[2, :3])
    aim = arm_aim(skeleton, *found) if found and found[1] >= SURE else None
    marks = tuple(mark for mark in body.landmarks if mark.name in KEYPOINTS)
    confidence = float(detection.visibility[SHOULDERS].mean())
    return replace(body, landmarks=marks, confidence=confidence), aim and aim.in_world(view)


def from_space(name: str, points: Mapping[str, Array]) -> Sighting | None:
    """From the world positions of landmarks, by their names. None without both shoulders."""
    if not {"left_shoulder", "right_shoulder"} <= points.keys():
        return None
    left, right = points["left_shoulder"], points["right_shoulder"]
    eyes = (left + right) / 2 + _EYES_UP * _UP
    marks = tuple(Landmark(mark, 0.0, 0.0, vec3(point), 1.0) for mark, point in points.items())
    body = Body(name, vec3(eyes), vec3(unit(np.cross(left - right, _UP))), 1.0, marks)
    aims = []
    for side in SIDES:
        shoulder, elbow, wrist = (points.get(f"{side}_{p}") for p in ("shoulder", "elbow", "wrist"))
        if shoulder is None or elbow is None or wrist is None:
            continue
        upper, fore, whole = unit(elbow - shoulder), unit(wrist - elbow), unit(wrist - shoulder)
        lifted = math.cos(_MAX_LIFT) < -whole[2] < math.cos(_MIN_LIFT)
        if lifted and upper @ fore > math.cos(_MAX_BEND):
            ray = unit(wrist + 0.16 * fore - eyes)  # through the fingertip
            cone = _TRACKERS_ERROR**2 * (np.eye(3) - np.outer(ray, ray))
            aims.append(Aim(eyes, ray, cone, side, 1.0))
    return body, aims[0] if len(aims) == 1 else None


class Pointers:
    """Turns each body's aims into held pointings, whose ids begin with `prefix`."""

    def __init__(self, prefix: str) -> None:
        self._ids = pointing_ids(prefix)
        self._holds: dict[str, DwellFilter] = {}

    def update(self, name: str, aim: Aim | None, stamp: float) -> list[Pointing]:
        holds = self._holds.setdefault(name, DwellFilter(self._ids))
        return holds.update(stamp, aim, name, WORLD_FRAME)

    def end(self, name: str, stamp: float) -> list[Pointing]:
        return self._holds.pop(name, DwellFilter()).end(stamp)


def _detection(keypoints: Array, size: Array) -> PoseDetection | None:
    """As MediaPipe would give it: what is missing is filled in, and marked unseen."""
    pixels, seen = np.zeros((len(NAMES), 2)), np.zeros(len(NAMES))
    for name, (u, v, confidence) in zip(KEYPOINTS, keypoints, strict=True):
        if name in NAMES and 0 <= u <= 1 and 0 <= v <= 1 and confidence >= _SEEN:
            at = NAMES.index(name)
            pixels[at], seen[at] = size * (u, v) - 0.5, min(confidence, 1.0)
    across = pixels[SHOULDERS[0]] - pixels[SHOULDERS[1]]
    if not seen[SHOULDERS].all() or math.hypot(*across) < 2:
        return None
    neck = middle(pixels, SHOULDERS)
    if not seen[HIPS].all():
        down = np.array([0, math.hypot(*across) * _TRUNK / _SHOULDERS_APART])
        pixels[HIPS], seen[HIPS] = neck + down + np.outer((0.3, -0.3), across), 0.0
    trunk = middle(pixels, HIPS) - neck
    scale = _TRUNK / max(math.hypot(*trunk), 2.0)  # m a pixel
    face = pixels[NOSE] if seen[NOSE] else neck - trunk * _EYES_UP / _TRUNK
    for at in np.flatnonzero(seen == 0):
        if at < SHOULDERS[0]:
            pixels[at] = face
        elif at not in HIPS:  # pairs are left, then right
            pixels[at] = pixels[SHOULDERS[(at + 1) % 2]] + trunk * (0.5 if at in ELBOWS else 1.0)
    pixels[KNUCKLES] = pixels[WRISTS] + _TO_KNUCKLES * (pixels[WRISTS] - pixels[ELBOWS])

    shape = np.column_stack([(pixels - middle(pixels, HIPS)) * scale, np.zeros(len(NAMES))])
    shape[ELBOWS, 2], shape[WRISTS + KNUCKLES, 2] = _ELBOW_DEPTH, _WRIST_DEPTH
    shape[[NOSE, *EYES], 2] = math.copysign(_NOSE_DEPTH, -across[0])
    if not seen[EARS].all():
        shape[EARS, :2] = shape[NOSE, :2]
    return PoseDetection(pixels, shape, seen, Region(neck, 1.0))
