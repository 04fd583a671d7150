"""`rapport doctor` against small robots, sound and faulty, over real topics."""

import json
import math
import os
import threading
import time

import pytest
import rclpy
from control_msgs.action import FollowJointTrajectory
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from geometry_msgs.msg import Twist, TwistStamped
from nav_msgs.msg import Odometry
from rapport_ros.action import Perform
from rclpy.action import ActionClient, ActionServer
from rclpy.executors import SingleThreadedExecutor
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, Image, JointState, LaserScan
from std_msgs.msg import String
from std_srvs.srv import Trigger
from support.commands import run, without_interfaces
from trajectory_msgs.msg import JointTrajectory

from rapport.cli.doctor import LIBRARIES, MODELS
from rapport.core.files import validate
from rapport.core.health import Health
from rapport.robot.wiring import Wiring, load_wiring, profile_names
from rapport.ros.runtime.messages import to_time
from rapport.ros.runtime.node import LATCHED, SENSOR
from rapport.tools.doctor.diagnosis import Survey, diagnose
from rapport.tools.doctor.laser import blind_sides
from rapport.tools.doctor.needs import needs_of
from rapport.tools.doctor.node import Surveyor
from rapport.tools.doctor.safeguards import motion_findings

URDF = """<robot name="r"><link name="base"/><link name="eye"/>
<joint name="neck" type="continuous"><parent link="base"/><child link="eye"/></joint></robot>"""
WIRING = {
    "controllers": [{"kind": "topic", "name": "head/joint_trajectory", "joints": ["neck"]}],
    "base": {"radius": 0.3},
    "manipulation": "grasp",
    "prepare": ["home"],
    "topics": {"camera/image_raw": "eye/image"},
}


class Body:
    """Publishes each of `streams` whenever it is told to."""

    def __init__(self, context, space, skew=0.0):
        self.node = rclpy.create_node("body", context=context, namespace=space)
        self.space, self.skew, self.streams = space, skew, []

    def stream(self, topic, message, qos=SENSOR):
        self.streams.append((self.node.create_publisher(type(message), topic, qos), message))
        return message

    def takes(self, topic, kind, qos=10):
        self.node.create_subscription(kind, topic, lambda _: None, qos)

    def publish(self):
        for publisher, message in self.streams:
            if hasattr(message, "header"):
                message.header.stamp = to_time(time.time() - self.skew)
            publisher.publish(message)

    def examine(self, wiring, until, step=lambda: None):
        """The findings by their names, once they include all that `until` lists."""
        needs = needs_of(wiring, self.space)
        node = rclpy.create_node("_rapport_doctor", context=self.node.context)
        surveyor, deadline = Surveyor(wiring, needs, node), time.monotonic() + 60
        try:
            while True:
                step()
                self.publish()
                surveyor.listen(0.02)
                found = diagnose(wiring, needs, surveyor.survey())
                found = {each.check.removeprefix(f"{self.space}/"): each for each in found}
                told = {name: f"{f.level}: {f.text}; {f.fix}" for name, f in found.items()}
                unmet = {n: told.get(n) for n, part in until.items() if part not in told.get(n, "")}
                if not unmet:
                    return found
                assert time.monotonic() < deadline, unmet
        finally:
            surveyor.node.destroy_node()


@pytest.fixture
def body(context, request):
    made = Body(context, f"/{request.node.originalname}")
    yield made
    made.node.destroy_node()


def image(encoding="rgb8", frame="eye"):
    made = Image(width=8, height=8, step=24, encoding=encoding, data=bytes(192))
    made.header.frame_id = frame
    return made


def test_a_sound_robot_passes(body):
    body.stream("joint_states", JointState(name=["neck"], position=[0.0]))
    body.stream("odom", Odometry())
    body.stream("eye/image", image(), 10)
    body.stream("eye/camera_info", CameraInfo(width=8, height=8, k=[9.0] * 9))
    body.node.create_publisher(String, "robot_description", LATCHED).publish(String(data=URDF))
    body.takes("head/joint_trajectory", JointTrajectory)
    body.takes("cmd_vel", Twist, SENSOR)
    body.node.create_service(Trigger, "home", lambda *_: pytest.fail("the doctor called it"))
    server = ActionServer(body.node, Perform, "grasp", lambda _: None)
    rates = dict.fromkeys(("joint_states", "odom", "eye/image", "eye/camera_info"), "a second")
    others = "robot_description head/joint_trajectory cmd_vel home grasp joints clock"
    found = body.examine(validate(WIRING, Wiring), rates | dict.fromkeys(others.split(), "ok:"))
    server.destroy()
    assert set(found) == {*rates, *others.split(), "camera"} and "8 by 8" in found["camera"].text
    assert not body.node.count_publishers(f"{body.space}/cmd_vel")


