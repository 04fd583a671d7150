"""Who is who while the robot drives about: someone whom it leads or follows, and those it left."""

import math

import pytest

from rapport.core.bodies import Bodies, Body, Landmark
from rapport.core.events import Goal, Intention
from rapport.core.geometry import FloorPose, wrap_angle
from rapport.core.speech import Utterance
from rapport.core.tasks import FOR_PEOPLE, Task
from rapport.core.things import Percepts, Referent, Thing, ViewCone
from rapport.world.memory import Memory

FRAME, HALF_ANGLE = 0.25, 0.65
KIM = Referent("person", "kim")
LEADING = Intention("busy", plan=(Task("go", object=KIM, target=Referent("spot")),))
FOLLOWING = Intention("busy", goals=(Goal("follow", 1.0, "kim"),), plan=(Task("go", target=KIM),))


class Walk:
    """The robot has met Kim at [2, 0]. Its tracker numbers a body anew once it was out of view."""

    def __init__(self, *things, others=(), name="Kim"):
        self.memory, self.now, self.pose = Memory(things), 0.0, FloorPose()
        self.people, self._ids, self._serial = self.memory.people, {}, 0
        self.look(0.0, (2, 0), *others)
        if name:
            self.people.name(self.people.tracks[0], name, self.now)

    def frame(self, *places):
        x, y, yaw = self.pose.x, self.pose.y, self.pose.yaw
        self.now += FRAME
        aside = {at: wrap_angle(math.atan2(at[1] - y, at[0] - x) - yaw) for at in places}
        self._serial += 1
        new = {at: f"body_{self._serial}_{at}" for at in places if abs(aside[at]) < HALF_ANGLE}
        self._ids = {at: self._ids.get(at, id) for at, id in new.items()}
        view = ViewCone((x, y, 1.3), (math.cos(yaw), math.sin(yaw), 0.0), HALF_ANGLE, 8.0)
        self.memory.move(self.pose, self.now)
        self.memory.perceive(Percepts(self.now, (), "head", view))
        bodies = (Body(id, (*at, 1.6)[:3]) for at, id in self._ids.items())
        self.memory.see(Bodies(self.now, tuple(bodies)))

    def look(self, yaw, *places, seconds=1.5):
        self.pose = FloorPose(self.pose.x, self.pose.y, yaw)
        for _ in range(round(seconds / FRAME)):
            self.frame(*places)

    def drive_to(self, x, *places):
        step = math.copysign(0.125, x - self.pose.x)
        while abs(x - self.pose.x) > 0.1:
            self.pose = FloorPose(self.pose.x + step, 0.0, 0.0 if step > 0 else math.pi)
            self.frame(*places)

    def name_at(self, at):
        (track,) = (t for t in self.people.present if math.dist(t.position[:2], at[:2]) < 0.1)
        return track.name


def led(*places, intentions=(LEADING,), others=()):
    """The robot drives to [-5, 0], and looks back at people in those places."""
    walk = Walk(others=others)
    for intention in intentions:
        walk.people.follow_intention(intention)
    walk.drive_to(-5)
    walk.look(0.0, *places)
    return walk


def test_someone_who_is_led_keeps_their_name_at_the_look_back():
    looking_back = Intention("busy", plan=(Task("look", target=Referent("spot")),))
    walk = led((-3, 0.2), intentions=(LEADING, looking_back))
    assert walk.name_at((-3, 0.2)) == "Kim" and len(walk.people.present) == 1


@pytest.mark.parametrize(
    "places",
    [[(-2.5, 1.4)], [(-3, 0, 1.1)], [(-3, 0.3), (-1.8, -0.3)]],
    ids=["off its way", "a child", "two who could be"],
)
def test_nobody_gets_the_name_on_weak_evidence(places):
    walk = led(*places)
    assert [walk.name_at(each) for each in places] == [""] * len(places)


@pytest.mark.parametrize("intentions", [(), (LEADING, Intention())], ids=["never", "no longer"])
def test_someone_behind_a_robot_that_leads_nobody_is_a_stranger(intentions):
    assert led((-3, 0), intentions=intentions).name_at((-3, 0)) == ""


def test_a_bystander_stays_a_stranger_beside_the_one_who_is_led():
    walk = led((-3, 0), (-2, -1.5))
    assert (walk.name_at((-3, 0)), walk.name_at((-2, -1.5))) == ("Kim", "")


