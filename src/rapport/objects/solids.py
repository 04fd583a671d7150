"""A thing's centre and size, from the side of it that a depth image shows."""

import math
from dataclasses import dataclass

import numpy as np

from rapport.core.geometry import Vec3, vec3
from rapport.objects.lumps import Array, Mask, depth_noise
from rapport.objects.sighting import spread
from rapport.objects.view import View

AIM_ERROR = 0.008  # rad: of a calibrated head's joints and lens

_RESTING = 0.04  # m: this much of a thing's foot may be lost in what holds it up


@dataclass(frozen=True, eq=False)
class Solid:
    centre: Array
    size: Vec3 | None
    covariance: Array


def level_axes(direction: Array) -> Array:
    """Rows: along the direction on the floor, to its left, and up."""
    yaw = math.atan2(direction[1], direction[0])
    return np.array(
        [[math.cos(yaw), math.sin(yaw), 0], [-math.sin(yaw), math.cos(yaw), 0], [0, 0, 1]]
    )


def world_size(axes: Array, extents: Array | Vec3) -> Vec3:
    return vec3(np.linalg.norm(axes.T * extents, axis=1))


def thickness(width: float, usual: Vec3 | None) -> float:
    """Of a thing that shows this width: whichever of its sides is not the one in view."""
    if usual is None:
        return width
    long, short = max(usual[:2]), max(min(usual[:2]), 0.005)
    broadside = width**2 >= long * short
    return min(width * short / long, 2 * short) if broadside else min(width * long / short, long)


def measured(view: View, mask: Mask, usual: Vec3 | None) -> Solid:
    """`mask` is the thing's part of the view's cloud."""
    assert view.cloud is not None
    cloud = view.cloud
    points = cloud.points[mask].astype(float)
    ray = np.median(points, axis=0) - view.eye
    axes, distance = level_axes(ray), float(np.linalg.norm(ray))
    local = points @ axes.T
    low, high = np.percentile(local, [1, 99], axis=0)
    if (body := local[:, 2] > low[2] + 0.2 * (high[2] - low[2])).sum() >= 4:
        # Around its foot, noise leaves bits of what it stands on.
        low[:2], high[:2] = np.percentile(local[body, :2], [1.5, 98.5], axis=0)
    pixel = distance / cloud.lens.fx
    low[1], high[1], high[2] = low[1] - pixel, high[1] + pixel, high[2] + pixel / 2
    under = [level for level in cloud.supports[1] if abs(low[2] - level) < _RESTING + pixel]
    low[2] = min(max(under, default=low[2]), high[2] - 0.005)
    seen, width, _ = high - low
    # From above, the top shows how far back the thing goes, to within a row of pixels.
    slope = (view.eye[2] - high[2]) / max(float(np.linalg.norm(ray[:2])), 1e-3)
    unseen = max(thickness(width, usual) - seen, 0.0)
    hidden = min(unseen, 1.5 * pixel / slope) if slope > 0.05 else unseen
    high[0] += hidden
    cut = 0.25 * float(max(high - low)) if cloud.is_cut(mask) else 0.0
    across = math.hypot(AIM_ERROR * distance, 0.06 * float(max(high - low)), cut)
    along = math.hypot(depth_noise(distance), 0.3 * hidden)
    size = None if cut else world_size(axes, high - low)
    return Solid((low + high) / 2 @ axes, size, spread(across, along, ray))
