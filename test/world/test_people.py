"""Several people in front of the whole mind: who spoke, who pointed, and who is trusted."""

import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.soaking.wiring import WholeMind

from rapport.affect.engine import Affect
from rapport.affect.keeping import feelings_store
from rapport.core.bodies import Bodies, Body, Pointing
from rapport.core.feelings import STRANGERS_TRUST, Forget, Incident
from rapport.core.geometry import FloorPose
from rapport.core.speech import Line, Utterance, Word
from rapport.core.statements import steps_of
from rapport.core.tasks import Outcome, Task
from rapport.core.things import Badge, Percepts, Thing, ViewCone
from rapport.world.people import MAX_PRESENT
from rapport.world.storage import Keeper, forget

LEFT = Body("body_1", (2.0, 1.0, 1.6), (-1.0, -0.5, 0.0))
RIGHT = Body("body_2", (2.5, -1.0, 1.6), (-1.0, 0.4, 0.0))
CUPS = Thing("near", "cup", (1.0, 1.5, 0.7)), Thing("far", "cup", (1.0, -1.5, 0.7))
BALL = Thing("ball", "ball", (-1.0, 0.0, 0.7))
AHEAD = ViewCone((0.0, 0.0, 1.3), (1.0, 0.0, 0.1), 1.0, 8.0)


class Room(WholeMind):
    def __init__(self, interpreter, *bodies, folder=None):
        super().__init__(interpreter)
        self.now, self.lines, self.tasks = 1.0, [], []
        if folder:
            self.keeper, self.store = Keeper(folder, self.memory), feelings_store(folder)
            self.affect = Affect(memories=self.store.load())
        self.perceive(Percepts(self.now, (*CUPS, BALL)))
        self.see(*bodies)

    def close(self):
        self.keeper.save(self.now)
        self.keeper.release()
        self.store.save(self.affect.memories(self.now))

    def wait(self, seconds=0.0):
        self.now += seconds
        for output in self.think(self.now):
            self.lines += [output] * isinstance(output, Line)
            self.tasks += [output] * isinstance(output, Task)

    def see(self, *bodies, seconds=0.5, view=AHEAD):
        for _ in range(5):
            self.perceive(Percepts(self.now, (), "head", view))
            self.grounding.changed |= self.memory.see(Bodies(self.now, bodies))
            self.wait(seconds / 5)

    def say(self, text, body=None, **fields):
        self.now += 0.1
        way = (*body.position[:2], 0.0) if body else None
        utterance = Utterance(text, f"u{self.now}", self.now, self.now, "en", direction=way)
        statement = self.hear(replace(utterance, **fields), self.now)
        self.wait()
        return statement

    def who(self, body=None, **fields):
        return self.say("hello", body, **fields).utterance.speaker_id

    def point(self, body, at, id="hold_1", **fields):
        aim = tuple(b - a for a, b in zip(body.position, at.position, strict=True))
        times = {"stamp": self.now, "start": self.now - 1, "end": self.now}
        self.memory.note_pointing(
            Pointing(body.position, aim, id=id, body_id=body.id, **times | fields)
        )

    def lie(self, body):
        self.report(Incident("claim_false", self.who(body)), self.now)

    def trust_in(self, body):
        return self.affect.state(self.now).relationship(self.who(body)).trust

    def taken(self, body):
        return steps_of(self.say("take that cup", body))[0].object


@pytest.fixture
def room(interpreter):
    return Room(interpreter, LEFT, RIGHT)


def body_of(room, id):
    return room.memory.people.find(id).body_ids[-1]


def test_a_voice_goes_to_the_body_that_it_comes_from(room):
    assert [body_of(room, room.who(each)) for each in (RIGHT, LEFT)] == ["body_2", "body_1"]


def test_a_direction_from_the_base_counts_from_where_the_robot_faced_then(room):
    room.memory.move(FloorPose(0, 0, math.pi / 2), room.now - 1)
    room.memory.move(FloorPose(0, 0, 0), room.now + 0.5)  # it turns while the words are recognised
    to_its_right = (0.45, -0.9, 0.0)
    assert body_of(room, room.who(direction=to_its_right, frame="base_link")) == "body_1"


def test_without_a_direction_it_is_whoever_is_near_and_faces_the_robot(interpreter, room):
    assert body_of(room, room.who()) == "body_1"
    room = Room(interpreter, replace(LEFT, facing=(1.0, 0.0, 0.0)), RIGHT)
    assert body_of(room, room.who()) == "body_2"


