"""The process of `rapport dashboard`."""

import os
import signal
import sys
import traceback

import rclpy
from PyQt5 import QtCore, QtWidgets
from rclpy.signals import SignalHandlerOptions

from rapport.robot.wiring import load_wiring
from rapport.ros.runtime.network import joining_network
from rapport.tools.dashboard.node import DashboardNode
from rapport.tools.dashboard.window import Window

_NO_WINDOW = (
    "error: Qt cannot open a window. Check DISPLAY, and that Qt's libraries are installed: "
    "docs/tools.md lists them"
)


def run_dashboard(namespace: str, robot: str = "", front: str = "") -> None:
    """Returns when the window is closed, or a signal comes. `front` is a panel's title."""
    application = _application()
    with joining_network(load_wiring(robot or "sim").ros_distro):
        rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
        node = DashboardNode(f"dashboard_{os.getpid()}", robot, namespace=f"/{namespace}")
    try:
        window = Window(node)
        if front:
            window.docks[front].raise_()
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, lambda *_: QtCore.QTimer.singleShot(0, application.quit))
        application.exec()
        window.close()
    finally:
        node.close()
        rclpy.try_shutdown()


def _application() -> QtWidgets.QApplication:
    def on_message(kind: QtCore.QtMsgType, _: object, text: str | None) -> None:
        if kind == QtCore.QtMsgType.QtFatalMsg:  # Qt would abort next
            print(_NO_WINDOW, file=sys.stderr, flush=True)
            os._exit(1)

    QtCore.QCoreApplication.setAttribute(QtCore.Qt.ApplicationAttribute.AA_EnableHighDpiScaling)
    QtCore.qInstallMessageHandler(on_message)
    application = QtWidgets.QApplication(["rapport"])
    QtCore.qInstallMessageHandler(None)
    sys.excepthook = traceback.print_exception  # else PyQt aborts at an error in a widget
    application.setStyle("Fusion")
    return application


if __name__ == "__main__":
    run_dashboard(*sys.argv[1:])
