"""A strip chart of values from -1 to 1."""

import math
from typing import Any

from PyQt5 import QtCore, QtGui, QtWidgets
from PyQt5.QtCore import Qt

from rapport.tools.dashboard.strips import Strip
from rapport.tools.dashboard.style import AMBER, BLUE, FAINT, GREEN, LINE, PAPER, RED, VIOLET
from rapport.tools.dashboard.widgets import heading, label, tip
from rapport.tools.dashboard.words import plain

try:
    import pyqtgraph  # after PyQt5, so that it takes that binding
except ImportError:
    pyqtgraph = None

_COLOURS = (GREEN, AMBER, VIOLET, BLUE, RED, "#0e9aa7", "#b5479b", "#7a6a53")
_ALWAYS_FIT = 3  # names in a legend; of more, the strongest come first
_MISSING = "Charts need pyqtgraph: sudo apt-get install python3-pyqtgraph"


class _Legend(QtWidgets.QWidget):
    """pyqtgraph's own legend reads names as HTML."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[tuple[str, str]] = []
        self.setMinimumHeight(18)

    def paintEvent(self, event: QtGui.QPaintEvent | None) -> None:
        painter, box = QtGui.QPainter(self), self.rect()
        for text, colour in self.entries:
            painter.setPen(QtGui.QColor(colour))
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)
            box.setLeft(box.left() + painter.fontMetrics().horizontalAdvance(shown) + 10)
        painter.end()


class Chart(QtWidgets.QWidget):
    """Draws the lines of a `Strip` against time, with a legend."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.legend = _Legend()
        self.curves: dict[tuple[str, bool], Any] = {}  # by name, and whether it is dashed
        self._colours: dict[str, str] = {}
        self._seconds = 0.0
        self._plot = _new_plot() if pyqtgraph else None
        layout = QtWidgets.QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(0)
        layout.addWidget(heading(title), 0, 0)
        layout.addWidget(self.legend, 0, 1)
        layout.addWidget(self._plot or label(_MISSING, FAINT, wrap=True), 1, 0, 1, 2)
        layout.setColumnStretch(1, 1)
        layout.setRowStretch(1, 1)

    def sizeHint(self) -> QtCore.QSize:
        return QtCore.QSize(300, 105)

    def draw(self, now: float, seconds: float, solid: Strip, dashed: Strip | None = None) -> None:
        strips = {False: solid, True: dashed or Strip()}
        self._assign_colours(list(solid.lines | strips[True].lines))
        latest = [(name, solid.latest(name)) for name in solid.lines]
        if len(latest) > _ALWAYS_FIT:
            latest.sort(key=lambda line: 1.0 if math.isnan(line[1]) else -abs(line[1]))
        self.legend.entries = [
            (plain(name) + ("" if math.isnan(value) else f" {value:+.2f}"), self._colours[name])
            for name, value in latest
        ]
        self.legend.setToolTip(tip(", ".join(text for text, _ in self.legend.entries)))
        self.legend.update()
        if self._plot is None:
            return
        self._set_span(seconds)
        for name, is_dashed in list(self.curves):
            if name not in strips[is_dashed].lines:
                self._plot.removeItem(self.curves.pop((name, is_dashed)))
        for is_dashed, strip in strips.items():
            for name in strip.lines:
                curve = self._curve(name, is_dashed)
                curve.setData(*strip.curve(name, now, seconds), connect="finite")

    def _assign_colours(self, names: list[str]) -> None:
        """A line keeps its colour for as long as it is there."""
        self._colours = {name: self._colours[name] for name in names if name in self._colours}
        for name in names:
            free = [colour for colour in _COLOURS if colour not in self._colours.values()]
            self._colours.setdefault(name, free[0] if free else FAINT)

    def _curve(self, name: str, dashed: bool) -> Any:
        if (name, dashed) not in self.curves and self._plot:
            style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
            pen = pyqtgraph.mkPen(self._colours[name], width=1 if dashed else 2, style=style)
            self.curves[name, dashed] = pyqtgraph.PlotCurveItem(pen=pen, antialias=True)
            self._plot.addItem(self.curves[name, dashed])
        return self.curves[name, dashed]

    def _set_span(self, seconds: float) -> None:
        if seconds != self._seconds and self._plot:
            self._seconds = seconds
            self._plot.setXRange(-seconds, seconds * 0.04, padding=0)
            unit, name = (1, "s") if seconds <= 120 else (60, "min")
            marks = [(-seconds * n / 3, f"-{seconds * n / 3 / unit:.0f} {name}") for n in (1, 2)]
            self._plot.getAxis("bottom").setTicks([[*marks, (0, "now")]])


def _new_plot() -> Any:
    plot = pyqtgraph.PlotWidget(background=PAPER, enableMenu=False)
    plot.setMinimumHeight(70)
    plot.setMouseEnabled(False, False)
    plot.hideButtons()
    plot.setYRange(-1.2, 1.2, padding=0)
    plot.addLine(y=0, pen=LINE)
    font = QtGui.QFont()
    font.setPixelSize(10)
    for side in ("left", "bottom"):
        axis = plot.getAxis(side)
        axis.setPen(LINE)
        axis.setTextPen(FAINT)
        axis.setTickFont(font)
    plot.getAxis("left").setTicks([[(-1, "-1"), (0, "0"), (1, "1")]])
    plot.getAxis("left").setWidth(20)
    plot.getAxis("bottom").setHeight(16)
    return plot
