"""A script's own skills, quiet orders, gestures and a routine, through all the real nodes."""

import os
import subprocess
import sys
import threading
from pathlib import Path
from unittest import mock

import pytest
from support.commands import thorough, without_images

from rapport import InputError, Robot
from rapport.core.paths import config_path

ROOT = Path(__file__).parents[2]
LAB = """
skills:
  dance: {verb: dance, function: dance}
  sing: {verb: sing, roles: [object], service: sing, adds: soothed}
"""
CHARACTER = """
routines:
  show: {asked_as: show time, steps: [{order: nod}, {say: Ta-da.}, {order: dance}]}
"""

pytestmark = thorough("a simulated robot in real time")


def test_the_water_example():
    options = {"cwd": ROOT, "capture_output": True, "text": True, "timeout": 600}
    ran = subprocess.run([sys.executable, "examples/water.py"], check=False, **options)
    assert ran.stdout.splitlines() == ["pump on for the plant", "done ('watered',)"], ran.stderr
    assert "warning" not in ran.stderr


def test_a_scripts_skill_gestures_quiet_orders_and_a_routine(tmp_path):
    (tmp_path / "lab.yaml").write_text(LAB)
    (tmp_path / "host.yaml").write_text(CHARACTER)
    files = {"config": tmp_path / "lab.yaml", "character": tmp_path / "host.yaml"}
    files["params"] = without_images(tmp_path)[1]
    profile = {"FASTRTPS_DEFAULT_PROFILES_FILE": str(config_path("local_only.xml"))}
    with (
        mock.patch.dict(os.environ, profile | {"ROS_LOG_DIR": str(tmp_path)}),
        Robot.simulated(ROOT / "examples" / "plant.yaml", **files) as robot,
    ):
        spoken, begun, ended = [], threading.Event(), threading.Event()
        robot.subscribe(lambda event: spoken.append(event.text), "said")

        def until_stopped(call):
            begun.set()
            assert not call.wait(600) and call.cancelled
            ended.set()

        turns = [lambda _: robot.gesture("shrug").status == "done", until_stopped, lambda _: 1 / 0]

        @robot.skill
        def dance(call):
            return turns.pop(0)(call)

        acted_out = robot.order("sing to the plant", quiet=True)
        assert acted_out and acted_out.reply and acted_out.reply not in spoken
        assert "soothed" in robot.things["fern"].states
        assert robot.order("show time") and spoken[-1] == "Ta-da."

        order = robot.begin("dance")
        assert begun.wait(60) and robot.order("stop").status == "stopped" and ended.wait(60)
        assert order.wait().status == "stopped" and robot.gesture("nod").status == "stopped"
        assert robot.order("dance").status == "cannot"
        with pytest.raises(InputError, match="did you mean 'wave'"):
            robot.gesture("wav")
