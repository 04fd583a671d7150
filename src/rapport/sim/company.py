"""The people of a scenario: their names, places and looks, and who is in the room."""

import math
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, Field, field_validator

from rapport.core.errors import InputError
from rapport.core.files import PlacedError, Schema, suggest
from rapport.core.names import MAX_NAME, person_id
from rapport.core.things import PERSON
from rapport.sim.cast import APART, PERSON_AT, Place, RobotEntry
from rapport.sim.cue import PACE, Cue, Posture
from rapport.sim.looks import Looks

MAX_PEOPLE = 6

_SHIRTS = (
    (0.13, 0.47, 0.52), (0.75, 0.25, 0.2), (0.85, 0.68, 0.2),
    (0.3, 0.28, 0.6), (0.25, 0.52, 0.22), (0.25, 0.25, 0.27),
)  # fmt: skip

Who = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(lambda name: name.strip().lower())]


class PersonEntry(Schema):
    """A simulated person, who faces the robot unless a step has them talk `to` another."""

    name: Who  # for the script; the robot is not told it
    position: Place = (*PERSON_AT, 0.0)  # [x, y] in m
    present: bool = True  # false: they are outside until a step has them `enter`
    posture: Posture = "standing"  # at the start
    # m/s at which they walk. With 0 they do not follow a robot that guides them.
    pace: Annotated[float, Field(ge=0, le=3)] = PACE

    @field_validator("name")
    @classmethod
    def _not_reserved(cls, name: str) -> str:
        if not person_id(name):
            raise ValueError(f"the name '{name}' is empty or reserved; choose another")
        return name


def check_people(people: Sequence[PersonEntry], robots: Sequence[RobotEntry]) -> None:
    """For a validator of the model that has `people`."""
    if len(people) > MAX_PEOPLE:
        raise PlacedError(f"the simulator takes {MAX_PEOPLE} people at most", "people", MAX_PEOPLE)
    names = {robot.name for robot in robots}
    places = {f"'{r.name}'" if r.name else "the robot": r.position for r in robots}
    for index, person in enumerate(people):
        if person.name in names:
            why = f"the name '{person.name}' is taken by a robot or a person; choose another"
            raise PlacedError(why, "people", index, "name")
        names.add(person.name)
        if not person.present:
            continue
        for other, place in places.items():
            if math.dist(person.position, place) < APART:
                why = f"'{person.name}' starts within {APART} m of {other}; give another position"
                raise PlacedError(why, "people", index)
        places[f"'{person.name}'"] = person.position


def looks_of(index: int) -> Looks:
    return Looks(shirt=_SHIRTS[index])


class Attendance:
    """Who is in the room, and who acts in a cue that names nobody: whoever acted last."""

    def __init__(self, people: Sequence[PersonEntry]) -> None:
        self._present = {each.name: each.present for each in people} or {PERSON: True}
        self._acting = next((name for name, here in self._present.items() if here), "")

    def follow(self, cue: Cue, to: str = "") -> str:
        """Who does it. Raises InputError, and changes nothing, if they or `to` cannot."""
        name = self._known(cue.who) or self._acting or next(iter(self._present))
        seen, listener = self._known(cue.set_by), self._known(to)
        if to and (to == PERSON or listener == name):
            raise InputError(f"'{name}' would talk to themselves; give 'to' another of 'people'")
        acts = cue.say or cue.speak or cue.audio or cue.posture or cue.walk_to or cue.leave
        if cue.enter and self._present[name]:
            raise InputError(f"'{name}' is in the room already; give them `present: false`")
        for each in (name if acts or cue.point or cue.point_at else "", seen, listener):
            if each and not (self._present[each] or (cue.enter and each == name)):
                raise InputError(f"'{each}' is not in the room; add a step `enter: {each}` first")
        if cue.enter or cue.leave:
            self._present[name] = cue.enter
        if self._present[name]:
            self._acting = name
        elif self._acting == name:
            self._acting = next((each for each, here in self._present.items() if here), "")
        return name

    def _known(self, name: str) -> str:
        """The name as `people` has it. The word "person" is whoever acted last."""
        name = name.strip().lower()
        if name == PERSON and PERSON not in self._present:
            return self._acting
        if name and name not in self._present:
            fix = suggest(name[:MAX_NAME], list(self._present))
            raise InputError(f"nobody under 'people' is called '{name[:MAX_NAME]}'; {fix}")
        return name
