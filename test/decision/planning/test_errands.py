"""Errands with people, and longer tasks, in a household of three rooms."""

import pytest
from support.household import Household

from rapport.core.tasks import Abilities
from rapport.core.things import Thing

IN_THE_KITCHEN, BESIDE_SAM = (-1.0, 7.5), (2.6, 2.0)


@pytest.fixture
def home(interpreter):
    home = Household(interpreter)
    home.meet("k", BESIDE_SAM, "Kim")
    return home


def aims(home, skill="go"):
    return [task.target.id for task in home.tasks if task.skill == skill and task.target]


def test_a_message_is_given_to_its_listener_and_reported(home):
    home.tell("tell Kim that lunch is ready")
    assert home.did == ["say kim"]
    assert home.said_to("kim") == "I have a message from Sam: lunch is ready."
    assert home.said_to("sam") == "I'll tell Kim. I've told Kim."


@pytest.mark.parametrize("words", ["to stop the lamp", "to take the banana", "that it is at eight"])
def test_a_message_is_no_order_stop_or_time(home, words):
    home.tell(f"tell Kim {words}")
    assert home.did == ["say kim"]
    assert words.split(" ", 1)[1] in home.said_to("kim")


def test_nothing_is_said_to_the_place_that_someone_has_left(home):
    home.people["k"] = IN_THE_KITCHEN
    home.tell("tell Kim that the code is 4711")
    assert "4711" not in home.said
    assert home.lines[-1].text == "Excuse me, are you Kim?"
    home.tell("yes", "k")
    assert "4711" in home.said_to("kim")
    assert (home.lines[-1].text, home.room) == ("I've told Kim.", "living_room")


@pytest.mark.parametrize("reply", ["no", "I am Alex", "yes, but my name is Alex", None])
def test_a_stranger_who_does_not_own_the_name_hears_no_message(home, reply):
    home.people["x"] = IN_THE_KITCHEN
    home.tell("tell Robin that the code is 4711")
    home.tell(reply, "x") if reply else home.wait(20)
    home.work()
    assert "4711" not in home.said
    assert aims(home)[-2:] == ["bedroom", "sam"]
    assert (home.lines[-1].kind, home.lines[-1].addressee_id) == ("cannot", "sam")


def test_it_says_where_it_found_someone(home):
    home.people["x"] = IN_THE_KITCHEN
    home.tell("find Alex").tell("yes", "x")
    assert home.did == ["find alex"]
    assert "Sam is looking for you." in home.said_to("alex")
    assert home.lines[-1].text == "I found Alex in the kitchen."
    assert aims(home, "attend")[-1] == "sam"


def test_an_answer_comes_back_as_words_and_is_not_obeyed(home):
    home.tell("ask Kim what she wants")
    assert home.said_to("kim") == "Sam would like to know: what do you want?"
    assert aims(home, "attend")[-1] == "kim"
    home.tell("take the banana", "k")
    assert home.lines[-1].text == "Kim says: take the banana."
    assert home.did == ["say kim"]


def test_the_asker_does_not_answer_for_the_other(home):
    home.tell("ask Kim if she wants tea").tell("yes")
    home.wait(40)
    assert home.lines[-1].text == "I asked Kim, but heard no answer."


def test_a_stop_ends_an_enquiry(home):
    home.tell("ask Kim if she wants tea").tell("stop", "k")
    home.wait(40)
    assert home.lines[-1].text == "Stopped."


def test_a_topic_is_told_from_its_own_answers_or_not_at_all(home):
    home.tell("tell Kim the name of our team")
    assert (home.did, home.kinds) == ([], ["cannot"])
    home.tell("tell Kim the time")
    assert "12" in home.said_to("kim")


def test_everyone_is_greeted_but_the_asker(home):
    home.meet("r", (2.6, -2.0), "Robin")
    home.tell("say hello to everyone")
    assert sorted(home.did) == ["say kim", "say robin"]


def test_it_guides_whoever_keeps_up(home):
    home.followers.add("k")
    home.tell("guide Kim to the sink")
    assert home.did == ["guide kim sink"]
    assert home.said_to("kim").endswith("Here we are: the sink.")
    assert (home.lines[-1].text, home.room) == ("I've taken Kim to the sink.", "living_room")


