from rapport.core.bodies import Bodies, Body, Pointing
from rapport.core.speech import Utterance
from rapport.core.things import PERSON, Thing
from rapport.world.attention import Attention
from rapport.world.memory import Memory

ADA, BEN = Body("ada", (2.2, 0.0, 1.6)), Body("ben", (1.5, 1.0, 1.7))


def attended(memory, stamp, *bodies):
    memory.see(Bodies(stamp, bodies))
    assert memory.person.id == PERSON
    return memory.person.body_id


def points(memory, body, start, end):
    timing = {"stamp": end, "start": start, "end": end, "ongoing": True}
    name = f"{body.id} {start}"
    memory.note_pointing(Pointing(body.position, (0, 1, 0), id=name, body_id=body.id, **timing))


def test_a_passer_by_does_not_become_the_person_but_one_who_stays_nearer_does():
    memory = Memory()
    assert attended(memory, 1.0, ADA) == "ada"
    assert attended(memory, 1.5, BEN, ADA) == attended(memory, 2.0, BEN) == "ada"
    assert attended(memory, 2.5, ADA, BEN) == attended(memory, 4.0, BEN, ADA) == "ada"
    assert attended(memory, 5.0, BEN, ADA) == "ben"


def test_whoever_alone_points_becomes_the_person():
    memory = Memory()
    attended(memory, 1.0, BEN, ADA)
    points(memory, ADA, 1.0, 1.4)
    assert attended(memory, 1.5, BEN, ADA) == "ada"


def test_a_bystander_who_points_at_the_same_time_is_ignored():
    memory = Memory()
    attended(memory, 1.0, ADA, BEN)
    points(memory, ADA, 1.0, 2.0)
    points(memory, BEN, 1.5, 2.0)
    assert attended(memory, 2.0, BEN, ADA) == "ada"
    assert [each.body_id for each in memory.pointings_for(Utterance("that"))] == ["ada"]


def test_another_robots_gesture_is_not_a_pointing():
    memory = Memory([Thing("bo", "robot", (1.5, 1.0, 0.7))])
    points(memory, BEN, 1.0, 2.0)
    assert not memory.pointings_for(Utterance("that"))


def test_a_body_that_is_suddenly_low_must_last_to_be_the_person():
    attention, low = Attention(), Body("a", (1.5, 1.7, 0.9))
    attention.choose([Body("a", (2.2, 0.0, 1.6))], [], 0.0)
    chosen = [attention.choose([low], [], now) for now in (5.0, 8.0, 8.5, 9.0, 9.5)]
    assert chosen == [None, None, None, None, low]
