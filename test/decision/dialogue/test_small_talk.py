import re
from datetime import datetime

import pytest

from rapport.core.character import Character, load_character
from rapport.core.conversation import SpeakingStyle
from rapport.core.errors import InputError
from rapport.core.files import validate
from rapport.core.paths import config_path
from rapport.core.things import Thing

RECEPTION = load_character(config_path("characters", "reception.yaml"))
CAFE = Thing("cafe", "cafe", (-5.8, 0.0, 1.0), fixed=True)


@pytest.fixture
def desk(new_talk):
    talk = new_talk(character=RECEPTION)
    talk.perceive(CAFE)
    return talk


def last(talk, *texts):
    return talk.say(*texts).lines[-1].text


def with_answer(say, **more):
    answer = {"topic": "wifi", "asked_as": ["what's the wifi password"], "say": say}
    return validate({"answers": [answer], **more}, Character)


def styles(talk, *texts):
    outputs, think = [], talk.mind.think
    talk.mind.think = lambda now: outputs.extend(new := think(now)) or new
    talk.say(*texts)
    return [each for each in outputs if isinstance(each, SpeakingStyle)]


def test_it_knows_its_name_or_that_it_has_none(desk, talk):
    assert all("Robbie" in last(desk, "what is your name?") for _ in range(5))
    assert not re.search("[{}]", last(talk, "what is your name?"))


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        (["when does the shop close?", "and the cafe?"], "serves until five"),
        (["when does the cafe close?", "what about the shop?"], "half past five"),
        (["when does the cafe close?", "how far is that?"], "8 metres"),
        (["where can I get a coffee?", "when does it close?"], "serves until five"),
        (["where is the banana?", "and the lamp?"], "The lamp is"),
        (["where is the table?", "how far is that?"], "5 metres"),
        (["when does the shop close?", "louder please", "and the cafe?"], "serves until five"),
        (["when does the shop close?", "what time is it?"], "here"),
    ],
)
def test_a_follow_up_uses_the_last_turn(desk, said, expected):
    assert expected.lower() in last(desk, *said).lower()
    assert desk.skills == []


@pytest.mark.parametrize("between", ["goodbye", "I like football", 200])
def test_a_follow_up_needs_a_question_just_before_it(desk, between):
    desk.say("where is the banana?")
    desk.wait(between) if between == 200 else desk.say(between)
    assert "The lamp is" not in last(desk, "and the lamp?")


def test_a_follow_up_about_something_unknown_is_not_given_the_last_answer(desk):
    assert "know" in last(desk, "when does the shop close?", "and the swimming pool?")
    assert list(desk.memory.unanswered.counts) == ["when does the swimming pool close?"]


def test_it_says_the_same_again_and_a_question_stays_open(desk):
    first = last(desk, "is there wifi?")
    assert last(desk, "say that again") == last(desk, "slower please", "say that again") == first
    asked = last(desk, "take the clip")
    assert last(desk, "could you repeat that?") == asked and desk.kinds[-1] == "question"
    assert desk.say("the purple one").did == ["take purple"]


def test_it_has_nothing_to_repeat_at_first_or_much_later(desk):
    assert "haven't said" in last(desk, "say that again")
    desk.say("is there wifi?").wait(200)
    assert "openday" not in last(desk, "say that again")


def test_louder_and_slower_have_limits_and_end_with_the_visit(talk):
    *steps, slower, normal = styles(talk, *["speak louder"] * 4, "speak more slowly", "goodbye")
    assert [each.volume for each in steps] == [1.4, 1.96, 2.0]
    assert "as loud as" in talk.lines[3].text
    assert slower.pace < 1 and normal == SpeakingStyle()


def test_it_tells_the_time_and_the_date_by_its_clock(talk):
    talk.now = datetime(2030, 3, 9, 15, 4, 10).timestamp()
    assert "3:04 pm" in last(talk, "what time is it?")
    assert re.search("Saturday.*March 9, 2030", last(talk, "what's the date?"))


def test_it_likes_people_as_they_have_treated_it(new_talk):
    kind, rude = (new_talk().say(*[words] * 2) for words in ("well done", "you stupid robot"))
    assert re.match("Yes|I do|Of course", last(kind, "do you like me?"))
    assert re.match("Not very|To be honest", last(rude, "do you like me?"))


def test_bad_news_brings_pity_and_no_acknowledgement(talk):
    assert re.search("(?i)sorry|oh|hard|rough", last(talk, "I had a terrible day"))
    assert "pity" in talk.felt and len(talk.lines) == 1


@pytest.mark.parametrize(
    "words",
    [
        "the committee has deferred its verdict",
        "tell me about the Peloponnesian war",
        "what does the lamp weigh?",
        "how many people live in Paris?",
        "why do cats purr?",
        "it is too dark in here",
        "could you iron my shirt",
    ],
)
def test_it_does_not_pretend_to_understand(talk, words):
    for _ in range(6):
        assert not re.search(
            "(?i)all right|I underst|noted|I see\\b|that's the|chosen|telling", last(talk, words)
        )


@pytest.mark.parametrize("thing", ["umbrella", "clock", "calendar", "loudspeaker", "bed"])
def test_a_question_about_a_thing_gets_no_small_talk(talk, thing):
    assert f"seen the {thing}" in last(talk, f"where is the {thing}?")


def test_it_does_not_repeat_itself_in_25_turns(desk):
    said = ["who won the cup final?", "tell me a joke", "thank you", "is there wifi?", "zarg flimp"]
    texts = [line.text for line in desk.say(*said * 5).lines]
    assert len(set(texts)) == len(texts) == 25


def test_it_uses_the_names_of_people_and_things(desk):
    desk.perceive(Thing("t", "telescope", (1.0, 2.0, 0.7), names=("Old Bess",)))
    desk.perceive(Thing("d", "desk", (4.0, 4.0, 0.7), names=("ticket counter",)))
    assert last(desk, "where is the telescope?").startswith("Old Bess is")
    assert last(desk, "where is the ticket counter?").startswith("The ticket counter is")
    assert last(desk, "where is the desk?").startswith("The desk is")
    assert "Sam" in " ".join(last(desk.say("I am Sam"), "thanks") for _ in range(6))


def test_an_owners_answer_is_said_as_it_is_written(new_talk):
    talk = new_talk(character=with_answer("It is {wave} {0}, {person}."))
    assert last(talk, "what's the wifi password") == "It is {wave} {0}."
    assert not talk.lines[-1].markup


def test_a_characters_wordings_come_first_and_are_checked(new_talk):
    talk = new_talk(character=with_answer("x", wordings={"on_thanks": "Cheers, {person}."}))
    assert "Cheers" not in last(talk, "thanks")
    assert last(talk, "I am Sam", "thanks") == "Cheers, Sam."
    for wordings, cause in (({"on_thank": "x"}, "on_thanks"), ({"met": "{nam}"}, "'name'")):
        with pytest.raises(InputError, match=cause):
            new_talk(character=with_answer("x", wordings=wordings))
