"""What the nodes report of themselves: events, and the robot's current intention."""

from dataclasses import dataclass
from typing import Literal

from rapport.core.statements import Score, Step
from rapport.core.tasks import Task


@dataclass(frozen=True)
class Event:
    """Something that happened. msg/Event.msg lists the fields that each event fills."""

    event: str
    stamp: float = 0.0
    source: str = ""
    text: str = ""
    kind: str = ""
    act: str = ""
    object: str = ""
    target: str = ""
    name: str = ""
    about: str = ""
    utterance_id: str = ""
    steps: tuple[Step, ...] = ()
    values: tuple[Score, ...] = ()


@dataclass(frozen=True)
class Goal:
    name: str
    score: float
    about: str = ""
    axes: tuple[Score, ...] = ()


@dataclass(frozen=True)
class Intention:
    activity: Literal["idle", "busy", "waiting"] = "idle"
    goals: tuple[Goal, ...] = ()
    plan: tuple[Task, ...] = ()
    utterance_id: str = ""
    stamp: float = 0.0
