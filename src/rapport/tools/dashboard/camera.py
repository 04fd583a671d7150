"""The camera's image, with skeletons and the pointing ray."""

from itertools import pairwise

from PyQt5 import QtCore, QtGui, QtWidgets
from PyQt5.QtCore import QPointF, QRectF, Qt

from rapport.core.bodies import Body
from rapport.core.errors import InputError
from rapport.tools.dashboard.pictures import CameraPicture, ray_in_image
from rapport.tools.dashboard.state import State
from rapport.tools.dashboard.style import FAINT, LINE, tinted

SKELETON, RAY = "#2fe0a0", "#ffb020"

_SIDE = ("index", "wrist", "elbow", "shoulder", "hip", "knee", "ankle")
_CHAINS = (
    *([f"{side}_{part}" for part in _SIDE] for side in ("left", "right")),
    ["left_shoulder", "right_shoulder"],
    ["left_hip", "right_hip"],
    ["left_ear", "left_eye", "nose", "right_eye", "right_ear"],
)
_VISIBLE = 0.5
_FAR_OUTSIDE = 50.0  # image sides; Qt is slow to clip longer lines


class CameraView(QtWidgets.QWidget):
    """Paints the camera's image, with skeletons and the pointing ray."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._picture: CameraPicture | None = None
        self._image = QtGui.QImage()
        self.problem = "No image has come from the camera."
        self.setMinimumSize(160, 120)

    def paintEvent(self, event: QtGui.QPaintEvent | None) -> None:
        picture, bodies = self._state.view
        self._decode(picture)
        painter = QtGui.QPainter(self)
        painter.setRenderHint(painter.RenderHint.Antialiasing)
        painter.setRenderHint(painter.RenderHint.SmoothPixmapTransform)
        if self.problem:
            painter.fillRect(self.rect(), tinted(LINE, 0.35))
            painter.setPen(QtGui.QColor(FAINT))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect(), flags, self.problem)
        else:
            size = self._image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
            box = QRectF(QPointF(), QtCore.QSizeF(size))
            box.moveCenter(QRectF(self.rect()).center())
            painter.drawImage(box, self._image)
            painter.setClipRect(box)
            self._draw_bodies(painter, box, bodies)
        painter.end()

    def _decode(self, picture: CameraPicture | None) -> None:
        if picture is None or picture is self._picture:
            return
        self._picture = picture
        try:
            rgb = picture.rgb()
        except InputError as error:
            self.problem = str(error)
            return
        height, width, _ = rgb.shape
        kind = QtGui.QImage.Format.Format_RGB888
        self._image = QtGui.QImage(rgb.tobytes(), width, height, 3 * width, kind).copy()
        self.problem = ""

    def _draw_bodies(self, painter: QtGui.QPainter, box: QRectF, bodies: tuple[Body, ...]) -> None:
        pointing = self._state.pointing
        for body in bodies:
            _draw_skeleton(painter, box, body)
            held = pointing and pointing.body_id == body.id and pointing.ongoing
            if pointing and held and (ends := ray_in_image(body, pointing)) is not None:
                painter.setPen(QtGui.QPen(QtGui.QColor(RAY), 3))
                painter.drawLine(_at(box, *ends[0]), _at(box, *ends[1]))


def _at(box: QRectF, u: float, v: float) -> QPointF:
    shrink = max(abs(u) / _FAR_OUTSIDE, abs(v) / _FAR_OUTSIDE, 1.0)
    return box.topLeft() + QPointF(u / shrink * box.width(), v / shrink * box.height())


def _draw_skeleton(painter: QtGui.QPainter, box: QRectF, body: Body) -> None:
    seen = {m.name: _at(box, m.u, m.v) for m in body.landmarks if m.visibility >= _VISIBLE}
    painter.setPen(QtGui.QPen(QtGui.QColor(SKELETON), 2))
    painter.setBrush(QtGui.QColor("white"))
    for chain in _CHAINS:
        for start, end in pairwise(chain):
            if start in seen and end in seen:
                painter.drawLine(seen[start], seen[end])
    for name in seen.keys() & {*_CHAINS[0], *_CHAINS[1]}:
        painter.drawEllipse(seen[name], 2.5, 2.5)
