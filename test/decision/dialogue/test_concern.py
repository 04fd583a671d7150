import pytest

from rapport.core.feelings import Incident
from rapport.core.speech import Utterance
from rapport.decision.dialogue.responses import load_replies


def sees(talk, kind="dejection"):
    talk.now += 1
    talk.report(Incident(kind, patient="person"))
    talk.think()
    return talk


@pytest.mark.parametrize(
    ("language", "answer", "reply"),
    [
        ("en", "yes", "comfort_yes"),
        ("en", "no", "comfort_no"),
        ("en", "No, I'm fine, thanks.", "comfort_yes"),
        ("en", "I'm not all right", "comfort_no"),
        ("en", "I'm not hurt", "concern_heard"),
        ("en", "I'm checking my shoes", "concern_heard"),
        ("it", "sto bene, grazie", "comfort_yes"),
        ("it", "non sto bene", "comfort_no"),
        ("es", "no, estoy bien", "comfort_yes"),
        ("es", "no estoy bien", "comfort_no"),
        ("fr", "ça va", "comfort_yes"),
        ("fr", "ça va pas", "comfort_no"),
    ],
)
def test_it_asks_and_takes_the_answer(new_talk, language, answer, reply):
    talk = sees(new_talk(language=language))
    talk._take_in(Utterance(answer, "u", talk.now, talk.now, language))
    question, answered = talk.lines
    assert question.text.endswith("?") and not talk.tasks
    assert answered.text in load_replies(language).lines[reply]


def test_it_asks_for_good_news(talk):
    sees(talk, "elation").say("no")
    assert talk.lines[-1].text in load_replies("en").lines["share_joy_no"]


def test_whoever_has_answered_is_left_alone(talk):
    sees(talk).say("I'm fine")
    talk.now += 900
    assert sum("all right?" in line.text for line in sees(talk).lines) == 1


@pytest.mark.parametrize(
    ("words", "kind"), [("take the orange clip", "accept"), ("help!", "cannot")]
)
def test_an_order_or_a_call_for_help_is_no_answer(talk, words, kind):
    assert sees(talk).say(words).kinds[1] == kind


def test_an_order_may_follow_the_answer(talk):
    assert sees(talk).say("I'm fine, take the banana").did == ["take banana"]


def test_being_fine_accepts_no_offer(talk):
    assert talk.say("take the green clip").kinds[-1] == "question"
    assert not talk.say("I'm fine").did


def test_it_does_not_ask_while_a_yes_could_move_it(talk):
    talk.say("take the clip")
    assert sees(talk).kinds == ["question"]


def test_a_late_no_is_no_answer(talk):
    sees(talk).now += 30
    assert talk.say("no").lines[-1].text not in load_replies("en").lines["comfort_no"]
