"""Labels that share words with what was asked for, and yet name another thing.

A loose name is fine for a chair. Food and medicine must be known to be what was asked for.
"""

from collections.abc import Callable, Collection, Sequence

from rapport.language import wordnet
from rapport.language.concepts import Senses
from rapport.language.lexicon import USUAL, Lexicon

_MEDICINES = ("medicine.n.02", "hormone.n.01")
_FOODS = ("food.n.01", "food.n.02")
_CONTAINERS = ("container.n.01",)
_SCENTED = ("cleansing_agent.n.01", "toiletry.n.01", "plant.n.02")
_POSSIBLE = 0.5  # the likelihood of a sense such as the pill in "tablet"


class Lookalikes:
    """Tells a thing that was asked for from one whose label only resembles it.

    `names(word, label)` says whether a word, taken whole, names a label, taken whole.
    """

    def __init__(self, lexicon: Lexicon, names: Callable[[str, str], bool]) -> None:
        self._lexicon, self._names = lexicon, names

    def differ(self, nouns: Sequence[str], label: str, parts: Sequence[str]) -> bool:
        """Whether they name different things. The head is first in `nouns` and last in `parts`."""
        lexicon, known = self._lexicon, self._lexicon.kind(label)
        naming = [noun for noun in nouns if self._names(noun, label)]
        if len(naming) == len(nouns):  # but "medicine" need not be the aspirin
            return _is_consumed(known) and any(_is_narrower(lexicon.noun(n), known) for n in nouns)
        words = [word for noun in nouns for word in self._words(noun)]
        seen = [word for noun in naming for word in self._words(noun)]
        seen += [word for word in words if any(self._names(word, p) for p in (label, *parts))]
        main, (*qualifiers, head) = words[0], parts
        if not seen:
            return False
        said_head = naming or any(self._names(word, head) for word in words)
        if not (said_head or self._is_container([head], lexicon.kind(head))):
            return True  # a coffee table is no coffee, though a tissue box is tissues
        if not self._is_container(lexicon.english(main), lexicon.noun(main)):
            if main not in seen and lexicon.is_mostly_noun(main):
                return True  # a phone is no phone charger
            if main != nouns[0] and not (naming or qualifiers):
                compound = lexicon.noun(nouns[0])  # by WordNet, a microwave oven is no oven
                if compound and not _is_narrower(compound, known):
                    return True
        asked = [word for word in words if word not in (main, *seen)]
        other = [p for p in qualifiers if not any(self._names(word, p) for word in words[1:])]
        if any(not _is_narrower(known, lexicon.noun(noun)) for noun in naming):
            other = []  # "remote" says all that "remote control" does
        return self._qualifiers_differ(asked, other, head)

    def _qualifiers_differ(self, asked: Sequence[str], other: Sequence[str], head: str) -> bool:
        """`asked` are the qualifiers that the label lacks, and `other` those that only it has."""
        lexicon, materials = self._lexicon, self._lexicon.concepts.nouns.materials
        asked = [word for word in asked if not any(self._names(word, m) for m in materials)]
        wanted = [lexicon.noun(word) for word in asked]
        if asked and any(
            _is_under(s, _MEDICINES, _POSSIBLE) for s in (*wanted, lexicon.kind(head))
        ):
            return True
        if _is_consumed(lexicon.kind(head)) and any(map(lexicon.is_mostly_noun, asked)):
            return True  # milk is no almond milk
        return any(map(lexicon.is_physical, asked)) and not set(other) <= set(materials)

    def _words(self, noun: str) -> list[str]:
        """The content words of a compound, with the main one first."""
        grammar = self._lexicon.grammar
        words = [each for each in noun.split() if each not in grammar.function_words] or [noun]
        return words if grammar.head == "first" else words[::-1]

    def _is_container(self, forms: Collection[str], senses: Senses) -> bool:
        portions = self._lexicon.concepts.nouns.portions
        return any(form in portions for form in forms) or _is_under(senses, _CONTAINERS)


def has_flavours(senses: Senses) -> bool:
    """Whether a word before a noun may say what it holds or tastes of, as with jars and tea."""
    return _is_consumed(senses) or _is_under(senses, (*_CONTAINERS, *_SCENTED))


def _is_narrower(said: Senses, known: Senses) -> bool:
    narrower = any(sense in wordnet.ancestors(meant) for meant in said for sense in known)
    return narrower and not any(m in wordnet.ancestors(sense) for m in said for sense in known)


def _is_consumed(senses: Senses) -> bool:
    return _is_under(senses, ("drug.n.01", *_FOODS)) or _is_under(senses, _MEDICINES, _POSSIBLE)


def _is_under(senses: Senses, kinds: Sequence[str], least: float = USUAL) -> bool:
    likely = (sense for sense, likelihood in senses.items() if likelihood >= least)
    return any(kind in wordnet.ancestors(sense) for sense in likely for kind in kinds)
