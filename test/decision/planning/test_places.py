"""Places that are only a rumour, and rooms."""

from dataclasses import replace

import pytest
from support.conversation import ROOM

from rapport.core.feelings import Incident
from rapport.core.geometry import FloorPose
from rapport.core.things import UNCONFIRMED, Thing

BANANA, TABLE = ROOM[2], ROOM[-1]
KITCHEN = Thing("kitchen", "kitchen", (1.5, 5.5, 1.2), size=(3.0, 4.0, 2.4), fixed=True)


def rumoured(talk, *things):
    talk.perceive(*(replace(each, position_error=UNCONFIRMED) for each in things))
    assert all(talk.memory.things[each.id].unconfirmed for each in things)
    return talk


def aims(talk):
    referents = [each for task in talk.tasks for each in (task.target, task.object, *task.avoid)]
    referents += [each for line in talk.lines for each in line.mentions]
    return {each.id for each in referents if each}


@pytest.mark.parametrize("verb", ["take", "go to", "look at", "find", "follow", "bring me"])
def test_it_looks_round_and_does_not_go_where_the_thing_was(talk, verb):
    rumoured(talk, BANANA).say(f"{verb} the banana")
    assert talk.skills == ["scan"] and "banana" not in aims(talk)
    assert "not sure where the banana is" in talk.lines[0].text
    assert "can't find the banana" in talk.lines[-1].text


def test_it_goes_on_as_soon_as_the_thing_is_seen(talk):
    rumoured(talk, BANANA, TABLE).hear("put the banana on the table")
    talk.perceive(replace(BANANA, position=(0.0, 2.0, 0.7)))
    assert "not sure where the table is" in talk.lines[-1].text
    talk.perceive(TABLE)
    assert (talk.task.skill, talk.task.target.position) == ("go", (0.0, 2.0, 0.7))
    talk.work()
    assert talk.did == ["take banana", "put banana table"]


def test_another_such_thing_is_only_offered(talk):
    rumoured(talk, BANANA).hear("take the banana")
    talk.perceive(Thing("second", "banana", (0.0, 2.0, 0.7)))
    talk.work()
    if "banana" in talk.memory.things:  # the memory may take the two for one
        assert talk.kinds[-1] == "question" and not talk.did
    assert talk.say("yes").did == ["take second"]


def test_it_neither_tells_nor_points_where_the_thing_was(talk):
    rumoured(talk, BANANA).say("where is the banana?", "the banana")
    assert "not sure where" in talk.lines[0].text and "banana" not in aims(talk)


def test_no_goal_and_no_search_uses_such_a_place(new_talk):
    talk, dock = new_talk("curious"), Thing("dock", "charger", (0.0, 3.0, 0.1), fixed=True)
    rumoured(talk, dock, TABLE, Thing("stove", "stove", (0.3, 0.0, 0.5)))
    talk.mind.on_battery(0.05)
    talk.report(Incident("harm", object="stove", states=("smoking",)))
    talk.say("find the giraffe on the table", "go to the lamp")
    assert talk.did == ["go lamp"] and not aims(talk) & {"dock", "table", "stove"}


def test_a_search_in_a_room_goes_in_and_looks_behind_no_room(talk):
    talk.perceive(KITCHEN)
    talk.say("find the giraffe in the kitchen")
    assert [(t.target.id, t.relation) for t in talk.tasks if t.skill == "go"] == [("kitchen", "in")]
    assert talk.skills == ["go", "scan"]
    talk.tasks.clear()
    assert aims(talk.say("find the giraffe")) == {"table", "kitchen", "speaker"}


@pytest.mark.parametrize("order", ["find the giraffe in the kitchen", "find the kitchen"])
def test_inside_a_room_it_is_at_it(talk, order):
    talk.perceive(KITCHEN)
    talk.mind.on_pose(FloorPose(0.5, 4.0))
    assert "go" not in talk.say(order).skills


def test_a_room_is_not_lifted(talk):
    talk.perceive(replace(KITCHEN, fixed=False))
    assert talk.say("take the kitchen").kinds == ["cannot"] and not talk.skills


def test_the_centre_of_a_room_is_not_feared(talk):
    talk.perceive(KITCHEN)
    talk.mind.on_pose(FloorPose(1.5, 5.0))
    talk.report(Incident("harm", object="kitchen", states=("smoking",)))
    assert talk.say("go to the lamp").skills == ["go"] and "kitchen" not in aims(talk)


def test_orders_do_not_outlive_the_coordinates_of_their_places(talk):
    talk.mind.on_shift(talk.now)
    talk.think()
    assert not talk.lines
    talk.hear("take the banana and put it on the table")
    talk.mind.on_shift(talk.now)
    talk.think()
    talk.work()
    assert "lost track" in talk.lines[-1].text and not talk.did
