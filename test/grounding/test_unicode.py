"""Full-width letters and decomposed accents read as the plain form does."""

import unicodedata
from functools import partial

import pytest

from rapport.core.speech import Utterance
from rapport.core.things import Thing
from rapport.world.memory import Memory


def full_width(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)


def clauses(interpreter, text, written=str):
    things = [
        Thing("a", written("mug"), (1.5, 0.5, 0.7), colour=written("green")),
        Thing("b", "mug", (1.5, -0.5, 0.7), colour="white"),
        Thing("c", "bowl", (2.0, 0.0, 0.7), names=(written("crème brûlée"),)),
    ]
    return interpreter.interpret(Utterance(text), Memory(things)).clauses


FORMS = pytest.mark.parametrize("form", [full_width, partial(unicodedata.normalize, "NFD")])


@FORMS
@pytest.mark.parametrize(
    "text", ["don't take the green mug", "go back 1.5 metres", "I am Zoë", "get the crème brûlée"]
)
def test_in_an_utterance(interpreter, form, text):
    assert clauses(interpreter, form(text)) == clauses(interpreter, text) != ()


@FORMS
@pytest.mark.parametrize(
    ("text", "id"), [("take the green mug", "a"), ("get the crème brûlée", "c")]
)
def test_in_the_type_name_and_colour_of_a_thing(interpreter, form, text, id):
    (clause,) = clauses(interpreter, text, form)
    assert (clause.object.best.id, clause.object.fit) == (id, "sure")


def test_a_fraction_does_not_run_into_the_number_before_it(interpreter):
    (clause,) = clauses(interpreter, "go forward 1½ metres")
    assert clause.reservation == "amount"
