"""Words that are neither orders nor about the room: topics, follow-ups, and what people tell."""

from collections.abc import Callable

from rapport.core.character import Character
from rapport.core.speech import Utterance
from rapport.core.statements import Statement
from rapport.grounding.topics import TopicReader
from rapport.world.memory import Memory


class Talk:
    def __init__(self, character: Character, memory: Memory) -> None:
        self.topics = TopicReader(character)
        self._memory = memory

    def read(self, statement: Statement, reread: Callable[[Utterance], Statement]) -> Statement:
        """Changes nothing."""
        return self.topics.read(statement)

    def take_in(self, statement: Statement, now: float) -> Statement:
        """For words that were said to the robot."""
        return statement
