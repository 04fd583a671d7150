import pytest

from rapport.core.tasks import Abilities, Outcome

HANDLESS, HOLDING = Abilities(hands="none"), Abilities(hands="hold")
HEAD_ONLY = Abilities(drives=False, hands="none")


def skills(talk):
    return [task.skill for task in talk.tasks if task.skill != "attend"]


@pytest.mark.parametrize(
    ("abilities", "order", "done", "says"),
    [
        (HANDLESS, "bring me the banana", ["go", "point"], "show you the banana"),
        (HOLDING, "switch on the lamp", ["go", "point"], "only hold things"),
        (HEAD_ONLY, "take the banana", ["point"], "show you the banana"),
        (HEAD_ONLY, "go to the table", ["look"], "can't drive, but I can look at the table"),
        (HEAD_ONLY, "move forward", [], "can't move from this spot"),
    ],
)
def test_it_says_what_it_lacks_and_does_what_it_can(new_talk, abilities, order, done, says):
    talk = new_talk(abilities=abilities).say(order)
    assert skills(talk) == done and not talk.did
    assert talk.kinds == ["cannot"]
    assert says in talk.lines[0].text
    assert talk.mind.intention.activity == "idle"


def test_without_wheels_it_finds_a_thing_by_looking(new_talk):
    talk = new_talk(abilities=HEAD_ONLY).say("find the banana")
    assert skills(talk) == ["look"] and talk.did == ["find banana"]


def test_a_hand_that_only_holds_asks_for_help_at_each_end(new_talk):
    talk = new_talk(abilities=HOLDING).say("bring me the banana")
    assert skills(talk) == ["go", "take", "go", "give"]
    assert talk.did == ["take banana", "bring banana speaker"]
    said = " ".join(line.text for line in talk.lines)
    assert 0 < said.find("put the banana in my hand") < said.find("take it from my hand")


@pytest.mark.parametrize(
    ("status", "says"),
    [
        ("rejected", "refused"),
        ("aborted", "gave up"),
        ("timed_out", "too long"),
        ("no_server", "isn't running"),
        ("no_feedback", "lost touch"),
    ],
)
def test_a_failure_of_the_body_is_spoken_in_a_task_a_search_and_a_gesture(new_talk, status, says):
    for order in ("go to the table", "find the giraffe"):
        talk = new_talk()
        talk.hear(order)
        talk.finish(status)
        assert talk.kinds[-1] == "cannot" and says in talk.lines[-1].text
    talk.lines.clear()
    for _ in range(3):
        talk.mind.on_fault(Outcome(status), talk.now)
        talk.think()
    assert [says in line.text for line in talk.lines] == [True]
