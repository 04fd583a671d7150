"""The simulated robot's senses, on the topics that a real robot's drivers use."""

import array
import itertools
import math
from collections.abc import Hashable
from functools import partial
from typing import Any

import numpy as np
from nav_msgs.msg import Odometry
from numpy.typing import NDArray
from sensor_msgs.msg import BatteryState, CameraInfo, Image, JointState, LaserScan
from std_msgs.msg import Bool, String
from tf2_msgs.msg import TFMessage

from rapport.core.geometry import wrap_angle
from rapport.core.things import Percepts
from rapport.robot.control.collision_guard import Scan
from rapport.robot.gaze import view_of
from rapport.robot.wiring import Laser
from rapport.ros.io.odometry import odometry_of
from rapport.ros.io.sensor_messages import camera_info_of, image_of, joint_state_of
from rapport.ros.runtime.messages import header_at
from rapport.ros.runtime.node import LAST_RELIABLE, LATCHED, RapportNode
from rapport.ros.simulation.topics import topic
from rapport.ros.simulation.transforms import LASER_FRAME, transforms_of, urdf_of
from rapport.sim.cameras import FOCAL_LENGTH, HEIGHT, WIDTH, Cameras
from rapport.sim.robot import SimulatedRobot
from rapport.sim.scenario import Scenario
from rapport.sim.stereo_depth import as_stereo_depth
from rapport.vision.camera.intrinsics import Intrinsics

_LENS = Intrinsics(FOCAL_LENGTH, FOCAL_LENGTH, (WIDTH - 1) / 2, (HEIGHT - 1) / 2, WIDTH, HEIGHT)
_SPARING = 0.25  # s between pictures while the person does nothing: they cost the most
_TURNING, _PASSING = 2.5, 5.5  # readings between pictures of nobody, with a new view and without
_NEW_VIEW = 0.25  # rad
_SWING = 0.4  # rad of the head that bring a new view, even if it is only a gesture


class SimulatedSensors:
    """Publishes a robot's senses. `images` switches the pictures on.

    Set `links` to add every link to its TF, for a viewer.
    """

    def __init__(
        self,
        node: RapportNode,
        robot: SimulatedRobot,
        cameras: Cameras,
        images: bool,
        scenario: Scenario,
    ) -> None:
        own = partial(topic, robot.name)
        self._robot, self._cameras = robot, cameras
        self._images, self.percepts, self.links = images, scenario.percepts, False
        self._period = 1 / scenario.sensor_rate
        self._view: Hashable = robot.view_key()
        self._pictures = cameras.head(robot)
        self._seeds = itertools.count()
        self._news: Hashable = None
        self._joints = robot.joints
        self._looked = _head_angles(robot)
        self._bumped = False
        self.changed_at = 0.0
        self._pictured_at = self._perceived_at = -math.inf
        self._gaze = (0.0, 0.0)  # at the last picture: yaw in the world, and pitch
        self._publish_description = node.output(own("robot_description"), String, LATCHED)
        self._publish_transforms = node.output(own("tf"), TFMessage)
        self._publish_scan = node.output(own("scan"), LaserScan, LAST_RELIABLE)
        self._publish_bumper = node.output(own("bumper"), Bool)
        self._publish_odometry = node.output(own("odom"), Odometry)
        self._publish_joints = node.output(own("joint_states"), JointState)
        self._publish_battery = node.output(own("battery_state"), BatteryState, LATCHED)
        self._publish_percepts = node.output(own("percepts"), Percepts)
        self._publish_info = node.output(own("camera/camera_info"), CameraInfo, LAST_RELIABLE)
        self._publish_depth = node.output(own("camera/depth/image_raw"), Image, LAST_RELIABLE)
        self._publish_image = node.output(own("camera/image_raw"), Image, LAST_RELIABLE)

    def head_view(self, now: float) -> NDArray[Any]:
        """For a film: the picture that the robot last got, unless that is stale."""
        return (self._pictures if 0 <= now - self._pictured_at < _SPARING else self._look())[0]

    def look_around(self, now: float) -> None:
        """Starts the robot off with what the scene says that it knows."""
        self._publish_description(String(data=urdf_of(self._robot.body)))
        self._sense_base(now)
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
        self._sense_base(now)
        self._sense_joints(now)
        self._publish_battery(_battery_state(now, robot.battery, robot.hardware.charging))
        # What it carries moves with every reading, and each change of the memory goes to all nodes.
        laden = robot.body.held and any(robot.velocity)
        if self.percepts and not (laden and 0 <= now - self._perceived_at < _SPARING):
            self._perceived_at = now
            self._publish_percepts(robot.percepts(now))
        if self._images and not (sparing and 0 <= now - self._pictured_at < self._pause()):
            self._pictured_at, self._gaze = now, _gaze_of(robot)
            header = header_at(now, robot.body.description.camera)
            colour, depth = self._look()
            depth = as_stereo_depth(depth, next(self._seeds))
            self._publish_info(camera_info_of(header, _LENS))
            self._publish_depth(image_of(header, depth, "32FC1"))
            self._publish_image(image_of(header, colour, "rgb8"))

    def _pause(self) -> float:
        """Seconds between pictures. Only those that can show nothing new are further apart."""
        robot = self._robot
        yaw, pitch = np.subtract(_gaze_of(robot), self._gaze)
        turned = math.hypot(wrap_angle(yaw), pitch) > _NEW_VIEW
        if not self.percepts or robot.may_see_anyone():
            return _SPARING
        return self._period * (_TURNING if turned else _PASSING)

    def _sense_base(self, now: float) -> None:
        robot, body = self._robot, self._robot.body
        self._publish_transforms(transforms_of(body, now, self.links))
        self._publish_odometry(odometry_of(now, body.odometry, robot.velocity))
        if laser := body.wiring.base and body.wiring.base.laser:
            self._publish_scan(_laser_scan(now, robot.hardware.floor_plan.scan(laser), laser))
        if body.bumped != self._bumped:
            self._bumped = body.bumped
            self._publish_bumper(Bool(data=body.bumped))

    def _sense_joints(self, now: float) -> None:
        self._joints = self._robot.joints
        self._publish_joints(joint_state_of(now, self._joints))

    def _look(self) -> tuple[NDArray[Any], NDArray[Any]]:
        if (view := self._robot.view_key()) != self._view:
            self._view, self._pictures = view, self._cameras.head(self._robot)
        return self._pictures


def _head_angles(robot: SimulatedRobot) -> tuple[float, float]:
    view = view_of(robot.body.profile.to_body(robot.body.joints))
    return view.yaw, view.pitch


def _gaze_of(robot: SimulatedRobot) -> tuple[float, float]:
    yaw, pitch = _head_angles(robot)
    return robot.base.yaw + yaw, pitch


def _battery_state(now: float, charge: float, charging: bool) -> Any:
    unmeasured = ("voltage", "temperature", "current", "charge", "capacity", "design_capacity")
    state = BatteryState(header=header_at(now), **dict.fromkeys(unmeasured, math.nan))
    state.percentage, state.present = float(charge), True
    state.power_supply_status = (
        state.POWER_SUPPLY_STATUS_CHARGING if charging else state.POWER_SUPPLY_STATUS_DISCHARGING
    )
    return state


def _laser_scan(now: float, scan: Scan, laser: Laser) -> Any:
    message = LaserScan(header=header_at(now, LASER_FRAME), range_min=0.01, range_max=laser.range)
    message.angle_min, message.angle_max = scan.angles[[0, -1]].tolist()
    message.angle_increment, message.ranges = laser.step, array.array("f", scan.ranges)
    return message
