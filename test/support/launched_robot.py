"""robot.launch.xml, run as a user runs it, against a stand-in for the robot."""

import os
import re
import signal
import subprocess
import threading
import time
from contextlib import contextmanager
from unittest import mock

from rapport_ros.msg import Motion as MotionMessage
from rapport_ros.msg import Percepts as PerceptsMessage
from rclpy.executors import SingleThreadedExecutor
from support.commands import RAPPORT
from support.light_install import light_environment
from support.ros_context import own_context
from support.stand_in import StandIn

from rapport import Robot
from rapport.core.motion import Motion
from rapport.core.things import Percepts
from rapport.ros.launcher.isolation import private_domain
from rapport.ros.runtime.messages import to_message


class Launched:
    """`body` is the stand-in, and `mind` the script facade."""

    def __init__(self, process, log, body):
        self.process, self._log, self.body, self.mind = process, log, body, None
        self._percepts = body.create_publisher(PerceptsMessage, "percepts", 10)

    @property
    def log(self):
        return self._log.read_text()

    def until(self, condition):
        deadline = time.monotonic() + 180
        while not (result := condition()):
            assert time.monotonic() < deadline and self.process.poll() is None, self.log
            time.sleep(0.05)
        return result

    def process_ids(self, node):
        return [int(each) for each in re.findall(rf"\[{node}\] started as process (\d+)", self.log)]

    def kill(self, node):
        os.kill(self.process_ids(node)[-1], signal.SIGKILL)

    def rouse(self):
        """Until it moves: a driver that starts after the gesture node misses the opening pose."""
        motion = self.body.create_publisher(MotionMessage, "motion", 10)

        def moved():
            if not self.body.commands:
                motion.publish(to_message(Motion()))
                time.sleep(0.5)
            return self.body.commands

        self.until(moved)

    def show(self, *things):
        def known():
            self._percepts.publish(to_message(Percepts(time.time(), things, "test")))
            return all(thing.id in self.mind.things for thing in things)

        self.until(known)


@contextmanager
def launching(name, folder, make_body, environment=(), **arguments):
    """Yields at once. `make_body` takes a ROS context, and its node spins in the background."""
    values = {"robot": name, "memory": folder / "memory"}
    values["params_file"] = quiet = folder / "params.yaml"
    quiet.write_text("voice:\n  ros__parameters:\n    loudspeaker: false\n")
    words = [f"{key}:={value}" for key, value in (values | arguments).items() if value is not None]
    log, logs = folder / "launch.log", {"ROS_LOG_DIR": str(folder)}
    with (
        private_domain() as domain,
        mock.patch.dict(os.environ, domain | logs | dict(environment)),
        log.open("w") as f,
        own_context() as context,
    ):
        body = make_body(context)
        command, light = [RAPPORT, "launch", "robot", *words], light_environment(folder)
        process = subprocess.Popen(command, env=os.environ | light, stdout=f, stderr=f)
        run = Launched(process, log, body)
        executor, ending = SingleThreadedExecutor(context=context), threading.Event()
        executor.add_node(body)

        def spin():
            while not ending.is_set():
                executor.spin_once(0.1)

        spinner = threading.Thread(target=spin)
        spinner.start()
        try:
            yield run
        finally:
            process.terminate()
            process.wait(60)
            ending.set()
            spinner.join()


@contextmanager
def launched(name, folder, prepare=lambda body: None, **arguments):
    """Yields once it obeys. An argument that is None keeps the launch file's default."""

    def make_body(context):
        prepare(body := StandIn(name, context))
        return body

    values = {"perception": "false", "base": "twist", "patience": 10, "slow": "false"}
    values["drive_without_timeout"] = "true"
    with launching(name, folder, make_body, **values | arguments) as run:
        run.rouse()
        with Robot(timeout=120) as run.mind:
            yield run
