"""Says who is where, and when someone was last seen."""

import math
from collections.abc import Sequence

from rapport.core.errands import name_in
from rapport.core.names import person_id
from rapport.core.rooms import contains, is_room
from rapport.core.statements import Clause, Reference
from rapport.core.things import SPEAKER, Referent
from rapport.decision.dialogue.recall.phrasing import Phrasing, Somebody, joined
from rapport.decision.dialogue.responses import quoted
from rapport.decision.record.entries import Sighting, Spot
from rapport.decision.record.spots import NEAR_A_PERSON, gap_to, spot_of

_MOST_LISTED = 6
_IN_SIGHT = 10.0  # s
_BESIDE_A_PERSON = 2.0  # m
_STILL_ABOUT = 3600.0  # s for which an old sighting is worth a mention


class PeopleAnswers:
    """For one question."""

    def __init__(self, words: Phrasing) -> None:
        self._words, self._wording = words, words.wording
        self._people = words.people()

    def where(self, reference: Reference, timed: bool = False) -> str:
        """With `timed`, it says when it saw them even if that is now."""
        words, name = self._words, name_in(reference)
        if found := self.meant(reference):
            return joined(*(self._whereabouts(each, timed) for each in found[:_MOST_LISTED]))
        if sighting := self._sighting_of(name or reference.noun.word):
            return self._last_seen(sighting)
        return words.responses.ignorance(quoted(name or reference.text))

    def knows_of(self, reference: Reference) -> bool:
        """Whether it is the name of someone who has been here."""
        return self._sighting_of(reference.noun.word) is not None

    def meant(self, reference: Reference) -> list[Somebody]:
        """Someone with a name is found by it, wherever the question says that they are."""
        wanted = person_id(name_in(reference))
        if named := [each for each in self._people if wanted and person_id(each.name) == wanted]:
            return named
        chosen = () if reference.fit == "substitute" else reference.rivals or reference.chosen
        ids = {self._words.asker if each.id == SPEAKER else each.id for each in chosen}
        return [each for each in self._people if each.id in ids]

    def who(self, question: Clause) -> str:
        words, target = self._words, question.target or Reference()
        if question.object and not question.relation:  # by a description
            found = self.meant(question.object)
            return self._wording("who_described", "who_unseen", names=self.names(found))
        if target.noun.word and (target.best is None or target.fit == "substitute"):
            return words.responses.ignorance(quoted(target.text))
        landmark = target.best
        if landmark is None or (words.is_asker(landmark) and question.relation == "in"):
            return self._who_is_here(anywhere=landmark is None)
        thing = words.beliefs.things.get(landmark.id)
        if thing and (thing.unconfirmed or thing.claimed_by):
            return self._wording("place_unsure", object=landmark.label)
        inside = thing is not None and is_room(thing)
        found = [each for each in self._people if self._is_at(each, landmark)]
        place = words.beside("in" if inside else "near", landmark)
        room = thing if inside else words.room_at(landmark.position)
        caveat = words.caveat(room, [each.seen_at for each in found])
        if [each.id for each in found] == [words.asker]:
            return self._wording("who_only_you")
        if found:
            return joined(self._wording("who", place=place, names=self.names(found)), caveat)
        earlier = [s for s in self._absent() if landmark.id in (s.spot.room, s.spot.landmark)]
        nobody = self._wording("who_nobody", place=place)
        return joined(nobody, caveat, *map(self._last_seen, earlier[:1]))

    def everyone(self) -> str:
        words = self._words
        others = [each for each in self._people if each.id != words.asker]
        told = [self._whereabouts(each) for each in others] + [
            *map(self._last_seen, self._absent())
        ]
        if not told:
            return self._wording("who_only_you")
        more = len(told) - _MOST_LISTED
        rest = self._wording("and_more", count=str(more)) if more > 0 else ""
        return joined(*told[:_MOST_LISTED], rest)

    def met(self, start: float, end: float) -> str:
        sightings = reversed(self._words.record.past.people)
        names = [e.name for e in sightings if start <= e.at <= end and e.id != self._words.asker]
        listed = self._words.listing(names[:_MOST_LISTED])
        return self._wording("met_lately", "met_nobody", names=listed)

    def names(self, people: Sequence[Somebody]) -> str:
        """ "You, Kim and 2 people whose names I don't know"."""
        asker = [self._wording("the_asker") for each in people if each.id == self._words.asker]
        others = [each for each in people if each.id != self._words.asker]
        names = [each.name for each in others if each.name][:_MOST_LISTED]
        if rest := len(others) - len(names):
            key = (
                "others" if len(names) == _MOST_LISTED else "strangers" if rest > 1 else "stranger"
            )
            names.append(self._wording(key, count=str(rest)))
        return self._words.listing([*asker, *names])

    def _who_is_here(self, anywhere: bool) -> str:
        words, view = self._words, self._words.viewpoint
        room = words.room_at((view.x, view.y))
        others = [each for each in self._people if each.id != words.asker]
        here = [each for each in others if room is None or contains(room, each.position)]
        elsewhere = [self._whereabouts(each) for each in others if each not in here]
        if anywhere and not here and elsewhere:
            return joined(*elsewhere[:_MOST_LISTED])
        first = self._wording("who_here", "who_only_you_here", names=self.names(here))
        return joined(first, *elsewhere[:_MOST_LISTED])

    def _is_at(self, person: Somebody, landmark: Referent) -> bool:
        words = self._words
        if landmark.kind == "object" and (thing := words.beliefs.things.get(landmark.id)):
            if is_room(thing):
                return contains(thing, person.position)
            near = gap_to(thing, person.position) <= NEAR_A_PERSON
        else:
            near = math.dist(person.position[:2], landmark.position[:2]) <= _BESIDE_A_PERSON
        own = words.asker if landmark.id == SPEAKER else landmark.id
        same_room = words.room_at(person.position) == words.room_at(landmark.position)
        return near and same_room and person.id != own

    def _whereabouts(self, person: Somebody, timed: bool = False) -> str:
        words = self._words
        spot = spot_of(person.position, words.beliefs.things.values())
        view = words.viewpoint
        room = words.room_at((view.x, view.y))
        if room and room.id == spot.room:
            spot = Spot(spot.relation, spot.landmark, "" if spot.landmark else room.id)
        if person.id == words.asker:
            return self._wording("you_are", "you_are_here", place=words.place(spot))
        place = words.place(spot) or words.side(person.position)
        name = person.name or self._wording("stranger")
        if person.seen_at and (timed or words.record.now - person.seen_at > _IN_SIGHT):
            when = words.ago(person.seen_at)
            return self._wording("person_seen", name=name, place=place, when=when)
        return self._wording("whereabouts", object=name, place=place)

    def _last_seen(self, sighting: Sighting) -> str:
        place, when = self._words.place(sighting.spot), self._words.ago(sighting.at)
        keys = "person_seen", "person_seen_unplaced"
        return self._wording(*keys, name=sighting.name, place=place, when=when)

    def _sighting_of(self, name: str) -> Sighting | None:
        wanted, sightings = person_id(name), self._words.record.past.people
        return next((each for each in sightings if wanted and each.id == wanted), None)

    def _absent(self) -> list[Sighting]:
        """Those who were here not long ago, the latest first."""
        record, here = self._words.record, {self._words.asker, *(e.id for e in self._people)}
        recent = (each for each in record.past.people if record.now - each.at < _STILL_ABOUT)
        return [each for each in recent if each.id not in here][::-1]
