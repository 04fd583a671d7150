"""Someone whom the robot follows goes out of sight."""

from support.household import Household


def wait(home, seconds):
    for _ in range(seconds):
        home.memory.people.follow_intention(home.mind.intention)
        home.look_round()
        home.think()


def test_it_says_so_once_and_does_not_set_off_when_they_come_back(interpreter):
    home = Household(interpreter).tell("follow me")
    home.lines.clear()
    home.people.clear()
    wait(home, 5)
    assert not home.lines
    wait(home, 8)
    assert ["lost you" in line.text for line in home.lines] == [True]
    home.people["b"] = 3.5, 1.5
    wait(home, 2)
    assert not (home.task and home.task.skill == "go")


def test_it_follows_on_when_a_bystander_leaves(interpreter):
    home = Household(interpreter)
    home.meet("k", (2.5, 1.2), "Kim")
    home.tell("follow me")
    del home.people["k"]
    home.memory.people.dismiss(home.memory.people.find("kim"))
    wait(home, 1)
    assert home.engagements[-1].person_id == "kim"
    home.people["b"] = 3.5, -1.0
    wait(home, 1)
    assert home.task.skill == "go" and home.task.target.id == "sam"
