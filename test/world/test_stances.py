"""Sitting, standing and a raised hand, from a body's landmarks."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.stick_figure import EYES, stick_figure

from rapport.core.bodies import Body, Landmark
from rapport.core.vectors import rotation
from rapport.world.stances import StanceFilter, StanceReading, read_stance

SEATED = {f"{side}_knee": (2.1, y, 0.85) for side, y in (("left", -0.1), ("right", 0.1))}
HAND_UP = {"right_elbow": (2.5, 0.33, 1.55), "right_wrist": (2.5, 0.35, 1.8)}
LEGS = ("left_knee", "right_knee", "left_ankle", "right_ankle")


def body(moved=(), hidden=(), change=np.array):
    points = stick_figure() | dict(moved)
    landmarks = (
        Landmark(name, 0.5, 0.5, tuple(change(at)), 0.1 if name in hidden else 0.9)
        for name, at in points.items()
    )
    return Body("body_1", tuple(change(EYES)), landmarks=tuple(landmarks))


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.floats(0.5, 1.3), st.floats(-3.2, 3.2), st.booleans(), st.booleans())
def test_a_reading_holds_for_any_size_and_heading(size, yaw, seated, raised):
    moved = (SEATED if seated else {}) | (HAND_UP if raised else {})
    reading = read_stance(body(moved, change=lambda at: size * rotation(yaw) @ at))
    assert reading == StanceReading("sitting" if seated else "standing", raised)


@pytest.mark.parametrize(
    ("elbow", "wrist"),
    [
        ((2.5, 0.45, 1.4), (2.5, 0.7, 1.45)),
        ((2.4, 0.2, 1.25), (2.45, 0.1, 1.5)),
        ((2.5, 0.38, 1.55), (2.5, 0.14, 1.68)),
        ((2.4, 0.22, 1.1), (2.3, 0.22, 1.33)),
    ],
    ids=["pointing", "phoning", "hand on head", "holding a cup"],
)
def test_other_uses_of_an_arm_are_no_raised_hand(elbow, wrist):
    assert read_stance(body({"right_elbow": elbow, "right_wrist": wrist})).raised_hand is False


def test_low_hips_are_sitting_even_behind_a_table():
    lowered = body(hidden=LEGS, change=lambda at: np.subtract(at, (0, 0, 0.35)))
    assert read_stance(lowered).posture == "sitting"


def test_a_step_up_is_not_sitting():
    assert read_stance(body({"left_knee": SEATED["left_knee"]})).posture == "standing"


def test_what_is_not_seen_is_not_guessed():
    assert read_stance(body(hidden=LEGS)).posture is None
    assert read_stance(Body("body_1", (2.0, 0.0, 1.1))) == StanceReading()
    assert read_stance(body(change=lambda at: np.full(3, np.nan))) == StanceReading()
    assert read_stance(body(change=lambda at: np.zeros(3))) == StanceReading()


def stances_after(*bodies):
    steady = StanceFilter()
    return [steady.update(each, 0.25 * frame, False) for frame, each in enumerate(bodies)][-1]


def test_a_hand_counts_once_it_has_stayed_up():
    assert stances_after(*[body(), body(HAND_UP)] * 5) == {"standing"}
    assert stances_after(*[body(HAND_UP)] * 3) == {"standing", "raised_hand"}
    assert stances_after(*[body(HAND_UP)] * 3, *[body()] * 3) == {"standing"}


def test_someone_whose_legs_go_out_of_the_picture_sits_until_their_eyes_rise():
    sat, risen = [body(SEATED)] * 2, body(hidden=LEGS, change=lambda at: np.add(at, (0, 0, 0.4)))
    assert stances_after(*sat, *[body(hidden=LEGS)] * 4) == {"sitting"}
    assert stances_after(*sat, *[risen] * 4) == set()
