"""Where the robot looks, and where people point. Cones are wire, so that clicks pass through."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from rapport.core.bodies import Pointing
from rapport.core.geometry import Vec3, unit3, vec3
from rapport.core.things import Thing, ViewCone
from rapport.core.vectors import Array
from rapport.grounding.pointing import spot_of
from rapport.tools.rviz.colours import TEAL
from rapport.tools.rviz.shapes import Shape, circle, joined, lines
from rapport.world.table import ThingTable

DEVIATIONS = 2.0

_POINTING: Vec3 = (1.0, 0.55, 0.95)
_VIEW_LENGTH = 1.2  # m; its whole range would cross everything else
_WIDEST_POINTING = 1.2  # rad
_LONGEST_POINTING = 5.0  # m


def draw_view(view: ViewCone | None) -> Iterator[Shape]:
    if view and (axis := unit3(view.direction)) and view.range > 0:
        radii = _across(axis) * min(abs(view.half_angle), math.pi)
        wire = _cone(view.origin, axis, radii, min(view.range, _VIEW_LENGTH))
        yield lines("view", wire, 0.004, TEAL, 0.4)


def draw_pointing(pointing: Pointing, things: Sequence[Thing], usual: float) -> Iterator[Shape]:
    """`usual` is the standard deviation, in radians, of one that has no covariance."""
    if (axis := unit3(pointing.direction)) is None:
        return
    across, covariance = _across(axis), np.reshape(pointing.covariance, (3, 3))
    spread = across @ covariance @ across.T if covariance.trace() > 0 else np.eye(2) * usual**2
    variances, turn = np.linalg.eigh((spread + spread.T) / 2)
    angles = (DEVIATIONS * np.sqrt(variances.clip(min=0))).clip(max=_WIDEST_POINTING)
    length = min(
        math.dist(pointing.origin, spot_of(pointing, ThingTable(things))), _LONGEST_POINTING
    )
    alpha = 1.0 if pointing.ongoing else 0.5
    wire = _cone(pointing.origin, axis, angles[:, None] * (turn.T @ across), length)
    yield lines("cone", wire, 0.005, _POINTING, 0.6 * alpha)
    ray = pointing.origin, vec3(pointing.origin + length * np.array(axis))
    yield lines("ray", ray, 0.012, _POINTING, alpha)


def _across(axis: Vec3) -> Array:
    return np.asarray(np.linalg.svd(np.array([axis]))[2][1:])


def _cone(apex: Vec3, axis: Vec3, radii: Array, length: float) -> list[Vec3]:
    """`radii` are the two half axes of its section: vectors across it, in radians."""
    offsets = np.array(circle()) @ radii
    angles = np.linalg.norm(offsets, axis=1, keepdims=True)
    ways = np.cos(angles) * axis + np.sinc(angles / np.pi) * offsets
    rim = [vec3(point) for point in apex + length * ways]
    return joined(rim) + [end for point in rim[:-1:4] for end in (apex, point)]
