"""The clients of a robot's controllers, against real servers."""

import time

import pytest
import rclpy
from geometry_msgs.msg import Twist
from nav2_msgs.action import NavigateToPose
from nav2_msgs.msg import SpeedLimit
from rapport_ros.action import Perform
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter
from support.ros_context import destroy_nodes

from rapport.core.errors import InputError, SetupError
from rapport.core.geometry import FloorPose
from rapport.core.servers import GESTURE_ACTION
from rapport.core.tasks import Outcome, Task
from rapport.robot.control.commands import CancelGoal, Delegate, Navigate, Velocity
from rapport.robot.control.context import Limits
from rapport.robot.wiring import SIM_GRASPING, SIM_VELOCITY, load_wiring
from rapport.ros.io import channel_clients
from rapport.ros.io.controller_clients import ControllerClients, reachable
from rapport.ros.runtime.calls import serve_action
from rapport.ros.runtime.messages import to_message
from rapport.ros.runtime.node import RapportNode
from rapport.ros.runtime.scheduler import Conductor

NAV2 = "/navigate_to_pose"


class Peer(RapportNode):
    """It does each piece of its `agenda` at that time."""

    def __init__(self, name, context, **parameters):
        overrides = [Parameter(key, value=value) for key, value in parameters.items()]
        super().__init__(name, context=context, parameter_overrides=overrides)
        self.agenda, self.log, self.clients_of_robot = [], [], None

    def connect(self, wiring):
        self.clients_of_robot = ControllerClients(
            self, reachable(self, wiring), Limits(), lambda _, outcome: self.note(outcome.status)
        )
        return self.clients_of_robot

    def note(self, what):
        self.log.append((round(self.now(), 3), what))

    def tick(self, now):
        while self.agenda and self.agenda[0][0] <= now:
            self.agenda.pop(0)[1]()
        if self.clients_of_robot:
            self.clients_of_robot.check()
        if not self.lockstep:
            return now + 0.02
        return self.agenda[0][0] if self.agenda else None


@pytest.fixture(autouse=True)
def no_nodes_left(context):
    yield
    destroy_nodes(context)


