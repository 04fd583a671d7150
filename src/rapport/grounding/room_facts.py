"""Adds to a question about the room or the past the words that its answer will need."""

from dataclasses import replace

from rapport.core.errands import means_person
from rapport.core.room_topics import GAZETTEER, ROOM_TOPICS
from rapport.core.statements import Clause, Location, Reference
from rapport.grounding.labels import Labeller


def with_room_facts(clause: Clause, labeller: Labeller) -> Clause:
    """Its target carries the gazetteer. The `name` of a question about a colour is that colour."""
    if clause.kind != "question":
        return clause
    thing = clause.object or Reference()
    if not (clause.topic in (*ROOM_TOPICS, "count", "seen") or means_person(thing)):
        return clause
    target = clause.target or Reference()
    names = Location(GAZETTEER, landmarks=labeller.gazetteer())
    clause = replace(clause, target=replace(target, locations=(*target.locations, names)))
    if clause.topic == "colour" and thing.best:
        return replace(clause, name=labeller.colour_of(thing.best.id))
    return clause
