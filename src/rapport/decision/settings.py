"""config/decision.yaml: goal weights, and the recipe for each act."""

from pathlib import Path
from typing import Literal

from pydantic import PositiveFloat

from rapport.core.files import Schema, load
from rapport.core.paths import config_path

Role = Literal["object", "target"]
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
    def lifts(self) -> bool:
        """The object must be one that can be picked up."""
        return "holding" in self.needs or "free_hand" in self.needs


class Settings(Schema):
    version: Literal[1]
    goals: dict[Literal["listen", "flee", "obey", "follow", "attend"], float]
    acts: dict[str, Recipe]
    answer_within: PositiveFloat
    talking_distance: PositiveFloat
    fleeing_distance: PositiveFloat


def load_settings(path: Path | None = None) -> Settings:
    return load(path or config_path("decision.yaml"), Settings)
