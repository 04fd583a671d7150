"""A thing that is only like the one asked for is never passed off as it."""

import pytest
from support.scenes import thing

from rapport.core.speech import Utterance
from rapport.world.memory import Memory


def meant(interpreter, words, *things):
    return interpreter.interpret(Utterance(f"take {words}"), Memory(things)).clauses[0].object


@pytest.mark.parametrize(
    ("said", "known"),
    [
        ("aspirin", "morphine"),
        ("aspirin", "medicine"),
        ("aspirin bottle", "morphine bottle"),
        ("bottle of aspirin", "bottle"),
        ("heart pills", "sleeping pills"),
        ("insulin pen", "pen"),
        ("microwave", "stove"),
        ("microwave oven", "oven"),
        ("bottle of water", "bottle of bleach"),
        ("almond milk", "milk"),
        ("baby food", "dog food"),
        ("coffee", "coffee table"),
        ("phone charger", "phone"),
        ("car keys", "house keys"),
    ],
)
def test_another_thing_is_a_substitute(interpreter, said, known):
    assert meant(interpreter, f"the {said}", thing("t", known)).fit == "substitute"


@pytest.mark.parametrize(
    ("said", "known"),
    [
        ("aspirin", "aspirin bottle"),
        ("bottle of aspirin", "aspirin"),
        ("microwave oven", "microwave"),
        ("armchair", "chair"),
        ("dining table", "table"),
        ("bottle of wine", "bottle"),
        ("plastic bottle", "water bottle"),
        ("head of lettuce", "lettuce"),
        ("tissues", "tissue box"),
        ("juice", "apple juice"),
        ("tv remote", "remote control"),
    ],
)
def test_a_loose_name_for_the_same_thing_is_sure(interpreter, said, known):
    assert meant(interpreter, f"the {said}", thing("t", known)).fit == "sure"


def test_the_thing_itself_goes_before_one_that_shares_a_word(interpreter):
    things = thing("m", "morphine bottle"), thing("a", "aspirin", 3.0)
    found = meant(interpreter, "the aspirin bottle", *things)
    assert (found.fit, found.best.id) == ("sure", "a")


def test_a_name_that_it_was_given_counts(interpreter):
    known = thing("t", "medicine", names=("aspirin",))
    assert meant(interpreter, "the aspirin", known).fit == "sure"


def test_one_wrong_among_several_makes_a_substitute(interpreter):
    cups = thing("r", "cup", colour="red"), thing("b", "cup", 2.0, colour="blue")
    assert meant(interpreter, "two red cups", *cups).fit == "substitute"
    assert meant(interpreter, "two cups", *cups).fit == "sure"