def test_a_voice_from_where_nobody_was_seen_is_turned_to_and_then_found(room):
    behind = Body("body_3", (-3.0, 0.3, 1.6))
    known = {room.who(LEFT), room.who(RIGHT)}
    unseen = room.who(behind)
    assert unseen not in known
    assert (room.tasks[-1].skill, room.tasks[-1].target.id) == ("attend", unseen)
    room.see(behind)
    assert body_of(room, unseen) == "body_3"


def test_anothers_pointing_is_not_the_speakers(room):
    room.point(RIGHT, CUPS[1])
    assert room.say("take that cup", LEFT).clauses[0].object.fit == "ambiguous"
    room.point(LEFT, CUPS[0])  # with the same id, as from a second camera
    assert (room.taken(LEFT), room.taken(RIGHT)) == ("near", "far")


def test_anothers_pointing_answers_no_question(room):
    room.say("take the cup", LEFT)
    asked = len(room.lines)
    room.wait(3)
    room.decision.on_pointing(
        Pointing(RIGHT.position, (0, 0, -1), id="a", body_id="body_2", start=room.now - 2.5),
        room.now,
    )
    room.wait()
    assert len(room.lines) == asked


@pytest.mark.parametrize("order", ["bring me the ball", "bring the ball", "bring the ball here"])
def test_me_stays_the_one_who_said_it(room, order):
    room.say(order, LEFT)
    room.say("my name is Sam", LEFT)
    room.say("hello", RIGHT)
    while (task := room.tasks[-1]).skill != "give":
        room.decision.on_outcome(Outcome("done", task.id), room.now)
        room.wait(1)
        assert room.tasks[-1] is not task
    assert task.target.position == LEFT.position
    assert room.lines[-1].addressee_id == room.who(RIGHT)


def test_a_pointing_outlasts_the_turn_of_the_head_for_one_utterance(interpreter):
    room = Room(interpreter, LEFT)
    room.point(LEFT, CUPS[1])
    room.see(seconds=6, view=ViewCone((0, 0, 1.3), (0, -1, 0), 0.6, 8))
    assert room.say("take that cup").clauses[0].object.best.id == "far"
    room.wait(1)
    assert room.say("put it there").clauses[0].target.fit == "none"


def test_two_cameras_make_one_person_and_one_pointing(room):
    other_view = [
        replace(LEFT, id="body_2", position=(2.2, 1.1, 1.6)),
        replace(RIGHT, id="body_1", position=(2.4, -0.8, 1.6)),
    ]
    ids = room.who(LEFT), room.who(RIGHT)
    for _ in range(3):
        room.see(*other_view)
        room.see(LEFT, RIGHT)
    room.point(LEFT, CUPS[0])
    room.point(other_view[0], CUPS[0], id="hold_7", start=room.now - 0.8)
    assert (room.who(LEFT), room.who(RIGHT)) == ids
    assert len(room.memory.snapshot(0).people) == 2
    assert len(room.memory.pointings_for(Utterance("", speaker_id=ids[0]))) == 1


def test_a_name_is_answered_and_what_they_did_before_goes_with_it(room):
    room.lie(LEFT)
    room.say("who am I?", LEFT)
    room.say("i am kim", LEFT)
    room.say("Who am I?", LEFT)
    room.wait(5)
    assert [line.text for line in room.lines[-3:]] == [
        "I don't know your name yet. You can tell me.",
        "Nice to meet you, Kim.",
        "You are Kim.",
    ]
    assert room.trust_in(LEFT) < room.trust_in(RIGHT) == STRANGERS_TRUST


def test_a_misheard_name_is_put_right_and_another_persons_is_refused(room):
    room.lie(LEFT)
    room.say("I am Pam", LEFT)
    room.say("no, my name is Sam", LEFT)
    assert list(room.memory.people.names) == ["sam"]
    assert room.trust_in(LEFT) < STRANGERS_TRUST
    room.say("I am Sam", RIGHT)
    assert room.lines[-1].kind == "question"
    assert room.who(RIGHT) != "sam"


def test_people_who_share_a_keyboard_keep_their_own_records(interpreter):
    room = Room(interpreter)
    room.say("I am Kim")
    room.lie(None)
    room.wait(60)
    room.say("I am Sam")
    assert room.trust_in(None) == STRANGERS_TRUST
    room.say("I am Kim")
    assert room.trust_in(None) < STRANGERS_TRUST


