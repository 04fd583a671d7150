import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.character import Character, shipped_answers
from rapport.core.speech import Utterance
from rapport.core.statements import LISTED
from rapport.core.things import Thing
from rapport.grounding.alarms import heeded
from rapport.grounding.topics import TopicReader
from rapport.language import vector_cache
from rapport.world.memory import Memory

THINGS = [Thing(name, name, (1.0, at, 0.7)) for at, name in enumerate(("cup", "book", "key"))]
ASKED_AS = {
    "wifi": ["what's the wifi password"],
    "shop_hours": ["when does the shop open"],
    "cafe_hours": ["when does the cafe open"],
    "cafe_place": ["where is the cafe"],
    "cloakroom": ["dove posso lasciare il cappotto"],
    "q12": ["where is room 12"],
    "spare_key": ["where do I pick up my room key"],
    "cancelling": ["how do I cancel my booking"],
    "forecast": ["what's the weather like"],
    "joke": ["hit me with a zinger"],
}
ANSWERS = [{"topic": name, "asked_as": texts, "say": "So."} for name, texts in ASKED_AS.items()]


@pytest.fixture(scope="module")
def reader():
    return TopicReader(Character(name="Robbie", answers=ANSWERS))


@pytest.fixture(scope="module")
def parsed(interpreter):
    def parsed(text, language="en", motion="still"):
        utterance = Utterance(text, language=language)
        return heeded(interpreter.interpret(utterance, Memory(THINGS)), motion)

    return parsed


def gist(statement):
    names = ((c.name if c.topic == LISTED else c.topic, c.state) for c in statement.clauses)
    return ", ".join(" ".join(each).strip() for each in names)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("which password does the wireless have", "wifi"),
        ("what time does the shop open", "shop_hours"),
        ("what time does the cafe open", "cafe_hours"),
        ("Excuse me, how do I get to the cafe?", "cafe_place"),
        ("where can I leave my coat", "cloakroom"),
        ("where's room 12", "q12"),
        ("where can I pick up my room key", "spare_key"),
        ("I need to cancel my booking", "cancelling"),
        ("what is the weather like", "forecast"),
        ("give me a zinger", "joke"),
        ("Robbie, how old are you?", "age"),
        ("Hello, I'm Sam. What do they call you?", "greeting, introduction, name"),
        ("thanks, and have you got the time", "thanks, time"),
        ("Sorry, can you say that again?", "repeat"),
        ("Sorry?", "repeat"),
        ("you're too loud", "volume down"),
        ("turn up the volume", "volume up"),
        ("I can't hear you", "volume up"),
        ("slow down a bit when you talk", "pace down"),
        ("adjust your volume", "volume"),
        ("what can you help me with", "abilities"),
        ("I have to go now", "farewell"),
        ("please delete everything you know about me", "forget_me"),
    ],
)
def test_words_are_matched_by_meaning(reader, parsed, text, meant):
    assert gist(reader.read(parsed(text))) == meant


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        ("it", "qual è la password del wifi", "wifi"),
        ("es", "¿A qué hora abre la tienda?", "shop_hours"),
        ("fr", "parlez plus lentement", "pace down"),
    ],
)
def test_an_example_serves_every_language(reader, parsed, language, text, meant):
    assert gist(reader.read(parsed(text, language))) == meant


@pytest.mark.parametrize(
    "text",
    [
        *("when does the pharmacy open", "where is the shop", "where is room 13"),
        *(
            "where is the cup",
            "where is the key",
            "bring me the key",
            "turn left",
            "this is my cup",
        ),
        *("stop talking so fast", "don't go to the cafe", "help, where is the cafe", "cancel that"),
        *("yes", "no", "I'm Sam", "sorry", "you are stupid", "well done", "what do you see"),
        *(
            "my favourite colour is yellow",
            "I live in Turin",
            "I am 12 years old",
            "I like football",
        ),
        *("which colour is my favourite", "how old am I", "do you know how old Maria is"),
        *("what is the director's name", "don't forget about me", "did you forget about me"),
        *("forget the book", "I forgot my data", "never delete my data"),
    ],
)
def test_what_gets_no_topic(reader, parsed, text):
    before = parsed(text)
    after = reader.read(before)
    assert [(c.kind, c.act, c.topic) for c in after.clauses] == [
        (c.kind, c.act, c.topic) for c in before.clauses
    ]


