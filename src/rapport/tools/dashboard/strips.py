"""The recent past of some named numbers, in bounded memory."""

import math
from bisect import bisect_left
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

MAX_LINES = 8
MAX_POINTS = 15_000  # an hour at the finest spacing

_SPACING = 0.25  # s
_PAUSE = 1.0  # s without a sample, through which a value is taken to have held
_DRAWN = 600  # points of a line, at most

Curve = tuple[NDArray[np.float64], NDArray[np.float64]]


class Strip:
    """Time series. A value holds until the next sample; one that a sample lacks has a gap."""

    def __init__(self, start: float | None = None) -> None:
        """With a `start`, each new line rises or falls from that value."""
        self._start = start
        self.lines: dict[str, tuple[list[float], list[float]]] = {}
        self._stamp = -math.inf

    def add(self, stamp: float, values: Mapping[str, float | None]) -> None:
        """Only the first `MAX_LINES` are kept, so the important ones come first."""
        if stamp < self._stamp - _PAUSE:
            self.lines.clear()  # the clock went back, as when a simulation starts again
        elif stamp < self._stamp:
            stamp = self._stamp
        self._stamp = stamp
        known = {name: value for name, value in values.items() if value is not None}
        kept = dict(list(known.items())[:MAX_LINES])
        for name in kept:
            self.lines.setdefault(
                name, ([], []) if self._start is None else ([stamp], [self._start])
            )
        ended = sorted(self.lines.keys() - kept.keys(), key=lambda name: self.lines[name][0][-1])
        for name in ended[: max(len(self.lines) - MAX_LINES, 0)]:
            del self.lines[name]
        for name, (times, points) in self.lines.items():
            if name in kept or not math.isnan(points[-1]):
                _append(times, points, stamp, kept.get(name, math.nan))

    def latest(self, name: str) -> float:
        """NaN for a line that has ended."""
        return self.lines[name][1][-1]

    def curve(self, name: str, now: float, seconds: float) -> Curve:
        """Times are relative to `now`. Thinning keeps the peaks."""
        times, points = self.lines[name]
        first = max(bisect_left(times, now - seconds) - 1, 0)
        x = np.array([*times[first:], max(now, times[-1])]) - now
        y = np.array([*points[first:], points[-1]])
        x[0] = max(x[0], -seconds)
        if len(x) <= _DRAWN:
            return x, y
        starts = np.linspace(0, len(x) - 1, _DRAWN // 2).astype(int)
        extremes = np.column_stack([np.fmin.reduceat(y, starts), np.fmax.reduceat(y, starts)])
        return np.repeat(x[starts], 2), extremes.ravel()


def _append(times: list[float], points: list[float], stamp: float, value: float) -> None:
    if times and stamp - times[-1] > _PAUSE:
        times.append(stamp)
        points.append(points[-1])
    elif len(times) > 1 and times[-1] // _SPACING == stamp // _SPACING:
        del times[-1], points[-1]
    times.append(stamp)
    points.append(value)
    if len(times) > MAX_POINTS:
        del times[:100], points[:100]
