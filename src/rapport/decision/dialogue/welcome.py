"""Greeting those who walk up, and noticing them leave."""

from dataclasses import dataclass

from rapport.core.conversation import Engagement
from rapport.decision.dialogue.responses import ResponseGenerator
from rapport.decision.hold import Hold
from rapport.decision.outputs import Outbox
from rapport.decision.state.agenda import Agenda
from rapport.decision.state.beliefs import Beliefs


@dataclass
class Welcome:
    _agenda: Agenda
    _beliefs: Beliefs
    _hold: Hold
    _responses: ResponseGenerator
    _outbox: Outbox

    @property
    def wake_at(self) -> float | None:
        return None

    def advance(self, now: float) -> None:
        pass

    def on_engagement(self, engagement: Engagement, now: float) -> None:
        pass

    def spoken_to(self, person: str, now: float) -> None:
        pass
