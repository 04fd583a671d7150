"""Nobody is left without a word while their order waits for a look, a rest or a charge."""

from rapport.core.speech import Utterance
from rapport.decision.blackboard import Blackboard

_PROMPTLY = 3.0  # s


class AcknowledgementTimer:
    def __init__(self, faculties: Blackboard) -> None:
        self._mind = faculties
        self._owed: tuple[Utterance, float] | None = None

    @property
    def wake_at(self) -> float | None:
        if self._owed is None or self._mind.speaker.has_answered(self._owed[0]):
            return None
        return self._owed[1]

    def owe_reply(self, now: float) -> None:
        """To the utterance that is addressed. Saying more does not put the reply off."""
        self._owed = self._mind.speaker.addressed, self.wake_at or now + _PROMPTLY

    def acknowledge(self, now: float) -> None:
        due = self.wake_at
        if self._owed and due is not None and not 0 < due - now <= _PROMPTLY + 1e-6:
            (utterance, _), self._owed = self._owed, None
            if self._mind.agenda.orders:
                self._mind.speaker.address(utterance)
                self._mind.speaker.say("chat", "one_moment", "noted")
