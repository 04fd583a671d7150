"""Clicks, as grounding reads them."""

import pytest

from rapport.core.feelings import AffectState
from rapport.core.speech import Utterance
from rapport.core.statements import Context, steps_of
from rapport.core.things import Thing
from rapport.grounding.interpreter import Interpreter
from rapport.tools.rviz.clicks import HOLD, Clicks
from rapport.tools.rviz.things import label_of
from rapport.world.memory import Memory

THINGS = (
    Thing("table", "table", (1.0, 0.0, 0.35), size=(1.0, 1.0, 0.7), fixed=True),
    Thing("cup", "cup", (1.0, 0.0, 0.75)),
    Thing("neighbour", "cup", (1.0, 0.12, 0.75)),
    Thing("upper", "book", (0.0, 2.0, 1.2)),
    Thing("lower", "book", (0.0, 2.0, 1.0)),
)


@pytest.fixture(scope="module")
def interpreter():
    return Interpreter("en")


class Desk:
    def __init__(self, interpreter):
        self.interpreter, self.memory, self.clicks = interpreter, Memory(THINGS), Clicks()
        self.now = 100.0

    def wait(self, seconds):
        for _ in range(int(seconds * 4)):
            self.now += 0.25
            for pointing in self.clicks.reports(self.now):
                self.memory.note_pointing(pointing)

    def click(self, point):
        self.clicks.click(point, THINGS, f"click-{self.now}", self.now)
        self.wait(1)

    def type(self, text):
        utterance = Utterance(text, "u", self.now, self.now, "en")
        statement = self.interpreter.interpret(utterance, self.memory, Context())
        self.clicks.on_words(self.now, self.now)
        return statement.clauses[0].object.fit, steps_of(statement)[0]


@pytest.fixture
def desk(interpreter):
    return Desk(interpreter)


@pytest.mark.parametrize("thing", THINGS[1:], ids=lambda thing: thing.id)
@pytest.mark.parametrize("face", [(0, 0, 0.05), (0.05, 0.03, 0), (-0.02, -0.05, -0.03)])
def test_this_is_what_was_clicked_even_in_a_crowd(desk, thing, face):
    desk.click(tuple(a + b for a, b in zip(thing.position, face, strict=True)))
    fit, step = desk.type("take this")
    assert (fit, step.object) == ("sure", thing.id)


def test_a_label_stands_for_its_thing(desk):
    desk.click(label_of(THINGS[3], AffectState()).position)
    assert desk.type("take this")[1].object == "upper"


def test_two_clicks_are_this_and_there(desk):
    desk.click((0.0, 2.0, 1.25))
    desk.click((-1.0, -1.0, -0.01))
    desk.wait(5)
    step = desk.type("put this there")[1]
    assert step.object == "upper" and step.spot == pytest.approx((-1, -1, 0), abs=0.02)


def test_a_click_waits_for_a_slow_typist_and_serves_once(desk):
    desk.click((1.0, 0.12, 0.8))
    desk.wait(HOLD - 5)
    assert desk.type("take this cup")[0] == "sure"
    desk.wait(3)
    assert desk.type("take this cup")[0] == "ambiguous" and desk.clicks.due is None


def test_a_click_without_words_lapses(desk):
    desk.click((1.0, 0.12, 0.8))
    desk.wait(HOLD + 3)
    assert desk.type("take this cup")[0] == "ambiguous"
