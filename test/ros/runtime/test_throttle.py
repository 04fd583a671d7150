"""Unhurried topics, under rclpy's executor. A rest lasts an hour unless a test shortens it."""

from rclpy.qos import QoSProfile
from std_msgs.msg import Int8, Int16, Int32, Int64
from support.rig import Rig

from rapport.ros.runtime.node import LAST_RELIABLE, RapportNode

TOPICS = {Int8: "order", Int16: "pose", Int32: "joints", Int64: "sound"}


class Reader(RapportNode):
    def __init__(self, **options):
        super().__init__("reader", **options)
        self.log, self.seconds, self.idle = [], 3600.0, True
        self.listen("order", Int8, self._noter("order"))
        self.listen("pose", Int16, self._noter("pose"), LAST_RELIABLE, unhurried=True)
        self.listen("joints", Int32, self._noter("joints"), QoSProfile(depth=9), unhurried=True)
        self.listen("sound", Int64, self._noter("sound"), unhurried=self.is_idle)

    def _noter(self, name):
        return lambda message: self.log.append(f"{name} {message.data}")

    def is_idle(self):
        return self.idle

    def rest(self):
        return self.seconds

    def tick(self, now):
        self.log.append("tick")


class Lab(Rig):
    def __init__(self, context, parameters):
        super().__init__(context, Reader, TOPICS, {}, parameters)

    def deliver(self, kind, *numbers):
        for number in numbers:
            self.send(kind(data=number))
        self.publishers[kind].wait_for_all_acked()

    def begin_rest(self):
        self.deliver(Int16, 0)
        self.until(lambda: self.node.log[-2:] == ["pose 0", "tick"])
        self.node.log.clear()

    def log_after(self, entry):
        self.until(lambda: entry in self.node.log and self.node.log[-1] == "tick")
        return self.node.log


def test_states_wait_and_are_read_before_other_work_with_one_tick(start):
    lab = start()
    lab.begin_rest()
    lab.deliver(Int16, 1, 2, 3)
    lab.deliver(Int32, 1, 2, 3)
    for _ in range(10):
        lab.executor.spin_once(0)
    assert not lab.node.log
    lab.deliver(Int8, 9)
    expected = ["pose 3", "joints 1", "joints 2", "joints 3", "order 9", "tick"]
    assert lab.log_after("order 9") == expected


def test_other_work_keeps_its_order_and_leaves_the_states_awake(start):
    lab = start()
    lab.begin_rest()
    lab.deliver(Int32, 1, 2, 3, 4)
    lab.deliver(Int8, 1, 2)
    assert lab.log_after("order 2")[-4:] == ["order 1", "tick", "order 2", "tick"]
    lab.deliver(Int16, 5)
    assert lab.log_after("pose 5")[-2:] == ["pose 5", "tick"]


def test_a_stream_that_becomes_urgent_loses_nothing(start):
    lab = start()
    lab.begin_rest()
    lab.deliver(Int64, 1, 2)
    lab.deliver(Int8, 9)
    assert lab.log_after("order 9") == ["order 9", "tick"]
    lab.node.idle = False
    assert lab.log_after("sound 2")[2:] == ["sound 1", "tick", "sound 2", "tick"]


def test_what_has_waited_is_read_after_the_rest(start):
    lab = start()
    lab.node.seconds = 0.05
    lab.begin_rest()
    lab.deliver(Int64, 1, 2, 3)
    assert lab.log_after("sound 3") == ["sound 1", "sound 2", "sound 3", "tick"]


def test_nothing_waits_on_simulated_time(start):
    lab = start(lockstep=True)
    lab.turn(1.0, Int16(data=1), Int8(data=2), Int16(data=3))
    assert lab.node.log == ["tick", "pose 1", "order 2", "pose 3", "tick"]
