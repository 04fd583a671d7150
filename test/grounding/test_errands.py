"""Errands with people, from the words to what they are tied to."""

import random
import runpy
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.commands import thorough
from support.conversation import someone
from support.household import Household

from rapport.core.errands import message_of, name_in
from rapport.core.files import validate
from rapport.core.scene import Scene
from rapport.core.speech import Utterance
from rapport.core.things import Thing
from rapport.decision.outlook import begins_motion
from rapport.grounding.addressee import doubted
from rapport.hearing.vocabulary import expectations
from rapport.world.memory import Memory

BENCH = runpy.run_path(str(Path(__file__).parents[2] / "bench" / "errands.py"))


@pytest.fixture(scope="module")
def flat():
    objects = BENCH["flat"]()
    stances = {"alex": ["raised_hand"], "mary": ["sitting"], "morgan": ["lying"]}
    objects = [each | {"states": stances.get(each["id"], [])} for each in objects]
    return Memory(validate({"objects": objects}, Scene).things())


@pytest.fixture(scope="module")
def read(interpreter, flat):
    return lambda text, language="": interpreter.interpret(Utterance(text, language=language), flat)


def gist(statement):
    """Each order as its act, object and target."""
    orders = [each for each in statement.clauses if each.kind == "order"]
    assert not any(each.reservation for each in orders)
    ids = [[r.best.id for r in (c.object, c.target) if r and r.best] for c in orders]
    return "; ".join(" ".join([c.act, *each]) for c, each in zip(orders, ids, strict=True))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("follow the person who is waving", "follow alex"),
        ("find the woman sitting in the kitchen", "find mary"),
        ("greet whoever is lying down", "say morgan"),
        ("guide the person at the desk to the exit", "guide jamie exit"),
        ("meet Taylor at the entrance and follow her", "find taylor; follow taylor"),
        ("take me to the kitchen", "guide speaker kitchen"),
        ("fetch the cup from the dining table and give it to John", "take cup; bring cup john"),
        ("take the pear, go to the office and hand it to Jamie",
         "take pear; go office; bring pear jamie"),
        ("take the pear, go to the fridge and open it", "take pear; go fridge; open fridge"),
        ("get the soap for me", "bring soap speaker"),
        ("get a fork for Mary", "bring fork mary"),
        ("go tell Robin that lunch is ready", "say robin"),
        ("bring me either the kiwi or the banana", "bring banana speaker"),
        ("show me the fridge", "point fridge"),
        ("tidy up", "clear"),
    ],
)  # fmt: skip
def test_an_errand_is_tied_to_its_people_and_things(read, text, meant):
    assert gist(read(text)) == meant


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("it", ("accompagna Robin in cucina", "porta la mela a Robin", "di a Robin che piove")),
        ("es", ("acompaña a Robin a la cocina", "lleva la manzana a Robin", "saluda a Robin")),
        ("fr", ("accompagne Robin à la cuisine", "apporte la pomme à Robin", "salue Robin")),
    ],
)  # fmt: skip
@thorough("loads the Open Multilingual Wordnet")
def test_errands_in_the_other_languages(read, language, texts):
    meant = [gist(read(text, language)) for text in texts]
    assert meant == ["guide robin kitchen", "bring apple robin", "say robin"]


def test_a_name_that_nobody_has_is_kept_and_fits_nobody(read):
    (order,) = read("bring the apple to Kim").clauses
    assert (name_in(order.target), order.target.chosen) == ("Kim", ())


def test_a_name_in_lower_case_may_also_be_a_noun(interpreter):
    memory = Memory([Thing("p", "person", (3.0, 0.0, 0.9), names=("morgan", "friend"))])
    assert gist(interpreter.interpret(Utterance("tell morgan the time"), memory)) == "say p"


@pytest.mark.parametrize("text", ["find the woman", "follow the man in the blue jacket"])
def test_gender_and_clothes_tell_nobody_apart(read, text):
    assert read(text).clauses[0].object.fit == "ambiguous"


