"""The faces in config/motion/faces.yaml, and which of them the robot shows."""

import math
from dataclasses import astuple, replace
from functools import cache
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, model_validator

from rapport.core.feelings import Emotion, Mood
from rapport.core.files import PlacedError, Schema, Texts, load, suggest
from rapport.core.motion import Face
from rapport.core.paths import config_path
from rapport.core.vectors import Array
from rapport.expression.motion.files import MOOD_NAMES, ByMood, Named
from rapport.expression.motion.pose_graph import mood_weights, require_known

_NEUTRAL = Mood()
_Signed = Annotated[float, Field(ge=-1, le=1)]
_EMOTION_SECONDS = 2.5
_LINE_STRENGTH = 0.7
_FAINTEST = 0.15  # of an emotion that shows
_ATTENTIVE = 0.3  # by which brows rise and eyes widen while someone speaks


class _Features(Schema):
    smile: _Signed = 0.0
    brow_height: _Signed = 0.0
    brow_slant: _Signed = 0.0
    eyes: _Signed = 0.0
    mouth_open: float = Field(0.0, ge=0, le=1)

    @property
    def vector(self) -> Array:
        return np.array([self.smile, self.brow_height, self.brow_slant, self.eyes, self.mouth_open])


class _Expression(_Features):
    emotions: Texts = ()


class _MoodFace(_Features):
    called: str = "neutral"


class Faces(Schema):
    """Gives the face of a mood, or of a named expression."""

    version: Literal[1]
    expressions: Annotated[dict[str, _Expression], Named]
    moods: Annotated[dict[str, _MoodFace], Named, ByMood] = Field(min_length=len(MOOD_NAMES))

    @model_validator(mode="after")
    def _names_are_known(self) -> "Faces":
        for mood, face in self.moods.items():
            if face.called not in self.expressions:
                fix = suggest(face.called, list(self.expressions))
                raise PlacedError(f"there is no expression '{face.called}'; {fix}", "moods", mood)
        return self

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.expressions)

    def of_mood(self, mood: Mood) -> Face:
        """Blended like a pose, and called by the name that has the most weight in the blend."""
        weights, faces = mood_weights(mood), [self.moods[name] for name in MOOD_NAMES]
        shares = dict.fromkeys(self.names, 0.0)
        for face, weight in zip(faces[:-1], weights, strict=False):
            shares[face.called] += weight
        faint = weights[-1] > 0.8
        name = faces[-1].called if faint else max(shares, key=shares.__getitem__)
        return Face(name, *(np.array(weights) @ [face.vector for face in faces]).tolist())

    def named(self, expression: str, strength: float = 1.0, mood: Mood = _NEUTRAL) -> Face:
        """The mood's face at a strength of 0, and the expression alone at 1."""
        require_known(expression, self.names, "expression")
        share = min(max(strength, 0.0), 1.0) if math.isfinite(strength) else 0.0
        called, *under, _ = astuple(self.of_mood(mood))
        features = under + share * (self.expressions[expression].vector - under)
        return Face(expression if share else called, *features.tolist())

    def for_emotion(self, emotion_name: str) -> str | None:
        shown = (name for name, each in self.expressions.items() if emotion_name in each.emotions)
        return next(shown, None)


@cache
def load_faces() -> Faces:
    return load(config_path("motion", "faces.yaml"), Faces)


class ExpressionSelector:
    """Gives the face for each moment: a fresh emotion's, or its line's, or else its mood's."""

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
