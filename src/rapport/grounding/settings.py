"""The numbers that grounding is tuned by: config/grounding.yaml and addressee.yaml."""

from typing import Annotated, Literal

from pydantic import Field

from rapport.core.config import load_config
from rapport.core.files import Schema, Texts

_Share = Annotated[float, Field(gt=0, le=1)]
_Positive = Annotated[float, Field(gt=0)]
_Weight = Annotated[float, Field(ge=0)]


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


class AddresseeWeights(Schema):
    name: _Weight
    words: _Weight
    face: _Weight
    listener: _Weight
    question: _Weight
    exchange: _Weight
    alone: _Weight
    distance: _Weight
    voice: _Weight


class AddresseeWords(Schema):
    robot: Texts = ()
    hails: Texts = ()
    after_name: Texts = ()
    before_object: Texts = ()
    about: Texts = ()
    this_way: Texts = ()


class AddresseeSettings(Schema):
    version: Literal[1]
    prior: float
    weights: AddresseeWeights
    sure: _Share
    aside: Annotated[float, Field(ge=0, le=1)]
    exchange: _Positive
    near: _Positive
    languages: dict[str, AddresseeWords]

    def words_of(self, language: str) -> AddresseeWords:
        """No lists, for a language that has none."""
        code = language.lower().replace("_", "-").partition("-")[0]
        return self.languages.get(code) or AddresseeWords()


def load_addressee_settings() -> AddresseeSettings:
    return load_config("addressee", AddresseeSettings)


def load_settings() -> GroundingSettings:
    return load_config("grounding", GroundingSettings)