@pytest.mark.parametrize(
    ("text", "words", "kind"),
    [
        ("tell Robin that I'll take the knife if it rains", "I'll take the knife if it rains",
         "statement"),
        ("tell Robin to stop", "to stop", "request"),
        ("ask Robin whether she wants tea", "whether she wants tea", "question"),
        ("say hello to Robin", "say hello", "greeting"),
        ("give the date to Robin", "the date", "topic"),
    ],
)  # fmt: skip
def test_a_message_is_only_text(read, text, words, kind):
    (order,) = read(text).clauses
    assert (order.act, message_of(order).text, message_of(order).kind) == ("say", words, kind)


@given(
    st.lists(st.sampled_from(["take the knife", "stop", "if", "follow me", "at six"]), min_size=1)
)
def test_nothing_in_quotation_marks_is_obeyed(read, parts):
    words = " ".join(parts[:8])
    (order,) = read(f'tell Robin that "we said {words}"').clauses
    assert message_of(order).text == f"we said {words}"


def test_a_stop_after_a_message_still_stops(read):
    assert [each.act for each in read("tell Robin that I am late. Stop!").clauses] == [
        "say",
        "stop",
    ]


def test_clearing_takes_what_is_on_it_but_what_is_spared(read):
    (order,) = read("clear the counter except the knife").clauses
    assert {each.id for each in order.object.chosen} == {"apple", "banana"}


@pytest.mark.parametrize(
    "text",
    [
        "count the people in the kitchen",
        "tell me how many cups there are in the kitchen",
        "go and see who is in the kitchen",
    ],
)
def test_it_goes_to_look_only_when_it_is_surely_asked(read, flat, text):
    known = flat.snapshot(0.0)
    assert [each.kind for each in read(text).clauses] == ["question"]
    assert begins_motion(read(text), known)
    assert not begins_motion(doubted(read(text)), known)
    for other in (f"Mary, {text}", f"she said {text}", f"don't {text}"):
        assert not begins_motion(read(other), known)


def test_people_who_ask_each_other_to_count_start_nothing(talk):
    talk.see(someone("b", (2.2, 0), facing=(2.2, 1.5)), someone("k", (2.2, 1.5)), seconds=5)
    talk.speak("count the clips on the table", (2.2, 0))
    talk.wait(5)
    assert not talk.skills


def test_the_recogniser_expects_the_verbs_and_the_names(flat):
    assert {"guide", "tell", "count", "point at"} <= set(expectations("en").phrases)
    assert "Robin" in flat.snapshot(0.0).vocabulary


def test_a_sample_of_the_loose_errands_is_read_and_other_talk_moves_nothing(read, flat):
    cases = [each for batch in BENCH["TUNED"] for each in BENCH["labelled"](batch)]
    right = 0
    for text, wanted in random.Random(0).sample(cases, 40):
        steps = (
            {"act": c.act, "topic": c.topic}
            | {
                k: r.best.id
                for k, r in (("object", c.object), ("target", c.target))
                if r and r.best
            }
            for c in read(text).clauses
            if not c.reservation
        )
        right += any(wanted.items() <= step.items() for step in steps)
    assert right >= 36
    for text, _ in random.Random(0).sample(list(BENCH["labelled"]("still")), 20):
        assert not begins_motion(read(text), flat.snapshot(0.0)), text


@thorough("300 sentences through the command")
@pytest.mark.parametrize(("batch", "least"), [("third", 0.93), ("still", 1.0)])
def test_whole_batches(batch, least):
    wrong, count = BENCH["misses"](batch, BENCH["flat"]())
    assert 1 - len(wrong) / count >= least, wrong


def test_it_waits_to_go_and_see_who_is_there(interpreter):
    home = Household(interpreter)
    home.meet("k", (0.0, 1.0), "Kim")
    home.tell("in one minute go and see who is in the living room")
    assert "Kim" not in home.said_to("sam")
    home.wait(70)
    home.work()
    assert "Kim" in home.said_to("sam")


def test_a_state_that_is_also_a_noun_is_asked_about(read):
    (asked,) = read("is the towel dry?").clauses
    assert (asked.topic, asked.state, asked.object.best.id) == ("state", "dry", "towel")
