"""It does what was asked, or asks before it does anything else."""

import math
from dataclasses import replace

import pytest

from rapport.core.speech import Utterance
from rapport.core.things import Thing


def order(talk, text, **changes):
    """As if the parser had read more into the words."""
    statement = talk.grounding.read(
        Utterance(text, "u", talk.now, talk.now, "en"), talk.mind.context, talk.now
    )
    clause = replace(statement.clauses[0], **changes)
    talk.mind.on_statement(replace(statement, clauses=(clause,)))
    talk.think()
    talk.work()


@pytest.mark.parametrize("personality", ["friendly", "grumpy", "neutral"])
def test_it_searches_and_then_asks_before_a_substitute(new_talk, personality):
    talk = new_talk(personality).say("take an apple and put it on the table")
    assert talk.tasks[0].skill == "scan" and not talk.did
    assert talk.kinds[-1] == "question"
    assert "apple" in talk.lines[-1].text and "banana" in talk.lines[-1].text
    assert talk.say("yes").did == ["take banana", "put banana table"]


@pytest.mark.parametrize(
    ("answers", "did"),
    [
        (["no", "yes"], []),
        (["no, the orange clip"], ["take orange"]),
        (["yes, take it"], ["take banana"]),
        (["where is the lamp?", "okay"], []),
    ],
)
def test_other_answers_about_a_substitute(talk, answers, did):
    assert talk.say("take an apple", *answers).did == did


def test_silence_and_a_doubtful_yes_allow_no_substitute(talk):
    talk.say("take an apple").hear("yes", confidence=0.3)
    talk.wait(61)
    assert not talk.say("yes").did


def test_a_lazy_robot_says_so_and_substitutes(new_talk):
    talk = new_talk("lazy").say("take an apple")
    assert talk.did == ["take banana"] and "question" not in talk.kinds


def test_it_asks_before_it_handles_fewer_than_were_ordered(talk):
    assert talk.say("put three clips on the table").kinds == ["question"]
    assert len(talk.say("yes").did) == 4


@pytest.mark.parametrize("text", ["go to the table", "look left", "turn to the lamp"])
def test_it_asks_before_it_leaves_an_amount_out(talk, text):
    order(talk, text, amount=0.5)
    assert talk.kinds == ["question"] and not talk.tasks
    assert len(talk.say("yes").did) == 1


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("look at the lamp", {"act": "turn", "direction": "up"}),
        ("turn left at the table", {}),
        ("look at the lamp", {"relation": "away_from"}),
        ("take the banana", {"act": "put", "direction": "forward"}),
    ],
)
def test_it_declines_what_its_skill_would_turn_into_something_else(talk, text, changes):
    order(talk, text, **changes)
    assert talk.kinds == ["cannot"] and not talk.tasks


@pytest.mark.parametrize(("amount", "more"), [(None, 0.5), (1.0, 1.0)])
def test_a_retreat_widens_the_gap_that_there_is(talk, amount, more):
    order(talk, "get away from the lamp", amount=amount)
    assert talk.tasks[0].amount == pytest.approx(math.hypot(1.0, 1.5) + more)
    assert "lamp" not in talk.lines[0].text


@pytest.mark.parametrize(
    ("text", "did"),
    [
        ("switch off the lamp", ["switch lamp"]),
        ("go to the table and switch off the lamp", ["switch lamp"]),
        ("move back", ["go"]),
        ("get away from me", ["go speaker"]),
        ("drop it", ["put banana"]),
        ("switch on the lamp", []),
        ("go to the table", []),
    ],
)
def test_a_grudge_refuses_all_but_what_protects_someone(talk, text, did):
    talk.say("take the banana", *["you stupid useless robot"] * 8, text)
    assert talk.did[1:] == did


def test_it_leaves_the_charger_to_switch_something_off(talk):
    talk.mind.on_battery(0.05)
    talk.perceive(Thing("dock", "charger", (0.0, -3.0, 0.1), fixed=True))
    talk.finish()
    talk.hear("switch off the lamp")
    assert talk.task.target.id == "lamp"
