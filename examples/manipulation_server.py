"""How to give Rapport a robot's own grasping: serve `Perform`, and report how each task ended.

    python examples/manipulation_server.py
    ros2 launch rapport_ros robot.launch.xml robot:=tiago manipulation:=manipulate

As it stands this is a dry run: it logs each step and moves nothing. Put your calls to MoveIt or
the maker's stack in `carry_out`.
"""

import math
import time
from contextlib import suppress

import rclpy
from nav_msgs.msg import Odometry
from rapport_ros.action import Perform
from rapport_ros.msg import Outcome
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import ExternalShutdownException, MultiThreadedExecutor
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data

REACH = 1.0  # m from the base's centre
STEPS = {
    "take": ["open", "reach", "close", "lift"],
    "put": ["reach", "open", "withdraw"],
    "give": ["reach", "open", "withdraw"],
}


class Manipulation(Node):
    def __init__(self, **options) -> None:
        super().__init__("manipulation", **options)
        self.base = (0.0, 0.0)
        self.create_subscription(Odometry, "odom", self.on_odometry, qos_profile_sensor_data)
        ActionServer(
            self,
            Perform,
            "manipulate",
            self.perform,
            cancel_callback=lambda _: CancelResponse.ACCEPT,  # "stop" arrives as a cancellation
            callback_group=ReentrantCallbackGroup(),
        )

    def on_odometry(self, odometry: Odometry) -> None:
        self.base = odometry.pose.pose.position.x, odometry.pose.pose.position.y

    def perform(self, goal) -> Perform.Result:
        status = self.status_of(goal)
        {"done": goal.succeed, "cancelled": goal.canceled}.get(status, goal.abort)()
        return Perform.Result(outcome=Outcome(status=status, task_id=goal.request.task.id))

    def status_of(self, goal) -> str:
        """The robot says why for each status of msg/Outcome.msg."""
        task = goal.request.task
        if task.skill not in STEPS:
            return "unsupported"
        aims = task.object if task.skill == "take" else task.target  # each holds one or none
        place = aims[0].position if aims else None  # in the odom frame
        if task.skill != "give" and place and math.dist(self.base, (place.x, place.y)) > REACH:
            return "out_of_reach"
        for step in STEPS[task.skill]:
            if goal.is_cancel_requested:
                return "cancelled"
            goal.publish_feedback(Perform.Feedback(phase=step))
            self.carry_out(step, place)
        return "done"

    def carry_out(self, step: str, place) -> None:
        self.get_logger().info(f"would {step}")
        time.sleep(0.2)


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(Manipulation(), MultiThreadedExecutor())
    rclpy.try_shutdown()
