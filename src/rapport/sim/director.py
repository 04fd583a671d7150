"""Decides when each step of a script begins."""

from collections import deque
from collections.abc import Sequence

from rapport.sim.cue import Cue
from rapport.sim.scenario import ScriptStep

_PAUSE = 0.4  # s of quiet before the next step; in real time, also cover for messages under way


class Director:
    """Hands out a script's cues, each when it is due."""

    def __init__(self, script: Sequence[ScriptStep]) -> None:
        self.finished = False
        self.wake_at: float | None = None
        self.marks: list[str] = []  # reached, and not yet reported
        self.to = ""  # whom the words of the last cue are said to, if not the robot
        self._steps = deque(script)
        self._not_before = 0.0
        self._quiet_since: float | None = None
        self._replied_at: float | None = None

    def on_reply(self, now: float) -> None:
        if self._replied_at is None:
            self._replied_at = now

    def update(self, now: float, quiet: bool) -> Cue | None:
        """The cue that begins now, if one does.

        `quiet` is that the person has finished, and the robot is idle or waits for an answer.
        """
        if not quiet:
            self._quiet_since = None
        elif self._quiet_since is None:
            self._quiet_since = now
        self.wake_at = self._due()
        if self.wake_at is None or now < self.wake_at:
            return None
        self.wake_at = self._quiet_since = self._replied_at = None
        if not self._steps:
            self.finished = True
            return None
        step = self._steps.popleft()
        self.marks += [step.mark] if step.mark else []
        self.to = step.to
        self._not_before = now + (step.wait or 0.0)
        return step.cue()

    def _due(self) -> float | None:
        after = self._steps[0].after if self._steps else None
        if self.finished:
            return None
        if after is not None and self._replied_at is not None:
            return max(self._replied_at + after, self._not_before)
        if self._quiet_since is None:
            return None
        return max(self._quiet_since + max(_PAUSE, after or 0.0), self._not_before)
