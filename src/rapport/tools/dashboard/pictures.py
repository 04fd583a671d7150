"""Camera images as RGB, and where a pointing falls in them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rapport.core.bodies import Body, Pointing
from rapport.core.errors import InputError
from rapport.core.vectors import Array, Pixels

_CHANNELS = {  # bytes a pixel, and which of them are red, green and blue
    "rgb8": (3, (0, 1, 2)),
    "bgr8": (3, (2, 1, 0)),
    "rgba8": (4, (0, 1, 2)),
    "bgra8": (4, (2, 1, 0)),
    "mono8": (1, (0, 0, 0)),
    "8UC1": (1, (0, 0, 0)),
    "8UC3": (3, (2, 1, 0)),
    "yuyv": (2, (0, 0, 0)),  # these four are shown in grey
    "uyvy": (2, (1, 1, 1)),
    "yuv422_yuy2": (2, (0, 0, 0)),
    "yuv422": (2, (1, 1, 1)),
}
_WIDEST = 960  # pixels; a wider image is thinned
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
        if self.encoding not in _CHANNELS:
            raise InputError(f"cannot show {self.encoding[:40]!r}; send {', '.join(_CHANNELS)}")
        size, channels = _CHANNELS[self.encoding]
        raw, used = np.frombuffer(self.data, np.uint8), self.width * size
        if not (0 < used <= self.step and 0 < self.height * self.step <= len(raw)):
            raise InputError("the image's data do not match its size; check the camera's driver")
        rows = raw[: self.height * self.step].reshape(self.height, self.step)[:, :used]
        skip = -(-self.width // _WIDEST)
        pixels = rows.reshape(self.height, self.width, size)[::skip, ::skip]
        return np.ascontiguousarray(pixels if self.encoding == "rgb8" else pixels[..., channels])


def ray_in_image(body: Body, pointing: Pointing) -> Array | None:
    """The (u, v) of its two ends, or None if the body's landmarks do not fix the camera.

    Each landmark has a place both in space and in the image, which gives the projection by the
    direct linear transform. So no calibration, URDF or joint states are needed.
    """
    if len(body.landmarks) < 6:
        return None
    places = np.array([each.position for each in body.landmarks])
    centre = places.mean(axis=0)
    space = np.column_stack([places - centre, np.ones(len(places))])
    image = np.array([(each.u, each.v) for each in body.landmarks])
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
