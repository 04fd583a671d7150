"""How people tell one piece of furniture from others, and what must not be taken for that."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.languages import needs_words

from rapport.core.speech import Utterance
from rapport.core.statements import Context
from rapport.core.things import Referent, Thing
from rapport.language.grammar import DescriptionWords
from rapport.world.memory import Memory


def piece(id, kind, colour, y, degrees, side=0.5, x=4.0):
    yaw = math.radians(degrees)
    return Thing(id, kind, (x, y, 0.4), colour=colour, size=(side,) * 3, yaw=yaw)


# The chair that faces left stands on the right.
ROOM = [
    piece("away", "chair", "yellow", 2, 0),
    piece("towards", "chair", "grey", 1, 180, x=3.0),
    piece("right", "chair", "red", 0, -90, x=5.0),
    piece("left", "chair", "red", -1, 90, side=0.9, x=6.0),
    piece("desk", "desk", "green", -2, 180),
    piece("sofa", "sofa", "blue", -3, 0, side=1.0),
    Thing("window", "window", (5.5, 6.0, 0.4)),
]
KITCHEN = [
    piece("yellow", "bottle", "yellow", 0, 0),
    piece("white", "bottle", "white", 1, 0),
    piece("stool", "stool", "brown", 2, 0),
]


@pytest.fixture
def read(interpreter):
    def read(text, things=ROOM, language="en", **context):
        said = Utterance(text, language=language)
        return interpreter.interpret(said, Memory(things), Context(**context)).clauses

    return read


def outcome(clauses):
    (clause,) = clauses
    assert not clause.reservation
    return " ".join([clause.object.fit, *(each.id for each in clause.object.chosen)])


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("the chair facing left", "left"),
        ("the left-facing chair", "left"),
        ("the chair with its back to the right", "left"),
        ("the chair turned towards the window", "left"),
        ("the red chair with its back to the window", "right"),
        ("the red chair facing away from the window", "right"),
        ("the chair with its back to me", "away"),
        ("the chair that I see from behind", "away"),
        ("the chair, rear view", "away"),
        ("the chair whose seat I can't see", "away"),
        ("the chair facing the wall", "away"),
        ("the chair whose seat I can see", "towards"),
        ("the chair turned this way", "towards"),
        ("the 2nd chair from the back", "right"),
        ("red chair 2 from the right", "right"),
        ("the mustard chair", "away"),
        ("the pewter one that you sit on", "towards"),
        ("the burgandy chair that looks smaller", "right"),
        ("the redish chair, not as small as the other", "left"),
        ("the lrage red armchiar", "left"),
        ("the coutch", "sofa"),
        ("the seating for three", "sofa"),
        ("the thing with drawers", "desk"),
    ],
)
def test_a_description_finds_its_piece(read, said, meant):
    assert outcome(read(f"take {said}")) == f"sure {meant}"


@pytest.mark.parametrize(
    ("language", "said", "meant"),
    [
        ("it", "prendi la sedia che mi dà le spalle", "away"),
        ("it", "prendi la 4ª sedia da sinistra", "left"),
        ("es", "coge la silla granate con el respaldo hacia la derecha", "left"),
        ("fr", "prends la chasie anthracite", "towards"),
        ("fr", "prends la 2e chaise en partant de la gauche", "towards"),
    ],
)
def test_other_languages_describe_alike(read, language, said, meant):
    assert outcome(read(said, ROOM[:4], needs_words(language))) == f"sure {meant}"


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("the lager red chair", "ambiguous left"),
        ("the teal one", "ambiguous sofa"),
        ("the yellow char", "substitute away"),
        ("the small green disk", "substitute desk"),
        ("the disk", "none"),
    ],
)
def test_a_guess_ranks_things_and_settles_nothing(read, said, expected):
    assert outcome(read(f"take {said}")) == expected


@pytest.mark.parametrize("said", ["coffee", "some chocolate", "mustard", "the cream", "the olivve"])
def test_a_food_is_not_whatever_has_its_colour(read, said):
    assert outcome(read(f"bring me {said}", KITCHEN)) == "none"


@pytest.mark.parametrize("said", ["1st row 3rd column", "3rd column 1st row", "top row 3rd one"])
def test_each_ordinal_keeps_its_own_line(read, said):
    cells = [(row, column) for row in (1, 2, 3) for column in (1, 2, 3)]
    shelves = [Thing(f"{r}{c}", "box", (3.0, -0.5 * c, 2 - 0.5 * r)) for r, c in cells]
    assert outcome(read(f"take the box in the {said}", shelves)) == "sure 13"


def test_a_bottle_of_mustard_need_not_be_yellow(read):
    assert not outcome(read("take the mustard bottle", KITCHEN)).startswith("sure")
    assert outcome(read("take the mustard yellow bottle", KITCHEN)) == "sure yellow"


@pytest.mark.parametrize(("said", "meant"), [("mustard", "away"), ("the bigger one", "left")])
def test_a_shade_or_a_comparative_answers_a_question(read, said, meant):
    clauses = read(said, among=(Referent(id="away"), Referent(id="left")))
    assert (clauses[0].kind, outcome(clauses)) == ("fragment", f"sure {meant}")


@pytest.mark.parametrize("said", ["the biggest chair?", "which is the biggest chair"])
def test_a_comparison_can_still_be_asked_for(read, said):
    assert [(each.kind, each.topic) for each in read(said)] == [("question", "biggest")]


@pytest.mark.parametrize(
    "said",
    [
        "I can't see the screen",
        "turn the chair so I can see the seat",
        "put the chair facing me",
        "go to the desk on the 10th",
        "get a chair for two",
        "Teall took the coutch",
    ],
)
def test_such_words_make_no_order_for_now(read, said):
    assert all(each.kind != "order" or each.reservation for each in read(said))


def test_back_to_me_is_still_a_destination(read):
    (clause,) = read("bring the red chair back to me")
    assert (clause.target.best.id, clause.object.fit) == ("speaker", "ambiguous")


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.permutations(["red", "large", "facing left", "in the back row"]), st.sampled_from(" ,"))
def test_details_may_come_in_any_order(interpreter, details, joint):
    said = Utterance(f"take the chair{joint} " + f"{joint} ".join(details))
    assert outcome(interpreter.interpret(said, Memory(ROOM)).clauses) == "sure left"


def test_a_template_must_name_a_list_that_there_is():
    with pytest.raises(ValueError, match="names a list that is not under `lists`"):
        DescriptionWords(views={"away": ["<rear> view"]})


def test_a_person_never_stands_in_for_a_thing(interpreter):
    memory = Memory([Thing("kim", "person", (2.0, 0.0, 1.0))])
    (clause,) = interpreter.interpret(Utterance("bring me the brick"), memory).clauses
    assert clause.object.fit == "none"
