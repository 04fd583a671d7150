"""Upright boxes along the world's axes: the room as the robot's planning sees it."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from rapport.core.vectors import Array, Mask, length, rotation


@dataclass(frozen=True, eq=False)
class Box:
    """An axis-aligned box between two corners, in metres."""

    low: Array
    high: Array

    @classmethod
    def around(cls, centre: ArrayLike, size: ArrayLike = 0.0) -> "Box":
        middle, half = np.asarray(centre, dtype=float), np.asarray(size, dtype=float) / 2
        return cls(middle - half, middle + half)

    @property
    def centre(self) -> Array:
        return (self.low + self.high) / 2

    @property
    def size(self) -> Array:
        return self.high - self.low

    def shrunk(self, margin: ArrayLike) -> "Box":
        return Box.around(self.centre, np.maximum(self.size - 2 * np.asarray(margin), 0))

    def nearest(self, points: ArrayLike) -> Array:
        """The box's points nearest to these; on the floor plan, if they have two coordinates."""
        given = np.asarray(points, dtype=float)
        axes = given.shape[-1]
        return np.clip(given, self.low[:axes], self.high[:axes])

    def distance(self, points: ArrayLike) -> Array:
        return length(self.nearest(points) - np.asarray(points))

    def overlaps(self, other: "Box") -> bool:
        return bool((self.low < other.high).all() and (other.low < self.high).all())

    def crossed(self, starts: Array, ends: Array) -> Mask:
        """Which of the segments pass through the box."""
        spans = ends - starts
        spans = np.where(np.abs(spans) < 1e-9, 1e-9, spans)
        first, second = (self.low - starts) / spans, (self.high - starts) / spans
        enter = np.maximum(np.minimum(first, second).max(axis=-1), 0)
        leave = np.minimum(np.maximum(first, second).min(axis=-1), 1)
        return np.asarray(enter < leave)


def at_height(points: Array, height: float) -> Array:
    """Points of the floor plan, lifted into space."""
    return np.concatenate([points, np.full((*points.shape[:-1], 1), height)], axis=-1)


def blocked(boxes: Iterable[Box], starts: Array, ends: Array) -> Mask:
    """Which of the segments pass through any of the boxes."""
    starts, ends = np.broadcast_arrays(starts, ends)
    hit = np.zeros(len(starts), dtype=bool)
    if len(starts):
        both = np.concatenate([starts, ends])
        swept = Box(both.min(axis=0), both.max(axis=0))
        for box in filter(swept.overlaps, boxes):
            hit |= box.crossed(starts, ends)
    return hit


def turned(vector: ArrayLike, yaw: float) -> Array:
    """A vector in space, turned about the vertical."""
    return np.asarray(rotation(yaw) @ np.asarray(vector))
