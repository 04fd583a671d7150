"""Between trajectory_msgs/JointTrajectory and a Trajectory."""

import array
from typing import Any

from builtin_interfaces.msg import Duration
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from rapport.core.errors import InputError
from rapport.robot.trajectory import MAX_POINTS, Trajectory, checked_curve
from rapport.ros.runtime.messages import from_time, header_at

_MAX_SKEW = 60.0  # s


def message_of(trajectory: Trajectory) -> Any:
    curve = trajectory.curve
    message = JointTrajectory(
        header=header_at(trajectory.start), joint_names=list(trajectory.names)
    )
    for time, position, velocity in zip(
        curve.times, curve.positions, curve.velocities, strict=True
    ):
        seconds, nanoseconds = divmod(round(time * 1e9), 10**9)
        message.points.append(
            JointTrajectoryPoint(
                positions=array.array("d", position.tobytes()),
                velocities=array.array("d", velocity.tobytes()),
                time_from_start=Duration(sec=seconds, nanosec=nanoseconds),
            )
        )
    return message


def trajectory_of(message: Any, now: float) -> Trajectory:
    """A stamp of zero means now. Raises InputError."""
    names, points = tuple(message.joint_names), message.points[: MAX_POINTS + 1]
    if not names or len(set(names)) < len(names):
        raise InputError("joint_names is empty or repeats a name; list each joint once")
    start = from_time(message.header.stamp) or now
    if abs(start - now) > _MAX_SKEW:
        raise InputError(
            f"its stamp is {start - now:+.0f} s from now; send zero, or mend the clock"
        )
    curve = checked_curve(
        [from_time(point.time_from_start) for point in points],
        [point.positions for point in points],
        [point.velocities for point in points],
        len(names),
    )
    return Trajectory(start, names, curve)
