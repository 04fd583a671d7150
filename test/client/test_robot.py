"""The script facade and the examples, against one simulated robot in real time."""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from unittest import mock

import pytest
import rclpy
from nav_msgs.msg import Path as PathMessage
from rclpy.executors import SingleThreadedExecutor
from support.commands import thorough
from support.ros_context import destroy_nodes

from rapport import InputError, Robot, RobotError
from rapport.core.paths import config_path
from rapport.ros.launcher.isolation import private_domain

EXAMPLES = Path(__file__).parents[2] / "examples"
SCENE = """
objects:
  - {id: orange_clip, type: clip, colour: orange, position: [0.9, 0.0, 0.78]}
  - {id: purple_clip, type: clip, colour: purple, position: [-3.0, 0.0, 0.78]}
"""


@pytest.fixture(scope="module")
def robot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("script")
    (folder / "scene.yaml").write_text(SCENE)
    # Fast DDS reads its profile once, and the other tests of this process need this one.
    profile = {"FASTRTPS_DEFAULT_PROFILES_FILE": str(config_path("local_only.xml"))}
    with mock.patch.dict(os.environ, profile | {"ROS_LOG_DIR": str(folder)}):
        before = dict(os.environ)
        with Robot.simulated(folder / "scene.yaml", namespace="lab") as robot:
            assert os.environ == before
            yield robot
    with pytest.raises(RobotError, match="closed"):
        robot.order("stop")


@pytest.fixture
def joined(robot):
    reaching = {"ROS_DOMAIN_ID": str(robot.domain), "ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST"}
    with mock.patch.dict(os.environ, reaching):
        yield


def run(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=400)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def test_importing_the_package_loads_no_ros():
    assert run("-c", "import rapport, sys; print({'rclpy', 'numpy'} & {*sys.modules})") == "set()\n"


def test_no_robot_is_a_clear_error(tmp_path):
    logs = {"ROS_LOG_DIR": str(tmp_path)}
    with private_domain() as environment, mock.patch.dict(os.environ, environment | logs):
        with pytest.raises(RobotError, match=r"no robot in '/lab'.*Robot.simulated"):
            Robot("lab", timeout=0.2)
        with pytest.raises(InputError, match="no ROS namespace"):
            Robot("my lab")
    with pytest.raises(InputError, match="two robots"):
        Robot.simulated(config_path("scenarios", "two_robots.yaml"))


def test_slips_are_named(robot):
    with pytest.raises(InputError, match="orange_clip"):
        robot.order("take this", point="orange_clp")
    with pytest.raises(InputError, match="list of ids"):
        robot.order("go there", point=(1.0, 2.0, 0.0))
    with pytest.raises(InputError, match="nothing to say"):
        robot.order(" ")
    with pytest.raises(InputError, match="no partner"):
        robot.say("Hi {wave", markup=True)
    with pytest.raises(InputError, match="no gesture 'wav'"):
        robot.say("Hi there {wav}", markup=True)


def test_the_examples(robot, joined):
    fetched = run(EXAMPLES / "fetch.py", "lab")
    assert all(w in fetched for w in ("It asks:", "done:", "bring orange_clip speaker")), fetched
    felt = run(EXAMPLES / "feelings.py", "/lab")
    assert (
        felt.count("mood: ") == 3
        and "about person" in felt
        and "I feel" in felt.replace("'m feeling", " feel")
    ), felt


@thorough("listens to five replies")
def test_a_script_answers_in_its_place_and_it_answers_when_the_script_does_not(robot, joined):
    quiz = run(EXAMPLES / "quiz.py", "lab").splitlines()
    assert [line.partition("-> ")[2] for line in quiz[:2]] == [
        "What has keys, but opens no door?",
        "Yes, a piano!",
    ]
    heard, stuck = [], threading.Event()
    robot.reply_with(lambda words: heard.append(words) or (stuck.wait() and "Late."), timeout=0.5)
    said = [e.text for e in robot.order("hello").events if e.event == "said"]
    assert robot.order("stop").status == "stopped"
    stuck.set()
    robot.reply_with(None)
    assert (heard, len(said), "Late." in said) == (["hello"], 1, False)
    with pytest.raises(InputError, match="function of the words"):
        robot.reply_with("Hello")


def test_an_order_times_out_and_is_stopped_beside_the_scripts_own_node(robot, joined):
    context, paths, stops = rclpy.Context(), [], []
    context.init()
    own, executor = (
        rclpy.create_node("own", context=context),
        SingleThreadedExecutor(context=context),
    )
    executor.add_node(own)
    own.create_subscription(PathMessage, "/lab/plan", paths.append, 10)

    def until(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            executor.spin_once(0.05)

    robot.subscribe(stops.append, "stopped")
    order = robot.begin("go there", point=[(-6.0, 4.0, 0.0)])
    until(lambda: paths and paths[-1].poses and paths[-1].poses[-1].pose.position.x < -5)
    assert order.wait(0).status == "timeout" and not order.finished
    assert robot.stop(timeout=60)
    assert order.wait().status == "stopped"
    until(lambda: stops and not paths[-1].poses)
    destroy_nodes(context)
    context.shutdown()
    assert robot.stop(timeout=60), "the end of the script's own context must not end the robot's"
