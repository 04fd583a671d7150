"""The real pose_affect node, used through ROS."""

import math

import pytest
from sensor_msgs.msg import JointState
from support.rig import Rig

from rapport.core.bodies import Bodies, Body, BodyAffects, Landmark
from rapport.core.errors import InputError
from rapport.core.feelings import AffectState, Forget, Incident, Mood
from rapport.core.motion import MotorState
from rapport.expression.motion.pose_graph import mood_weights
from rapport.expression.repertoire import load_repertoire
from rapport.nodes.pose_affect import PoseAffectNode
from rapport.posture.storage import poses_store
from rapport.robot.profile import load_profile
from rapport.ros.runtime.messages import to_time

INPUTS = {Bodies: "bodies", MotorState: "motor_state", AffectState: "affect", Forget: "forget"}
SAD = Mood(-0.9, -0.9, -0.9)


class Lab(Rig):
    def __init__(self, context, parameters):
        other = {JointState: "/bob/joint_states"} if "robots" in parameters else {}
        outputs = {BodyAffects: "body_affect", Incident: "incident"}
        parameters |= {"lockstep": True}
        super().__init__(context, PoseAffectNode, INPUTS | other, outputs, parameters)

    def show(self, joints, start, frames=20):
        for now in (start + n / 10 for n in range(frames)):
            state = JointState(name=list(joints), position=list(joints.values()))
            state.header.stamp = to_time(now)
            self.turn(now, state)


def pepper_in(mood):
    return load_profile("pepper").to_joints(load_repertoire().graph.stand(mood))


def standing(mood, stamp):
    return MotorState("stand", "stand", mood_weights(mood), mood, stamp)


@pytest.mark.parametrize("empathy", [True, False])
def test_it_reads_another_robot_from_its_joints(start, empathy):
    lab = start(name="ada", robots="ada bob:pepper", empathy=empathy)
    lab.show(pepper_in(SAD), 1.0, frames=40)
    (bob,) = lab.got["body_affect"][-1].bodies
    assert bob.body_id == "bob" and bob.pleasure < -0.3 and bob.arousal < 0
    reported = [(each.kind, each.patient) for each in lab.got["incident"]]
    assert reported == [("dejection", "bob")] * empathy


def test_unusable_input_is_named_and_survived(start):
    lab = start(robots="bob:pepper")
    lab.show({"HeadPitch": math.nan}, 1.0, frames=1)
    lab.show({"wheel": 0.0}, 10.0, frames=1)
    lab.turn(20.0, AffectState(enabled=True), MotorState("x", "x", (), Mood(), 20.0))
    lab.turn(21.0, standing(SAD, 21.0))
    problems = " ".join(event.text for event in lab.saw("problem"))
    assert all(words in problems for words in ("is nan", "bob:PROFILE", "no pose 'x'"))
    nose = Landmark("nose", 0.5, 0.5, (2, 0, 1.6), 1.0)
    lab.turn(22.0, Bodies(22.0, (Body("a", (2, 0, 1.6), landmarks=(nose,)), Body("", (0, 0, 0)))))
    assert [each.pleasure for each in lab.got["body_affect"][-1].bodies] == [None, None]


def test_what_it_learns_of_itself_outlasts_it_until_it_forgets(start, tmp_path):
    lab = start(memory=str(tmp_path))
    lab.turn(1.0, AffectState(enabled=True), MotorState("flinch", "flinch.0", (1.0,), SAD, 1.0))
    lab.turn(lab.turn(3.0, standing(SAD, 3.0)))
    ticks = poses_store(tmp_path).load().still["flinch.0"].ticks
    lab.close()
    lab = start(memory=str(tmp_path))
    lab.turn(1.0, AffectState(enabled=True), MotorState("flinch", "flinch.0", (1.0,), SAD, 1.0))
    lab.turn(lab.turn(2.0, standing(SAD, 2.0)))
    assert poses_store(tmp_path).load().still["flinch.0"].ticks == pytest.approx(ticks + 10)
    lab.turn(500.0, Forget(everything=True))
    assert poses_store(tmp_path).load() is None


def test_a_bad_list_of_robots_is_refused(start):
    with pytest.raises(InputError, match="bob:pepper"):
        start(robots="bob!")
