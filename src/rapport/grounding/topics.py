"""Finds which of a character's answers an utterance asks for."""

from rapport.core.character import Character
from rapport.core.statements import Statement


class TopicReader:
    def __init__(self, character: Character) -> None:
        self._character = character

    def prepare(self) -> None:
        """Loads what the first question would otherwise wait for."""

    def read(self, statement: Statement) -> Statement:
        """The statement, with the topic that its words amount to in their place."""
        return statement
