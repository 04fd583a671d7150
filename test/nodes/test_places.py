"""Remembered places through restarts, maps that come and go, and odometry that is reset."""

import json
import math
import time
from dataclasses import replace

import pytest
from nav_msgs.msg import OccupancyGrid, Odometry
from support.frames import odom, tf
from support.rig import Rig
from tf2_msgs.msg import TFMessage

from rapport.core.bodies import Bodies, Body
from rapport.core.geometry import FloorPose
from rapport.core.things import Knowledge, Percepts, Thing, ViewCone
from rapport.nodes.grounding import GroundingNode

TURNED = FloorPose(10.0, 0.0, math.pi / 2)
DOOR = Thing("door", "door", (5.0, 0.0, 1.0), size=(0.1, 0.9, 2.0), fixed=True, position_error=0.1)
CUP = Thing("cup_1", "cup", (1.0, 0.0, 0.7), ("Herbert",), "red", position_error=0.02)


def seen(stamp, *things, frame="odom", source="camera"):
    return Percepts(stamp, things, source, frame=frame)


class Lab(Rig):
    @property
    def things(self):
        return {thing.id: thing for thing in self.got["knowledge"][-1].things}

    @property
    def doubted(self):
        return sorted(id for id, thing in self.things.items() if thing.unconfirmed)


@pytest.fixture
def start(context, tmp_path):
    """Each call is a restart."""
    labs = []

    def stop():
        if labs:
            labs[-1].close()
            labs.pop().node._keeper.release()

    def make(lockstep=True, **parameters):
        stop()
        inputs = {Odometry: "odom", TFMessage: "tf", Percepts: "percepts", Bodies: "bodies"}
        inputs |= {} if lockstep else {OccupancyGrid: "map"}
        parameters |= {"memory": str(tmp_path), "lockstep": lockstep}
        labs.append(Lab(context, GroundingNode, inputs, {Knowledge: "knowledge"}, parameters))
        return labs[-1]

    yield make
    stop()


@pytest.mark.parametrize(
    ("left_at", "wakes_at", "holds"), [(0, 0, False), (3, 0, False), (3, 2, False), (3, 3, True)]
)
def test_places_in_odom_hold_only_if_it_has_gone_on(start, left_at, wakes_at, holds):
    start().turn(1.0, odom(1.0, left_at), seen(1.0, DOOR, CUP))
    lab = start()
    assert lab.doubted == ["cup_1", "door"]
    lab.turn(1.0, odom(1.0, wakes_at))
    assert lab.doubted == ([] if holds else ["cup_1", "door"])
    assert lab.things["cup_1"].names == ("Herbert",)


def test_a_thing_that_is_seen_again_is_the_same_and_the_others_do_not_fade(start):
    start().turn(1.0, odom(1.0), seen(1.0, DOOR, CUP))
    lab = start()
    red, blue = Thing("a", "mug", (0.0, 3.0, 0.7), ("cup",), "red"), replace(CUP, colour="blue")
    view = ViewCone((0.0, 0.0, 1.0), (1.0, 0.0, 0.0), 0.6, 8.0)
    for now in (1.0, 3.0, 5.0, 7.0):
        percepts = seen(now, replace(blue, id="b", names=()), red)
        lab.turn(now, odom(now), replace(percepts, view=view))
    assert sorted(lab.things) == ["b", "cup_1", "door"] and lab.doubted == ["door"]
    assert lab.things["cup_1"].position == red.position and lab.things["door"].confidence == 1


