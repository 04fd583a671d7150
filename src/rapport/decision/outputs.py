"""What the body is doing now, and what else the mind can ask for."""

import math
from dataclasses import dataclass

from rapport.core.events import Event
from rapport.core.feelings import Incident
from rapport.core.geometry import Vec3
from rapport.core.motion import Motion
from rapport.core.speech import Line, Utterance
from rapport.core.tasks import Task
from rapport.decision.goals.agenda import AgendaItem
from rapport.decision.planning.beliefs import Beliefs
from rapport.decision.planning.planner import MOVED, Plan
from rapport.decision.planning.search import GroundRequest


@dataclass(frozen=True)
class CancelTask:
    """End the running task."""


@dataclass(frozen=True)
class CancelSpeech:
    """End the line that is being said, and those that wait."""


@dataclass(frozen=True)
class Glance:
    at: Vec3


# Only a wizard's interventions lead to the last three. An Utterance is to be heard like any other.
Output = (
    Line
    | Task
    | CancelTask
    | Glance
    | GroundRequest
    | Event
    | Incident
    | CancelSpeech
    | Motion
    | Utterance
)


@dataclass(frozen=True)
class Running:
    goal: str
    order: AgendaItem | None
    plan: Plan

    @property
    def task(self) -> Task:
        return self.plan[0].task

    def is_on_course(self, beliefs: Beliefs) -> bool:
        """False once its aim has moved, or another person has spoken."""
        aim = self.task.target
        if self.goal == "attend" and aim and beliefs.speaker:
            return aim.id == beliefs.speaker.id
        now_at = beliefs.located(aim)
        if self.task.skill != "go" or aim is None or now_at is None:
            return True
        return math.dist(aim.position, now_at.position) <= MOVED
