"""What feelings, traits, needs and wants change."""

import pytest

from rapport.core.feelings import Incident
from rapport.core.geometry import FloorPose
from rapport.core.things import Thing
from rapport.core.wants import Condition, Effect, Want

CHARGER = Thing("dock", "charger", (0.0, 3.0, 0.1), fixed=True)
NEWCOMER = Thing("ball", "ball", (-1.0, -2.0, 0.7))


def shocked(talk):
    talk.change("orange", "electrified", by="person")
    return talk.say("take the orange clip")


def test_a_shock_brings_flight_anger_and_a_refusal_with_its_reason(talk):
    shocked(talk).say("take it", "why?")
    assert [e.event for e in talk.events] == ["hurt", "fled"]
    assert {"distress", "anger person", "hate orange"} <= talk.felt
    assert talk.kinds[-2:] == ["refusal", "answer"]
    assert all("electrified" in line.text for line in talk.lines[-2:])


def test_it_accepts_once_the_power_is_off_with_fear_and_then_relief(talk):
    shocked(talk).change("orange")
    assert talk.say("take the orange clip").did == ["take orange"]
    assert {"fear", "relief"} <= talk.felt


def test_it_keeps_away_from_anything_else_electrified(talk):
    shocked(talk).change("lamp", "electrified")
    assert talk.say("go to the lamp").kinds[-1] == "refusal"
    talk.hear("go to the table")
    assert {each.id for each in talk.task.avoid} == {"orange", "lamp"}
    talk.work()
    talk.mind.on_pose(FloorPose(-1.0, 1.0))
    talk.think()
    assert (talk.task.skill, talk.task.target.id) == ("retreat", "lamp")


def test_one_shock_is_forgotten_within_twenty_minutes(talk):
    shocked(talk).wait(1200)
    talk.say("take the orange clip")
    assert [e.event for e in talk.events].count("hurt") == 2


def test_it_goes_near_what_it_fears_to_put_an_end_to_the_cause(new_talk):
    remedy = Effect(act="plug", object="banana", target="lamp", changes="lamp", removes="smoking")
    talk = new_talk(effects=[remedy])
    talk.report(Incident("harm", object="lamp", states=("smoking",)))
    assert talk.say("plug the orange clip in the lamp").kinds[-1] == "refusal"
    assert talk.say("plug the banana in the lamp").did[-1] == "plug banana lamp"


def test_progress_on_a_want_brings_joy_and_softens_dislikes(new_talk):
    want = Want(name="a wired pole", when=[Condition(object="purple", attached_to="red")])
    wanting, indifferent = new_talk(wants=[want]), new_talk()
    for talk in (wanting, indifferent):
        shocked(talk).say("plug the purple clip in the red pole")
    dislike = [
        t.affect.state(t.now).attitudes_to("", ("electrified",))[0].value
        for t in (wanting, indifferent)
    ]
    assert dislike[0] > dislike[1]
    assert any("a wired pole" in line.text for line in wanting.lines)
    assert any(e.name == "joy" and e.cause.kind == "progress" for e in wanting.emotions)


def test_a_true_claim_brings_joy_and_trust(talk):
    talk.say("there is a hammer near the table")
    assert "told" in talk.say("where is the hammer?").lines[-1].text
    talk.hear("take it")
    assert talk.task.target.position == pytest.approx((-2.0, 0.0, 0.35))
    talk.perceive(Thing("real", "hammer", (-2.2, 0.3, 0.7)))
    talk.work()
    assert talk.did == ["take real"]
    assert "anger" not in talk.felt
    assert talk.affect.state(talk.now).relationship("person").trust > 0.7


def test_a_claim_and_an_order_in_one_breath(talk):
    talk.hear("there is a hammer on the table, bring it to me")
    talk.perceive(Thing("real", "hammer", (-3.0, 0.2, 0.75)))
    talk.work()
    assert talk.did == ["take real", "bring real speaker"]


def test_each_lie_angers_and_makes_the_next_claim_count_for_less(talk):
    confidences = []
    while "refusal" not in talk.kinds and len(confidences) < 8:
        talk.say("there is a hammer near the table")
        confidences += [t.confidence for t in talk.memory.things.values() if t.claimed_by]
        talk.say("take the hammer")
    assert {"anger person", "disappointment"} <= talk.felt
    assert confidences == sorted(set(confidences), reverse=True)
    assert (talk.kinds[-1], talk.did) == ("refusal", [])


@pytest.mark.parametrize("text", ["there is a banana here", "there is no hammer on the table"])
def test_what_it_knows_or_is_told_is_absent_makes_no_claim(talk, text):
    assert not any(thing.claimed_by for thing in talk.say(text).memory.things.values())


