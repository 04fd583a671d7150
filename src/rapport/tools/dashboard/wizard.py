"""The Wizard panel: a hidden operator approves, corrects or replaces what the robot does."""

from functools import partial
from typing import Any

from PyQt5 import QtWidgets
from PyQt5.QtCore import Qt

from rapport.core.feelings import Mood
from rapport.core.speech import Utterance
from rapport.core.statements import Reference
from rapport.core.studies import (
    WIZARD,
    Intervention,
    InterventionKind,
    MarkKind,
    Mode,
    is_wizards_order,
)
from rapport.expression.motion.pose_graph import EXAMPLE_MOODS
from rapport.expression.repertoire import load_repertoire
from rapport.tools.dashboard import words
from rapport.tools.dashboard.journal import Exchange
from rapport.tools.dashboard.node import DashboardNode
from rapport.tools.dashboard.panel import Panel
from rapport.tools.dashboard.state import State
from rapport.tools.dashboard.style import AMBER, FAINT, GREEN, INK, RED, TONES
from rapport.tools.dashboard.widgets import (
    button,
    chooser,
    fill,
    heading,
    key_button,
    label,
    row,
    text_box,
    tip,
)

MAX_LINES = 12  # one for each function key

_MOST_THINGS = 200
_MODES: dict[Mode, tuple[str, InterventionKind, str]] = {
    "auto": ("Robot decides", "hand_back", "It acts by itself."),
    "holding": ("Hold", "hold", "Its next act will wait here for you."),
    "manual": ("Take over", "take_over", "It does and says only what you tell it."),
}
_MOODS = (Mood(), *(mood for mood in EXAMPLE_MOODS if mood != Mood()))
_MARKS: dict[MarkKind, tuple[str, str]] = {
    "start": ("Start", "Ctrl+G"),
    "success": ("Success", "Ctrl+S"),
    "failure": ("Failure", "Ctrl+F"),
    "skip": ("Skip", "Ctrl+J"),
    "misunderstanding": ("Misunderstood", "Ctrl+M"),
}


class TrialBox(QtWidgets.QWidget):
    """Shows the present trial, with buttons that mark it."""

    def __init__(self, state: State, remote: DashboardNode) -> None:
        super().__init__()
        self._state, self._remote = state, remote
        self.who, self.trial, self.advice = heading(""), label(wrap=True), label(wrap=True)
        self.who.setMinimumWidth(1)
        self.advice.setFixedHeight(34)
        self.advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.marks = {
            kind: key_button(text, keys, partial(remote.mark, kind))
            for kind, (text, keys) in _MARKS.items()
        }
        self.note = text_box("A note on this trial")
        self.note.returnPressed.connect(self._add_note)
        column = QtWidgets.QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 4)
        column.setSpacing(4)
        fill(column, self.who, self.trial, self.advice, row(*self.marks.values()), self.note)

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
        self.marks["start"].setText(f"{'Start' if study.trial else 'Go on'}\n{_MARKS['start'][1]}")
        self.marks["start"].setEnabled(not study.running)
        self.marks["skip"].setEnabled(bool(study.trial))
        for kind in ("success", "failure", "misunderstanding"):
            self.marks[kind].setEnabled(study.running)

    def _add_note(self) -> None:
        if text := self.note.text().strip():
            self._remote.mark("note", text)
            self.note.clear()


