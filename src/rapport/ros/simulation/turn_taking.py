"""Tells a console whether anyone has the floor: the person, or the robot."""

from std_msgs.msg import Bool

from rapport.core.speech import SpokenLine, Utterance
from rapport.ros.runtime.node import LATCHED
from rapport.ros.simulation.console import Console


class TurnTaking:
    """Follows who is speaking."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._hearing = False
        self._utterance_id = ""
        self._voice_ends = 0.0
        console.listen("hearing", Bool, self._on_hearing, LATCHED)
        console.listen("utterance", Utterance, self._on_utterance)
        console.listen("voice/line", SpokenLine, self._on_line)

    @property
    def taken(self) -> bool:
        """Someone speaks, or the robot has yet to take in what was said."""
        unanswered = self._utterance_id and not self._console.has_taken_in(self._utterance_id)
        return bool(self._hearing or unanswered or self._console.now() < self._voice_ends)

    def _on_hearing(self, hearing: Bool) -> None:
        self._hearing = hearing.data

    def _on_utterance(self, utterance: Utterance) -> None:
        if not utterance.partial:
            self._utterance_id = utterance.id

    def _on_line(self, line: SpokenLine) -> None:
        self._voice_ends = line.end
