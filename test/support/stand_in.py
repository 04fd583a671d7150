"""Stand-ins for robots' own ROS drivers. Each refuses what its maker's source refuses.

The names and limits are written here apart from the profiles, so that a slip in either shows.
"""

import math
import time
from dataclasses import dataclass, field

import numpy as np
from geometry_msgs.msg import Twist, TwistStamped
from nav_msgs.msg import Odometry
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from rclpy.task import Future
from sensor_msgs.msg import JointState, LaserScan
from std_msgs.msg import String
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory

from rapport.core.geometry import FloorPose
from rapport.ros.io.odometry import odometry_of
from rapport.ros.runtime.messages import from_time, to_time
from rapport.ros.runtime.optional import interface, is_installed

FOLLOW = "control_msgs/action/FollowJointTrajectory"
SET_POINT = "naoqi_bridge_msgs/msg/JointAnglesWithSpeed"
NAVIGATE = "nav2_msgs/action/NavigateToPose"


def _naoqi(head_pitch, roll, elbow, hand, **others):
    wide = (-2.0857, 2.0857)
    joints = {"HeadYaw": wide, "HeadPitch": head_pitch, **others}
    for side, sign in (("L", 1), ("R", -1)):
        joints |= {f"{side}ShoulderPitch": (*wide, 1.5), f"{side}ElbowYaw": (*wide, -1.2 * sign)}
        joints[f"{side}ShoulderRoll"] = (*sorted(sign * end for end in roll), 0.15 * sign)
        joints[f"{side}ElbowRoll"] = (*sorted(sign * end for end in elbow), -0.5 * sign)
        joints |= {f"{side}WristYaw": (-1.824, 1.824), f"{side}Hand": (*hand, 0.5)}
    return joints


def _ari_arm(side):
    degrees = [(-120, 120, 0), (1, 100, 10), (-120, 120, 0), (1, 100, 10), (-115, 115, 0)]
    return {f"arm_{side}_{n}_joint": tuple(np.radians(each)) for n, each in enumerate(degrees, 1)}


@dataclass(frozen=True)
class Make:
    """Each joint has its two limits, and then where it starts, unless that is zero."""

    style: str
    controllers: dict
    head_yaw: str
    needs: str = ""  # a message type that PyPI lacks
    cmd_vel: str = "/cmd_vel"
    odom: str = "/odom"
    scan: str = ""
    joint_states: str = "/joint_states"
    timeout: float = math.inf  # of the base


_PAL = {"odom": "/mobile_base_controller/odom", "scan": "/scan_raw", "timeout": 0.25}
_HIPS = {"HipRoll": (-0.515, 0.515), "HipPitch": (-1.0385, 1.0385), "KneePitch": (-0.515, 0.515)}
_PEPPER = _naoqi((-0.7069, 0.6371), (0.0087, 1.5621), (-1.5621, -0.0087), (0.02, 0.98), **_HIPS)
_NAO = _naoqi((-0.672, 0.515), (-0.3142, 1.3265), (-1.5447, -0.0349), (0, 1))
_TIAGO_ARM = [(0, 2.749, 0.2), (-1.571, 1.091, -1.34), (-3.534, 1.571, -0.2), (-0.393, 2.356, 1.94)]
_TIAGO_ARM += [(-2.094, 2.094, -1.57), (-1.414, 1.414, 1.37), (-2.094, 2.094)]
_TIAGO = {
    "head_controller": {"head_1_joint": (-1.309, 1.309), "head_2_joint": (-1.047, 0.785)},
    "torso_controller": {"torso_lift_joint": (0, 0.35, 0.15)},
    "arm_controller": {f"arm_{n}_joint": each for n, each in enumerate(_TIAGO_ARM, 1)},
    "gripper_controller": {
        f"gripper_{s}_finger_joint": (0, 0.045, 0.01) for s in ("left", "right")
    },
}
_ARI = {"head_controller": {"head_1_joint": (-1.309, 1.309), "head_2_joint": (-1.047, 0.785)}}
_ARI |= {f"arm_{side}_controller": _ari_arm(side) for side in ("left", "right")}
_STRETCH = {
    "joint_head_pan": (-3.9, 1.5),
    "joint_head_tilt": (-1.53, 0.79),
    "joint_lift": (0, 1.1, 0.6),
    "wrist_extension": (0, 0.52),
    "joint_wrist_yaw": (-1.75, 4.0, 3.0),
    "joint_wrist_pitch": (-1.57, 0.56, -0.4),
    "joint_wrist_roll": (-3.14, 3.14),
    "joint_gripper_finger_left": (-0.6, 0.6),
}
MAKES = {
    "pepper": Make("naoqi", {"": _PEPPER}, "HeadYaw", SET_POINT, scan="/laser"),
    "nao": Make("naoqi", {"": _NAO}, "HeadYaw", SET_POINT),
    "tiago": Make("ros2_control", _TIAGO, "head_1_joint", **_PAL),
    "ari": Make("ros2_control", _ARI, "head_1_joint", cmd_vel="/nav_vel", **_PAL),
    "stretch": Make(
        "stretch",
        {"stretch_controller": _STRETCH},
        "joint_head_pan",
        FOLLOW,
        cmd_vel="/stretch/cmd_vel",
        scan="/scan",
        joint_states="/stretch/joint_states",
        timeout=0.5,
    ),
}


