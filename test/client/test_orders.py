"""How an order is judged, from what the robot publishes."""

import logging
import threading

import pytest

from rapport.client.callbacks import EventCallbacks
from rapport.client.orders import OrderTracker
from rapport.core.events import Event, Goal, Intention
from rapport.core.feelings import Incident
from rapport.core.statements import Step
from rapport.core.tasks import Task

OBEYING = Intention("busy", (Goal("obey", 1.0),), (Task("take"),), "u")
IDLE = Intention(utterance_id="u")


def understood(*acts):
    return Event("understood", steps=tuple(map(Step, acts)), utterance_id="u")


def said(kind, text="", id="u"):
    return Event("said", text=text, kind=kind, utterance_id=id)


def followed(*news, progress=None):
    progress = progress or OrderTracker("u")
    handlers = {Event: "on_event", Incident: "on_incident", Intention: "on_intention"}
    for each in news:
        getattr(progress, handlers[type(each)])(each)
    progress.settle(False, 0.0)
    progress.settle(False, 1.0)
    return progress


TAKE = understood("take"), OBEYING
BEGUN = *TAKE, Incident("prospect", goal="u/0"), said("accept")
TAKEN = *BEGUN, Event("did", act="take", utterance_id="u"), Incident("success", goal="u/0")


@pytest.mark.parametrize(
    ("news", "status"),
    [
        (TAKEN, "done"),
        ((*TAKEN, Event("stopped")), "done"),
        ((*TAKE, said("report", "I have it.")), "done"),
        ((understood("ask"), said("answer")), "done"),
        ((understood(), said("chat"), said("refusal", id="another's")), "done"),
        ((*TAKE, said("refusal"), said("chat")), "refused"),
        ((*TAKEN, said("cannot")), "cannot"),
        ((*TAKE, Incident("claim_false"), said("report")), "cannot"),
        ((understood(), said("not_understood")), "not_understood"),
        ((*TAKE, said("question")), "question"),
        ((*TAKE, said("question"), Event("stopped")), "stopped"),
        ((*BEGUN, Event("hurt"), said("report")), "hurt"),
        ((*TAKEN, Incident("prospect", goal="u/1"), Event("stopped")), "stopped"),
        ((understood("stop"), Event("stopped")), "stopped"),
        (BEGUN, "cancelled"),
    ],
)
def test_each_ending_has_its_status(news, status):
    result = followed(*news, IDLE).result
    assert result.status == status and bool(result) == (status == "done")


def test_an_answer_gets_the_result_of_the_order_that_it_completes():
    asked = Intention("waiting", utterance_id="first")
    news = asked, understood(), OBEYING, said("refusal", "No.", "first"), IDLE
    result = followed(*news, progress=OrderTracker("u", frozenset({"first"}))).result
    assert (result.status, result.reply) == ("refused", "No.")


def test_it_is_not_over_before_it_is_taken_in_done_and_told():
    assert followed(Intention(utterance_id="earlier")).result is None
    assert followed(*TAKEN).result is None
    talking = followed(*TAKEN, Intention("busy", utterance_id="u"))
    assert talking.result is None and talking.so_far().did == (Step("take"),)


def test_the_robots_own_pursuits_do_not_hold_a_result_back():
    progress = followed(*TAKEN, Intention("busy", (Goal("inspect", 0.5),), (Task("go"),), "u"))
    progress.settle(True, 10.0)
    assert progress.result is None
    progress.settle(False, 11.0)
    progress.settle(False, 14.0)
    assert progress.result.status == "done"


def test_a_callback_that_fails_is_logged_and_the_rest_go_on(caplog):
    listeners, got, last = EventCallbacks(), [], threading.Event()
    listeners.add(lambda event: 1 / 0, ["said"])
    listeners.add(got.append, [])()
    listeners.add(got.append, ["felt"])
    listeners.add(lambda event: last.set(), ["felt"])
    with caplog.at_level(logging.ERROR):
        listeners.tell(Event("said"))
        listeners.tell(Event("felt"))
        assert last.wait(60)
    listeners.close()
    assert got == [Event("felt")] and "ZeroDivisionError" in caplog.text
