"""The Affect panel: emotions and their causes, slower feelings in time, traits, and others."""

from functools import partial

from PyQt5 import QtWidgets

from rapport.affect.personality import BIG_FIVE, TRAITS
from rapport.core.bodies import BodyAffect
from rapport.core.feelings import AXES
from rapport.core.things import PERSON
from rapport.tools.dashboard import words
from rapport.tools.dashboard.chart import Chart
from rapport.tools.dashboard.panel import Panel
from rapport.tools.dashboard.style import AMBER, BLUE, FAINT, GREEN
from rapport.tools.dashboard.widgets import (
    Cell,
    Row,
    Slider,
    TableWidget,
    heading,
    row,
    score,
    signed,
)

_SPANS = {"1 minute": 60.0, "6 minutes": 360.0, "1 hour": 3600.0}
_STEPS = 720  # in which a chart moves by its width: about a pixel each
_OWN_CHANGE = 2.0  # s for which a slider that was moved ignores older answers


class AffectPanel(Panel):
    """Shows what the robot feels, and sets its traits."""

    title = "Affect"
    watches = ("affect", "traits", "body_affect", "person/affect", "knowledge")
    interval = 0.5

    def build(self) -> None:
        self.emotions = TableWidget("emotion", "intensity", "about", "cause", rows=5)
        self.mood, self.attitudes = Chart("Mood"), Chart("Attitudes")
        self.relationships = Chart("Relationships")
        self.bodies = TableWidget("body", *AXES, "pose", rows=2, share_width=True)
        self.sliders: dict[str, Slider] = {}
        self.span = QtWidgets.QComboBox()
        self.span.addItems(_SPANS)
        self.span.activated.connect(self.animate)
        self._summary = heading("Emotions")
        self._moved_at: dict[str, float] = {}
        traits = QtWidgets.QGridLayout()
        for column, (names, indent) in enumerate(((TRAITS, 64), (BIG_FIVE, 110))):
            for line, name in enumerate(names):
                self.sliders[name] = Slider(name, partial(self._on_slider, name), indent=indent)
                traits.addWidget(self.sliders[name], line, column)
        self.add(row((self._summary, 1), self.span), (self.emotions, 2))
        self.add((self.mood, 2), (self.attitudes, 2), (self.relationships, 2))
        self.add("Others, as it reads them", self.bodies)
        self.add("Personality", traits)

    def draw(self) -> None:
        affect = self.state.journal.feelings.affect
        off = "No emotions: the neutral personality" if affect.stamp else "Emotions"
        summary = f"Emotions, in a mood that is {affect.mood.octant}" if affect.enabled else off
        self._summary.setText(words.plain(summary)[:50].upper())
        self.emotions.show_rows(
            [
                (
                    each.name.replace("_", " "),
                    score(each.intensity, AMBER),
                    each.about,
                    Cell(words.cause_words(each.cause), colour=FAINT),
                )
                for each in affect.emotions
            ]
        )
        self.bodies.show_rows(self._body_rows())
        self._draw_traits({each.name: each.value for each in affect.traits})

    def animate(self) -> None:
        state, seconds = self.state, _SPANS[self.span.currentText()]
        self.interval = max(AffectPanel.interval, seconds / _STEPS)
        self.mood.draw(state.now, seconds, state.mood)
        self.attitudes.draw(state.now, seconds, state.attitudes)
        self.relationships.draw(state.now, seconds, state.relationships)

    def _draw_traits(self, published: dict[str, float]) -> None:
        values = published | dict(self.state.traits)
        for name, slider in self.sliders.items():
            slider.setEnabled(name in self.state.traits)
            settled = self.state.wall >= self._moved_at.get(name, -_OWN_CHANGE) + _OWN_CHANGE
            if name in values and settled:
                slider.show_value(values[name])

    def _on_slider(self, name: str, value: float) -> None:
        self._moved_at[name] = self.state.wall
        self.remote.set_trait(name, value)

    def _body_rows(self) -> list[Row]:
        """The truth follows the body that the robot takes for that person."""
        truth = next(iter(self.state.true_affects.bodies), None)
        people = {each.body_id: each.id for each in self.state.journal.knowledge.people}
        rows: list[Row] = []
        for read in self.state.read_affects.bodies:
            who = people.get(read.body_id, read.body_id)
            rows.append(_body_row(f"{who}, read", read, BLUE))
            if truth and who == (truth.body_id or PERSON):
                rows.append(_body_row(f"{who}, true", truth, GREEN))
                truth = None
        return rows + ([_body_row(f"{truth.body_id}, true", truth, GREEN)] if truth else [])


def _body_row(name: str, affect: BodyAffect, colour: str) -> Row:
    cues = ", ".join(f"{cue.name} {cue.value:.2f}" for cue in affect.cues)
    return (
        Cell(name, hint=f"confidence {affect.confidence:.2f} {cues}"),
        *(signed(getattr(affect, axis), colour) for axis in AXES),
        Cell(affect.pose.partition(".")[0], colour=FAINT),
    )
