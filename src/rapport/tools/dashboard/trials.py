"""The part of the Wizard panel in which a study's trials are marked."""

from functools import partial

from PyQt5 import QtWidgets
from PyQt5.QtCore import Qt

from rapport.core.studies import MarkKind
from rapport.tools.dashboard import words
from rapport.tools.dashboard.remote import Remote
from rapport.tools.dashboard.state import State
from rapport.tools.dashboard.widgets import (
    FAINT,
    GREEN,
    INK,
    RED,
    heading,
    key_button,
    label,
    row,
    text_box,
    tip,
)

_KEYS: dict[MarkKind, tuple[str, str]] = {
    "start": ("Start", "Ctrl+G"),
    "success": ("Success", "Ctrl+S"),
    "failure": ("Failure", "Ctrl+F"),
    "skip": ("Skip", "Ctrl+J"),
    "misunderstanding": ("Misunderstood", "Ctrl+M"),
}


class TrialBox(QtWidgets.QWidget):
    """Shows the present trial, with buttons that mark it."""

    def __init__(self, state: State, remote: Remote) -> None:
        super().__init__()
        self._state, self._remote = state, remote
        self.who, self.trial, self.advice = heading(""), label(wrap=True), label(wrap=True)
        self.who.setMinimumWidth(1)
        self.advice.setFixedHeight(34)
        self.advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.marks = {
            kind: key_button(text, keys, partial(self._mark, kind))
            for kind, (text, keys) in _KEYS.items()
        }
        self.note = text_box("A note on this trial")
        self.note.returnPressed.connect(self._add_note)
        column = QtWidgets.QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 4)
        column.setSpacing(4)
        for widget in (self.who, self.trial, self.advice):
            column.addWidget(widget)
        column.addLayout(row(*self.marks.values()))
        column.addWidget(self.note)

    def draw(self) -> None:
        state, study = self._state, self._state.study
        self.setVisible(bool(study.study))
        self.setEnabled(state.studying)
        self.who.setText(
            words.plain(f"{study.study}  ·  {study.participant}  ·  {study.condition}")
        )
        title = f"{study.number} of {study.total}: {study.trial}"
        if not state.studying:
            title = "No robot is running for the study"
        elif study.running:
            title = f"Trial {title}   {words.clock(min(max(state.now - study.stamp, 0), 1e8))}"
        else:
            title = f"Next is trial {title}" if study.trial else "This condition's trials are done"
        self.trial.setText(words.plain(title))
        colour = GREEN if study.running and state.studying else INK
        self.trial.setStyleSheet(f"color: {colour}; font-size: 15px; font-weight: bold")
        self.advice.setText(words.plain(state.mark_problem or study.instructions))
        self.advice.setToolTip(tip(study.instructions))
        self.advice.setStyleSheet(f"color: {RED if state.mark_problem else FAINT}")
        self.marks["start"].setText(f"{'Start' if study.trial else 'Go on'}\n{_KEYS['start'][1]}")
        self.marks["start"].setEnabled(not study.running)
        self.marks["skip"].setEnabled(bool(study.trial))
        for kind in ("success", "failure", "misunderstanding"):
            self.marks[kind].setEnabled(study.running)

    def _mark(self, kind: MarkKind) -> None:
        self._remote.mark(kind)

    def _add_note(self) -> None:
        if text := self.note.text().strip():
            self._remote.mark("note", text)
            self.note.clear()
