"""Arithmetic on poses. Directions are summed as vectors, and then made of unit length again."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from rapport.core.geometry import ORIGIN, Vec3, unit3
from rapport.core.motion import DOWN, ArmPose, BodyPose
from rapport.core.vectors import Array
from rapport.robot.arm import flipped

Side = Literal["left", "right"]

_ARM_FEATURES = (
    *(f"{limb}_{axis}" for limb in ("upper", "fore", "palm") for axis in "xyz"),
    "openness",
)
FEATURES = (
    *("lean", "tilt", "rise", "head_yaw", "head_pitch", "head_roll"),
    *(f"{side}_{name}" for side in ("left", "right") for name in _ARM_FEATURES),
)

_FARTHEST_BACK = math.radians(88)
_FARTHEST_ACROSS = math.radians(-45)
_HEAD_ABOVE = 0.6  # rad of elevation
_SHOULDER_ACROSS = 0.02  # rad; further across than this, the elbow bends to aim the forearm


def to_vector(pose: BodyPose) -> Array:
    """In the order of FEATURES. A palm that is not known is all zeros."""
    values = [pose.lean, pose.tilt, pose.rise, pose.head_yaw, pose.head_pitch, pose.head_roll]
    for arm in (pose.left, pose.right):
        values += (*arm.upper, *arm.fore, *(arm.palm or ORIGIN), arm.openness)
    return np.array(values)


def from_vector(vector: Array) -> BodyPose:
    values = vector.tolist()
    lean, tilt, rise, yaw, pitch, roll = values[:6]
    arms = _arm_from(values[6:16]), _arm_from(values[16:26])
    return BodyPose(lean, tilt, min(max(rise, -1.0), 1.0), yaw, pitch, roll, *arms)


def _arm_from(values: Sequence[float]) -> ArmPose:
    upper, fore, palm = unit3(values[0:3]), unit3(values[3:6]), unit3(values[6:9])
    return ArmPose(upper or DOWN, fore or DOWN, palm, min(max(values[9], 0.0), 1.0))


def blend(poses: Sequence[BodyPose], weights: Sequence[float]) -> BodyPose:
    """The weights should sum to 1."""
    return from_vector(np.asarray(weights, dtype=float) @ [to_vector(pose) for pose in poses])


def add(base: BodyPose, pose: BodyPose, about: BodyPose) -> BodyPose:
    """Lays over `base` the way in which `pose` differs from `about`."""
    return blend((base, pose, about), (1.0, 1.0, -1.0))


def mirror(pose: BodyPose) -> BodyPose:
    head = -pose.head_yaw, pose.head_pitch, -pose.head_roll
    return BodyPose(
        pose.lean, -pose.tilt, pose.rise, *head, flipped(pose.right), flipped(pose.left)
    )


def with_parts(base: BodyPose, pose: BodyPose, parts: Collection[str]) -> BodyPose:
    """`base`, with some of "head", "torso", "left" and "right" taken from `pose`."""
    torso, head, left, right = (
        pose if part in parts else base for part in ("torso", "head", "left", "right")
    )
    return BodyPose(
        *(torso.lean, torso.tilt, torso.rise, head.head_yaw, head.head_pitch, head.head_roll),
        left=left.left,
        right=right.right,
    )


def aim_arm(pose: BodyPose, direction: Vec3, side: Side) -> BodyPose:
    """Points a straight arm along a direction in the chest's frame, or as near as an arm gets.

    Across the body and beside the head the elbow bends, so that the forearm still points there.
    """
    x, y, z = unit3(direction) or (1.0, 0.0, 0.0)
    outwards = math.atan2(y if side == "left" else -y, x)
    outwards = min(max(outwards, _FARTHEST_ACROSS), _FARTHEST_BACK)
    # Straight down would go through the base, and straight up through the head.
    elevation = min(max(math.asin(max(-1.0, min(z, 1.0))), -1.05), 1.1)
    clear_of_head = max(elevation - _HEAD_ABOVE, 0.0) * 1.3
    upper = _towards(max(outwards, _SHOULDER_ACROSS + clear_of_head), elevation)
    palm = _towards(outwards - math.pi / 2, 0.3)  # never down: raised, that is a fascist salute
    arm = ArmPose(upper, _towards(outwards, elevation), palm, 1.0)
    return replace(pose, left=arm) if side == "left" else replace(pose, right=flipped(arm))


def _towards(azimuth: float, elevation: float) -> Vec3:
    level = math.cos(elevation)
    return level * math.cos(azimuth), level * math.sin(azimuth), math.sin(elevation)
