import math

import pytest

from rapport.core.bodies import Pointing
from rapport.decision.dialogue.responses import ResponseGenerator, load_replies
from rapport.language.grammar import available_languages


def test_it_asks_which_and_takes_a_word_for_an_answer(talk):
    talk.say("take the clip")
    assert talk.kinds == ["question"]
    assert talk.mind.intention.activity == "waiting"
    assert talk.say("purple").did == ["take purple"]


def test_an_answer_also_settles_a_later_it(talk):
    talk.say("take the clip and plug it in the pole", "the purple one", "the blue one")
    assert talk.kinds[:2] == ["question", "question"]
    assert talk.did == ["take purple", "plug purple blue"]


def test_an_answer_about_one_of_two_things_keeps_the_other(talk):
    talk.say("put the clip and the banana on the table", "the purple one")
    assert [deed for deed in talk.did if "put" in deed] == ["put purple table", "put banana table"]


def point(talk, at, after, held):
    """The robot learns of a pointing that began `after` now, once it has been `held` so long."""
    eyes, at = (2.2, 0.0, 1.6), talk.memory.things[at].position if type(at) is str else at
    ray = tuple((b - a) / math.dist(eyes, at) for a, b in zip(eyes, at, strict=True))
    start, now = talk.now + after, talk.now + after + held
    pointing = Pointing(eyes, ray, id=f"p{start}", stamp=now, start=start, end=now, ongoing=True)
    talk.now = max(now, talk.now)
    talk.memory.note_pointing(pointing)
    talk.mind.on_pointing(pointing, talk.now)
    talk.think()
    talk.work()


@pytest.mark.parametrize(("held", "did"), [(3, ["take purple"]), (0.5, [])])
def test_a_pointing_alone_is_an_answer_once_it_is_held(talk, held, did):
    point(talk.say("take the clip"), "purple", 3, held)
    assert talk.did == did


@pytest.mark.parametrize("after", [-0.8, 0.5])
@pytest.mark.parametrize(
    ("words", "did"),
    [
        (["look at this"], ["look purple"]),
        (["take the clip"], ["take purple"]),
        (["take the clip", "that one"], ["take purple"]),
        (["hello, take this and put it on the table"], ["take purple", "put purple table"]),
    ],
)
def test_a_pointing_that_is_seen_after_its_words_still_counts(talk, words, after, did):
    assert talk.say(*words).kinds[-1] == "question"
    point(talk, "purple", after, 0.3)
    assert talk.did == did
    assert talk.kinds.count("question") == len(words)


@pytest.mark.parametrize("at", ["banana", (2.2, 0.1, 3.0)])
def test_a_late_pointing_that_settles_nothing_leaves_the_question_open(talk, at):
    point(talk.say("plug the banana in the pole"), at, -0.8, 0.3)
    assert (talk.kinds, talk.did) == (["question"], [])
    assert talk.say("the blue one").did == ["take banana", "plug banana blue"]


def test_it_asks_for_what_an_order_leaves_out(talk):
    talk.say("plug the orange clip", "in the red pole")
    assert talk.kinds[0] == "question"
    assert talk.did == ["take orange", "plug orange red"]


def test_a_new_order_replaces_one_that_it_asked_about(talk):
    assert talk.say("take the clip", "take the banana").did == ["take banana"]


def test_a_question_lapses(talk):
    talk.say("take the clip")
    talk.wait(61)
    assert talk.mind.intention.activity == "idle"
    assert not talk.say("the purple one").did


@pytest.mark.parametrize(
    ("order", "correction", "did"),
    [
        ("take the purple clip", "no, the orange one", ["take orange"]),
        ("take the purple clip", "no, take the banana", ["take banana"]),
        ("take the purple clip", "never mind", []),
        ("take the purple clip", "no", []),
        ("take the purple clip", "leave it", []),
        ("bring me the purple clip", "don't take it", []),
        (
            "plug the banana in the red pole",
            "no, the blue pole",
            ["take banana", "plug banana blue"],
        ),
        (
            "take the purple clip and put it on the table",
            "no, the orange one",
            ["take orange", "put orange table"],
        ),
    ],
)
def test_a_correction_in_mid_action(talk, order, correction, did):
    talk.hear(order)
    assert talk.say(correction).did == did


def test_a_correction_after_the_deed(talk):
    talk.say("take the purple clip", "no, the orange one")
    assert talk.did == ["take purple", "take orange"]


@pytest.mark.parametrize(
    ("before", "question", "expected"),
    [
        ([], "where is the banana?", "The banana is "),
        ([], "where is the umbrella?", "haven't seen the umbrella"),
        ([], "how many clips are there?", "2"),
        ([], "what do you see?", "the banana"),
        ([], "what is on the table?", "nothing on the table"),
        ([], "is the lamp on?", "off"),
        ([], "what can you do?", "bring"),
        (["take the banana"], "what are you holding?", "banana"),
        (["take the purple clip"], "why did you pick that?", "colour"),
    ],
)
def test_questions_get_true_answers(talk, before, question, expected):
    talk.say(*before, question)
    assert talk.kinds[-1] == "answer"
    assert expected in talk.lines[-1].text


def test_it_learns_a_name(talk):
    assert talk.say("call the purple clip Bob", "take Bob").did == ["take purple"]


@pytest.mark.parametrize("language", available_languages())
def test_every_language_has_every_reply(language):
    optional = ("accept_", "done_", "ask_target_")
    needed = {key for key in load_replies("en").lines if not key.startswith(optional)}
    needed = {key for key in needed if not key.endswith(("_cheerful", "_gloomy"))}
    assert needed <= load_replies(language).lines.keys()
    assert load_replies("en").words.keys() <= load_replies(language).words.keys()


def test_words_in_a_reply_are_never_read_as_a_template():
    assert "{object} {0}" in ResponseGenerator("en", 0).wording("unseen", words="{object} {0}")


def test_a_line_carries_the_things_that_it_names(talk):
    talk.say("where is the purple clip?", "hello", "take the clip")
    mentions = [{each.id: each.label for each in line.mentions} for line in talk.lines]
    assert mentions == [
        {"purple": "the purple clip"},
        {},
        {"orange": "the orange clip", "purple": "purple"},
    ]
