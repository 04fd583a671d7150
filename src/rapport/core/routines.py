"""Routines: lists of orders and lines that a phrase starts. A character's file holds them."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, StringConstraints, field_validator, model_validator

from rapport.core.files import PlacedError, Schema, suggest
from rapport.core.wordings import ByLanguage

ROUTINE = "routine"  # the act of the order that starts one, whose `state` is its name
MAX_ROUTINES = 100
MAX_STEPS = 200  # with those of the routines that it names

_STEP, _QUIET = "#", "+quiet"

RoutineName = Annotated[str, StringConstraints(to_lower=True, min_length=1, max_length=40)]


class RoutineStep(Schema):
    """Give one key. A text may stand alone, or under each language's code."""

    say: ByLanguage = Field(default_factory=dict)  # a line, or a list to choose from
    order: ByLanguage = Field(default_factory=dict)  # as a person would say it
    wait: float = Field(default=0.0, ge=0, le=600)  # s
    routine: RoutineName | None = None  # the name of another, whose steps are done here

    @model_validator(mode="after")
    def _one_thing(self) -> "RoutineStep":
        if sum(bool(value) for _, value in self) != 1:
            raise ValueError("give each step one of: say, order, wait, routine")
        if any(len(texts) > 1 for texts in self.order.values()):
            raise PlacedError("give each order a step of its own", "order")
        return self


class Routine(Schema):
    """A tour or a greeting. Each step begins when the one before it has ended."""

    # The phrases that start it, word for word. "Please" and the like may stand around them.
    asked_as: ByLanguage = Field(default_factory=dict)
    steps: tuple[RoutineStep, ...] = Field(min_length=1, max_length=MAX_STEPS)

    @field_validator("asked_as", mode="before")
    @classmethod
    def _listed(cls, given: Any) -> Any:
        """A comma may part two phrases, or belong to one such as "okay, begin"."""
        texts = given.values() if isinstance(given, dict) else [given]
        if any(isinstance(each, str) and "," in each for each in texts):
            raise ValueError("write the phrases as a list: [one phrase, another]")
        return given

    @property
    def phrases(self) -> tuple[str, ...]:
        return tuple(text for texts in self.asked_as.values() for text in texts)


def flattened(
    routines: Mapping[str, Routine], name: str, within: tuple[str, ...] = ()
) -> list[RoutineStep]:
    """With the steps of the routines that it names. Raises PlacedError if they have no end."""
    steps: list[RoutineStep] = []
    for index, step in enumerate(routines[name].steps):
        place = "routines", name, "steps", index
        if step.routine is None:
            steps.append(step)
        elif step.routine not in routines:
            fix = suggest(step.routine, list(routines))
            raise PlacedError(f"there is no routine '{step.routine}'; {fix}", *place)
        elif step.routine in (*within, name):
            circle = " -> ".join((*within, name, step.routine))
            raise PlacedError(f"it would never end: {circle}; remove this step", *place)
        else:
            steps += flattened(routines, step.routine, (*within, name))
        if len(steps) > MAX_STEPS:
            raise PlacedError(f"'{name}' is past the limit of {MAX_STEPS} steps", *place)
    return steps


def check_routines(routines: Mapping[str, Routine]) -> None:
    named = {step.routine for each in routines.values() for step in each.steps}
    owners: dict[str, str] = {}
    for name, routine in routines.items():
        flattened(routines, name)
        if not (routine.phrases or name in named):
            raise PlacedError(f"nothing starts '{name}'; give it `asked_as`", "routines", name)
        for phrase in routine.phrases:
            if (other := owners.setdefault(phrase.lower().strip(" .!?"), name)) != name:
                why = f"'{phrase[:60]}' starts '{other}' too; keep one"
                raise PlacedError(why, "routines", name, "asked_as")


def step_id(utterance_id: str, number: int) -> str:
    """It begins as the id of the words that started the routine, so a hold knows whose it is."""
    return f"{utterance_id}{_STEP}{number}"


def is_step_of(id: str, utterance_id: str) -> bool:
    return id.startswith(utterance_id + _STEP)


def quiet_id(utterance_id: str) -> str:
    """The id that marks an order as one whose acceptance and report are not spoken."""
    return utterance_id + _QUIET


def is_quiet(utterance_id: str) -> bool:
    return utterance_id.endswith(_QUIET)