@dataclass
class Server:
    """An action server that can be told to misbehave: `reject`, `abort` or `hang`."""

    mood: str = ""
    goals: list = field(default_factory=list)
    cancelled: int = 0
    running: Future | None = None

    def finish(self, how):
        if self.running and not self.running.done():
            self.running.set_result(how)


class StandIn(Node):
    """`refusals` must stay empty. Its clock is `skew` seconds ahead; `silent` topics are off."""

    def __init__(self, name, context, stamped=False, skew=0.0):
        super().__init__("stand_in", context=context)
        self.make, self.skew = MAKES[name], skew
        self.limits = {
            j: at for joints in self.make.controllers.values() for j, at in joints.items()
        }
        self.joints = {j: float(at[2]) if len(at) > 2 else 0.0 for j, at in self.limits.items()}
        self.pose, self.velocities, self.commands = FloorPose(), [], 0
        self.refusals, self.silent, self.servers = [], set(), {}
        self.wall, self.mode = math.inf, "navigation"
        self._paths, self._stepped_at, self._commanded_at = {}, time.monotonic(), 0.0
        self._goal_at, self.said = 0.0, []
        make, best_effort = self.make, qos_profile_sensor_data
        self._senses = {
            "joints": self.create_publisher(JointState, make.joint_states, 10),
            "odom": self.create_publisher(Odometry, make.odom, 10),
        }
        if make.scan:
            self._senses["scan"] = self.create_publisher(LaserScan, make.scan, best_effort)
        self.create_subscription(TwistStamped if stamped else Twist, make.cmd_vel, self._drive, 10)
        getattr(self, f"_be_{make.style}")()
        self.create_timer(0.05, self._step)

    @property
    def moving(self):
        return bool(self.velocities) and self.velocities[-1] != (0.0, 0.0)

    def serve(self, name, kind, on_goal, why_not=lambda _: "", result=lambda _: {}):
        server = self.servers[name] = Server()

        def consider(goal):
            if why := why_not(goal):
                self.refusals.append(why)
            return GoalResponse.REJECT if why or server.mood == "reject" else GoalResponse.ACCEPT

        def cancel(_):
            server.cancelled += 1
            self._paths.pop(name, None)
            server.finish("canceled")
            return CancelResponse.ACCEPT

        async def execute(handle):
            server.finish("abort")  # a new goal takes the last one's place
            server.goals.append(handle.request)
            server.running = ending = Future(executor=self.executor)
            if server.mood == "abort":
                server.finish("abort")
            elif not server.mood:
                on_goal(handle.request)
            how = await ending
            getattr(
                handle, "abort" if how == "canceled" and not handle.is_cancel_requested else how
            )()
            return kind.Result(**result(how))

        options = {"goal_callback": consider, "cancel_callback": cancel}
        ActionServer(self, kind, name, execute, callback_group=ReentrantCallbackGroup(), **options)
        return server

    def serve_nav2(self):
        def arrive(goal):
            at, q = goal.pose.pose.position, goal.pose.pose.orientation
            self.pose = FloorPose(at.x, at.y, 2 * math.atan2(q.z, q.w))
            server.finish("succeed")

        def why_not(goal):
            return "" if goal.pose.header.frame_id in ("map", "odom") else "an unknown frame"

        server = self.serve("/navigate_to_pose", interface(NAVIGATE, ""), arrive, why_not)
        return server

    def _be_ros2_control(self):
        for controller, joints in self.make.controllers.items():
            self._control(f"/{controller}/follow_joint_trajectory", joints)

    def _control(self, name, joints):
        def on_topic(trajectory):
            if why := self._fault_in(trajectory, joints):
                self.refusals.append(why)
            else:
                self._follow(name, trajectory)

        topic = name.replace("follow_", "")
        self.create_subscription(JointTrajectory, topic, on_topic, 10)
        if is_installed(FOLLOW):
            self.serve(
                name,
                interface(FOLLOW, ""),
                lambda goal: self._follow(name, goal.trajectory),
                lambda goal: self._fault_in(goal.trajectory, joints),
            )

    def _fault_in(self, trajectory, joints):
        names, points = trajectory.joint_names, trajectory.points
        times, stamp = [from_time(p.time_from_start) for p in points], trajectory.header.stamp
        faults = {
            "not the controller's joints": sorted(names) != sorted(joints),
            "no points": not points,
            "times do not rise": (np.diff(times) <= 0).any(),
            "ends in the past": points and 0 < from_time(stamp) < self._now() - times[-1],
            "rows of another length": any(
                len(p.positions) != len(names) or len(p.velocities) not in (0, len(names))
                for p in points
            ),
            "moving at the end": points and any(abs(v) > 1.2e-7 for v in points[-1].velocities),
            "efforts": any(p.effort for p in points),
        }
        fault = next((why for why, found in faults.items() if found), "")
        return fault or next(
            filter(None, (self._out_of_range(names, p.positions) for p in points)), ""
        )

    def _out_of_range(self, names, positions):
        for name, at in zip(names, positions, strict=True):
            if name not in self.limits or not self.limits[name][0] <= at <= self.limits[name][1]:
                return f"{name} cannot be at {at}"
        return ""

    def _follow(self, name, trajectory):
        times = [from_time(point.time_from_start) for point in trajectory.points]
        rows = [list(point.positions) for point in trajectory.points]
        self._move(name, trajectory.joint_names, times, rows)

    def _move(self, name, joints, times, rows):
        self.commands += 1
        self._move_joints(time.monotonic())
        here = [self.joints[joint] for joint in joints]
        self._paths[name] = (
            joints,
            time.monotonic() + np.array([0, *times]),
            np.array([here, *rows]),
        )

    def _be_naoqi(self):
        def on_angles(message):
            names, angles = message.joint_names, [round(each, 5) for each in message.joint_angles]
            why = "" if 0 < message.speed <= 1 and not message.relative else "a bad speed or mode"
            if why := why or self._out_of_range(names, angles):
                self.refusals.append(why)
                return
            way = max(abs(at - self.joints[n]) for n, at in zip(names, angles, strict=True))
            self._move("", names, [way / (7.2 * message.speed) + 1e-3], [angles])

        self.create_subscription(interface(SET_POINT, ""), "/joint_angles", on_angles, 10)
        self.create_subscription(String, "/speech", lambda text: self.said.append(text.data), 10)

    def _be_stretch(self):
        name = "/stretch_controller/follow_joint_trajectory"

        def why_not(goal):
            running, trajectory = self.servers[name].running, goal.trajectory
            if running and not running.done() and time.monotonic() - self._goal_at < 0.2:
                return "goals at more than 5 Hz"
            self._goal_at = time.monotonic()
            if self.mode != "position":
                return f"a goal in {self.mode} mode"
            return self._out_of_range(trajectory.joint_names, trajectory.points[-1].positions)

        def on_goal(goal):  # it heeds no times
            names, point = goal.trajectory.joint_names, goal.trajectory.points[-1]
            ways = np.abs(np.array([self.joints[joint] for joint in names]) - point.positions)
            self._move(name, names, [max(ways / point.velocities) + 1e-3], [list(point.positions)])

        def switch(mode):
            def on_request(_, response):
                self.mode, response.success = mode, True
                return response

            self.create_service(Trigger, f"/switch_to_{mode}_mode", on_request)

        self.serve(name, interface(FOLLOW, ""), on_goal, why_not)
        switch("position")
        switch("navigation")

    def _drive(self, message):
        twist = getattr(message, "twist", message)
        velocity = twist.linear.x, twist.angular.z
        if twist is not message and self._now() - from_time(message.header.stamp) > 5:
            self.refusals.append("a stale velocity")
        elif self.make.style == "stretch" and self.mode != "navigation" and any(velocity):
            self.refusals.append(f"a velocity in {self.mode} mode")
        else:
            self.velocities.append(velocity)
            self._commanded_at = time.monotonic()

    def _now(self):
        return time.time() + self.skew

    def _move_joints(self, now):
        for joints, times, rows in self._paths.values():
            self.joints |= {
                j: float(np.interp(now, times, rows[:, n])) for n, j in enumerate(joints)
            }

    def _step(self):
        now, x, y, yaw = time.monotonic(), self.pose.x, self.pose.y, self.pose.yaw
        seconds, self._stepped_at = min(now - self._stepped_at, 0.1), now
        if self.moving and now - self._commanded_at < self.make.timeout:
            way, turn = (seconds * each for each in self.velocities[-1])
            self.pose = FloorPose(x + way * math.cos(yaw), y + way * math.sin(yaw), yaw + turn)
        self._move_joints(now)
        for name in [name for name, (_, times, _) in self._paths.items() if now > times[-1]]:
            del self._paths[name]
            if name in self.servers:
                self.servers[name].finish("succeed")
        state = JointState(name=list(self.joints), position=list(self.joints.values()))
        scan = LaserScan(angle_min=-0.1, angle_increment=0.1, range_min=0.05, range_max=20.0)
        scan.header.frame_id, scan.ranges = "base_footprint", [self.wall - self.pose.x] * 3
        odometry = odometry_of(0.0, self.pose, (0, 0, 0))
        for sense, message in (("joints", state), ("odom", odometry), ("scan", scan)):
            if sense in self._senses and sense not in self.silent:
                message.header.stamp = to_time(self._now())
                self._senses[sense].publish(message)
