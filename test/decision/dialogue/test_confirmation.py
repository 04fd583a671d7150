import pytest


@pytest.fixture
def unsure(talk):
    talk.hear("Take the banana.", confidence=0.2)
    talk.work()
    return talk


def test_a_badly_heard_order_is_checked_first(unsure):
    assert [line.text for line in unsure.lines] == ["Did you say: take the banana?"]
    assert unsure.kinds == ["question"] and not unsure.did
    assert unsure.mind.intention.activity == "waiting"


@pytest.mark.parametrize("answer", ["yes", "yes please", "yes, take the banana"])
def test_it_is_done_once_confirmed(unsure, answer):
    assert unsure.say(answer).did == ["take banana"]


def test_hearing_the_same_again_confirms_it(unsure):
    unsure.hear("take the banana", confidence=0.2)
    unsure.work()
    assert unsure.did == ["take banana"]


@pytest.mark.parametrize("answer", ["no", "never mind", "stop", "hello"])
def test_any_other_answer_ends_it(unsure, answer):
    assert not unsure.say(answer, "yes").did


def test_a_correction_replaces_it(unsure):
    assert unsure.say("no, take the orange clip").did == ["take orange"]


def test_it_lapses(unsure):
    unsure.wait(61)
    assert unsure.mind.intention.activity != "waiting"
    assert not unsure.say("yes").did


def test_stops_and_questions_are_never_checked(talk):
    talk.hear("go to the red pole")
    talk.hear("stop", confidence=0.1)
    talk.hear("where is the banana?", confidence=0.1)
    assert talk.task is None or talk.task.skill == "attend"
    assert talk.kinds == ["accept", "accept", "answer"]


def test_a_badly_heard_answer_is_checked_too(talk):
    talk.say("take the clip")
    talk.hear("the purple one", confidence=0.2)
    talk.work()
    assert not talk.did
    assert talk.say("yes").did == ["take purple"]


def test_a_doubtful_yes_confirms_nothing(unsure):
    unsure.hear("yes", confidence=0.3)
    unsure.work()
    assert not unsure.did and unsure.kinds == ["question", "question"]
    assert unsure.say("yes").did == ["take banana"]
