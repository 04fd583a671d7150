"""One real node, and a second that talks to it over ROS. On simulated time that gives the turns."""

import dataclasses
import itertools
import time
from functools import partial

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter
from rclpy.qos import DurabilityPolicy, QoSProfile

from rapport.core.events import Event
from rapport.core.lockstep import Turn, TurnReport
from rapport.ros.runtime.messages import from_message, message_type, to_message
from rapport.ros.runtime.scheduler import REPORTS_TOPIC, TURN_QOS

_KEPT = QoSProfile(depth=500, durability=DurabilityPolicy.TRANSIENT_LOCAL)
_serial = itertools.count()


class Rig:
    """`inputs` and `outputs` give the topic of each type: a message's, or its mirror's."""

    def __init__(self, context, make_node, inputs, outputs, parameters):
        self.space = f"/rig{next(_serial)}"
        overrides = [Parameter(name, value=value) for name, value in parameters.items()]
        self.node = make_node(context=context, namespace=self.space, parameter_overrides=overrides)
        self.peer = rclpy.create_node("peer", context=context, namespace=self.space)
        self.got, self.reports = {}, []
        for kind, topic in (outputs | {Event: "events"}).items():
            self.collect(kind, topic)
        self.peer.create_subscription(_ros(TurnReport), REPORTS_TOPIC, self._on_report, TURN_QOS)
        turns = {Turn: f"{self.node.get_name()}/turn"} if self.node.lockstep else {}
        self.publishers = {
            kind: self.peer.create_publisher(_ros(kind), topic, _KEPT)
            for kind, topic in (inputs | turns).items()
        }
        self.executor = SingleThreadedExecutor(context=context)
        self.executor.add_node(self.node)
        self.executor.add_node(self.peer)
        self.until(lambda: all(p.get_subscription_count() for p in self.publishers.values()))
        self.node.begin()
        if self.node.lockstep:
            self.until(lambda: self.reports)
            self.turn(0.0)

    @property
    def events(self):
        return self.got["events"]

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not (result := condition()):
            assert time.monotonic() < deadline, [(e.event, e.text) for e in self.events]
            self.executor.spin_once(0.05)
        return result

    def until_published(self, subscription):
        """Humble cannot tell whether a publisher is matched, only whether it is known."""
        known = partial(self.peer.count_publishers, subscription.topic_name)
        self.until(getattr(subscription, "get_publisher_count", known))

    def send(self, value):
        mirrored = dataclasses.is_dataclass(value)
        self.publishers[type(value)].publish(to_message(value) if mirrored else value)

    def turn(self, now, *inputs):
        """Returns when the node next wants to wake, once all that it sent has arrived."""
        for value in inputs:
            self.send(value)
        given = len(self.reports)
        self.send(Turn(now, tuple(self.publishers[type(value)].topic_name for value in inputs)))
        self.until(lambda: len(self.reports) > given)
        sent = [channel for report in self.reports for channel in report.sent]
        self.until(
            lambda: all(len(got) >= sent.count(f"{self.space}/{t}") for t, got in self.got.items())
        )
        return self.reports[-1].wake

    def saw(self, name):
        return [event for event in self.events if event.event == name]

    def close(self):
        if self.executor.get_nodes():
            self.node.close()
            for node in (self.node, self.peer):
                self.executor.remove_node(node)
                node.destroy_node()

    def collect(self, kind, topic):
        got = self.got[topic] = []
        offered = next(p for p in self.node.publishers if p.topic_name == f"{self.space}/{topic}")
        qos = QoSProfile(depth=500, durability=offered.qos_profile.durability)

        def keep(message):
            got.append(from_message(message, kind) if dataclasses.is_dataclass(kind) else message)

        self.peer.create_subscription(_ros(kind), topic, keep, qos)

    def _on_report(self, message):
        if message.node.startswith(f"{self.space}/"):
            self.reports.append(from_message(message, TurnReport))


def _ros(kind):
    return message_type(kind) if dataclasses.is_dataclass(kind) else kind
