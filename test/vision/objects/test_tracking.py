"""Identity over time, with the real memory at the other end."""

import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.room_pictures import TABLE, Room, on_table

from rapport.core.scene import Scene
from rapport.core.tasks import Task
from rapport.core.things import Percepts, Person, Referent, Thing
from rapport.vision.objects.perception import ObjectPerception
from rapport.vision.objects.sighting import ObjectSighting, spread
from rapport.vision.objects.tag_file import TagFile
from rapport.vision.objects.tracker import ObjectTracker
from rapport.world.memory import Memory

CUP = (0.09, 0.11, 0.1)
PLACES = {
    "red": (-0.4, 2, 0.75),
    "blue": (0.1, 2, 0.75),
    "box": (0.45, 2, 0.78),
    "screen": (9, 9, 0.5),
}
AWAY = {"yaw": -math.pi / 2}
BEHIND = (0.3, -2, 0.75)


@pytest.fixture(scope="module")
def shared_room():
    with Room(
        TABLE,
        TABLE | {"id": "desk", "position": (0, -2, 0.35)},
        on_table("red", "cup", 0, CUP, colour="red"),
        on_table("blue", "cup", 0, CUP, colour="blue"),
        on_table("box", "box", 0, (0.16, 0.12, 0.16), tag=1),
        {"id": "screen", "type": "slab", "position": (9, 9, 0.5), "size": (0.5, 0.05, 1.0)},
    ) as room:
        yield room


class Robot:
    def __init__(self, room, memory=None, name="objects", tags=(), scene=None):
        self.room, self.memory, self.name = room, memory or Memory(), name
        self.perception = ObjectPerception(TagFile(tags=tags), scene, name.removesuffix("objects"))
        self.perception.recall(self.memory.snapshot(room.now()))
        self.tell()

    def look(self, *detected, times=1, depth=True, tags=False, **where):
        view = self.room.view(**where)
        for _ in range(times):
            view = replace(self.room.again(view), depth=view.depth if depth else None)
            if tags:
                self.perception.read_tags(view)
            self.perception.take_detections(view, self.room.boxes(view, *detected), ["cup", "box"])
            self.tell()

    def tell(self):
        now = self.room.now()
        self.memory.perceive(Percepts(now, self.perception.tracker.news(), self.name))
        self.perception.recall(self.memory.snapshot(now))

    def id_of(self, truth):
        place = self.room.world.things[truth].position
        (id,) = (t.id for t in self.memory.things.values() if math.dist(t.position, place) < 0.1)
        return id


@pytest.fixture
def room(shared_room):
    for id, place in PLACES.items():
        shared_room.world.set_position(id, place)
    return shared_room


@pytest.fixture
def robot(room):
    robot = Robot(room)
    robot.look("red", "blue")
    return robot


def test_things_keep_their_ids_while_the_robot_moves_and_looks_away(robot):
    ids = robot.id_of("red"), robot.id_of("blue")
    robot.look(times=8, **AWAY)
    robot.look("blue", "red", x=1.5, y=1.0, yaw=2.5, depth=False)
    robot.look("blue", "red", x=-0.3, y=3.5, **AWAY)
    assert (robot.id_of("red"), robot.id_of("blue")) == ids and len(robot.memory.things) == 2
    assert all(thing.confidence > 0.8 for thing in robot.memory.things.values())


def test_a_still_view_gives_no_news(robot, room):
    view = room.view()
    before = dict(robot.memory.things)
    robot.perception.take_detections(view, room.boxes(view, "red", "blue"), ["cup"])
    assert not robot.memory.perceive(
        Percepts(view.stamp, robot.perception.tracker.news(), "objects")
    )
    assert before.keys() == robot.memory.things.keys()


@pytest.mark.parametrize("depth", [True, False])
def test_a_thing_that_is_not_where_it_was_fades(robot, room, depth):
    red, blue = robot.id_of("red"), robot.id_of("blue")
    room.world.set_position("red", (8, 8, 0.05))
    robot.look("blue", depth=depth)
    assert 0.2 < robot.memory.things[red].confidence < 0.8
    robot.look("blue", depth=depth, times=5)
    assert list(robot.memory.things) == [blue]


def test_a_thing_that_is_hidden_or_that_the_detector_overlooks_does_not_fade(robot, room):
    room.world.set_position("screen", (-0.3, 1.5, 0.5))
    robot.look(times=6)
    assert [thing.confidence for thing in robot.memory.things.values()] == [0.9, 0.9]


def test_without_depth_someone_who_stands_in_the_way_makes_nothing_fade(robot, room):
    view, person = replace(room.view(), depth=None), Person("p", (-0.1, 1.2, 1.6))
    robot.perception.recall(replace(robot.memory.snapshot(room.now()), people=(person,)))
    for _ in range(10):
        robot.perception.take_detections(room.again(view), [], ["cup"])
    assert [thing.confidence for thing in robot.perception.tracker.things] == [0.9, 0.9]


