import math

import numpy as np
import pytest
from support.simulated_robot import Robot, thing

from rapport.core.errors import InputError
from rapport.core.files import validate
from rapport.core.geometry import FloorPose
from rapport.core.things import Referent
from rapport.sim.actor import Actor
from rapport.sim.figure import PersonPose, skeleton_of
from rapport.sim.scenario import Scenario, load_scenario

PEOPLE = """\
people:
  - {name: Sam, position: [2, 1]}
  - {name: kim, position: [2, -1], present: false}
script:
  - say: hello
"""


def read(tmp_path, text):
    (tmp_path / "story.yaml").write_text(text)
    return load_scenario(tmp_path / "story.yaml")


def test_steps_say_who_comes_walks_and_goes(tmp_path):
    steps = "  - enter: Kim\n  - {who: SAM, walk: [1, 2]}\n  - leave: sam\n"
    _, enter, walk, leave = (step.cue() for step in read(tmp_path, PEOPLE + steps).script)
    assert (enter.who, enter.enter, leave.who, leave.leave) == ("kim", True, "sam", True)
    assert (walk.who, walk.walk_to) == ("sam", (1, 2, 0))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (PEOPLE + "  - {who: kin, say: hi}\n", ":6: .*called 'kin'; did you mean 'kim'"),
        (PEOPLE + "  - {who: kim, say: hi}\n", ":6: .*add a step `enter: kim`"),
        (PEOPLE + "  - enter: sam\n", ":6: .*in the room already"),
        (PEOPLE.replace("kim", "sam"), ":3: .*is taken"),
        (PEOPLE.replace("[2, 1]", "[0, 0.2]"), ":2: .*of the robot"),
    ],
)
def test_a_mistake_about_people_is_placed_and_explained(tmp_path, text, error):
    with pytest.raises(InputError, match=error):
        read(tmp_path, text)


def test_a_walk_takes_its_time():
    actor = Actor(FloorPose(2, 0))
    actor.walk(np.array([(2.0, 0.0), (2.0, 2.0)]), 10)
    assert [actor.pose(now, FloorPose()).stance.y for now in (10, 11, 13)] == [0, 1, 2]


def test_a_thing_goes_to_the_person_meant_and_not_to_one_who_has_left():
    robot = Robot(thing("cup", (0.6, 0.3, 0.7)))
    room, kim = robot.world.room, Referent("person", "stranger_2", (2.1, -1.4, 1.6))
    room.cast_people(
        {"sam": PersonPose(FloorPose(2, 1.5, math.pi)), "kim": PersonPose(FloorPose(2, -1.5, 3))}
    )
    robot.succeed("take", "cup")
    robot.succeed("give", "cup", kim)
    assert [each.id for each in room.held_by_person("kim")] == ["cup"]
    assert not room.held_by_person("sam")
    robot.succeed("move", direction="backward", amount=1.0)
    robot.each_step = lambda: room.remove_person("kim")
    assert robot.do("go", target=kim).status == "not_found"


def test_a_speaker_turns_to_the_listener_before_the_words_and_back_for_the_robot():
    sam, kim, robot = Actor(FloorPose(2.0, 0.0)), Actor(FloorPose(2.0, 2.0)), FloorPose()
    assert sam.face(None, 1.0) == 1.0
    pose = sam.pose(sam.face(kim, 1.0), robot)
    assert skeleton_of(pose).head.axes[:, 0] == pytest.approx((0, 1, 0), abs=1e-6)
    assert sam.pose(sam.face(None, 5.0), robot).turn == 0


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ({"say": "hi", "to": "kin"}, "nobody under 'people' is called 'kin'"),
        ({"say": "hi", "to": "Sam"}, "talk to themselves"),
        ({"say": "hi", "to": "kim"}, "'kim' is not in the room"),
        ({"wait": 1, "to": "kim"}, "whom words are said to"),
    ],
)
def test_words_to_nobody_are_refused(step, told):
    people = [{"name": "sam"}, {"name": "kim", "present": False}]
    with pytest.raises(InputError, match=told):
        validate({"scene": {"objects": []}, "people": people, "script": [step]}, Scenario)
