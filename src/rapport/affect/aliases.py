"""Whom an incident is about, when people's ids change as the robot learns their names."""

from collections.abc import Sequence
from dataclasses import replace

from rapport.core.feelings import Incident
from rapport.core.names import is_nameless
from rapport.core.things import PERSON, Person

_MAX_FORMER_IDS = 100


class PersonAliases:
    """Maps "person" and people's former ids to their present ids."""

    def __init__(self) -> None:
        self._became: dict[str, str] = {}
        self._attended = PERSON

    def rename(self, former: str, person: str) -> None:
        """A name may be someone else's later, so only a nameless id keeps leading to them."""
        self._became = {old: person if new == former else new for old, new in self._became.items()}
        if is_nameless(former):
            self._became = dict([*self._became.items(), (former, person)][-_MAX_FORMER_IDS:])
        if self._attended == former:
            self._attended = person

    def forget(self, person: str) -> None:
        self._became = {old: new for old, new in self._became.items() if new != person}
        if self._attended == person:
            self._attended = PERSON

    def meet(self, people: Sequence[Person]) -> None:
        """Drivers say "person" for whoever the robot is dealing with."""
        if people:
            self._attended = PERSON if any(p.id == PERSON for p in people) else people[0].id

    def resolve(self, incident: Incident) -> Incident:
        return replace(incident, agent=self._id(incident.agent), patient=self._id(incident.patient))

    def _id(self, id: str) -> str:
        id = self._attended if id == PERSON else id
        return self._became.get(id, id)
