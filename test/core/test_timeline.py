import pytest

from rapport.core.timeline import Timeline, lerp


def timeline(*stamps):
    line = Timeline(4)
    for stamp in stamps:
        line.add(stamp, (stamp,))
    return line


def test_a_reading_is_found_by_its_time():
    line = timeline(1.0, 1.2, 2.0)
    assert [line.held(at) for at in (0.0, 1.2, 1.9, 5.0)] == [(1.0,), (1.2,), (1.2,), (2.0,)]
    assert [line.nearest(at, 0.2) for at in (0.9, 1.15, 1.6, 2.1)] == [(1.0,), (1.2,), None, (2.0,)]
    assert line.interpolated(1.05, lerp) == pytest.approx([1.05])
    assert line.interpolated(1.7, lerp) == (2.0,)  # too long a gap to blend across
    assert line.lags(2.1) and not line.lags(2.0)


def test_an_empty_one_has_no_answer_and_does_not_lag():
    line = timeline()
    assert line.latest is line.held(1) is line.nearest(1, 9) is line.interpolated(1, lerp) is None
    assert not line.lags(1)


def test_a_late_reading_is_left_out_and_a_clock_set_back_starts_afresh():
    assert timeline(5.0, 5.3, 5.1).held(5.2) == (5.0,)
    assert timeline(5.0, 5.3, 1.0).held(5.2) == (1.0,)
    assert timeline(1, 2, 3, 4, 5).held(0) == (2,)
