import time

import rclpy
from rapport_ros.action import Say
from rclpy.action import ActionServer
from std_msgs.msg import String
from support.ros_context import own_context

from rapport.ros.launcher.isolation import private_domain
from rapport.ros.runtime.node import LATCHED


def test_an_ended_context_takes_its_latched_messages_and_actions_along(tmp_path, monkeypatch):
    with private_domain() as settings:
        for name, value in (settings | {"ROS_LOG_DIR": str(tmp_path)}).items():
            monkeypatch.setenv(name, value)
        with own_context() as later:
            witness = rclpy.create_node("witness", context=later)

            def until_publishers(count):
                deadline, topics = time.monotonic() + 60, ("knowledge", "say/_action/status")
                while any(witness.count_publishers(topic) != count for topic in topics):
                    assert time.monotonic() < deadline
                    time.sleep(0.05)

            with own_context() as earlier:
                node = rclpy.create_node("earlier", context=earlier)
                node.create_publisher(String, "knowledge", LATCHED).publish(String())
                ActionServer(node, Say, "say", lambda _: Say.Result())
                until_publishers(1)
            until_publishers(0)
