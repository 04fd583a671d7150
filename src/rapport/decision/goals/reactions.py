"""What the robot says and does unasked: about a posture, a fault of its body, or its wants."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from rapport.core.feelings import Emotion, Incident
from rapport.core.tasks import Outcome
from rapport.core.things import PERSON, Thing
from rapport.core.wants import Condition, Want
from rapport.decision.dialogue.concern import Concern
from rapport.decision.dialogue.responses import ResponseGenerator, excuses_for
from rapport.decision.goals.autonomous import AutonomousGoals
from rapport.decision.outputs import Outbox
from rapport.decision.state.beliefs import Interlocutors
from rapport.decision.state.temperament import Temperament

# What it asks, by the kind of incident and the emotion that it brought. A grudge turns pity into
# gloating, which asks nothing.
_QUESTIONS = {
    ("dejection", "pity"): "comfort",
    ("elation", "happy_for"): "share_joy",
    ("menace", "fear"): "comfort",
}
_BETWEEN_REMARKS = 60.0  # s before the same one is made again
_BETWEEN_FAULTS = 300.0  # s: saying one brings a gesture, which may fail in the same way


@dataclass
class Reactions:
    """Reacts once to each new emotion about the person, and does not soon repeat a remark."""

    _interlocutors: Interlocutors
    _temperament: Temperament
    _responses: ResponseGenerator
    _autonomy: AutonomousGoals
    _concern: Concern

    def __post_init__(self) -> None:
        self._felt: set[tuple[str, float]] = set()
        self._said_at: dict[str, float] = {}

    def on_fault(self, fault: Outcome, now: float) -> None:
        self._remark(now, _BETWEEN_FAULTS, *excuses_for(fault), "aborted")

    def on_affect(self) -> None:
        people, affect = self._interlocutors.people, self._temperament.affect
        person = people[0].id if people else PERSON
        relevant = {
            (emotion.name, emotion.cause.stamp): emotion
            for emotion in affect.emotions
            if (emotion.cause.kind, emotion.name) in _QUESTIONS and emotion.about == person
        }
        for key, emotion in relevant.items():
            if key not in self._felt:
                self._respond(emotion, affect.stamp)
        felt = {(emotion.name, emotion.cause.stamp) for emotion in affect.emotions}
        self._felt = felt & (self._felt | set(relevant))

    def _respond(self, emotion: Emotion, now: float) -> None:
        if emotion.name == "fear":
            self._autonomy.back_away_from_speaker()
            if self._temperament.hides_feelings:
                return
            self._remark(now, _BETWEEN_REMARKS, "frightened", to=emotion.about)
        self._concern.ask(_QUESTIONS[emotion.cause.kind, emotion.name], emotion.about, now)

    def _remark(self, now: float, interval: float, *keys: str, to: str = "") -> None:
        if abs(now - self._said_at.get(keys[0], -math.inf)) >= interval:
            self._said_at[keys[0]] = now
            self._responses.volunteer(*keys, to=to)


class Desires:
    """Reports the wants that have come nearer, moved off or been fulfilled."""

    def __init__(self, wants: Sequence[Want], responses: ResponseGenerator, outbox: Outbox) -> None:
        self._wants, self._responses, self._outbox = wants, responses, outbox
        self._held: dict[tuple[str, Condition], bool] = {}

    def review(self, things: Mapping[str, Thing], agent: str) -> None:
        """Puts each change down to the `agent`. A thing's first sighting is no change."""
        for want in self._wants:
            gained = False
            incident = partial(Incident, agent=agent, magnitude=want.importance, goal=want.name)
            for condition in (each for each in want.when if each.object in things):
                holds = condition.holds(things)
                if self._held.setdefault((want.name, condition), holds) != holds:
                    self._held[want.name, condition] = holds
                    gained |= holds
                    change = incident("progress" if holds else "setback", object=condition.object)
                    self._outbox.report(change)
            if gained and all(condition.holds(things) for condition in want.when):
                self._outbox.report(incident("fulfilled"))
                self._responses.say("chat", "fulfilled", goal=want.name)
