"""Likes and dislikes of objects and of states, each with a time for which it is remembered."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from rapport.affect.keeping import MAX_ATTITUDES, KeptAttitude
from rapport.affect.rules import Shift
from rapport.core.feelings import Attitude

Subject = tuple[Literal["object", "state"], str]
_NEGLIGIBLE = 0.001


@dataclass(frozen=True)
class _Trace:
    peak: float
    since: float
    lasts: float
    cause: str

    def remaining(self, time: float) -> float:
        return self.lasts - (time - self.since)

    def value(self, time: float) -> float:
        """Nearly whole at first, and then gone altogether, which an exponential never is."""
        return self.peak * max(0.0, 1 - ((time - self.since) / self.lasts) ** 2)


class Attitudes:
    """Values from -1 to 1 for objects and states. Times are seconds on the engine's clock."""

    def __init__(self, kept: Iterable[KeptAttitude], time: float) -> None:
        self._traces: dict[Subject, _Trace] = {
            (each.kind, each.name): _Trace(each.peak, time - each.age, each.lasts, each.cause)
            for each in kept
        }

    def value(self, subject: Subject, time: float) -> float:
        trace = self._traces.get(subject)
        return trace.value(time) if trace else 0.0

    def at(self, time: float, now: float) -> tuple[Attitude, ...]:
        """`now` is the same moment on the caller's clock."""
        attitudes = (
            Attitude(kind, name, trace.value(time), trace.cause, now + trace.remaining(time))
            for (kind, name), trace in self._remembered(time).items()
        )
        return tuple(sorted(attitudes, key=lambda attitude: -abs(attitude.value)))

    def kept(self, time: float) -> tuple[KeptAttitude, ...]:
        return tuple(
            KeptAttitude(
                kind=kind, name=name, peak=t.peak, age=time - t.since, lasts=t.lasts, cause=t.cause
            )
            for (kind, name), t in self._remembered(time).items()
        )

    def shift(
        self, subject: Subject, shift: Shift, weight: float, lasts: float, cause: str, time: float
    ) -> None:
        before = self.value(subject, time)
        if abs(shift.by) * weight < _NEGLIGIBLE:
            return
        if before * shift.by > 0 and abs(before) > shift.limit:
            return  # a small experience does not renew a greater one
        after = shift.applied_to(before, weight)
        earlier = self._traces.pop(subject, None)
        if abs(after) < _NEGLIGIBLE:
            return
        if earlier and after * shift.by < 0:  # only weakened, so it is forgotten no later
            self._traces[subject] = replace(earlier, peak=earlier.peak * after / before)
            return
        if earlier and before * after > 0:
            lasts = max(lasts, earlier.remaining(time))
        if len(self._traces) >= MAX_ATTITUDES:
            del self._traces[min(self._traces, key=lambda each: abs(self.value(each, time)))]
        self._traces[subject] = _Trace(after, time, lasts, cause)

    def soften_dislikes(self, share: float) -> None:
        for subject, trace in self._traces.items():
            if trace.peak < 0:
                self._traces[subject] = replace(trace, peak=trace.peak * (1 - share))

    def _remembered(self, time: float) -> dict[Subject, _Trace]:
        return {
            subject: trace
            for subject, trace in self._traces.items()
            if trace.remaining(time) > 0 and abs(trace.peak) >= _NEGLIGIBLE
        }
