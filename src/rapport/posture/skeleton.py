"""The skeleton that every kind of input is brought to, and its joint angles."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from rapport.core.bodies import FACE_LIFTED, SMILE, Body, Landmark
from rapport.core.geometry import Vec3, vec3
from rapport.core.motion import DOWN, ArmPose, BodyPose
from rapport.core.vectors import Array, Mask, length, rotation, rotation_about, unit
from rapport.robot.profile import Profile

PARTS = ("shoulder", "elbow", "wrist", "hip", "knee", "ankle")
SHOULDERS, ELBOWS, WRISTS, HIPS, KNEES, ANKLES = range(6)
UP = np.array([0.0, 0.0, 1.0])

# A standard adult, in metres. Speeds are those that this body would have in the same poses.
TRUNK, HALF_SHOULDERS, UPPER_ARM, FOREARM, THIGH, SHIN = 0.48, 0.18, 0.29, 0.25, 0.43, 0.42

# For MediaPipe's landmarks, whose known errors are taken out.
_SIDES = ("left", "right")
_FACE = ("nose", "left_ear", "right_ear")
_VISIBLE = 0.5
_EDGE = 0.03  # of the image's width
_HEADROOM = 0.4  # of the trunk's height: the face is that far above the shoulders
_FAR = 1e6  # m
_FROM_OPTICAL = np.array([[0.0, 0.0, 1.0], [-1.0, 0.0, 0.0], [0.0, -1.0, 0.0]])
_STANDING_LEGS = 0.7  # the cosine to the vertical of legs that are stood on
# MediaPipe draws every face towards a level one. From the ears, its nose is this far below the
# horizontal when the head is level, and drops by about half of what the head does.
_LEVEL_NOSE, _NOD_GAIN = 0.17, 2.0
# Real noses hang lower than that, by 0.25 rad of pitch. A second measure halves the error: the
# nose of a level head is this share of the trunk above the shoulders, and sinks as the head hangs.
_LEVEL_CARRIAGE, _CARRIAGE_GAIN = 0.31, 4.5
_YAW_ERROR = 0.2  # rad between head and shoulders, which their poor depths alone may give


@dataclass(frozen=True, eq=False)
class Skeleton:
    """A body at one moment, in any unit of length, with z up. NaN stands for what is not seen."""

    points: Array  # by part, then left and right, then x, y and z
    head: Array | None = None  # its forward, left and up, as columns
    guessed: Mask | None = None  # for each arm
    hands_seen: bool = True  # either of them
    smile: float = 0.0


@dataclass(frozen=True, eq=False)
class BodySighting:
    """A body at one moment, free of its size and its proportions."""

    pose: BodyPose
    arms_seen: tuple[bool, bool] = (True, True)
    head_seen: bool = True
    feet: Array | None = None  # the standard adult's ankles from the hips: ahead, left and up
    place: Array | None = None  # of the hips, in the skeleton's unit
    stature: float = 1.0  # that unit's count in one metre of the standard adult
    heading: float = 0.0
    exact: bool = False  # from a robot's own joint angles
    hands_seen: bool = True
    smile: float = 0.0  # from 0 to 1
    thigh_drop: float = 1.0  # the sine of the steeper thigh's slope

    @property
    def coverage(self) -> float:
        """The share of what tells of affect that is in view."""
        upper = 0.1 + (0.3 if self.head_seen else 0.0) + 0.3 * sum(self.arms_seen)
        return upper if self.feet is None else min(1.0, upper + 0.2)


def axes_of(left: Array, up: Array) -> Array:
    """Forward, left and up as columns. `up` is kept, and `left` is made square to it."""
    up = unit(up)
    forward = unit(np.cross(left, up))
    return np.stack([forward, np.cross(up, forward), up], axis=-1)


def chest_axes(points: Array) -> Array:
    shoulders, hips = points[..., SHOULDERS, :, :], points[..., HIPS, :, :]
    return axes_of(shoulders[..., 0, :] - shoulders[..., 1, :], (shoulders - hips).sum(axis=-2))


def sighting_of(skeleton: Skeleton) -> BodySighting | None:
    """None without a trunk. An arm that is not seen is taken to hang."""
    points = skeleton.points
    chest = chest_axes(points)
    if not np.linalg.det(np.nan_to_num(chest)) > 0.5:
        return None
    lean = math.atan2(-chest[2, 0], chest[2, 2])
    tilt = -math.asin(np.clip(chest[2, 1], -1, 1))

    limbs = unit(np.diff(points, axis=0))
    arms = limbs[[SHOULDERS, ELBOWS]] @ chest
    left, right = (
        ArmPose(_direction(upper), _direction(fore)) for upper, fore in zip(*arms, strict=True)
    )
    arms_seen = np.isfinite(arms[0]).all(axis=-1)
    if skeleton.guessed is not None:
        arms_seen &= ~skeleton.guessed
    yaw, pitch, roll = _angles(np.eye(3) if skeleton.head is None else chest.T @ skeleton.head)

    hips = points[HIPS].mean(axis=0)
    feet = (THIGH * limbs[HIPS] + SHIN * limbs[KNEES]) @ axes_of(chest[:, 1], UP)
    legs_seen = np.isfinite(feet).all()
    if legs_seen:
        stature = length(np.diff(points[HIPS:], axis=0)).mean() * 2 / (THIGH + SHIN)
    else:
        stature = np.linalg.norm(points[SHOULDERS].mean(axis=0) - hips) / TRUNK
    return BodySighting(
        BodyPose(lean, tilt, 0.0, yaw, pitch, roll, left, right),
        (bool(arms_seen[0]), bool(arms_seen[1])),
        skeleton.head is not None,
        feet if legs_seen else None,
        hips,
        max(float(stature), 1e-9),
        math.atan2(-chest[0, 1], chest[1, 1]),
        hands_seen=skeleton.hands_seen,
        smile=skeleton.smile,
        thigh_drop=float(-limbs[HIPS, :, 2].min()) if legs_seen else 1.0,
    )


def arms_of(pose: BodyPose) -> Array:
    """The standard adult's elbows and wrists, each from its shoulder, on the chest's axes."""
    elbows = UPPER_ARM * np.array([pose.left.upper, pose.right.upper])
    return np.array([elbows, elbows + FOREARM * np.array([pose.left.fore, pose.right.fore])])


def _direction(vector: Array) -> Vec3:
    return vec3(vector) if vector @ vector > 0.5 else DOWN


def _angles(axes: Array) -> tuple[float, float, float]:
    """Yaw, pitch and roll, with roll to the left as in `BodyPose`."""
    pitch = -math.asin(np.clip(axes[2, 0], -1, 1))
    return math.atan2(axes[1, 0], axes[0, 0]), pitch, -math.atan2(axes[2, 1], axes[2, 2])


def skeleton_of(body: Body, optical: bool) -> Skeleton | None:
    """`optical` says that the positions are on a camera's axes. None without the shoulders."""
    sane = [mark for mark in body.landmarks if all(abs(part) < _FAR for part in mark.position)]
    axes = _FROM_OPTICAL if optical else np.eye(3)
    at = {mark.name: axes @ mark.position for mark in sane}
    seen = {mark.name: mark.visibility for mark in sane}
    names = [[f"{side}_{part}" for side in _SIDES] for part in PARTS]
    points = np.array([[at.get(name, (math.nan,) * 3) for name in pair] for pair in names])
    visibility = np.array([[seen.get(name, 0.0) for name in pair] for pair in names])
    visible = visibility >= _VISIBLE
    if not visible[SHOULDERS].any() or not np.isfinite(points[[SHOULDERS, HIPS]]).all():
        return None
    # The image's edge twists a body that it cuts, so that the head seems averted. A landmark
    # that comes from no image has 0.
    if any(m.u and min(m.u, 1 - m.u) < _EDGE for m in sane if m.name.endswith("shoulder")):
        return None

    # From the side, the far limbs are hidden, and guessed well enough from the near ones.
    hidden = visible[ELBOWS].any() & (visibility[ELBOWS] > 0)
    points[ELBOWS : WRISTS + 1, ~(visible[ELBOWS] | hidden)] = math.nan
    if not (visible[KNEES].any() and visible[ANKLES].any()):
        points[KNEES:] = math.nan
    headroom = _has_headroom(sane)
    if not (visible[HIPS].any() and headroom):  # any lean is then invented
        trunk = np.linalg.norm((points[SHOULDERS] - points[HIPS]).mean(axis=0))
        points[HIPS] = points[SHOULDERS] - trunk * UP

    upright = _untipping(points)
    hips = points[HIPS].mean(axis=0)
    points = (points - hips) @ upright.T + hips
    smile, lifted = (min(1.0, max(0.0, seen.get(name, 0.0))) for name in (SMILE, FACE_LIFTED))
    head = None
    if seen.get("nose", 0.0) >= _VISIBLE and headroom and at.keys() >= set(_FACE):
        face = (np.array([at[name] for name in _FACE]) - hips) @ upright.T + hips
        head = _head(face, points, lifted)
    return Skeleton(points, head, ~visible[ELBOWS], bool(visible[WRISTS].any()), smile)


