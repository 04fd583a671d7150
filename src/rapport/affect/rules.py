"""The formats of config/appraisal.yaml and config/emotions.yaml."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator, model_validator

from rapport.core.config import load_config
from rapport.core.files import PlacedError, Schema, Text, Texts, load, suggest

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
    """A change of a liking. A number alone stands for `by`."""

    by: Signed  # the step from no liking at all
    limit: float = Field(default=1.0, gt=0, le=1)  # steps shrink as the liking's size nears this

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

    desirability: Signed = 0.0  # how good it is for the patient
    praiseworthiness: Signed = 0.0  # how good it is of the agent
    prospective: bool = False  # it has yet to happen, and brings hope or fear
    hope: Verdict | None = None  # what it does to an open hope
    fear: Verdict | None = None  # what it does to an open fear
    attends: bool = False  # it brings love or hate, by the attitudes to the object and its states
    object: Shift | None = None  # shifts the attitude to the object
    states: Shift | None = None  # shifts the attitudes to the states that explain the incident
    lasts: float = Field(default=600.0, ge=1, le=LONGEST_MEMORY)  # seconds for which those two last
    softens: Share = 0.0  # the share that every dislike loses
    sets_states: bool = False  # the object now has these states; the agent caused the new ones
    clears_states: bool = False  # the object's states have proved safe
    liking: Shift | None = None  # shifts the liking for the agent
    trust: Signed = 0.0  # the share of the way to no trust, or to full trust
    forgives: Share = 0.0  # the share of lost liking and trust that returns, and of anger that goes

    @field_validator("object", "states", "liking", mode="before")
    @classmethod
    def _number_alone(cls, value: Any) -> Any:
        return value if isinstance(value, dict | Shift) else {"by": value}

    @model_validator(mode="after")
    def _prospects_matter(self) -> "Rule":
        if self.prospective and not self.desirability:
            raise PlacedError("give a desirability: above 0 to hope, below to fear", "prospective")
        return self


class AppraisalFile(Schema):
    """The appraisal rules: what each kind of incident means."""

    version: Literal[1]
    harmless_states: Texts = ()  # states that are never blamed for a harm
    kinds: dict[Text, Rule] = Field(default={}, max_length=1000)  # a shipped kind is replaced

    @field_validator("kinds")
    @classmethod
    def _lower_case(cls, kinds: dict[str, Rule]) -> dict[str, Rule]:
        lowered = {kind.lower(): rule for kind, rule in kinds.items()}
        if len(lowered) < len(kinds):
            raise ValueError("two kinds differ only in letter case; keep one")
        return lowered


class EmotionType(Schema):
    """One of the 22 OCC emotions."""

    pad: tuple[Signed, Signed, Signed]  # its pleasure, arousal and dominance
    half_life: float = Field(ge=0.1, le=600)  # s


class MoodSettings(Schema):
    """How emotions and the mood act on each other."""

    pull: float = Field(ge=0, le=10)  # per second: how fast an emotion of intensity 1 moves it
    half_life: float = Field(ge=1, le=86400)  # s, of the way back to the personality's mood
    colouring: float = Field(ge=0, lt=1)  # the best or worst mood changes an emotion by this share


class EmotionsFile(Schema):
    """How emotions fade, and how they move the mood."""

    version: Literal[1]
    faintest: float = Field(ge=0.001, le=0.5)  # a weaker emotion does not arise, or is over
    mood: MoodSettings
    emotions: dict[str, EmotionType]  # all 22, by name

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


def load_rules(own: Path | None = None) -> AppraisalFile:
    """The shipped rules, with those of the file `own` added or put in their place."""
    shipped: AppraisalFile = _configured("appraisal", AppraisalFile)
    if own is None:
        return shipped
    added = load(own, AppraisalFile)
    states = shipped.harmless_states + added.harmless_states
    kinds = shipped.kinds | added.kinds
    return shipped.model_copy(update={"kinds": kinds, "harmless_states": states})


def load_dynamics(own: Path | None = None) -> EmotionsFile:
    """The file `own`, or else the shipped one with what the user's configuration adds."""
    return load(own, EmotionsFile) if own else _configured("emotions", EmotionsFile)


@cache
def _configured(name: str, schema: type[Schema]) -> Any:
    return load_config(name, schema)
