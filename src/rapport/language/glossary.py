"""A word's senses, each with its gloss, its translations and the concept that has it."""

from dataclasses import dataclass

from rapport.core.errors import InputError
from rapport.language import omw, wordnet
from rapport.language.concepts import load_concepts
from rapport.language.grammar import available_languages, grammar_of
from rapport.language.lexicon import Lexicon
from rapport.language.tokens import normalised


@dataclass(frozen=True)
class Entry:
    """One sense of a word.

    `words` are by language, for those installed. `concept` is the shipped one that has the sense.
    """

    sense: str
    gloss: str
    concept: str
    words: dict[str, list[str]]


def look_up(word: str, language: str = "en") -> list[Entry]:
    """The word's senses as a verb, an adjective and a noun. It raises `InputError` for none."""
    concepts = load_concepts()
    senses = Lexicon(language, concepts).all_senses(" ".join(normalised(word).lower().split()))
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
            if translations := dictionary.words(sense):
                words[code] = list(translations)
        entries.append(Entry(sense, wordnet.gloss(sense), owners.get(sense, ""), words))
    return entries
