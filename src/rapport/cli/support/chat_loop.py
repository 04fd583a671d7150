"""The loop of `rapport chat`: typed lines go to the robot, and events to the screen."""

import os
import re
import select
import sys
from collections import deque
from collections.abc import Set

from rapport.cli.support.output import tell
from rapport.cli.support.transcript import EventPrinter
from rapport.core.events import Event
from rapport.core.files import decode
from rapport.ros.launcher.graph import Simulation
from rapport.ros.simulation.camera_feedback import CameraFeedback
from rapport.ros.simulation.console import TurnTaking
from rapport.sim.cue import Cue

_POINTED = re.compile(r"(?<!\S)@([\w.-]*\w)")
_LAST_PAUSE = 2.0  # s of quiet after the files have been played


class ChatLoop:
    """Sends typed lines to the robot, and prints its events.

    At a terminal a line goes at once, so that "stop" works. From a pipe it waits its turn.
    `devices` are the device nodes that run, and `played` those of them whose files will end.
    """

    def __init__(
        self, simulation: Simulation, transcript: EventPrinter, devices: Set[str], played: Set[str]
    ) -> None:
        self._simulation, self._console = simulation, simulation.console
        self._transcript = transcript
        self._keyboard, self._typed = Keyboard(), sys.stdin.isatty()
        self._feedback = CameraFeedback(self._console) if "webcam" in devices else None
        self._floor = TurnTaking(self._console) if played else None
        self._playing = set(played)
        self._endless = bool(devices)
        self._ready = False
        self._awaited: Event | None = Event("ready")  # what the robot has yet to catch up with
        self._lively_at = 0.0

    def run(self) -> None:
        keyboard = self._keyboard
        while True:
            self._show_events()
            quiet = self._awaited is None and not self._console.busy
            keyboard.read()
            if keyboard.lines and self._ready and (self._typed or quiet):
                self._send(keyboard.lines.popleft())
            elif self._is_over(quiet and not keyboard.lines):
                return

    def _show_events(self) -> None:
        awaited = self._awaited
        events = self._simulation.poll() + (self._feedback.take_events() if self._feedback else [])
        self._transcript.show(events, realtime=True)
        for event in events:
            self._ready |= event.event == "ready"
            if event.event == "played":
                self._playing.discard(event.object)
            elif event.event == "heard":
                awaited = event
            elif self._ready and event.event in ("ready", "problem", "said"):
                awaited = awaited if awaited and awaited.utterance_id else None
        if awaited and awaited.utterance_id and self._console.has_taken_in(awaited.utterance_id):
            awaited = None
        self._awaited = awaited

    def _send(self, line: str) -> None:
        words, ids = words_and_pointed(line)
        if (feedback := self._feedback) and line.casefold() == "/map":
            tell(feedback.map())
            return
        if feedback and not feedback.point_at(ids):
            return
        self._console.send_cue(Cue(say=words, point=() if feedback else tuple(ids)))
        self._awaited = Event("cue") if words else None

    def _is_over(self, quiet: bool) -> bool:
        if self._keyboard.ended and self._typed:
            return True
        if self._floor is None:
            return self._keyboard.ended and quiet and not self._endless
        now = self._console.now()
        if self._playing or not quiet or self._floor.taken:
            self._lively_at = now
        return now - self._lively_at > _LAST_PAUSE


def words_and_pointed(line: str) -> tuple[str, list[str]]:
    """A typed line's words, and the ids that follow an @ in it."""
    return " ".join(_POINTED.sub("", line).split()), _POINTED.findall(line)


class Keyboard:
    """Lines from standard input, without blocking."""

    def __init__(self) -> None:
        self.lines: deque[str] = deque()
        self.ended = False
        self._partial = b""

    def read(self) -> None:
        if self.ended or not select.select([sys.stdin], [], [], 0)[0]:
            return
        data = os.read(sys.stdin.fileno(), 65536)
        self.ended = not data
        *whole, self._partial = (self._partial + (data or b"\n")).split(b"\n")
        self.lines.extend(filter(None, (decode(line).strip() for line in whole)))
