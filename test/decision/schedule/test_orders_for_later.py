"""Times and conditions, in the real libraries. Their clock starts at noon on a Monday."""

from pathlib import Path

import pytest
from support.commands import thorough
from support.conversation import Conversation, someone
from support.household import Household
from support.languages import needs_words
from support.waiting import passes, say_in, waiting

from rapport.core.character import Character
from rapport.core.config import CONFIG_VARIABLE
from rapport.core.files import validate
from rapport.core.studies import Intervention
from rapport.core.things import Thing
from rapport.decision.schedule.entries import MAX_WAITING
from rapport.decision.schedule.watcher import WARNING
from rapport.grounding.interpreter import Interpreter

TAKEN = ["take banana"]


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [("en", "in a minute, take the banana", "In a minute: take the banana"),
     ("en", "take the banana at one past twelve", "At 12:01 pm: take the banana"),
     ("en", "wait for one minute before taking the banana", "Wait for one minute"),
     ("it", "tra un minuto prendi la banana", "Tra un minuto"),
     ("es", "coge el plátano dentro de un minuto", "En un minuto"),
     ("fr", "dans une minute, prends la banane", "Dans une minute")],
)  # fmt: skip
def test_it_says_back_what_and_when_and_waits(talk, language, text, said):
    say_in(talk, needs_words(language), text)
    assert said in talk.said
    assert passes(talk, 55).skills == []
    assert passes(talk, 10).did == TAKEN
    assert not waiting(talk)


@pytest.mark.parametrize(
    ("texts", "said"),
    [(("take the banana tomorrow", "at nine"), "Tomorrow at 9:00 am"),
     (("take the banana in the morning", "seven"), "Tomorrow at 7:00 am"),
     (("take the banana on Friday at three", "no, at four"), "Friday at 4:00 pm"),
     (("take the clip at six", "the purple one"), "At 6:00 pm: take the purple clip")],
)  # fmt: skip
def test_what_is_missing_or_wrong_is_settled_at_once(talk, texts, said):
    assert said in talk.say(*texts).lines[-1].text
    assert (len(waiting(talk)), talk.skills) == (1, [])


def test_a_signal_counts_only_alone_and_from_who_asked(talk):
    talk.hear("when I say go, take the banana", "sam")
    talk.hear("go", "kim")
    talk.hear("we should go", "sam")
    assert talk.skills == []
    talk.hear("go", "sam")
    assert passes(talk, 1).did == TAKEN


def test_a_signal_that_was_badly_heard_needs_a_yes(talk):
    talk.say("on my signal take the banana").hear("go", confidence=0.2)
    assert (talk.kinds[-1], talk.skills) == ("question", [])
    assert talk.say("yes").did == TAKEN


@pytest.mark.parametrize(
    ("text", "did"),
    [("if the lamp is off, take the banana", TAKEN),
     ("take the banana if the lamp is on", []),
     ("unless the lamp is off, take the banana", []),
     ("should the lamp be on, take the banana", []),
     ("if the lamp is on go to the table, otherwise take the banana", TAKEN),
     ("if the lamp is off go to the table, otherwise take the banana", ["go table"]),
     ("before you take the banana, go to the table", ["go table", *TAKEN]),
     ("take the banana, but first go to the table", ["go table", *TAKEN]),
     ("go to the table before taking the banana", ["go table", *TAKEN])],
)  # fmt: skip
def test_conditions_and_order(talk, text, did):
    assert passes(talk.say(text), 5).did == did
    assert not waiting(talk)


def test_a_condition_that_it_cannot_judge_is_asked_about(talk):
    talk.say("if the table is open, take the banana")
    assert "can't tell" in talk.said
    assert passes(talk, 120).say("yes").skills == []


def test_it_waits_for_a_state(talk):
    assert passes(talk.say("when the lamp is on, take the banana"), 30).skills == []
    talk.change("lamp", "on")
    assert passes(talk, 3).did == TAKEN


