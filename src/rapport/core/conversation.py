"""What the nodes tell each other about a conversation. The files in msg/ describe each field."""

from dataclasses import dataclass
from typing import Literal

from rapport.core.speech import Utterance
from rapport.core.statements import Score

MAX_SCRIPT_TIMEOUT = 30.0  # s

Answerer = Literal["script", "model"]  # who may answer in the robot's place
EngagementLevel = Literal["unknown", "disengaged", "engaging", "engaged", "disengaging"]


@dataclass(frozen=True)
class Engagement:
    stamp: float
    person_id: str
    level: EngagementLevel = "unknown"
    axes: tuple[Score, ...] = ()


@dataclass(frozen=True)
class SpeakingStyle:
    volume: float = 1.0
    pace: float = 1.0


@dataclass(frozen=True)
class Exchange:
    heard: str = ""
    said: str = ""


@dataclass(frozen=True)
class Prompt:
    stamp: float
    utterance: Utterance
    briefing: str = ""
    history: tuple[Exchange, ...] = ()


@dataclass(frozen=True)
class Reply:
    stamp: float
    utterance_id: str
    text: str = ""
    order: str = ""
    last: bool = False
    problem: str = ""
