"""The whole graph, with no percepts from the simulator: things are known from pictures alone."""

import math
import time
from dataclasses import replace

from support.commands import thorough

from rapport.core.paths import config_path, share_dir
from rapport.core.things import Percepts
from rapport.ros.launcher.arguments import robot_arguments
from rapport.ros.launcher.graph import run_graph
from rapport.ros.launcher.launch_files import read_launch_file
from rapport.ros.simulation.console import ConsolePart
from rapport.sim.scenario import load_scenario

UNNEEDED = ("speech", "pointing", "pose_affect")  # nobody speaks or points in it


class Witness(ConsolePart):
    def __init__(self, console):
        self.percepts = []
        console.listen("percepts", Percepts, self.percepts.append)


@thorough("it renders every picture of a long task")
def test_an_order_is_carried_out_among_things_that_are_placed_by_their_tags():
    path = config_path("scenarios", "tagged.yaml")
    story = load_scenario(path)
    arguments = {"scenario": str(path)} | robot_arguments(story, None, None)
    nodes = read_launch_file(share_dir() / "launch" / "sim.launch.xml", arguments)
    nodes = [replace(n, parameters=(*n.parameters, {"wait_for": "objects"})) for n in nodes]
    events, deadline = [], time.monotonic() + 800
    with run_graph([n for n in nodes if n.name not in UNNEEDED], part=Witness) as simulation:
        while not events or events[-1].event != "finished":
            assert time.monotonic() < deadline
            events += [e for e in simulation.poll() if e.event in ("did", "problem", "finished")]
        percepts = simulation.console.part.percepts
    done = [(event.act, event.object, event.target, event.text) for event in events[:-1]]
    assert done == [("take", "red_box", "", ""), ("put", "red_box", "bin", "")]
    assert {each.source for each in percepts} == {"objects", "driver"}  # that tells of its hand

    first = {thing.id: thing for each in reversed(percepts) for thing in each.things}
    truths = {entry.id: entry.position for entry in story.scene.objects if entry.tag}
    assert first.keys() == truths.keys()
    for id, truth in truths.items():
        assert math.dist(truth, (0, 0, 1.15)) > 1.9  # from the camera
        assert math.dist(first[id].position, truth) < 0.05
