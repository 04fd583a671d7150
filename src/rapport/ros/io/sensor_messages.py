"""The sensor_msgs that our own drivers publish."""

import array
from collections.abc import Mapping
from typing import Any

from numpy.typing import NDArray
from sensor_msgs.msg import CameraInfo, Image, JointState

from rapport.ros.runtime.messages import header_at
from rapport.vision.camera.intrinsics import Intrinsics


def joint_state_of(stamp: float, joints: Mapping[str, float]) -> Any:
    positions = [float(each) for each in joints.values()]
    return JointState(header=header_at(stamp), name=list(joints), position=positions)


def camera_info_of(header: Any, lens: Intrinsics) -> Any:
    info = CameraInfo(header=header, width=lens.width, height=lens.height)
    info.distortion_model, info.d = "plumb_bob", [0.0] * 5
    info.k[[0, 2, 4, 5, 8]] = info.p[[0, 2, 5, 6, 10]] = lens.fx, lens.cx, lens.fy, lens.cy, 1.0
    info.r[::4] = 1.0
    return info


def image_of(header: Any, pixels: NDArray[Any], encoding: str) -> Any:
    data = array.array("B", pixels.tobytes())  # any other type is checked byte by byte
    (height, width), step = pixels.shape[:2], pixels[0].nbytes
    return Image(header=header, width=width, height=height, encoding=encoding, step=step, data=data)
