"""Positions and poses. Metres and radians; x forward, y left, z up (REP-103)."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

Vec3 = tuple[float, float, float]

ORIGIN: Vec3 = (0.0, 0.0, 0.0)
WORLD_FRAME = "odom"


@dataclass(frozen=True)
class FloorPose:
    """Where someone stands, and which way they face."""

    x: float = 0.0
    y: float = 0.0
    yaw: float = 0.0


def vec3(values: Iterable[float]) -> Vec3:
    x, y, z = values
    return float(x), float(y), float(z)


def wrap_angle(angle: float) -> float:
    """The same angle, between -pi and pi."""
    return math.remainder(angle, math.tau)
