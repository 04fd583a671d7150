"""One memory from several sources, and teaching by showing."""

from dataclasses import replace

import pytest

from rapport.core.bodies import Pointing
from rapport.core.speech import Utterance
from rapport.core.statements import steps_of
from rapport.core.things import Percepts, Thing, ViewCone
from rapport.grounding.addressing import Addressing
from rapport.grounding.pipeline import Understanding
from rapport.world.memory import Memory
from rapport.world.storage import Keeper

EYE = (0.0, 0.0, 1.3)
AHEAD, BEHIND = ViewCone(EYE, (1, 0, -0.3), 0.7, 8), ViewCone(EYE, (-1, 0, 0), 0.7, 8)
CUP = Thing("cup_1", "cup", (2.0, 0.0, 0.7), colour="red", position_error=0.1)
TABLE = Thing("table", "table", (1.5, 1.0, 0.35), size=(1.2, 1.2, 0.7), fixed=True)


def look(memory, start, view, *things):
    for step in range(10):
        memory.perceive(Percepts(start + step / 2, things, "camera", view))


def test_two_sources_make_one_thing_and_the_sharper_places_it():
    memory, tagged = Memory(), Thing("t3", "coffee_cup", (2.1, 0.0, 0.7), position_error=0.01)
    changes = [
        memory.perceive(Percepts(at, (thing,), source))
        for at in (1.0, 2.0)
        for source, thing in (("camera", CUP), ("tags", tagged))
    ]
    (cup,) = memory.things.values()
    assert (cup.id, cup.position, cup.colour) == ("cup_1", tagged.position, "red")
    assert changes == [True, True, False, False]


def test_things_that_differ_or_that_one_source_tells_apart_stay_two():
    memory = Memory()
    look(memory, 1, None, CUP, replace(CUP, id="cup_2"))
    others = replace(CUP, id="a", colour="blue"), replace(CUP, id="b", type="apple")
    memory.perceive(Percepts(9, others, "other"))
    assert len(memory.things) == 4


def test_out_of_view_or_hidden_is_remembered_and_missing_fades():
    memory, screen = Memory(), Thing("box", "box", (1.0, 0.0, 1.0), size=(0.3, 0.5, 0.5))
    look(memory, 1, AHEAD, CUP)
    look(memory, 10, BEHIND)
    look(memory, 20, AHEAD, screen)
    assert memory.things["cup_1"].confidence == 1
    look(memory, 30, AHEAD, replace(screen, position=(1.0, 2.0, 1.0)))
    assert "cup_1" not in memory.things


@pytest.mark.parametrize("missed_first", [True, False])
def test_a_moved_thing_is_not_doubled_and_keeps_its_name(missed_first):
    memory, moved = Memory(), replace(CUP, id="cup_2", position=(-2.0, 0.0, 1.0))
    look(memory, 1, AHEAD, CUP)
    memory.name("cup_1", "Rex")
    looks = [(AHEAD,), (BEHIND, moved)]
    for start, seen in zip((10, 20), looks if missed_first else looks[::-1], strict=True):
        look(memory, start, *seen)
    look(memory, 30, BEHIND, moved)
    (cup,) = memory.things.values()
    assert (cup.id, cup.position, cup.names) == ("cup_1", moved.position, ("Rex",))


def test_a_source_withdraws_a_thing_but_not_one_in_the_hand():
    memory, gone = Memory(), replace(CUP, confidence=0.0)
    look(memory, 1, None, CUP)
    memory.perceive(Percepts(6, (replace(CUP, held_by="self"),), "driver"))
    look(memory, 20, None, gone)
    assert memory.things["cup_1"].held_by == "self"
    memory.perceive(Percepts(30, (CUP,), "driver"))
    look(memory, 40, None, gone)
    assert not memory.things


def show(mind, at, text, now=100.0):
    aim = tuple(b - a for a, b in zip((0, 2, 1.6), at, strict=True))
    mind.memory.note_pointing(
        Pointing((0, 2, 1.6), aim, (0.003, 0, 0, 0) * 2 + (0.003,), stamp=now)
    )
    *_, statement = mind.hear(Utterance(text, "u", now, now, "en"), now)
    return statement.clauses[0].object


def meant(interpreter, memory, text):
    return steps_of(interpreter.interpret(Utterance(text, stamp=999), memory))[0].object


@pytest.mark.parametrize("label", ["charger", "object", "mouse"])
def test_a_shown_thing_is_known_by_that_word_after_a_restart(interpreter, tmp_path, label):
    mind, thing = Understanding(interpreter, Addressing("", ())), replace(CUP, id="x", type=label)
    keeper = Keeper(tmp_path, mind.memory)
    look(mind.memory, 1, None, thing, TABLE)
    assert show(mind, thing.position, "this is the charger").best.id == "x"
    keeper.save(0)
    keeper.release()
    memory = Memory()
    Keeper(tmp_path, memory).release()
    look(memory, 1, None, thing)
    assert memory.things["x"].type == "charger"
    assert meant(interpreter, memory, "take the charger") == "x"


@pytest.mark.parametrize("at", [(1.5, 1.0, 0.7), (-1.0, 3.0, 0.0)])
def test_a_thing_that_no_source_knows_is_placed_where_the_ray_lands(interpreter, at):
    mind = Understanding(interpreter, Addressing("", ()))
    look(mind.memory, 1, None, CUP, TABLE)
    shown = show(mind, at, "this is the charger").best
    assert shown.position == pytest.approx(at, abs=0.05)
    assert mind.memory.things["table"].names == ()
    look(mind.memory, 200, None, Thing("object_1", "object", at, position_error=0.03))
    assert meant(interpreter, mind.memory, "take the charger") == "object_1"
    assert len(mind.memory.things) == 3


def test_furniture_takes_a_name_and_thin_air_takes_none(interpreter):
    mind = Understanding(interpreter, Addressing("", ()))
    look(mind.memory, 1, None, TABLE)
    assert show(mind, (1.5, 1.0, 0.6), "this is my desk").best.id == "table"
    assert show(mind, (-3.0, 2.0, 2.0), "this is the charger", 200).fit == "none"
    assert len(mind.memory.things) == 1
