"""Turns the driver's commands into the messages that a robot's own drivers take."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from builtin_interfaces.msg import Duration
from geometry_msgs.msg import Twist, TwistStamped
from rapport_ros.action import Perform
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from rapport.core.errors import InputError
from rapport.core.geometry import WORLD_FRAME
from rapport.core.tasks import Outcome
from rapport.robot.control.commands import (
    CancelGoal,
    Command,
    Delegate,
    Follow,
    Navigate,
    SetPoint,
    Velocity,
)
from rapport.robot.control.context import Limits
from rapport.robot.control.joint_groups import by_topics
from rapport.robot.wiring import Wiring
from rapport.ros.io.channel_clients import (
    ChannelClient,
    RobotActionClient,
    TopicClient,
    TriggerClient,
)
from rapport.ros.io.hardware import message_of_velocity
from rapport.ros.io.odometry import pose_message
from rapport.ros.io.trajectories import message_of
from rapport.ros.runtime.messages import from_message, to_message
from rapport.ros.runtime.node import RapportNode
from rapport.ros.runtime.optional import interface, is_installed

_FOLLOW = "control_msgs/action/FollowJointTrajectory"
_ANSWER = 5.0  # times `patience`, for a server to answer
_WAYPOINT = 10.0  # s that a robot which heeds no times may take over one


def reachable(node: RapportNode, wiring: Wiring) -> Wiring:
    """With topics in place of the actions whose messages are not installed."""
    usable = wiring if is_installed(_FOLLOW) else by_topics(wiring)
    for each in usable.controllers:
        if each not in wiring.controllers:
            node.get_logger().warning(f"control_msgs is missing, so {each.name} is used")
    return usable


class ControllerClients:
    """Sends the driver's commands. Raises SetupError if a message package is missing."""

    def __init__(
        self,
        node: RapportNode,
        wiring: Wiring,
        limits: Limits,
        on_reply: Callable[[str, Outcome], None],
    ) -> None:
        self._node, self._base, self._timeout = node, wiring.base, limits.task_timeout
        self._patience, self._on_reply = _ANSWER * limits.patience, on_reply
        self.clients: dict[str, ChannelClient] = {}
        self._types: dict[str, Any] = {}
        for each in wiring.controllers:
            if each.kind == "topic":
                self._open(TopicClient, each.name, JointTrajectory)
            elif each.kind == "naoqi":
                name = "naoqi_bridge_msgs/msg/JointAnglesWithSpeed"
                self._open(TopicClient, each.name, interface(name, "moving a NAOqi robot"))
            else:
                self._open(
                    RobotActionClient, each.name, interface(_FOLLOW, f"the action {each.name}")
                )
        services: list[str | None] = [*wiring.prepare]
        if base := wiring.base:
            self._open(TopicClient, base.topic, TwistStamped if base.stamped else Twist)
            services += [base.before, base.after]
            if base.nav2:
                purpose = "driving by Nav2 (base:=twist does without it)"
                navigation = interface("nav2_msgs/action/NavigateToPose", purpose)
                self._open(RobotActionClient, base.nav2, navigation)
        for name in filter(None, services):
            self.clients[name] = TriggerClient(node, name, self._patience, partial(on_reply, name))
        if wiring.manipulation:
            self._open(RobotActionClient, wiring.manipulation, Perform, read=_outcome_of)

    @property
    def waiting(self) -> bool:
        return any(client.waiting for client in self.clients.values())

    def check(self) -> None:
        for client in self.clients.values():
            client.check()

    def send(self, command: Command) -> None:
        if isinstance(command, Velocity):
            self._drive(command)
            return
        client = self.clients[command.channel]
        kind: Any = self._types.get(command.channel)
        if isinstance(command, CancelGoal):
            client.withdraw()
        elif isinstance(command, Follow):
            # Stamp zero means on arrival, whatever the robot's clock says.
            message = message_of(replace(command.trajectory, start=0.0))
            goal = message if kind is JointTrajectory else kind.Goal(trajectory=message)
            client.send(goal, float(command.trajectory.curve.times[-1]))
        elif isinstance(command, SetPoint):
            client.send(_set_point(command, kind, isinstance(client, RobotActionClient)), _WAYPOINT)
        elif isinstance(command, Navigate):
            client.send(_navigation(command, kind), self._timeout)
        elif isinstance(command, Delegate):
            client.send(Perform.Goal(task=to_message(command.task)), self._timeout)
        else:
            client.send(None)

    def _open(
        self, make: Callable[..., ChannelClient], name: str, kind: Any, **options: Any
    ) -> None:
        if name not in self.clients:
            on_outcome, self._types[name] = partial(self._on_reply, name), kind
            self.clients[name] = make(self._node, name, kind, self._patience, on_outcome, **options)

    def _drive(self, velocity: Velocity) -> None:
        if base := self._base:
            client = self.clients[base.topic]
            client.withdraw()  # one that still waits for a listener is out of date
            if client.ready or velocity != Velocity():
                client.send(message_of_velocity(velocity, base, self._node.now()))


def _set_point(command: SetPoint, kind: Any, as_goal: bool) -> Any:
    names, positions = list(command.positions), list(command.positions.values())
    if not as_goal:
        return kind(joint_names=names, joint_angles=positions, speed=command.share, relative=0)
    point = JointTrajectoryPoint(
        positions=positions,
        velocities=list(command.speeds.values()),
        time_from_start=Duration(nanosec=300_000_000),
    )
    return kind.Goal(trajectory=JointTrajectory(joint_names=names, points=[point]))


def _navigation(command: Navigate, kind: Any) -> Any:
    goal = kind.Goal()
    goal.pose.header.frame_id = WORLD_FRAME  # its stamp of zero asks for the latest transform
    goal.pose.pose = pose_message(command.goal)
    return goal


def _outcome_of(result: Any) -> Outcome | None:
    try:
        return from_message(result.outcome, Outcome)
    except InputError:
        return None  # the goal's own status then tells
