"""The base is halted even if the driver dies, or all nodes end."""

import os
import subprocess
import sys

from geometry_msgs.msg import Twist
from std_msgs.msg import Bool
from support.rig import Rig

from rapport.nodes.bridge import BridgeNode
from rapport.ros.launcher.isolation import private_domain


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
    lab.until(lambda: lab.node.parts[0]._heard_at)
    lab.node.close()
    assert lab.until(lambda: lab.velocities) == [Twist()]


HUNG_UP = """
import signal
from rapport.ros.runtime.node import RapportNode, run_node

class Node(RapportNode):
    def start(self): signal.raise_signal(signal.SIGHUP)
    def close(self): print("halted")

signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may run under nohup
run_node(lambda: Node("hung_up"))
"""


def test_a_terminal_that_closes_lets_a_node_end_in_order(tmp_path):
    with private_domain() as settings:
        env = os.environ | settings | {"ROS_LOG_DIR": str(tmp_path)}
        ended = subprocess.run([sys.executable, "-c", HUNG_UP], env=env, capture_output=True)
    assert (ended.returncode, ended.stdout) == (0, b"halted\n")
