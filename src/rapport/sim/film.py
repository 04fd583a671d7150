"""Turns a run into a captioned video: which frames, sounds and captions go in, and when."""

from collections.abc import Callable, Sequence
from pathlib import Path

from rapport.core.events import Event
from rapport.core.speech import Audio
from rapport.core.vectors import Pixels
from rapport.sim.notes import MOMENT, change_note, feelings_note
from rapport.sim.video import VideoRecorder

_FRAME = 0.1  # s
_LONGEST_STILL = 6.0  # s: a longer wait, with nothing moving, is cut to this
_CLOSING = 1.5  # s


class Film:
    """Records a run. `robots` are their names, or one empty name for a robot that is alone."""

    def __init__(
        self, path: Path, render_overview: Callable[[], Pixels], robots: Sequence[str]
    ) -> None:
        self._recorder = VideoRecorder(path, [name or "robot" for name in robots])
        self._render_overview = render_overview
        self._origin: float | None = None  # the clock's time at the film's start, less any cuts
        self._pictures: tuple[Pixels, ...] | None = None
        self._length = 0.0
        self._sound_ends = 0.0
        self._felt: dict[str, list[Event]] = {name: [] for name in robots}  # of the latest moment
        self._closed = False

    def add_frame(self, now: float, head_views: Sequence[Pixels]) -> None:
        t = self._reach(now)
        self._pictures = self._render_overview(), *head_views
        self._recorder.add_frame(t, *self._pictures)
        self._length = t

    def is_sounding(self, now: float) -> bool:
        """Whether a robot speaks."""
        return self._origin is not None and now - self._origin < self._sound_ends

    def on_person_speech(
        self, start: float, text: str, sound: Audio | None, name: str = ""
    ) -> None:
        t = self._time(start)
        if text:
            self._recorder.caption(t, "person", f"{name.title()}: {text}" if name else text)
        if sound:
            self._recorder.add_sound(t, sound)

    def on_robot_sound(self, sound: Audio) -> None:
        if not self._closed:
            t = self._time(sound.stamp)
            self._recorder.add_sound(t, sound)
            self._sound_ends = max(self._sound_ends, t + sound.duration)

    def on_event(self, robot: str, event: Event) -> None:
        if self._closed:
            return
        if event.event == "said":
            self._recorder.caption(self._reach(event.stamp), robot or "robot", event.text)
        elif event.event == "changed":
            note = change_note(event)
            self._recorder.caption(self._reach(event.stamp), "the room", note[0].upper() + note[1:])
        elif event.event == "felt":
            felt = [*(e for e in self._felt[robot] if event.stamp - e.stamp < MOMENT), event]
            self._felt[robot] = felt
            if note := feelings_note(felt):
                who = f"{robot.title() or 'The robot'} feels"
                self._recorder.caption(self._reach(event.stamp), who, f"{who} {note}")

    def close(self) -> None:
        self._closed = True
        self._hold_still(max(self._length, self._sound_ends) + _CLOSING)
        self._recorder.close()

    def _time(self, now: float) -> float:
        if self._origin is None:
            self._origin = now
        latest = max(self._length + _LONGEST_STILL, self._sound_ends + _CLOSING)
        self._origin += max(0.0, now - self._origin - latest)
        return max(0.0, now - self._origin)

    def _reach(self, now: float) -> float:
        """Fills the film up to `now`: a still room is not rendered, so it sends no frames."""
        t = self._time(now)
        self._hold_still(t)
        return t

    def _hold_still(self, until: float) -> None:
        while self._pictures and self._length + 1.5 * _FRAME < until:
            self._length += _FRAME
            self._recorder.add_frame(self._length, *self._pictures)
