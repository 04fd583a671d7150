"""Tells a node where the robot's frames are, and were."""

from functools import partial
from typing import Any

from nav_msgs.msg import Odometry
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import JointState
from std_msgs.msg import String

from rapport.robot.frames.clocks import Clocks
from rapport.robot.frames.placement import JOINTS, ODOMETRY, TF, Placement, Pose
from rapport.robot.kinematics import Kinematics
from rapport.ros.io.odometry import pose_of
from rapport.ros.runtime.messages import finite, from_time
from rapport.ros.runtime.node import LATCHED, RapportNode
from rapport.ros.runtime.optional import interface, is_installed

TF_TYPE = "tf2_msgs/msg/TFMessage"

# Long enough to hold the moment of an image through the work on the one before.
_RECENT = QoSProfile(depth=30, reliability=ReliabilityPolicy.BEST_EFFORT)
_FIXED = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class FrameFeed:
    """Feeds a `Placement`. TF is costly, so it is followed only once the URDF lacks a frame."""

    def __init__(self, node: RapportNode) -> None:
        self._node = node
        self.clocks = Clocks(mending=node.on_hardware)
        self.placement = Placement(self.clocks, node.wiring.frames.base)
        self._may_follow_tf = not node.lockstep and is_installed(TF_TYPE)
        node.listen("robot_description", String, self._on_description, LATCHED)
        node.listen("joint_states", JointState, self._on_joints, _RECENT, unhurried=True)
        node.listen("odom", Odometry, self._on_odometry, _RECENT, unhurried=True)

    def pose(self, frame: str, stamp: float) -> Pose | None:
        """The 4x4 transform to the world at a time on our clock, if it is known."""
        pose = self.placement.pose(frame, stamp)
        if pose is None and self._may_follow_tf:
            self._may_follow_tf = False
            kind = interface(TF_TYPE, "following TF")
            self._node.listen("/tf", kind, partial(self._on_tf, False), _RECENT, unhurried=True)
            self._node.listen("/tf_static", kind, partial(self._on_tf, True), _FIXED)
        return pose

    def stamp(self, stream: str, header: Any) -> float:
        """A message's time, on the clock of its stream."""
        return self.clocks.note(stream, from_time(header.stamp), self._node.now())

    def _on_description(self, urdf: Any) -> None:
        self.placement.kinematics = Kinematics(urdf.data)

    def _on_joints(self, state: Any) -> None:
        # ros2_control gives NaN for a joint that has no position, such as a wheel.
        known = {n: p for n, p in zip(state.name, state.position, strict=False) if p == p}
        positions = {name: finite(position, name) for name, position in known.items()}
        self.placement.add_joints(self.stamp(JOINTS, state.header), positions)

    def _on_odometry(self, odometry: Any) -> None:
        stamp = self.stamp(ODOMETRY, odometry.header)
        self.placement.add_odometry(stamp, pose_of(odometry), odometry.child_frame_id)

    def _on_tf(self, fixed: bool, message: Any) -> None:
        if message.transforms and not fixed:
            self.stamp(TF, message.transforms[0].header)
        for each in message.transforms:
            t, q = each.transform.translation, each.transform.rotation
            stamp = None if fixed else from_time(each.header.stamp)
            numbers = t.x, t.y, t.z, q.x, q.y, q.z, q.w
            self.placement.tree.add(each.header.frame_id, each.child_frame_id, stamp, numbers)
