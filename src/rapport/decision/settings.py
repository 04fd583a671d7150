"""config/decision.yaml: goal weights, distances, and what feelings change."""

from pathlib import Path
from typing import Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, field_validator

from rapport.core.config import load_config
from rapport.core.files import Phrases, Schema, parse, plain_key, read_text
from rapport.core.skills import Skill, skill_table

_SECTIONS = ("goals", "acts", "temperament", "needs")

_ASK = Skill(skill="scan", uses="gaze")

GoalName = Literal[
    "listen", "flee", "charge", "rest", "obey", "follow", "company", "attend", "inspect"
]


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
    chargers: Phrases


class DecisionSettings(Schema):
    version: Literal[1]
    goals: dict[GoalName, NonNegativeFloat]
    least_score: PositiveFloat
    acts: dict[str, Skill]  # the skills that can be ordered, from the table; a file may add more
    answer_within: PositiveFloat
    least_heard: float = Field(default=0.5, ge=0, le=1)
    talking_distance: PositiveFloat
    fleeing_distance: PositiveFloat
    wary_distance: PositiveFloat = 3.0
    temperament: TemperamentSettings
    needs: NeedSettings

    def act(self, name: str) -> Skill:
        """A question that is on the agenda is answered by looking."""
        return _ASK if name == "ask" else self.acts[name]

    @field_validator("acts")
    @classmethod
    def _enabled(cls, acts: dict[str, Skill]) -> dict[str, Skill]:
        return {
            name: each.model_copy(update={"skill": each.skill or name})
            for name, each in acts.items()
            if each.enabled
        }


def load_settings(path: Path | None = None) -> DecisionSettings:
    """The shipped settings, with what the file at `path` adds.

    A file with every section is a whole copy, so an act that it leaves out stays forbidden.
    """
    acts = {name: each.model_dump(mode="json") for name, each in skill_table().items() if each.verb}
    if path and isinstance(own := parse(read_text(path), path).data, dict):
        sections = {plain_key(key): value for key, value in own.items()}
        if all(isinstance(sections.get(name), dict) for name in _SECTIONS):
            listed = set(map(plain_key, sections["acts"]))
            acts = {name: each for name, each in acts.items() if name in listed}
    return load_config("decision", DecisionSettings, *filter(None, [path]), base={"acts": acts})
