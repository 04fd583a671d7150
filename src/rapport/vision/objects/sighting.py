"""A thing as one source saw it once: its centre and size, and how sure they are."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from rapport.core.geometry import Vec3, vec3
from rapport.core.things import Thing
from rapport.core.vectors import Array, Mask, rotation, unit
from rapport.vision.objects.segmentation import PointCloud, depth_noise, rim_of
from rapport.vision.objects.view import Box, PosedImage

AIM_ERROR = 0.008  # rad: of a calibrated head's joints and lens

_RESTING = 0.04  # m: this much of a thing's foot may be lost in what holds it up
_SMEAR = 15.0  # how far an outline may trail behind a thing, in multiples of the depth's noise


@dataclass(frozen=True, eq=False)
class ObjectSighting:
    """One measurement of a thing, with its position's covariance. Only a tag gives it an id."""

    thing: Thing
    covariance: Array


@dataclass(frozen=True, eq=False)
class ObjectExtent:
    """A thing's centre, its extents if known, and the centre's covariance: world frame, metres."""

    centre: Array
    size: Vec3 | None
    covariance: Array

    def sighting_of(self, thing: Thing, stamp: float) -> ObjectSighting:
        place, error = vec3(self.centre), error_of(self.covariance)
        seen = replace(thing, position=place, position_error=error, size=self.size, last_seen=stamp)
        return ObjectSighting(seen, self.covariance)


def spread(across: float, along: float = 0.0, direction: ArrayLike = (1, 0, 0)) -> Array:
    """A covariance from standard deviations: one for every axis, and a further one for a ray."""
    ray = unit(np.asarray(direction, dtype=float))
    return np.asarray(across**2 * np.eye(3) + along**2 * np.outer(ray, ray))


def error_of(covariance: Array) -> float:
    """The root of the mean square of the distance from the truth."""
    return float(np.sqrt(np.trace(covariance)))


def level_axes(direction: Array) -> Array:
    """Rows: along the direction on the floor, to its left, and up."""
    return rotation(yaw=math.atan2(direction[1], direction[0])).T


def world_size(axes: Array, extents: Array | Vec3) -> Vec3:
    return vec3(np.linalg.norm(axes.T * extents, axis=1))


def thickness(width: float, usual: Vec3 | None) -> float:
    """Of a thing that shows this width: whichever of its sides is not the one in view."""
    if usual is None:
        return width
    long, short = max(usual[:2]), max(min(usual[:2]), 0.005)
    broadside = width**2 >= long * short
    return min(width * short / long, 2 * short) if broadside else min(width * long / short, long)


def measured(
    view: PosedImage,
    mask: Mask,
    usual: Vec3 | None,
    face: Mask | None = None,
    box: Box | None = None,
) -> ObjectExtent:
    """`mask` is the thing's part of the view's cloud, and `face` a flat part of that.

    `box` is its outline in the colour image, which is sharper than that in depth.
    """
    assert view.cloud is not None
    cloud = view.cloud
    points = cloud.points[mask].astype(float)
    ray = np.median(points, axis=0) - view.eye
    inward = None if face is None else _into(cloud.points[face & mask].astype(float), ray)
    axes, distance = level_axes(ray if inward is None else inward), float(np.linalg.norm(ray))
    local = points @ axes.T
    low, high = np.percentile(local, [1, 99], axis=0)
    if (body := local[:, 2] > low[2] + 0.2 * (high[2] - low[2])).sum() >= 4:
        # Around its foot, noise leaves bits of what it stands on.
        low[:2], high[:2] = np.percentile(local[body, :2], [1.5, 98.5], axis=0)
    pixel = distance / cloud.lens.fx
    low[1], high[1], high[2] = low[1] - pixel, high[1] + pixel, high[2] + pixel / 2
    under = cloud.points[rim_of(mask) & cloud.supports.mask][:, 2]
    under = under[np.abs(under - low[2]) < _RESTING + pixel]
    low[2] = min(np.percentile(under, 20) if len(under) else low[2], high[2] - 0.005)
    high[0] = max(high[0], _back_of_top(cloud, axes, low, high, pixel))
    seen, width, _ = high - low
    # Its top or its side shows how far back it goes, to within a pixel.
    eye = axes @ view.eye
    slope = max(eye[2] - high[2], eye[1] - high[1], low[1] - eye[1]) / max(low[0] - eye[0], 1e-3)
    unseen = max(thickness(width, usual) - seen, 0.0)
    hidden = min(unseen, 0.7 * pixel / slope) if slope > 0.05 else unseen
    # A rough camera smears a thing's outline into what is behind it, and so makes it seem deep.
    smear = _SMEAR * cloud.supports.roughness * distance**2
    smeared = min(max(seen - thickness(width, usual), 0.0), smear)
    if box is not None:
        over = axes @ view.rays([((box[0] + box[2]) / 2, box[1])])[0]
        top = eye[2] + min(over[2] / max(over[0], 0.1) * (np.array([low[0], high[0]]) - eye[0]))
        high[2] = np.clip(top, high[2], high[2] + smear)
    high[0] += hidden - smeared
    cut = 0.25 * float(max(high - low)) if cloud.is_cut(mask) else 0.0
    across = math.hypot(AIM_ERROR * distance, 0.06 * float(max(high - low)), cut)
    along = math.hypot(depth_noise(distance), 0.3 * hidden, 0.1 * smeared)
    size = None if cut else world_size(axes, high - low)
    return ObjectExtent((low + high) / 2 @ axes, size, spread(across, along, ray))


def _back_of_top(cloud: PointCloud, axes: Array, low: Array, high: Array, pixel: float) -> float:
    """Seen at a low angle, the rows of a top lie too far apart to be part of the segment."""
    heights = cloud.points[1:, :, 2]
    receding = ~(cloud.depth[:-1] - cloud.depth[1:] < 0.03)  # unlike a wall behind it
    rows = receding & cloud.solid[1:] & (np.abs(heights - high[2]) < 1.5 * pixel)
    back, aside = (cloud.points[1:][rows] @ axes[:2].T).T
    reach = low[0] + 2 * max(high[1:] - low[1:])
    own = back[(low[1] < aside) & (aside < high[1]) & (low[0] < back) & (back < reach)]
    return float(np.percentile(own, 90)) if len(own) >= 3 else -math.inf


def _into(points: Array, ray: Array) -> Array | None:
    """The level direction into an upright face, or None if the points show none."""
    if len(points) < 12 or np.ptp(points[:, 2]) < 0.03:
        return None
    axes = level_axes(ray)
    back, aside = ((points - points.mean(axis=0)) @ axes[:2].T).T
    return np.asarray(axes[0] - axes[1] * (aside @ back) / (aside @ aside + 1e-9))
