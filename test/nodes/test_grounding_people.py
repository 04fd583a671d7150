from contextlib import closing

from support.conversation import ROOM, someone
from support.rig import Rig
from support.scenes import pointing_at

from rapport.core.bodies import Bodies, Body, Pointing
from rapport.core.conversation import Engagement
from rapport.core.speech import Utterance
from rapport.core.statements import Statement
from rapport.core.things import Badge, Introduction, Knowledge, Percepts
from rapport.nodes.grounding import GroundingNode

BODIES = Body("a", (2.0, 1.0, 1.6)), Body("b", (2.0, -1.0, 1.6))


class Lab(Rig):
    def __init__(self, context, parameters):
        inputs = {Bodies: "bodies", Badge: "badges", Utterance: "utterance"}
        outputs = {Statement: "statement", Knowledge: "knowledge", Introduction: "introduction"}
        outputs |= {Engagement: "engagement"}
        super().__init__(context, GroundingNode, inputs, outputs, parameters)


def test_it_reports_an_aside_and_who_is_engaged(start):
    lab = start(use_sim_time=True, lockstep=True)
    pair = someone("a", (2.0, 1.0), facing=(2.0, -1.0)), someone("b", (2.0, -1.0))
    for now in (1.0, 1.1, 1.2, 2.5):
        lab.turn(now, Bodies(now, pair))
    levels = [each.level for each in lab.got["engagement"]]
    assert levels == ["disengaged", "engaging", "engaged"]
    lab.turn(2.6, Utterance("turn left", direction=(0.9, 0.4, 0.0), frame="base_link"))
    (event,) = lab.saw("addressed")
    assert (event.kind, event.text, event.values[0].name) == ("aside", "turn left", "score")
    assert lab.got["statement"][-1].utterance.addressee_id != "self"
    assert not lab.saw("heard")


def test_a_tentative_pointing_counts_only_beside_this(context):
    inputs = {Percepts: "percepts", Pointing: "pointing/tentative", Utterance: "utterance"}
    parameters = {"use_sim_time": True, "lockstep": True}
    with closing(Rig(context, GroundingNode, inputs, {Statement: "statement"}, parameters)) as lab:
        lab.turn(1.0, Percepts(1.0, ROOM))
        lab.turn(2.0, pointing_at(ROOM[1], 1.5, 2.0))
        lab.turn(2.1, Utterance("take the clip"))
        lab.turn(2.2, Utterance("take this clip"))
        plain, pointed = (each.clauses[0].object for each in lab.got["statement"])
    assert (plain.fit, pointed.fit, pointed.best.id) == ("ambiguous", "sure", ROOM[1].id)


def test_a_badge_and_a_voice_lead_to_one_person(start):
    lab = start(use_sim_time=True, lockstep=True, visitors=True)
    for now in (1.0, 1.1, 1.2):
        lab.turn(now, Bodies(now, BODIES))
    lab.turn(1.3, Badge(1.3, "Kim", (1.9, -1.0, 1.3)))
    assert [each.person_id for each in lab.got["introduction"]] == ["kim"]
    assert {each.name for each in lab.got["knowledge"][-1].people} == {"", "Kim"}
    lab.turn(1.4, Utterance("who am I?", direction=(0.9, -0.4, 0.0), frame="base_link"))
    assert lab.got["statement"][-1].clauses[0].name == "Kim"
    lab.turn(1.5, Utterance("hello", direction=(0.0, 0.0, 1.0), frame="odom"))
    lab.turn(1.6, Utterance("hello", direction=(1.0, 0.0, 0.0), frame="head_microphone"))
    assert len(lab.got["statement"]) == 3
    (problem,) = lab.saw("problem")
    assert "'head_microphone', and is ignored" in problem.text


def test_an_errand_is_tied_to_the_person_in_view_who_has_the_name(start):
    lab = start(use_sim_time=True, lockstep=True)
    for now in (1.0, 1.1, 1.2):
        lab.turn(now, Bodies(now, BODIES))
    lab.turn(1.3, Badge(1.3, "Kim", (1.9, -1.0, 1.3)))
    lab.turn(1.4, Utterance("go tell Kim to stop by", addressee_id="self"))
    (order,) = lab.got["statement"][-1].clauses
    assert (order.act, order.object.text, order.target.best.id) == ("say", "to stop by", "kim")
    assert "Kim" in lab.got["knowledge"][-1].vocabulary
