from dataclasses import replace

import numpy as np
import pytest
from support.scenes import WORKSHOP, pointing_at, thing

from rapport.core.speech import Utterance, Word
from rapport.core.statements import Context
from rapport.core.things import Percepts, Referent
from rapport.world.memory import Memory

BY_ID = {each.id: each for each in WORKSHOP}
CUPS = (thing("left", "cup", 2, 1, colour="red"), thing("right", "cup", 2, -1, colour="blue"))


def spoken(text, start=100.0):
    words = [Word(w, start + 0.4 * at, start + 0.4 * (at + 1)) for at, w in enumerate(text.split())]
    return Utterance(text, stamp=start, end=words[-1].end, words=tuple(words))


def typed(text):
    return Utterance(text, stamp=100.0, end=100.0)


@pytest.fixture
def hear(interpreter):
    def hear(utterance, things, *pointings, **context):
        memory = Memory(things)
        for pointing in pointings:
            memory.note_pointing(pointing)
        return interpreter.interpret(utterance, memory, Context(**context)).clauses[0]

    return hear


@pytest.mark.parametrize(
    "said", [spoken("Plug this in this whole."), typed("plug this in this hole")]
)
def test_each_pointing_goes_with_its_word(hear, said):
    plugged = replace(BY_ID["nozzle"], position=(1.5, 1.0, 0.68), attached_to="canister")
    things = [plugged if each.id == "nozzle" else each for each in WORKSHOP if each.id != "orange"]
    early = 0 if said.words else -4
    clause = hear(
        said,
        things,
        pointing_at(BY_ID["canister"], 100.2 + early, 100.9 + early, miss=(0, 0, 0.15)),
        pointing_at(BY_ID["right_hole"], 101.2 + early / 2, 102 + early / 2, miss=(0, 0.3, 0)),
    )
    assert (clause.object.fit, clause.object.best.id) == ("sure", "canister")
    assert (clause.target.fit, clause.target.best.id) == ("sure", "right_hole")


@pytest.mark.parametrize("text", ["take this cup", "take the cup", "take that one over there"])
def test_a_pointing_settles_it_unless_stale(hear, text):
    fresh = hear(spoken(text), CUPS, pointing_at(CUPS[1], 100.2, 102)).object
    assert (fresh.fit, fresh.best.id) == ("sure", "right")
    assert hear(spoken(text), CUPS, pointing_at(CUPS[1], 90, 92)).object.fit != "sure"


def test_words_outweigh_a_pointing_that_has_no_word(hear):
    clause = hear(typed("take the red cup"), CUPS, pointing_at(CUPS[1], 99, 100))
    assert (clause.object.fit, clause.object.best.id) == ("sure", "left")


def test_a_pointing_counts_for_one_phrase_only(hear):
    clause = hear(
        typed("plug the clip in the hole"), WORKSHOP, pointing_at(BY_ID["right_hole"], 99, 100)
    )
    assert (clause.object.fit, clause.target.fit) == ("ambiguous", "sure")


def test_a_wide_cone_asks_where_a_narrow_one_is_sure(hear):
    aim = pointing_at((2, -0.3, 0.7), 99, 100)
    for spread, fit in ((0.1, "sure"), (0.9, "ambiguous")):
        cone = replace(aim, covariance=tuple((np.eye(3) * spread**2).flat))
        assert hear(typed("take this cup"), CUPS, cone).object.fit == fit


def test_a_ray_that_is_only_a_little_nearer_to_one_is_asked_about(hear):
    aim = pointing_at((2, -0.2, 0.7), 99, 100, body_id="b")
    cone = replace(aim, covariance=tuple((np.eye(3) * 0.37**2).flat))
    meant = hear(typed("take this cup"), CUPS, cone).object
    scores = [each.score for each in meant.candidates]
    assert (meant.fit, meant.best.id) == ("ambiguous", "right")
    assert scores[1] < 0.7 * scores[0]


def test_a_pointing_answers_a_question(hear):
    among = (Referent(id="orange"), Referent(id="purple"))
    aim = pointing_at(BY_ID["purple"], 99, 100, miss=(0.4, 0.3, 0))
    clause = hear(typed("that one"), WORKSHOP, aim, among=among)
    assert (clause.object.fit, clause.object.best.id) == ("sure", "purple")


@pytest.mark.parametrize("spot", [(3.0, 1.0, 0.0), (0.8, -0.9, 0.66)])
def test_there_is_on_the_floor_or_on_top_of_a_thing(hear, spot):
    target = hear(typed("put the mug there"), WORKSHOP, pointing_at(spot, 99, 100)).target.best
    assert (target.kind, target.position) == ("spot", pytest.approx(spot))


def test_there_without_a_pointing(hear):
    place = Referent(id="table")
    assert hear(typed("go there"), WORKSHOP, place=place).target.best == place
    assert hear(typed("go there"), WORKSHOP).target.fit == "none"


def test_a_taught_name_lasts(interpreter):
    memory = Memory(CUPS)
    memory.note_pointing(pointing_at(CUPS[1], 99, 100))
    assert interpreter.learn(interpreter.interpret(typed("this is my cup"), memory), memory)
    assert interpreter.learn(
        interpreter.interpret(Utterance("call the red cup Rex"), memory), memory
    )
    assert not interpreter.learn(
        interpreter.interpret(Utterance("call the cup Bo"), memory), memory
    )
    memory.perceive(Percepts(200.0, CUPS))
    for text, meant in (("bring me my cup", "right"), ("take Rex", "left")):
        reference = interpreter.interpret(Utterance(text, stamp=200), memory).clauses[0].object
        assert (reference.fit, reference.best.id) == ("sure", meant)
    assert interpreter.interpret(Utterance("take the cup"), memory).clauses[0].object.question
