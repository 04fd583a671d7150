"""The dashboard's panels as rqt plugins. plugin.xml lists them."""

import os
from typing import Any, ClassVar

from rqt_gui_py.plugin import Plugin

from rapport.tools.dashboard.node import DashboardNode
from rapport.tools.dashboard.panel import PanelUpdater
from rapport.tools.dashboard.window import PANELS


class _PanelPlugin(Plugin):
    """All share one node and one history, from the first that opens to the last that closes."""

    _shared: ClassVar[tuple[DashboardNode, PanelUpdater] | None] = None

    def __init__(self, context: Any) -> None:
        super().__init__(context)
        title = type(self).__name__
        self.setObjectName(title)
        if _PanelPlugin._shared is None:
            node = DashboardNode(f"dashboard_{os.getpid()}", namespace=context.node.get_namespace())
            _PanelPlugin._shared = node, PanelUpdater(node)
        self._node, self._updater = _PanelPlugin._shared
        self._panel = self._updater.open(next(kind for kind in PANELS if kind.title == title))
        if context.serial_number() > 1:
            self._panel.setWindowTitle(f"{title} ({context.serial_number()})")
        context.add_widget(self._panel)

    def shutdown_plugin(self) -> None:
        self._updater.close(self._panel)
        if not self._updater.panels:
            _PanelPlugin._shared = None
            self._node.close()


class Conversation(_PanelPlugin):
    pass


class Grounding(_PanelPlugin):
    pass


class Decision(_PanelPlugin):
    pass


class Affect(_PanelPlugin):
    pass


class Scene(_PanelPlugin):
    pass


class Motion(_PanelPlugin):
    pass


class Health(_PanelPlugin):
    pass


class Wizard(_PanelPlugin):
    pass
