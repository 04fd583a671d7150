"""How a node is doing. Times here are real seconds, also in a simulated run."""

from collections import deque
from dataclasses import dataclass

_INTERVALS = 5  # that the figures cover
_COMPLAINTS = 5
_TROUBLED = 30.0  # s after a complaint
_LONGEST = 300  # characters of a complaint


@dataclass(frozen=True)
class Health:
    """`mean` and `worst` are of the time in one handler; `busy` is the share of time in any."""

    node: str
    rate: float = 0.0  # inputs a second
    mean: float = 0.0
    worst: float = 0.0
    busy: float = 0.0
    complaints: tuple[str, ...] = ()  # newest last
    complained: int = 0  # how often, in all
    troubled: bool = False


@dataclass
class _Interval:
    start: float
    inputs: int = 0
    runs: int = 0
    total: float = 0.0
    worst: float = 0.0


class Meter:
    def __init__(self, node: str, now: float) -> None:
        self._node = node
        self._intervals = deque([_Interval(now)], maxlen=_INTERVALS)
        self._complaints: deque[str] = deque(maxlen=_COMPLAINTS)
        self._complained = 0
        self._troubled_until = now

    def worked(self, seconds: float, on_input: bool) -> None:
        interval = self._intervals[-1]
        interval.inputs += on_input
        interval.runs += 1
        interval.total += seconds
        interval.worst = max(interval.worst, seconds)

    def complained(self, problem: str, now: float) -> None:
        if (text := problem[:_LONGEST]) in self._complaints:
            self._complaints.remove(text)
        self._complaints.append(text)
        self._complained += 1
        self._troubled_until = now + _TROUBLED

    def read(self, now: float) -> Health:
        """The last few intervals. Each reading begins a new one."""
        intervals = list(self._intervals)
        self._intervals.append(_Interval(now))
        span, total = max(now - intervals[0].start, 1e-3), sum(each.total for each in intervals)
        return Health(
            self._node,
            rate=sum(each.inputs for each in intervals) / span,
            mean=total / max(sum(each.runs for each in intervals), 1),
            worst=max(each.worst for each in intervals),
            busy=min(total / span, 1.0),
            complaints=tuple(self._complaints),
            complained=self._complained,
            troubled=now < self._troubled_until,
        )
