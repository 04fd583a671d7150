"""The simulated robot's senses, on the topics that a real robot's drivers use."""

import array
import math
from collections.abc import Hashable
from functools import partial
from typing import Any

from nav_msgs.msg import Odometry
from numpy.typing import NDArray
from sensor_msgs.msg import BatteryState, CameraInfo, Image, JointState
from std_msgs.msg import Header, String

from rapport.core.things import Percepts
from rapport.ros.io.odometry import odometry_of
from rapport.ros.runtime.messages import to_time
from rapport.ros.runtime.node import LAST_RELIABLE, LATCHED, RapportNode
from rapport.ros.simulation.topics import topic
from rapport.sim.body import CAMERA_FRAME, robot_description
from rapport.sim.cameras import FOCAL_LENGTH, HEIGHT, WIDTH, Cameras
from rapport.sim.robot import SimulatedRobot

_SPARING = 0.25  # s between pictures while the person does nothing: they cost the most
_SWING = 0.4  # rad of the head that bring a new view, even if it is only a gesture


class SimulatedSensors:
    """Publishes a robot's senses. `images` and `percepts` switch those topics on."""

    def __init__(
        self,
        node: RapportNode,
        robot: SimulatedRobot,
        cameras: Cameras,
        images: bool,
        percepts: bool = True,
    ) -> None:
        own = partial(topic, robot.name)
        self._robot, self._cameras = robot, cameras
        self._images, self._percepts = images, percepts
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
        if self._percepts:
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
        if self._percepts:
            self._publish_percepts(robot.percepts(now))
        if self._images and not (sparing and 0 <= now - self._pictured_at < _SPARING):
            self._pictured_at = now
            header = Header(stamp=to_time(now), frame_id=CAMERA_FRAME)
            colour, depth = self._look()
            self._publish_info(_camera_info(header))
            self._publish_depth(_image(header, depth, "32FC1"))
            self._publish_image(_image(header, colour, "rgb8"))

    def _sense_joints(self, now: float) -> None:
        self._joints = joints = self._robot.joints
        state = JointState(name=list(joints), position=list(map(float, joints.values())))
        state.header.stamp = to_time(now)
        self._publish_joints(state)

    def _look(self) -> tuple[NDArray[Any], NDArray[Any]]:
        if (view := self._robot.view_key()) != self._view:
            self._view, self._pictures = view, self._cameras.head(self._robot)
        return self._pictures


def _head_angles(robot: SimulatedRobot) -> tuple[float, float]:
    return robot.body.joints["HeadYaw"], robot.body.joints["HeadPitch"]


def _battery_state(now: float, charge: float, charging: bool) -> Any:
    unmeasured = ("voltage", "temperature", "current", "charge", "capacity", "design_capacity")
    state = BatteryState(
        percentage=float(charge), present=True, **dict.fromkeys(unmeasured, math.nan)
    )
    state.header.stamp = to_time(now)
    state.power_supply_status = (
        state.POWER_SUPPLY_STATUS_CHARGING if charging else state.POWER_SUPPLY_STATUS_DISCHARGING
    )
    return state


def _camera_info(header: Any) -> Any:
    f, cx, cy = float(FOCAL_LENGTH), (WIDTH - 1) / 2, (HEIGHT - 1) / 2
    return CameraInfo(
        header=header,
        width=WIDTH,
        height=HEIGHT,
        distortion_model="plumb_bob",
        d=[0.0] * 5,
        k=[f, 0.0, cx, 0.0, f, cy, 0.0, 0.0, 1.0],
        r=[1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0],
        p=[f, 0.0, cx, 0.0, 0.0, f, cy, 0.0, 0.0, 0.0, 1.0, 0.0],
    )


def _image(header: Any, pixels: NDArray[Any], encoding: str) -> Any:
    data = array.array("B", pixels.tobytes())  # any other type is checked byte by byte
    step = len(data) // HEIGHT
    return Image(header=header, width=WIDTH, height=HEIGHT, encoding=encoding, step=step, data=data)
