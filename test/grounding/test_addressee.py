"""Whom words are for, from where faces point to what the robot says and does."""

import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.conversation import someone

from rapport.cli.support.transcript import event_record, in_words
from rapport.core.bodies import FACE_AHEAD, Bodies, Landmark, Pointing
from rapport.core.geometry import FloorPose
from rapport.core.things import ROBOT
from rapport.grounding.settings import load_addressee_settings
from rapport.grounding.vocatives import call_in
from rapport.vision.camera.fixed_camera import FixedCamera

SAM, KIM = (2.2, 0.0), (2.2, 1.5)
TO_KIM = someone("b", SAM, facing=KIM), someone("k", KIM, facing=SAM)
TO_ROBOT = someone("b", SAM), someone("k", KIM, facing=SAM)


@pytest.fixture
def pair(new_talk):
    talk = new_talk(name="Robbie")
    talk.see(*TO_KIM, seconds=5)
    return talk


def verdicts(talk):
    return [each.kind for each in talk.addressed]


@pytest.mark.parametrize("bearing", [SAM, None])
@pytest.mark.parametrize(
    "text",
    [
        "go to the table",
        "my name is Sam",
        "call the banana Rex",
        "I love cats",
        "Robbie is so slow",
    ],
)
def test_an_aside_starts_nothing_and_leaves_nothing(pair, text, bearing):
    focus = pair.memory.people.focus
    pair.speak(text, bearing)
    pair.wait(5)
    assert verdicts(pair) == ["aside"]
    assert not (pair.lines or pair.tasks or pair.emotions)
    assert not (pair.memory.people.names or pair.memory.taught or pair.memory.biographies.told)
    assert pair.memory.people.focus is focus


def test_an_aside_reads_as_one(pair):
    pair.speak("go to the table", SAM)
    (event,) = pair.addressed
    assert "(go to the table)  [aside 0.0" in in_words(event)
    assert event_record(event)["listener"] < 0.1


@pytest.mark.parametrize("bearing", [SAM, None])
def test_the_same_words_to_its_face_are_obeyed(pair, bearing):
    pair.speak("go to the table", SAM)
    pair.see(*TO_ROBOT)
    pair.speak("go to the table", bearing)
    pair.work()
    assert pair.did == ["go table"]


@pytest.mark.parametrize(
    "text", ["Robbie, go to the table", "go to the table, robot", "hey Robbie go to the table"]
)
def test_whoever_calls_it_is_heard(pair, text):
    pair.speak(text, SAM)
    assert verdicts(pair) == ["robot"]
    assert pair.lines


def test_typed_text_and_scripts_are_not_judged(pair):
    pair.say("go to the table")
    pair.speak("take the banana", SAM, addressee_id=ROBOT)
    pair.work()
    assert (pair.did, pair.addressed) == (["go table", "take banana"], [])


def test_a_stop_and_a_call_for_help_count_but_not_what_comes_with_them(pair):
    pair.hear("go to the table")
    pair.see(*TO_KIM)
    pair.speak("stop and take the banana", SAM)
    assert pair.task is None
    pair.speak("help me!", KIM)
    assert verdicts(pair) == ["aside", "aside"]
    assert "alert" in [each.event for each in pair.events]
    assert (pair.kinds[-1], pair.skills) == ("cannot", ["go"])


def test_a_claim_is_overheard(pair):
    pair.speak("there is a cup on the table", SAM)
    assert "cup" in [each.type for each in pair.memory.things.values()]
    assert not pair.lines


def test_a_lone_person_may_look_at_what_they_speak_of_or_point_at(talk):
    talk.see(someone("b", SAM, facing=(1.5, -2.5)))
    talk.speak("take the purple clip")
    talk.work()
    talk.see(someone("b", SAM, facing=(2.9, 1.5)), seconds=25)
    ray = Pointing((*SAM, 1.6), (0.37, 0.8, -0.47), id="p", body_id="b", stamp=talk.now)
    talk.memory.note_pointing(replace(ray, start=talk.now - 1, end=talk.now))
    talk.speak("what do you think?")
    assert (talk.did, verdicts(talk)) == (["take purple"], ["robot", "robot"])


