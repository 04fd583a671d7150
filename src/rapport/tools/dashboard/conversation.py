"""The Conversation panel: what was heard and replied, its parse, and a box to type in."""

from PyQt5 import QtGui, QtWidgets
from PyQt5.QtCore import Qt

from rapport.sim.notes import MOMENT
from rapport.tools.dashboard import words
from rapport.tools.dashboard.journal import JournalEntry
from rapport.tools.dashboard.panel import Panel
from rapport.tools.dashboard.state import State
from rapport.tools.dashboard.style import BLUE, FAINT, tinted
from rapport.tools.dashboard.widgets import (
    Cell,
    Notes,
    Row,
    TableWidget,
    button,
    label,
    row,
    text_box,
    text_format,
)


def _mark(block: QtGui.QTextBlock) -> QtWidgets.QTextEdit.ExtraSelection:
    mark = QtWidgets.QTextEdit.ExtraSelection()
    mark.cursor = QtGui.QTextCursor(block)
    mark.cursor.movePosition(mark.cursor.MoveOperation.EndOfBlock, mark.cursor.MoveMode.KeepAnchor)
    mark.format.setBackground(tinted(BLUE, 0.12))
    return mark


class _Log(Notes):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._last, self._last_feeling = 0, -1.0
        self._bar = QtWidgets.QScrollBar()
        self.setVerticalScrollBar(self._bar)
        self.setPlaceholderText("Nothing has been said yet.")

    def catch_up(self) -> None:
        following = self._bar.value() >= self._bar.maximum() - 1
        entries = self._state.journal.entries
        fresh = min(entries[-1].number - self._last, len(entries)) if entries else 0
        for index in range(-fresh, 0):
            self._add_entry(entries[index])
        if following:
            self._bar.setValue(self._bar.maximum())

    def mouseReleaseEvent(self, event: QtGui.QMouseEvent | None) -> None:
        super().mouseReleaseEvent(event)
        if event:
            number = max(self.cursorForPosition(event.pos()).block().userState(), 0)
            self._state.pin(0 if number == self._state.pinned else number)

    def mark_pinned(self) -> None:
        marks, document = [], self.document()
        if self._state.pinned and document:
            blocks = map(document.findBlockByNumber, range(document.blockCount()))
            marks = [_mark(block) for block in blocks if block.userState() == self._state.pinned]
        self.setExtraSelections(marks)

    def _add_entry(self, entry: JournalEntry) -> None:
        self._last, event = entry.number, entry.event
        if (note := words.event_note(event)) is None:
            return
        if event.event == "felt" and abs(event.stamp - self._last_feeling) < MOMENT:
            cursor = self.textCursor()
            cursor.movePosition(cursor.MoveOperation.End)
            if (more := note.text.removeprefix("feels")) not in cursor.block().text():
                cursor.insertText(words.plain(f",{more}"), text_format(FAINT))
            return
        self._last_feeling = event.stamp if event.event == "felt" else -1.0
        self.add(note, f"{words.clock(event.stamp)}  ", entry.exchange)


class ConversationPanel(Panel):
    """Shows the dialogue and its parse, and sends typed words and stops."""

    title = "Conversation"
    watches = ("events", "utterance", "exchange", "targets")

    def build(self) -> None:
        self.log = _Log(self.state)
        self.parse = TableWidget("part", "words", "taken as", "senses", rows=5)
        self.box = text_box("Say something to the robot")
        self.box.returnPressed.connect(self._send)
        self.stop = button("Stop", self.remote.stop)
        self.stop.setObjectName("stop")
        self.stop.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._partial = label(colour=FAINT, wrap=True)
        self._aim = label(colour=BLUE, wrap=True)
        self._unaim = button("Don't point", lambda: self.state.aim(()))
        self.add((self.log, 1), self._partial)
        self.add("Parse", self.parse)
        self.add(row((self._aim, 1), self._unaim), row((self.box, 1), self.stop))

    def draw(self) -> None:
        state = self.state
        self.log.catch_up()
        self.log.mark_pinned()
        self._partial.setText(words.plain(f"Hearing: {state.partial}"))
        self._partial.setVisible(bool(state.partial))
        aimed = ", then ".join(map(words.name_of, state.targets))
        self._aim.setText(words.plain(f"With your next words, the person points at {aimed}"))
        for widget in (self._aim, self._unaim):
            widget.setVisible(bool(aimed))
        self.parse.show_rows(self._parse_rows())

    def _parse_rows(self) -> list[Row]:
        exchange = self.state.exchange
        if not (exchange and (statement := exchange.statement)):
            return []
        parts = [part for clause in statement.clauses for part in words.parse_rows(clause)]
        return [
            (Cell(role, colour=FAINT), said, Cell(taken, colour=BLUE), Cell(senses, colour=FAINT))
            for role, said, taken, senses in parts
            or [("unread", exchange.text, statement.problem, "")]
        ]

    def _send(self) -> None:
        if text := self.box.text().strip():
            self.remote.say(text, self.state.targets if self.state.simulated else ())
            self.box.clear()
            self.state.aim(())
            self.state.pin(0)
