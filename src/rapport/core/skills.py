"""The table of skills, config/skills.yaml: all that the robot knows of each thing that it does."""

import os
import re
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    RootModel,
    StringConstraints,
    model_validator,
)

from rapport.core.config import CONFIG_VARIABLE, LanguageCode, load_config, shipped_keys
from rapport.core.files import Forms, Phrases, PlacedError, Schema, Texts, split_at_commas, suggest
from rapport.core.servers import Served
from rapport.core.tasks import Abilities
from rapport.core.things import with_state

Role = Literal["object", "target"]
Need = Literal["free_hand", "holding", "at_object", "at_target"]
SkillName = Annotated[str, StringConstraints(to_lower=True, pattern=r"^[A-Za-z]\w{0,39}$")]
_Name = Annotated[str, StringConstraints(to_lower=True, max_length=40)]
_Roles = Annotated[tuple[Role, ...], BeforeValidator(split_at_commas)]
_Needs = Annotated[tuple[Need, ...], BeforeValidator(split_at_commas)]
_States = Annotated[Forms, AfterValidator(lambda states: tuple(map(str.lower, states)))]

_SENSE = re.compile(r".*\.\w*\.\d+")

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


class Skill(Served):
    """One entry of the table. People can order those that have a `verb`."""

    enabled: bool = True  # if false, an order for it is answered with "I can't"
    # Plain words or phrases of up to four words, in any language; WordNet senses, which bring
    # their synonyms and translations; or a verb as in a concept file.
    verb: Any = None
    state_verbs: dict[str, Any] = Field(default_factory=dict)  # verbs that also name a state
    roles: _Roles = ()  # what an order must name; the robot asks for the rest
    default_target: Literal["", "speaker"] = ""  # the target of an order that names none
    needs: _Needs = ()  # what the planner brings about first, in this order
    skill: _Name = ""  # the skill that the body is sent to complete it; by default this one
    to_person: _Name = ""  # the skill in its place, if the target is a person
    by_direction: _Name = ""  # the skill in its place, if the order gives only a direction
    state: _Name = ""  # the state that it gives its object
    tool: _Name = ""  # the type or name of a thing that it fetches first, and holds meanwhile
    has: _States = ()  # states that its object must have, or the robot declines
    lacks: _States = ()  # states that its object must not have
    adds: _States = ()  # states that its object gains, once its server has done it
    removes: _States = ()  # states that its object loses
    report: Literal["done", "found", "states"] = "done"  # what the robot tells at the end
    stays: Literal["", "place", "heading"] = ""  # what the robot keeps to afterwards
    lasts: bool = False  # it goes on until it is called off
    # When an order for it protects someone, so that no mood or tiredness puts it off.
    protective: Literal["", "always", "backing_off", "without_target", "switching_off"] = ""
    # What the body cannot do it without. For a skill with a server, the default is `nothing`.
    uses: Literal["wheels", "gaze", "hand", "nothing"] = "hand"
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

    @property
    def plain_verbs(self) -> tuple[str, ...]:
        return tuple(split_at_commas((verb_fields(self.verb) or {}).get("words", ())))

    def applied_to(self, states: tuple[str, ...]) -> tuple[str, ...]:
        """Its object's states once its server has done it."""
        for state in filter(None, (self.state, *self.adds)):
            states = states if state in states else with_state(states, state)
        return tuple(each for each in states if each not in self.removes)

    def is_shown_by(self, states: tuple[str, ...]) -> bool:
        return self.applied_to(states) == states


def verb_fields(verb: Any) -> dict[str, Any] | None:
    """A skill's `verb` as a concept file has it. None for `true`: it has a reader of its own."""
    if verb is None or isinstance(verb, bool | dict):
        return verb if isinstance(verb, dict) else None
    given = split_at_commas(verb)
    texts = [str(each).strip() for each in (given if isinstance(given, list | tuple) else [given])]
    senses = [each for each in texts if _SENSE.fullmatch(each)]
    return {"senses": senses, "words": [each for each in texts if each not in senses]}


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
            if skill.verb is None and (skill.roles or skill.needs or skill.state or skill.server):
                raise PlacedError(f"nobody could order '{name}'; give it a verb", name)
            if skill.needs and not skill.roles:
                raise PlacedError(f"'{name}' has needs, so give it roles: [object]", name)
            _check_changes(name, skill)
        owners: dict[str, str] = {}
        for name, skill in self.root.items():
            for word in skill.plain_verbs:
                if skill.enabled and (other := owners.setdefault(word.lower(), name)) != name:
                    raise PlacedError(f"'{word}' is a verb of '{other}' too; keep one", name)
        return self


