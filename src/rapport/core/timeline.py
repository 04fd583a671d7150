"""Recent readings of a sensor, looked up by capture time."""

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")


class Timeline(Generic[T]):
    def __init__(self, length: int) -> None:
        self._readings: deque[tuple[float, T]] = deque(maxlen=length)

    def __bool__(self) -> bool:
        return bool(self._readings)

    def add(self, stamp: float, reading: T) -> None:
        if self._readings and stamp < self._readings[-1][0]:
            self._readings.clear()  # the clock went back, as in a looped recording
        self._readings.append((stamp, reading))

    def lags(self, stamp: float) -> bool:
        """There are readings, but none yet from as late as `stamp`."""
        return bool(self._readings) and self._readings[-1][0] < stamp

    def nearest(self, stamp: float, within: float = float("inf")) -> T | None:
        near = [each for each in reversed(self._readings) if abs(each[0] - stamp) <= within]
        return min(near, key=lambda each: abs(each[0] - stamp))[1] if near else None
