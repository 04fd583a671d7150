"""What experience leaves behind: attitudes, blame and relationships."""

import pytest

from rapport.affect.engine import Affect
from rapport.affect.keeping import feelings_store
from rapport.core.feelings import Forget, Incident, Relationship
from rapport.core.things import Thing

REFUSAL = -0.5
SHOCK = Incident("harm", object="wire", states=("live",))
INSULT, APOLOGY = Incident("insult", "ada"), Incident("apology", "ada")


def after(*incidents):
    affect = Affect()
    for incident in incidents:
        affect.feel(incident, 0)
    return affect


def appeal(affect, thing, *states, now=0):
    return sum(attitude.value for attitude in affect.state(now).attitudes_to(thing, states))


def attitudes(affect, now=0):
    return {each.name: round(each.value, 2) for each in affect.state(now).attitudes}


def ada(affect):
    return affect.state(0).relationship("ada")


def wire(*states):
    return [Thing("wire", "cable", (0, 0, 0), states=states)]


def blamed(affect, now):
    return affect.feel(Incident("harm", object="wire"), now)[0].cause.agent


def test_one_shock_is_remembered_for_minutes_and_then_forgotten():
    affect = after(SHOCK)
    assert attitudes(affect) == {"live": -0.8, "wire": -0.3}
    assert appeal(affect, "rail", "live", now=180) < REFUSAL
    assert {each.until for each in affect.state(180).attitudes} == {900}
    assert not affect.state(900).attitudes


def test_repeats_deepen_a_dislike_but_a_safe_object_is_never_refused():
    affect = after(*[SHOCK] * 50)
    assert -1 <= appeal(affect, "rail", "live") < -0.9
    assert REFUSAL < appeal(affect, "wire") < -0.3


def test_an_object_with_no_state_to_blame_is_itself_the_danger():
    assert attitudes(after(Incident("harm", object="saw", states=("open",)))) == {"saw": -0.8}


def test_blame_is_shared_until_experience_tells_the_states_apart():
    affect = after(*[Incident("harm", object="wire", states=("live", "bent", "on"))] * 2)
    assert attitudes(affect) == {"live": -0.4, "bent": -0.4}
    assert appeal(affect, "wire", "bent") > REFUSAL
    affect.feel(Incident("harm", object="rail", states=("live", "long")), 0)
    assert attitudes(affect) == {"live": -0.88, "bent": -0.4, "rail": -0.3}


@pytest.mark.parametrize(
    "lesson",
    [
        [Incident("success", "self", object="pin", states=("bent",))],
        [Incident("state", "ada", object="wire", states=("live",))],
    ],
)
def test_a_state_that_was_safe_or_was_not_tampered_with_is_spared(lesson):
    affect = after(*lesson, Incident("harm", object="wire", states=("live", "bent")))
    assert (attitudes(affect)["live"], appeal(affect, "", "bent")) == (-0.8, 0)


def test_anothers_harm_teaches_half_as_much():
    affect = after(Incident("harm", patient="bo", object="wire", states=("live",)))
    assert attitudes(affect) == {"live": -0.4, "wire": -0.15}


def test_progress_softens_dislikes_and_no_liking_outweighs_a_danger():
    affect = after(SHOCK, Incident("progress", object="wire"))
    assert attitudes(affect)["live"] == -0.6
    assert appeal(affect, "wire") > -0.05
    assert appeal(after(*[Incident("progress", object="fin")] * 20, SHOCK), "fin", "live") < REFUSAL


def test_looking_and_small_successes_do_not_prolong_a_dislike():
    affect = after(SHOCK)
    affect.feel(Incident("sight", object="wire", states=("live",)), 100)
    affect.feel(Incident("success", "self", object="wire"), 100)
    assert {(each.cause, each.until) for each in affect.state(100).attitudes} == {("harm", 900)}


def test_only_whoever_added_the_harmful_state_is_blamed():
    affect = Affect()
    affect.observe(wire("live"), 0)
    affect.feel(Incident("state", "ada", object="wire", states=("live", "on")), 10)
    assert blamed(affect, 11) == ""
    affect.feel(Incident("state", "ada", object="wire"), 20)
    affect.feel(Incident("state", "bo", object="wire", states=("live",)), 30)
    assert blamed(affect, 31) == "bo"


