"""A study's part of the graph in real time: its service, and what it records of a real robot."""

from functools import partial

import pytest
from nav_msgs.msg import Odometry
from rapport_ros.srv import MarkTrial
from std_msgs.msg import String
from support.rig import Rig

from rapport.core.files import validate
from rapport.core.studies import Mark, StudyState
from rapport.robot.wiring import Wiring
from rapport.ros.runtime.node import RapportNode
from rapport.tools.recording.bag import read_bag
from rapport.tools.recording.recorder import Recorder
from rapport.tools.recording.request import Recording
from rapport.tools.study.design import Study
from rapport.tools.study.folder import DataFolder
from rapport.tools.study.node import StudyPart
from rapport.tools.study.trials import Trials

TRIALS = [{"name": "talk"}, {"name": "hurry", "goal": {"act": "go"}, "time_limit": 0.05}]
STUDY = validate({"name": "s", "conditions": {"a": {}}, "trials": TRIALS}, Study)


class Host(RapportNode):
    def __init__(self, folder, **options):
        super().__init__("console", **options)
        self.saved, wiring = [], Wiring(topics={"odom": "base/odometry"})
        self.recorder = Recorder(self, Recording(folder / "bag"), [self.get_namespace()], wiring)
        trials = Trials(STUDY, DataFolder(folder).enrol(STUDY, "p1", False, None), "a")
        part = StudyPart(self, self.recorder, trials, ["decision"], self.saved.append)
        self.part, self.tick, self.close = part, part.tick, part.close


@pytest.fixture
def lab(context, tmp_path):
    inputs = {String: "ready", Odometry: "base/odometry"}
    outputs = {StudyState: "study/state", Mark: "study/mark"}
    lab = Rig(context, partial(Host, tmp_path), inputs, outputs, {})
    yield lab
    lab.close()


def test_trials_are_marked_by_the_service_once_the_robot_is_up(lab, tmp_path):
    client = lab.peer.create_client(MarkTrial, "study/mark_trial")
    lab.until(client.service_is_ready)

    def problem(kind):
        answer = client.call_async(MarkTrial.Request(kind=kind))
        lab.until(answer.done)
        assert answer.result().accepted != bool(answer.result().problem)
        return answer.result().problem

    assert "still starting: decision" in problem("start")
    lab.send(String(data="decision"))
    lab.until(lambda: lab.node.part.ready)
    assert "did you mean 'start'" in problem("strat")
    assert [problem(kind) for kind in ("start", "success", "start")] == [""] * 3
    lab.until(lambda: len(lab.got["study/mark"]) == 4 and not lab.got["study/state"][-1].trial)
    assert [(each.status, each.ended_by) for each in lab.node.saved[-1]] == [
        ("success", "experimenter"),
        ("failure", "time_limit"),
    ]
    lab.until(lambda: lab.send(Odometry()) or lab.node.recorder.writer.counts[f"{lab.space}/odom"])
    lab.close()
    assert f"{lab.space}/odom" in read_bag(tmp_path / "bag", bool).topics
