"""The parts that panels are made of. Each shows its text as it is, never as HTML."""

import html
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PyQt5 import QtCore, QtGui, QtWidgets
from PyQt5.QtCore import Qt

from rapport.tools.dashboard.journal import MAX_ENTRIES
from rapport.tools.dashboard.style import BLUE, FAINT, LINE, TONES, tinted
from rapport.tools.dashboard.words import Note, plain

MAX_ROWS = 60

_ROW_HEIGHT = 20
_WIDEST_COLUMN = 210
_LONGEST_TYPED = 2000  # characters
_STEPS = 100  # of a slider, for each unit

_Item = QtWidgets.QWidget | QtWidgets.QLayout | str
Part = _Item | tuple[_Item, int]


def tip(text: str) -> str:
    """Qt has no plain-text tool tips."""
    return f"<qt>{html.escape(plain(text))}</qt>" if text else ""


def label(text: str = "", colour: str = "", wrap: bool = False) -> QtWidgets.QLabel:
    widget = QtWidgets.QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    if wrap:  # so that a long word cannot widen the window
        widget.setMinimumWidth(1)
    if colour:
        widget.setStyleSheet(f"color: {colour}")
    return widget


def heading(text: str) -> QtWidgets.QLabel:
    widget = label(text.upper())
    widget.setObjectName("heading")
    return widget


def button(text: str, on_click: Callable[[], None]) -> QtWidgets.QPushButton:
    widget = QtWidgets.QPushButton(text)
    widget.clicked.connect(lambda: on_click())
    return widget


def key_button(
    text: str, keys: str, on_click: Callable[[], None], name: str = ""
) -> QtWidgets.QPushButton:
    """It shows its keys, which work anywhere in the window, and it leaves the focus where it is."""
    widget = button(f"{text}\n{keys.replace('Return', 'Enter')}", on_click)
    widget.setObjectName(name)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setMinimumWidth(1)
    shortcut = QtWidgets.QShortcut(QtGui.QKeySequence(keys), widget)
    shortcut.setAutoRepeat(False)
    shortcut.activated.connect(widget.click)
    return widget


def text_box(hint: str) -> QtWidgets.QLineEdit:
    box = QtWidgets.QLineEdit()
    box.setPlaceholderText(hint)
    box.setMaxLength(_LONGEST_TYPED)
    return box


def chooser(letters: int) -> QtWidgets.QComboBox:
    """It has room for so many letters, and long words cannot widen it."""
    box = QtWidgets.QComboBox()
    box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(letters)
    return box


