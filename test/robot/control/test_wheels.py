"""The base goes as far as it was asked or says that it did not, and only while it can hear."""

import math

import pytest
from support.ideal_robot import IdealRobot

from rapport.core.errors import InputError
from rapport.core.geometry import FloorPose
from rapport.core.tasks import Outcome
from rapport.robot.control.commands import CancelGoal, Navigate


def talk(robot, seconds):
    robot.driver.context.guard.on_voice(seconds, robot.now)


@pytest.mark.parametrize(
    ("skill", "direction", "end"), [("move", "forward", (2, 0, 0)), ("turn", "left", (0, 0, 2))]
)
def test_it_stands_while_its_own_voice_talks_and_then_ends_where_it_should(skill, direction, end):
    robot = IdealRobot("pepper")
    robot.start(skill, direction=direction, amount=2.0)
    robot.run(2)
    talk(robot, 40)
    robot.run(0.1)
    paused = robot.pose
    robot.run(39)
    assert robot.pose == paused != FloorPose()
    assert robot.finish().status == "done"
    assert (robot.pose.x, robot.pose.y, robot.pose.yaw) == pytest.approx(end, abs=0.06)


def test_a_task_that_overtakes_its_announcement_waits_for_it():
    robot = IdealRobot("pepper")
    talk(robot, 0)
    robot.run(5)
    robot.start("turn", direction="left")
    robot.run(0.3)
    talk(robot, 2)
    robot.run(2)
    assert robot.pose == FloorPose()


def test_nav2s_goal_is_withdrawn_while_the_voice_talks():
    robot = IdealRobot("tiago", base="nav2")
    channel = robot.driver.context.wiring.base.nav2
    robot.answers[channel] = None
    robot.start("move", amount=3.0)
    robot.run(2)
    talk(robot, 3)
    robot.run(3)
    assert CancelGoal(channel) in robot.sent and len(robot.of(Navigate)) == 1
    robot.run(1)
    assert len(robot.of(Navigate)) == 2


@pytest.mark.parametrize("seconds", [math.nan, math.inf, -1.0])
def test_no_message_of_the_voice_holds_it_for_ever(seconds):
    with pytest.raises(InputError):
        talk(IdealRobot("pepper"), seconds)


@pytest.mark.parametrize(
    ("way", "reached", "status"), [(3.0, 2.8, "done"), (3.0, 2.0, "aborted"), (0.5, 0, "aborted")]
)
def test_nav2s_success_counts_only_near_the_goal(way, reached, status):
    robot = IdealRobot("tiago", base="nav2")
    channel = robot.driver.context.wiring.base.nav2
    robot.answers[channel] = None
    robot.start("move", amount=way)
    robot.run(2)
    robot.pose = FloorPose(reached)
    robot.driver.on_reply(channel, Outcome("done"), robot.now)
    assert robot.finish().status == status


def test_a_move_within_nav2s_tolerance_is_driven_without_it():
    robot = IdealRobot("tiago", base="nav2")
    assert robot.do("move", amount=0.2).status == "done"
    assert robot.pose.x == pytest.approx(0.2, abs=0.05) and not robot.of(Navigate)


@pytest.mark.parametrize(("amount", "status"), [(0.5, "done"), (math.tau, "unsupported")])
def test_a_head_alone_does_not_claim_a_turn_that_it_cannot_make(amount, status):
    assert IdealRobot("reachy_mini").do("turn", direction="left", amount=amount).status == status
