"""Image, CompressedImage and CameraInfo as arrays and lenses, whether from rclpy or a bag."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rapport.core.errors import InputError
from rapport.core.vectors import Pixels
from rapport.vision.camera import images
from rapport.vision.camera.distortion import Distortion
from rapport.vision.camera.intrinsics import Intrinsics


def colour_of(image: Any) -> Pixels:
    if hasattr(image, "format"):
        return images.decode_compressed(image.data)
    return images.decode_colour(image.data, image.width, image.height, image.step, image.encoding)


def depth_of(image: Any) -> NDArray[np.float32]:
    if hasattr(image, "format"):
        return images.decode_compressed_depth(image.data, image.format)
    size = image.width, image.height, image.step
    return images.decode_depth(image.data, *size, image.encoding, bool(image.is_bigendian))


def is_rectified(topic: str) -> bool:
    """By image_proc's custom of names such as `image_rect_color`, which drivers follow."""
    return bool(re.search(r"(^|[/_])(rect|rectified|undistorted)($|[/_])", topic))


def distortion_of(info: Any) -> Distortion | None:
    """That of the raw images. A fisheye distorts even when its coefficients are all zero."""
    model = {"fisheye": "equidistant", "": "plumb_bob"}.get(
        info.distortion_model, info.distortion_model
    )
    coefficients = tuple(map(float, info.d))
    if model != "equidistant" and not any(coefficients):
        return None
    if model == "equidistant" and not any(coefficients[4:]):  # RealSense pads them to five
        coefficients = coefficients[:4]
    return Distortion(lens_of(info), model, coefficients)


def lens_of(info: Any, rectified: bool = False) -> Intrinsics:
    """Rectified images have the projection matrix's, where there is one."""
    matrix = np.reshape(info.p, (3, 4))[:, :3].ravel() if rectified and info.p[0] else info.k
    fx, _, cx, _, fy, cy, *_ = map(float, matrix)
    if min(fx, fy, info.width, info.height) <= 0:
        raise InputError("no focal length, so a usual one is assumed; calibrate the camera")
    return Intrinsics(fx, fy, cx, cy, info.width, info.height)
