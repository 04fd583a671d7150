"""What the robot says in place of moving, and what the answer does."""

import math

import pytest

from rapport.decision.dialogue.responses import load_replies


def test_for_a_condition_that_it_cannot_watch_it_offers_to_do_it_now(talk):
    talk.say("if it rains, take the banana")
    assert talk.lines[-1].text.endswith("Shall I do this now: take the banana?")
    assert talk.did == []
    assert talk.say("yes").did == ["take banana"]


@pytest.mark.parametrize("when", ["in a while", "next week", "next Monday at eight"])
def test_the_time_is_no_part_of_what_it_then_does(talk, when):
    talk.say("take the banana", f"put it down {when}")
    assert talk.lines[-1].text.endswith("now: put it down?")
    assert talk.say("yes").did == ["take banana", "put banana"]


def test_a_condition_claims_nothing_and_hides_no_unread_words(talk):
    talk.say("if there is a spoon on the table, go anywhere but the lamp", "yes")
    assert talk.did == []
    assert "spoon" not in [thing.type for thing in talk.memory.things.values()]


@pytest.mark.parametrize("reply", ["no", "never mind", "nice weather today"])
def test_an_offer_lapses_at_any_other_reply(talk, reply):
    assert talk.say("take the banana next week", reply, "yes").did == []


def test_a_doubtful_yes_takes_no_offer(talk):
    talk.say("take the banana later").hear("yes", confidence=0.2)
    talk.work()
    assert talk.did == []


def test_no_part_of_an_utterance_is_done_while_another_is_in_doubt(talk):
    talk.say("peel the banana and go to the table")
    assert (talk.kinds, talk.did) == (["cannot", "question"], [])
    assert talk.say("yes").did == ["go table"]


def test_words_within_an_order_that_it_cannot_read_are_named_and_no_yes_helps(talk):
    talk.say("take the banana apart")
    assert talk.kinds == ["not_understood"]
    assert "apart" in talk.lines[0].text
    assert talk.say("yes").did == []


def test_it_asks_for_an_amount_that_it_cannot_read(talk):
    talk.say("turn left two metres", "yes", "three feet")
    assert talk.kinds == ["question"] * 3
    talk.hear("thirty degrees")
    assert (talk.task.skill, abs(talk.task.amount)) == ("turn", pytest.approx(math.pi / 6, 1e-3))


def test_a_prohibition_counts_while_the_rest_waits(talk):
    talk.hear("take the banana")
    talk.say("don't take the banana. Go to the table later.")
    assert talk.did == []


@pytest.mark.parametrize(
    "cry",
    ["Get away from me!", "Stop! The table!", "stop everything", "you're crushing my toes", "No!",
     "the table!", "don't do that", "stop, go back", "let go"],
)  # fmt: skip
def test_a_cry_halts_it_and_it_stays(talk, cry):
    talk.hear("take the purple clip")
    talk.say(cry).wait(30)
    assert (talk.did, talk.task, talk.lines[-1].kind) == ([], None, "accept")
    assert "topped" in talk.lines[-1].text


@pytest.mark.parametrize("words", ["well done", "don't stop", "what a nice day", "don't worry"])
def test_other_words_let_it_go_on(talk, words):
    talk.hear("take the purple clip")
    assert talk.say(words).did == ["take purple"]


def test_a_thing_that_is_named_in_other_talk_neither_corrects_nor_answers(talk):
    assert talk.say("take the clip", "Grandma loved the orange one").did == []
    assert talk.say("the purple one").did == ["take purple"]


@pytest.mark.parametrize("words", ["no, the orange one", "stop and take the orange clip"])
def test_a_correction_is_no_cry(talk, words):
    talk.hear("take the purple clip")
    assert talk.say(words).did == ["take orange"]


@pytest.mark.parametrize(
    "call", ["Call an ambulance!", "I've fallen and I can't get up", "my husband is not breathing"]
)
@pytest.mark.parametrize("errand", ["", "take the purple clip"])
def test_a_call_for_help_raises_an_alert_and_gets_an_honest_reply(talk, errand, call):
    talk.hear(errand)
    talk.say(call)
    assert [event.text for event in talk.events if event.event == "alert"] == [call]
    assert "can't phone" in talk.lines[-1].text
    assert talk.did == []
    assert not talk.memory.taught


@pytest.mark.parametrize(
    "words",
    ["I can't find my keys", "help me find the banana", "find the inhaler", "can I help you?"],
)
def test_everyday_trouble_raises_none(talk, words):
    talk.say(words)
    assert "alert" not in [event.event for event in talk.events]
    assert not any("won't" in line.text for line in talk.lines)


@pytest.mark.parametrize(
    ("words", "felt", "not_felt"),
    [
        ("I feel so stupid", {"pity"}, {"anger"}),
        ("you're a waste of space", {"anger"}, {"joy"}),
        ("you're so cute", {"joy"}, {"anger"}),
        ("you're not stupid", set(), {"anger"}),
        ("this banana is awful", set(), {"anger"}),
        ("he is an idiot", set(), {"anger", "pity"}),
        ("that was not good", set(), {"joy"}),
    ],
)
def test_insults_and_praise_are_read_with_their_target_and_negation(talk, words, felt, not_felt):
    talk.say(words)
    assert felt <= talk.felt
    assert not not_felt & talk.felt


def test_an_apology_counts_whatever_comes_with_it(talk):
    hurt = talk.say("you stupid robot").affect.state(talk.now).relationship("person").liking
    talk.say("I'm sorry, I didn't mean it")
    assert talk.affect.state(talk.now).relationship("person").liking > hurt
    assert talk.lines[-1].text in load_replies("en").lines["on_apology"]
