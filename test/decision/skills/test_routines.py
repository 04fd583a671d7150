"""Routines, quiet orders and gestures on request, in the real libraries."""

import pytest

from rapport.core.character import Character, load_character
from rapport.core.errors import InputError
from rapport.core.files import validate
from rapport.core.paths import config_path
from rapport.core.routines import quiet_id
from rapport.core.speech import SpokenLine, Utterance
from rapport.core.tasks import Abilities
from rapport.decision.skills.checking import routine_faults
from rapport.grounding.routines import RoutineReader

TOUR = [
    {"say": "This way, {person}."},
    {"order": "go to the lamp"},
    {"say": "A lamp."},
    {"wait": 5},
    {"routine": "end"},
]


def character(*steps, asked_as=("give me a tour", "good morning")):
    end = {"steps": [{"order": "take the banana"}, {"say": "The end."}]}
    routines = {"tour": {"asked_as": list(asked_as), "steps": list(steps or TOUR)}}
    return validate({"routines": routines | ({} if steps else {"end": end})}, Character)


@pytest.fixture
def tour(new_talk):
    return lambda *steps, **options: new_talk(character=character(*steps), **options)


def voice(talk):
    """Says the last line, in a second."""
    talk.mind.on_spoken(SpokenLine(talk.now, talk.now + 1, talk.lines[-1]))
    talk.wait(1.1)


def run_out(talk):
    for _ in range(8):
        talk.work()
        talk.wait(30)


def test_each_step_waits_for_the_one_before(tour):
    talk = tour()
    talk.say("Hello, could you give me a tour, please?")
    assert (talk.said, talk.skills) == ("This way.", [])
    voice(talk)
    assert (talk.said, talk.skills) == ("This way.", ["go"])
    talk.work()
    voice(talk)
    talk.wait(4)
    assert (talk.said, talk.skills) == ("This way. A lamp.", ["go"])
    assert talk.mind.intention.activity == "busy"
    run_out(talk)
    assert talk.did == ["go lamp", "take banana"] and talk.said.endswith("A lamp. The end.")
    assert "obey" not in [each.name for each in talk.mind.intention.goals]


@pytest.mark.parametrize(
    "text",
    [
        *("don't give me a tour", "she asked him to give me a tour", "give me a tour tomorrow"),
        *("give me a tour of Rome", "no, give me a tour, never mind", "it was a good morning"),
    ],
)
def test_its_phrase_in_other_talk_starts_nothing(text):
    assert RoutineReader(character().routines).named_by(text, "en") == ""


def test_a_phrase_may_be_all_politeness():
    assert RoutineReader(character().routines).named_by("Good morning, robot!", "en") == "tour"


def test_overheard_or_badly_heard_it_does_not_start(tour):
    talk = tour()
    talk.speak("give me a tour", addressee_id="kim")
    talk.hear("give me a tour", confidence=0.2)
    assert talk.kinds == ["question"]
    talk.hear("yes")
    assert talk.lines[-1].text == "This way."


@pytest.mark.parametrize("word", ["stop", "cancel", "no", "don't"])
@pytest.mark.parametrize("driving", [False, True])
def test_it_is_ended_at_any_step(tour, word, driving):
    talk = tour()
    talk.say("give me a tour")
    if driving:
        voice(talk)
    talk.hear(word)
    run_out(talk)
    assert not talk.did and "lamp" not in talk.said and "step" not in talk.said


def test_a_failed_step_ends_it_and_is_named(tour):
    talk = tour()
    talk.say("give me a tour")
    voice(talk)
    talk.finish("no_path")
    run_out(talk)
    assert talk.said.endswith("step 2: go to the lamp.") and not talk.did


@pytest.mark.parametrize(
    "order", ["juggle the banana", "the banana", "give me a tour", "stop", "nod in a minute"]
)
def test_a_step_that_is_no_order_fails(tour, order):
    talk = tour({"order": order}, {"say": "Never."})
    talk.say("give me a tour")
    run_out(talk)
    assert "step 1" in talk.said and "Never." not in talk.said and not talk.did