@pytest.mark.parametrize(
    ("unseen", "place", "name"), [(4, (4, 1), "Kim"), (30, (4, 1), ""), (4, (7, 1), "")]
)
def test_someone_who_is_followed_is_known_again_only_soon_and_near(unseen, place, name):
    walk = Walk()
    walk.people.follow_intention(FOLLOWING)
    walk.look(0.0, seconds=unseen)
    walk.look(0.0, place)
    assert walk.name_at(place) == name


def test_someone_who_was_there_before_is_not_taken_for_the_one_who_is_followed():
    walk = Walk(others=[(3.5, 1)])
    walk.people.follow_intention(FOLLOWING)
    walk.look(0.0, (3.5, 1), seconds=4)
    assert walk.name_at((3.5, 1)) == ""


def come_back(walk, *places):
    walk.drive_to(-4)
    walk.drive_to(-1, *places)
    walk.look(0.0, *places)
    return [track.name for track in walk.people.present if not track.has_left(walk.now)]


def test_a_track_ends_once_its_place_is_seen_empty_from_elsewhere():
    assert come_back(Walk()) == []
    assert come_back(Walk(), (2, 0)) == ["Kim"]


def test_a_place_behind_a_wall_is_not_seen_empty():
    wall = Thing("wall", "wall", (-0.2, 0.0, 1.2), size=(0.1, 3.0, 2.4), fixed=True)
    assert come_back(Walk(wall)) == ["Kim"]


@pytest.mark.parametrize(("state", "count"), [(FOR_PEOPLE, 2), ("", 1)])
def test_only_a_look_round_for_people_shows_that_a_lone_user_has_company(state, count):
    walk = Walk(name="")
    walk.people.hear(Utterance("count the people"), walk.pose, None, ())
    walk.people.follow_intention(Intention("busy", plan=(Task("scan", state=state),)))
    for stop in range(7):
        walk.look(wrap_angle(stop * math.tau / 6), (2, 0), (-2, 1))
    assert len(walk.people.present) == count
    assert walk.people.find("person").position[:2] == (2, 0)


def test_one_misplaced_frame_does_not_make_two_people_of_one():
    walk = Walk()
    kim = walk.people.find("kim")
    for seconds, x in ((0.2, 2.0), (1.2, 3.2), (1.4, 2.0), (1.6, 2.0), (1.8, 2.0)):
        walk.memory.see(Bodies(walk.now + seconds, (Body(kim.body_ids[-1], (x, 0.0, 1.6)),)))
    assert walk.people.present == [kim]
    assert kim.position[0] == 2


def test_a_body_at_the_side_of_the_picture_counts_only_if_it_stays_there():
    walk = Walk()
    kim = walk.people.find("kim")
    sides = ("left_shoulder", 0.96), ("right_shoulder", 1.04)
    shoulders = tuple(Landmark(name, u, 0.4, (2.8, 0.0, 1.4), 0.9) for name, u in sides)
    misplaced, places = Body(kim.body_ids[-1], (2.8, 0.0, 1.6), landmarks=shoulders), []
    for frame in range(1, 11):
        walk.memory.see(Bodies(walk.now + frame * FRAME, (misplaced,)))
        places.append(kim.position[0] if kim.in_view else None)
    assert places == [None] * 4 + [2.8] * 6


@pytest.mark.parametrize(("steps", "name"), [((), ""), ((0.4, 0.8, 1.2), "Kim")])
def test_a_look_alike_elsewhere_is_they_only_if_they_were_walking(steps, name):
    walk = Walk()
    id = walk.people.find("kim").body_ids[-1]
    for y in steps:
        walk.now += FRAME
        walk.memory.see(Bodies(walk.now, (Body(id, (2.0, y, 1.6)),)))
    walk.look(2.0, seconds=3)
    for frame in range(1, 4):
        walk.memory.see(Bodies(walk.now + frame * FRAME, (Body(id, (-1.0, 3.0, 1.6)),)))
    assert walk.name_at((-1.0, 3.0)) == name


@pytest.mark.parametrize(("place", "left"), [((1.0, 0.0), False), ((1.5, 0.9), True)])
def test_someone_behind_another_has_not_left(place, left):
    walk = Walk(others=[place])
    kim = walk.people.find("kim")
    walk.look(0.0, place, seconds=4)
    assert kim.has_left(walk.now) == left


@pytest.mark.parametrize(("intention", "left"), [(FOLLOWING, True), (LEADING, False)])
def test_only_someone_whom_it_follows_has_left_by_being_long_unseen(intention, left):
    walk = Walk()
    kim = walk.people.find("kim")
    walk.people.follow_intention(intention)
    walk.look(0.0, seconds=10)
    assert not kim.has_left(walk.now)
    walk.look(0.0, seconds=6)
    assert kim.has_left(walk.now) == left
