"""The face of each mood, and of each named expression, from config/motion/faces.yaml."""

import math
from dataclasses import replace
from functools import cache
from typing import Annotated, Literal

import numpy as np
from pydantic import Field, model_validator

from rapport.core.feelings import Mood
from rapport.core.files import PlacedError, Schema, Texts, load, suggest
from rapport.core.motion import Face
from rapport.core.paths import config_path
from rapport.core.vectors import Array
from rapport.expression.motion.files import MOOD_NAMES, ByMood, Named
from rapport.expression.motion.pose_graph import mood_weights, require_known

_NEUTRAL = Mood()
_Signed = Annotated[float, Field(ge=-1, le=1)]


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


class _FacesFile(Schema):
    version: Literal[1]
    expressions: Annotated[dict[str, _Expression], Named]
    moods: Annotated[dict[str, _MoodFace], Named, ByMood] = Field(min_length=len(MOOD_NAMES))

    @model_validator(mode="after")
    def _names_are_known(self) -> "_FacesFile":
        for mood, face in self.moods.items():
            if face.called not in self.expressions:
                fix = suggest(face.called, list(self.expressions))
                raise PlacedError(f"there is no expression '{face.called}'; {fix}", "moods", mood)
        return self


class Faces:
    """Gives the face of a mood, or of a named expression."""

    def __init__(self, file: _FacesFile) -> None:
        self._expressions = file.expressions
        self._moods = [file.moods[name] for name in MOOD_NAMES]
        self._vectors = np.array([face.vector for face in self._moods])
        self.names = tuple(file.expressions)

    def of_mood(self, mood: Mood) -> Face:
        """Blended like a pose, and called by the name that has the most weight in the blend."""
        weights = mood_weights(mood)
        shares = dict.fromkeys(self.names, 0.0)
        for face, weight in zip(self._moods[:-1], weights, strict=False):
            shares[face.called] += weight
        faint = weights[-1] > 0.8
        name = self._moods[-1].called if faint else max(shares, key=shares.__getitem__)
        return Face(name, *(np.array(weights) @ self._vectors).tolist())

    def named(self, expression: str, strength: float = 1.0, mood: Mood = _NEUTRAL) -> Face:
        """The mood's face at a strength of 0, and the expression alone at 1."""
        require_known(expression, self.names, "expression")
        share = min(max(strength, 0.0), 1.0) if math.isfinite(strength) else 0.0
        under = np.array(mood_weights(mood)) @ self._vectors
        features = under + share * (self._expressions[expression].vector - under)
        face = Face(expression, *features.tolist())
        return face if share else replace(face, expression=self.of_mood(mood).expression)

    def for_emotion(self, emotion_name: str) -> str | None:
        shown = (name for name, each in self._expressions.items() if emotion_name in each.emotions)
        return next(shown, None)


@cache
def load_faces() -> Faces:
    return Faces(load(config_path("motion", "faces.yaml"), _FacesFile))