def test_two_cups_that_are_moved_keep_their_ids_by_their_colours(robot, room):
    ids = robot.id_of("red"), robot.id_of("blue")
    room.world.set_position("red", (0.25, 1.75, 0.75))
    room.world.set_position("blue", (-0.62, 1.8, 0.75))
    robot.look("red", "blue")
    assert (robot.id_of("red"), robot.id_of("blue")) == ids and len(robot.memory.things) == 2


def test_a_thing_that_was_moved_out_of_sight_is_one_again_with_its_name(robot, room):
    robot.memory.name(robot.id_of("red"), "Sam's cup")
    room.world.set_position("red", BEHIND)
    robot.look("red", **AWAY)
    robot.look("blue", times=4)
    robot.look("red", times=2, **AWAY)
    assert len(robot.memory.things) == 2
    assert robot.memory.things[robot.id_of("red")].names == ("Sam's cup",)


def test_after_a_restart_ids_go_on_and_a_moved_thing_is_not_doubled(robot, room):
    ids = robot.id_of("red"), robot.id_of("blue")
    room.world.set_position("red", (-0.1, 1.8, 0.75))
    later = Robot(room, Memory(replace(t, last_seen=0.0) for t in robot.memory.things.values()))
    later.look("box", "blue", "red")
    assert (later.id_of("red"), later.id_of("blue")) == ids and len(later.memory.things) == 3


@pytest.mark.parametrize("taught", [False, True])
def test_a_tag_and_a_detector_give_one_thing(room, taught):
    robot = Robot(room)
    robot.look("box")
    if taught:
        robot.memory.name(robot.id_of("box"), "the parcel")
        robot.tell()
    robot.look("box", tags=True, times=7)
    (thing,) = robot.memory.things.values()
    assert (thing.type, thing.names) == ("box", ("the parcel",) * taught) and thing.confidence > 0.8
    room.world.set_position("box", BEHIND)
    robot.look(tags=True, **AWAY)
    assert [robot.id_of("box")] == list(robot.memory.things) == [thing.id]


def test_two_cameras_that_see_a_thing_at_once_give_one(room):
    head = Robot(room)
    side = Robot(room, head.memory, "side_objects")
    for _ in range(6):
        head.look("red")
        side.look("red", x=1.5, y=1.0, yaw=2.5)
    assert [head.id_of("red")] == list(head.memory.things)
    assert all(thing.confidence > 0.8 for thing in head.memory.things.values())


def test_a_second_camera_without_the_tag_file_does_not_double_a_tagged_thing(room):
    head = Robot(room, tags=[{"tag": 1, "id": "parcel", "type": "box"}])
    head.look(tags=True)
    side = Robot(room, head.memory, "side_objects")
    side.look(tags=True, x=0.5, y=0.5, times=2)
    assert side.perception.tracker.tracks["parcel"].sighted_at
    assert [(t.id, t.type) for t in head.memory.things.values()] == [("parcel", "box")]


def test_furniture_of_the_scene_file_stays_as_stated_and_is_not_doubled(room):
    kitchen = {"id": "kitchen", "type": "kitchen", "position": (0, 2, 1.2), "size": (4, 3, 2.4)}
    entries = [TABLE | {"type": "desk", "fixed": True}, kitchen | {"fixed": True}]
    robot = Robot(room, scene=Scene.model_validate({"objects": entries}))
    robot.look("table", "red", times=2)
    robot.look("red", times=6)
    assert set(robot.memory.things) == {"table", "kitchen", robot.id_of("red")}
    assert robot.memory.things["table"].position == TABLE["position"]


def test_what_the_hand_holds_does_not_fade_and_is_where_it_is_put(robot, room):
    red = robot.id_of("red")
    robot.perception.note_done(Task("take", object=Referent("object", red)), room.now())
    room.world.set_position("red", BEHIND)
    robot.look("blue", times=5)
    assert robot.memory.things[red].held_by == "self"
    robot.perception.note_done(
        Task("put", target=Referent("spot", position=(0.1, -2, 0.7))), room.now()
    )
    robot.look("red", **AWAY)
    assert robot.id_of("red") == red and not robot.memory.things[red].held_by


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.lists(
        st.lists(st.tuples(st.integers(0, 5), st.floats(-0.04, 0.04)), unique_by=lambda e: e[0]),
        max_size=8,
    )
)
def test_things_in_a_row_get_one_id_each_in_any_order_and_with_jitter(frames):
    tracker, ids = ObjectTracker(), {}
    for stamp, frame in enumerate(frames, 1):
        things = [
            Thing("", "cup", (1, 0.3 * n + jitter, 0.7), last_seen=stamp) for n, jitter in frame
        ]
        tracks = tracker.see([ObjectSighting(thing, spread(0.03)) for thing in things])
        for (number, _), track in zip(frame, tracks, strict=True):
            assert ids.setdefault(number, track.thing.id) == track.thing.id
    assert len(tracker.things) == len(ids)
