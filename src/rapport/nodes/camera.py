"""A camera for any node: its images, with the depth and the pose of their moment."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from nav_msgs.msg import Odometry
from numpy.typing import NDArray
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, Image, JointState
from std_msgs.msg import String

from rapport.core.errors import InputError
from rapport.core.geometry import FloorPose
from rapport.core.timeline import Timeline
from rapport.nodes.base import LATCHED, NEWEST, SENSOR, RapportNode
from rapport.nodes.messages import finite, from_time
from rapport.nodes.odometry import pose_of
from rapport.robot.kinematics import Kinematics
from rapport.vision.fixed_camera import FixedCamera
from rapport.vision.images import Intrinsics, decode_colour, decode_depth

_PATIENCE = 0.08  # s that an image waits for the depth and the pose of its moment
_DEPTH_SKEW = 0.05  # s
# With any longer queue, a busy node would always be working on an old image.
_LATEST = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)


@dataclass(frozen=True, eq=False)
class Capture:
    """`depth` is in metres and shows the view of `rgb`, at any resolution; NaN is no reading.

    `intrinsics` may be for another resolution too. `camera_pose` is the 4x4 transform to the
    world from the optical frame, whose name is `frame_id`.
    """

    stamp: float
    rgb: NDArray[np.uint8]
    depth: NDArray[np.float32] | None
    intrinsics: Intrinsics | None
    camera_pose: NDArray[np.float64] | None
    frame_id: str


class CameraFeed:
    """Subscribes for `node`, whose `tick` calls `take`. Only what is taken gets decoded."""

    def __init__(self, node: RapportNode, watchful: bool = True) -> None:
        self._node = node
        reliable = node.parameter("reliable_images", False, "Needs a reliable camera; loses less.")
        self.fixed = FixedCamera.parse(
            node.parameter("camera_pose", "", "x y z yaw tilt of a camera not on the robot."),
            node.parameter("person_at", "", "x y z where its person's eyes are put, or empty."),
        )
        self._kinematics: Kinematics | None = None
        self._intrinsics: Intrinsics | None = None
        self._image: Any = None
        self._deadline = 0.0
        self._depths: Timeline[Any] = Timeline(4)
        self._bases: Timeline[FloorPose] = Timeline(200)
        self._joints: Timeline[dict[str, float]] = Timeline(200)
        node.listen("camera/image_raw", Image, self._on_image, NEWEST if reliable else _LATEST)
        node.listen("camera/depth/image_raw", Image, self._on_depth, NEWEST if reliable else SENSOR)
        node.listen("camera/camera_info", CameraInfo, self._on_camera_info, SENSOR)
        node.listen("robot_description", String, self._on_description, LATCHED)
        node.listen("joint_states", JointState, self._on_joints, SENSOR)
        node.listen("odom", Odometry, self._on_odometry, SENSOR)

    def take(self, now: float) -> Capture | None:
        """The newest image that is ready, once. One that cannot be used is complained of."""
        if self._image is None:
            return None
        stamp = from_time(self._image.header.stamp)
        companions = (self._depths, self._bases, self._joints)
        if now < self._deadline and any(each.lags(stamp) for each in companions):
            return None
        image, self._image = self._image, None
        return self._node.guarded("camera/image_raw", lambda: self._capture(image, stamp))

    def due(self) -> float | None:
        """When an image that waits will be ready at the latest."""
        return None if self._image is None else self._deadline

    def _on_image(self, image: Any) -> None:
        if self._image is None:
            self._deadline = self._node.now() + _PATIENCE
        self._image = image  # an older one that still waits is dropped

    def _on_depth(self, image: Any) -> None:
        self._depths.add(from_time(image.header.stamp), image)

    def _on_camera_info(self, info: Any) -> None:
        fx, _, cx, _, fy, cy, *_ = (finite(each, "k") for each in info.k)
        if min(fx, fy, info.width, info.height) <= 0:
            raise InputError("no focal length, so a usual one is assumed; calibrate the camera")
        self._intrinsics = Intrinsics(fx, fy, cx, cy, info.width, info.height)

    def _on_description(self, urdf: Any) -> None:
        self._kinematics = Kinematics(urdf.data)

    def _on_joints(self, state: Any) -> None:
        stamp = from_time(state.header.stamp)
        angles = {n: finite(p, n) for n, p in zip(state.name, state.position, strict=False)}
        self._joints.add(stamp, (self._joints.nearest(stamp) or {}) | angles)

    def _on_odometry(self, odometry: Any) -> None:
        self._bases.add(from_time(odometry.header.stamp), pose_of(odometry))

    def _capture(self, image: Any, stamp: float) -> Capture:
        rgb = decode_colour(image.data, image.width, image.height, image.step, image.encoding)
        depth = self._node.guarded("camera/depth/image_raw", lambda: self._depth(stamp))
        frame_id = image.header.frame_id
        pose = self.fixed.pose if self.fixed else None
        if self._kinematics and not self.fixed:
            joints, base = self._joints.nearest(stamp), self._bases.nearest(stamp)
            pose = self._kinematics.link_pose(frame_id, joints or {}, base or FloorPose())
        return Capture(stamp, rgb, depth, self._intrinsics, pose, frame_id)

    def _depth(self, stamp: float) -> NDArray[np.float32] | None:
        if (image := self._depths.nearest(stamp, _DEPTH_SKEW)) is None:
            return None
        size = image.width, image.height, image.step
        return decode_depth(image.data, *size, image.encoding, bool(image.is_bigendian))