def test_a_wait_between_steps_counts_from_the_step_before(talk):
    talk.hear("go to the table, wait ten seconds and take the banana")
    talk.wait(20)
    talk.work()
    assert passes(talk, 8).did == ["go table"]
    assert passes(talk, 4).did == ["go table", *TAKEN]


def test_nothing_follows_a_step_that_failed(talk):
    talk.hear("go to the table, wait ten seconds and take the banana")
    while talk.task:
        talk.finish("failed")
    assert passes(talk, 30).did == []
    assert "dropping this: take the banana" in talk.said


def test_following_ends_at_its_limit(talk):
    assert "as far as" not in passes(talk.say("follow me for thirty seconds"), 20).said
    assert "as far as" in passes(talk, 15).said


def test_a_time_within_a_message_is_text(interpreter):
    home = Household(interpreter)
    home.meet("k", (0.5, 1.5), "Kim")
    assert "lunch is at eight" in home.tell("tell Kim that lunch is at eight").said_to("kim")
    home.tell("tell Kim in ten seconds that tea is at nine")
    assert "tea" not in home.said_to("kim")
    assert "tea is at nine" in passes(home, 12).said_to("kim")


def test_a_count_waits_and_is_of_those_who_are_there_by_then(interpreter):
    home = Household(interpreter).tell("count the people in the kitchen in ten seconds")
    home.people |= {"x": (0.0, 6.5), "y": (1.5, 6.5)}
    assert passes(home, 5).skills == []
    assert "2 people" in passes(home, 10).said


@thorough("another interpreter")
@pytest.mark.parametrize(("states", "did"), [(("dry",), ["water fern"]), ((), [])])
def test_a_labs_skill_waits_and_its_states_are_conditions(talk, monkeypatch, states, did):
    monkeypatch.setenv(CONFIG_VARIABLE, str(Path(__file__).parents[3] / "examples/water.yaml"))
    lab = Conversation(Interpreter())
    lab.perceive(Thing("fern", "plant", (2.0, 2.0, 0.5), states=states))
    assert passes(lab.say("in ten seconds, water the plant if it is dry"), 8).skills == []
    assert (passes(lab, 4).did, waiting(lab)) == (did, [])


def test_a_state_that_it_does_not_know_is_no_part_of_the_offer(talk):
    assert talk.say("take the banana if it is ripe").said.endswith("now: take the banana?")


def test_a_gesture_waits(talk):
    assert "At 8:00 pm" in talk.say("wave at eight").said
    assert passes(talk.say("wave in ten seconds"), 8).did == []
    assert passes(talk, 4).did == ["perform"]


@pytest.mark.parametrize("text", ["party time in ten seconds", "in ten seconds, party time!"])
def test_a_routine_waits(new_talk, text):
    party = {"asked_as": ["party time"], "steps": [{"order": "take the banana"}]}
    talk = new_talk(character=validate({"routines": {"party": party}}, Character))
    assert not waiting(talk.say("no party time in ten seconds, he said"))
    assert passes(talk.say(text), 8).skills == []
    assert passes(talk, 4).did == TAKEN


def test_what_schedules_nothing(talk):
    texts = (
        "I get up at eight", "if only I had a banana", "when did you take the banana?",
        "what time is it", "the bus leaves in five minutes", "he said take the banana at eight",
        "I will take the banana in ten minutes", "don't take the banana at eight",
        "did you take the banana at eight?", "you remind me of my son", "see you tomorrow",
        "I told him, remind me at eight to call", "tell me when the shop is open",
        "I want the volume at 4",
        "take the banana in three weeks", "take the banana today at 9 am",
    )  # fmt: skip
    assert [text for text in texts if waiting(talk.say(text, "yes"))] == []
    assert talk.skills == []


