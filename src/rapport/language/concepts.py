"""Authored concepts, and the utility of a word for each: how near its senses come to theirs."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, RootModel, model_validator

from rapport.core.config import load_config
from rapport.core.files import GAINS, Forms, Phrases, Schema
from rapport.core.skills import Skill, skill_table, verb_fields
from rapport.core.statements import Meaning, Score
from rapport.language import wordnet

Senses = Mapping[str, float]  # each with how likely the word is to mean it, from 0 to 1

_PER_STEP = 0.7  # what is left of the utility for each step up the hierarchy


def _existing(names: tuple[str, ...]) -> tuple[str, ...]:
    found = [wordnet.canonical(name.lower()) for name in names]
    if None in found:
        wrong = names[found.index(None)]
        word = wrong.partition(".")[0]
        raise ValueError(f"WordNet has no sense '{wrong}'; `rapport concept {word}` lists them")
    return tuple(sense for sense in found if sense)


_SenseNames = Annotated[Phrases, AfterValidator(_existing)]
_Name = Annotated[str, AfterValidator(str.lower)]
_Channel = Annotated[float, Field(ge=0, le=255)]
Preference = Literal["movable", "loose", "attached", "held", "not_held"]


class Concept(Schema):
    senses: _SenseNames = Field(min_length=1)  # WordNet 3.0 names, such as take.v.04


class Verb(Concept):
    """A verb's senses, and how the words after it are read. A skill supplies its own defaults."""

    senses: _SenseNames = ()  # WordNet 3.0 names, such as take.v.04
    words: Phrases = ()  # plain words or phrases that mean it, whatever WordNet says of them
    act: str = ""  # the skill that it orders; by default the one of its own name
    state: str = ""  # the state that it asks for
    takes: Literal["object", "target"] = "object"  # what a bare noun after it is
    needs_target: bool = False  # a place that follows is the destination
    source_is_target: bool = False  # what follows "from" is the target
    default_target: Literal["", "speaker"] = ""
    with_target: str = ""  # the verb that is meant once a destination or a recipient is named
    with_person: str = ""  # the same, once the speaker's company is
    with_object: str = ""  # the same, once a thing to carry is
    prefers: tuple[Preference, ...] = ()  # among things that fit the words equally

    @model_validator(mode="after")
    def _can_be_said(self) -> "Verb":
        if not (self.senses or self.words):
            raise ValueError("give `senses` or `words`")
        if long := [each for each in self.words if len(each.split()) > 4]:
            raise ValueError(f"'{long[0][:60]}' has more than four words; shorten it")
        return self


class Predicate(Concept):
    scale: Literal["", "size", "height", "length", "width", "lightness"] = ""  # what is compared
    end: Literal["low", "middle", "high"] = "high"  # which end of the scale is meant
    state: str = ""  # a thing's state


class Colour(Concept):
    # Red, green and blue, the most typical first.
    shades: tuple[tuple[_Channel, _Channel, _Channel], ...] = ()
    near: Forms = ()  # the colours that people confuse it with


class Nouns(Schema):
    # What a noun means in a room, if not WordNet's first sense.
    usual: dict[str, Annotated[Forms, AfterValidator(_existing)]] = Field(default_factory=dict)
    same: Annotated[tuple[Forms, ...], GAINS] = ()  # groups that people use for one another
    alike: Annotated[tuple[Forms, ...], GAINS] = ()  # groups in which one may stand in for another
    portions: Phrases = ()  # in a label, the noun before one names the thing: "soap bar"
    materials: Phrases = ()  # in a label, these name no thing: "glass bottle"
    too_general: _SenseNames = ()  # sharing one of these makes no two things similar


class ConceptFile(Schema):
    version: int = Field(default=1, ge=1, le=1)
    verbs: dict[_Name, Verb] = Field(default_factory=dict)
    predicates: dict[_Name, Predicate] = Field(default_factory=dict)
    colours: dict[_Name, Colour] = Field(default_factory=dict)
    nouns: Nouns = Nouns()


Concepts = ConceptFile


class _SkillVerbs(Schema):
    """The part of a skill that only WordNet can check."""

    model_config = ConfigDict(extra="ignore")
    verb: Annotated[Verb | None, BeforeValidator(verb_fields)] = None
    state_verbs: dict[str, _SenseNames] = Field(default_factory=dict)


def load_concepts(files: Sequence[Path] = ()) -> Concepts:
    """The skills' verbs, the shipped concepts and the user's. One named again gains senses."""
    verbs = {}
    for name, entry in load_config("skills", RootModel[dict[_Name, _SkillVerbs]]).root.items():
        if entry.verb:
            given = entry.verb.model_dump(mode="json", exclude_unset=True)
            verbs[name] = _syntax_of(skill_table()[name]) | given
        for state, senses in entry.state_verbs.items():
            verbs[f"{name}_{state}"] = {"act": name, "state": state, "senses": list(senses)}
    return load_config("concepts", ConceptFile, *files, base={"verbs": verbs})


def _syntax_of(skill: Skill) -> dict[str, Any]:
    return {
        "state": skill.state,
        "takes": "target" if skill.roles == ("target",) else "object",
        "needs_target": "at_target" in skill.needs,
        "default_target": skill.default_target,
    }


def match(
    word: str, senses: Senses, concepts: Mapping[str, Concept], least: float = 0.42
) -> Meaning:
    """The word with the concept of highest utility, if that is at least `least`."""
    ranked = []
    for name, concept in concepts.items():
        utilities = [
            likelihood * _PER_STEP**steps
            for sense, likelihood in senses.items()
            for own in concept.senses
            if (steps := wordnet.ancestors(sense).get(own)) is not None
        ]
        if utilities:
            # Between equals, the concept that shares more senses wins.
            ranked.append((max(utilities), sum(utilities), name))
    ranked.sort(key=lambda entry: (-entry[0], -entry[1]))
    scores = tuple(Score(name, round(utility, 3)) for utility, _, name in ranked[:3])
    nearest = scores[0].name if scores and scores[0].value >= least else ""
    return Meaning(word, tuple(senses), nearest, scores)
