"""Between nav_msgs/Odometry and a pose on the floor."""

import math
from typing import Any

from nav_msgs.msg import Odometry

from rapport.core.geometry import WORLD_FRAME, FloorPose, Vec3
from rapport.ros.runtime.messages import finite, to_time


def pose_of(odometry: Any) -> FloorPose:
    position, q = odometry.pose.pose.position, odometry.pose.pose.orientation
    yaw = math.atan2(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y * q.y + q.z * q.z))
    return FloorPose(finite(position.x, "x"), finite(position.y, "y"), finite(yaw, "orientation"))


def odometry_of(stamp: float, pose: FloorPose, velocity: Vec3) -> Any:
    """`velocity` is forward, left and turning."""
    message = Odometry(child_frame_id="base_link")
    message.header.stamp, message.header.frame_id = to_time(stamp), WORLD_FRAME
    place, twist = message.pose.pose, message.twist.twist
    place.position.x, place.position.y = float(pose.x), float(pose.y)
    place.orientation.z, place.orientation.w = math.sin(pose.yaw / 2), math.cos(pose.yaw / 2)
    twist.linear.x, twist.linear.y, twist.angular.z = map(float, velocity)
    return message
