"""Questions about the room, the way and the past, from the words to the answer."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.conversation import Conversation
from support.household import Household
from support.lived_in import ROOMS, THINGS, LivedIn, lived_in

from rapport.core.config import CONFIG_VARIABLE
from rapport.core.errors import InputError
from rapport.core.files import validate
from rapport.core.room_topics import ROOM_TOPICS
from rapport.core.speech import Utterance
from rapport.core.tasks import Abilities
from rapport.core.things import Thing
from rapport.grounding.interpreter import Interpreter
from rapport.language.room_questions import RoomQuestions


@pytest.fixture(scope="module")
def flat(interpreter):
    """Shared, so only questions are put to it."""
    return lived_in(interpreter)


@pytest.fixture(scope="module")
def garbled(interpreter):
    """One of its own, since nonsense may leave a question open."""
    return lived_in(interpreter)


def clauses_of(flat, text):
    utterance = Utterance(text, "u", flat.now, flat.now, "en")
    return flat.grounding.read(utterance, flat.mind.context, flat.now).clauses


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("where are you?", "I'm in the living room."),
        ("do you know which room I'm in?", "You're in the living room."),
        ("what room is the milk in?", "in the fridge in the kitchen"),
        ("which is the bigest thing on the table", "The biggest is the box."),
        ("what's the heaviest thing on the table?", "can't tell what things weigh"),
        ("what's in the fridge?", "the milk. I can't see into the fridge while it's shut"),
        ("what colour is the apple?", "It's green."),
        ("what colour is the pen?", "haven't made out"),
        ("how many cups are on the table?", "2 cups on the table."),
        ("how many cups are in the kitchen?", "last looked in the kitchen 10 minutes ago"),
        ("how many people are in the kitchen?", "1 person in the kitchen: Kim"),
        ("who's by the sink?", "Kim"),
        ("is the bathroom free?", "But I haven't been in the bathroom"),
        ("when did you last see Sam?", "in the hall, 10 minutes ago"),
        ("when did you last see Maria?", "haven't seen Maria"),
        ("what did you just do?", "I put the book on the bed."),
        ("what did you do yesterday?", "no record of doing anything yesterday"),
        ("what went wrong?", "can't reach the vase"),
        ("where did you put the book?", "Before that, it was on the shelf."),
        ("where did you put the pen?", "no record of moving the pen"),
        ("did Kim move my keys?", "I didn't see who moved the keys. I saw the keys on the shelf"),
        ("who moved the box?", "haven't noticed"),
        ("is anyone listening?", "don't know"),
    ],
)
def test_it_says_what_it_knows_and_does_not_move(flat, asked, answer):
    before = flat.skills
    assert answer in flat.ask(asked)
    assert flat.skills == before


@pytest.mark.parametrize(
    ("language", "asked", "answer"),
    [
        ("it", "cosa hai appena fatto?", "il libro sul letto"),
        ("es", "¿dónde estás?", "Estoy en"),
        ("fr", "qui est dans la cuisine ?", "Kim"),
    ],
)
def test_it_answers_in_the_askers_language(flat, language, asked, answer):
    assert answer in flat.ask(asked, language)


@pytest.mark.parametrize(
    "text",
    [
        "who is in charge?",
        "what is the biggest city in France?",
        "how do I get to sleep?",
        "where are you from?",
        "what went wrong with the economy?",
        "who left the door open?",
        "the way to the kitchen is blocked",
        "someone in the kitchen is shouting",
        "I know who moved my keys",
        "ask Kim who moved my keys",
        "take the biggest thing on the table",
    ],
)
def test_words_that_only_look_like_such_a_question(flat, text):
    assert not [each.topic for each in clauses_of(flat, text) if each.topic in ROOM_TOPICS]


_OPENINGS = "who moved", "how do I get to", "what colour is", "who is", "where did you put"
_WORDS = "the", "in", "it", "Sam", "keys", "kitchen", "biggest", "is", "not", "my", ",", "?", "é"


@settings(max_examples=30)
@given(opening=st.sampled_from(_OPENINGS), words=st.lists(st.sampled_from(_WORDS), max_size=6))
def test_a_garbled_question_gets_words_and_no_motion(garbled, opening, words):
    flat, before = garbled, garbled.skills
    assert flat.ask(" ".join([opening, *words])) and flat.skills == before


@pytest.mark.parametrize(
    ("pattern", "cause"), [("where is {thng}", "thing"), ("(who|what is it", "cannot read")]
)
def test_a_bad_pattern_is_named(pattern, cause):
    with pytest.raises(InputError, match=cause):
        validate({"questions": {"room": pattern}}, RoomQuestions)


def test_the_way_is_told_door_by_door_and_the_first_is_pointed_at(flat):
    told = flat.ask("how do I get to the fridge?")
    assert told.index("in the hall") < told.index("in the kitchen") < told.index("As you come in")
    assert "doorway on your right, and you'll be in the hall" in told  # the asker faces -x
    assert flat.lines[-1].mentions[0].position[:2] == pytest.approx((0, 3), abs=0.1)


def test_it_invents_no_doors_and_offers_no_walk_that_it_cannot_make(interpreter):
    flat = LivedIn(interpreter, (*ROOMS, *THINGS), abilities=Abilities(drives=False))
    told = flat.ask("which way is the kitchen?")
    assert told.endswith("I don't know the doors.") and "doorway" not in told


def test_a_usual_size_is_owned_to_and_no_size_is_invented(interpreter):
    table = THINGS[0]
    kinds = enumerate(("pen", "laptop", "widget"))
    things = [Thing(kind, kind, (0.6 + 0.3 * at, -2, 0.75)) for at, kind in kinds]
    told = LivedIn(interpreter, (table, *things)).ask("what's the biggest thing on the table?")
    assert told.startswith("The biggest is the laptop.")
    assert "usually" in told and "whose size I don't know" in told


def test_why_it_stopped(talk):
    talk.hear("take the banana")
    talk.hear("stop")
    assert "I was told to stop" in talk.say("why did you stop?").lines[-1].text
    assert "no record of doing" in talk.say("what did you just do?").lines[-1].text
    talk.say("take the banana", "why did you stop?")
    assert talk.lines[-1].text == "I had finished: I picked up the banana."


def test_a_failure_is_not_told_as_a_deed(talk):
    talk.hear("take the banana")
    while talk.task:
        talk.finish("out_of_reach" if talk.task.skill == "take" else "done")
    told = talk.say("what did you just do?").lines[-1].text
    assert "picked" not in told and "reach the banana" in told


def test_it_names_a_mover_only_if_it_saw_them_hold_the_thing(talk):
    banana = talk.memory.things["banana"]
    talk.now += 10
    talk.perceive(replace(banana, position=(2.0, 0.1, 0.7)))  # right beside the speaker
    assert "didn't see who" in talk.say("who moved the banana?").lines[-1].text
    talk.say("bring me the orange clip", "who moved the orange clip?")
    assert talk.lines[-1].text.startswith("I ")


@pytest.mark.parametrize(
    ("order", "told", "people"),
    [
        ("tell Kim that the code is 4711", "I gave Kim a message.", ("kim",)),
        ("take Kim to the kitchen", "I showed Kim the way to the kitchen.", ("kim",)),
        ("bring me the banana", "I brought you the banana.", ("sam",)),
        ("clear the table into the sink", "I cleared away the plate, the vase and the book.", ()),
    ],
)
def test_it_tells_of_its_errands(interpreter, order, told, people):
    home = Household(interpreter)
    home.meet("k", (-1.5, 2.0), "Kim")
    home.followers = {"k"}
    assert home.tell(order).tell("what did you just do?").lines[-1].text == told
    kept = home.mind.record.lasting()
    assert kept.deeds[-1].people == people and "4711" not in kept.model_dump_json()


def test_it_tells_of_a_labs_own_skill_by_its_verb(talk, tmp_path, monkeypatch):
    (path := tmp_path / "lab.yaml").write_text(
        "skills: {pump_2: {verb: water, roles: [object], service: pump}}"
    )
    monkeypatch.setenv(CONFIG_VARIABLE, str(path))  # `talk` has cached the shipped words
    lab = Conversation(Interpreter()).say("water the banana", "what did you just do?")
    assert lab.lines[-1].text == "I carried out the order to water the banana."
    told = lab.say("what can you do?").lines[-1].text
    assert all(each in told for each in ("guide people", "pass on messages", "water things"))
