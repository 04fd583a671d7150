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
from rapport.nodes.base import LATCHED, NEWEST, RapportNode
from rapport.nodes.messages import to_time
from rapport.nodes.odometry import odometry_of
from rapport.nodes.sim_topics import topic
from rapport.sim.body import robot_description
from rapport.sim.cameras import CAMERA_FRAME, FOCAL_LENGTH, HEIGHT, WIDTH, Cameras
from rapport.sim.robot import Robot


class SimulatedSensors:
    def __init__(self, node: RapportNode, robot: Robot, cameras: Cameras) -> None:
        own = partial(topic, robot.name)
        self._robot, self._cameras = robot, cameras
        self._view: Hashable = None
        self._pictures = cameras.head(robot)
        self.changed_at = 0.0
        self._publish_description = node.output(own("robot_description"), String, LATCHED)
        self._publish_odometry = node.output(own("odom"), Odometry)
        self._publish_joints = node.output(own("joint_states"), JointState)
        self._publish_battery = node.output(own("battery_state"), BatteryState, LATCHED)
        self._publish_percepts = node.output(own("percepts"), Percepts)
        self._publish_info = node.output(own("camera/camera_info"), CameraInfo, NEWEST)
        self._publish_depth = node.output(own("camera/depth/image_raw"), Image, NEWEST)
        self._publish_image = node.output(own("camera/image_raw"), Image, NEWEST)

    @property
    def head_view(self) -> NDArray[Any]:
        return self._pictures[0]

    def look_around(self, now: float) -> None:
        """Starts the robot off with what the scene says that it knows."""
        self._publish_description(String(data=robot_description()[0]))
        self._publish_percepts(self._robot.percepts(now, everything_known=True))

    def sense(self, now: float, even_if_unchanged: bool) -> None:
        robot = self._robot
        if (view := robot.view_key()) != self._view:
            self._view, self._pictures, self.changed_at = view, self._cameras.head(robot), now
        elif not even_if_unchanged:
            return
        header = Header(stamp=to_time(now), frame_id=CAMERA_FRAME)
        joints = JointState(
            name=list(robot.joints), position=list(map(float, robot.joints.values()))
        )
        joints.header.stamp = header.stamp
        self._publish_odometry(odometry_of(now, robot.base, robot.velocity))
        self._publish_joints(joints)
        self._publish_battery(_battery_state(now, robot.battery, robot.charging))
        self._publish_percepts(robot.percepts(now))
        self._publish_info(_camera_info(header))
        self._publish_depth(_image(header, self._pictures[1], "32FC1"))
        self._publish_image(_image(header, self._pictures[0], "rgb8"))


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
