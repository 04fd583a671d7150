"""Adds to a question about the room or the past the words that its answer will need."""

from collections.abc import Collection
from dataclasses import replace

from rapport.core.errands import means_person, name_in
from rapport.core.names import person_id
from rapport.core.room_topics import GAZETTEER, ROOM_TOPICS
from rapport.core.statements import Clause, Location, Reference
from rapport.grounding.labels import Labeller

_OF_A_PLACE = ("where", "exists", "room", "way")


def with_room_facts(clause: Clause, labeller: Labeller, people: Collection[str]) -> Clause:
    """Its target carries the gazetteer. The `name` of a question about a colour is that colour.

    `people` are the ids of all whose names are known.
    """
    if clause.kind != "question":
        return clause
    thing = clause.object or Reference()
    if not (clause.topic in (*ROOM_TOPICS, "count", "seen") or means_person(thing)):
        return clause
    if clause.topic in _OF_A_PLACE and not thing.best and person_id(name_in(thing)) in people:
        clause = replace(clause, topic="whereabouts")
    target = clause.target or Reference()
    names = Location(GAZETTEER, landmarks=labeller.gazetteer())
    clause = replace(clause, target=replace(target, locations=(*target.locations, names)))
    if clause.topic == "colour" and thing.best:
        return replace(clause, name=labeller.colour_of(thing.best.id))
    return clause
