"""Descriptions in the shipped flat, which has walls and several kinds of table."""

import pytest
from support.flat import flat

from rapport.core.speech import Utterance
from rapport.world.memory import Memory


def meant(interpreter, text):
    return interpreter.interpret(Utterance(text), Memory(flat().things())).clauses[0].object


def test_no_wall_is_among_the_things_on_a_table(interpreter):
    things = meant(interpreter, "what is on the kitchen table?").chosen
    assert {each.id for each in things} == {"apple", "banana", "red_cup"}


def test_the_biggest_on_the_table_is_not_on_the_desk(interpreter):
    biggest = meant(interpreter, "bring me the biggest thing on the table")
    assert {each.id for each in (*biggest.chosen, *biggest.rivals)} <= {"banana", "red_cup"}


@pytest.mark.parametrize(("most", "id"), [("biggest", "laptop"), ("smallest", "pen")])
def test_usual_sizes_stand_in_for_unknown_ones(interpreter, most, id):
    thing = meant(interpreter, f"bring me the {most} thing on the desk")
    assert (thing.fit, thing.best.id) == ("sure", id)
