"""The real simulator node under trajectories, on simulated time."""

import pytest
from builtin_interfaces.msg import Duration
from sensor_msgs.msg import Image, JointState
from support.rig import Rig
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from rapport.core.tasks import Stop
from rapport.nodes.simulator import SimulatorNode
from rapport.ros.runtime.messages import to_time


class Lab(Rig):
    def __init__(self, context, parameters):
        inputs = {JointTrajectory: "joint_trajectory", Stop: "stop"}
        outputs = {JointState: "joint_states", Image: "camera/image_raw"}
        super().__init__(context, SimulatorNode, inputs, outputs, parameters)

    def run(self, wake, until=60.0):
        while wake is not None and wake < until:
            wake = self.turn(wake)

    @property
    def arm(self):
        state = self.got["joint_states"][-1]
        return state.position[state.name.index("RShoulderPitch")]


def arm_to(angle, stamp=0.0):
    point = JointTrajectoryPoint(positions=[angle], time_from_start=Duration(sec=2))
    message = JointTrajectory(joint_names=["RShoulderPitch"], points=[point])
    message.header.stamp = to_time(stamp)
    return message


def test_a_trajectory_costs_no_pictures_and_a_stop_ends_it(start):
    lab = start(lockstep=True)
    lab.run(lab.reports[-1].wake)
    pictures = len(lab.got["camera/image_raw"])
    lab.run(lab.turn(10.0, arm_to(0.0)))
    assert lab.arm == pytest.approx(0.0) and len(lab.got["camera/image_raw"]) == pictures
    lab.run(lab.turn(20.0, arm_to(1.0)), until=21.0)
    lab.turn(21.0, Stop())
    lab.run(lab.turn(21.01, arm_to(-1.0, stamp=20.99)))
    assert lab.arm == pytest.approx(0.5, abs=0.1) and lab.reports[-1].wake is None


def test_a_script_does_not_end_in_the_middle_of_a_gesture(start, tmp_path):
    path = tmp_path / "short.yaml"
    path.write_text("script:\n  - wait: 1\n")
    lab = start(lockstep=True, scenario=str(path), head_images=False)
    lab.run(lab.reports[-1].wake, until=1.9)
    lab.run(lab.turn(1.9, arm_to(0.0)))
    assert lab.saw("finished")[0].stamp > 3.5 and not lab.got["camera/image_raw"]
