"""The Scene panel: the camera and the room. In simulation, the mouse directs the person."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PyQt5 import QtCore, QtGui, QtWidgets
from PyQt5.QtCore import QPointF, Qt

from rapport.core.things import PERSON, Referent, Thing
from rapport.sim.cue import Posture
from rapport.tools.dashboard.camera import CameraView
from rapport.tools.dashboard.panel import Panel
from rapport.tools.dashboard.room import RoomView
from rapport.tools.dashboard.style import FAINT
from rapport.tools.dashboard.widgets import label, row
from rapport.tools.dashboard.words import plain

_LIVE = "electrified"
_MOST_TARGETS = 4
_HOW = "Click to point; Shift-click adds a target. Right-click to move, electrify or pose."
_WATCHING = "The room as the robot remembers it."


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
