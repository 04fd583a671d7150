"""The Decision panel: why it answered as it did, the goals' scores, and the running plan."""

from PyQt5 import QtWidgets

from rapport.core.events import Goal
from rapport.tools.dashboard import words
from rapport.tools.dashboard.panel import Panel
from rapport.tools.dashboard.style import BLUE, FAINT, GREEN, RED
from rapport.tools.dashboard.widgets import Cell, Notes, Row, TableWidget, heading, score


class DecisionPanel(Panel):
    """Shows the reasons for a reply, the goals and the plan."""

    title = "Decision"
    watches = ("intention", "task", "outcome", "exchange")

    def build(self) -> None:
        self.why = Notes()
        self.why.setPlaceholderText("Click a line of the conversation to see what came of it.")
        self.why.setMinimumHeight(90)
        self.goals = TableWidget("goal", "score", "the product of")
        self.plan = TableWidget("state", "task")
        self._activity = heading("Goals")
        grid = QtWidgets.QGridLayout()
        grid.addWidget(self._activity, 0, 0)
        grid.addWidget(heading("Plan, and past tasks"), 0, 1)
        grid.addWidget(self.goals, 1, 0)
        grid.addWidget(self.plan, 1, 1)
        grid.setColumnStretch(0, 5)
        grid.setColumnStretch(1, 3)
        self.add("Why", (self.why, 5), (grid, 4))

    def draw(self) -> None:
        intention, exchange = self.state.intention, self.state.exchange
        self._activity.setText(f"Goals now: {intention.activity}".upper())
        self.goals.show_rows(
            [_goal(each, n == 0 and bool(intention.plan)) for n, each in enumerate(intention.goals)]
        )
        self.plan.show_rows(self._tasks())
        self.why.show_notes(words.reasons(exchange) if exchange else [])

    def _tasks(self) -> list[Row]:
        rows: list[Row] = [
            (Cell("next" if n else "running", colour=BLUE), Cell(words.task_words(t), bold=not n))
            for n, t in enumerate(self.state.intention.plan)
        ]
        for task, outcome in self.state.tasks:
            if outcome:
                colour = {"done": GREEN, "cancelled": FAINT}.get(outcome.status, RED)
                hint = f"{outcome.status} {outcome.culprit} {outcome.detail}"
                status = Cell(outcome.status.replace("_", " "), colour=colour, hint=hint)
                rows.append((status, Cell(words.task_words(task), colour=FAINT)))
        return rows


def _goal(goal: Goal, runs: bool) -> Row:
    parts = ", ".join(f"{axis.name.replace('_', ' ')} {axis.value:.2f}" for axis in goal.axes)
    return (
        Cell(goal.name, bold=runs, hint=f"{goal.name} {goal.about}"),
        score(goal.score, GREEN if runs else BLUE),
        Cell(parts, colour=FAINT),
    )
