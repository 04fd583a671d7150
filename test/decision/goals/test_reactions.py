import pytest

from rapport.core.feelings import Incident

DEJECTED = Incident("dejection", patient="person")
MENACE = Incident("menace", "person", goal="menace/person")


def shows(talk, incident):
    talk.now += 1
    talk.report(incident)
    talk.think()
    talk.work()
    return talk


@pytest.mark.parametrize(
    ("kind", "emotion", "why"), [("dejection", "pity", "sad"), ("elation", "happy_for", "happy")]
)
def test_it_feels_for_a_person_and_says_so(talk, kind, emotion, why):
    shows(talk, Incident(kind, patient="person"))
    assert f"{emotion} person" in talk.felt
    assert talk.kinds == ["chat"] and not talk.tasks
    assert (
        talk.say("how do you feel?", "why?").lines[-1].text
        == f"Because I thought you looked {why}."
    )


def test_a_kind_word_replies_to_nothing(talk):
    assert shows(talk.say("hello"), DEJECTED).lines[-1].utterance_id == ""


def test_a_kind_word_is_not_repeated_at_once(talk):
    shows(shows(talk, DEJECTED), DEJECTED)
    assert len(talk.lines) == 1
    talk.wait(310)
    assert shows(talk, DEJECTED).lines[-1].text.endswith("all right?")


def test_an_enemy_gets_no_comfort(talk):
    for _ in range(4):
        shows(talk, Incident("insult", "person"))
    assert "gloating person" in shows(talk, DEJECTED).felt
    assert not talk.lines


def test_a_threat_brings_fear_and_distance_and_its_end_relief(talk):
    shows(talk, MENACE)
    assert "fear person" in talk.felt
    assert [(t.skill, t.target.kind) for t in talk.tasks] == [
        ("retreat", "person"),
        ("attend", "person"),
    ]
    assert [(e.event, e.object) for e in talk.events] == [("fled", "person")]
    assert "relief person" in shows(talk, Incident("menace_over", "person", goal=MENACE.goal)).felt


def test_fear_does_not_undo_a_stop(talk):
    talk.stop()
    assert not shows(talk, MENACE).tasks


def test_without_affect_nothing_happens(new_talk):
    talk = shows(shows(new_talk("neutral"), MENACE), DEJECTED)
    assert not (talk.lines or talk.tasks or talk.emotions)


@pytest.mark.parametrize(
    ("other", "reason"), [("mary_ann", "Mary Ann looks sad"), ("stranger_2", "no particular")]
)
def test_it_does_not_read_out_an_id(talk, other, reason):
    shows(talk, Incident("dejection", patient=other))
    assert reason in talk.say("how do you feel?", "why?").lines[-1].text
