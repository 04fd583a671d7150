"""What kind of clause each sentence is, and what fills its roles."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.scenes import WORKSHOP

from rapport.core.errors import InputError
from rapport.core.speech import Utterance
from rapport.core.statements import steps_of
from rapport.language.grammar import grammar_of
from rapport.world.memory import Memory

MEMORY = Memory(WORKSHOP)


def steps(interpreter, text):
    statement = interpreter.interpret(Utterance(text), MEMORY)
    parts = (
        ("not" * s.negated, s.act, s.object, s.target, s.state, s.direction)
        for s in steps_of(statement)
    )
    return "; ".join(" ".join(filter(None, each)) for each in parts)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Could you plug the nozzle in the white thing?", "plug nozzle canister"),
        ("grab the orange clip and plug it in the red poll", "take orange; plug orange red_pole"),
        ("disconnect the nozzle from the canister", "unplug nozzle canister"),
        ("walk to the rocket then hand me the mug", "go rocket; bring mug speaker"),
        ("go to rocket find banana bring it here", "go rocket; find banana; bring banana speaker"),
        ("take the banana to the box", "bring banana box"),
        ("take the clip to the left of the nozzle", "take orange"),
        ("I'd like a fruit", "bring banana speaker"),
        ("I need my mug, look for it", "tell mug; find mug"),
        ("would you mind setting the mug next to the lamp", "put mug lamp"),
        ("put the banana on the table in the box", "put banana box"),
        ("put the nozzle on the table near the mug", "put nozzle table"),
        ("pick the banana up and put it down", "take banana; put banana"),
        ("switch the lamp off", "switch lamp off"),
        ("shut the box", "close box closed"),
        ("have a look at the rocket", "look rocket"),
        ("make sure the lamp is off", "inspect lamp"),
        ("follow me to the rocket", "follow speaker rocket"),
        ("Pepper, come with me", "follow speaker"),
        ("turn around and back up", "turn around; go backward"),
        ("stop and come here", "stop; go speaker"),
        ("please don't take the orange clip", "not take orange"),
        ("um take the, uh, the red, I mean the purple clip", "take purple"),
        ("take the orange clip no wait the purple one", "take purple"),
        ("tkae the purpel clpi", "take purple"),
        ("take the clip. It is purple", "take purple"),
        ("there is a nozzle near the rocket", "tell nozzle rocket"),
        ("hello, thank you", ""),
    ],
)
def test_steps(interpreter, text, meant):
    assert steps(interpreter, text) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("well done, thank you", ["social praise", "social thanks"]),
        ("you stupid useless robot", ["social insult"]),
        ("sorry, but please take it", ["social apology", "order"]),
        ("never mind", ["social never_mind"]),
        ("please don't", ["social no"]),
        ("where's the purple clip?", ["question where"]),
        ("what is this", ["question what"]),
        ("what are you holding?", ["question holding"]),
        ("what can you do", ["question abilities"]),
        ("why did you pick that?", ["question why"]),
        ("is the box open", ["question state"]),
        ("the banana is on the table", ["statement located"]),
        ("the lamp is off", ["statement state"]),
        ("this is my mug", ["statement name"]),
        ("purple", ["fragment"]),
        ("in the red pole", ["fragment"]),
        ("blorp the fnord quickly zib", []),
        ("blorp the mug", []),
        ("", []),
    ],
)
def test_kinds_and_topics(interpreter, text, meant):
    clauses = interpreter.interpret(Utterance(text), MEMORY).clauses
    assert [f"{clause.kind} {clause.topic}".strip() for clause in clauses] == meant


@pytest.mark.parametrize("text", ["paint the ceiling", "dance", "cut the banana", "feed the dog"])
def test_an_order_that_no_concept_fits_keeps_its_verb(interpreter, text):
    (clause,) = interpreter.interpret(Utterance(text), MEMORY).clauses
    assert (clause.kind, clause.act, clause.verb.word) == ("order", "", text.split()[0])


@pytest.mark.parametrize("text", ["no, the orange one", "take the orange clip instead"])
def test_corrections(interpreter, text):
    (clause,) = interpreter.interpret(Utterance(text), MEMORY).clauses
    assert clause.correction
    assert clause.object.best.id == "orange"


def test_amounts(interpreter):
    turn, go = interpreter.interpret(Utterance("turn left 90 degrees, go back 2 m"), MEMORY).clauses
    assert (turn.amount, go.amount) == (pytest.approx(math.pi / 2, abs=1e-4), 2)


def test_long_text_is_refused(interpreter):
    statement = interpreter.interpret(Utterance("take the clip " * 100), MEMORY)
    assert not statement.clauses
    assert "1000 characters" in statement.problem


def test_unknown_language(interpreter):
    with pytest.raises(InputError, match="use one of: en"):
        interpreter.interpret(Utterance("hallo", language="xx"), MEMORY)


WORDS = [
    *grammar_of("en").function_words,
    *["take", "put", "go", "clip", "mug", "big", "red", "the", "the", ",", ",", ".", "3"] * 30,
]


@settings(max_examples=300)
@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=16).map(" ".join), st.booleans())
def test_any_text_gets_an_answer(interpreter, text, empty):
    memory = Memory() if empty else MEMORY
    statement = interpreter.interpret(Utterance(text), memory)
    assert statement == interpreter.interpret(Utterance(text), memory)
    for clause in statement.clauses:
        for reference in filter(None, (clause.object, clause.target)):
            assert (reference.fit == "none") == (not reference.chosen)
            for candidate in reference.candidates:
                assert 0 <= candidate.score <= 1
                assert all(0 <= axis.value <= 1 for axis in candidate.axes)
