"""A gesture that is asked for by name ends with an honest outcome."""

import pytest

from rapport.core.events import Intention
from rapport.core.tasks import Stop, Task
from rapport.core.things import ROBOT, Knowledge, Thing
from rapport.expression.animator import Animator, Switches
from rapport.expression.repertoire import load_repertoire
from rapport.robot.profile import load_profile


def animator(robot="sim", task=None, **switches):
    profile = load_profile(robot)
    made = Animator(profile, load_repertoire(), Switches(restless=0.0, **switches))
    made.on_joints(profile.rest, 0.0, 0.0)
    made.on_intention(Intention(plan=(task,) if task else ()), 0.0)
    return made


def played(made, name, now=0.0):
    """The status, and the gestures that were reported."""
    outcome, names = made.perform(name, now), []
    while outcome is None:
        names += [each.name for each in made.update(now) if getattr(each, "event", "")]
        outcome, now = made.take_outcome(), made.wake_at
    return outcome.status, names


@pytest.mark.parametrize(
    ("robot", "name", "ending"),
    [
        ("sim", "wave", ("done", ["wave"])),
        ("pepper", "bow", ("done", ["bow"])),
        ("reachy_mini", "nod", ("done", ["nod"])),
        ("tiago", "clap", ("unsupported", [])),  # in speech, a nod would stand in
        ("sim", "moonwalk", ("not_found", [])),
    ],
)
def test_it_is_that_gesture_or_none(robot, name, ending):
    assert played(animator(robot, Task("perform")), name) == ending


def test_it_fails_where_it_may_not_move():
    assert played(animator(task=Task("go")), "wave") == ("failed", [])
    assert played(animator(gestures=False), "wave") == ("unsupported", [])


@pytest.mark.parametrize(
    ("robot", "name", "status"),
    [("sim", "clap", "hands_full"), ("sim", "wave", "done"), ("tiago", "wave", "hands_full")],
)
def test_a_hand_that_holds_something_is_not_used(robot, name, status):
    made = animator(robot)
    made.on_knowledge(Knowledge(things=(Thing("cup", "cup", (0.3, -0.2, 1.0), held_by=ROBOT),)))
    assert played(made, name)[0] == status


def test_a_stop_ends_it():
    made = animator()
    made.perform("wave", 0.0)
    made.update(0.0)
    assert made.on_stop(Stop(), 0.1)
    assert not [
        each for each in (*made.update(0.1), *made.update(9.0)) if getattr(each, "event", "")
    ]
    assert made.take_outcome() is None
