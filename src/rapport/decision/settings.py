"""config/decision.yaml: goal weights, the recipe for each act, and what feelings change."""

from pathlib import Path
from typing import Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat

from rapport.core.files import Schema, load
from rapport.core.paths import config_path

Role = Literal["object", "target"]
GoalName = Literal[
    "listen", "flee", "charge", "rest", "obey", "follow", "company", "attend", "inspect"
]
ROLES: tuple[Role, ...] = ("object", "target")


class Recipe(Schema):
    skill: str
    roles: tuple[Role, ...] = ()
    needs: tuple[Literal["free_hand", "holding", "at_object", "at_target"], ...] = ()
    to_person: str = ""
    by_direction: str = ""
    state: str = ""
    default_target: Literal["", "speaker"] = ""
    report: Literal["done", "found", "states"] = "done"
    stays: Literal["", "place", "heading"] = ""
    lasts: bool = False

    @property
    def approaches(self) -> bool:
        return bool(self.needs) or self.skill == "go"

    @property
    def lifts(self) -> bool:
        """The object must be one that can be picked up."""
        return "holding" in self.needs or "free_hand" in self.needs


class TemperamentSettings(Schema):
    tolerance: float
    obedient_tolerance: float
    least_willingness: float
    liking_sway: float
    mood_sway: float
    least_trust: float
    lazy_closeness: NonNegativeFloat
    marked_trait: float
    cheerful_above: float
    gloomy_below: float


class NeedSettings(Schema):
    lonely_after: PositiveFloat
    tired_after: PositiveFloat
    rested_after: PositiveFloat
    low_battery: tuple[float, float]
    chargers: tuple[str, ...]


class DecisionSettings(Schema):
    version: Literal[1]
    goals: dict[GoalName, NonNegativeFloat]
    least_score: PositiveFloat
    acts: dict[str, Recipe]
    answer_within: PositiveFloat
    least_heard: float = Field(default=0.5, ge=0, le=1)
    talking_distance: PositiveFloat
    fleeing_distance: PositiveFloat
    wary_distance: PositiveFloat = 3.0
    temperament: TemperamentSettings
    needs: NeedSettings


def load_settings(path: Path | None = None) -> DecisionSettings:
    return load(path or config_path("decision.yaml"), DecisionSettings)
