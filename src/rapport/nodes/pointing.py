"""The `pointing` node: camera images in, bodies and pointing rays out."""

from dataclasses import replace
from typing import Any

from nav_msgs.msg import Odometry
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, Image, JointState
from std_msgs.msg import String

from rapport.core.bodies import Bodies, Pointing
from rapport.core.errors import InputError
from rapport.core.geometry import FloorPose
from rapport.core.timeline import Timeline
from rapport.nodes.base import LATCHED, NEWEST, SENSOR, RapportNode, run_node
from rapport.nodes.messages import finite, from_time
from rapport.nodes.odometry import pose_of
from rapport.robot.kinematics import Kinematics
from rapport.vision.fixed_camera import FixedCamera
from rapport.vision.images import Intrinsics, decode_colour, decode_depth
from rapport.vision.landmarks import native_logs_hidden
from rapport.vision.watcher import Frame, Watcher

_PATIENCE = 0.08  # s that an image waits for the depth and the pose of its moment
_DEPTH_SKEW = 0.05  # s
# With any longer queue, a busy node would always be working on an old image.
_LATEST = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)


class PointingNode(RapportNode):
    def __init__(self, **options: Any) -> None:
        super().__init__("pointing", **options)
        reliable = self.parameter("reliable_images", False, "Needs a reliable camera; loses less.")
        self._fixed = FixedCamera.parse(
            self.parameter("camera_pose", "", "x y z yaw tilt of a camera not on the robot."),
            self.parameter("person_at", "", "x y z where its person's eyes are put, or empty."),
        )
        with native_logs_hidden():
            self._watcher = Watcher()
        self._kinematics: Kinematics | None = None
        self._intrinsics: Intrinsics | None = None
        self._image: Any = None
        self._deadline = 0.0
        self._depths: Timeline[Any] = Timeline(4)
        self._bases: Timeline[FloorPose] = Timeline(200)
        self._joints: Timeline[dict[str, float]] = Timeline(200)
        self._publish_bodies = self.output("bodies", Bodies)
        self._publish_pointing = self.output("pointing", Pointing)
        self.listen("camera/image_raw", Image, self._on_image, NEWEST if reliable else _LATEST)
        self.listen("camera/depth/image_raw", Image, self._on_depth, NEWEST if reliable else SENSOR)
        self.listen("camera/camera_info", CameraInfo, self._on_camera_info, SENSOR)
        self.listen("robot_description", String, self._on_description, LATCHED)
        self.listen("joint_states", JointState, self._on_joints, SENSOR)
        self.listen("odom", Odometry, self._on_odometry, SENSOR)

    def tick(self, now: float) -> float | None:
        if self._image is None:
            return None
        stamp = from_time(self._image.header.stamp)
        companions = (self._depths, self._bases, self._joints)
        if now < self._deadline and any(each.lags(stamp) for each in companions):
            return self._deadline
        image, self._image = self._image, None
        self.guarded("camera/image_raw", lambda: self._watch(image, stamp))
        return None

    def close(self) -> None:
        self._watcher.close()

    def _on_image(self, image: Any) -> None:
        if self._image is None:
            self._deadline = self.now() + _PATIENCE
        self._image = image  # an older one that still waits is dropped

    def _on_depth(self, image: Any) -> None:
        size = image.width, image.height, image.step
        depth = decode_depth(image.data, *size, image.encoding, bool(image.is_bigendian))
        self._depths.add(from_time(image.header.stamp), depth)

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

    def _watch(self, image: Any, stamp: float) -> None:
        rgb = decode_colour(image.data, image.width, image.height, image.step, image.encoding)
        depth = self._depths.nearest(stamp, _DEPTH_SKEW)
        camera_frame = image.header.frame_id
        pose = self._fixed.pose if self._fixed else None
        if self._kinematics and not self._fixed:
            joints, base = self._joints.nearest(stamp), self._bases.nearest(stamp)
            pose = self._kinematics.link_pose(camera_frame, joints or {}, base or FloorPose())
        bodies, pointings = self._watcher.see(Frame(stamp, rgb, depth, self._intrinsics, pose))
        if self._fixed:
            bodies, pointings = self._fixed.place(bodies, pointings)
        frame = camera_frame if pose is None else bodies.frame
        self._publish_bodies(replace(bodies, frame=frame))
        for pointing in pointings:
            self._publish_pointing(replace(pointing, frame=frame))


def main() -> None:
    run_node(PointingNode)