class WizardPanel(Panel):
    """Its buttons keep their places whatever happens, so that a hurried click finds them."""

    title = "Wizard"
    watches = ("oversight", "study/state", "studying", "mark", "events", "exchange", "knowledge")
    interval = 0.5

    def build(self) -> None:
        self._act_id = ""  # of the act on show, which alone a key may approve
        self._utterance, self._order_id = Utterance(""), ""
        self._phrases: list[Reference] = []
        self._kept: list[str] = []
        self._things: list[str] = []
        self.trials = TrialBox(self.state, self.remote)
        self.add(self.trials)
        self._add_control()
        self._add_corrections()
        self._add_commands()
        self.column.addStretch(1)

    def draw(self) -> None:
        self.trials.draw()
        self._draw_control()
        self._draw_corrections()
        self._draw_lines()
        entries = reversed(self.state.journal.entries)
        own = next((e.event for e in entries if words.concerns_wizard(e.event)), None)
        if own and (note := words.event_note(own)):
            self.news.setText(words.plain(f"{words.clock(own.stamp)}  {note.text}"))
            self.news.setStyleSheet(f"color: {TONES[note.tone]}")

    def animate(self) -> None:
        self.trials.draw()

    def _add_control(self) -> None:
        self.modes = {
            mode: key_button(text, f"Ctrl+{number}", partial(self._choose, kind))
            for number, (mode, (text, kind, _)) in enumerate(_MODES.items(), 1)
        }
        for each in self.modes.values():
            each.setCheckable(True)
        self.stop = key_button("Stop", "Esc", lambda: self.remote.stop(WIZARD), "stop")
        self.act = label(wrap=True)
        self.act.setFixedHeight(92)
        self.act.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.approve = key_button("Approve", "Ctrl+Return", partial(self._judge, "approve"), "yes")
        self.veto = key_button("Veto", "Ctrl+N", partial(self._judge, "veto"), "no")
        self.news = label(wrap=True)
        self.news.setFixedHeight(34)
        self.add("Control", row(*self.modes.values(), self.stop), self.act)
        self.add(row(self.approve, self.veto), self.news)

    def _add_corrections(self) -> None:
        self.heard = text_box("Nothing has been heard yet")
        self.heard.returnPressed.connect(self._correct_words)
        self.phrase, self.thing = chooser(4), chooser(4)
        self.phrase.activated.connect(lambda: self._offer_things(afresh=True))
        self.meant = button("Correct", self._correct_referent)
        self._reheard = button("Correct", self._correct_words)
        self.add("Correct", row(_title("Heard"), (self.heard, 1), self._reheard))
        self.add(
            row(_title("By"), (self.phrase, 1), label("they meant"), (self.thing, 1), self.meant)
        )

    def _add_commands(self) -> None:
        self.words = text_box("Words for it to say. {wave} adds a gesture")
        self.order = text_box("An order that it carries out in silence")
        self.words.returnPressed.connect(partial(self._send_typed, "say", self.words))
        self.order.returnPressed.connect(partial(self._send_typed, "order", self.order))
        keep = button("Keep", self._keep)
        keep.setToolTip("Put these words on the next free function key")
        self.gesture, self.mood = chooser(4), chooser(4)
        self.gesture.addItems(sorted(load_repertoire().gestures))
        self.gesture.setEditable(True)  # for the names of a user's own gestures
        self.mood.addItems(mood.octant for mood in _MOODS)
        self.play = button("Play", lambda: self._send("gesture", text=self.gesture.currentText()))
        self.feel = button("Set", lambda: self._send("mood", mood=_MOODS[self.mood.currentIndex()]))
        self.add("Make it", row(_title("Say"), (self.words, 1), keep))
        self.add(row(_title("Do"), (self.order, 1)))
        mood = label("Mood"), (self.mood, 1), self.feel
        self.add(row(_title("Gesture"), (self.gesture, 1), self.play, *mood))
        self._no_lines = label("A study's lines appear here, as do those that you keep.", FAINT)
        self.lines = [
            key_button("", f"F{index + 1}", partial(self._say_prepared, index), "line")
            for index in range(MAX_LINES)
        ]
        self.add("Prepared lines", self._no_lines, *self.lines)

    def _draw_control(self) -> None:
        oversight = self.state.oversight
        self._act_id = oversight.act_id
        for mode, each in self.modes.items():
            each.setChecked(mode == oversight.mode)
        waiting = "\n".join(words.act_words(oversight))
        self.act.setText(waiting or _MODES[oversight.mode][2])
        self.act.setToolTip(tip(waiting))
        look = f"background: #fff4df; border: 2px solid {AMBER}; font-size: 14px"
        calm = f"background: #f3f5f8; border: 2px solid #f3f5f8; color: {FAINT}"
        self.act.setStyleSheet(f"QLabel {{ {look if waiting else calm}; padding: 4px; }}")
        self.approve.setEnabled(bool(waiting))
        self.veto.setText(f"{'Veto' if waiting else 'Break off'}\nCtrl+N")

    def _draw_corrections(self) -> None:
        """What the wizard has begun to type stays, and so does the utterance that it is about."""
        heard, order = self._last(orders=False), self._last(orders=True)
        heeding = self.state.oversight.mode != "manual"
        utterance = heard.statement.utterance if heard and heard.statement else None
        typing = self.heard.isModified() and self.heard.hasFocus()
        if utterance and utterance != self._utterance and not typing:
            self._utterance = utterance
            self.heard.setText(words.plain(utterance.text))
        phrases = [each for each in order.references if each.text] if order else []
        order_id = order.statement.utterance.id if order and order.statement else ""
        if afresh := (order_id, phrases) != (self._order_id, self._phrases):
            self._order_id, self._phrases = order_id, phrases
            self.phrase.clear()
            self.phrase.addItems(words.plain(each.text) for each in phrases)
            doubted = (index for index, each in enumerate(phrases) if each.fit != "sure")
            self.phrase.setCurrentIndex(next(doubted, 0))
        self._offer_things(afresh)
        for widget in (self.heard, self._reheard):
            widget.setEnabled(heeding and heard is not None)
        for each in (self.phrase, self.thing, self.meant):
            each.setEnabled(heeding and bool(phrases))
        for each in (self.mood, self.feel):
            each.setEnabled(self.state.journal.feelings.affect.enabled)

    def _offer_things(self, afresh: bool) -> None:
        """First the runners-up, since one of them is most often what was meant."""
        phrase = self._phrases[self.phrase.currentIndex()] if self._phrases else Reference()
        known = [thing.id for thing in self.state.journal.knowledge.things]
        taken = [each.id for each in phrase.chosen] if phrase.fit == "sure" else []
        ranked = [each.referent.id for each in phrase.candidates if each.referent.id in known]
        things = sorted(dict.fromkeys([*ranked, *known]), key=taken.__contains__)[:_MOST_THINGS]
        if afresh or set(things) != set(self._things):
            chosen = "" if afresh or not self._things else self._things[self.thing.currentIndex()]
            self._things = things
            self.thing.clear()
            self.thing.addItems(map(words.plain, things))
            self.thing.setCurrentIndex(things.index(chosen) if chosen in things else 0)

    def _draw_lines(self) -> None:
        prepared = self._prepared
        self._no_lines.setVisible(not prepared)
        for index, line in enumerate(self.lines):
            line.setVisible(index < len(prepared))
            if index < len(prepared):  # a button would take & for a shortcut
                line.setText(f"F{index + 1}    {words.plain(prepared[index])}".replace("&", "&&"))
                line.setToolTip(tip(prepared[index]))

    @property
    def _prepared(self) -> list[str]:
        return [*self.state.study.lines, *self._kept][:MAX_LINES]

    def _last(self, orders: bool) -> Exchange | None:
        for exchange in reversed(self.state.journal.exchanges):
            statement = exchange.statement
            if not (statement and exchange.heard) or is_wizards_order(statement.utterance.id):
                continue
            if not orders or any(clause.kind == "order" for clause in statement.clauses):
                return exchange
        return None

    def _send(self, kind: InterventionKind, **fields: Any) -> None:
        self.remote.send(Intervention(kind, stamp=self.state.now, **fields))

    def _choose(self, kind: InterventionKind) -> None:
        self._send(kind)
        self._draw_control()  # a button stays down only once the robot has agreed

    def _judge(self, kind: InterventionKind) -> None:
        if self.in_view:
            self._send(kind, act_id=self._act_id)

    def _send_typed(self, kind: InterventionKind, box: QtWidgets.QLineEdit) -> None:
        if text := box.text().strip():
            self._send(kind, text=text)
            box.clear()

    def _say_prepared(self, index: int) -> None:
        for text in self._prepared[index : index + 1]:
            self._send("say", text=text)

    def _keep(self) -> None:
        if (text := self.words.text().strip()) and len(self._prepared) < MAX_LINES:
            self._kept.append(text)
            self.words.clear()
            self._draw_lines()

    def _correct_words(self) -> None:
        if text := self.heard.text().strip():
            self._send("transcript", text=text, utterance_id=self._utterance.id)
            self.heard.setModified(False)

    def _correct_referent(self) -> None:
        if self._phrases and self._things:
            phrase, thing = self._phrases[self.phrase.currentIndex()], self.thing.currentIndex()
            meant = {"text": phrase.text, "object": self._things[thing]}
            self._send("referent", utterance_id=self._order_id, **meant)


def _title(text: str) -> QtWidgets.QLabel:
    title = label(text)
    title.setMinimumWidth(50)
    return title