def test_someone_who_leads_the_way_or_stands_behind_it_is_heard(talk, pair):
    talk.see(someone("b", SAM, facing=(9.0, 0.0)))
    talk.speak("follow me")
    pair.speak("go to the table", (-1.0, 0.2))
    assert verdicts(talk) + verdicts(pair) == ["robot", "robot"]


def test_a_face_that_it_no_longer_sees_does_not_count(pair):
    pair.memory.robot = FloorPose(-1.0, 0.0, math.pi)
    pair.see(seconds=3)
    pair.speak("take the banana", SAM)
    assert verdicts(pair) == ["robot"]


def test_at_a_laptop_to_face_the_camera_is_to_face_the_robot(talk):
    camera = FixedCamera((0.0, 0.0, 1.2), 0.0, 0.0, person_at=(*SAM, 1.6))
    (body,) = camera.place(Bodies(1.0, (someone("b", (0.6, 0.3)),)), ())[0].bodies
    talk.memory.robot = FloorPose(2.2, 2.0)
    talk.see(body)
    talk.speak("thank you")
    assert verdicts(talk) == ["robot"]


def test_an_order_in_doubt_waits_for_a_yes_that_is_not(new_talk):
    talk, pole = new_talk(), (2.9, 1.5)
    beside_the_pole = someone("b", SAM, facing=pole), someone("k", (3.1, 1.9))
    talk.see(*beside_the_pole, seconds=5)
    talk.speak("go to the red pole", SAM)
    talk.see(*beside_the_pole)
    talk.speak("yes", SAM)
    assert verdicts(talk) == ["doubtful", "doubtful"]
    assert (talk.kinds, talk.skills) == (["question", "question"], [])
    talk.see(someone("b", SAM), beside_the_pole[1])
    talk.speak("yes", SAM)
    talk.work()
    assert talk.did == ["go red"]


def test_an_answer_counts_wherever_a_lone_person_looks(talk):
    talk.see(someone("b", SAM))
    talk.speak("take the clip")
    talk.see(someone("b", SAM, facing=(4.0, 3.0)))
    talk.speak("the orange one")
    talk.work()
    assert talk.did == ["take orange"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("take the banana", "robot"),
        ("Anna, take the banana", "aside"),
        ("do you think the robot can dance", "aside"),
        ("bring the banana to Anna", "robot"),
    ],
)
def test_with_no_camera_the_words_decide(talk, text, kind):
    talk.speak(text)
    assert verdicts(talk) == [kind]


@pytest.mark.parametrize(
    ("language", "text", "call"),
    [
        ("en", "what do you think Robbie", "robot"),
        ("en", "Robby, come here", "robot"),
        ("en", "Robbie is it raining?", "robot"),
        ("en", "I quite like Robbie", ""),
        ("en", "Robbie's battery is low", ""),
        ("en", "kim can you hold this", "other"),
        ("en", "Thanks, Anna.", "other"),
        ("en", "mark the spot", ""),
        ("en", "hello, I am Anna", ""),
        ("en", "go to the other robot", ""),
        ("es", "Oye María, ven aquí", "other"),
        ("fr", "demande au robot", "about"),
        ("it-IT", "ehi robot vieni qui", "robot"),
        ("xx", "Anna, komm her", "other"),
    ],
)
def test_the_words(language, text, call):
    assert call_in(text, "robbie", ["kim"], load_addressee_settings().words_of(language)) == call


def test_any_words_and_any_face_give_a_score(pair):
    @settings(max_examples=20, derandomize=True, deadline=None)
    @given(st.text(max_size=30), st.tuples(st.floats(), st.floats(), st.floats()), st.floats())
    def check(text, ahead, confidence):
        mark = Landmark(FACE_AHEAD, 0, 0, ahead, confidence)
        pair.see(replace(TO_KIM[0], landmarks=(mark,)), TO_KIM[1], seconds=0.2)
        pair.speak(text, SAM)
        assert all(0 <= each.value <= 1 for each in pair.addressed[-1].values)

    check()
