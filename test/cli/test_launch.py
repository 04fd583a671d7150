import os
import signal
import subprocess
import threading

import pytest
from support.commands import RAPPORT, run

from rapport.cli.launch import launch
from rapport.core.errors import InputError
from rapport.ros.launcher.isolation import private_domain

ONE_NODE = """<launch>
  <arg name="again" default="true"/><arg name="personality" default=""/>
  <node pkg="rapport_ros" exec="emotion" name="emotion" respawn="$(var again)">
    <param name="personality" value="$(var personality)"/><param name="memory" value=""/>
  </node></launch>"""


@pytest.fixture
def path(tmp_path, monkeypatch):
    (tmp_path / "one.launch.xml").write_text(ONE_NODE)
    with private_domain() as settings:
        for name, value in (settings | {"ROS_LOG_DIR": str(tmp_path)}).items():
            monkeypatch.setenv(name, value)
        yield tmp_path / "one.launch.xml"


@pytest.fixture
def start(path, request):
    def start(*arguments):
        process = subprocess.Popen(
            [RAPPORT, "launch", path, *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        watchdog = threading.Timer(120, process.kill)
        watchdog.start()
        request.addfinalizer(watchdog.cancel)
        request.addfinalizer(process.kill)
        return process

    return start


def next_node(process):
    return next(int(line.split()[-1]) for line in process.stdout if "started as process" in line)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_killed_node_comes_back_and_a_signal_leaves_none_behind(start, ending):
    process = start()
    os.kill(next_node(process), signal.SIGKILL)
    assert "has ended (Killed), and starts again" in next(process.stdout)
    second = next_node(process)
    process.send_signal(ending)
    assert "Traceback" not in process.stdout.read()
    assert process.wait() == 0
    with pytest.raises(ProcessLookupError):
        os.kill(second, 0)


def test_without_respawn_the_launch_ends_with_its_last_node(start):
    process = start("again:=false")
    os.kill(next_node(process), signal.SIGKILL)
    assert process.stdout.read().endswith("error: every node has ended\n")
    assert process.wait() == 1


def test_a_node_that_refuses_its_settings_ends_the_launch(path):
    result = run("launch", path, "personality:=grumpi")
    assert result.returncode == 1
    assert result.stderr.startswith("error: the emotion node cannot start: ")
    assert "grumpy" in result.stderr and result.stdout.count("started as") == 1


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("robo", "did you mean 'robot'"),
        ("robot", "give robot:=VALUE"),
        ("robot robot:=peper", "did you mean 'pepper'"),
        ("robot robot:=pepper sloww:=true", "did you mean 'slow'"),
        ("robot.launch.xml robot=pepper", "as NAME:=VALUE"),
        ("sim use_respawn:=maybe", "use_respawn is 'maybe'; give true or false"),
        ("sim use_sim_time:=[", "no value for use_sim_time"),
        ("views", "rviz2 needs `ros2 launch`"),
        ("./nowhere.launch.xml", "No such file"),
    ],
)
def test_a_slip_is_told_before_any_node_starts(path, words, told):
    file, *arguments = words.split()
    with pytest.raises(InputError, match=told):
        launch(file, arguments)


def test_the_arguments_of_included_files_are_listed(capsys):
    launch("robot", show_args=True)
    lines = dict(line.split(":", 1) for line in capsys.readouterr().out.splitlines())
    assert lines["robot"].endswith("(required)") and lines["language"].endswith("'en')")
