"""Whose "my cup" is."""

from dataclasses import replace

import pytest
from support.scenes import pointing_at, thing

from rapport.core.speech import Utterance
from rapport.core.things import Percepts
from rapport.grounding.addressing import Addressing
from rapport.grounding.pipeline import Understanding

RED, BLUE = thing("red", "cup", y=1, colour="red"), thing("blue", "cup", y=-1, colour="blue")
MUG = thing("mug", "mug", 2.0, colour="green")


class Room:
    def __init__(self, interpreter, *things):
        self.robot, self.now = Understanding(interpreter, Addressing("", [])), 0.0
        self.robot.perceive(Percepts(0.0, things))

    def hear(self, speaker, text, pointed=None):
        """The fit and the id of the thing in the last clause."""
        self.now += 30
        if pointed:
            self.robot.memory.note_pointing(pointing_at(pointed, self.now, self.now))
        said = Utterance(text, language="en", speaker_id=speaker, stamp=self.now, end=self.now)
        *_, statement = self.robot.hear(replace(said, id=text), self.now)
        meant = statement.clauses[-1].object
        return meant and (meant.fit, meant.best and meant.best.id)


@pytest.fixture
def room(interpreter):
    room = Room(interpreter, RED, BLUE, MUG)
    room.hear("anna", "The red cup is my cup.")
    return room


def test_each_has_a_cup_of_their_own(room):
    assert room.hear("bob", "Bring me my cup.") == ("sure", "blue")
    room.hear("bob", "The green mug is my mug.")
    room.hear("kim", "The blue cup is my cup.")
    for speaker, cup in (("anna", "red"), ("bob", "mug"), ("kim", "blue")):
        assert room.hear(speaker, "Bring me my cup.") == ("sure", cup)
    assert room.hear("bob", "Bring me Anna's cup.") == ("sure", "red")
    assert room.hear("anna", "Bring me Kim's cup.") == ("sure", "blue")


def test_anothers_cup_is_only_a_substitute_unless_it_is_pointed_at(interpreter):
    room = Room(interpreter, RED)
    room.hear("", "I am Anna. The red cup is my cup.")
    room.hear("", "I am Bob.")
    assert room.hear("", "Bring me my cup.") == ("substitute", "red")
    assert room.hear("", "Bring me the cup.") == ("sure", "red")
    assert room.hear("", "Bring me my cup.", pointed=RED) == ("sure", "red")
    assert room.hear("", "I am Anna. Bring me my cup.") == ("sure", "red")


def test_a_pointing_against_the_word_my_brings_a_question(room):
    room.hear("bob", "The blue cup is my cup.")
    assert room.hear("bob", "Take my cup.", pointed=RED)[0] == "ambiguous"


def test_teaching_again_moves_only_the_speakers_name(room):
    room.hear("bob", "The red cup is my cup.")
    room.hear("anna", "The blue cup is my cup.")
    assert room.hear("anna", "Take my cup.") == ("sure", "blue")
    assert room.hear("bob", "Take my cup.") == ("sure", "red")


def test_a_stranger_keeps_their_cup_when_they_give_a_name(interpreter):
    room = Room(interpreter, RED, BLUE)
    room.hear("", "The blue cup is my cup.")
    assert room.hear("", "Take my cup.") == ("sure", "blue")
    room.hear("", "I am Anna.")
    assert room.hear("anna", "Take my cup.") == ("sure", "blue")
    assert room.hear("bob", "Take my cup.") == ("sure", "red")


@pytest.mark.parametrize(
    ("teaching", "name"), [("Call the red cup Rex.", "Rex"), ("The red cup is our cup.", "our cup")]
)
def test_other_names_are_everybodys(room, teaching, name):
    room.hear("anna", teaching)
    assert room.hear("bob", f"Take {name}.") == ("sure", "red")


def test_a_landmark_has_its_owner_too(interpreter):
    spoons = thing("left", "spoon", y=1.2), thing("right", "spoon", y=-1.2)
    room = Room(interpreter, RED, BLUE, *spoons)
    room.hear("anna", "The red cup is my cup.")
    room.hear("bob", "The blue cup is my cup.")
    assert room.hear("anna", "Take the spoon next to my cup.") == ("sure", "left")
    assert room.hear("bob", "Take the spoon next to my cup.") == ("sure", "right")
