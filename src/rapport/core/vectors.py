"""Arithmetic on a few vectors. NumPy's general routines cost several times as much at this size."""

import math
from collections.abc import Sequence

import numpy as np

from rapport.vision.people.landmarks import Array

_ONES = np.ones(3)


def unit(vector: Array) -> Array:
    return vector / max(math.hypot(*vector.tolist()), 1e-9)


def dots(first: Array, second: Array) -> Array:
    """Here and below, of vectors in space or rows of them."""
    return np.asarray((first * second).dot(_ONES))


def lengths(vectors: Array) -> Array:
    return np.sqrt(dots(vectors, vectors))


def units(vectors: Array) -> Array:
    return vectors / (lengths(vectors)[..., None] + 1e-12)


def angles(first: Array, second: Array) -> Array:
    """For unit vectors."""
    return np.asarray(np.arccos(dots(first, second) * (1 - 1e-9)))


def crossing(vector: Array) -> Array:
    """The matrix of a cross product with it."""
    x, y, z = vector.tolist()
    return np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])


def middle(rows: Array, pair: Sequence[int]) -> Array:
    halfway: Array = (rows[pair[0]] + rows[pair[1]]) * 0.5
    return halfway


def median(rows: Array) -> Array:
    return middle(np.sort(rows, axis=0), ((len(rows) - 1) // 2, len(rows) // 2))
