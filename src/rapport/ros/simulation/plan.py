"""The route that the simulated robot has yet to drive, on `plan` as under Nav2."""

import math
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseStamped
from nav_msgs.msg import Path
from std_msgs.msg import Header

from rapport.core.geometry import WORLD_FRAME, FloorPose
from rapport.core.vectors import Array
from rapport.ros.io.odometry import pose_message
from rapport.ros.runtime.messages import to_time
from rapport.ros.runtime.node import LATCHED, RapportNode
from rapport.ros.simulation.topics import topic
from rapport.sim.robot import SimulatedRobot
from rapport.sim.route_following import RouteFollower

_INTERVAL = 1.0  # s
_MAX_POSES = 40


class PlanReporter:
    """Publishes as a drive begins, now and then on the way, and an empty path at its end."""

    def __init__(self, node: RapportNode, robot: SimulatedRobot) -> None:
        self._node, self._body = node, robot.body
        self._publish = node.output(topic(robot.name, "plan"), Path, LATCHED)
        self._drive: RouteFollower | None = None
        self._told_at = 0.0

    def report(self) -> None:
        now, drive = self._node.now(), self._body.drive
        if drive and drive.remaining < 1e-3:  # a turn on the spot
            drive = None
        if drive is not self._drive or (drive and not 0 <= now - self._told_at < _INTERVAL):
            self._drive, self._told_at = drive, now
            header = Header(stamp=to_time(now), frame_id=WORLD_FRAME)
            self._publish(
                Path(header=header, poses=_poses(header, self._body.way) if drive else [])
            )


def _poses(header: Any, way: Array) -> list[Any]:
    """Each faces along the way."""
    points = way[np.linspace(0, len(way) - 1, min(len(way), _MAX_POSES)).round().astype(int)]
    steps = zip(points, np.gradient(points, axis=0), strict=True)
    poses = (FloorPose(x, y, math.atan2(dy, dx)) for (x, y), (dx, dy) in steps)
    return [PoseStamped(header=header, pose=pose_message(pose)) for pose in poses]
