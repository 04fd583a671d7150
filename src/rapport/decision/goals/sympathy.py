"""What the robot does about the feelings that a person's bearing has stirred in it."""

import math

from rapport.core.feelings import AffectState, Emotion
from rapport.core.things import PERSON
from rapport.decision.blackboard import Blackboard
from rapport.decision.goals.autonomous import AutonomousGoals

# By the kind of incident and the emotion that it brought. A grudge turns pity into gloating, which
# has no reply.
_REPLIES = {
    ("dejection", "pity"): "comfort",
    ("elation", "happy_for"): "share_joy",
    ("menace", "fear"): "frightened",
}
_TACT = 60.0  # s before the same remark is made again


class Sympathy:
    def __init__(self, faculties: Blackboard, urges: AutonomousGoals) -> None:
        self._mind, self._urges = faculties, urges
        self._felt: set[tuple[str, float]] = set()
        self._said_at: dict[str, float] = {}

    def on_affect(self, affect: AffectState) -> None:
        people = self._mind.beliefs.company.people
        person = people[0].id if people else PERSON
        stirred = {
            (emotion.name, emotion.cause.stamp): emotion
            for emotion in affect.emotions
            if (emotion.cause.kind, emotion.name) in _REPLIES and emotion.about == person
        }
        for key, emotion in stirred.items():
            if key not in self._felt:
                self._respond(emotion, affect.stamp)
        felt = {(emotion.name, emotion.cause.stamp) for emotion in affect.emotions}
        self._felt = felt & (self._felt | set(stirred))

    def _respond(self, emotion: Emotion, now: float) -> None:
        reply = _REPLIES[emotion.cause.kind, emotion.name]
        if emotion.name == "fear":
            self._urges.back_away_from_speaker()
            if self._mind.temperament.hides_feelings:
                return
        if abs(now - self._said_at.get(reply, -math.inf)) >= _TACT:
            self._said_at[reply] = now
            self._mind.speaker.volunteer(reply, to=emotion.about)
