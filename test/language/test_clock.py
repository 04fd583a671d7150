"""The reader of durations and clock times, and when those next come."""

import time
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.core.timing import Condition
from rapport.core.wall_clock import local_time
from rapport.decision.schedule.truth import due_of
from rapport.language.clock import read_day, read_time
from rapport.language.cues import is_stop
from rapport.language.time_words import Sentence

# A delay, and a time on the 24-hour clock.
FORMS = {
    "en": ("in {} hours and {} minutes", "at {:02}:{:02}"),
    "it": ("tra {} ore e {} minuti", "alle {:02}:{:02}"),
    "es": ("dentro de {} horas y {} minutos", "a las {:02}:{:02}"),
    "fr": ("dans {} heures et {} minutes", "à {:02}:{:02}"),
}
WORDS = (
    "in at after an a half quarter to past hour minutes 0 7 12 25 99:99 7:30 1e9 ² pm tomorrow , ."
)
DAYS = st.sampled_from(["", "tomorrow", "monday", "friday"])


def whole(text, language="en"):
    found = read_time(said := Sentence(text, language), 0)
    return found[0] if found and found[1] == len(said) else None


@given(st.sampled_from(list(FORMS)), st.integers(2, 99), st.integers(2, 59))
def test_a_delay_is_read_back(language, hours, minutes):
    text = FORMS[language][0].format(hours, minutes)
    assert whole(text, language) == Condition("when", "delay", 3600 * hours + 60 * minutes)


@given(st.sampled_from(list(FORMS)), st.integers(0, 23), st.integers(0, 59))
def test_a_clock_time_is_read_back(language, hour, minute):
    read = whole(FORMS[language][1].format(hour, minute), language)
    assert (read.kind, read.seconds) == ("clock", 3600 * hour + 60 * minute)


@given(st.integers(1, 12), st.integers(1, 29), st.sampled_from(["am", "pm"]))
def test_ways_to_say_one_time_agree(hour, minute, half):
    read = whole(f"at {minute} past {hour} {half}")
    assert read == whole(f"at {hour}:{minute:02}{half}")
    assert read.seconds == 3600 * (hour % 12 + 12 * (half == "pm")) + 60 * minute


@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=10).map(" ".join))
def test_any_words_give_a_sound_time_or_none(text):
    said = Sentence(text, "en")
    for at in range(len(said)):
        if found := read_time(said, at) or read_day(said, at):
            read, end = found
            assert at < end <= len(said)
            assert read.seconds >= 0
            assert read.kind != "clock" or read.seconds < 86400


@given(st.integers(0, 1439), st.booleans(), DAYS, st.floats(0, 1e6) | st.floats(1.7e9, 1.8e9))
def test_a_clock_time_is_due_within_eight_days_and_at_that_minute(minutes, either, day, now):
    due = due_of(Condition("when", "clock", 60.0 * minutes, "either" * either, day), now)
    assert 0 < due - now <= 8 * 86400
    assert local_time(due + 0.5).minute == minutes % 60


def test_tomorrow_allows_for_summer_time(monkeypatch):
    with monkeypatch.context() as patched:
        patched.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        now = datetime(2025, 3, 29, 8).timestamp()
        due = due_of(whole("tomorrow at eight"), now)
    time.tzset()
    assert due - now == 23 * 3600


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("in an hour and a half", 90), ("in a couple of minutes", 2), ("ten minutes from now", 10),
     ("at quarter to nine pm", 1245), ("at noon", 720), ("at two at night", 120),
     ("tonight at ten", 1320), ("at 12 am", 0), ("at seven oh five in the morning", 425)],
)  # fmt: skip
def test_spoken_times(text, minutes):
    assert whole(text).seconds == 60 * minutes


@pytest.mark.parametrize("text", ["at 25:00", "at two metres", "in two boxes", "in zero minutes"])
def test_what_is_no_time(text):
    assert read_time(Sentence(text, "en"), 0) is None


def test_a_wait_is_a_stop_unless_it_is_a_later_step():
    assert is_stop("wait two minutes", "en")
    assert is_stop("no no, wait a second", "en")
    assert not is_stop("go to the door, wait two minutes and come back", "en")
