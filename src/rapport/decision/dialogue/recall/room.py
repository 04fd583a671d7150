"""Answers questions about things: their room, colour, size and number, and what holds them."""

from collections.abc import Sequence
from typing import get_args

from rapport.core.errands import Stance, means_person
from rapport.core.rooms import contains, is_room, is_wall
from rapport.core.shapes import catalogue, shape_of
from rapport.core.statements import Clause, Location, Reference
from rapport.core.things import ROBOT, Referent, Thing
from rapport.decision.dialogue.recall.people import PeopleAnswers
from rapport.decision.dialogue.recall.phrasing import Phrasing, is_plural, joined, preferring
from rapport.decision.dialogue.responses import quoted
from rapport.decision.record.entries import Spot
from rapport.decision.record.spots import extents, spot_of, volume

_MOST_LISTED = 3
_MOST_SEEN = 8
_STANCES = get_args(Stance)
_SAME_SIZE = 1.02  # a ratio


class RoomAnswers:
    """For one question."""

    def __init__(self, question: Clause, words: Phrasing) -> None:
        self._question, self._words, self._wording = question, words, words.wording
        self._reference = reference = question.object or Reference()
        self._things = words.beliefs.things
        self._found = () if reference.fit == "substitute" else reference.rivals or reference.chosen
        said = (
            each
            for each in reference.locations
            if (each.text or each.landmarks) and not each.negated
        )
        self._location = next(said, None)

    def room(self) -> str:
        """Empty for a thing that is in no room that it knows."""
        words, best = self._words, self._reference.best or Referent()
        if best.id == ROBOT or words.is_asker(best):
            pose = words.beliefs.pose if best.id == ROBOT else words.viewpoint
            spot = spot_of((pose.x, pose.y, 0.0), self._things.values())
            place = words.place(Spot(room=spot.room)) or words.place(spot)
            key = "i_am" if best.id == ROBOT else "you_are"
            return self._wording(key, f"{key}_here", place=place)
        told = []
        for referent in self._found[:_MOST_LISTED]:
            thing = self._things.get(referent.id)
            sure = thing and not (thing.unconfirmed or thing.claimed_by or is_room(thing))
            room = words.room_at(referent.position) if sure else None
            if not (room and (place := words.in_room(room.id))):
                return ""
            obvious = referent.label.endswith(place)  # "the cup in the kitchen"
            label = words.label(referent.id) if obvious else words.responses.mention(referent)
            whole = referent.whereabouts if referent.whereabouts.endswith(place) else place
            key = "whereabouts_plural" if thing and is_plural(thing, label) else "whereabouts"
            told.append(self._wording(key, object=label, place=whole))
        return joined(*told)

    def colour(self) -> str:
        if len(self._found) > 1:  # their labels tell their colours
            labels = [self._words.label(each.id) for each in self._found[:_MOST_SEEN]]
            if len(set(labels)) > 1:
                return self._wording(
                    "sighted", object=self._words.listing([*dict.fromkeys(labels)])
                )
        label = self._found[0].label if self._found else ""
        keys = "colour", "colour_unknown", "no_answer"
        return self._wording(*keys, colour=self._question.name, object=label)

    def comparison(self) -> str:
        """A thing of unknown size competes with the usual one of its type, if there is one."""
        topic, words = self._question.topic, self._words
        things = self._listed()
        sized = [each for each in things if each.size or shape_of(each) is not catalogue().plain]
        if not sized:
            return self._wording("sizes_unknown") if things else self.contents()

        if len(things) == 1 and not self._location:  # "the keys or the moon"
            return self._wording("count_one", object=words.label(things[0].id))

        def size(thing: Thing) -> float:
            cubed = volume(thing) ** (1 / 3)
            return extents(thing)[2] if topic == "tallest" else cubed

        sizes = [size(each) for each in sized]
        best = min(sizes) if topic == "smallest" else max(sizes)
        equal = {t.id for t in sized if best <= size(t) * _SAME_SIZE <= best * _SAME_SIZE**2}
        labels = [words.responses.mention(e) for e in self._found if e.id in equal][:_MOST_LISTED]
        key = "biggest" if topic == "weight" else topic
        return joined(
            self._wording("weights_unknown") if topic == "weight" else "",
            self._wording("same_size" if labels[1:] else key, object=words.listing(labels)),
            "" if all(each.size for each in sized) else self._wording("usual_sizes"),
            self._wording("some_sizes_unknown") if len(sized) < len(things) else "",
            self.caveat(),
        )

    def contents(self) -> str:
        ids = {each.id for each in self._listed()}
        found = [each for each in self._found if each.id in ids]
        plain = (self._words.label(e.id) if self._location else e.label for e in found)
        labels = list(dict.fromkeys(plain))
        if unknown := self._unknown_place():
            return unknown
        if self._reference.predicates and not labels:  # something else may well be there
            return self._words.responses.ignorance(quoted(self._reference.text))
        if (more := len(labels) - _MOST_SEEN) > 0:
            labels[_MOST_SEEN:] = [self._wording("more_things", count=str(more))]
        slots = {"object": self._words.listing(labels), "place": self._place()}
        keys = "contents", "sighted", "contents_none", "count_none"
        return joined(self._wording(*self._preferring(keys, "sighted"), **slots), self.caveat())

    def count(self) -> str:
        if unknown := self._unknown_place():
            return unknown
        if means_person(self._reference):
            return self._count_people()
        found = self._found if self._reference.noun.word else self._listed()
        slots = {"count": str(len(found)), "words": joined(self._noun(), self._place())}
        keys: tuple[str, ...] = ("count_of", "count") if found else ("count_none_of", "count_none")
        if len(found) == 1:
            keys = "count_one_at", "count_one", "count"
            slots |= {"object": self._words.label(found[0].id), "place": self._place()}
        return joined(self._wording(*self._preferring(keys, keys[-1]), **slots), self.caveat())

    def caveat(self) -> str:
        """Why what it says of a place may no longer hold. Empty if nothing speaks against it."""
        words, landmark = self._words, self._landmark()
        found = [thing for each in self._found if (thing := self._things.get(each.id))]
        if landmark and self._location and self._location.relation == "in" and _is_shut(landmark):
            key = "shut" if found else "shut_unknown"
            return self._wording(key, object=self._location.landmarks[0].label)
        if landmark is None or landmark.unconfirmed:
            return ""
        room = landmark if is_room(landmark) else words.room_at(landmark.position)
        inside = [t for t in self._things.values() if room and contains(room, t.position)]
        times = [words.record.last_seen(each) for each in found or inside]
        return words.caveat(room, [min(times, key=lambda at: at or 0.0)] if found else times)

    def _count_people(self) -> str:
        words, landmark = self._words, self._landmark()
        people = PeopleAnswers(words)
        found = people.meant(self._reference)
        stances = [each.concept for each in self._reference.predicates if each.concept in _STANCES]
        details = *(self._wording(f"stance_{each}") for each in stances), self._place()
        noun = self._wording("one_person" if len(found) == 1 else "people")
        slots = {"words": joined(noun, *details), "names": people.names(found)}
        keys: tuple[str, ...] = (
            ("count_people", "count") if found else ("count_nobody", "count_none")
        )
        if len(found) == 1:
            keys = "count_person", "count"
        room = landmark and (landmark if is_room(landmark) else words.room_at(landmark.position))
        told = self._wording(*self._preferring(keys, keys[-1]), count=str(len(found)), **slots)
        unseen = self._reference.noun.word in words.responses.word("kinds_of_people").split()
        alike = self._wording("people_alike") if unseen and found else ""
        return joined(told, alike, words.caveat(room, [each.seen_at for each in found]))

    def _preferring(self, keys: Sequence[str], plain: str) -> Sequence[str]:
        return preferring(keys, plain, self._words.responses)

    def _listed(self) -> list[Thing]:
        """Without walls, rooms and people, unless they are what was asked for."""
        things = [thing for each in self._found if (thing := self._things.get(each.id))]
        if self._reference.noun.word:
            return things
        return [t for t in things if not (is_room(t) or is_wall(t) or t.type == "person")]

    def _landmark(self) -> Thing | None:
        landmarks = self._location.landmarks if self._location else ()
        return self._things.get(landmarks[0].id) if landmarks else None

    def _unknown_place(self) -> str:
        location = self._location
        if location is None or location.landmarks or self._found:
            return ""
        return self._words.responses.ignorance(quoted(location.text))

    def _place(self) -> str:
        location = self._location or Location("")
        if not location.landmarks:
            return ""
        landmark = location.landmarks[0]
        if location.relation in ("under", "behind"):
            return self._wording(location.relation, object=landmark.label)
        return self._words.beside(location.relation, landmark)

    def _noun(self) -> str:
        """As it was said, with its adjectives: "red cups"."""
        reference = self._reference
        text, said = (
            reference.text.lower(),
            [e.word for e in (reference.noun, *reference.predicates)],
        )
        spans = [(at, at + len(word)) for word in said if word and (at := text.find(word)) >= 0]
        if not reference.noun.word or len(spans) < len(said):
            return reference.noun.word or self._wording("things")
        return quoted(text[min(spans)[0] : max(end for _, end in spans)])


def _is_shut(thing: Thing) -> bool:
    """One that has a door is taken to be shut unless it was seen open."""
    opens = any("open" in (part.when, part.unless) for part in shape_of(thing).parts)
    return "closed" in thing.states or (opens and "open" not in thing.states)