def test_a_late_map_carries_all_over_and_its_places_outlast_a_run_without_it(start, tmp_path):
    lab = start()
    lab.turn(1.0, odom(1.0), seen(1.0, DOOR, CUP), Bodies(1.0, (Body("b", (2.0, 0.0, 1.6)),)))
    lab.turn(2.0, tf(2.0, TURNED), odom(2.0), seen(2.0, replace(CUP, id="x"), source="other"))
    knowledge, door = lab.got["knowledge"][-1], lab.things["door"]
    assert knowledge.frame == "map" and len(knowledge.things) == 2
    assert (*door.position, *door.size) == pytest.approx((10, 5, 1, 0.9, 0.1, 2))
    assert knowledge.people[0].position == pytest.approx((10.0, 2.0, 1.6))
    lab.turn(30.0, odom(30.0))  # the localiser is ended first
    assert lab.got["knowledge"][-1].frame == "odom" and not lab.doubted
    assert lab.things["door"].position == pytest.approx(DOOR.position)
    lab = start()
    lab.turn(1.0, odom(1.0), seen(1.0, Thing("box", "box", (1.0, 1.0, 0.0))))
    assert lab.doubted == ["cup_1", "door"]
    lab = start()
    lab.turn(1.0, tf(1.0, FloorPose(-3.0, 1.0, 2.0)), odom(1.0))
    assert lab.doubted == ["box"] and lab.things["door"] == replace(door, last_seen=0.0)
    assert json.loads((tmp_path / "things.json").read_text())["version"] == 5


def test_a_reset_of_the_odometry_spoils_places_in_odom_but_not_in_map(start):
    lab = start()
    lab.turn(1.0, odom(1.0, 0.2), seen(1.0, DOOR, replace(CUP, held_by="self")))
    lab.turn(2.0, odom(2.0, 1.4))
    assert not lab.doubted
    lab.turn(3.0, odom(3.0))
    assert lab.doubted == ["door"]
    lab.turn(4.0, tf(4.0, TURNED), odom(4.0), seen(4.0, DOOR))
    lab.turn(9.0, tf(9.0, TURNED), odom(9.0, 3.0))
    lab.turn(10.0, tf(10.0, TURNED), odom(10.0))
    lab.turn(11.0, tf(11.0, replace(TURNED, y=3.0)), odom(11.0))
    assert not lab.doubted and lab.things["door"].position == pytest.approx((10.0, 5.0, 1.0))


def test_a_localisers_jump_spoils_only_what_was_seen_just_before(start):
    lab = start()
    lab.turn(1.0, tf(1.0, TURNED), odom(1.0), seen(1.0, DOOR, frame="map"))
    lab.turn(900.0, tf(900.0, replace(TURNED, x=10.3)), odom(900.0), seen(900.0, CUP))
    assert not lab.doubted
    lab.turn(901.0, tf(901.0, replace(TURNED, x=14.0)), odom(901.0))
    assert lab.doubted == ["cup_1"] and lab.things["door"].position == DOOR.position


@pytest.mark.parametrize(("door_x", "doubted"), [(5.0, []), (4.0, ["cup_1"])])
def test_the_simulators_map_is_its_scene(start, door_x, doubted):
    def begin(x):
        scene = seen(0.0, replace(DOOR, position=(x, 0.0, 1.0)), frame="map", source="simulator")
        (lab := start()).turn(0.0, scene, tf(0.0, FloorPose()), odom(0.0))
        return lab

    begin(5.0).turn(1.0, seen(1.0, CUP, frame="map", source="simulator"))
    assert begin(door_x).doubted == doubted


def test_places_on_another_map_are_unconfirmed(start):
    def run(cells, *things):
        lab, grid = start(lockstep=False), OccupancyGrid(data=cells)
        lab.send(grid)
        lab.send(seen(time.time(), *things, frame="map"))
        places = lab.node._memory.places
        lab.until(
            lambda: (
                lab.send(tf(time.time(), TURNED))
                or lab.send(odom(time.time()))
                or (places.here.map and places.last and lab.node._memory.things)
            )
        )
        return lab.node._memory.things["door"].unconfirmed

    assert [run([0, 100], DOOR), run([100, -1]), run([0, 100])] == [False, True, False]


@pytest.mark.parametrize(("profile", "doubted"), [("sim", ["m"]), ("reachy_mini", [])])
def test_an_old_files_places_hold_only_for_a_robot_that_stands(start, tmp_path, profile, doubted):
    mug = {"id": "m", "type": "mug", "position": [1, 0.5, 0.7]}
    content = {"things": [mug], "taught": {"m": ["Herbert"]}}
    (tmp_path / "things.json").write_text(json.dumps({"version": 1, "content": content}))
    lab = start(profile=profile)
    assert lab.doubted == doubted and lab.things["m"].names == ("Herbert",)
