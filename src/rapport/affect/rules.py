"""The formats of config/appraisal.yaml and config/emotions.yaml."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator, model_validator

from rapport.core.files import PlacedError, Schema, Text, Texts, load, suggest
from rapport.core.paths import config_path

PLEASANT = (
    *("joy", "hope", "satisfaction", "relief", "happy_for", "gloating"),
    *("pride", "admiration", "gratification", "gratitude", "love"),
)
UNPLEASANT = (
    *("distress", "fear", "disappointment", "fears_confirmed", "pity", "resentment"),
    *("shame", "reproach", "remorse", "anger", "hate"),
)
EMOTIONS = PLEASANT + UNPLEASANT
LONGEST_MEMORY = 365 * 86400.0

Signed = Annotated[float, Field(ge=-1, le=1)]
Share = Annotated[float, Field(ge=0, le=1)]
Verdict = Literal["confirmed", "disconfirmed", "dropped"]


class Shift(Schema):
    """Moves a liking `by` this much, and by less and less as its size nears `limit`."""

    by: Signed
    limit: float = Field(default=1.0, gt=0, le=1)

    def applied_to(self, value: float, weight: float) -> float:
        sign = 1.0 if self.by > 0 else -1.0
        reached = value * sign
        if reached >= self.limit:
            return value
        step = abs(self.by) * weight * (1 - max(reached, 0.0) / self.limit)
        return sign * min(reached + step, self.limit)

    def shared_among(self, count: int) -> "Shift":
        """Each part stops at its first size, so that no repeats make a part pass for the whole."""
        part = self.by / count
        return self if count == 1 or not part else Shift(by=part, limit=abs(part))


class Rule(Schema):
    """What one kind of incident means, at magnitude 1."""

    desirability: Signed = 0.0
    praiseworthiness: Signed = 0.0
    prospective: bool = False
    hope: Verdict | None = None
    fear: Verdict | None = None
    attends: bool = False
    object: Shift | None = None
    states: Shift | None = None
    lasts: float = Field(default=600.0, ge=1, le=LONGEST_MEMORY)
    softens: Share = 0.0
    sets_states: bool = False
    clears_states: bool = False
    liking: Shift | None = None
    trust: Signed = 0.0
    forgives: Share = 0.0

    @field_validator("object", "states", "liking", mode="before")
    @classmethod
    def _number_alone(cls, value: Any) -> Any:
        return value if isinstance(value, dict | Shift) else {"by": value}

    @model_validator(mode="after")
    def _prospects_matter(self) -> "Rule":
        if self.prospective and not self.desirability:
            raise PlacedError("give a desirability: above 0 to hope, below to fear", "prospective")
        return self


class Rules(Schema):
    version: Literal[1]
    harmless_states: Texts = ()
    kinds: dict[Text, Rule] = Field(default={}, max_length=1000)

    @field_validator("kinds")
    @classmethod
    def _lower_case(cls, kinds: dict[str, Rule]) -> dict[str, Rule]:
        lowered = {kind.lower(): rule for kind, rule in kinds.items()}
        if len(lowered) < len(kinds):
            raise ValueError("two kinds differ only in letter case; keep one")
        return lowered


class EmotionType(Schema):
    pad: tuple[Signed, Signed, Signed]
    half_life: float = Field(ge=0.1, le=600)


class MoodSettings(Schema):
    pull: float = Field(ge=0, le=10)
    half_life: float = Field(ge=1, le=86400)
    colouring: float = Field(ge=0, lt=1)  # from 1 up, a mood could cancel or reverse an emotion


class Dynamics(Schema):
    version: Literal[1]
    faintest: float = Field(ge=0.001, le=0.5)
    mood: MoodSettings
    emotions: dict[str, EmotionType]

    @field_validator("emotions")
    @classmethod
    def _all_and_only(cls, given: dict[str, EmotionType]) -> dict[str, EmotionType]:
        for name in given:
            if name.lower() not in EMOTIONS:
                raise PlacedError(f"unknown emotion '{name}'; {suggest(name, EMOTIONS)}", name)
        lowered = {name.lower(): each for name, each in given.items()}
        if missing := [name for name in EMOTIONS if name not in lowered]:
            raise ValueError(f"add the missing ones: {', '.join(missing)}")
        return lowered


def load_rules(own: Path | None = None) -> Rules:
    """The shipped rules, with those of the file `own` added or put in their place."""
    shipped = _shipped_rules()
    if own is None:
        return shipped
    added = load(own, Rules)
    states = shipped.harmless_states + added.harmless_states
    return shipped.model_copy(
        update={"kinds": shipped.kinds | added.kinds, "harmless_states": states}
    )


def load_dynamics(own: Path | None = None) -> Dynamics:
    return load(own, Dynamics) if own else _shipped_dynamics()


@cache
def _shipped_rules() -> Rules:
    return load(config_path("appraisal.yaml"), Rules)


@cache
def _shipped_dynamics() -> Dynamics:
    return load(config_path("emotions.yaml"), Dynamics)
