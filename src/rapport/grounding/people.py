"""People as referents: by name, by place and by stance.

Those whom the robot tracks join the table of things for one utterance, so that relations and
pointings hold of them as of anything else.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import get_args

import numpy as np

from rapport.core.errands import Stance
from rapport.core.names import person_id, written
from rapport.core.rooms import contains
from rapport.core.things import Thing
from rapport.language import wordnet
from rapport.language.introductions import is_likely_name
from rapport.language.lexicon import Lexicon
from rapport.language.names import KnownNames
from rapport.language.spelling import one_slip_apart
from rapport.language.syntax import Link, Phrase
from rapport.world.memory import Memory
from rapport.world.table import Floats, Rows, ThingTable, plain

_TYPE = "person"
_WIDTH = 0.4  # m
_AT = 1.5  # m from a thing's edge, within which someone is at it
_POSTURES = frozenset(("standing", "sitting", "lying"))
_PLACING = ("in", "on", "near", "from")
_UNSEEN_POSTURE = 0.5
_ENGLISH_NOUNS = frozenset(("person", "user", "me", "you"))


def is_person(thing: Thing) -> bool:
    return plain(thing.type) == _TYPE


def proper_names(thing: Thing, english: Lexicon) -> list[str]:
    """ "Marco", but not the "friend" or "man" that a scene may list beside it."""

    def is_proper(name: str) -> bool:
        word = name.lower()
        if word in _ENGLISH_NOUNS or word in english.grammar.errands.people or not person_id(name):
            return False
        role = any(wordnet.field(sense) == "noun.person" for sense in english.noun(word))
        common = role or word in english.grammar.function_words
        return name != word or is_likely_name(name, ()) or not common

    return [written(name) for name in thing.names if is_proper(name)]


def names_known(memory: Memory, lexicon: Lexicon) -> KnownNames:
    table = memory.table
    placed = [kind == _TYPE for kind, _ in table.kinds.distinct]
    rows = np.flatnonzero(table.kinds.spread(placed)) if any(placed) else ()
    people = [name for row in rows for name in proper_names(table.things[row], lexicon)]
    tracked = [track.name for track in memory.people.tracks if track.name]
    return KnownNames(table.names, [*people, *tracked, *memory.people.names.values()])


def table_with_people(memory: Memory) -> ThingTable:
    """The things, and after them whoever is present and has a place."""
    tracked = [
        Thing(
            track.id,
            _TYPE,
            (*track.position[:2], track.position[2] / 2),
            names=(track.name,) if track.name else (),
            size=(_WIDTH, _WIDTH, max(track.position[2], _WIDTH)),
            states=tuple(sorted(track.stances)),
        )
        for track in memory.people.present
        if track.position and track.id not in memory.things
    ]
    return ThingTable([*memory.table.things, *tracked]) if tracked else memory.table


def phrases_in(phrase: Phrase | None) -> Iterator[Phrase]:
    if phrase is not None:
        yield phrase
        landmarks = (link.landmark for link in phrase.links)
        for part in (*phrase.also, *phrase.either, *phrase.unlike, *landmarks):
            yield from phrases_in(part)


def who_fits(phrase: Phrase, table: ThingTable) -> Floats:
    """The type axis of a phrase about a person. It sees no gender, age or clothes."""
    fits = table.kinds.spread([kind == _TYPE for kind, _ in table.kinds.distinct])
    rows = [int(row) for row in np.flatnonzero(fits)]
    if phrase.name:
        fits[:] = 0
        fits[_called(phrase.name, rows, table)[-1:]] = 1  # a track is fresher than a scene
        return fits
    for row in rows:
        for stance in phrase.stances:
            fits[row] *= _has_stance(table.things[row], stance, bool(phrase.links))
    return fits


def _called(name: str, rows: Sequence[int], table: ThingTable) -> list[int]:
    wanted = person_id(name)
    ids = {row: [person_id(each) for each in table.things[row].names] for row in rows}
    whole = [row for row in rows if wanted in ids[row]]
    first = [row for row in rows if any(each.partition("_")[0] == wanted for each in ids[row])]
    if whole or first or len(wanted) < 5:  # Tim is no slip for Kim
        return whole or (first if len(first) == 1 else [])
    near = [row for row in rows if any(one_slip_apart(wanted, each) for each in ids[row])]
    return near if len(near) == 1 and not is_likely_name(name, ()) else []


def _has_stance(person: Thing, stance: str, placed: bool) -> float:
    """ "Standing by the door" mostly tells where, so it fits someone whose posture is not seen."""
    seen = set(person.states).intersection(get_args(Stance))
    if stance in seen:
        return 1.0
    loose = stance in _POSTURES and not seen & _POSTURES and (placed or stance == "standing")
    return _UNSEEN_POSTURE if loose else 0.0


def is_there(table: ThingTable, link: Link, landmarks: Rows) -> Floats:
    """Whether each row is at one of the landmarks: in the room, or within a step of the thing."""
    there = np.zeros(len(table), bool)
    if link.relation not in _PLACING or not len(landmarks):
        return np.ones(len(table))
    for row in landmarks:
        if table.rooms[row]:
            there |= [contains(table.things[row], each) for each in table.positions]
            if link.relation != "near" and table.sized[row]:
                continue
        apart = np.abs(table.positions[:, :2] - table.positions[row, :2]) - table.sizes[row, :2] / 2
        there |= np.linalg.norm(apart.clip(min=0), axis=1) <= _AT
    return np.asarray(there != link.negated, float)


def as_anybody(phrase: Phrase) -> Phrase:
    """What "him" comes to, if nobody has been spoken of."""
    return replace(phrase, person="", human=True, determiner="definite")
