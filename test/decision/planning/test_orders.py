from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.things import Thing


@pytest.mark.parametrize(
    ("order", "skills", "did"),
    [
        ("take the orange clip", "go take attend", ["take orange"]),
        ("bring me the banana", "go take go give attend", ["take banana", "bring banana speaker"]),
        (
            "put the banana on the table",
            "go take go put attend",
            ["take banana", "put banana table"],
        ),
        (
            "plug the banana in the red pole",
            "go take go plug attend",
            ["take banana", "plug banana red"],
        ),
        ("unplug the lamp", "go unplug attend", ["unplug lamp"]),
        ("switch on the lamp", "go set attend", ["switch lamp"]),
        ("find the banana", "go look attend", ["find banana"]),
        ("go to the table", "go attend", ["go table"]),
        ("look at the table", "look", ["look table"]),
        ("turn left", "turn", ["turn"]),
        ("move forward", "move", ["go"]),
        ("look up", "look", ["look"]),
        ("come back", "go attend", ["go speaker"]),
        ("get away from the lamp", "retreat attend", ["go lamp"]),
        ("follow me", "go attend", ["follow speaker"]),
    ],
)
def test_an_order_becomes_a_plan(talk, order, skills, did):
    talk.say(order)
    assert [task.skill for task in talk.tasks] == skills.split()
    assert talk.did == did
    assert talk.kinds == ["accept", "report"]
    assert talk.mind.intention.activity == "idle"


def test_what_is_held_is_put_down_before_something_else_is_taken(talk):
    talk.say("take the orange clip", "take the banana")
    assert [(t.skill, t.object.id) for t in talk.tasks if t.object] == [
        ("take", "orange"),
        ("put", "orange"),
        ("take", "banana"),
    ]
    assert talk.did == ["take orange", "take banana"]


def test_left_is_the_speakers_left(talk):
    talk.say("take the banana", "put it on the left")
    assert talk.tasks[-2].target.position == pytest.approx((0, -0.8, 0))


def test_all_of_a_kind_are_handled_in_turn(talk):
    talk.say("put all the clips on the table")
    assert sorted(d for d in talk.did if "put" in d) == ["put orange table", "put purple table"]


def test_an_order_given_meanwhile_waits_its_turn(talk):
    talk.hear("take the orange clip")
    talk.say("plug it in the red pole")
    assert talk.did == ["take orange", "plug orange red"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("zarg the flimp", "not_understood"),
        ("juggle the clips", "cannot"),
        ("take the table", "cannot"),
    ],
)
def test_not_understanding_and_not_being_able_are_different_answers(talk, text, kind):
    assert talk.say(text).kinds == [kind]
    assert not talk.tasks


def test_a_reply_is_not_worded_the_same_twice_running(talk):
    texts = [line.text for line in talk.say(*["zarg flimp"] * 6).lines]
    assert all(a != b for a, b in pairwise(texts))


def test_it_looks_for_what_it_does_not_know(talk):
    talk.hear("take the hammer and bring it to me")
    assert talk.task.skill == "scan"
    talk.perceive(Thing("hammer", "hammer", (-1.0, -1.0, 0.7)))
    talk.work()
    assert talk.did == ["take hammer", "bring hammer speaker"]


def test_it_looks_behind_big_things_before_it_gives_up(talk):
    talk.say("take the umbrella")
    assert [task.relation for task in talk.tasks if task.skill == "go"] == ["behind"]
    assert talk.kinds[-1] == "cannot"
    assert not talk.did


def test_it_heads_for_the_new_place_of_a_thing_that_moved(talk):
    talk.hear("take the banana")
    talk.perceive(Thing("banana", "banana", (-2.0, -2.0, 0.7)))
    talk.think()
    assert [task.target.position for task in talk.tasks] == [(1.0, -0.5, 0.7), (-2.0, -2.0, 0.7)]


def test_it_looks_around_and_tries_again_when_a_thing_is_not_there(talk):
    talk.hear("take the banana")
    talk.finish()
    talk.finish("not_found")
    talk.work()
    assert [task.skill for task in talk.tasks] == ["go", "take", "scan", "go", "take", "attend"]


@pytest.mark.parametrize("status", ["no_path", "out_of_reach", "unsupported", "failed"])
def test_a_failure_is_told_and_ends_the_orders_that_depend_on_it(talk, status):
    talk.hear("take the banana and put it on the table")
    talk.finish(status)
    talk.work()
    assert (talk.kinds, talk.did) == (["accept", "cannot"], [])


def test_it_flees_from_what_hurts(talk):
    talk.hear("take the orange clip")
    talk.finish()
    talk.finish("hurt", "orange")
    assert talk.mind.intention.goals[0].name == "flee"
    talk.work()
    assert [(e.event, e.object) for e in talk.events] == [("hurt", "orange"), ("fled", "orange")]


def test_what_follows_a_stop_in_the_same_breath_stands(talk):
    talk.hear("take the purple clip")
    talk.say("stop and go to the table")
    assert talk.did == ["go table"]


def test_an_order_that_a_stop_overtook_is_dropped(talk):
    talk.now += 5
    talk.stop()
    talk.now -= 3
    assert not talk.say("take the banana").tasks


TEXTS = [
    "take the clip",
    "the purple one",
    "no, the orange one",
    "bring me all the clips",
    "plug it in the pole",
    "the red one",
    "put it down",
    "take this",
    "take an apple then put it there",
    "go",
    "follow me",
    "don't take it",
    "never mind",
    "yes",
    "no",
    "where is it?",
    "why did you pick that?",
    "zarg",
]
OUTCOMES = ["done"] * 6 + ["not_found", "no_path", "hands_full", "not_held", "hurt", "cancelled"]
HAPPENINGS = st.lists(st.sampled_from(TEXTS + OUTCOMES), max_size=25)


def live_through(talk, happenings):
    for happening in happenings:
        if happening not in OUTCOMES:
            talk.hear(happening)
        elif talk.task:
            talk.finish(happening)


@given(HAPPENINGS)
def test_stop_always_wins(new_talk, happenings):
    talk = new_talk()
    live_through(talk, happenings)
    talk.stop()
    talk.now += 1000
    talk.think()
    assert talk.task is None
    assert talk.mind.intention.activity == "idle"


@given(HAPPENINGS, st.sampled_from(TEXTS))
def test_every_utterance_is_answered_and_no_plan_sticks(new_talk, happenings, text):
    talk = new_talk()
    live_through(talk, happenings)
    said = len(talk.lines)
    talk.say(text)
    assert len(talk.lines) > said
    assert talk.mind.intention.activity != "busy"


@pytest.mark.parametrize(
    ("then", "did"), [("never mind", []), ("no", []), ("no, take the banana", ["take banana"])]
)
def test_an_order_about_several_things_is_called_off_whole(talk, then, did):
    talk.hear("put all the clips on the table")
    assert talk.task
    assert talk.say(then).did == did
