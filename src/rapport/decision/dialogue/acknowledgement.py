"""Nobody is left without a word while their order waits for a look, a rest or a charge."""

from rapport.core.speech import Utterance
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.state.agenda import Agenda

_PROMPTLY = 3.0  # s


class AcknowledgementTimer:
    """Says "one moment" where an order has had no reply in time."""

    def __init__(self, agenda: Agenda, responses: ResponseGenerator) -> None:
        self._agenda, self._responses = agenda, responses
        self._owed: tuple[Utterance, float] | None = None

    @property
    def wake_at(self) -> float | None:
        if self._owed is None or self._responses.has_answered(self._owed[0]):
            return None
        return self._owed[1]

    def owe_reply(self, now: float) -> None:
        """To the utterance that is addressed. Saying more does not put the reply off."""
        self._owed = self._responses.addressed, self.wake_at or now + _PROMPTLY

    def advance(self, now: float) -> None:
        due = self.wake_at
        if self._owed and due is not None and not 0 < due - now <= _PROMPTLY + 1e-6:
            (utterance, _), self._owed = self._owed, None
            if self._agenda.orders:
                self._responses.address(utterance)
                self._responses.say("chat", "one_moment", "noted")
