"""The Scene panel: the camera and the room. In simulation, the mouse directs the person."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import get_args

from PyQt5 import QtCore, QtGui, QtWidgets
from PyQt5.QtCore import QPointF, QRectF, Qt

from rapport.core.bodies import FACE_AHEAD, Body
from rapport.core.errors import InputError
from rapport.core.things import PERSON, Referent, Thing
from rapport.sim.cue import Posture
from rapport.tools.dashboard.panel import Panel
from rapport.tools.dashboard.pictures import CameraPicture, ray_in_image
from rapport.tools.dashboard.room import RoomView
from rapport.tools.dashboard.state import State
from rapport.tools.dashboard.style import FAINT, LINE, tinted
from rapport.tools.dashboard.widgets import label, row
from rapport.tools.dashboard.words import plain

_LIVE = "electrified"
_MOST_TARGETS = 4
_HOW = "Click to point; Shift-click adds a target. Right-click to move, electrify or pose."
_WATCHING = "The room as the robot remembers it."
_SKELETON, _RAY = "#2fe0a0", "#ffb020"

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
                painter.setPen(QtGui.QPen(QtGui.QColor(_RAY), 3))
                painter.drawLine(_at(box, *ends[0]), _at(box, *ends[1]))


def _at(box: QRectF, u: float, v: float) -> QPointF:
    shrink = max(abs(u) / _FAR_OUTSIDE, abs(v) / _FAR_OUTSIDE, 1.0)
    return box.topLeft() + QPointF(u / shrink * box.width(), v / shrink * box.height())


def _draw_skeleton(painter: QtGui.QPainter, box: QRectF, body: Body) -> None:
    seen = {m.name: _at(box, m.u, m.v) for m in body.landmarks if m.visibility >= _VISIBLE}
    painter.setPen(QtGui.QPen(QtGui.QColor(_SKELETON), 2))
    painter.setBrush(QtGui.QColor("white"))
    for chain in _CHAINS:
        for start, end in pairwise(chain):
            if start in seen and end in seen:
                painter.drawLine(seen[start], seen[end])
    if FACE_AHEAD in seen and "nose" in seen:
        painter.drawLine(seen["nose"], seen[FACE_AHEAD])
    for name in seen.keys() & {*_CHAINS[0], *_CHAINS[1]}:
        painter.drawEllipse(seen[name], 2.5, 2.5)


class ScenePanel(Panel):
    """Shows the camera and the room, and directs the simulated person."""

    title = "Scene"
    watches = (
        *("camera/image_raw", "bodies", "pointing", "odom"),
        *("knowledge", "affect", "targets", "simulated"),
    )

    def build(self) -> None:
        self.camera, self.room = CameraView(self.state), RoomView(self.state)
        self.room.installEventFilter(self)
        self.menu = QtWidgets.QMenu(self)
        self._hint = label(colour=FAINT, wrap=True)
        self._moving: Thing | None = None
        self.add((row(self.camera, self.room), 1), self._hint)

    def draw(self) -> None:
        hint = f"Click where {self._moving.id} should go." if self._moving else _HOW
        self._hint.setText(plain(hint if self.state.simulated else _WATCHING))
        self.camera.update()
        self.room.update()

    def eventFilter(self, watched: QtCore.QObject | None, event: QtCore.QEvent | None) -> bool:
        clicked = event is not None and event.type() == QtCore.QEvent.Type.MouseButtonPress
        if clicked and isinstance(event, QtGui.QMouseEvent) and watched is self.room:
            if self.state.simulated:
                self._on_click(event)
            return True
        return super().eventFilter(watched, event)

    def _on_click(self, click: QtGui.QMouseEvent) -> None:
        moving, self._moving = self._moving, None
        pixel = QPointF(click.pos())
        thing, (x, y, _) = self.room.thing_at(pixel), self.room.floor_at(pixel)
        if click.button() == Qt.MouseButton.RightButton:
            self._fill_menu(thing)
            self.menu.popup(click.globalPos())
        elif moving:
            self.remote.set_position(moving.id, (x, y, moving.position[2]))
        else:
            target = Referent("spot", position=(x, y, 0.0))
            if thing:  # the simulator has no id for what was only claimed
                target = Referent(
                    "spot" if thing.claimed_by else "object", thing.id, thing.position
                )
            adding = click.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self.state.aim((*(self.state.targets if adding else ()), target)[-_MOST_TARGETS:])
            self.remote.say("", [target])
        self.draw()

    def _fill_menu(self, thing: Thing | None) -> None:
        self.menu.clear()
        if thing and not thing.claimed_by:
            name = plain(thing.id)[:40].replace("&", "&&")
            safe = [state for state in thing.states if state != _LIVE]
            change = partial(self.remote.cue, set_object=thing.id, set_states=safe)
            electrify = partial(change, set_states=[*safe, _LIVE])
            self._offer(f"Move {name}…", partial(self._pick_up, thing))
            self._offer(f"Electrify {name}", electrify)
            self._offer("Have the person electrify it", partial(electrify, set_by=PERSON))
            self._offer("Make it safe", change)
            self.menu.addSeparator()
        for posture in get_args(Posture):
            self._offer(f"Person: {posture}", partial(self.remote.cue, posture=posture))

    def _offer(self, text: str, act: Callable[[], None]) -> None:
        self.menu.addAction(text, lambda: act())

    def _pick_up(self, thing: Thing) -> None:
        self._moving = thing
        self.draw()
