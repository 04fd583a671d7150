"""The real decision node beside real keepers and listeners, as those come and go."""

import pytest
from rig import Rig
from std_msgs.msg import String

from rapport.core.speech import Utterance
from rapport.core.statements import Clause, Statement
from rapport.core.tasks import Stop, Task
from rapport.nodes.base import LATCHED, RapportNode
from rapport.nodes.decision import DecisionNode
from rapport.nodes.hold import HoldKeeper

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
    lab.until(lambda: lab.send(Stop()) or lab.kept)
    lab.respawn()
    lab.holds("button")


def test_the_keepers_learn_that_an_order_has_ended_the_stop(start):
    lab = start()
    lab.add_keeper()
    lab.until(lambda: lab.send(Stop(source="speech", utterance_id="stop")) or lab.kept)
    lab.holds("spoken")
    lab.send(TURN)
    lab.until(lambda: lab.got["task"])
    lab.holds("none", lab.kept)


def test_a_fresh_mind_with_no_listeners_obeys(start):
    lab = start()
    lab.send(TURN)
    lab.until(lambda: lab.got["task"])
    assert not lab.got["hold"]
