"""How long a stop lasts, and what else ends a motion."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.bodies import Bodies, Body
from rapport.core.things import Thing

NO_ORDERS = [
    "the table!",
    "the orange one",
    "no, the orange one",
    "oh my god",
    "yes",
    "no",
    "hello",
    "never mind",
    "where is the banana?",
    "don't take the banana",
    "juggle the clips",
    "take the table",
]
DOCK = Thing("dock", "charger", (0.0, -3.0, 0.1), fixed=True)
BALL = Thing("ball", "ball", (-2.0, -2.0, 0.1))


def walk(talk, y):
    talk.now += 1
    talk.memory.see(Bodies(talk.now, (Body("b", (2.2, y, 1.6)),)))
    talk.think()


@given(
    st.sampled_from(["take the purple clip", "take the clip", "follow me", "take an apple"]),
    st.sampled_from(["stop", "Stop! The table!"]),
    st.lists(st.sampled_from(NO_ORDERS), max_size=5),
)
def test_nothing_but_an_order_ends_a_stop(new_talk, order, stop, words):
    talk = new_talk("curious")
    talk.hear(order)
    talk.hear(stop)
    assert talk.task is None
    talk.tasks.clear()
    talk.perceive(DOCK, BALL)
    talk.mind.on_battery(0.05)
    talk.say(*words).wait(1000)
    assert not talk.tasks


def test_an_order_ends_a_spoken_stop_and_frees_its_own_goals(new_talk):
    talk = new_talk("curious").say("stop", "take the banana")
    assert talk.did == ["take banana"]
    talk.perceive(BALL)
    assert talk.task.target.id == "ball"


def test_an_order_that_needs_a_question_ends_it_once_answered(talk):
    assert talk.say("stop", "take the clip", "the purple one").did == ["take purple"]


def test_it_says_that_a_stop_keeps_it_from_the_charger(talk):
    talk.say("stop").perceive(DOCK)
    talk.mind.on_battery(0.05)
    talk.wait(100)
    assert ["battery" in line.text for line in talk.lines] == [False, True]


@pytest.mark.parametrize("source", ["", "dashboard", "driver", "wizard", "ros4hri", "script_1"])
@pytest.mark.parametrize("answer", ["yes", "yes, take the banana"])
def test_after_the_button_an_order_needs_a_yes(talk, source, answer):
    talk.stop(source)
    talk.say("stop", "take the banana")
    assert talk.kinds[-1] == "question" and not talk.tasks
    assert talk.say(answer, "turn left").did == ["take banana", "turn"]


@pytest.mark.parametrize(
    "answers",
    [
        ["no", "yes"],
        ["never mind", "yes"],
        ["stop", "yes"],
        ["the table", "yes"],
        ["where is the lamp?", "okay"],
        ["thank you", "okay"],
        ["take the banana", "take the banana"],
        ["no", "turn left"],
        ["okay, don't take it"],
    ],
)
def test_no_other_answer_ends_the_buttons_stop(talk, answers):
    talk.stop()
    assert not talk.say("take the banana", *answers).tasks


def test_a_doubtful_yes_leaves_the_question_open(talk):
    talk.stop()
    talk.say("take the banana").hear("yes", confidence=0.3)
    assert not talk.tasks
    assert talk.say("yes").did == ["take banana"]


@pytest.mark.parametrize(("source", "moves"), [("script_1", True), ("dashboard", False)])
def test_a_script_ends_only_a_scripts_stop_unasked(talk, source, moves):
    talk.stop(source)
    talk.hear("take the banana", sender="script_2-")
    assert bool(talk.tasks) == moves


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("take the purple clip", "cancel"),
        ("take the purple clip", "don't touch that"),
        ("take the purple clip", "don't go there"),
        ("take the umbrella", "don't take the umbrella"),
        ("take an apple", "don't take the apple"),
        ("come here", "don't come here"),
    ],
)
def test_an_order_that_is_called_off_leaves_it_still(talk, order, words):
    talk.say("put the banana on the table").hear(order)
    talk.hear(words)
    assert talk.task is None


def test_cancel_ends_the_running_order_and_those_behind_it_for_good(talk):
    talk.hear("take the purple clip")
    talk.hear("go to the table")
    assert not talk.say("cancel", "the red pole!").did


def test_a_ban_on_a_place_ends_a_search_that_leads_there(talk):
    talk.hear("take the umbrella")
    talk.finish()
    assert talk.task.target.id == "table"
    talk.hear("don't go to the table")
    assert talk.task is None


@pytest.mark.parametrize("words", ["don't take the banana", "don't stop", "hello"])
def test_a_ban_on_something_else_lets_it_go_on(talk, words):
    talk.hear("take the purple clip")
    assert talk.say(words).did == ["take purple"]


@pytest.mark.parametrize(
    ("words", "follows"),
    [("don't follow me", False), ("cancel", False), ("don't take the banana", True)],
)
@pytest.mark.parametrize("under_way", [False, True])
def test_following_can_be_called_off(talk, words, follows, under_way):
    talk.say("follow me")
    if under_way:
        walk(talk, 0.7)
        assert talk.task.skill == "go"
    talk.say(words).tasks.clear()
    for y in (0.7, 1.1, 1.5):
        walk(talk, y)
    assert any(task.skill == "go" for task in talk.tasks) == follows


@pytest.mark.parametrize("words", ["don't go there", "don't touch the ball", "cancel", "no"])
@pytest.mark.parametrize(("thing", "battery"), [(BALL, 1.0), (DOCK, 0.05)])
def test_its_own_trips_can_be_called_off(new_talk, words, thing, battery):
    talk = new_talk("curious")
    talk.mind.on_battery(battery)
    talk.perceive(thing)
    assert talk.task.target.id == thing.id
    talk.hear(words)
    talk.wait(100)
    assert talk.task is None


def test_it_halts_when_it_cannot_hear_and_does_not_go_on_by_itself(talk):
    talk.hear("take the banana")
    talk.mind.on_ears("down", talk.now)
    talk.think()
    assert talk.task is None and "hearing" in talk.lines[-1].text
    assert talk.say("turn left").kinds == ["accept", "cannot", "cannot"]
    talk.mind.on_ears("up", talk.now)
    talk.wait(100)
    assert len(talk.tasks) == 1
    assert talk.say("turn left").did == ["turn"]


def test_it_lets_go_even_while_it_cannot_hear(talk):
    talk.say("take the banana").mind.on_ears("down", talk.now)
    assert talk.say("put it down").did == ["take banana", "put banana"]


@pytest.mark.parametrize(("then", "did"), [("up", ["turn"]), ("down", [])])
def test_an_order_waits_for_ears_that_are_starting(talk, then, did):
    talk.mind.on_ears("starting", talk.now)
    assert not talk.say("turn left").tasks
    talk.mind.on_ears(then, talk.now)
    talk.think()
    talk.work()
    assert talk.did == did
