"""All the panels in one window, docked as in the shipped rqt perspective."""

from collections.abc import Mapping

from PyQt5 import QtGui, QtWidgets
from PyQt5.QtCore import Qt

from rapport.tools.dashboard.affect import AffectPanel
from rapport.tools.dashboard.conversation import ConversationPanel
from rapport.tools.dashboard.decision import DecisionPanel
from rapport.tools.dashboard.grounding import GroundingPanel
from rapport.tools.dashboard.health import HealthPanel
from rapport.tools.dashboard.motion import MotionPanel
from rapport.tools.dashboard.node import DashboardNode
from rapport.tools.dashboard.panel import Panel, PanelUpdater
from rapport.tools.dashboard.scene import ScenePanel
from rapport.tools.dashboard.state import SILENT_AFTER
from rapport.tools.dashboard.style import FAINT, INK, RED
from rapport.tools.dashboard.widgets import label
from rapport.tools.dashboard.wizard import WizardPanel
from rapport.tools.dashboard.words import plain

PANELS: tuple[type[Panel], ...] = (
    ConversationPanel,
    ScenePanel,
    GroundingPanel,
    DecisionPanel,
    AffectPanel,
    MotionPanel,
    HealthPanel,
    WizardPanel,
)
SIZE = (1600, 920)

_TABBED = ("Affect", "Motion", "Health", "Wizard")
_STYLE = f"""
QMainWindow, QStatusBar, QMainWindow::separator {{ background: #e4e8ed; }}
QMainWindow::separator {{ width: 6px; height: 6px; }}
QStatusBar::item {{ border: none; }}
QDockWidget {{ color: {INK}; font-size: 13px; font-weight: bold; }}
QDockWidget::title {{ background: #f3f5f8; padding: 5px 10px; }}
"""


class Window(QtWidgets.QMainWindow):
    """The dashboard's main window."""

    def __init__(self, remote: DashboardNode) -> None:
        super().__init__()
        self.updater = PanelUpdater(remote)
        self.panels = {kind.title: self.updater.open(kind) for kind in PANELS}
        self.docks: dict[str, QtWidgets.QDockWidget] = {}
        self.status = label(colour=FAINT, wrap=True)
        self.setWindowTitle(f"Rapport {remote.namespace.strip('/')}".strip())
        self.setStyleSheet(_STYLE)
        bar = QtWidgets.QStatusBar()
        bar.addWidget(self.status, 1)
        self.setStatusBar(bar)
        for title, panel in self.panels.items():
            self.docks[title] = dock = QtWidgets.QDockWidget(title)
            dock.setFeatures(dock.DockWidgetFeature.DockWidgetMovable)
            dock.setWidget(panel)
        screen = QtGui.QGuiApplication.primaryScreen()
        self.resize(*SIZE)
        if screen:
            self.resize(self.size().boundedTo(screen.availableSize()))
        for title in _TABBED:  # a tab names each already
            self.docks[title].setTitleBarWidget(QtWidgets.QWidget())
        arrange(self, self.docks)
        self.startTimer(1000)
        self.show_status()

    def timerEvent(self, event: object) -> None:
        self.show_status()

    def show_status(self) -> None:
        state, namespace = self.updater.state, self.updater.remote.namespace
        silent = [n for n, each in state.reports.items() if state.wall - each.wall > SILENT_AFTER]
        text = f"{len(state.reports) - len(silent)} nodes are running in {namespace}"
        if not state.reports:
            text = f"Waiting for a robot in {namespace}. Check --namespace and ROS_DOMAIN_ID."
        self.status.setText(plain(f"{text}. Silent: {', '.join(silent)}" if silent else text))
        self.status.setStyleSheet(f"color: {RED if silent else FAINT}; font-size: 11px")

    def closeEvent(self, event: QtGui.QCloseEvent | None) -> None:
        for panel in list(self.updater.panels):
            self.updater.close(panel)


def arrange(window: QtWidgets.QMainWindow, docks: Mapping[str, QtWidgets.QDockWidget]) -> None:
    """Three columns: the talk, the reasons, and the feelings with their tabs."""
    across, down = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
    window.setDockNestingEnabled(True)
    window.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QtWidgets.QTabWidget.North)
    columns = [docks[title] for title in ("Conversation", "Scene", "Affect")]
    middle = [docks[title] for title in ("Scene", "Grounding", "Decision")]
    window.addDockWidget(Qt.DockWidgetArea.TopDockWidgetArea, columns[0])
    for line, direction in ((columns, across), (middle, down)):
        window.splitDockWidget(line[0], line[1], direction)
        window.splitDockWidget(line[1], line[2], direction)
    for title in _TABBED[1:]:
        window.tabifyDockWidget(docks["Affect"], docks[title])
    window.show()
    docks["Affect"].raise_()
    window.resizeDocks(columns, [window.width() * n // 100 for n in (26, 43, 31)], across)
    window.resizeDocks(middle, [window.height() * n // 100 for n in (37, 24, 39)], down)