def test_each_fault_is_told_with_its_fix(body):
    body.skew = 42.0
    body.stream("joint_states", JointState(name=["neck_joint"], position=[0.0]))
    body.node.create_publisher(Odometry, "odom", 10)
    body.stream("eye/image", image("yuv9"))
    body.stream("eye/camera_info", CameraInfo(width=8, height=8))
    body.stream("robot_description", String(data=URDF), 10)
    body.takes("head_controller/joint_trajectory", JointTrajectory)
    body.takes("cmd_vel", TwistStamped)
    body.node.create_client(Trigger, "home")  # neither client may be taken for a server
    client = ActionClient(body.node, Perform, "grasp")
    expected = {
        "joints": "for neck, use one of: neck_joint",
        "odom": "fail: it has a publisher, but was silent",
        "eye/image": "yuv9",
        "eye/camera_info": "calibrate the camera",
        "robot_description": "QoS does not match",
        "head/joint_trajectory": "head_controller/joint_trajectory is the one",
        "cmd_vel": "base:=twist_stamped",
        "home": "fail: no server",
        "grasp": "fail: no server",
        "clock": "s behind",
    }
    found = body.examine(validate(WIRING, Wiring), expected)
    client.destroy()
    assert "no focal length" in found["eye/camera_info"].text
    assert float(found["clock"].text.split()[-5]) == pytest.approx(42, abs=10)
    assert all(found[name].level != "ok" and found[name].fix for name in expected)


def test_simulated_time_a_deaf_controller_and_an_unplaced_camera(body):
    body.skew = time.time() - 100
    body.stream("/clock", Clock())
    body.stream("eye/image", image(frame="lens"))
    body.node.create_publisher(String, "robot_description", LATCHED).publish(String(data=URDF))
    body.takes("head/joint_trajectory", JointTrajectory, LATCHED)
    expected = {
        "clock": "use_sim_time:=true",
        "head/joint_trajectory": "QoS does not match",
        "frames": "'lens' is not in the URDF",
        "joint_states": "fail: nothing publishes it; start the robot's driver",
    }
    assert body.examine(validate(WIRING, Wiring), expected)["frames"].level == "warn"


def test_pepper_is_told_asleep_still_or_living_its_own_life(body):
    pepper = load_wiring("pepper")
    names = list(pepper.controllers[0].joints)
    joints = body.stream("/joint_states", JointState(name=names, position=[0.0] * len(names)))
    slack = [KeyValue(key="Lowest Stiffness without Hands", value="0")]
    status = DiagnosticStatus(name="naoqi_driver_joints:Status", values=slack)
    body.stream("/diagnostics", DiagnosticArray(status=[status]), 10)
    body.examine(pepper, {"motors": "ALMotion.wakeUp", "Autonomous Life": "ok:", "joints": "ok:"})

    def breathe():
        joints.position[0] = 0.1 * math.cos(math.pi * (joints.position[0] > 0))

    found = body.examine(pepper, {"Autonomous Life": "setState disabled"}, breathe)
    assert names[0] in found["Autonomous Life"].text
    body.node.create_publisher(String, "/joint_angles", 1)
    body.examine(pepper, {"Autonomous Life": "cannot tell"}, breathe)


def test_a_trajectory_action_is_found(body):
    server = ActionServer(body.node, FollowJointTrajectory, "head/follow", lambda _: None)
    controller = {"kind": "action", "name": "head/follow", "joints": ["neck"]}
    found = body.examine(validate({"controllers": [controller]}, Wiring), {"head/follow": "ok:"})
    server.destroy()
    assert found["head/follow"].text == "control_msgs/action/FollowJointTrajectory"


def test_without_control_msgs_it_fails_and_names_both_ways_out(context):
    options = "--robot", "tiago", "--no-installation", "--seconds", 1, "--json"
    result = run("doctor", *options, env=os.environ | without_interfaces())
    found = {each["check"]: each for each in map(json.loads, result.stdout.splitlines())}
    assert found["control_msgs"]["level"] == "fail"
    assert all(way in found["control_msgs"]["fix"] for way in ("install", "controllers:=topics"))
    assert found["network"]["level"] == "fail" and "network:=open" in found["network"]["fix"]


