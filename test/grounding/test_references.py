"""Which thing a phrase stands for."""

import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.scenes import WORKSHOP, thing

from rapport.core.bodies import Bodies, Body
from rapport.core.speech import Utterance
from rapport.core.statements import Context, Score
from rapport.core.things import Referent
from rapport.world.memory import Memory

ROW = [thing(name, "cup", y=0.6 - 0.3 * at) for at, name in enumerate("abcde")]
CLIPS = (Referent(id="orange"), Referent(id="purple"))


@pytest.fixture
def refer(interpreter):
    def refer(text, things=WORKSHOP, **context):
        memory = things if isinstance(things, Memory) else Memory(things)
        return interpreter.interpret(Utterance(text), memory, Context(**context)).clauses[0].object

    return refer


def outcome(reference):
    return " ".join([reference.fit, *(each.id for each in reference.chosen)])


@pytest.mark.parametrize(
    ("said", "kind", "fit"),
    [
        ("remote", "remote control", "sure"),
        ("cushion", "pillow", "sure"),
        ("couch", "sofa", "sure"),
        ("cup", "CoffeeCup", "sure"),
        ("fruit", "banana", "sure"),
        ("square", "cube", "sure"),
        ("frobnicator", "frobnicator", "sure"),
        ("slice of bread", "bread", "sure"),
        ("apple", "banana", "substitute"),
        ("apple", "table", "none"),
        ("nozzle", "clip", "none"),
        ("cap", "cup", "none"),
        ("room", "box", "none"),
    ],
)
def test_nouns(refer, said, kind, fit):
    assert refer(f"take the {said}", [thing("it", kind)]).fit == fit


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("take the violet clip", "sure purple"),
        ("take the crimson thing", "sure mug"),
        ("take the green clip", "substitute orange"),
        ("take the clip that isn't orange", "sure purple"),
        ("take the clip, not the orange one", "sure purple"),
        ("take a clip", "sure orange"),
        ("take all the clips", "sure orange purple"),
        ("take the mug and the banana", "sure mug banana"),
        ("take the clip closest to the rocket", "sure purple"),
        ("take the clip far from the rocket", "sure orange"),
        ("take the purple clip on the windowsill", "sure purple"),
        ("take the open thing", "sure box"),
        ("what is on the table", "sure banana mug"),
        ("how many clips are there", "sure orange purple"),
        ("is there a green clip?", "none"),
        ("how many clips are on the rocket", "none"),
    ],
)
def test_details(refer, text, meant):
    assert outcome(refer(text)) == meant


@pytest.mark.parametrize(
    ("place", "meant"),
    [("left", "a"), ("rightmost", "e"), ("middle", "c"), ("second", "b"), ("last", "e")],
)
def test_places_in_a_row(refer, place, meant):
    assert refer(f"take the {place} cup", ROW).best.id == meant


def test_places_are_the_speakers(refer):
    memory = Memory(ROW)
    assert refer("take the second cup from the left", memory).best.id == "b"
    memory.see(Bodies(1.0, (Body("0", (2.2, 0.0, 1.6)),)))
    assert refer("take the second cup from the left", memory).best.id == "d"


def test_sizes_shades_and_facing(refer):
    chairs = [
        thing("small", "chair", y=1, side=0.3, rgb=(150, 200, 245), yaw=0.0),
        thing("medium", "chair", y=0, side=0.45, rgb=(10, 20, 110), yaw=math.pi),
        thing("large", "chair", y=-1, side=0.7, colour="red", yaw=math.pi / 2),
    ]
    said = {
        "small": ["the tiny one", "the light blue chair", "small, blue, facing away"],
        "medium": [
            "the navy chair",
            "the bigger blue chair",
            "the chair facing me",
            "the medium-sized chair",
        ],
        "large": ["the enormous chair", "the left-facing one", "the big red chair facing right"],
    }
    for meant, texts in said.items():
        assert [refer(text, chairs).best.id for text in texts] == [meant] * len(texts)


