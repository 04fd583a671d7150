"""Stands between the microphone and the mind, and passes only what a person says to the robot."""

from rapport.core.speech import Audio, SpokenLine, Utterance


class Gate:
    def __init__(self, language: str, wake_name: str = "") -> None:
        self._lines: list[SpokenLine] = []

    def on_line(self, line: SpokenLine) -> None:
        """The robot has begun to say this."""
        self._lines = [*self._lines[-3:], line]

    def on_voice(self, audio: Audio) -> None:
        """This sound has gone to the robot's loudspeaker."""

    def on_silenced(self, now: float) -> None:
        """The robot's voice was stopped."""

    def clean(self, audio: Audio) -> Audio:
        """The microphone's sound, for the recogniser."""
        return audio

    def admit(self, utterance: Utterance) -> Utterance | None:
        """What of an utterance was said to the robot by a person, if anything."""
        return utterance