def fill(layout: QtWidgets.QBoxLayout, *parts: Part) -> None:
    """A text stands for a heading. A part with a number takes that share of the spare room."""
    for each in parts:
        part, stretch = each if isinstance(each, tuple) else (each, 0)
        if isinstance(part, QtWidgets.QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(heading(part) if isinstance(part, str) else part, stretch)


def row(*parts: Part) -> QtWidgets.QHBoxLayout:
    layout = QtWidgets.QHBoxLayout()
    fill(layout, *parts)
    return layout


@dataclass(frozen=True)
class Cell:
    """A table's cell. `bar` is the share of it that is filled, from its middle if `signed`."""

    text: str = ""
    bar: float | None = None
    colour: str = ""
    bold: bool = False
    signed: bool = False
    hint: str = ""


Row = Sequence[Cell | str]


def score(value: float, colour: str = BLUE, bold: bool = False) -> Cell:
    return Cell(f"{value:.2f}", value, colour, bold)


def signed(value: float | None, colour: str = BLUE) -> Cell:
    if value is None:
        return Cell("?", 0.0, colour)
    return Cell(f"{value:+.2f}", value, colour, signed=True)


class _Bars(QtWidgets.QStyledItemDelegate):
    def paint(
        self,
        painter: QtGui.QPainter | None,
        option: QtWidgets.QStyleOptionViewItem,
        index: QtCore.QModelIndex,
    ) -> None:
        cell = index.data(Qt.ItemDataRole.UserRole)
        if painter and cell and cell.bar is not None:
            box = QtCore.QRectF(option.rect).adjusted(2, 2, -2, -2)
            painter.fillRect(box, tinted(LINE, 0.35))
            if cell.signed:
                box.setLeft(box.center().x())
            box.setWidth(box.width() * min(max(cell.bar, -1.0 if cell.signed else 0.0), 1.0))
            painter.fillRect(box.normalized(), tinted(cell.colour, 0.32))
        super().paint(painter, option, index)


class TableWidget(QtWidgets.QTableWidget):
    """A table of at least `rows`. Spare width goes to the last column, or to all bars."""

    def __init__(self, *headers: str, rows: int = 3, share_width: bool = False) -> None:
        super().__init__()
        self._headers, self._share_width = headers, share_width
        self._shown: object = None
        self._bars = _Bars(self)
        self._top = QtWidgets.QHeaderView(Qt.Orientation.Horizontal, self)
        self._top.setMinimumSectionSize(46)
        side = QtWidgets.QHeaderView(Qt.Orientation.Vertical, self)
        side.setMinimumSectionSize(_ROW_HEIGHT)
        side.setDefaultSectionSize(_ROW_HEIGHT)
        self.setHorizontalHeader(self._top)
        self.setVerticalHeader(side)
        side.hide()
        self.setItemDelegate(self._bars)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight((rows + 1) * _ROW_HEIGHT + 2)
        self.show_rows([])

    def sizeHint(self) -> QtCore.QSize:
        return QtCore.QSize(200, self.minimumHeight())

    def show_rows(self, rows: Sequence[Row], headers: Sequence[str] = ()) -> None:
        headers = headers or self._headers
        cells = [[Cell(c) if isinstance(c, str) else c for c in each] for each in rows[:MAX_ROWS]]
        if (headers, cells) == self._shown:
            return
        self._shown = headers, cells
        self.setColumnCount(len(headers))
        self.setHorizontalHeaderLabels(headers)
        self.setRowCount(len(cells))
        for line, each in enumerate(cells):
            for column, cell in enumerate(each):
                self.setItem(line, column, self._item(cell))
        for column in range(len(headers)):
            self._fit(column, bars=any(each[column].bar is not None for each in cells))

    def _fit(self, column: int, bars: bool) -> None:
        modes, title = QtWidgets.QHeaderView.ResizeMode, self.horizontalHeaderItem(column)
        if title:
            side = Qt.AlignmentFlag.AlignHCenter if bars else Qt.AlignmentFlag.AlignLeft
            title.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
        stretched = bars if self._share_width else column == self.columnCount() - 1
        self._top.setSectionResizeMode(column, modes.Stretch if stretched else modes.Interactive)
        if not stretched:
            least = max(self._top.sectionSizeHint(column), 64 if bars else 0)
            wanted = max(self.sizeHintForColumn(column) + 8, least)
            self.setColumnWidth(column, min(wanted, _WIDEST_COLUMN))

    def _item(self, cell: Cell) -> QtWidgets.QTableWidgetItem:
        item = QtWidgets.QTableWidgetItem(plain(cell.text))
        item.setData(Qt.ItemDataRole.UserRole, cell)
        item.setToolTip(tip(cell.hint or cell.text))
        if cell.bar is not None:
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        elif cell.colour:
            item.setForeground(QtGui.QColor(cell.colour))
        if cell.bold:
            font = self.font()
            font.setBold(True)
            item.setFont(font)
        return item


class Slider(QtWidgets.QWidget):
    """A labelled slider. `on_move` is told only of what the user does."""

    def __init__(
        self, name: str, on_move: Callable[[float], None], lowest: float = 0.0, indent: int = 70
    ) -> None:
        super().__init__()
        self.handle = QtWidgets.QSlider(Qt.Orientation.Horizontal)
        self.handle.setRange(round(lowest * _STEPS), _STEPS)
        self.handle.setAccessibleName(name)
        self.handle.setMinimumWidth(40)
        self.handle.actionTriggered.connect(lambda: on_move(self.value))
        title, self._figure = label(name), label("?", FAINT)
        title.setMinimumWidth(indent)
        self._figure.setFixedWidth(34)
        self.handle.valueChanged.connect(self._show_figure)
        layout = row(title, (self.handle, 1), self._figure)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    @property
    def value(self) -> float:
        return self.handle.sliderPosition() / _STEPS

    def show_value(self, value: float) -> None:
        if not self.handle.isSliderDown():
            self.handle.setValue(round(min(max(value, -1.0), 1.0) * _STEPS))
            self._show_figure()

    def _show_figure(self) -> None:
        self._figure.setText(f"{self.value:.2f}")


class Notes(QtWidgets.QPlainTextEdit):
    """A read-only box of notes."""

    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setMaximumBlockCount(MAX_ENTRIES)
        self._shown: list[Note] = []

    def show_notes(self, notes: list[Note]) -> None:
        """In place of the last ones. If they are the same, the reader keeps their place."""
        if notes != self._shown:
            self._shown = notes
            self.clear()
            for note in notes:
                self.add(note)

    def add(self, note: Note, prefix: str = "", number: int = 0) -> None:
        cursor = self.textCursor()
        cursor.movePosition(cursor.MoveOperation.End)
        if not cursor.atStart():
            cursor.insertBlock()
        cursor.block().setUserState(number)
        colour = TONES[note.tone]
        cursor.insertText(prefix, text_format(FAINT))
        cursor.insertText(note.label and f"{note.label}  ", text_format(colour, bold=True))
        cursor.insertText(plain(note.text), text_format(colour))


def text_format(colour: str, bold: bool = False) -> QtGui.QTextCharFormat:
    style = QtGui.QTextCharFormat()
    style.setForeground(QtGui.QColor(colour))
    style.setFontWeight(QtGui.QFont.Weight.Bold if bold else QtGui.QFont.Weight.Normal)
    return style
