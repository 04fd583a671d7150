"""Between the directions of an arm and the five angles of a humanoid's, in closed form.

The angles are those of a left arm; a right arm is its mirror image. With all five at zero the arm
points forward, palm down. `shoulder_pitch` lowers it, `shoulder_roll` takes it outwards, `twist`
turns the elbow's bend from inwards to upwards, `elbow` bends it, and `wrist` turns the palm from
down to in to up.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rapport.core.geometry import Vec3, dot3, wrap_angle
from rapport.core.motion import ArmPose
from rapport.core.vectors import Array, rotation

Range = tuple[float, float]
_Axes = tuple[Vec3, Vec3, Vec3]

_CHEST: _Axes = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))
_X, _Y, _Z = range(3)
_NEARLY_STRAIGHT = 0.35  # rad of bend
_IDLE_BELOW, _SURE_ABOVE = 0.06, 0.2  # sines of the angle from a joint's own axis


class ArmAngles(NamedTuple):
    """The joint angles of a left arm, in radians. By default it hangs."""

    shoulder_pitch: float = math.pi / 2
    shoulder_roll: float = 0.0
    twist: float = math.pi / 2
    elbow: float = 0.0
    wrist: float = 0.0


def flipped(arm: ArmPose) -> ArmPose:
    """The same pose, for the arm on the other side."""
    (ux, uy, uz), (fx, fy, fz), palm = arm.upper, arm.fore, arm.palm
    return ArmPose(
        (ux, -uy, uz), (fx, -fy, fz), palm and (palm[0], -palm[1], palm[2]), arm.openness
    )


def swivelled(arm: ArmPose, angle: float) -> ArmPose:
    """Turned about the vertical: from forward to inwards."""
    if not angle:
        return arm
    cos, sin = math.cos(angle), math.sin(angle)

    def turned(way: Vec3) -> Vec3:
        return cos * way[0] + sin * way[1], cos * way[1] - sin * way[0], way[2]

    return ArmPose(turned(arm.upper), turned(arm.fore), arm.palm and turned(arm.palm), arm.openness)


def slant_of(axis: Sequence[float]) -> Array:
    """The frame of a left shoulder whose pitch axis, its y, points outwards along `axis`."""
    x, y, z = axis
    return rotation(yaw=math.atan2(-x, y), roll=math.atan2(z, math.hypot(x, y)))


def rotated(arm: ArmPose, turn: Array) -> ArmPose:
    ways = np.array([arm.upper, arm.fore, arm.palm or arm.fore]) @ turn.T
    upper, fore, palm = ((x, y, z) for x, y, z in ways.tolist())
    return ArmPose(upper, fore, arm.palm and palm, arm.openness)


def antenna_of(arm: ArmPose, rise: float) -> float:
    """Radians outwards from upright. It sways with the forearm, and droops with the shoulders."""
    _, outwards, up = arm.fore
    return 0.3 * (1 - up) + 0.9 * outwards + 1.6 * max(-rise, 0.0) - 0.5 * max(rise, 0.0)


def arm_of(angles: ArmAngles, openness: float, elbow_mount: float = 0.0) -> ArmPose:
    upper = _turn(_turn(_CHEST, _Y, angles.shoulder_pitch), _Z, angles.shoulder_roll)
    fore = _turn(_turn(_turn(upper, _Y, elbow_mount), _X, -angles.twist), _Z, -angles.elbow)
    x, y, z = _turn(fore, _X, -angles.wrist)[_Z]
    return ArmPose(upper[_X], fore[_X], (-x, -y, -z), openness)


def angles_of(
    arm: ArmPose, ranges: Sequence[Range], near: ArmAngles, elbow_mount: float = 0.0
) -> ArmAngles:
    """Each joint in turn does the best it can within its range, given those before it."""
    x, y, z = arm.upper
    pitch = _bearing(x, -z, ranges[0], near.shoulder_pitch)
    axes = _turn(_CHEST, _Y, pitch)
    roll = _clamp(math.atan2(y, max(dot3(arm.upper, axes[_X]), 0.0)), ranges[1])
    axes = _turn(axes, _Z, roll)
    # A straightening arm puts up with the slant of the mount: to cancel it, it would turn over.
    bent = min(math.dist(arm.fore, axes[_X]) / _NEARLY_STRAIGHT, 1.0)
    axes = _turn(axes, _Y, bent * elbow_mount)
    twist = _bearing(-dot3(arm.fore, axes[_Y]), dot3(arm.fore, axes[_Z]), ranges[2], near.twist)
    axes = _turn(axes, _X, -twist)
    across = max(-dot3(arm.fore, axes[_Y]), 0.0)
    elbow = _clamp(math.atan2(across, dot3(arm.fore, axes[_X])), ranges[3])
    axes = _turn(axes, _Z, -elbow)
    palm = arm.palm or (0.0, 0.0, 0.0)
    wrist = _bearing(-dot3(palm, axes[_Z]), -dot3(palm, axes[_Y]), ranges[4], near.wrist)
    return ArmAngles(pitch, roll, twist, elbow, wrist)


def _bearing(cos: float, sin: float, limits: Range, near: float) -> float:
    """A joint that has almost no effect, as a straight elbow's twist, stays near where it was."""
    angle = math.atan2(sin, cos)
    if not limits[0] <= angle <= limits[1]:
        angle = near + wrap_angle(angle - near)  # so that it waits at the nearer limit
    trust = _clamp((math.hypot(cos, sin) - _IDLE_BELOW) / (_SURE_ABOVE - _IDLE_BELOW), (0.0, 1.0))
    return _clamp(near + trust * (_clamp(angle, limits) - near), limits)


def _turn(axes: _Axes, about: int, angle: float) -> _Axes:
    cos, sin = math.cos(angle), math.sin(angle)
    first, second = (about + 1) % 3, (about + 2) % 3
    (ax, ay, az), (bx, by, bz) = axes[first], axes[second]
    turned = list(axes)
    turned[first] = (cos * ax + sin * bx, cos * ay + sin * by, cos * az + sin * bz)
    turned[second] = (cos * bx - sin * ax, cos * by - sin * ay, cos * bz - sin * az)
    return turned[0], turned[1], turned[2]


def _clamp(value: float, limits: Range) -> float:
    return min(max(value, limits[0]), limits[1])
