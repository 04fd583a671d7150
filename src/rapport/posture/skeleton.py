"""The skeleton that every kind of input is brought to, and its joint angles."""

import math
from dataclasses import dataclass

import numpy as np

from rapport.core.geometry import Vec3, vec3
from rapport.core.motion import DOWN, ArmPose, BodyPose
from rapport.core.vectors import Array, Mask, length, unit

PARTS = ("shoulder", "elbow", "wrist", "hip", "knee", "ankle")
SHOULDERS, ELBOWS, WRISTS, HIPS, KNEES, ANKLES = range(6)
UP = np.array([0.0, 0.0, 1.0])

# A standard adult, in metres. Speeds are those that this body would have in the same poses.
TRUNK, HALF_SHOULDERS, UPPER_ARM, FOREARM, THIGH, SHIN = 0.48, 0.18, 0.29, 0.25, 0.43, 0.42


@dataclass(frozen=True, eq=False)
class Skeleton:
    """A body at one moment, in any unit of length, with z up. NaN stands for what is not seen."""

    points: Array  # by part, then left and right, then x, y and z
    head: Array | None = None  # its forward, left and up, as columns
    guessed: Mask | None = None  # for each arm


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
