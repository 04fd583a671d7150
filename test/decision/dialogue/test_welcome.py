"""People come and go before the real libraries."""

import pytest
from support.conversation import someone

from rapport.core.geometry import FloorPose

DESK = (1.5, -0.5)


@pytest.fixture
def desk(talk):
    talk.memory.people.forget_all()
    talk.memory.people.several = True
    return talk


def walk(talk, start, end, facing=(0.0, 0.0), steps=20):
    for step in range(steps + 1):
        at = tuple(a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        talk.see(someone("v", at, facing), seconds=0.2)


def walk_up(talk):
    walk(talk, (5.5, -0.5), DESK)
    talk.see(someone("v", DESK), seconds=3)


def levels(talk):
    return [each.level for each in talk.engagements]


def departures(talk):
    return [each for each in talk.events if each.event == "departed"]


def test_someone_who_walks_up_is_greeted_once(desk):
    walk_up(desk)
    assert [line.addressee_id for line in desk.lines] == ["stranger_1"]
    desk.see(someone("v", DESK, facing=(5.0, 0.0)), seconds=10)
    walk(desk, DESK, (5.5, -0.5), facing=(9.0, 0.0))
    assert levels(desk) == ["disengaged", "engaging", "engaged", "disengaging", "disengaged"]
    walk_up(desk)
    assert (len(desk.lines), desk.tasks) == (1, [])


@pytest.mark.parametrize("facing", [(2.0, 9.0), (0.0, 0.0)])
def test_a_passer_by_is_not_greeted_even_if_they_look(desk, facing):
    desk.see(seconds=4)
    walk(desk, (2.0, -2.0), (2.0, 2.0), facing)
    desk.see(seconds=20)
    assert "engaged" not in levels(desk)
    assert not (desk.lines or departures(desk))


def test_someone_who_is_simply_there_is_engaged_but_not_greeted(desk):
    desk.see(someone("v", DESK), seconds=5)
    assert (levels(desk), desk.lines) == (["engaging", "engaged"], [])


def test_someone_who_sits_down_before_an_empty_view_is_greeted(desk):
    desk.see(seconds=4)
    desk.see(someone("v", DESK), seconds=3)
    assert desk.kinds == ["chat"]


@pytest.mark.parametrize("words", ["go to the table", "stop", "thank you"])
def test_no_greeting_cuts_into_a_task_a_stop_or_an_exchange(desk, words):
    desk.hear(words, speaker="kim")
    before = len(desk.lines)
    walk_up(desk)
    assert len(desk.lines) == before


def test_someone_who_speaks_first_gets_only_an_answer(desk):
    walk(desk, (5.5, -0.5), DESK)
    desk.speak("hello", DESK)
    desk.work()
    desk.see(someone("v", DESK), seconds=30)
    assert len(desk.lines) == 1


@pytest.mark.parametrize(("words", "goodbyes"), [("thank you", 1), ("goodbye", 0), ("", 0)])
def test_it_sees_them_leave_and_says_goodbye_if_that_is_owed(desk, words, goodbyes):
    walk_up(desk)
    if words:
        desk.speak(words, DESK)
        desk.work()
    before = len(desk.lines)
    walk(desk, DESK, (4.0, -3.0), facing=(9.0, -9.0))
    desk.see(seconds=30)
    assert (len(departures(desk)), levels(desk)[-1]) == (1, "unknown")
    assert len(desk.lines) == before + goodbyes


def test_what_a_visitor_told_it_goes_when_they_do(desk):
    walk_up(desk)
    desk.speak("my favourite colour is purple", DESK)
    assert desk.memory.biographies.told
    walk(desk, DESK, (4.0, -3.0), facing=(9.0, -9.0))
    desk.see(seconds=5)
    assert not desk.memory.biographies.told


def test_nobody_has_left_just_because_the_robot_drives_off(desk):
    walk_up(desk)
    desk.speak("thank you", DESK)
    walk(desk, DESK, (2.5, -0.5), steps=5)
    desk.memory.robot = FloorPose(-3.0, 0.0, 3.0)
    desk.see(seconds=30)
    assert not departures(desk)


def test_a_greeting_waits_while_someone_is_speaking(desk):
    walk(desk, (5.5, -0.5), DESK)
    desk.mind.on_hearing(True)
    desk.see(someone("v", DESK), seconds=3)
    assert not desk.lines
    desk.mind.on_hearing(False)
    desk.see(someone("v", DESK), seconds=3)
    assert desk.kinds == ["chat"]
