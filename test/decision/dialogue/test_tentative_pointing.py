"""An arm that may be pointing counts only beside a word for it, and a glance follows a sure one."""

from dataclasses import replace

import numpy as np
import pytest
from support.conversation import ROOM

from rapport.core.bodies import Pointing
from rapport.core.tasks import Stop
from rapport.decision.outputs import Glance
from rapport.world.pointings import TentativePointing

AT = {each.id: each.position for each in ROOM}
EYES = (2.2, 0.0, 1.6)


def arm(talk, target, cone=0.25, since=0.5, kind=TentativePointing):
    way = np.subtract(AT.get(target, target), EYES)
    covariance, now = tuple((np.eye(3) * cone**2).flat), talk.now + 1
    way = tuple(way / np.linalg.norm(way))
    return kind(EYES, way, covariance, f"arm{now}", "b", now, now - since, now, ongoing=True)


def say_with(talk, text, pointing):
    talk.memory.note_pointing(pointing)
    return talk.say(text)


def test_it_settles_which_of_a_kind(talk):
    assert say_with(talk, "take this clip", arm(talk, "purple")).did == ["take purple"]


@pytest.mark.parametrize(
    ("text", "how"),
    [
        ("take the clip", {}),  # no word for it
        ("take this clip", {"cone": 1.0}),
        ("take this clip", {"since": 30.0}),  # the arm was up long before
    ],
)
def test_it_asks_where_the_arm_is_not_enough(talk, text, how):
    say_with(talk, text, arm(talk, "purple", **how))
    assert (talk.did, talk.kinds) == ([], ["question"])


@pytest.mark.parametrize(
    ("answer", "did"), [("yes", ["take purple"]), ("no, the banana", ["take banana"]), ("no", [])]
)
def test_a_bare_this_is_confirmed_first(talk, answer, did):
    say_with(talk, "take this", arm(talk, "purple", cone=0.15))
    assert (talk.did, talk.said) == ([], "Do you mean the purple clip?")
    assert talk.say(answer).did == did


def test_so_is_one_in_an_order_for_later(talk):
    say_with(talk, "take this in two minutes", arm(talk, "purple", cone=0.15))
    assert talk.said == "Do you mean the purple clip?"
    talk.say("yes").wait(130)
    talk.work()
    assert talk.did == ["take purple"]


def test_it_does_not_outweigh_the_words_or_what_the_robot_holds(talk):
    say_with(talk, "take that orange clip", arm(talk, "purple", cone=0.15))
    say_with(talk, "put that on the table", arm(talk, "banana", cone=0.15))
    assert talk.did == ["take orange", "put orange table"]


def test_the_clearest_arm_of_the_moment_counts(talk):
    clear = arm(talk, "purple", since=0.9)
    talk.memory.note_pointing(replace(clear, id="earlier", end=clear.end - 0.6, ongoing=False))
    say_with(talk, "take this clip", replace(arm(talk, "orange"), confidence=0.3))
    assert talk.did == ["take purple"]


def test_a_sure_pointing_comes_first(talk):
    talk.memory.note_pointing(arm(talk, "orange", cone=0.1, kind=Pointing))
    assert say_with(talk, "take this", arm(talk, "purple")).did == ["take orange"]


def test_a_place_needs_a_ray_that_comes_down_near_by(talk):
    say_with(talk, "go there", arm(talk, (0.0, 3.0, 1.2)))
    assert (talk.skills, talk.kinds) == ([], ["question"])
    talk.say("never mind").wait(20)
    say_with(talk, "go there", arm(talk, (1.5, 1.0, 0.0), cone=0.2))
    assert talk.tasks[0].target.position == pytest.approx((1.5, 1.0, 0.0))


def test_a_beckoning_arm_does_not_move_here(talk):
    say_with(talk, "come here", arm(talk, (1.5, 1.0, 0.0), cone=0.2))
    assert talk.tasks[-1].target.kind == "person"


def glances(talk, pointing):
    talk.now = pointing.end
    talk.mind.on_pointing(pointing, talk.now)
    return [each.at for each in talk.mind.think(talk.now) if isinstance(each, Glance)]


def test_it_glances_at_what_is_pointed_at_once_and_looks_back(talk):
    held = arm(talk, (1.5, -2.3, 0.7), since=2.0, kind=Pointing)
    assert glances(talk, held) == [AT["purple"]]
    assert glances(talk, replace(held, end=held.end + 0.5)) == []
    assert glances(talk, replace(held, id="again", end=held.end + 1.5)) == [EYES]
    floor = (2.2, 0.8, 0.0)
    assert glances(talk, arm(talk, floor, since=2.0, kind=Pointing)) == [pytest.approx(floor)]


def test_rounding_does_not_end_a_glance_at_once(talk):
    now = next(each / 10 for each in range(30, 99) if each / 10 + 1.5 - each / 10 > 1.5)
    held = replace(arm(talk, "purple", kind=Pointing), start=now - 2, end=now)
    assert glances(talk, held) == [AT["purple"]]


@pytest.mark.parametrize("reason", ["brief", "speech", "stop", "task", "question", "at the robot"])
def test_it_does_not_glance(talk, reason):
    target = (0.0, 0.0, 1.2) if reason == "at the robot" else "purple"
    if reason == "speech":
        talk.mind.on_hearing(True)
    elif reason == "stop":
        talk.mind.on_stop(Stop(talk.now), talk.now)
    elif reason in ("task", "question"):
        talk.hear("take the banana" if reason == "task" else "take the clip")
    talk.think()
    since = 0.8 if reason == "brief" else 1.6
    assert glances(talk, arm(talk, target, since=since, kind=Pointing)) == []
