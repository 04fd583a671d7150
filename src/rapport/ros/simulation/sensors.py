"""The simulated robot's senses, on the topics that a real robot's drivers use."""

import math
from collections.abc import Hashable
from functools import partial
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseStamped
from nav_msgs.msg import Odometry, Path
from numpy.typing import NDArray
from sensor_msgs.msg import BatteryState, CameraInfo, Image, JointState
from std_msgs.msg import String

from rapport.core.geometry import WORLD_FRAME, FloorPose
from rapport.core.things import Percepts
from rapport.core.vectors import Array
from rapport.ros.io.odometry import odometry_of, pose_message
from rapport.ros.io.sensor_messages import camera_info_of, image_of, joint_state_of
from rapport.ros.runtime.messages import header_at
from rapport.ros.runtime.node import LAST_RELIABLE, LATCHED, RapportNode
from rapport.ros.simulation.topics import topic
from rapport.sim.body import CAMERA_FRAME, robot_description
from rapport.sim.cameras import FOCAL_LENGTH, HEIGHT, WIDTH, Cameras
from rapport.sim.robot import SimulatedRobot
from rapport.sim.route_following import RouteFollower
from rapport.vision.camera.intrinsics import Intrinsics

_LENS = Intrinsics(FOCAL_LENGTH, FOCAL_LENGTH, (WIDTH - 1) / 2, (HEIGHT - 1) / 2, WIDTH, HEIGHT)
_SPARING = 0.25  # s between pictures while the person does nothing: they cost the most
_SWING = 0.4  # rad of the head that bring a new view, even if it is only a gesture
_PLAN_INTERVAL = 1.0  # s
_MAX_POSES = 40


class SimulatedSensors:
    """Publishes a robot's senses. `images` and `percepts` switch those topics on."""

    def __init__(
        self,
        node: RapportNode,
        robot: SimulatedRobot,
        cameras: Cameras,
        images: bool,
        percepts: bool,
    ) -> None:
        own = partial(topic, robot.name)
        self._robot, self._cameras = robot, cameras
        self._images, self.percepts = images, percepts
        self._view: Hashable = robot.view_key()
        self._pictures = cameras.head(robot)
        self._news: Hashable = None
        self._joints = robot.joints
        self._looked = _head_angles(robot)
        self.changed_at = 0.0
        self._pictured_at = -math.inf
        self._publish_description = node.output(own("robot_description"), String, LATCHED)
        self._publish_odometry = node.output(own("odom"), Odometry)
        self._publish_joints = node.output(own("joint_states"), JointState)
        self._publish_battery = node.output(own("battery_state"), BatteryState, LATCHED)
        self._publish_percepts = node.output(own("percepts"), Percepts)
        self._publish_info = node.output(own("camera/camera_info"), CameraInfo, LAST_RELIABLE)
        self._publish_depth = node.output(own("camera/depth/image_raw"), Image, LAST_RELIABLE)
        self._publish_image = node.output(own("camera/image_raw"), Image, LAST_RELIABLE)

    @property
    def head_view(self) -> NDArray[Any]:
        return self._look()[0]

    def look_around(self, now: float) -> None:
        """Starts the robot off with what the scene says that it knows."""
        self._publish_description(String(data=robot_description()[0]))
        if self.percepts:
            self._publish_percepts(self._robot.percepts(now, everything_known=True))

    def sense(self, now: float, even_if_unchanged: bool, sparing: bool = False) -> None:
        """Breathing and gestures alone give only joint states. `sparing` gives fewer pictures."""
        robot = self._robot
        if (news := robot.news_key()) != self._news:
            self._news, self.changed_at = news, now
        elif not even_if_unchanged and math.dist(self._looked, _head_angles(robot)) < _SWING:
            if robot.joints != self._joints:
                self._sense_joints(now)
            return
        self._looked = _head_angles(robot)
        self._publish_odometry(odometry_of(now, robot.base, robot.velocity))
        self._sense_joints(now)
        self._publish_battery(_battery_state(now, robot.battery, robot.charging))
        if self.percepts:
            self._publish_percepts(robot.percepts(now))
        if self._images and not (sparing and 0 <= now - self._pictured_at < _SPARING):
            self._pictured_at = now
            header = header_at(now, CAMERA_FRAME)
            colour, depth = self._look()
            self._publish_info(camera_info_of(header, _LENS))
            self._publish_depth(image_of(header, depth, "32FC1"))
            self._publish_image(image_of(header, colour, "rgb8"))

    def _sense_joints(self, now: float) -> None:
        self._joints = self._robot.joints
        self._publish_joints(joint_state_of(now, self._joints))

    def _look(self) -> tuple[NDArray[Any], NDArray[Any]]:
        if (view := self._robot.view_key()) != self._view:
            self._view, self._pictures = view, self._cameras.head(self._robot)
        return self._pictures


def _head_angles(robot: SimulatedRobot) -> tuple[float, float]:
    return robot.body.joints["HeadYaw"], robot.body.joints["HeadPitch"]


def _battery_state(now: float, charge: float, charging: bool) -> Any:
    unmeasured = ("voltage", "temperature", "current", "charge", "capacity", "design_capacity")
    state = BatteryState(header=header_at(now), **dict.fromkeys(unmeasured, math.nan))
    state.percentage, state.present = float(charge), True
    state.power_supply_status = (
        state.POWER_SUPPLY_STATUS_CHARGING if charging else state.POWER_SUPPLY_STATUS_DISCHARGING
    )
    return state


class PlanReporter:
    """Publishes the route that is yet to be driven, on `plan` as under Nav2.

    It does so as a drive begins and now and then on the way, and sends an empty path at its end.
    """

    def __init__(self, node: RapportNode, robot: SimulatedRobot) -> None:
        self._node, self._body = node, robot.body
        self._publish = node.output(topic(robot.name, "plan"), Path, LATCHED)
        self._drive: RouteFollower | None = None
        self._told_at = 0.0

    def report(self) -> None:
        now, drive = self._node.now(), self._body.drive
        if drive and drive.remaining < 1e-3:  # a turn on the spot
            drive = None
        if drive is not self._drive or (drive and not 0 <= now - self._told_at < _PLAN_INTERVAL):
            self._drive, self._told_at = drive, now
            header = header_at(now, WORLD_FRAME)
            poses = _poses(header, self._body.way) if drive else []
            self._publish(Path(header=header, poses=poses))


def _poses(header: Any, way: Array) -> list[Any]:
    """Each faces along the way."""
    points = way[np.linspace(0, len(way) - 1, min(len(way), _MAX_POSES)).round().astype(int)]
    steps = zip(points, np.gradient(points, axis=0), strict=True)
    poses = (FloorPose(x, y, math.atan2(dy, dx)) for (x, y), (dx, dy) in steps)
    return [PoseStamped(header=header, pose=pose_message(pose)) for pose in poses]