def test_a_step_asks_like_any_order_and_goes_on_with_the_answer(tour):
    talk = tour({"order": "take the clip"}, {"order": "take it"}, {"say": "Mine."})
    talk.say("give me a tour")
    assert talk.kinds == ["question"] and talk.mind.intention.activity == "waiting"
    talk.say("the purple one")
    run_out(talk)
    assert talk.did == ["take purple"] and talk.said.endswith("Mine.")


def test_a_button_holds_its_orders_until_a_yes(tour):
    talk = tour({"order": "go to the lamp"})
    talk.stop("button")
    talk.say("give me a tour")
    assert talk.kinds[-1] == "question" and not talk.tasks
    assert talk.say("yes").did == ["go lamp"]


def test_a_second_routine_waits_for_a_cancel(tour):
    talk = tour().say("give me a tour", "give me a tour")
    assert talk.kinds == ["chat", "cannot"]


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([{"routine": "tour"}], "never end: tour -> tour"),
        ([{"routine": "tuor"}], "did you mean 'tour'"),
        ([{"say": "Hi", "order": "wave"}], "one of: say, order"),
    ],
)
def test_a_routine_that_could_not_work_is_refused(steps, message):
    with pytest.raises(InputError, match=message):
        character(*steps)


def test_phrases_parted_only_by_a_comma_are_refused():
    routine = {"asked_as": "give me a tour, show me around", "steps": [{"say": "Hi"}]}
    with pytest.raises(InputError, match="as a list"):
        validate({"routines": {"tour": routine}}, Character)


def test_routines_cannot_multiply():
    doubled = {f"r{n}": {"steps": [{"routine": f"r{n + 1}"}] * 2} for n in range(60)}
    with pytest.raises(InputError, match="past the limit"):
        validate({"routines": doubled | {"r60": {"steps": [{"say": "Hi"}]}}}, Character)


def test_the_check_names_each_fault(interpreter, talk):
    orders = "wave", "juggle the banana", "take the clip", "go to the moon rocket", "give me a tour"
    orders += ("nod in a minute",)
    own = character(*({"order": each} for each in orders), asked_as=["give me a tour", "stop"])
    faults = routine_faults(own, interpreter, "en", list(talk.memory.things.values()))
    places = [each.partition(":")[0] for each in faults]
    assert places == ["tour", *(f"tour, step {n}" for n in (2, 3, 4, 5, 6))]
    shipped = load_character(config_path("characters", "reception.yaml"))
    assert shipped.routines and not list(routine_faults(shipped, interpreter, "en", None))


def quietly(talk, text):
    talk._take_in(Utterance(text, quiet_id("script_1"), talk.now, talk.now, "en"))


def test_a_quiet_order_speaks_only_of_trouble(talk):
    quietly(talk, "take the banana")
    talk.work()
    assert talk.did == ["take banana"] and not talk.lines
    assert [each.kind for each in talk.events if each.event == "withheld"] == ["accept", "report"]
    quietly(talk, "go to the lamp")
    talk.finish("no_path")
    assert talk.kinds == ["cannot"]


def test_a_quiet_order_still_asks_for_help(new_talk):
    talk = new_talk(abilities=Abilities(hands="hold"))
    quietly(talk, "take the banana")
    talk.work()
    assert talk.kinds == ["report"] and "in my hand" in talk.said


def test_a_gesture_is_made_without_a_word_or_else_declined(talk):
    talk.hear("can you wave?")
    assert (talk.skills, talk.lines) == (["perform wave"], [])
    talk.finish("unsupported")
    assert talk.kinds == ["cannot"] and not talk.did
    talk.stop("button")
    assert talk.say("nod").kinds[-1] == "question" and talk.skills == ["perform wave"]