def test_what_people_say_to_each_other_schedules_nothing(talk):
    talk.see(someone("a", (2.0, 1.0), (2.0, -1.0)), someone("b", (2.0, -1.0)), seconds=3)
    for text in ("take the banana in a minute", "remind me at eight to call"):
        talk.speak(text, (2.0, 1.0))
    assert [each.kind for each in talk.addressed] == ["aside"] * 2
    assert not waiting(talk)


@pytest.mark.parametrize(
    "text", ["cancel that", "cancel everything", "forget about the banana", "don't take the banana"]
)
def test_what_waits_is_listed_and_cancelled(talk, text):
    talk.say("take the banana in two minutes", "hello", "what are you waiting for?")
    assert "take the banana" in talk.lines[-1].text
    assert "Cancelled" in talk.say("hello", text).said
    assert passes(talk, 130).skills == []


def test_of_several_it_asks_which_to_cancel(talk):
    talk.say("take the banana at six", "go to the table at seven", "cancel the order", "the table")
    assert [each.what for each in waiting(talk)] == ["take the banana"]


@thorough("twenty orders")
def test_the_number_that_waits_is_bounded(talk):
    talk.say(*["turn left at six"] * (MAX_WAITING + 1))
    assert (len(waiting(talk)), talk.kinds[-1]) == (MAX_WAITING, "cannot")


def test_a_stop_suspends_all_and_what_is_overdue_then_needs_a_yes(talk):
    talk.say("take the banana in ten seconds", "when I say go, go to the table", "stop")
    assert "on hold" in talk.said
    assert passes(talk, 60).say("go", "resume").skills == []
    assert talk.say("yes").did == TAKEN
    assert talk.say("go").did == [*TAKEN, "go table"]


def test_resuming_does_not_release_the_stop_button(talk):
    talk.say("take the banana in ten seconds").stop()
    assert passes(talk.say("resume"), 15).skills == []
    assert "I was stopped" in talk.lines[-1].text


@pytest.mark.parametrize(("reply", "did"), [("", TAKEN), ("stop", []), ("no", [])])
def test_on_hardware_a_delayed_motion_is_announced(new_talk, reply, did):
    talk = passes(new_talk(on_hardware=True).say("take the banana in ten seconds"), 9 + WARNING)
    assert ("Say stop" in talk.lines[-1].text, talk.skills) == (True, [])
    if reply:
        talk.now -= 0.5  # so that it ends before the warning does
        talk.say(reply)
    assert passes(talk, 30).did == did


@pytest.mark.parametrize("jump", [86400.0, -500.0])
def test_when_the_clock_is_set_a_delay_keeps_its_length_and_needs_a_yes(talk, jump):
    talk.now = 1000.0
    talk.say("take the banana in a minute")
    talk.now += jump
    talk.think()
    assert "question" not in passes(talk, 55).kinds
    assert (passes(talk, 10).kinds[-1], talk.skills) == ("question", [])
    assert talk.say("yes").did == TAKEN


def intervene(talk, kind, text=""):
    talk.mind.on_intervention(Intervention(kind, text), talk.now)
    talk.think()


@pytest.mark.parametrize(("verdict", "did"), [("approve", TAKEN), ("veto", [])])
def test_a_wizard_holds_what_is_released(talk, verdict, did):
    intervene(talk.say("take the banana in ten seconds"), "hold")
    assert passes(talk, 15).skills == []
    intervene(talk, verdict)
    assert passes(talk, 15).did == did


def test_a_veto_stops_what_has_been_announced(new_talk):
    talk = passes(new_talk(on_hardware=True).say("take the banana in ten seconds"), 12)
    intervene(talk, "veto")
    assert passes(talk, 30).skills == []


def test_a_corrected_transcript_takes_the_place_of_what_was_misheard(talk):
    talk.say("take the banana in fifteen seconds")
    talk.mind.on_intervention(Intervention("transcript", "turn left in fifty seconds"), talk.now)
    (corrected,) = talk.mind.think(talk.now)[-1:]
    talk._take_in(corrected)
    assert [each.what for each in waiting(talk)] == ["turn left"]
