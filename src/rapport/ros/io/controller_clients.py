"""Turns the driver's commands into the messages that a robot's own drivers take."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from builtin_interfaces.msg import Duration
from geometry_msgs.msg import Twist, TwistStamped
from rapport_ros.action import Perform
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from rapport.core.errors import InputError, SetupError
from rapport.core.files import suggest
from rapport.core.servers import GESTURE_ACTION
from rapport.core.skills import served_skills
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
from rapport.robot.control.serving import SKILL_CHANNEL
from rapport.robot.wiring import AS_PROFILE, SIM_GRASPING, Controller, Wiring
from rapport.ros.io.channel_clients import (
    ChannelClient,
    RobotActionClient,
    ServiceClient,
    TopicClient,
)
from rapport.ros.io.hardware import message_of_velocity
from rapport.ros.io.nav2_client import Nav2Client
from rapport.ros.io.skill_clients import SkillClient, outcome_in
from rapport.ros.io.trajectories import message_of
from rapport.ros.runtime.messages import to_message
from rapport.ros.runtime.node import RapportNode
from rapport.ros.runtime.optional import interface

_FOLLOW = "control_msgs/action/FollowJointTrajectory"
_ANSWER = 5.0  # times `patience`, for a server to answer
_WAYPOINT_SPACING = 0.21  # s: Stretch refuses goals that a slow link has brought any closer
_WAYPOINT = 10.0  # s that a robot which heeds no times may take over one
_LONGEST_PHASE = 40


def reachable(node: RapportNode, wiring: Wiring) -> Wiring:
    """With ros2_control's topics in place of its actions, if the owner has asked for that."""
    way = node.parameter(
        "controllers", AS_PROFILE, "topics: use ros2_control's topics, which report no failure."
    )
    if way not in (ways := (AS_PROFILE, "topics")):
        raise InputError(f"controllers is {way[:60]!r}; {suggest(way, ways)}")
    return by_topics(wiring) if way == "topics" else wiring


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
        self._gearing = {each.name: each.gearing for each in wiring.controllers}
        self._manipulation = wiring.manipulation
        for each in wiring.controllers:
            if each.kind == "topic":
                self._open(TopicClient, each.name, JointTrajectory)
            elif each.kind == "naoqi":
                name = "naoqi_bridge_msgs/msg/JointAnglesWithSpeed"
                self._open(TopicClient, each.name, interface(name, "moving a NAOqi robot"))
            else:
                spacing = _WAYPOINT_SPACING if each.kind == "waypoints" else 0.0
                self._open(RobotActionClient, each.name, _trajectory_action(each), spacing=spacing)
        services: list[str | None] = [*wiring.prepare]
        if base := wiring.base:
            self._open(TopicClient, base.topic, TwistStamped if base.stamped else Twist)
            services += [base.before, base.after]
            if base.nav2:
                self._open(Nav2Client, base.nav2, base)
        for name in filter(None, services):
            self._open(ServiceClient, name, Trigger)
        room = SIM_GRASPING if wiring.is_simulated and served_skills() else None
        for name in filter(None, (wiring.manipulation, GESTURE_ACTION, room)):
            self._open(RobotActionClient, name, Perform, read=outcome_in)
        for name, skill in served_skills().items():
            on_outcome = partial(on_reply, channel := SKILL_CHANNEL + name)
            self.clients[channel] = SkillClient(node, name, skill, self._patience, on_outcome)

    @property
    def waiting(self) -> bool:
        return any(client.waiting for client in self.clients.values())

    @property
    def phase(self) -> str:
        """What the manipulation server last said that it is doing; empty if it has no goal."""
        client = self.clients.get(self._manipulation or "")
        feedback = client.feedback if isinstance(client, RobotActionClient) else None
        return str(feedback.phase[:_LONGEST_PHASE]) if feedback else ""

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
        elif isinstance(command, SetPoint) and isinstance(client, RobotActionClient):
            client.send(_waypoint(command, kind, self._gearing[command.channel]), _WAYPOINT)
        elif isinstance(command, SetPoint):
            names, angles = list(command.positions), list(command.positions.values())
            client.send(kind(joint_names=names, joint_angles=angles, speed=command.share))
        elif isinstance(command, Navigate) and isinstance(client, Nav2Client):
            client.navigate(command, self._timeout)
        elif isinstance(command, Delegate) and isinstance(client, SkillClient):
            client.send(command.task)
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


def _waypoint(command: SetPoint, kind: Any, gearing: Mapping[str, float]) -> Any:
    names = list(command.positions)
    point = JointTrajectoryPoint(
        positions=list(command.positions.values()),
        velocities=[command.speeds[name] * gearing.get(name, 1.0) for name in names],
        time_from_start=Duration(nanosec=300_000_000),
    )
    return kind.Goal(trajectory=JointTrajectory(joint_names=names, points=[point]))


def _trajectory_action(controller: Controller) -> Any:
    try:
        return interface(_FOLLOW, f"the action {controller.name}")
    except SetupError as error:
        if controller.kind != "action":
            raise
        other = "launch with controllers:=topics, and no failure of a joint is reported"
        raise SetupError(f"{error}. Or {other}") from None
