"""The real decision node beside real keepers and listeners, as those come and go."""

from contextlib import closing
from dataclasses import replace

import pytest
from geometry_msgs.msg import PointStamped
from rapport_ros.action import Perform, Say
from rclpy.action import ActionServer
from std_msgs.msg import String
from support.rig import Rig

from rapport.core.bodies import Pointing
from rapport.core.speech import Utterance
from rapport.core.statements import Clause, Statement
from rapport.core.tasks import Stop, Task
from rapport.core.things import Knowledge, Person
from rapport.nodes import decision
from rapport.nodes.decision import DecisionNode
from rapport.ros.io import hold
from rapport.ros.io.hold import HoldKeeper
from rapport.ros.runtime.node import LATCHED, RapportNode

TURN = Statement(Utterance("turn left", "u"), (Clause("order", act="turn", direction="left"),))


class Lab(Rig):
    def __init__(self, context, parameters):
        inputs, outputs = {Stop: "stop", Statement: "statement"}, {Task: "task", String: "hold"}
        super().__init__(context, DecisionNode, inputs, outputs, parameters)
        self.context, self.keepers, self.kept = context, [], []
        self.peer.create_subscription(String, "hold/kept", self.kept.append, LATCHED)

    def add_keeper(self):
        node = RapportNode(f"keeper{len(self.keepers)}", context=self.context, namespace=self.space)
        HoldKeeper(node)
        self.executor.add_node(node)
        self.keepers.append(node)

    def holds(self, kind, got=None):
        got = self.got["hold"] if got is None else got
        self.until(lambda: got and got[-1].data == kind)

    def stop_keepers(self, stop):
        """Again and again, since a new keeper may not have been found yet."""
        self.until(lambda: self.send(stop) or any(each.data != "none" for each in self.kept))

    def kill(self):
        self.executor.remove_node(self.node)
        for waitable in list(self.node.waitables):
            waitable.destroy()
        self.node.destroy_node()
        self.got["hold"].clear()

    def respawn(self):
        self.node = DecisionNode(context=self.context, namespace=self.space)
        self.executor.add_node(self.node)
        self.node.begin()

    def close(self):
        for node in self.keepers:
            self.executor.remove_node(node)
            node.destroy_node()
        super().close()


@pytest.mark.parametrize(("source", "kind"), [("", "button"), ("speech", "spoken")])
def test_a_new_mind_learns_of_a_stop_from_a_keeper_that_began_after_it(start, source, kind):
    lab = start()
    lab.send(Stop(source=source))
    lab.holds(kind)
    lab.add_keeper()
    lab.holds(kind, lab.kept)
    lab.kill()
    lab.respawn()
    lab.holds(kind)


def test_a_stop_that_comes_while_the_mind_is_down_holds(start):
    lab = start()
    lab.kill()
    lab.add_keeper()
    lab.stop_keepers(Stop())
    lab.respawn()
    lab.holds("button")


@pytest.mark.parametrize(("kind", "moves"), [("button", False), ("none", True)])
def test_an_order_waits_for_a_keeper_that_has_not_answered(start, monkeypatch, kind, moves):
    monkeypatch.setattr(hold, "_DISCOVERY", 600.0)
    lab = start()
    keeper = lab.peer.create_publisher(String, "hold/kept", LATCHED)
    lab.until(lambda: lab.node.count_publishers(keeper.topic_name))
    lab.send(TURN)
    lab.until(lambda: lab.node._early)
    keeper.publish(String(data=kind))
    lab.until(lambda: lab.got["task"] or lab.node._mind.intention.activity == "waiting")
    assert bool(lab.got["task"]) == moves


def test_the_keepers_learn_that_an_order_has_ended_the_stop(start):
    lab = start()
    lab.add_keeper()
    lab.stop_keepers(Stop(source="speech", utterance_id="stop"))
    lab.holds("spoken")
    lab.send(TURN)
    lab.until(lambda: lab.got["task"])
    lab.holds("none", lab.kept)


def test_a_fresh_mind_with_no_listeners_obeys(start):
    lab = start()
    lab.send(TURN)
    lab.until(lambda: lab.got["task"])
    assert not lab.got["hold"]


@pytest.mark.parametrize("stopped", [False, True])
def test_a_first_order_waits_for_a_body_that_is_found_late(start, stopped, monkeypatch):
    monkeypatch.setattr(decision, "_DISCOVERY", 600.0)
    lab, goals = start(), []
    lab.send(TURN)
    lab.until(lambda: lab.got["task"])
    if stopped:
        lab.send(Stop(source="speech"))
        lab.holds("spoken")
        lab.send(replace(TURN, clauses=(Clause("order", act="turn", direction="right"),)))
        lab.until(lambda: len(lab.got["task"]) == 2)

    def perform(handle):
        goals.append(handle.request.task.direction)
        handle.succeed()
        return Perform.Result()

    server = ActionServer(lab.peer, Perform, "perform", perform)
    lab.until(lambda: goals)
    server.destroy()
    assert goals[0] == ("right" if stopped else "left")


def test_a_first_reply_waits_for_a_voice_that_is_found_late(start, monkeypatch):
    monkeypatch.setattr(decision, "_DISCOVERY", 600.0)
    lab, lines = start(), []
    lab.send(TURN)
    lab.until(lambda: lab.got["task"])

    def say(handle):
        lines.append(handle.request.line.kind)
        handle.succeed()
        return Say.Result()

    server = ActionServer(lab.peer, Say, "say", say)
    lab.until(lambda: lines)
    server.destroy()
    assert lines == ["accept"]


@pytest.mark.parametrize(
    ("parameters", "warnings"),
    [
        ({}, 1),
        ({"drive_without_timeout": True}, 0),
        ({"base": "none"}, 0),
        ({"simulated": True}, 0),
    ],
)
def test_it_says_once_what_to_set_for_a_base_with_no_timeout(start, capfd, parameters, warnings):
    start(profile="pepper", **parameters)
    assert capfd.readouterr().err.count("drive_without_timeout:=true") == warnings


def test_it_glances_along_a_held_pointing_and_back(context):
    inputs, eyes = {Knowledge: "knowledge", Pointing: "pointing"}, (2.0, 0.0, 1.5)
    parameters = {"use_sim_time": True, "lockstep": True}
    with closing(Rig(context, DecisionNode, inputs, {PointStamped: "glance"}, parameters)) as lab:
        lab.turn(1.0, Knowledge(1.0, people=(Person("person", eyes),)))
        held = {"body_id": "b", "start": 1.0, "end": 3.0, "ongoing": True}
        lab.turn(3.0, Pointing(eyes, (0.0, 1.0, -1.0), **held))
        lab.turn(4.6)
        places = [(each.point.x, each.point.y, each.point.z) for each in lab.got["glance"]]
    assert places == [pytest.approx((2.0, 1.5, 0.0)), eyes]
