"""Pointings over time: an aim that stays still is a hold, and the sweep between two is nothing."""

import itertools
import math
from collections.abc import Iterator

import numpy as np

from rapport.core.bodies import Pointing
from rapport.core.geometry import vec3
from rapport.core.vectors import Array, median, unit
from rapport.vision.people.pointing_ray import Aim

_MIN_HOLD = 0.29  # s: four frames at 10 Hz, and longer than the turn of a slow wave
_BRIEF_HOLD = 0.09  # s: two frames
_MAX_DROPOUT = 0.15  # s, and one frame, for which a hold may go unseen
_MAX_GAP = 2.0  # s without frames, after which nobody knows what the arm did
_STEADY = math.radians(4)  # of drift, beyond an aim's own uncertainty
_MAX_EXCUSED = math.radians(30)
_MEMORY = 60  # aims that a hold's direction is taken from


class _Hold:
    def __init__(self, stamp: float, aim: Aim, body_id: str, frame: str) -> None:
        self.id = ""
        self.start = self.end = stamp
        self.misses = 0
        self._body_id, self._frame = body_id, frame
        self._rows = _row(aim)[None]
        self._direction, self._origin = aim.direction, aim.origin

    def extend(self, stamp: float, aim: Aim | None) -> bool:
        """Takes the aim if it continues this hold."""
        if aim is None or not self._agrees(aim):
            self.misses += 1
            return False
        self.end, self.misses = stamp, 0
        self._rows = np.concatenate([self._rows[1 - _MEMORY :], _row(aim)[None]])
        # The median leaves out the arm's arrival and departure.
        usual = median(self._rows[:, :6])
        self._direction, self._origin = unit(usual[:3]), usual[3:]
        return True

    def report(self, stamp: float, ongoing: bool) -> Pointing:
        sideways = np.eye(3) - np.outer(self._direction, self._direction)
        # The frames of one hold share their errors, so more of them do not narrow the cone.
        means = self._rows[:, 6:].sum(axis=0) / len(self._rows)
        covariance = sideways @ means[:9].reshape(3, 3) @ sideways
        return Pointing(
            origin=vec3(self._origin),
            direction=vec3(self._direction),
            covariance=tuple(covariance.flatten().tolist()),
            id=self.id,
            body_id=self._body_id,
            stamp=stamp,
            start=self.start,
            end=self.end,
            ongoing=ongoing,
            arm="left" if means[10] > 0.5 else "right",
            confidence=float(means[9]),
            frame=self._frame,
        )

    def _agrees(self, aim: Aim) -> bool:
        change = aim.direction - self._direction
        # Errors in depth jump about from frame to frame, but the cone must not excuse any move.
        scale = min(1.0, _MAX_EXCUSED**2 / max(float(aim.covariance.trace()), 1e-9))
        allowed = scale * aim.covariance + _STEADY**2 * np.eye(3)
        return float(change @ np.linalg.solve(allowed, change)) < 1


class DwellFilter:
    """Turns one person's aims, frame by frame, into pointings that start, last and end."""

    def __init__(self, ids: Iterator[str] | None = None, brief: bool = False) -> None:
        """Several people's holds share one series of `ids`, so that they differ.

        With `brief`, the least pause of an arm is a hold.
        """
        self._min_hold = _BRIEF_HOLD if brief else _MIN_HOLD
        self._held: _Hold | None = None
        self._settling: _Hold | None = None
        self._stamp = -math.inf
        self._ids = ids or pointing_ids()

    @property
    def idle(self) -> bool:
        return not (self._held or self._settling)

    def update(self, stamp: float, aim: Aim | None, body_id: str, frame: str) -> list[Pointing]:
        """The hold that this frame ends, if any, and then the one that goes on."""
        reports = [] if 0 <= stamp - self._stamp <= _MAX_GAP else self.end(stamp)
        self._stamp = stamp

        if self._held and self._held.extend(stamp, aim):
            self._settling = None
        elif not (self._settling and self._settling.extend(stamp, aim)):
            if aim:
                self._settling = _Hold(stamp, aim, body_id, frame)
            elif self._settling and _lost(self._settling, stamp):
                self._settling = None

        if self._held and _lost(self._held, stamp):
            reports.append(self._held.report(stamp, ongoing=False))
            self._held = None
        settling = self._settling
        if settling and not self._held and settling.end - settling.start >= self._min_hold:
            settling.id = next(self._ids)
            self._held, self._settling = settling, None
        if self._held:
            reports.append(self._held.report(stamp, ongoing=True))
        return reports

    def end(self, stamp: float) -> list[Pointing]:
        """Ends whatever is held."""
        held, self._held, self._settling = self._held, None, None
        return [held.report(stamp, ongoing=False)] if held else []


def pointing_ids(prefix: str = "") -> Iterator[str]:
    return (f"{prefix}pointing_{number}" for number in itertools.count(1))


def report_still(stamp: float, aim: Aim, body_id: str, frame: str) -> Pointing:
    """The pointing in a single image."""
    return _Hold(stamp, aim, body_id, frame).report(stamp, ongoing=False)


def _row(aim: Aim) -> Array:
    rest = aim.confidence, aim.arm == "left"
    return np.concatenate([aim.direction, aim.origin, aim.covariance.ravel(), rest])


def _lost(hold: _Hold, stamp: float) -> bool:
    return hold.misses > 1 and not 0 < stamp - hold.end <= _MAX_DROPOUT
