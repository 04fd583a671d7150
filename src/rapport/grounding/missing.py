"""Orders about a thing that the robot does not know, which would send it on a search."""

from collections.abc import Sequence
from dataclasses import replace

from rapport.core.statements import Reference
from rapport.language.introductions import is_likely_name
from rapport.language.lexicon import Lexicon
from rapport.language.syntax import Parsed, Phrase

_LONGEST_GUESS = 6  # words


def refer_to_unknown(order: Parsed, phrase: Phrase | None, found: Reference | None) -> None:
    """In "I lost my ring, find it" the "it" stands for a thing that is still to be found."""
    if not (phrase and phrase.nouns and found and found.fit == "none"):
        return
    it = order.object
    if it and (it.determiner == "pronoun" or it.generic) and not (it.describes or it.deictic):
        order.object = replace(phrase, links=it.links or phrase.links)
    elif it is None and order.target and order.target.spot == "there":
        order.target = phrase


def reserve(
    order: Parsed, roles: Sequence[tuple[Phrase | None, Reference | None]], lexicon: Lexicon
) -> None:
    """Only plain words about a plain thing start a search, and "take a chance" does not."""
    for phrase, reference in roles:
        if not (phrase and reference and phrase.nouns):
            continue
        noun, missing = phrase.nouns[0].word, reference.fit in ("none", "substitute")
        if phrase.yours and order.act != "go":  # it is said to someone who owns things
            order.topic = order.topic or "unsure"
        if not missing or is_likely_name(noun, ()):
            continue
        if lexicon.knows(noun) and not lexicon.noun(noun):  # in no sense is it a thing
            order.topic, order.name = "unread", reference.text
        elif order.indirect or not _is_plain(phrase, reference, lexicon):
            order.topic = order.topic or "unsure"


def reserve_description(fragment: Parsed, found: Reference | None, text: str) -> None:
    """Many words about nothing that it knows are other talk, and no answer or correction."""
    if found and found.fit == "none" and len(text.split()) > _LONGEST_GUESS:
        fragment.topic, fragment.name = "unread", found.text


def _is_plain(phrase: Phrase, reference: Reference, lexicon: Lexicon) -> bool:
    """ "My ring" and "a spoon" are things. "A break" and "va a scuola" may not be about any."""
    concrete = lexicon.is_concrete(phrase.nouns[0].word)
    if lexicon.dictionary is None:
        return concrete or phrase.determiner in ("definite", "deictic")
    return reference.fit == "substitute" or bool(concrete and phrase.determiner)
