"""Requests for a gesture, and talk that only mentions one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.languages import needs_words

from rapport.core.speech import Utterance
from rapport.core.things import Thing
from rapport.decision.outlook import begins_motion
from rapport.expression.repertoire import load_repertoire
from rapport.grounding.interpreter import Interpreter
from rapport.language.performances import gesture_words
from rapport.world.memory import Memory

DOOR = Thing("door", "door", (3.0, 2.0, 1.0), fixed=True)
MOVES = """
gestures:
  high_five:
    meaning: Well done.
    asked_as: {en: [slap hands, gimme five]}
    keys: [{seconds: 0.5, arm: {fore: up}}]
"""


def read(interpreter, text, language="en", things=(DOOR,)):
    return interpreter.interpret(Utterance(text, language=language), Memory(things))


def asked(*arguments, **options):
    clauses = read(*arguments, **options).clauses
    return [c.state for c in clauses if c.act == "perform" and not (c.negated or c.reservation)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Hello, could you wave at us please?", ["wave"]),
        ("nod your head", ["nod"]),
        ("take a deep bow", ["bow"]),
        ("shrug and then clap your hands", ["shrug", "clap"]),
        ("would you mind nodding your head", ["nod"]),
        ("give the woman a wave", ["wave"]),
        ("clap for the woman", ["clap"]),
        ("go to the door and wave goodbye", ["wave"]),
        ("do the either or gesture", ["either_or"]),
    ],
)
def test_a_request_names_its_gesture(interpreter, text, names):
    assert asked(interpreter, text) == names


@pytest.mark.parametrize(
    "text",
    [
        *("a heat wave", "the person who is waving", "he gave me a nod", "don't wave"),
        *("people wave and nod", "she said wave", "wave the flag", "nod off", "I will take a bow"),
        *("wave of panic", "cheer up", "Tom, wave", "wave in ten minutes", "do not nod or shrug"),
        *("the wave hit the boat", "tell Kim to wave", "make Kim bow", "bow and arrow", "waving"),
        *("wave with your left hand", "wave in the kitchen", "wave to the left"),
    ],
)
def test_a_mention_is_no_request(interpreter, text):
    assert asked(interpreter, text) == []


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("it", "puoi fare un inchino?", "bow"),
        ("es", "encógete de hombros", "shrug"),
        ("fr", "peux-tu hocher la tête ?", "nod"),
    ],
)
def test_other_languages(interpreter, language, text, name):
    assert asked(interpreter, text, needs_words(language)) == [name]


def test_a_thing_of_that_name_comes_first(interpreter):
    bow = Thing("bow", "bow", (1.0, 0.0, 0.7))
    assert read(interpreter, "give me a bow", things=[bow]).clauses[0].act == "bring"


def test_only_a_turn_to_something_counts_as_moving(interpreter):
    known = Memory([DOOR]).snapshot(0.0)
    texts = "wave at me", "wave at the door"
    assert [begins_motion(read(interpreter, each), known) for each in texts] == [False, True]


def test_a_labs_gesture_goes_by_its_name_and_its_words(interpreter, tmp_path):
    (path := tmp_path / "moves.yaml").write_text(MOVES)
    own = Interpreter(gestures=path)
    for text in ("high five!", "give me a high-five", "can you slap hands?", "gimme five"):
        assert (asked(own, text), asked(interpreter, text)) == (["high_five"], [])


@pytest.mark.parametrize("language", ["en", "it", "es", "fr"])
def test_every_listed_word_names_a_gesture(language):
    named = {name for table in gesture_words(language)._names.values() for name in table.values()}
    assert named == {name for name, each in load_repertoire().gestures.items() if not each.aimed}


@given(
    st.lists(
        st.sampled_from(
            [
                "do",
                "a",
                "the",
                "wave",
                "bow",
                "gesture",
                "at",
                "me",
                "İ",
                "ß",
                "-",
                "_",
                "'",
                ",",
                "nod",
            ]
        )
    )
)
def test_any_words_give_a_known_gesture_or_none(interpreter, words):
    assert set(asked(interpreter, " ".join(words))) <= {"wave", "bow", "nod"}
