"""The parts of an answer: what things and people are called, where they are, and how long ago."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rapport.core.geometry import FloorPose, Vec3, bearing, wrap_angle
from rapport.core.names import is_nameless, written
from rapport.core.room_topics import GAZETTEER
from rapport.core.rooms import room_of
from rapport.core.statements import Clause
from rapport.core.things import ROBOT, SPEAKER, Referent, Thing
from rapport.decision.dialogue.responses import ResponseGenerator, quoted
from rapport.decision.record.entries import SOMEBODY, WITH, Spot
from rapport.decision.record.record import Record
from rapport.decision.state.beliefs import Beliefs
from rapport.language.grammar import available_languages, grammar_of
from rapport.language.prepositions import related

LATELY = 120.0  # s

_MOMENT = 45.0  # s
_UNITS = (("day", 86400.0), ("hour", 3600.0), ("minute", 60.0))
_AHEAD, _BEHIND = math.radians(35), math.radians(135)


class Somebody(NamedTuple):
    """A person from a track or from the scene. `seen_at` is 0 if it is not known."""

    id: str
    name: str
    position: Vec3
    seen_at: float


class Phrasing:
    """For one question, in its language and from its asker's point of view."""

    def __init__(
        self,
        question: Clause,
        asker: str,
        beliefs: Beliefs,
        record: Record,
        responses: ResponseGenerator,
    ) -> None:
        self.beliefs, self.record, self.responses = beliefs, record, responses
        self.wording, self.listing = responses.wording, responses.listing
        self._person = beliefs.interlocutors.find(asker)
        self.asker = self._person.id if self._person else asker
        places = question.target.locations if question.target else ()
        self._named = {e.id: e for at in places if at.relation == GAZETTEER for e in at.landmarks}
        language = responses.addressed.language
        self._language = language if language in available_languages() else "en"
        self._naming = grammar_of(self._language).naming

    @property
    def viewpoint(self) -> FloorPose:
        """The asker's. One whom no camera has placed is taken to look as the robot does."""
        robot, person = self.beliefs.pose, self._person
        if person is None:
            return robot
        yaw = bearing(person.position, (robot.x, robot.y)) if person.yaw is None else person.yaw
        return FloorPose(*person.position[:2], yaw)

    def is_asker(self, referent: Referent) -> bool:
        return referent.kind == "person" and referent.id in (SPEAKER, self.asker)

    def room_at(self, position: Sequence[float]) -> Thing | None:
        return room_of(position, (t for t in self.beliefs.things.values() if not t.unconfirmed))

    def people(self) -> list[Somebody]:
        """Those who are tracked, and those who are objects of the scene and not tracked as well."""
        tracked = self.beliefs.interlocutors.people
        names = {each.name.casefold() for each in tracked if each.name}
        things = (t for t in self.beliefs.things.values() if t.type == "person")
        listed = [
            Somebody(each.id, written(next(iter(each.names), "")), each.position, each.last_seen)
            for each in things
            if not (each.unconfirmed or each.claimed_by)
        ]
        seen = [Somebody(each.id, each.name, each.position, each.last_seen) for each in tracked]
        return [*seen, *(each for each in listed if each.name.casefold() not in names)]

    def label(self, id: str) -> str:
        """Of a thing, which it may no longer remember."""
        if named := self._named.get(id):
            return named.label
        kinds = [each.name for each in self.record.past.things if each.id == id]
        kinds += [thing.type] if (thing := self.beliefs.things.get(id)) else []
        if kinds and self._language == "en":
            return f"the {quoted(kinds[-1])}"
        return self.wording("something")

    def name(self, id: str) -> str:
        """Of a person, as an object or after a preposition."""
        if id in (self.asker, ROBOT):
            return self._naming.robot if id == ROBOT else self._naming.speaker
        known: list[tuple[str, str]] = [(e.id, e.name) for e in self.people()]
        known += [(each.id, each.name) for each in self.record.past.people]
        if name := next((name for each, name in known if each == id and name), ""):
            return name
        unnamed = id == SOMEBODY or is_nameless(id) or id in self.beliefs.things
        return self.wording("somebody") if unnamed else written(id.replace("_", " "))

    def in_room(self, id: str) -> str:
        named = self._named.get(id)
        return named.whereabouts if named else ""

    def beside(self, relation: str, landmark: Referent) -> str:
        """ "On the table", or "in the kitchen". Empty for a relation that it has no word for."""
        if relation == "in" and (room := self.in_room(landmark.id)):
            return room
        if relation in self._naming.relations and landmark.label:
            return related(self._naming, relation, landmark.label)
        return ""

    def place(self, spot: Spot) -> str:
        """Empty if nothing that it still knows marks the spot."""
        if spot.relation == WITH:
            held = spot.landmark == ROBOT
            holder = self.name(spot.landmark)
            return self._naming.places["held"] if held else self.wording("held_by", name=holder)
        landmark = self._named.get(spot.landmark)
        nearby = self.beside(spot.relation, landmark) if landmark else ""
        return f"{nearby} {self.in_room(spot.room)}".strip()

    def places(self, first: Spot, second: Spot) -> tuple[str, str]:
        """In the order in which they are said: the second does not repeat the room."""
        same = first.room == second.room and second.landmark in self._named
        return self.place(first), self.place(replace(second, room="") if same else second)

    def side(self, position: Sequence[float], viewpoint: FloorPose | None = None) -> str:
        """ "On your left"."""
        view = viewpoint or self.viewpoint
        turn = wrap_angle(bearing((view.x, view.y), position) - view.yaw)
        lateral = "left" if turn > 0 else "right"
        side = "ahead" if abs(turn) < _AHEAD else "behind" if abs(turn) > _BEHIND else lateral
        return self._naming.places[side]

    def ago(self, at: float | None) -> str:
        if at is None or at > self.record.now + _MOMENT:  # a clock was wrong
            return self.wording("ago_unknown")
        if (age := self.record.now - at) < _MOMENT:
            return self.wording("ago_moment")
        unit, length = next((u for u in _UNITS if age >= u[1]), _UNITS[-1])
        count = round(age / length)
        return self.wording(f"ago_{unit}s" if count > 1 else f"ago_{unit}", count=str(count))

    def is_recent(self, at: float | None) -> bool:
        return bool(at) and abs(self.record.now - (at or 0.0)) < LATELY

    def caveat(self, room: Thing | None, sightings: Sequence[float | None] = ()) -> str:
        """A sentence on how old its knowledge of a room is. Empty if it has seen it lately."""
        if room is None or not (place := self.in_room(room.id)):
            return ""
        times = [at for at in (self.record.visits.get(room.id), *sightings) if at]
        if not times:
            return self.wording("room_unvisited", place=place)
        if self.is_recent(max(times)):
            return ""
        return self.wording("room_stale", place=place, when=self.ago(max(times)))


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def preferring(keys: Sequence[str], plain: str, responses: ResponseGenerator) -> Sequence[str]:
    """An owner's own wording of the plain reply comes before the fuller ones."""
    return (plain, *keys) if plain in responses.character.wordings else keys


def is_plural(thing: Thing, label: str) -> bool:
    """Whether it is called by an English type such as "keys", and unlike "glass"."""
    return thing.type in label and bool(re.search(r"[^sui]s$", thing.type))