@pytest.mark.parametrize("seen", [(), ("live",)])
def test_blame_holds_whether_sight_is_ahead_of_the_report_or_behind(seen):
    affect = Affect()
    affect.observe(wire(*seen), 0)
    affect.feel(Incident("state", "ada", object="wire", states=("live",)), 0.5)
    affect.observe(wire(*seen), 1)
    assert blamed(affect, 60) == "ada"


def test_blame_ends_when_the_state_is_seen_to_end():
    affect = after(Incident("state", "ada", object="wire", states=("live",)))
    for now, states in enumerate([("live",), (), ("live",)]):
        affect.observe(wire(*states), now)
    assert blamed(affect, 10) == ""


def test_what_people_do_moves_liking_and_trust():
    assert ada(after(INSULT, INSULT)).liking == pytest.approx(-0.5, abs=0.02)
    assert ada(after(Incident("claim_false", "ada"))).trust == pytest.approx(0.35)
    assert ada(after(Incident("claim_true", "ada"))).trust > 0.7
    hurt = ada(after(Incident("harm", "ada")))
    assert hurt.liking < 0
    assert hurt.trust < 0.7
    pleased = ada(after(*[Incident("politeness", "ada")] * 200))
    assert (pleased.liking, pleased.trust) == (pytest.approx(0.3), 0.7)
    assert not after(Incident("failure", "self")).state(0).relationships


def test_an_apology_restores_some_once_and_softens_anger():
    affect = after(INSULT, Incident("claim_false", "ada"), Incident("insult", "bo"))
    before, stood = affect.state(0), ada(affect)
    affect.feel(APOLOGY, 0)
    forgiven = affect.state(0)
    assert stood.liking < ada(affect).liking < 0
    assert stood.trust < ada(affect).trust < 0.7
    was, now = (
        {e.about: e.intensity for e in state.emotions if e.name == "anger"}
        for state in (before, forgiven)
    )
    assert now == pytest.approx({"ada": was["ada"] / 2, "bo": was["bo"]})
    affect.feel(APOLOGY, 0)
    assert affect.state(0) == forgiven


def test_apologies_cannot_be_farmed():
    assert ada(after(*[APOLOGY] * 10)) == Relationship("ada")
    assert ada(after(*[INSULT, APOLOGY] * 10)).liking < ada(after(INSULT, APOLOGY)).liking
    won_back = [INSULT, *[Incident("praise", "ada")] * 3]
    assert ada(after(*won_back, APOLOGY)).liking == ada(after(*won_back)).liking


@pytest.mark.parametrize("restart", [0, 1.8e9])
def test_memories_carry_on_under_another_clock(tmp_path, restart):
    first = after(SHOCK, INSULT)
    feelings_store(tmp_path).save(first.memories(300))
    second = Affect(memories=feelings_store(tmp_path).load())
    assert {each.until - restart for each in second.state(restart).attitudes} == {600}
    assert attitudes(second, restart + 200) == attitudes(first, 500)
    for affect in (first, second):
        affect.feel(APOLOGY, 0)
    assert ada(second) == ada(first)


def test_a_person_is_forgotten_with_all_that_they_did():
    affect = after(Incident("state", "ada", object="wire", states=("live",)), SHOCK)
    affect.feel(Incident("praise", "bo"), 0)
    affect.forget(Forget("ada"), 1)
    assert "ada" not in repr(affect.state(1))
    assert [each.id for each in affect.state(1).relationships] == ["bo"]
    assert blamed(affect, 2) == ""
    affect.forget(Forget(everything=True), 3)
    assert affect.state(3) == Affect().state(3)


def test_neutral_feels_nothing_and_leaves_memories_as_they_were():
    memories = after(SHOCK, INSULT).memories(10)
    affect = Affect("neutral", memories=memories)
    assert affect.feel(SHOCK, 0) == affect.feel(INSULT, 5000) == ()
    state = affect.state(5000)
    assert not (state.enabled or state.emotions or state.attitudes or state.relationships)
    assert affect.memories(5000) == memories
    affect.become("shy", 5000)
    assert attitudes(affect, 5000) == {"live": -0.8, "wire": -0.3}
