"""The nodes' executor, against real topics, timers, services and actions."""

import itertools
import threading
import time
from contextlib import contextmanager

import pytest
import rclpy
from rapport_ros.action import Say
from rclpy.action import ActionClient, ActionServer
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_msgs.msg import Int32
from std_srvs.srv import Trigger

from rapport.ros.runtime.executor import LeanExecutor

_serial = itertools.count()


class Bench:
    def __init__(self, context):
        self.node = rclpy.create_node("lean", context=context, namespace=f"/lean{next(_serial)}")
        self.log = []
        self.executor = LeanExecutor(context=context, batch=self._batch)
        self.executor.add_node(self.node)

    @contextmanager
    def _batch(self):
        before = len(self.log)
        yield
        if len(self.log) > before:
            self.log.append("batch")

    def topic(self, name, callback=None):
        """The subscription, and a function that returns when its message has arrived."""
        callback = callback or (lambda message: self.log.append((name, message.data)))
        subscription = self.node.create_subscription(Int32, name, callback, 10)
        publisher = self.node.create_publisher(Int32, name, 10)
        self.until(publisher.get_subscription_count)

        def send(number):
            publisher.publish(Int32(data=number))
            publisher.wait_for_all_acked()

        return subscription, send

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not (result := condition()):
            assert time.monotonic() < deadline, self.log
            self.executor.spin_once(0.05)
        return result


@pytest.fixture
def bench(context):
    bench = Bench(context)
    yield bench
    bench.executor.shutdown()
    bench.node.destroy_node()


def test_an_unhurried_stream_is_read_before_other_work_in_one_batch(bench):
    _, order = bench.topic("order")
    stream, pose = bench.topic("pose")
    stream.unhurried = lambda: True
    bench.executor.wake()
    pose(0)
    bench.until(lambda: bench.log)  # now it rests
    for number in (1, 2, 3):
        pose(number)
    order(9)
    bench.until(lambda: ("order", 9) in bench.log)
    assert bench.log[2:] == [("pose", 1), ("pose", 2), ("pose", 3), "batch", ("order", 9)]


def test_a_stream_that_becomes_urgent_loses_nothing(bench):
    stream, sound = bench.topic("sound")
    stream.unhurried = lambda: ("sound", 1) not in bench.log
    bench.executor.wake()
    for number in range(4):
        sound(number)
    bench.until(lambda: ("sound", 3) in bench.log)
    assert bench.log == [("sound", 0), ("sound", 1), "batch", ("sound", 2), ("sound", 3)]


def test_entities_come_and_go_in_callbacks(bench):
    def destroy_the_other(_, details):
        bench.node.destroy_subscription(second)
        bench.node.create_timer(0.001, lambda: bench.log.append(details["source_timestamp"]))

    _, to_first = bench.topic("first", destroy_the_other)
    second, to_second = bench.topic("second")
    to_first(1)
    to_second(2)
    bench.until(lambda: bench.log)
    assert bench.log[0] > 0


def test_other_threads_wake_it(bench):
    guard = bench.node.create_guard_condition(lambda: bench.log.append("guard"))
    threading.Timer(0.05, guard.trigger).start()
    threading.Timer(0.1, bench.executor.create_task, [bench.log.append, "task"]).start()
    bench.until(lambda: sorted(bench.log) == ["guard", "task"])


def test_a_service_may_await_a_message(bench):
    told = Future()

    async def serve(_, response):
        response.message = str((await told).data)
        return response

    group = ReentrantCallbackGroup()
    bench.node.create_service(Trigger, "ask", serve, callback_group=group)
    client = bench.node.create_client(Trigger, "ask")
    _, tell = bench.topic("tell", told.set_result)
    bench.until(client.service_is_ready)
    reply = client.call_async(Trigger.Request())
    for _ in range(3):
        bench.executor.spin_once(0.02)
    tell(7)
    bench.until(reply.done)
    assert reply.result().message == "7"


def test_an_action_that_a_message_finishes_gives_its_result(bench):
    told = Future()

    async def execute(goal):
        bench.log.append("begun")
        await told
        goal.succeed()
        return Say.Result()

    ActionServer(bench.node, Say, "say", execute, callback_group=ReentrantCallbackGroup())
    client = ActionClient(bench.node, Say, "say")
    _, tell = bench.topic("tell", told.set_result)
    bench.until(client.server_is_ready)
    sent = client.send_goal_async(Say.Goal())
    bench.until(lambda: sent.done() and bench.log)
    result = sent.result().get_result_async()
    tell(1)
    bench.until(result.done)
    assert result.result().status == 4  # succeeded


def test_an_error_in_a_callback_is_raised(bench):
    _, send = bench.topic("bad", lambda message: 1 / message.data)
    send(0)
    with pytest.raises(ZeroDivisionError):
        bench.until(lambda: False)
