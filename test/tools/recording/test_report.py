import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from rapport.core.events import Event
from rapport.core.feelings import AffectState
from rapport.core.statements import Score, Step
from rapport.tools.recording.comparison import differences
from rapport.tools.recording.table import as_text, event_table
from rapport.tools.recording.timeline import draw_timeline


def felt(name, intensity, stamp=0.0):
    return Event("felt", stamp, name=name, about="self", values=(Score("intensity", intensity),))


EVENTS = [
    Event("heard", 11.0, text='=HYPERLINK("x"), $\\frac{ café 漢\nmore'),
    Event("understood", 11.0, steps=(Step("take", "clip"), Step("go", target="pole"))),
    felt("joy", 0.25, 12.0),
    Event("mood", 13.0, name="bored", values=(Score("pleasure", -0.5),)),
]


def test_the_table_has_a_row_an_event_with_numbers_as_numbers():
    rows = list(csv.DictReader(io.StringIO(event_table(EVENTS, 10.0).decode("utf-8-sig"))))
    assert [row["time"] for row in rows] == ["1.0", "1.0", "2.0", "3.0"]
    assert rows[0]["text"] == "'" + EVENTS[0].text
    assert rows[1]["steps"] == "take clip | go pole"
    assert (rows[2]["intensity"], rows[3]["pleasure"]) == ("0.25", "-0.5")


@pytest.mark.parametrize("text", ["1/2", "007", "TRUE", "May 5", "-1", " =1", "\t@x", "+39 06"])
def test_what_a_spreadsheet_would_convert_is_marked_as_text(text):
    assert as_text(text).startswith("'")


@pytest.mark.parametrize("text", ["", "take 2 clips", "May I go?", "écoute", "speech-2-1"])
def test_ordinary_words_are_untouched(text):
    assert as_text(text) == text


@given(st.text('=+-@;\t\n "a1'))
def test_no_part_of_a_text_can_begin_a_formula(text):
    parts = re.split("[;\t\n]", as_text(text))
    assert not any(part.lstrip(' "').startswith(tuple("=+-@")) for part in parts)


@pytest.mark.parametrize("events", [EVENTS, []])
def test_the_timeline_takes_any_words(events):
    picture = draw_timeline(events, [AffectState(10.0)] * bool(events), 10.0, 14.0)
    assert Image.open(io.BytesIO(picture)).width >= 1000


def test_runs_differ_in_what_happens_and_not_in_when():
    said, did = Event("said", 1.0, text="Done."), Event("did", 2.0, act="take", object="a")
    assert not differences([said, did, felt("joy", 0.5)], [felt("joy", 0.51, 3.0), did, said])
    found = differences([did, felt("joy", 0.5, 3.0)], [felt("joy", 0.8, 4.0)])
    assert [(each.event.event, each.recorded) for each in found] == [
        ("did", True),
        ("felt", True),
        ("felt", False),
    ]