def spinner(context, *nodes):
    executor = SingleThreadedExecutor(context=context)
    for node in nodes:
        executor.add_node(node)

    def until(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            executor.spin_once(0.02)

    return until


def test_on_simulated_time_each_command_and_reply_arrives_at_its_moment(context):
    driver, robot = (Peer(name, context, lockstep=True) for name in ("driver", "robot"))
    clients = driver.connect(load_wiring("sim", simulated=True))

    def finish(job, status):
        job.finish(Perform.Result(outcome=to_message(Outcome(status))), status == "done")

    def on_goal(job):
        robot.note(job.goal.task.skill)
        job.feedback(Perform.Feedback(phase="reaching"))
        status = {"take": "done", "put": "hurt"}.get(job.goal.task.skill)
        if status:
            robot.agenda.append((robot.now() + 100, lambda: finish(job, status)))

    def on_cancel(job):
        robot.note("cancel")
        finish(job, "cancelled")

    def send(*commands):
        return lambda: [clients.send(each) for each in commands]

    take, put, give = (Delegate(SIM_GRASPING, Task(skill)) for skill in ("take", "put", "give"))
    for action in (SIM_GRASPING, GESTURE_ACTION):
        serve_action(robot, action, Perform, on_goal, on_cancel)
    robot.listen(SIM_VELOCITY, Twist, lambda twist: robot.note(twist.linear.x))
    driver.agenda = [
        (0, send(Velocity(0.5), Velocity())),
        (1, send(take)),
        (200, send(give)),
        (201, send(CancelGoal(SIM_GRASPING))),
        (202, send(give, CancelGoal(SIM_GRASPING))),  # before the server has accepted it
        (203, send(put)),
        (400, lambda: driver.note("end")),
    ]
    host = rclpy.create_node("host", context=context)
    Conductor(host, ["/driver", "/robot"])
    until = spinner(context, host, driver, robot)
    until(lambda: all(there() for there in driver.peers))
    driver.begin()
    robot.begin()
    until(lambda: not driver.agenda)
    assert driver.log == [(101, "done"), (303, "hurt"), (400, "end")]
    assert robot.log == [
        *[(0, 0.5), (0, 0.0), (1, "take"), (200, "give"), (201, "cancel")],
        *[(202, "give"), (202, "cancel"), (203, "put")],
    ]
    assert not clients.waiting and not clients.phase


class Nav2:
    """`limits` are those that its controller server has been given, by anyone."""

    def __init__(self, context, listens=True):
        driver, self.node = Peer("driver", context), Peer("nav2", context)
        self.clients, self.replies = driver.connect(load_wiring("tiago")), driver.log
        self.jobs, self.limits = [], []
        serve_action(self.node, NAV2, NavigateToPose, self.jobs.append, self.end)
        self.zone = self.node.create_publisher(SpeedLimit, "/speed_limit", 10)
        if listens:
            self.node.listen("/speed_limit", SpeedLimit, self.on_limit)
        self.until = spinner(context, driver, self.node)
        driver.begin()
        self.until(lambda: self.clients.clients[NAV2].ready)
        self.until(lambda: self.zone.get_subscription_count() == 1 + listens)

    def on_limit(self, limit):
        self.limits.append((round(limit.speed_limit, 3), limit.percentage))

    def go(self, limit):
        self.clients.send(Navigate(NAV2, FloorPose(1, 2), "map", limit))

    def end(self, job):
        job.finish(NavigateToPose.Result(), True)

    def settles_on(self, *limit):
        self.until(lambda: self.limits[-2:] == [limit] * 2)


@pytest.mark.parametrize("cancelled", [False, True])
def test_nav2_is_slow_for_as_long_as_a_slow_goal_runs(context, cancelled):
    nav2 = Nav2(context)
    nav2.go(0.1)
    nav2.until(lambda: nav2.jobs)
    assert nav2.jobs[0].goal.pose.header.frame_id == "map"
    nav2.settles_on(0.1, False)
    if cancelled:
        nav2.clients.send(CancelGoal(NAV2))
    else:
        nav2.end(nav2.jobs[0])
    nav2.until(lambda: nav2.limits[-1] == (0, False))
    assert nav2.jobs[0].ending.done() and not nav2.clients.waiting


def test_a_speed_filter_may_lower_the_limit_but_not_raise_it_and_gets_its_own_back(context):
    nav2 = Nav2(context)
    nav2.go(0.1)
    nav2.until(lambda: nav2.jobs)
    nav2.zone.publish(SpeedLimit(speed_limit=0.05))
    nav2.settles_on(0.05, False)
    nav2.zone.publish(SpeedLimit(speed_limit=80.0, percentage=True))
    nav2.settles_on(0.1, False)
    nav2.end(nav2.jobs[0])
    nav2.until(lambda: nav2.limits[-1] == (80, True))


def test_only_a_slow_goal_needs_a_listener_for_the_limit(context, monkeypatch):
    monkeypatch.setattr(channel_clients, "_DISCOVERY", 0.0)
    nav2 = Nav2(context, listens=False)
    nav2.go(0.1)
    assert [status for _, status in nav2.replies] == ["no_server"]
    nav2.go(0.0)
    nav2.until(lambda: nav2.jobs)
    nav2.end(nav2.jobs[0])
    nav2.until(lambda: len(nav2.replies) == 2)
    assert len(nav2.jobs) == 1 and nav2.replies[1][1] == "done"


def test_topics_stand_in_for_actions_only_when_the_owner_says_so(context, uninstall):
    uninstall("control_msgs")
    with pytest.raises(SetupError, match=r"install .*control-msgs.*controllers:=topics"):
        Peer("unasked", context).connect(load_wiring("tiago"))
    with pytest.raises(InputError, match="topics"):
        Peer("mistyped", context, controllers="topic").connect(load_wiring("tiago"))
    clients = Peer("asked", context, controllers="topics").connect(load_wiring("tiago"))
    assert "/arm_controller/joint_trajectory" in clients.clients