def test_it_fetches_someone(home):
    home.followers.add("k")
    home.tell("bring Kim here")
    assert home.did == ["guide kim speaker"]
    assert home.lines[0].text == "I'll fetch Kim."
    assert home.lines[1].text == "Sam would like to see you. Please follow me."


def test_it_waits_for_whoever_falls_behind(home):
    home.speak("take me to the sink", home.people["b"], addressee_id="self")
    while "wait for you" not in home.said:
        home.finish()
    robot = home.memory.robot
    for _ in range(5):
        home.finish()
    assert home.memory.robot == robot
    home.people["b"] = robot.x + 0.5, robot.y - 1.3
    home.followers.add("b")
    home.work()
    assert home.did == ["guide speaker sink"]


def test_it_does_not_claim_to_have_guided_someone_who_never_came(home):
    home.tell("take me to the sink")
    assert home.did == []
    assert "I've lost you" in home.said


def test_fetch_and_give_is_one_plan(home):
    home.tell("fetch a cup from the sink and give it to Kim")
    assert home.did == ["take cup", "bring cup kim"]
    assert "sam" not in aims(home)
    assert home.said_to("kim") == "Sam asked me to bring you the cup."
    assert home.lines[-1].text == "I've given the cup to Kim."


def test_it_goes_to_count_and_comes_back(home):
    home.people |= {"x": IN_THE_KITCHEN, "y": (2.0, 7.0)}
    home.tell("count the people in the kitchen")
    assert aims(home) == ["kitchen", "sam"]
    assert "2 people" in home.lines[-1].text


def test_a_plain_question_sends_it_nowhere(home):
    home.tell("how many people are in the kitchen?")
    assert home.skills == []


def test_a_table_is_cleared_and_the_things_put_back(home):
    places = {id: home.memory.things[id].position for id in ("plate", "vase", "book")}
    home.tell("clear the table").tell("the sink")
    assert {home.memory.things[id].position[:2] for id in places} == {(-3.0, 8.0)}
    home.tell("put them back")
    assert {id: home.memory.things[id].position for id in places} == places


def test_there_may_be_nothing_to_clear(home):
    home.tell("clear the bedroom")
    assert (home.skills, home.said) == ([], "I see nothing to clear from the bedroom.")


def test_it_asks_where_a_thing_belongs_that_it_has_not_moved(home):
    home.tell("put the banana back")
    assert (home.skills, home.kinds) == ([], ["question"])


def test_everything_but_one_thing(home):
    home.tell("take everything on the table but the vase to the sink")
    assert sorted(each for each in home.did if "bring" in each) == [
        "bring book sink",
        "bring plate sink",
    ]


def test_either_is_one_of_them(home):
    home.tell("bring me either the banana or the book")
    assert home.did == ["take banana", "bring banana speaker"]


def test_what_is_thrown_away_goes_into_the_bin(home):
    home.perceive(Thing("bin", "bin", (-2.0, -2.0, 0.3), size=(0.4, 0.4, 0.6), fixed=True))
    home.tell("take the banana").tell("throw it away")
    assert home.did[-1] == "put banana bin"


def test_one_thing_out_of_reach_does_not_end_the_task(home):
    home.speak("put everything on the table in the sink", home.people["b"], addressee_id="self")
    while task := home.task:
        home.finish(
            "out_of_reach"
            if (task.skill, "book") == ("take", task.object and task.object.id)
            else "done"
        )
    assert len([each for each in home.did if each.startswith("put")]) == 2
    assert home.lines[-1].text == "That's done, except for the book."


def test_it_says_which_step_failed_and_what_is_left(home):
    home.speak(
        "take the banana, then go to the sink, then tell Kim that it is done", home.people["b"]
    )
    while task := home.task:
        home.finish("no_path" if task.target and task.target.id == "sink" else "done")
    assert home.did == ["take banana"]
    assert "That was this step: go to the sink" in home.lines[-1].text
    assert "I haven't done the rest: tell Kim" in home.lines[-1].text


def test_a_robot_without_wheels_speaks_only_to_whoever_can_hear(interpreter):
    home = Household(interpreter, abilities=Abilities(drives=False))
    home.meet("k", BESIDE_SAM, "Kim")
    home.tell("tell Kim that lunch is ready").tell("take me to the sink").tell("find Alex")
    assert home.did == ["say kim"]
    assert "go" not in home.skills
    assert home.kinds.count("cannot") == 2
