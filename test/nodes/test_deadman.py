"""The bridge halts a base that the driver has left under way."""

from geometry_msgs.msg import Twist
from rig import Rig
from std_msgs.msg import Bool

from rapport.nodes.bridge import BridgeNode


class Lab(Rig):
    def __init__(self, context, parameters):
        values = {"profile": "tiago", "base": "twist"} | parameters
        super().__init__(context, BridgeNode, {Bool: "under_way"}, {}, values)
        self.velocities = []
        self.peer.create_subscription(Twist, "/cmd_vel", self.velocities.append, 10)
        publisher = next(each for each in self.node.publishers if each.topic_name == "/cmd_vel")
        self.until(publisher.get_subscription_count)


def test_it_halts_the_base_when_the_driver_falls_silent(start):
    lab = start(patience=0.1)
    lab.send(Bool(data=True))
    assert lab.until(lambda: lab.velocities) == [Twist()]


def test_it_halts_the_base_if_it_is_ended_before_the_driver_is_missed(start):
    lab = start(patience=60.0)
    lab.send(Bool(data=True))
    lab.until(lambda: lab.node._parts[0]._heard_at)
    lab.node.close()
    assert lab.until(lambda: lab.velocities) == [Twist()]
