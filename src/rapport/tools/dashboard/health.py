"""The Health panel: each node's rate, handling time and complaints."""

from rapport.tools.dashboard.panel import Panel
from rapport.tools.dashboard.state import SILENT_AFTER, Report
from rapport.tools.dashboard.style import AMBER, GREEN, RED
from rapport.tools.dashboard.widgets import Cell, Notes, Row, TableWidget
from rapport.tools.dashboard.words import Note


class HealthPanel(Panel):
    """Shows the nodes' diagnostics."""

    title = "Health"
    watches = ()  # silence brings no message, so time alone drives this panel
    interval = 1.0

    def build(self) -> None:
        headers = "node", "state", "inputs/s", "mean ms", "worst ms", "busy"
        self.table = TableWidget(*headers, rows=6, share_width=True)
        self.complaints = Notes()
        self.complaints.setPlaceholderText("None.")
        self.add((self.table, 1), "Recent complaints", (self.complaints, 1))

    def animate(self) -> None:
        reports = [report for _, report in sorted(self.state.reports.items())]
        self.table.show_rows([self._row(report) for report in reports])
        notes = [
            Note(self._name(each), text, "bad" if each.health.troubled else "faint")
            for each in reports
            for text in each.health.complaints[::-1]
        ]
        self.complaints.show_notes(notes)

    def _name(self, report: Report) -> str:
        return report.health.node.removeprefix(self.remote.namespace.rstrip("/") + "/")

    def _row(self, report: Report) -> Row:
        health, silence = report.health, self.state.wall - report.wall
        if silence > SILENT_AFTER:
            silent = Cell(f"silent for {silence:.0f} s", colour=RED, bold=True)
            return self._name(report), silent, "", "", "", Cell(bar=0.0, colour=RED)
        state, colour = ("complains", AMBER) if health.troubled else ("running", GREEN)
        return (
            self._name(report),
            Cell(state, colour=colour, hint=f"{health.complained} complaints in all"),
            f"{health.rate:.1f}",
            f"{health.mean * 1e3:.1f}",
            f"{health.worst * 1e3:.0f}",
            Cell(f"{health.busy:.0%}", health.busy, colour),
        )
