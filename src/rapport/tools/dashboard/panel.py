"""What all panels share, and the timer that feeds them."""

import math
import time
import traceback
from typing import ClassVar

from PyQt5 import QtCore, QtWidgets

from rapport.tools.dashboard.node import DashboardNode
from rapport.tools.dashboard.state import State
from rapport.tools.dashboard.style import STYLE
from rapport.tools.dashboard.widgets import Part, fill

_FRAME = 100  # ms


class Panel(QtWidgets.QScrollArea):
    """The base of the dashboard's panels.

    `draw` runs when one of `watches` has changed, and `animate` every `interval` seconds.
    """

    title: ClassVar[str]
    watches: ClassVar[tuple[str, ...]]
    interval = math.inf

    def __init__(self, state: State, remote: DashboardNode) -> None:
        super().__init__()
        self.state, self.remote = state, remote
        self._drawn: list[int] | None = None
        self._animated_at = -math.inf
        self.setObjectName(f"Rapport{self.title}")
        self.setWindowTitle(self.title)
        self.setStyleSheet(STYLE)
        self.setWidgetResizable(True)
        content = QtWidgets.QWidget()
        self.column = QtWidgets.QVBoxLayout(content)
        self.column.setContentsMargins(10, 6, 10, 6)
        self.column.setSpacing(4)
        self.setWidget(content)
        self.build()

    @property
    def in_view(self) -> bool:
        """A dock behind another's tab counts as visible to Qt, but has no region."""
        return self.isVisible() and not self.visibleRegion().isEmpty()

    def build(self) -> None:
        """Makes the widgets, and `add`s them."""

    def add(self, *parts: Part) -> None:
        fill(self.column, *parts)

    def draw(self) -> None:
        """For what changes with a message."""

    def animate(self) -> None:
        """For what changes with time alone."""

    def release(self) -> None:
        """Runs as the panel goes, while it can still send."""

    def refresh(self) -> None:
        if (changes := [self.state.changes[topic] for topic in self.watches]) != self._drawn:
            self._drawn = changes
            self.draw()
        if self.state.wall >= self._animated_at + self.interval or self._animated_at < 0:
            self._animated_at = self.state.wall
            self.animate()


class PanelUpdater:
    """Feeds the state, and redraws the panels in view at most once a frame."""

    def __init__(self, remote: DashboardNode) -> None:
        self.state, self.remote = State(), remote
        self.panels: list[Panel] = []
        self.timer = QtCore.QTimer()
        self.timer.timeout.connect(self._on_timer)
        self.timer.start(_FRAME)

    def open(self, kind: type[Panel]) -> Panel:
        self.panels.append(kind(self.state, self.remote))
        return self.panels[-1]

    def close(self, panel: Panel) -> None:
        panel.release()
        self.panels.remove(panel)
        if not self.panels:
            self.timer.stop()

    def frame(self, wall: float) -> None:
        self.state.update(wall, self.remote.news())
        in_view = [panel for panel in self.panels if panel.in_view]
        self.remote.want(frozenset(topic for panel in in_view for topic in panel.watches))
        for panel in in_view:
            panel.refresh()

    def _on_timer(self) -> None:
        try:
            self.frame(time.monotonic())
        except Exception:  # PyQt would abort the process, and rqt's other plugins with it
            traceback.print_exc()
