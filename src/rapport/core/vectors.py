"""Array types, and arithmetic on vectors that lie along an array's last axis.

At the size of a few vectors, NumPy's general routines cost several times as much as these,
and importing SciPy's `Rotation` costs each process 20 MB. For plain tuples, see `geometry`.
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


def rotation_about(vector: Array) -> Array:
    """The matrix of a turn about `vector`, by as many radians as it is long."""
    angle, cross = math.hypot(*vector.tolist()), cross_matrix(unit(vector))
    return np.asarray(np.eye(3) + math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross)


def pose_matrix(numbers: Sequence[float]) -> Array:
    """The 4x4 transform of x y z and a quaternion's x y z w. A zero quaternion is no turn."""
    quaternion = unit(np.array(numbers[3:], dtype=float))
    pose, cross = np.eye(4), cross_matrix(quaternion[:3])
    pose[:3, :3] += 2 * (quaternion[3] * cross + cross @ cross)
    pose[:3, 3] = numbers[:3]
    return pose


def floor_matrix(x: float, y: float, yaw: float) -> Array:
    """The 4x4 transform of a pose on the floor."""
    cos, sin = math.cos(yaw), math.sin(yaw)
    return np.array([[cos, -sin, 0, x], [sin, cos, 0, y], [0, 0, 1, 0], [0, 0, 0, 1]], dtype=float)


def middle(rows: Array, pair: Sequence[int]) -> Array:
    """Halfway between two of the rows."""
    halfway: Array = (rows[pair[0]] + rows[pair[1]]) * 0.5
    return halfway


def median(rows: Array) -> Array:
    return middle(np.sort(rows, axis=0), ((len(rows) - 1) // 2, len(rows) // 2))