def test_a_general_answer_is_not_given_about_an_unlisted_place(parsed):
    hours = {"topic": "hours", "asked_as": ["when do you open", "opening times"], "say": "Ten."}
    reader = TopicReader(Character(answers=[*ANSWERS, hours]))
    assert gist(reader.read(parsed("what time do you open"))) == "hours"
    assert gist(reader.read(parsed("when does the gym open"))) == "other"


def test_a_cry_and_an_answer_to_the_robot_stay(reader, parsed):
    cry, answer = parsed("slow down please", motion="moving"), parsed("the wifi password")
    assert reader.read(cry) == cry
    assert cry.clauses[0].act == "stop"
    assert reader.read(answer, asked=True) == answer
    assert gist(reader.read(answer)) == "wifi"


def test_the_clauses_of_a_question_a_remark_and_a_miss(reader, parsed):
    texts = ("tell me a joke", "I had a terrible day", "when does the pharmacy open")
    (joke,), (remark,), (miss,) = (reader.read(parsed(text)).clauses for text in texts)
    assert (joke.kind, joke.act, joke.topic, joke.verb.concept) == (
        "question",
        "ask",
        LISTED,
        "joke",
    )
    assert joke.verb.scores[0].name == "joke"
    assert (remark.kind, remark.act, remark.topic, remark.name) == (
        "social",
        "",
        LISTED,
        "bad_news",
    )
    assert not miss.verb.concept
    assert miss.verb.scores[0].name.endswith("_hours")


def test_a_question_outlives_the_apology_before_it(parsed):
    assert gist(parsed("sorry, when does the pharmacy open")) == "apology, other"


WORDS = ("hello", "sorry", "stop", "cafe", "where", "your", "name", "I'm Sam", "?", ".", ",", "_")


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=7).map(" ".join))
def test_any_words_give_one_topic_at_most_and_lose_no_stop_or_name(reader, parsed, text):
    def vital(statement):
        return [c for c in statement.clauses if c.act == "stop" or c.topic == "introduction"]

    before = parsed(text)
    after = reader.read(before)
    assert vital(after) == vital(before)
    assert sum(each.topic == LISTED for each in after.clauses) <= 1
    assert all(
        0 < each.value <= 1 for c in after.clauses if c.topic == LISTED for each in c.verb.scores
    )


@pytest.mark.parametrize("language", ["en", "it", "es", "fr"])
def test_the_shipped_character_is_whole(language):
    said = {each.topic: each.say.get("any", ()) for each in shipped_answers(language)}
    assert {topic: bool(say) for topic, say in said.items()} == {
        each.topic: bool(each.say) for each in shipped_answers("en")
    }
    for wordings in filter(None, said.values()):
        assert len(wordings) >= 3
        assert any("{" not in each for each in wordings)
        assert set(re.findall("{(.*?)}", " ".join(wordings))) <= {"name", "person"}
    assert len(said["joke"]) >= 10


def test_vectors_are_made_once_and_the_oldest_make_room(tmp_path, monkeypatch):
    monkeypatch.setattr(vector_cache, "MAX_KEPT", 3)
    file, made = tmp_path / "kept.safetensors", []

    def lengths(*texts):
        def encode(text):
            made.append(text)
            return np.array([len(text)], np.float32)

        return vector_cache.cached_vectors(texts, encode, file)[:, 0].tolist()

    file.write_bytes(b"damaged")
    assert lengths("a", "bb") == [1, 2]
    assert lengths("ccc", "a", "dddd") == [3, 1, 4]
    assert lengths("a", "bb") == [1, 2]
    assert made == ["a", "bb", "ccc", "dddd", "bb"]
