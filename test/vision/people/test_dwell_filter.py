import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.vision.people.dwell_filter import DwellFilter
from rapport.vision.people.pointing_ray import Aim


def aim(degrees):
    direction = np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees)), 0])
    covariance = math.radians(3.5) ** 2 * (np.eye(3) - np.outer(direction, direction))
    return Aim(np.zeros(3), direction, covariance, "left", 1.0)


def play(bearings, rate=10, stamps=None):
    holds = DwellFilter()
    stamps = stamps or [index / rate for index in range(len(bearings))]
    return [
        pointing
        for stamp, bearing in zip(stamps, bearings, strict=True)
        for pointing in holds.update(stamp, None if bearing is None else aim(bearing), "b", "f")
    ]


def ended(reports):
    return [
        (round(math.degrees(math.atan2(p.direction[1], p.direction[0]))), p.start, p.end)
        for p in reports
        if not p.ongoing
    ]


@pytest.mark.parametrize("rate", [5, 10, 30])
@pytest.mark.parametrize("apart", [12, 90])
def test_two_targets_are_two_holds_and_the_sweep_is_none(rate, apart):
    times = np.arange(0, 1.6, 1 / rate)
    bearings = [*np.interp(times, [0.6, 1.0], [0, apart]), *[None] * rate]
    assert [bearing for bearing, _, _ in ended(play(bearings, rate))] == [0, apart]


@pytest.mark.parametrize("glitch", [None, 60])
def test_one_bad_frame_does_not_split_a_hold(glitch):
    assert ended(play([0] * 5 + [glitch] + [0] * 5 + [None] * 2)) == [(0, 0.0, 1.0)]


@pytest.mark.parametrize("rate", [10, 30])
@pytest.mark.parametrize("waves_a_second", [1, 2, 3])
def test_waving_is_no_hold(rate, waves_a_second):
    assert not play(25 * np.sin(np.arange(0, 3, 1 / rate) * math.tau * waves_a_second), rate)


@pytest.mark.parametrize("jump", [0.0, 300.0])
def test_a_jump_in_time_ends_the_hold(jump):
    reports = play([0] * 6, stamps=[5.0, 5.1, 5.2, 5.3, 5.4, jump])
    assert ended(reports) == [(0, 5.0, 5.4)]
    assert not reports[-1].ongoing


@given(
    st.lists(
        st.tuples(
            st.sampled_from([0.1, 0.1, 0.1, 0.3, 0.0, -1.0, 100.0]),
            st.sampled_from([0, 0, 0, 3, 40, 180, None]),
        ),
        max_size=60,
    )
)
def test_every_hold_ends_once_and_never_returns(steps):
    steps = [*steps, (0.1, None), (0.1, None), (0.1, None)]
    stamps = np.cumsum([step for step, _ in steps]).tolist()
    reports = play([bearing for _, bearing in steps], stamps=stamps)
    for name in {p.id for p in reports}:
        *held, last = [p for p in reports if p.id == name]
        assert held and all(p.ongoing for p in held) and not last.ongoing
        assert last.start < last.end
        assert np.linalg.norm(last.direction) == pytest.approx(1)
