"""Which pictures the slow detector gets, and when it must keep still."""

import math
from collections import deque

from rapport.vision.objects.view import PosedImage

_NEW_DIRECTION = 0.6  # of the field of view, between the pictures that are kept of a search
_BACKLOG = 16
_REPLY = 1.5  # s after speech or a pointing, in which the robot works out its answer
_LONGEST_PAUSE = 15.0  # s: in a room that is never quiet it must still get on


class DetectorScheduler:
    """Picks one changed picture in each `interval`, and in a search one of each direction."""

    def __init__(self, interval: float) -> None:
        self.searching = False
        self._interval = interval
        self._backlog: deque[PosedImage] = deque(maxlen=_BACKLOG)
        self._newest: PosedImage | None = None
        self._kept: PosedImage | None = None
        self._given_at = -math.inf
        self._hurried = self._hearing = False
        self._paused_at = self._quiet_at = -math.inf

    def offer(self, view: PosedImage) -> None:
        self._newest = view
        step = _NEW_DIRECTION * 2 * math.atan(view.lens.width / 2 / view.lens.fx)
        if self.searching and (not self._kept or view.apart_from(self._kept) > step):
            self._backlog.append(view)
            self._kept = view

    def hurry(self) -> None:
        """The newest picture is wanted as soon as may be, unless it shows nothing new."""
        self._hurried = True

    def take(self, now: float, in_doubt: bool = False) -> PosedImage | None:
        view = self._newest
        if self._backlog:
            view = self._backlog.popleft()
        elif not view or (not self._hurried and 0 <= now - self._given_at < self._interval):
            return None
        else:
            self._hurried, self._newest = False, None
            if not (in_doubt or view.differs_from(self._kept)):
                return None
            self._kept = view
        self._given_at = now
        return view

    def due(self) -> float | None:
        if self._backlog or (self._newest and self._hurried):
            return self._given_at
        return self._given_at + self._interval if self._newest else None

    def hear(self, hearing: bool, now: float) -> None:
        if hearing or self._hearing:
            self.attend(now)
        self._hearing = hearing

    def attend(self, now: float) -> None:
        """Someone speaks or points."""
        if not self._hearing and now >= self._quiet_at:
            self._paused_at = now
        self._quiet_at = now + _REPLY

    def is_paused(self, now: float) -> bool:
        wanted = self._hearing or now < self._quiet_at
        return wanted and 0 <= now - self._paused_at < _LONGEST_PAUSE
