"""The numbers that grounding is tuned by: config/grounding.yaml."""

from typing import Annotated, Literal

from pydantic import Field

from rapport.core.config import load_config
from rapport.core.files import Schema

_Share = Annotated[float, Field(gt=0, le=1)]
_Positive = Annotated[float, Field(gt=0)]


class PointingSettings(Schema):
    cone: _Positive
    origin_error: _Positive
    word_gap: _Positive
    typed_gap: _Positive
    typed_history: _Positive


class Floors(Schema):
    colour: _Share
    size: _Share
    state: _Share
    facing: _Share
    location: _Share
    pointing: _Share


class GroundingSettings(Schema):
    version: Literal[1]
    weights: dict[str, Annotated[float, Field(ge=0)]]
    floors: Floors
    rival_ratio: _Share
    candidates: int = Field(ge=1)
    shared_possessives: tuple[str, ...]
    pointing: PointingSettings


def load_settings() -> GroundingSettings:
    return load_config("grounding", GroundingSettings)
