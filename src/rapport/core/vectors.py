"""Array types, and arithmetic on vectors that lie along an array's last axis.

At the size of a few vectors, NumPy's general routines cost several times as much as these.
For plain tuples, see `geometry`.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]
Pixels = NDArray[np.uint8]  # an image: rows, columns and, if it has colours, channels

_TINY = 1e-12


def dot(first: ArrayLike, second: ArrayLike) -> Array:
    return np.asarray(np.einsum("...i,...i->...", first, second))  # type: ignore[arg-type]


def length(vectors: ArrayLike) -> Array:
    return np.asarray(np.sqrt(dot(vectors, vectors)))


def unit(vectors: Array) -> Array:
    """Each vector at length 1. A zero vector stays zero."""
    if vectors.ndim == 1:
        return vectors / max(math.hypot(*vectors.tolist()), _TINY)
    return np.asarray(vectors / np.maximum(length(vectors), _TINY)[..., None])


def angles(first: Array, second: Array) -> Array:
    """Radians between unit vectors."""
    return np.asarray(np.arccos(dot(first, second) * (1 - 1e-9)))


def cross_matrix(vector: Array) -> Array:
    """The matrix that takes the cross product of `vector` with what it multiplies."""
    x, y, z = vector.tolist()
    return np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])


def rotation(yaw: float = 0.0, pitch: float = 0.0, roll: float = 0.0) -> Array:
    """The matrix of a turn about z, then about the new y, then the new x (REP-103, radians)."""
    (cy, sy), (cp, sp), (cr, sr) = ((math.cos(a), math.sin(a)) for a in (yaw, pitch, roll))
    return np.array(
        [
            [cy * cp, cy * sp * sr - sy * cr, cy * sp * cr + sy * sr],
            [sy * cp, sy * sp * sr + cy * cr, sy * sp * cr - cy * sr],
            [-sp, cp * sr, cp * cr],
        ]
    )


def middle(rows: Array, pair: Sequence[int]) -> Array:
    """Halfway between two of the rows."""
    halfway: Array = (rows[pair[0]] + rows[pair[1]]) * 0.5
    return halfway


def median(rows: Array) -> Array:
    return middle(np.sort(rows, axis=0), ((len(rows) - 1) // 2, len(rows) // 2))
