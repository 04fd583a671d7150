"""Making concepts: looking a word's senses up, and writing the chosen ones to a concept file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from rapport.core.errors import InputError
from rapport.core.files import load
from rapport.language import omw, wordnet
from rapport.language.concepts import ConceptFile, load_concepts
from rapport.language.grammar import available_languages, grammar_of
from rapport.language.lexicon import Lexicon

_KIND_OF_SENSE = {"v": "verb", "a": "predicate", "n": "noun"}


@dataclass(frozen=True)
class Entry:
    """`words` are by language, for those installed; `concept` is the shipped one that has it."""

    sense: str
    gloss: str
    concept: str
    words: dict[str, list[str]]


def look_up(word: str, language: str = "en") -> list[Entry]:
    concepts = load_concepts()
    senses = Lexicon(language, concepts).all_senses(" ".join(word.lower().split()))
    if not senses:
        raise InputError(f"WordNet has no noun, verb or adjective {word[:60]!r}; try a synonym")
    owners = {
        sense: name
        for section in (concepts.verbs, concepts.predicates, concepts.colours)
        for name, concept in section.items()
        for sense in concept.senses
    }
    others = [code for code in available_languages() if grammar_of(code).wordnet != "eng"]
    dictionaries = {code: omw.dictionary_of(code) for code in others if omw.locate(code)}
    entries = []
    for sense in senses:
        words = {"en": list(wordnet.synonyms(sense))}
        for code, dictionary in dictionaries.items():
            if translations := dictionary.words.get(wordnet.key_of(sense)):
                words[code] = translations
        entries.append(Entry(sense, wordnet.gloss(sense), owners.get(sense, ""), words))
    return entries


def write_concept(path: Path, name: str, senses: Sequence[str], kind: str = "") -> str:
    """Adds senses to the named concept, and returns its section. Comments in the file are lost.

    Nouns have no concepts: their senses are written as other ways to say the noun `name`.
    """
    kinds = {kind} if kind else {_KIND_OF_SENSE[wordnet.part_of_speech(each)] for each in senses}
    if len(kinds) > 1:
        raise InputError(
            f"these senses mix {' and '.join(sorted(kinds))}; pick one, or give --kind"
        )
    section = f"{kinds.pop()}s"
    if section == "predicates" and not kind and name in load_concepts().colours:
        section = "colours"
    data: dict[str, Any] = {"version": 1}
    if path.exists():
        data = load(path, ConceptFile).model_dump(mode="json", exclude_unset=True)
    entries = data.setdefault(section, {})
    if section == "nouns":
        groups = entries.setdefault("same", [])
        groups += [group for group in [[name, *senses]] if group not in groups]
    else:
        entry = entries.setdefault(name, {})
        entry["senses"] = list(dict.fromkeys([*entry.get("senses", ()), *senses]))
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None)
    try:
        draft = path.with_name(f".{path.name}.part")
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return section
