"""The Grounding panel: each candidate of a phrase, axis by axis, for any past command."""

from rapport.core.statements import Candidate, Reference
from rapport.tools.dashboard import words
from rapport.tools.dashboard.journal import Exchange
from rapport.tools.dashboard.panel import Panel
from rapport.tools.dashboard.style import BLUE, GREEN
from rapport.tools.dashboard.widgets import Cell, Row, TableWidget, chooser, label, row, score, tip

_NEWEST = "The newest command"


class GroundingPanel(Panel):
    """Shows the scores of a phrase's candidates."""

    title = "Grounding"
    watches = ("exchange",)

    def build(self) -> None:
        self.commands, self.phrases = chooser(8), chooser(8)
        self.commands.addItem(_NEWEST, 0)
        self.commands.activated.connect(lambda index: self.state.pin(self.commands.itemData(index)))
        self.phrases.activated.connect(self.draw)
        self.table = TableWidget("candidate", "score", share_width=True)
        self.table.setToolTip(
            tip("A score is the product of the axes, each to its weight's power.")
        )
        self.verdict = label(wrap=True)
        self.verdict.setStyleSheet("font-weight: bold")
        self._references: list[Reference] = []
        self._listed = 0
        self.add(row((self.commands, 3), (self.phrases, 2)), (self.table, 1), self.verdict)

    def draw(self) -> None:
        exchange = self.state.exchange
        self._list_commands(exchange)
        references = exchange.references if exchange else []
        if references != self._references:
            self._references = references
            self.phrases.clear()
            self.phrases.addItems(words.plain(f"“{each.text}”") for each in references)
        if not references:
            self.table.show_rows([])
            self.verdict.setText("It names no thing." if exchange else "No command yet.")
            return
        reference = references[self.phrases.currentIndex()]
        axes = (axis for candidate in reference.candidates for axis in candidate.axes)
        weights = {axis.name: axis.weight for axis in axes if axis.weight}
        titles = [f"{words.plain(name)}\nweight {weight:.3g}" for name, weight in weights.items()]
        rows = [_row(each, list(weights), reference) for each in reference.candidates]
        self.table.show_rows(rows, ["candidate", "score", *titles])
        self.verdict.setText(words.plain(words.choice_words(reference)))

    def _list_commands(self, shown: Exchange | None) -> None:
        """Newest first, after the entry that follows the newest."""
        exchanges = self.state.journal.exchanges
        for exchange in (each for each in exchanges if each.number > self._listed):
            self._listed = exchange.number
            text = words.plain(f"{words.clock(exchange.stamp)}  {exchange.text}")
            self.commands.insertItem(1, text, exchange.number)
        while self.commands.count() > len(exchanges) + 1:
            self.commands.removeItem(self.commands.count() - 1)
        if exchanges:
            self.commands.setItemText(0, words.plain(f"Newest: {exchanges[-1].text}"))
        pinned = shown and shown.number == self.state.pinned
        index = self.commands.findData(self.state.pinned) if pinned else 0
        if index != self.commands.currentIndex():
            self.commands.setCurrentIndex(index)


def _row(candidate: Candidate, axes: list[str], reference: Reference) -> Row:
    referent = candidate.referent
    chosen = reference.fit != "ambiguous" and any(r.id == referent.id for r in reference.chosen)
    values = {axis.name: axis.value for axis in candidate.axes}
    return [
        Cell(words.name_of(referent), bold=chosen, hint=referent.label),
        score(candidate.score, GREEN if chosen else BLUE, bold=True),
        *(score(values[name]) if name in values else Cell() for name in axes),
    ]
