"""What becomes of words that are said over the robot's voice."""

from dataclasses import dataclass

from rapport.core.speech import SpokenLine
from rapport.core.statements import Statement
from rapport.decision.outputs import CancelSpeech


@dataclass
class TurnTaking:
    def on_spoken(self, line: SpokenLine) -> None:
        pass

    def admits(self, statement: Statement, awaited: bool, now: float) -> bool:
        """False for words that need no reply. `awaited` is that the robot has asked something."""
        return True

    def take_outputs(self) -> list[CancelSpeech]:
        return []