@pytest.mark.parametrize(
    ("yaw", "frame", "blind"),
    [(0, "laser", "back"), (3.14, "laser", "front"), (0, "elsewhere", "front left back right")],
)
def test_the_sides_that_a_laser_misses_are_named(yaw, frame, blind):
    urdf = f"""<robot name="r"><link name="base"/><link name="laser"/><joint name="j" type="fixed">
    <origin rpy="0 0 {yaw}"/><parent link="base"/><child link="laser"/></joint></robot>"""
    scan = LaserScan(angle_min=-2.0, angle_increment=0.02, range_max=9.0, ranges=[3.0] * 201)
    scan.header.frame_id = frame
    wiring = validate({"base": {"radius": 0.3}, "topics": {"scan": "scan"}}, Wiring)
    sides = blind_sides(wiring, scan, urdf)
    *_, finding = motion_findings(wiring, Survey(blind_sides=sides))
    assert list(sides) == blind.split() and all(side in finding.text for side in sides)


def test_nav2_with_a_stamped_base_is_told_its_launch_choice(body):
    body.takes("cmd_vel", TwistStamped)
    wiring = validate({"base": {"radius": 0.3, "nav2": "navigate_to_pose"}}, Wiring)
    body.examine(wiring, {"cmd_vel": "base:=nav2_stamped", "speed_limit": "speed_limit_topic"})


@pytest.mark.parametrize(
    ("robot", "warned"), [("nao", {"base", "laser"}), ("tiago", set()), ("reachy_mini", set())]
)
def test_it_says_what_holds_a_robot_back(robot, warned):
    found = {each.check: each for each in motion_findings(load_wiring(robot), Survey())}
    assert "slow:=false" in found["slow"].text
    assert {name for name, each in found.items() if each.level == "warn"} == warned


@pytest.mark.parametrize("robot", [name for name in profile_names() if name != "sim"])
def test_an_empty_domain_is_one_finding_and_a_namespace_is_noticed(robot):
    wiring = load_wiring(robot)
    needs = needs_of(wiring)
    (alone,) = diagnose(wiring, needs, Survey(domain=7))
    assert "domain 7" in alone.text and "ROS_DOMAIN_ID" in alone.fix
    troubled = Health("/driver", complaints=("scan is silent; start it",), troubled=True)
    published = {f"/lab{needs[0].name}": frozenset(needs[0].types)}
    first, *_, last = diagnose(wiring, needs, Survey(published=published, healths=(troubled,)))
    assert f"/lab{needs[0].name}" in first.fix
    assert (last.check, last.fix) == ("node /driver", "start it")


def test_the_command_prints_json_and_fails(body):
    body.stream("/joint_states", JointState(name=["HeadYaw"], position=[0.0]))
    executor = SingleThreadedExecutor(context=body.node.context)
    body.node.create_timer(0.1, body.publish)
    executor.add_node(body.node)
    thread = threading.Thread(target=executor.spin)
    thread.start()
    result = run("doctor", "--robot", "Pepper", "--no-installation", "--seconds", 3, "--json")
    executor.shutdown()
    thread.join()
    found = {each["check"]: each for each in map(json.loads, result.stdout.splitlines())}
    assert result.returncode == 1 and not result.stderr
    assert "HeadPitch" in found["joints"]["text"]
    assert "drive_without_timeout:=true" in found["base"]["fix"]
    assert found["network"]["level"] == "ok"


def test_a_missing_model_is_named_and_not_downloaded(tmp_path, monkeypatch):
    for name in ("HF_HUB_CACHE", "RAPPORT_CACHE"):
        monkeypatch.setenv(name, str(tmp_path / name))
    finding = MODELS.run()
    assert finding.level == "fail" and "rapport setup" in finding.fix
    assert not list(tmp_path.rglob("*.json"))


def test_a_library_built_for_another_numpy_is_named(tmp_path, monkeypatch):
    (tmp_path / "cv2.py").write_text("raise AttributeError('_ARRAY_API not found')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    finding = LIBRARIES.run()
    assert finding.level == "fail" and "_ARRAY_API" in finding.text
    assert "requirements-robot.txt" in finding.fix
