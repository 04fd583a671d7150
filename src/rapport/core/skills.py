"""The table of skills, config/skills.yaml: all that the robot knows of each thing that it does."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, RootModel, StringConstraints, model_validator

from rapport.core.config import LanguageCode, load_config
from rapport.core.files import Phrases, PlacedError, Schema, Texts, suggest

Role = Literal["object", "target"]
Need = Literal["free_hand", "holding", "at_object", "at_target"]
SkillName = Annotated[str, StringConstraints(to_lower=True, pattern=r"^[A-Za-z]\w{0,39}$")]
_Name = Annotated[str, StringConstraints(to_lower=True, max_length=40)]

ROLES: tuple[Role, ...] = ("object", "target")


class SkillWords(Schema):
    """A skill's words in one language. A reply may have the slots {object} and {target}."""

    commands: Phrases = ()  # how an order for it begins; the recogniser favours these
    ability: str = ""  # completes "I can also ...", in answer to "what can you do?"
    accept: Texts = ()  # said as it begins
    accept_cheerful: Texts = ()  # the same, in a good mood
    accept_gloomy: Texts = ()  # the same, in a bad one
    done: Texts = ()  # said when it has succeeded
    ask_target: Texts = ()  # asks for a missing destination
    ask_amount: Texts = ()  # asks for an amount that was not understood
    help: Texts = ()  # asks a person to help, with `assisted`
    help_unnamed: Texts = ()  # the same, where the object has no name


class Skill(Schema):
    """One entry of the table. People can order those that have a `verb`."""

    enabled: bool = True  # if false, an order for it is answered with "I can't"
    verb: Any = None  # WordNet senses, or a verb as in a concept file
    state_verbs: dict[str, Any] = Field(default_factory=dict)  # verbs that also name a state
    roles: tuple[Role, ...] = ()  # what an order must name; the robot asks for the rest
    default_target: Literal["", "speaker"] = ""  # the target of an order that names none
    needs: tuple[Need, ...] = ()  # what the planner brings about first, in this order
    skill: _Name = ""  # the skill that the body is sent to complete it; by default this one
    to_person: _Name = ""  # the skill in its place, if the target is a person
    by_direction: _Name = ""  # the skill in its place, if the order gives only a direction
    state: _Name = ""  # the state that it gives its object
    report: Literal["done", "found", "states"] = "done"  # what the robot tells at the end
    stays: Literal["", "place", "heading"] = ""  # what the robot keeps to afterwards
    lasts: bool = False  # it goes on until it is called off
    # When an order for it protects someone, so that no mood or tiredness puts it off.
    protective: Literal["", "always", "backing_off", "without_target", "switching_off"] = ""
    uses: Literal["wheels", "gaze", "hand"] = "hand"  # what the body cannot do it without
    hand: Literal["", "grasps", "releases"] = ""  # what it does to the thing in the hand
    assisted: bool = False  # a hand that can only hold does it with a person's help
    fallback: _Name = "point"  # the skill that shows its aim, where the robot lacks what it `uses`
    languages: dict[LanguageCode, SkillWords] = Field(default_factory=dict)

    @property
    def approaches(self) -> bool:
        return bool(self.needs) or skill_named(self.skill).uses == "wheels"

    @property
    def lifts(self) -> bool:
        """Whether the object must be one that can be picked up."""
        return "holding" in self.needs or "free_hand" in self.needs


class SkillTable(RootModel[dict[SkillName, Skill]]):
    """Each skill, by its name."""

    @model_validator(mode="after")
    def _linked(self) -> "SkillTable":
        for name, skill in self.root.items():
            for key in ("skill", "to_person", "by_direction", "fallback"):
                if (other := getattr(skill, key)) and other not in self.root:
                    fix = suggest(other, list(self.root))
                    raise PlacedError(
                        f"{name}.{key}: there is no skill '{other}'; {fix}", name, key
                    )
            if skill.verb is None and (skill.roles or skill.needs or skill.state):
                raise PlacedError(f"nobody could order '{name}'; give it a verb", name)
            if skill.needs and not skill.roles:
                raise PlacedError(f"'{name}' has needs, so give it roles: [object]", name)
        return self


_UNKNOWN = Skill()


@cache
def skill_table() -> Mapping[str, Skill]:
    table = load_config("skills", SkillTable).root
    return {
        name: each.model_copy(update={"skill": each.skill or name}) for name, each in table.items()
    }


def skill_named(name: str) -> Skill:
    """A skill that is not in the table may be a manipulation server's, and so uses the hand."""
    return skill_table().get(name, _UNKNOWN)


def acts_of(skill: str, state: str = "") -> tuple[str, ...]:
    """The orders that count as done when the body has done this skill, and given this state."""
    return tuple(
        name
        for name, each in skill_table().items()
        if each.verb and (skill == each.skill or (skill == each.to_person and each.default_target))
        if state in (each.state, *each.state_verbs)
    )


def skill_words(language: str) -> dict[str, SkillWords]:
    """Those of the skills that are enabled, by name."""
    return {
        name: each.languages[language]
        for name, each in skill_table().items()
        if each.enabled and language in each.languages
    }
