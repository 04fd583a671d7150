import math
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st
from support.scenes import pointing_at, thing

from rapport.core.bodies import Bodies, Body, Pointing
from rapport.core.geometry import FloorPose
from rapport.core.scene import MAX_OBJECTS
from rapport.core.speech import Utterance
from rapport.core.things import Percepts, Thing
from rapport.world.memory import Memory

CUP = thing("cup", "coffee_cup", colour="red", names=("Rex",))


def test_only_news_is_a_change():
    memory = Memory()
    assert memory.perceive(Percepts(1.0, (CUP,)))
    assert not memory.perceive(Percepts(2.0, (CUP,)))
    assert not memory.perceive(Percepts(1.5, (replace(CUP, colour="blue"),)))  # out of order
    assert memory.perceive(Percepts(3.0, (replace(CUP, held_by="self"),)))
    assert memory.snapshot(4.0).vocabulary == ("Rex", "coffee cup", "red coffee cup")
    assert memory.forget("cup")
    assert not memory.forget("cup")


def test_the_person_stays_remembered():
    memory = Memory()
    assert memory.see(Bodies(1.0, (Body("7", (2.0, 0.0, 1.6)),)))
    assert not memory.see(Bodies(2.0, (Body("7", (2.01, 0.0, 1.6)),)))
    assert not memory.see(Bodies(3.0, ()))
    assert [person.id for person in memory.snapshot(3.0).people] == ["person"]


def test_another_robot_is_not_taken_for_the_person():
    memory = Memory([Thing("bob", "robot", (1.0, 1.0, 0.65))])
    memory.see(Bodies(1.0, (Body("0", (1.1, 1.0, 1.2)), Body("1", (2.2, 0.0, 1.6)))))
    assert memory.person.position == (2.2, 0.0, 1.6)


def test_it_is_bounded():
    memory = Memory(
        Thing(str(n), "cup", (0, 0, 0), last_seen=n + 1) for n in range(MAX_OBJECTS + 5)
    )
    assert memory.snapshot(0).things[0].id == "5"
    for n in range(400):
        memory.note_pointing(pointing_at(CUP, n, n + 1, id=str(n // 2 * 2 if n < 4 else n)))
    assert len(memory.pointings_for(Utterance("that"))) == 256


NUMBER = st.floats() | st.floats(-3, 3) | st.just(0.0)
VECTOR = st.tuples(NUMBER, NUMBER, NUMBER)
THING = st.builds(
    Thing,
    st.sampled_from("abc"),
    st.sampled_from(["cup", "box", "", "\u2603"]),
    VECTOR,
    colour=st.text(max_size=4),
    rgb=st.none() | VECTOR,
    size=st.none() | VECTOR,
    yaw=st.none() | NUMBER,
    confidence=NUMBER,
    position_error=NUMBER,
)
POINTING = st.builds(Pointing, VECTOR, VECTOR, st.tuples(*[NUMBER] * 9), confidence=NUMBER)


@given(st.lists(THING, max_size=4), POINTING, st.builds(FloorPose, NUMBER, NUMBER, NUMBER), VECTOR)
def test_no_numbers_break_grounding(interpreter, things, pointing, robot, head):
    memory = Memory(things)
    memory.robot = robot
    memory.note_pointing(pointing)
    memory.see(Bodies(0.0, (Body("0", head),)))
    for text in ("put this big dark red cup on the box behind you there", "the left one facing me"):
        for clause in interpreter.interpret(Utterance(text), memory).clauses:
            assert all(math.isfinite(each.score) for each in clause.object.candidates)
