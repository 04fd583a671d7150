"""What people have begun with the robot, and an outside agent may not override."""

import math
from collections.abc import Callable

from rapport.core.events import Event, Intention
from rapport.core.tasks import Stop

_HOLD_LAG = 1.0  # s by which the news of a hold may follow its stop
_ASKING = 10.0  # s for which a question may be sounding, while the robot counts as busy


class Precedence:
    """Knows whose stop holds the robot, and whom it has asked something.

    A script may end a spoken stop with any order, and answer any question. An agent that is told
    "stopped" tends to try again, so it may do neither. `is_own` tells the agent's utterance ids.
    """

    def __init__(self, is_own: Callable[[str], bool]) -> None:
        self._is_own = is_own
        self._hold = "none"
        self._stopped_at: float | None = None  # by someone else, while that stop may stand
        self._has_acted = False
        self._question: Event | None = None
        self._asked_at = -math.inf

    def on_act(self, now: float) -> None:
        """The agent is about to order or to stop."""
        self._has_acted = True
        self.is_stopped(now)  # so that a stop which has ended is not revived by its own

    def on_stop(self, stop: Stop, now: float) -> None:
        if not self._is_own(stop.utterance_id):
            self._stopped_at = now

    def on_hold(self, kind: str, now: float) -> None:
        # One from before the agent came has no stop to go by. A script's may be its last run's.
        if kind == "button" or (kind == "spoken" and not self._has_acted):
            self._stopped_at = now
        self._hold = kind
        self.is_stopped(now)

    def on_event(self, event: Event, now: float) -> None:
        if event.event == "said" and event.kind == "question":
            self._question, self._asked_at = event, now
        elif event.event in ("did", "stopped"):
            self._asked_at = -math.inf

    def is_stopped(self, now: float) -> bool:
        """By someone else. It stays so if the agent adds a stop of its own."""
        at = self._stopped_at
        if at is not None and self._hold == "none" and now - at > _HOLD_LAG:
            self._stopped_at = None
        return self._stopped_at is not None

    def awaits_another(self, intention: Intention, now: float) -> bool:
        """Whether the agent's words would be taken for someone else's answer."""
        if self._question and self._is_own(self._question.utterance_id):
            return False
        asking = intention.activity == "busy" and now - self._asked_at < _ASKING
        return asking or intention.activity == "waiting"
