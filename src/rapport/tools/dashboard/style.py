"""The dashboard's colours and its style sheet."""

from PyQt5 import QtGui

from rapport.tools.dashboard.words import Tone

INK, FAINT, LINE, PAPER = "#1f2933", "#6b7785", "#dde2e8", "#ffffff"
BLUE, GREEN, RED, AMBER, VIOLET = "#2563c9", "#178a5b", "#cf3f36", "#d98410", "#7d4fc4"
TONES: dict[Tone, str] = {
    "plain": INK,
    "faint": FAINT,
    "person": BLUE,
    "robot": INK,
    "good": GREEN,
    "bad": RED,
    "wizard": VIOLET,
}
STYLE = f"""
QWidget {{ background: {PAPER}; color: {INK}; font-size: 12px; }}
QWidget:disabled {{ color: #a9b2bc; }}
QLabel#heading {{ color: {FAINT}; font-size: 11px; font-weight: bold; }}
QTableView, QPlainTextEdit, QScrollArea {{ border: none; }}
QHeaderView::section {{ background: {PAPER}; color: {FAINT}; font-size: 11px; border: none;
    border-bottom: 1px solid {LINE}; padding: 1px 4px; }}
QLineEdit {{ border: 1px solid #b9c2cc; border-radius: 4px; padding: 5px; }}
QPushButton {{ background: #eef1f5; border: 1px solid {LINE}; border-radius: 4px;
    padding: 5px 10px; }}
QPushButton:pressed, QMenu::item:selected {{ background: {LINE}; }}
QPushButton#stop {{ background: {RED}; color: white; font-weight: bold; border: none; }}
QPushButton#stop:pressed {{ background: #97261f; }}
QPushButton:checked {{ background: {BLUE}; color: white; border-color: {BLUE}; }}
QPushButton#yes:enabled {{ background: {GREEN}; color: white; font-weight: bold; }}
QPushButton#no {{ color: {RED}; font-weight: bold; }}
QPushButton#line {{ text-align: left; padding: 3px 8px; }}
QComboBox {{ selection-background-color: {BLUE}; selection-color: white; }}
QScrollBar {{ border: none; }}
QScrollBar:vertical {{ width: 8px; }}
QScrollBar:horizontal {{ height: 8px; }}
QScrollBar::handle {{ background: #c9d0d8; border-radius: 4px; min-width: 8px; min-height: 8px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QMenu {{ border: 1px solid #b9c2cc; }}
"""


def tinted(colour: str, opacity: float) -> QtGui.QColor:
    tint = QtGui.QColor(colour)
    tint.setAlphaF(min(max(opacity, 0.0), 1.0))
    return tint
