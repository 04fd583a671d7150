"""The shipped flat: its walls and doorways, and the people in it."""

import math
from contextlib import closing

import numpy as np
import pytest
from support.commands import thorough
from support.flat import Flat

from rapport.core.rooms import room_of
from rapport.core.tasks import FOR_PEOPLE
from rapport.robot.control.surroundings import walled_off
from rapport.sim.walking import BEHIND, way_to
from rapport.vision.watcher import Watcher

SAM, KITCHEN, SOFA = (2.2, 0.0), (1.0, 4.4), (1.2, -1.7)


def room_at(flat, place):
    return room_of(place, flat.world.things.values()).id


def never_in_a_wall(flat):
    def check():
        places = list(flat.room.places.values())
        assert min(wall.distance(places).min() for wall in flat.room.walls) > 0.15

    flat.each_step = check


@pytest.mark.parametrize(
    "robot", [pytest.param(each, marks=thorough("4 s of driving")) for each in ("sim", "tiago")]
)
def test_it_takes_puts_and_hands_over_in_every_room(robot):
    flat = Flat(robot, sam=SAM, kim=KITCHEN)
    flat.succeed("go", target="pen")
    flat.succeed("take", "pen")
    assert room_at(flat, flat.own.body.position) == "study"
    flat.succeed("go", target="bed")
    flat.succeed("put", "pen", "bed", relation="on")
    assert room_at(flat, flat.position("pen")) == "bedroom"
    flat.succeed("go", target="keys")
    flat.succeed("take", "keys")
    flat.succeed("go", target=flat.someone("kim"))
    flat.succeed("give", "keys", flat.someone("kim"))
    assert [thing.id for thing in flat.room.held_by_person("kim")] == ["keys"]
    assert not flat.room.held_by_person("sam")


def test_nothing_is_seen_through_a_wall():
    flat = Flat(at=(1.9, 3.0, -math.pi / 2), sam=SAM)
    assert "kitchen_wall" in flat.seen() and not flat.seen() & {"tv", "keys", "sofa", "plant"}
    assert not flat.own.may_see_anyone()
    assert "sink" in Flat(at=(0.0, 0.0, math.pi / 2), sam=SAM).seen()  # through the doorway


@pytest.mark.parametrize("robot", ["sim", "tiago"])
def test_nothing_is_reached_through_a_wall(robot):
    flat = Flat(robot, at=(1.4, 2.62, -math.pi / 2), sam=SAM)
    taken_in = []
    flat.each_step = lambda: taken_in.append(flat.own.body.held and flat.own.base.y > 2.2)
    flat.do("take", "keys")
    assert not any(taken_in)
    flat.succeed("go", target="keys")
    assert room_at(flat, flat.own.body.position) == "living_room"


def test_people_walk_round_walls():
    room = Flat(sam=SAM).room
    way = way_to(room, "sam", np.array([-4.0, 5.0]))
    assert way[[0, -1]] == pytest.approx(np.array([SAM, (-4.0, 5.0)]))
    assert not walled_off(room.walls, way[:-1], way[1:]).any()


@pytest.mark.parametrize(("pace", "gaps"), [(1.0, (1.0, BEHIND + 0.2)), (0.15, (4.0, 6.0))])
def test_someone_who_is_guided_follows_at_their_pace(pace, gaps):
    flat = Flat(at=(0.8, 0.0, 0.0), sam=SAM, kim=(*SOFA, "sitting"))
    flat.actors["sam"].pace = pace
    never_in_a_wall(flat)
    flat.succeed("go", flat.someone("sam"), "sink")
    assert gaps[0] < flat.distance_to(*flat.room.places["sam"]) < gaps[1]
    assert flat.room.places["kim"] == SOFA and flat.room.people["kim"].seated


def test_nobody_follows_a_robot_that_only_drives_off():
    flat = Flat(sam=SAM)
    flat.succeed("go", target=(0.0, 1.5, 0.0))
    assert flat.room.places["sam"] == SAM


def test_someone_who_talks_to_another_turns_when_the_robot_comes_up_and_speaks():
    flat = Flat(sam=(3.0, 0.0), kim=SOFA)
    flat.actors["sam"].face(flat.actors["kim"], flat.now)
    flat.succeed("go", target=flat.someone("sam"))
    assert abs(flat.room.people["sam"].turn) > 0.3
    flat.reactions.on_line(flat.now)
    flat.rest(1)
    assert flat.room.people["sam"].turn == 0


@thorough("10 s of pictures")
def test_a_look_round_counts_each_person_once_with_their_stance():
    flat = Flat(sam=SAM, kim=(*SOFA, "sitting"), lee=(-0.9, 1.6, "raised_hand"), max=(2.0, 4.4))
    with closing(Watcher()) as watcher:
        flat.open_eyes(watcher)
        flat.succeed("scan", state=FOR_PEOPLE)
        flat.cameras.close()
    tracks = flat.memory.people.present
    seen = {flat.room.who_is_at(track.position): track.stances for track in tracks}
    assert len(tracks) == 3 and seen.keys() == {"sam", "kim", "lee"}
    assert [name for name in seen if "sitting" in seen[name]] == ["kim"]
    assert [name for name in seen if "raised_hand" in seen[name]] == ["lee"]
