"""The Motion panel: gestures and postures at a mood set by hand, and what is read from them."""

from PyQt5 import QtWidgets

from rapport.affect.mood import mood_of
from rapport.core.feelings import AXES
from rapport.core.geometry import vec3
from rapport.core.motion import Motion
from rapport.core.things import Referent
from rapport.expression.motion.pose_graph import EXAMPLE_MOODS
from rapport.expression.repertoire import load_repertoire
from rapport.tools.dashboard.chart import Chart
from rapport.tools.dashboard.panel import Panel
from rapport.tools.dashboard.style import FAINT
from rapport.tools.dashboard.widgets import Slider, button, label, row
from rapport.tools.dashboard.words import plain

_SPAN = 30.0  # s
_ITS_OWN = "its own"


class MotionPanel(Panel):
    """Plays gestures, and sets a posture and a mood by hand."""

    title = "Motion"
    watches = ("motor_state", "own_affect")
    interval = 0.2

    def build(self) -> None:
        self._verbs = load_repertoire().graph.verbs
        self._sent = Motion()
        self._moved = False
        self.gesture, self.posture, self.preset = (QtWidgets.QComboBox() for _ in range(3))
        self.gesture.addItems(sorted(n for n, v in self._verbs.items() if v.kind == "gesture"))
        self.gesture.setEditable(True)  # for the names of a user's own gestures
        self.gesture.currentTextChanged.connect(self._describe)
        self.posture.addItems(
            [_ITS_OWN, *(n for n, v in self._verbs.items() if v.kind == "posture")]
        )
        self.posture.activated.connect(lambda: self._send())
        self.preset.addItems([_ITS_OWN, *(mood.octant for mood in EXAMPLE_MOODS)])
        self.preset.activated.connect(self._on_preset)
        self.sliders = [Slider(axis, lambda _: self._on_slider(), lowest=-1.0) for axis in AXES]
        self.play = button("Play", lambda: self._send(self.gesture.currentText().strip()))
        self.chart = Chart("Read")
        self._meaning, self._status = label(colour=FAINT, wrap=True), label(wrap=True)
        self.add("Gesture", row((self.gesture, 1), self.play), self._meaning)
        self.add("Posture", self.posture)
        self.add("Mood", self.preset, *self.sliders, self._status)
        key = "Solid: what pose_affect reads from the robot's joints. Dashed: the mood it shows."
        self.add((self.chart, 1), label(key, FAINT, wrap=True))
        self._describe()

    def draw(self) -> None:
        motor, read = self.state.motor, self.state.own_affect
        showing = f"Shows {motor.verb}, {motor.mood.octant}." if motor else "No motion yet."
        pose = read.pose.partition(".")[0] if read else ""
        reading = f"Read as {pose} ({read.confidence:.0%} sure)." if read and pose else ""
        self._status.setText(plain(f"{showing} {reading}"))
        if motor and not self.preset.currentIndex():
            for axis, slider in zip(AXES, self.sliders, strict=True):
                slider.show_value(getattr(motor.mood, axis))

    def animate(self) -> None:
        if self._moved:  # a dragged slider sends no faster than this
            self._send()
        self.chart.draw(self.state.now, _SPAN, self.state.own_reading, self.state.shown_mood)

    def release(self) -> None:
        """Else the robot would keep a posture and a mood that nobody can see being set."""
        if self._sent.posture or self._sent.mood:
            self.remote.send(Motion())

    def _describe(self) -> None:
        verb = self._verbs.get(self.gesture.currentText())
        aim = " It aims at your last click in the room, or at the person."
        self._meaning.setText(verb.meaning + (aim if verb.aimed else "") if verb else "")

    def _on_preset(self, index: int) -> None:
        for axis, slider in zip(AXES, self.sliders, strict=True):
            if index:
                slider.show_value(getattr(EXAMPLE_MOODS[index - 1], axis))
        self._send()

    def _on_slider(self) -> None:
        self.preset.setCurrentText(mood_of(vec3(each.value for each in self.sliders)).octant)
        self._moved = True

    def _send(self, gesture: str = "") -> None:
        by_hand = self.preset.currentIndex() > 0
        people = [Referent("person", p.id, p.position) for p in self.state.journal.knowledge.people]
        aimed = gesture in self._verbs and self._verbs[gesture].aimed
        self._moved = False
        self._sent = Motion(
            gesture,
            self.posture.currentText() if self.posture.currentIndex() else "",
            next(iter([*self.state.targets[-1:], *people]), None) if aimed else None,
            mood_of(vec3(each.value for each in self.sliders)) if by_hand else None,
        )
        self.remote.send(self._sent)