def test_insults_end_obedience_and_apologies_restore_it(talk):
    talk.say(*["you stupid robot"] * 10, "take the banana")
    assert (talk.kinds[-1], talk.did) == ("refusal", [])
    assert talk.say("I am sorry", "take the banana please").did == ["take banana"]


def test_politeness_is_liked(talk):
    talk.say("take the banana please")
    assert talk.affect.state(talk.now).relationship("person").liking > 0


def test_the_mood_colours_the_wording(talk):
    talk.say(*["you stupid robot"] * 3).wait(10)
    assert talk.say("hello").lines[-1].text == "Oh. Hello."


@pytest.mark.parametrize(
    ("personality", "feeling", "reason"),
    [
        ("", "angry|put out|upset", "insulted"),
        ("honesty=0.1", "fine", "no particular"),
        ("neutral", "switched off", "no particular"),
    ],
)
def test_how_do_you_feel_and_why(new_talk, personality, feeling, reason):
    talk = new_talk(personality).say("you stupid robot", "how do you feel?", "why?")
    assert any(word in talk.lines[-2].text for word in feeling.split("|"))
    assert reason in talk.lines[-1].text


@pytest.mark.parametrize(("laziness", "taken"), [(0.1, "purple"), (0.9, "orange")])
def test_a_lazy_robot_takes_the_nearer_thing(new_talk, laziness, taken):
    assert new_talk({"laziness": laziness}).say("take the purple clip").did == [f"take {taken}"]


@pytest.mark.parametrize(("curiosity", "events"), [(0.3, []), (0.9, ["inspected"])])
def test_a_curious_robot_inspects_new_things_when_idle(new_talk, curiosity, events):
    talk = new_talk({"curiosity": curiosity})
    talk.perceive(NEWCOMER)
    talk.work()
    assert [e.event for e in talk.events] == events


def test_a_shy_robot_says_less_keeps_its_distance_and_seeks_no_company(new_talk):
    bold, shy = (new_talk({"shyness": value}).say("take the banana") for value in (0.0, 0.9))
    for talk in (bold, shy):
        talk.wait(3000)
    assert (bold.kinds, shy.kinds) == (["accept", "report", "chat"], ["accept"])
    assert shy.tasks[-1].amount > bold.tasks[-1].amount


@pytest.mark.parametrize(("obedience", "did"), [(0.9, ["take banana"]), (0.3, [])])
def test_obedience_decides_how_much_rudeness_it_takes(new_talk, obedience, did):
    assert new_talk({"obedience": obedience}).say("you stupid robot", "take the banana").did == did


def test_a_neutral_robot_feels_nothing_and_always_obeys(new_talk):
    talk = new_talk("neutral").say(*["you stupid robot"] * 10, "take the banana")
    talk.wait(3000)
    assert (talk.did, talk.felt, talk.kinds[-1]) == (["take banana"], set(), "report")


@pytest.mark.parametrize(("battery", "first"), [(0.9, "banana"), (0.3, "banana"), (0.1, "dock")])
def test_charge_competes_with_an_order(talk, battery, first):
    talk.perceive(CHARGER)
    talk.mind.on_battery(battery)
    talk.say("take the banana")
    assert talk.tasks[0].target.id == first
    assert talk.did == ["take banana"]
    assert any(task.skill == "charge" for task in talk.tasks) == (battery < 0.4)


def test_a_worn_out_robot_rests_and_then_goes_on(talk):
    talk.hear("take the banana")
    talk.finish(seconds=1500)
    assert (talk.task, talk.mind.intention.goals[0].name) == (None, "rest")
    talk.wait(120)
    talk.work()
    assert talk.did == ["take banana"]


def test_after_a_stop_no_need_or_feeling_moves_it(new_talk):
    talk = new_talk("curious")
    talk.stop()
    talk.mind.on_battery(0.05)
    talk.perceive(CHARGER, NEWCOMER)
    talk.report(Incident("harm", object="orange", states=("electrified",)))
    talk.wait(2000)
    assert not talk.tasks


def test_it_obeys_when_named_and_until_another_is(new_talk):
    talk = new_talk(name="bob", robots=("ada", "bob"))
    talk.say(
        "go to the lamp", "Bob, take the banana", "put it down", "go to the table, Ada", "turn left"
    )
    assert talk.did == ["take banana", "put banana"]


def test_it_takes_claims_from_another_robot_but_no_orders_and_says_nothing(new_talk):
    talk = new_talk(name="bob", robots=("ada", "bob"))
    for text in ("Take the banana.", "Stop.", "The hammer is next to the table."):
        talk.hear(text, speaker="ada")
    assert [t.claimed_by for t in talk.memory.things.values() if t.type == "hammer"] == ["ada"]
    assert not (talk.lines or talk.tasks)
