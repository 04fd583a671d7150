"""Numbers that change smoothly, read at any moment."""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Sequence

Numbers = Sequence[float]
Blend = Callable[[Numbers, Numbers, float], Numbers]

_LENGTH = 400
_SET_BACK = 0.5  # s; a smaller step back is only messages out of order
_LONGEST_GAP = 0.3  # s; across a longer one, nobody knows when the change came


def straight(before: Numbers, after: Numbers, share: float) -> Numbers:
    return [a + share * (b - a) for a, b in zip(before, after, strict=True)]


class Readings:
    def __init__(self, blend: Blend = straight) -> None:
        self._blend = blend
        self._stamps: deque[float] = deque(maxlen=_LENGTH)
        self._values: deque[Numbers] = deque(maxlen=_LENGTH)

    @property
    def latest(self) -> float | None:
        return self._stamps[-1] if self._stamps else None

    def add(self, stamp: float, values: Numbers) -> None:
        if self._stamps and stamp < self._stamps[-1] - _SET_BACK:  # as in a looped recording
            self._stamps.clear()
            self._values.clear()
        if self._stamps and stamp == self._stamps[-1]:
            self._values[-1] = values
        elif not self._stamps or stamp > self._stamps[-1]:
            self._stamps.append(stamp)
            self._values.append(values)

    def at(self, stamp: float) -> Numbers | None:
        """Between the readings on either side, or else the nearest."""
        if not self._stamps:
            return None
        after = bisect_left(self._stamps, stamp)
        if after in (0, len(self._stamps)):
            return self._values[max(after - 1, 0)]
        gap = self._stamps[after] - self._stamps[after - 1]
        share = (stamp - self._stamps[after - 1]) / gap
        if gap > _LONGEST_GAP or share == 1:
            return self._values[after - (share < 0.5)]
        return self._blend(self._values[after - 1], self._values[after], share)
