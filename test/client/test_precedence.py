import pytest

from rapport.client.precedence import Precedence
from rapport.core.events import Event, Intention
from rapport.core.tasks import Stop


@pytest.fixture
def precedence():
    return Precedence(lambda id: id.startswith("mine"))


def test_a_persons_stop_outlasts_the_agents_own_until_the_hold_ends(precedence):
    precedence.on_act(0)
    precedence.on_stop(Stop(utterance_id="speech-1"), 1)
    assert precedence.is_stopped(1.01)  # before the mind has told of it
    precedence.on_hold("spoken", 1.1)
    precedence.on_act(5)
    precedence.on_stop(Stop(utterance_id="mine-1"), 5)
    precedence.on_hold("script", 5.1)
    assert precedence.is_stopped(500)
    precedence.on_hold("none", 501)
    assert not precedence.is_stopped(501)


@pytest.mark.parametrize("kind", ["spoken", "script"])
def test_its_own_stop_does_not_lock_it_out_even_after_one_that_has_ended(precedence, kind):
    precedence.on_stop(Stop(), 1)
    precedence.on_hold("spoken", 1.1)
    precedence.on_hold("none", 1.5)
    precedence.on_act(9)
    precedence.on_hold(kind, 9.1)
    precedence.on_stop(Stop(utterance_id="mine-1"), 9.2)
    assert not precedence.is_stopped(9.3)


@pytest.mark.parametrize(
    ("kind", "stands"), [("spoken", True), ("button", True), ("script", False)]
)
def test_a_stop_from_before_it_came(precedence, kind, stands):
    precedence.on_hold(kind, 0)
    assert precedence.is_stopped(100) == stands


@pytest.mark.parametrize("activity", ["busy", "waiting"])
def test_a_question_is_for_whoever_gave_the_order(precedence, activity):
    precedence.on_event(Event("said", kind="question", utterance_id="speech-1"), 0)
    assert precedence.awaits_another(Intention(activity), 1)
    assert not precedence.awaits_another(Intention("idle"), 1)
    precedence.on_event(Event("said", kind="question", utterance_id="mine-1"), 2)
    assert not precedence.awaits_another(Intention(activity), 3)
