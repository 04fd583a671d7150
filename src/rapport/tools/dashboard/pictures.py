"""Camera images as RGB, and where a pointing falls in them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rapport.core.bodies import VIEWPOINT, Body, Pointing
from rapport.core.vectors import Array, Pixels
from rapport.vision.camera.images import preview

_RAY = 3.0  # m
_NEAREST = 0.2  # m in front of the camera
_WORST_FIT = 0.02  # of the image's side


@dataclass(frozen=True, eq=False)
class CameraPicture:
    """The fields of a sensor_msgs/Image. Only the ones that are shown are decoded."""

    stamp: float
    data: Any
    width: int
    height: int
    step: int
    encoding: str

    def rgb(self) -> Pixels:
        return preview(self.data, self.width, self.height, self.step, self.encoding)


def ray_in_image(body: Body, pointing: Pointing) -> Array | None:
    """The (u, v) of its two ends, or None if the body's landmarks do not fix the camera.

    Each landmark has a place both in space and in the image, which gives the projection by the
    direct linear transform. So no calibration, URDF or joint states are needed.
    """
    marks = [each for each in body.landmarks if each.name != VIEWPOINT]
    if len(marks) < 6:
        return None
    places = np.array([each.position for each in marks])
    centre = places.mean(axis=0)
    space = np.column_stack([places - centre, np.ones(len(places))])
    image = np.array([(each.u, each.v) for each in marks])
    equations = np.block(
        [[space, 0 * space, -image[:, :1] * space], [0 * space, space, -image[:, 1:] * space]]
    )
    projection = np.linalg.svd(equations, full_matrices=False)[2][-1].reshape(3, 4)
    steps = np.linspace(0, _RAY, 31)[:, None]
    ray = np.array(pointing.origin) - centre + steps * pointing.direction
    with np.errstate(all="ignore"):
        projection /= np.linalg.norm(projection[2, :3]) * np.sign(projection[2, 3])  # depth in m
        fitted = space @ projection.T
        miss = np.abs(fitted[:, :2] / fitted[:, 2:] - image).mean()
        seen = np.column_stack([ray, np.ones(len(ray))]) @ projection.T
    seen = seen[seen[:, 2] > _NEAREST]
    if not miss < _WORST_FIT or len(seen) < 2:
        return None
    return np.asarray((seen[:, :2] / seen[:, 2:])[[0, -1]])
