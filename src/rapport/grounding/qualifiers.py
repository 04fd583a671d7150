"""Words beside a noun that may say more than they seem to: "mustard chair", "lager sofa"."""

from collections.abc import Sequence
from dataclasses import replace

from rapport.grounding.kinds import SURE
from rapport.grounding.lookalikes import has_flavours
from rapport.grounding.scores import Tools
from rapport.language.spelling import repair
from rapport.language.syntax import Noun, Phrase, Quality
from rapport.world.table import ThingTable, plain

_WAYS = {"front": "towards", "back": "away"}


def with_shades(phrase: Phrase, tools: Tools, table: ThingTable, offered: Sequence[int]) -> Phrase:
    """A mustard chair is yellow, and a mustard jar need not be. "Mustard" alone is a colour only
    as an answer, when the rows of some things have been `offered`."""
    lexicon = tools.lexicon
    shades = [noun for noun in phrase.nouns if lexicon.colours_of(noun.word)]
    shades = [noun for noun in shades if not _names_a_thing(noun, tools, table)]
    rest = [noun for noun in phrase.nouns if noun not in shades]
    if not shades or not (rest or phrase.generic or offered):
        return phrase
    coloured = any(tools.colours.is_colour(each.meaning) for each in phrase.qualities)
    kinds = [lexicon.noun(noun.word) for noun in rest[:1]]
    kinds = kinds or [lexicon.kind(plain(table.things[row].type)) for row in offered]
    if not coloured and any(map(has_flavours, kinds)):
        return phrase
    qualities = [*phrase.qualities, *(Quality(lexicon.as_shade(noun.word)) for noun in shades)]
    return replace(phrase, nouns=[Noun(n.word) for n in rest[:1]] + rest[1:], qualities=qualities)


def hinted(phrase: Phrase, tools: Tools, table: ThingTable, placed: bool) -> Phrase:
    """What else the words may say. Some may be slips for adjectives, and whoever says "with
    drawers" likely sees the front. Unless it has `placed` the things, so may "front" itself."""
    lexicon, grammar = tools.lexicon, tools.lexicon.grammar
    odd = [noun.word for noun in phrase.nouns[1:] if not _names_a_thing(noun, tools, table)]
    odd += [each.meaning.word for each in phrase.qualities if not each.meaning.concept]
    meant = filter(None, (repair(word, grammar.descriptions.typed, grammar.sounds) for word in odd))
    qualities = [Quality(lexicon.adjective(word), bool(lexicon.degree(word))) for word in meant]
    fronts = grammar.descriptions.lists.get("front", ())
    parts = [link for link in phrase.links if link.relation == "with"]
    facings = [("towards", e.negated) for e in parts for n in e.landmark.nouns if n.word in fronts]
    if not (placed or phrase.facings):
        facings += [(_WAYS[e.side], e.negated) for e in phrase.places if e.side in _WAYS]
    return Phrase(nouns=phrase.nouns[:1], qualities=qualities, facings=facings)


def _names_a_thing(noun: Noun, tools: Tools, table: ThingTable) -> bool:
    return bool((tools.kinds.scores([Noun(noun.word)], table) >= SURE).any())
