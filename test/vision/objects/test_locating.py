"""Places, sizes and colours, measured in rendered pictures."""

import math
from dataclasses import replace

import numpy as np
import pytest
from support.room_pictures import LIGHTS, TABLE, Room, blurred, lit, on_table

from rapport.core.bodies import Pointing
from rapport.core.things import Knowledge
from rapport.grounding.colours import Colours
from rapport.language.concepts import load_concepts
from rapport.vision.objects.detector import ObjectDetection
from rapport.vision.objects.perception import ObjectPerception
from rapport.vision.objects.tag_file import TagFile, load_tags
from rapport.world.table import ThingTable


@pytest.fixture(scope="module")
def room():
    with Room(
        TABLE | {"fixed": True},
        on_table("parcel", "box", -0.45, (0.16, 0.12, 0.16), tag=1, colour="blue"),
        on_table("cup", "cup", 0.0, (0.09, 0.11, 0.1), colour="white"),
        on_table("bottle", "bottle", 0.4, (0.075, 0.075, 0.25), colour="green"),
    ) as room:
        yield room


@pytest.fixture(scope="module")
def view(room):
    return room.view()


def things_in(room, view, furniture=False):
    perception = ObjectPerception(load_tags(None, room.scene))
    if furniture:
        perception.tracker.state(room.world.things["table"])
    found = perception.read_tags(view)[0] + perception.take_detections(
        view, room.boxes(view, "cup", "bottle"), ()
    )
    return dict(zip(("parcel", "cup", "bottle"), (track.thing for track, _ in found), strict=True))


@pytest.mark.parametrize("exact", [True, False])
def test_with_depth_things_at_two_metres_are_within_five_centimetres(room, exact):
    for id, thing in things_in(room, blurred(room.view(exact=exact))).items():
        truth = room.world.things[id]
        assert math.dist(thing.position, truth.position) < thing.position_error < 0.05
        assert thing.size == pytest.approx(truth.size, abs=0.07)


def test_a_small_laden_table_seen_at_a_low_angle_is_told_from_its_load():
    table = TABLE | {"position": (0.9, 1.9, 0.35), "size": (0.9, 0.6, 0.7)}
    load = [on_table(f"box{n}", "box", 0.3 + 0.35 * n, (0.15, 0.12, 0.16), tag=n) for n in (1, 2)]
    with Room(table, *load) as room:
        for pitch in (0.0, 0.05, 0.1):
            perception = ObjectPerception(load_tags(None, room.scene))
            (first, _), (second, _) = perception.read_tags(room.view(pitch=pitch))[0]
            for thing in (first.thing, second.thing):
                assert math.dist(thing.position, room.world.things[thing.id].position) < 0.05
                assert thing.size


def test_without_depth_the_error_is_owned_up_to_and_a_known_table_lessens_it(room, view):
    flat = replace(view, depth=None)
    by_size, by_plane = things_in(room, flat), things_in(room, flat, furniture=True)
    for id in by_size:
        for thing in (by_size[id], by_plane[id]):
            assert (
                math.dist(thing.position, room.world.things[id].position) < 2 * thing.position_error
            )
    assert by_plane["cup"].position_error < 0.6 * by_size["cup"].position_error
    assert math.dist(by_plane["cup"].position, room.world.things["cup"].position) < 0.1


@pytest.mark.parametrize("light", LIGHTS)
@pytest.mark.parametrize("depth", [True, False])
def test_colours_hold_in_any_light(room, view, light, depth):
    things = things_in(room, replace(lit(view, light), depth=view.depth if depth else None))
    colours, table = Colours(load_concepts()), ThingTable(list(things.values()))
    assert [colours.name_of(table, row) for row in range(3)] == ["blue", "white", "green"]


def test_tags_are_things_badges_or_unnamed_as_the_file_says(view):
    ((track, _),) = ObjectPerception(TagFile()).read_tags(view)[0]
    assert (track.thing.id, track.thing.type) == ("tag_1", "object")
    things, (badge,) = ObjectPerception(TagFile(tags=[{"tag": 1, "person": "Sam"}])).read_tags(view)
    assert not things and badge.name == "Sam"
    assert math.dist(badge.position, (-0.45, 1.94, 0.78)) < 0.02


def test_people_second_boxes_and_boxes_outside_the_picture_are_no_things(room, view):
    (cup,) = room.boxes(view, "cup")
    others = [replace(cup, label="Coffee_Mug", score=0.8), replace(cup, label="person", score=1.0)]
    others += [
        ObjectDetection("cat", 0.9, (-90, -90, -10, -10)),
        ObjectDetection("dog", 0.9, (9, 9, 9, 9)),
    ]
    ((track, _),) = ObjectPerception(TagFile()).take_detections(view, [cup, *others], ())
    assert track.thing.type == "cup"


def test_pointing_at_a_bare_floor_makes_no_thing_of_the_noise(room):
    perception, eye = ObjectPerception(TagFile()), (1.5, 0.5, 1.6)
    for view in (room.view(), room.view(y=0.8, pitch=0.5)):
        for spot in [(2, 3, 0), (-2, 2, 0), (2.5, 5, 0), (-0.5, 1, 0), (0.3, 1.2, 0), (1.2, 2, 0)]:
            assert not perception.follow(view, Pointing(eye, tuple(np.subtract(spot, eye))))


def test_what_no_source_knows_becomes_a_thing_when_it_is_pointed_at(room, view):
    perception, eye, truth = (
        ObjectPerception(TagFile()),
        (1.5, 0.5, 1.6),
        room.world.things["bottle"].position,
    )
    perception.follow(view, Pointing(eye, tuple(np.subtract((1.5, 3.5, 0), eye))))  # at the floor
    assert not perception.tracker.things
    for _ in range(2):
        perception.follow(view, Pointing(eye, tuple(np.add(truth, (0.1, 0.1, 0.05)) - eye)))
    (thing,) = perception.tracker.news()
    assert thing.type == "object" and math.dist(thing.position, truth) < 0.05

    taught = replace(thing, type="flask", names=("the flask",))
    perception.recall(Knowledge(view.stamp, (taught,)))
    perception.take_detections(room.again(view), room.boxes(view, "bottle"), ())
    assert [(t.id, t.type) for t in perception.tracker.things] == [(thing.id, "flask")]
