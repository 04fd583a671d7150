"""Whether a condition holds: by the clock, by the room, or by who is there."""

from datetime import timedelta

from rapport.core.conversation import Engagement
from rapport.core.errands import means_person
from rapport.core.names import is_nameless, person_id
from rapport.core.statements import Clause, Reference
from rapport.core.things import Thing, with_state
from rapport.core.timing import Condition, changeable_states
from rapport.core.wall_clock import clock_time, local_time
from rapport.decision.state.beliefs import Beliefs, Interlocutors

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_HALF_DAY, _EARLIEST = 12 * 3600.0, 6 * 3600.0  # s: "tomorrow at three" is in the afternoon
_LATELY = 60.0  # s
_MOST_PEOPLE = 200


def due_of(condition: Condition, now: float) -> float | None:
    """The next such time. None if it has passed."""
    if condition.kind != "clock":
        return now + condition.seconds
    midnight = local_time(now).replace(hour=0, minute=0, second=0, microsecond=0)
    days = {"": [0, 1], "today": [0], "tomorrow": [1]}.get(condition.day, [])
    if condition.day in _WEEKDAYS:
        ahead = (_WEEKDAYS.index(condition.day) - midnight.weekday()) % 7
        days = [ahead, ahead + 7]
    times = [condition.seconds]
    if condition.value:
        early = condition.seconds % _HALF_DAY
        by_day = [early + _HALF_DAY * (early < _EARLIEST)]
        times = [early, early + _HALF_DAY] if condition.day in ("", "today") else by_day
    moments = (midnight + timedelta(days=day, seconds=time) for day in days for time in times)
    return min((at for each in moments if (at := clock_time(each, now)) > now), default=None)


def truth_of(condition: Clause, beliefs: Beliefs) -> bool | None:
    """Of a grounded condition on things. None where the robot cannot tell."""
    about = condition.object or Reference()
    found = about.chosen if about.fit in ("sure", "ambiguous") else ()
    if means_person(about):  # someone whom it does not see may still be there
        return (not condition.negated) if found and condition.topic == "exists" else None
    things = [beliefs.things[each.id] for each in found if each.id in beliefs.things]
    seen = [each for each in things if not (each.claimed_by or each.unconfirmed)]
    truth: bool | None = None
    if condition.topic == "state" and about.fit == "sure" and seen and seen == things:
        states = {_has_state(each, condition.state) for each in seen}
        truth = False if False in states else None if None in states else True
    elif condition.topic == "exists" and len(seen) >= max(about.count, 1):
        truth = True
    elif condition.topic == "exists" and about.locations and seen == things:
        # That it knows of no fire anywhere does not show that there is none.
        truth = False if all(each.landmarks for each in about.locations) else None
    return None if truth is None else truth != condition.negated


def _has_state(thing: Thing, state: str) -> bool | None:
    if state in thing.states:
        return True
    has_opposite = len(with_state(thing.states, state)) <= len(thing.states)
    return False if has_opposite or state in changeable_states() else None


class Presence:
    """Who is there, by sight or by having spoken."""

    def __init__(self, people: Interlocutors) -> None:
        self._people = people
        self._levels: dict[str, str] = {}  # each one's engagement, or "left"
        self._heard: dict[str, float] = {}

    @property
    def in_sight(self) -> set[str]:
        return {each.id for each in self._people.people if not self.has_left(each.id)}

    def id_of(self, id: str) -> str:
        """It changes when they give their name."""
        return person.id if (person := self._people.find(id)) else id

    def on_engagement(self, engagement: Engagement) -> None:
        left = any(cue.value and cue.name == "left" for cue in engagement.axes)
        self._levels[engagement.person_id] = "left" if left else engagement.level
        self._levels = dict(list(self._levels.items())[-_MOST_PEOPLE:])

    def on_heard(self, person: str, now: float) -> None:
        self._heard = dict([*self._heard.items(), (person, now)][-_MOST_PEOPLE:])
        if self.has_left(person):
            del self._levels[person]

    def has_left(self, id: str) -> bool:
        return self._levels.get(id) == "left"

    def heard_at(self, id: str) -> float | None:
        return self._heard.get(id)

    def is_listening(self, id: str, now: float) -> bool:
        """Whether there is a fresh sign of them, which being in memory is not."""
        person = self._people.find(id) if id in self.in_sight else None
        times = (self._heard.get(id), person.last_seen if person else None)
        lately = any(at is not None and abs(now - at) < _LATELY for at in times)
        engaged = person is not None and self._levels.get(id) == "engaged"
        return engaged or (lately and not self.has_left(id))

    def is_here(self, name: str, asker: str) -> bool | None:
        """None where someone without a name might be them."""
        others = self.in_sight - {asker}
        if (person_id(name) in self.in_sight) if name else others:
            return True
        return None if any(map(is_nameless, others)) or not self.in_sight else False

    def nameless(self) -> set[str]:
        return {id for id in (*self.in_sight, *self._heard) if is_nameless(id)}
