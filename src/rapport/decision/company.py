"""The people around the robot, as the planner and the dialogue need them."""

import math
from collections.abc import Sequence

from rapport.core.bodies import Pointing
from rapport.core.names import is_nameless
from rapport.core.things import PERSON, SPEAKER, Person, Referent

_MAX_FORMER_IDS = 100
_SAME_PLACE = 0.5  # m
_ARMS_REACH = 0.8  # m along the floor, from someone's eyes to where their pointing starts


class Company:
    """The first of `people` is whom the robot deals with: the last who spoke, as a rule."""

    def __init__(self) -> None:
        self.people: Sequence[Person] = ()
        self._became: dict[str, str] = {}

    def update(self, people: Sequence[Person]) -> bool:
        """True if the robot now deals with someone else, who is somewhere else."""
        before, self.people = self.people, people
        ids, old_ids = {each.id for each in people}, {each.id for each in before}
        # After everyone has been forgotten, "person" is given out again.
        self._became = {old: new for old, new in self._became.items() if old not in ids}
        for gone in (each for each in before if each.id not in ids and is_nameless(each.id)):
            for new in (each for each in people if each.id not in old_ids and each.name):
                if math.dist(gone.position, new.position) < _SAME_PLACE:
                    renamed = [*self._became.items(), (gone.id, new.id)]
                    self._became = dict(renamed[-_MAX_FORMER_IDS:])
        if not (before and people) or before[0].id == people[0].id:
            return False
        return math.dist(before[0].position, people[0].position) >= _SAME_PLACE

    def find(self, id: str) -> Person | None:
        """Also by the id that they had before they gave their name."""
        id = PERSON if id in ("", SPEAKER) else id
        id = self._became.get(id, id)
        return next((each for each in self.people if each.id == id), None)

    def referent(self, id: str) -> Referent | None:
        person = self.find(id)
        return Referent("person", referent_id(person.id), person.position) if person else None

    def is_anothers(self, pointing: Pointing, speaker: str) -> bool:
        def gap(person: Person) -> float:
            return math.dist(person.position[:2], pointing.origin[:2])

        nearest, own = min(self.people, key=gap, default=None), self.find(speaker)
        if not (pointing.body_id and nearest and own):
            return False
        return nearest is not own and gap(nearest) < _ARMS_REACH


def referent_id(person: str) -> str:
    """In tasks, the one person who is not told apart from others is "speaker"."""
    return SPEAKER if person == PERSON else person