def test_a_badge_names_its_wearer_once(room):
    room.lie(RIGHT)
    badge = Badge(room.now, "José", (2.45, -1.0, 1.3))
    assert room.grounding.on_badge(replace(badge, position=(2.45, -1, 0.2)), room.now) is None
    room.affect.introduce(room.grounding.on_badge(badge, room.now))
    room.see(LEFT, RIGHT, seconds=2)
    assert (room.lines[-1].text, room.lines[-1].addressee_id) == ("Hello, José.", "jose")
    assert room.trust_in(RIGHT) < STRANGERS_TRUST
    room.wait(30)
    room.see(LEFT, RIGHT)
    room.say("call me Pepe", RIGHT)
    assert room.grounding.on_badge(replace(badge, stamp=room.now), room.now) is None


def test_whoever_takes_the_place_of_one_who_left_is_a_stranger(room):
    room.say("I am Kim", LEFT)
    room.lie(LEFT)
    room.see(RIGHT, seconds=4)
    room.see(replace(LEFT, id="body_3"), RIGHT)
    assert room.trust_in(LEFT) == STRANGERS_TRUST


def test_one_who_was_only_out_of_view_is_known_again(room):
    room.say("I am Kim", LEFT)
    room.see(seconds=60, view=ViewCone((0, 0, 1.3), (-1, 0, 0), 0.6, 8))
    room.see(replace(LEFT, id="body_9"))
    assert room.who(LEFT) == "kim"


def test_after_a_restart_only_a_name_brings_a_relationship_back(interpreter, tmp_path):
    room = Room(interpreter, LEFT, folder=tmp_path)
    room.lie(LEFT)
    room.see(LEFT, RIGHT)
    room.lie(RIGHT)
    room.say("I am Kim", RIGHT)
    room.close()
    room = Room(interpreter, LEFT, folder=tmp_path)
    assert room.trust_in(LEFT) == STRANGERS_TRUST
    room.lie(LEFT)
    room.say("I am Kim", LEFT)
    assert "Kim" in room.lines[-1].text and "meet" not in room.lines[-1].text
    assert room.trust_in(LEFT) == pytest.approx(STRANGERS_TRUST / 4)
    room.close()
    assert "stranger" not in (tmp_path / "feelings.json").read_text()


def test_one_person_alone_needs_no_name(interpreter, tmp_path):
    room = Room(interpreter, LEFT, folder=tmp_path)
    room.lie(None)
    room.see(seconds=30)
    room.see(RIGHT, seconds=5)
    assert room.who() == "person"
    room.close()
    assert Room(interpreter, RIGHT, folder=tmp_path).trust_in(None) < STRANGERS_TRUST


def test_speech_that_goes_on_is_not_answered_or_felt_twice(interpreter):
    room = Room(interpreter, LEFT)
    words = (Word("Great", 1.0, 1.2),)
    room.say("Great job,", stamp=1.0, end=1.5, words=words)
    room.say("Great job, thank you!", stamp=1.0, end=2.5, words=words)
    once = Room(interpreter, LEFT)
    once.say("Great job, thank you!")
    assert len(room.lines) == 1
    assert room.affect.state(9).relationships == once.affect.state(9).relationships


PLACES = st.tuples(st.floats(-6, 6), st.floats(-6, 6), st.just(1.6))
BODIES = st.lists(st.builds(Body, st.sampled_from("abcd"), PLACES), max_size=30)
WORDS = st.sampled_from(["", "hello", "I am Sam", "I am Kim", "who am I"])


@settings(max_examples=25)
@given(st.lists(st.tuples(st.floats(-20, 400), BODIES, WORDS, st.none() | PLACES), max_size=8))
def test_ids_are_unique_and_people_bounded_whatever_happens(interpreter, happenings):
    room = Room(interpreter)
    for seconds, bodies, text, voice in happenings:
        room.now = max(room.now + seconds, 1.0)
        room.see(*bodies)
        if text:
            assert not room.say(text, direction=voice).problem
        ids = [track.id for track in room.memory.people.tracks]
        assert len(set(ids)) == len(ids) <= MAX_PRESENT


def test_a_claim_that_nobody_follows_up_lapses(room):
    room.say("there is a key near the ball", LEFT)
    assert "claimed_key_1" in room.memory.things
    room.now += 3700
    room.say("hello", LEFT)
    assert "claimed_key_1" not in room.memory.things


@pytest.mark.parametrize("request_", [Forget("Sam"), Forget(everything=True)])
def test_a_forgotten_name_does_not_come_back_with_the_next_visitor(interpreter, request_):
    room = Room(interpreter, LEFT)
    room.say("hello")
    room.say("my name is Sam")
    forget(room.memory, request_)
    room.affect.forget(request_, room.now)
    room.report(Incident("insult", "person"), room.now)
    room.see(RIGHT)
    room.say("you stupid robot")
    ids = {each.id for each in room.affect.memories(room.now).relationships}
    assert ids and "sam" not in ids