def test_nested_relations(refer):
    things = [thing("lamp", "lamp", 2, 2.4), thing("plant", "plant", 2, -2.4)]
    for side, y in (("left", 2), ("right", -2)):
        things += [
            thing(f"{side}_box", "box", 2, y, 0.15, 0.3),
            thing(f"{side}_top", "ball", 2, y, 0.34),
            thing(f"{side}_front", "ball", 1.7, y, 0.04),
        ]
    assert outcome(refer("take the ball on the box near the lamp", things)) == "sure left_top"
    assert refer("take the ball in front of the box by the plant", things).best.id == "right_front"
    assert refer("take the box under the ball next to the plant", things).best.id == "right_box"
    assert (
        refer(
            "take the cup between the lamp and the plant",
            [
                *things[:2],
                *(thing(name, "cup", x, 0) for name, x in (("near", 0.3), ("between", 2))),
            ],
        ).best.id
        == "between"
    )


def test_closeness_alone_never_settles_it(refer):
    reference = refer("take the clip")
    assert reference.question == "The orange clip, or the purple one?"
    assert [each.label for each in reference.rivals] == ["the orange clip", "the purple clip"]
    assert refer("take the cup", ROW[::4]).question == "The cup on your left, or on your right?"
    assert refer("take the cup", ROW).question == "Which cup? Can you point at it?"


def test_whereabouts(refer):
    assert refer("where is the banana").best.whereabouts == "on the table"
    assert refer("where is the lamp").best.whereabouts == "on your left"


@pytest.mark.parametrize(
    ("answer", "meant"),
    [
        ("the right one", "sure purple"),
        ("it is the purple one", "sure purple"),
        ("not the orange one", "sure purple"),
        ("the one near the rocket", "sure purple"),
        ("either", "sure orange"),
        ("the banana", "sure banana"),
        ("the white one", "sure canister"),
        ("that one", "ambiguous orange"),
    ],
)
def test_answers(refer, answer, meant):
    assert outcome(refer(answer, among=CLIPS)) == meant


def test_the_conversation(refer):
    assert outcome(refer("drop it", focus=CLIPS[1:])) == "sure purple"
    assert outcome(refer("drop them", focus=CLIPS)) == "sure orange purple"
    assert outcome(refer("no, the other one", focus=CLIPS[:1])) == "sure purple"
    assert outcome(refer("no, not that one", focus=CLIPS[:1])) == "sure purple"
    assert outcome(refer("take the clip", excluded=("orange",))) == "sure purple"
    assert outcome(refer("drop it")) == "none"
    holding = [replace(each, held_by="self" * (each.id == "mug")) for each in WORKSHOP]
    assert outcome(refer("drop it", holding)) == "sure mug"
    assert outcome(refer("what are you holding", holding)) == "sure mug"
    assert refer("what are you holding") is None


def test_closeness_can_outweigh_colour_but_not_type(refer):
    lazy = (Score("closeness", weight=8),)
    assert outcome(refer("take the purple clip", weights=lazy)) == "substitute orange"
    fruit = [thing("banana", "banana", 0.3), thing("apple", "apple", 5)]
    assert outcome(refer("take the apple", fruit, weights=lazy)) == "sure apple"


def test_every_axis_is_reported(refer):
    for candidate in refer("take the purple clip").candidates:
        names = {axis.name for axis in candidate.axes}
        assert names >= {
            "type",
            "size",
            "colour",
            "location",
            "closeness",
            "confidence",
            "pointing",
        }
        product = math.prod(axis.value**axis.weight for axis in candidate.axes)
        assert candidate.score == pytest.approx(product)


@given(st.permutations(WORKSHOP))
def test_the_order_of_memory_does_not_matter(interpreter, things):
    said = Utterance("put the clip near the canister on the table")
    (clause,) = interpreter.interpret(said, Memory(things)).clauses
    assert (clause.object.best.id, clause.target.best.id) == ("orange", "table")
