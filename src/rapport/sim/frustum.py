"""What a camera may show. In software, a geom costs nearly as much out of view as in it."""

import math

import numpy as np
from numpy.typing import ArrayLike

from rapport.core.vectors import Array, Mask


class Frustum:
    """Of a MuJoCo camera, which looks along -z. `field` is vertical, in radians."""

    def __init__(self, eye: Array, axes: Array, field: float, aspect: float) -> None:
        up = math.tan(field / 2)
        across = aspect * up
        outwards = np.array([(1, 0, across), (-1, 0, across), (0, 1, up), (0, -1, up)])
        self._eye = eye
        self._normals = axes @ (outwards.T / np.linalg.norm(outwards, axis=1))

    def excludes_each(self, centres: Array, radii: Array) -> Mask:
        return np.asarray((self._beyond(centres) > radii[:, None]).any(axis=1))

    def excludes_all(self, centres: ArrayLike, radius: float) -> bool:
        """Whether these balls are out of view, with all that lies between them."""
        return bool((self._beyond(centres) > radius).all(axis=0).any())

    def _beyond(self, points: ArrayLike) -> Array:
        return np.asarray(np.subtract(points, self._eye) @ self._normals)
