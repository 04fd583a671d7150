"""Brings the stamps of other computers onto our clock."""

import math
from dataclasses import dataclass

from rapport.core.timeline import SET_BACK

_EARLIEST, _LATEST = -0.15, 1.0  # s after its stamp, between which a message's arrival is believed
_SAME_CLOCK = 0.4  # s by which the delays of one computer's streams may differ


@dataclass
class _Stream:
    stamp: float
    first_seen: float  # that stamp
    since: float
    lags: tuple[float, float]  # the least before `since`, and after


class Clocks:
    """Estimates by how many seconds each stream's clock differs from ours.

    A clock's error is judged by the quickest message of the last `memory` seconds or so.

    Without `mending`, only a stamp of zero is replaced.
    """

    def __init__(self, mending: bool, memory: float = 10.0) -> None:
        self._mending, self._memory = mending, memory
        self._streams: dict[str, _Stream] = {}

    def note(self, name: str, stamp: float, now: float) -> float:
        """A message's time on its own stream's clock. A stamp that repeats is made to run on."""
        stamp = stamp or now
        if not self._mending:
            return stamp
        stream = self._streams.get(name)
        if stream is None or stamp < stream.stamp - SET_BACK or now < stream.first_seen:
            stream = self._streams[name] = _Stream(stamp, now, now, (math.inf, math.inf))
        if stamp != stream.stamp:
            stream.stamp, stream.first_seen = stamp, now
        if now - stream.since > self._memory / 2:
            recent = now - stream.since < self._memory
            stream.since, stream.lags = now, (stream.lags[1] if recent else math.inf, math.inf)
        stamp += now - stream.first_seen
        stream.lags = stream.lags[0], min(stream.lags[1], now - stamp)
        return stamp

    def offset(self, name: str) -> float:
        """What to add to a stream's stamps. Streams that share a clock get the same."""
        if (own := self._streams.get(name)) is None:
            return 0.0
        live = (each for each in self._streams.values() if each.since > own.since - self._memory)
        lags = (min(each.lags) for each in live)
        least = min(lag for lag in lags if abs(lag - min(own.lags)) <= _SAME_CLOCK)
        return 0.0 if _EARLIEST <= least <= _LATEST else least

    def problem(self, name: str) -> str:
        if not (offset := self.offset(name)):
            return ""
        return (
            f"its stamps are {abs(offset):.1f} s {'behind' if offset > 0 else 'ahead of'} this "
            "computer's clock, and are shifted; synchronise the two (chrony), or set use_sim_time"
        )