def _check_changes(name: str, skill: Skill) -> None:
    if skill.server and skill.skill not in ("", name):
        raise PlacedError(f"'{name}' has both a server and a `skill`; keep one", name, "skill")
    if skill.server and skill.hand:
        why = "a skill that grasps or releases belongs to the manipulation server; remove `hand`"
        raise PlacedError(why, name, "hand")
    if (skill.adds or skill.removes) and not skill.server:
        why = "`adds` and `removes` need an `action`, `service` or `function`; or give `state`"
        raise PlacedError(why, name)
    if (skill.adds or skill.removes or skill.has or skill.lacks) and "object" not in skill.roles:
        raise PlacedError(f"'{name}' names states, so give it roles: [object]", name)
    if both := {*skill.adds} & {*skill.removes} or {*skill.has} & {*skill.lacks}:
        raise PlacedError(f"'{min(both)}' is in two lists that contradict; keep one", name)
    if skill.tool and skill.lifts:
        raise PlacedError("it holds one thing at a time: the `tool` or the object", name, "tool")


_UNKNOWN = Skill()


def skill_table() -> Mapping[str, Skill]:
    return _table(os.environ.get(CONFIG_VARIABLE, ""))


@cache
def _table(configuration: str) -> Mapping[str, Skill]:
    """A script may start robots with different configuration files."""
    table = load_config("skills", SkillTable).root
    return {name: _completed(name, each) for name, each in table.items()}


def _completed(name: str, skill: Skill) -> Skill:
    bodiless = skill.server and "uses" not in skill.model_fields_set
    uses = "nothing" if bodiless else skill.uses
    return skill.model_copy(update={"skill": skill.skill or name, "uses": uses})


def served_skills() -> dict[str, Skill]:
    return {name: each for name, each in skill_table().items() if each.server and each.enabled}


@cache
def _shipped_names() -> frozenset[str]:
    return shipped_keys("skills")


def skill_named(name: str) -> Skill:
    """A skill that is not in the table may be a manipulation server's, and so uses the hand."""
    return skill_table().get(name, _UNKNOWN)


def can_do(name: str, abilities: Abilities) -> bool:
    """Whether a robot has the parts that the skill uses."""
    skill = skill_named(name)
    sent = skill_named(skill.skill)
    lacking = {
        "wheels": not abilities.drives,
        "hand": abilities.hands != "grasp" and not (abilities.hands == "hold" and sent.assisted),
    }
    carries = skill.tool or "holding" in skill.needs
    return not (lacking.get(sent.uses) or (carries and abilities.hands == "none"))


def acts_of(skill: str, state: str = "") -> tuple[str, ...]:
    """The orders that count as done when the body has done this skill, and given this state."""
    return tuple(
        name
        for name, each in skill_table().items()
        if each.verb and (skill == each.skill or (skill == each.to_person and each.default_target))
        if state in (each.state, *each.state_verbs)
    )


def skill_words(language: str) -> dict[str, SkillWords]:
    """Those of the skills that are enabled, by name. A user's own goes by its verbs if need be."""
    found = {}
    for name, skill in skill_table().items():
        words = skill.languages.get(language)
        if skill.verb and name not in _shipped_names():
            words, verbs = words or SkillWords(), skill.plain_verbs
            ability = words.ability or next(iter(verbs), name.replace("_", " "))
            if not words.ability and language == "en" and "object" in skill.roles:
                ability += " things"
            spoken = verbs if language == "en" or language in skill.languages else ()
            commands = words.commands or spoken
            words = words.model_copy(update={"ability": ability, "commands": commands})
        if words and skill.enabled:
            found[name] = words
    return found