def _has_headroom(marks: Sequence[Landmark]) -> bool:
    """MediaPipe squeezes a head that the image's top cuts off into view, and so bows the body."""
    shoulder, hip = (
        np.mean([mark.v for mark in marks if mark.name.endswith(part)])
        for part in ("shoulder", "hip")
    )
    return bool(shoulder >= _HEADROOM * (hip - shoulder))


def _untipping(points: Array) -> Array:
    """A slant that trunk and legs share is the camera's or MediaPipe's: a person would fall."""
    trunk, legs = unit((points[[SHOULDERS, HIPS]] - points[[HIPS, ANKLES]]).mean(axis=1))
    if not legs[2] > _STANDING_LEGS:
        return np.eye(3)
    lesser, greater = sorted((np.cross(part, UP) for part in (trunk, legs)), key=np.linalg.norm)
    return rotation_about(lesser * max(0, unit(lesser) @ unit(greater)))


def _head(face: Array, points: Array, lifted: float) -> Array | None:
    """A face that is `lifted` to the camera does not hang, even if it looks down at a low robot."""
    nose, left_ear, right_ear = face
    shoulders, hips = points[[SHOULDERS, HIPS]].mean(axis=1)
    body = axes_of(points[SHOULDERS, 0] - points[SHOULDERS, 1], UP)
    x, y, z = (nose - (left_ear + right_ear) / 2) @ body
    if not (x or y):
        return None
    yaw, drop = math.atan2(y, x), math.atan2(-z, math.hypot(x, y)) - _LEVEL_NOSE
    yaw -= np.clip(yaw, -_YAW_ERROR, _YAW_ERROR)
    carriage = (nose - shoulders)[2] / max(math.dist(shoulders, hips), 1e-9)
    pitch = (max(_NOD_GAIN * drop, drop) + _CARRIAGE_GAIN * (_LEVEL_CARRIAGE - carriage)) / 2
    pitch = np.clip(min(pitch, pitch * (1 - lifted)), -math.pi / 2, math.pi / 2)
    roll = -math.asin(np.clip(unit(left_ear - right_ear)[2], -1, 1))
    return body @ rotation(yaw, pitch, -roll)


def sighting_of_joints(profile: Profile, joints: Mapping[str, float]) -> BodySighting | None:
    """A part counts as seen if any of its joints is given. None if no part is."""
    given = {name for name, angle in joints.items() if math.isfinite(angle)}
    seen = {part for part, names in profile.parts.items() if given.intersection(names)}
    if not seen:
        return None
    arms_seen = "left" in seen, "right" in seen
    return BodySighting(profile.to_body(joints), arms_seen, "head" in seen, exact=True)
