"""A box of labelled paragraphs, which several panels use."""

from PyQt5 import QtGui, QtWidgets

from rapport.tools.dashboard import words
from rapport.tools.dashboard.journal import MAX_ENTRIES
from rapport.tools.dashboard.widgets import FAINT, TONES


class Notes(QtWidgets.QPlainTextEdit):
    """A read-only box of notes."""

    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setMaximumBlockCount(MAX_ENTRIES)
        self._shown: list[words.Note] = []

    def show_notes(self, notes: list[words.Note]) -> None:
        """In place of the last ones. If they are the same, the reader keeps their place."""
        if notes != self._shown:
            self._shown = notes
            self.clear()
            for note in notes:
                self.add(note)

    def add(self, note: words.Note, prefix: str = "", number: int = 0) -> None:
        cursor = self.textCursor()
        cursor.movePosition(cursor.MoveOperation.End)
        if not cursor.atStart():
            cursor.insertBlock()
        cursor.block().setUserState(number)
        colour = TONES[note.tone]
        cursor.insertText(prefix, text_format(FAINT))
        cursor.insertText(note.label and f"{note.label}  ", text_format(colour, bold=True))
        cursor.insertText(words.plain(note.text), text_format(colour))


def text_format(colour: str, bold: bool = False) -> QtGui.QTextCharFormat:
    style = QtGui.QTextCharFormat()
    style.setForeground(QtGui.QColor(colour))
    style.setFontWeight(QtGui.QFont.Weight.Bold if bold else QtGui.QFont.Weight.Normal)
    return style
