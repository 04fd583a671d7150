"""Which face the robot shows: a fresh emotion's, or its line's, or else its mood's."""

import math
from dataclasses import replace

from rapport.core.feelings import Emotion, Mood
from rapport.core.motion import Face
from rapport.expression.faces import load_faces

_EMOTION_SECONDS = 2.5
_LINE_STRENGTH = 0.7
_FAINTEST = 0.15  # of an emotion that shows
_ATTENTIVE = 0.3  # by which brows rise and eyes widen while someone speaks


class ExpressionSelector:
    """Told what the robot feels and says, it gives the face for each moment."""

    def __init__(self) -> None:
        self._faces = load_faces()
        self._felt = self._said = "", 0.0, -math.inf  # expression, strength, until

    def feel(self, emotion: Emotion, now: float) -> None:
        expression = self._faces.for_emotion(emotion.name)
        strength = min(0.4 + emotion.intensity, 1.0)
        outdone = now < self._felt[2] and strength < self._felt[1]
        if expression and emotion.intensity >= _FAINTEST and not outdone:
            self._felt = expression, strength, now + _EMOTION_SECONDS

    def say(self, expression: str, until: float) -> None:
        """An expression that the face lacks leaves it as it is."""
        shown = expression != "neutral" and expression in self._faces.names
        self._said = expression, _LINE_STRENGTH, until if shown else -math.inf

    def face(self, mood: Mood, listening: bool, now: float) -> Face:
        passing = next((each for each in (self._felt, self._said) if now < each[2]), None)
        face = self._faces.named(*passing[:2], mood) if passing else self._faces.of_mood(mood)
        if not listening:
            return face
        brows, eyes = (min(value + _ATTENTIVE, 1.0) for value in (face.brow_height, face.eyes))
        return replace(face, brow_height=brows, eyes=eyes)

    @property
    def changes_at(self) -> tuple[float, float]:
        return self._felt[2], self._said[2]
