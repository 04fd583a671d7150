"""Authored concepts, and the utility of a word for each: how near its senses come to theirs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from rapport.core.files import Schema, load
from rapport.core.paths import config_path
from rapport.core.statements import Meaning, Score
from rapport.language import wordnet
from rapport.language.grammar import Phrases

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
_Channel = Annotated[float, Field(ge=0, le=255)]
Preference = Literal["movable", "loose", "attached", "held", "not_held"]


class Concept(Schema):
    senses: _SenseNames = Field(min_length=1)


class Verb(Concept):
    act: str = ""
    state: str = ""
    takes: Literal["object", "target"] = "object"
    needs_target: bool = False
    source_is_target: bool = False
    default_target: Literal["", "speaker"] = ""
    with_target: str = ""
    with_person: str = ""
    with_object: str = ""
    prefers: tuple[Preference, ...] = ()


class Predicate(Concept):
    scale: Literal["", "size", "height", "length", "width", "lightness"] = ""
    end: Literal["low", "middle", "high"] = "high"
    state: str = ""


class Colour(Concept):
    shades: tuple[tuple[_Channel, _Channel, _Channel], ...] = ()
    near: Phrases = ()


class Nouns(Schema):
    usual: dict[str, _SenseNames] = Field(default_factory=dict)
    same: tuple[Phrases, ...] = ()
    alike: tuple[Phrases, ...] = ()
    portions: Phrases = ()
    materials: Phrases = ()
    too_general: _SenseNames = ()


class ConceptFile(Schema):
    version: int = Field(default=1, ge=1, le=1)
    verbs: dict[str, Verb] = Field(default_factory=dict)
    predicates: dict[str, Predicate] = Field(default_factory=dict)
    colours: dict[str, Colour] = Field(default_factory=dict)
    nouns: Nouns = Nouns()


@dataclass(frozen=True)
class Concepts:
    verbs: dict[str, Verb]
    predicates: dict[str, Predicate]
    colours: dict[str, Colour]
    nouns: Nouns


def load_concepts(files: Sequence[Path] = ()) -> Concepts:
    """The shipped concepts and the user's. A concept that is named again gains the new senses."""
    loaded = [load(path, ConceptFile) for path in (config_path("concepts.yaml"), *files)]
    nouns = {
        name: tuple(entry for file in loaded for entry in getattr(file.nouns, name))
        for name in Nouns.model_fields
    }
    usual = {noun: senses for file in loaded for noun, senses in file.nouns.usual.items()}
    concepts = Concepts({}, {}, {}, Nouns().model_copy(update=nouns | {"usual": usual}))
    for file in loaded:
        for section in ("verbs", "predicates", "colours"):
            known = getattr(concepts, section)
            for written, concept in getattr(file, section).items():
                name = written.lower()
                earlier = known.get(name, concept)
                senses = tuple(dict.fromkeys(earlier.senses + concept.senses))
                changes = concept.model_dump(exclude_unset=True) | {"senses": senses}
                known[name] = earlier.model_copy(update=changes)
    return concepts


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
