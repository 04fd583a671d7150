"""Keeps the record: what the robot did, what went wrong, what moved, and whom it saw where."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from rapport.core.events import Event
from rapport.core.feelings import Forget
from rapport.core.names import ids_for, is_nameless, person_id
from rapport.core.rooms import contains, is_room
from rapport.core.speech import Line
from rapport.core.tasks import Stop, Task
from rapport.core.things import PERSON, ROBOT, SPEAKER, Knowledge, Person, Thing
from rapport.decision.outputs import Output
from rapport.decision.record.entries import (
    MAX_ENTRIES,
    SOMEBODY,
    Deed,
    Past,
    Setback,
    Sighting,
    Spot,
)
from rapport.decision.record.moves import MoveDetector, with_move
from rapport.decision.record.spots import spot_of
from rapport.decision.state.beliefs import Beliefs

_IN_FLIGHT = 2.0  # s by which the memory's news may come before or after the mind's own
_CLOCK_JUMP = 5.0  # s
_TIDY_EVERY = 600.0  # s


class Record:
    """Times are on the mind's clock. Of people without a name it notes no sighting."""

    wake_at: float | None = None

    def __init__(self, beliefs: Beliefs) -> None:
        self.past = Past()
        self.now = 0.0
        self.visits: dict[str, float] = {}  # when the robot was last in each room
        self.forgotten: deque[Forget] = deque(maxlen=MAX_ENTRIES)  # until the files have followed
        self._beliefs = beliefs
        self._detector = MoveDetector()
        self._things: dict[str, Thing] = {}
        self._people: dict[str, Person] = {}
        self._rooms: list[Thing] = []
        self._frame = ""
        self._task = Task("")  # the last one that was begun
        self._askers: dict[str, str] = {}  # who gave the latest orders, by their utterance's id
        self._errand = ""  # the id of the utterance behind the last deed
        self._unwatched: set[str] = set()  # forgotten, and still here
        self._blind_until = self._tidied_at = -_TIDY_EVERY

    def advance(self, now: float) -> None:
        if now < self.now - _CLOCK_JUMP or not self.now:  # set back, or only just begun
            self.past, self.visits = self.past.later_by(now - self.now), {}
            self._blind_until = min(self._blind_until, now)
        self.now, pose = now, self._beliefs.pose
        self.visits |= {each.id: now for each in self._rooms if contains(each, (pose.x, pose.y))}
        if abs(now - self._tidied_at) >= _TIDY_EVERY:
            self._tidied_at = now
            self._change()

    def on_knowledge(self, knowledge: Knowledge, now: float) -> None:
        """Call it once the beliefs have taken it in."""
        before, things = self._things, self._beliefs.things
        self._things, self._rooms = things, [each for each in things.values() if is_room(each)]
        self.visits = {id: at for id, at in self.visits.items() if id in things}
        self.advance(now)
        self._see_people(knowledge.people)
        blind = now < self._blind_until
        if blind or knowledge.frame != self._frame:
            self._frame = knowledge.frame
            self._detector.reset()
        target = self._task.target
        recipient = self._person_id(target.id) if target and target.kind == "person" else ""
        for move in self._detector.update(things, recipient, now):
            known = replace(move, since=move.since or self._kept_time(move.thing))
            self._change(moves=with_move(self.past.moves, known))
        lost = [] if blind else [t for id, t in before.items() if id not in things]
        if lost := _latest(lost):
            seen = [_sighting(t, spot_of(t.position, things.values(), t.id)) for t in lost]
            self._change(things=_with_sightings(self.past.things, seen))

    def on_shift(self, now: float) -> None:
        """The world's coordinates have broken. What seemed to move just then did not."""
        moves = (each for each in self.past.moves if each.by or each.at < now - _IN_FLIGHT)
        self._change(moves=tuple(moves))
        self._detector.reset()
        self._blind_until = now + _IN_FLIGHT

    def on_stop(self, stop: Stop, now: float) -> None:
        self.advance(now)
        self._set_back(Setback(now, "told" if stop.utterance_id else "halted"))

    def on_outputs(self, outputs: Iterable[Output]) -> None:
        """All that the mind sends out, in its order."""
        for output in outputs:
            if isinstance(output, Task):
                self._task = output
            elif isinstance(output, Event) and output.event == "did":
                self._note_deed(output)
            elif isinstance(output, Event) and output.event == "hurt":
                self._set_back(Setback(self.now, "hurt", output.object))
            elif isinstance(output, Line) and output.kind in ("cannot", "refusal"):
                self._set_back(Setback(self.now, "failed", words=output.text))
            elif isinstance(output, Line) and output.kind == "accept" and output.utterance_id:
                askers = self._askers | {output.utterance_id: output.addressee_id or PERSON}
                self._askers = dict(list(askers.items())[-MAX_ENTRIES:])

    def forget(self, request: Forget) -> None:
        """Whoever is still here is not noted again until they have been away."""
        ids = set(self._people) if request.everything else ids_for(request.person)
        self._unwatched |= ids & set(self._people)
        self.past = self.past.without(request)
        self.forgotten.append(request)
        if request.everything:
            self._things, self.visits, self._blind_until = {}, {}, self.now + _IN_FLIGHT
        self._rename(lambda id: SOMEBODY if id in ids else id)

    def last_seen(self, thing: Thing) -> float | None:
        """None if it is known only from a file."""
        return thing.last_seen or self._kept_time(thing.id)

    def lasting(self) -> Past:
        """What may be saved: nobody's words, and no whereabouts of those without a name."""
        present = [] if self.now < self._blind_until else _latest(self._things.values())
        past = self.past.renamed(lambda id: SOMEBODY if is_nameless(id) else id)
        return past.changed(
            deeds=tuple(replace(d, target="") if d.object == SOMEBODY else d for d in past.deeds),
            setbacks=tuple(replace(each, words="") for each in past.setbacks),
            things=_with_sightings(past.things, [_sighting(each, Spot()) for each in present]),
        ).within_limits(self.now)

    def _change(self, **lists: object) -> None:
        self.past = self.past.changed(**lists).within_limits(self.now)

    def _set_back(self, setback: Setback) -> None:
        self._change(setbacks=(*self.past.setbacks, setback))

    def _kept_time(self, id: str) -> float | None:
        return next((each.at for each in self.past.things if each.id == id), None)

    def _see_people(self, people: Sequence[Person]) -> None:
        before, self._people = self._people, {each.id: each for each in people}
        if gone := before.keys() - self._people.keys():
            self._follow(gone)
        self._unwatched &= set(self._people)
        named = [p for p in people if p.name and p != before.get(p.id)]
        seen = [
            Sighting(each.last_seen, each.id, each.name, self._spot_of(each))
            for each in named
            if each.id not in self._unwatched and each.last_seen
        ]
        if seen:
            self._change(people=_with_sightings(self.past.people, seen))

    def _spot_of(self, person: Person) -> Spot:
        return spot_of(person.position, self._things.values())

    def _follow(self, gone: set[str]) -> None:
        """Those without a name have given one, or have left their id to the next visitor."""
        found = {id: self._beliefs.interlocutors.find(id) for id in gone if is_nameless(id)}
        ids = {id: now.id if now else SOMEBODY for id, now in found.items()}
        self._rename(lambda id: ids.get(id, id))

    def _rename(self, new_id: Callable[[str], str]) -> None:
        self.past = self.past.renamed(new_id)
        self._askers = {said: new_id(id) for said, id in self._askers.items()}
        self._detector.rename(new_id)

    def _is_person(self, id: str) -> bool:
        if thing := self._things.get(id):
            return thing.type == "person"
        ends = self._task.object, self._task.target
        tasked = any(each and (each.kind, each.id) == ("person", id) for each in ends)
        return id != ROBOT and (tasked or id == SPEAKER or id in self._people or is_nameless(id))

    def _person_id(self, id: str) -> str:
        id = PERSON if id == SPEAKER else id
        if (listed := self._things.get(id)) and listed.type == "person":  # one of a scene's objects
            id = person_id(next(iter(listed.names), "")) or SOMEBODY
        person = self._beliefs.interlocutors.find(id)
        id = person.id if person else SOMEBODY if is_nameless(id) else id
        return SOMEBODY if id in self._unwatched else id

    def _note_deed(self, did: Event) -> None:
        deeds, task = self.past.deeds, self._task
        errand = deeds[-1].errand if deeds else 0
        if did.utterance_id != self._errand:
            self._errand, errand = did.utterance_id, errand + 1
        asker = self._askers.get(did.utterance_id, SOMEBODY)
        persons = filter(self._is_person, (did.object, did.target))
        ids = {id: self._person_id(asker if id == SPEAKER else id) for id in persons}
        thing, target = (ids.get(id, id) for id in (did.object, did.target))
        state = task.state or task.direction
        deed = Deed(self.now, errand, did.act, thing, target, task.relation, state)
        self._change(deeds=(*deeds, replace(deed, people=tuple(ids.values()))))


def _latest(things: Iterable[Thing]) -> list[Thing]:
    """Those that people may ask after, and whose sightings there is room for."""
    seen = (
        t for t in things if t.last_seen and not (t.fixed or t.claimed_by or t.type == "person")
    )
    return sorted(seen, key=lambda each: each.last_seen)[-MAX_ENTRIES:]


def _sighting(thing: Thing, spot: Spot) -> Sighting:
    return Sighting(thing.last_seen, thing.id, thing.type, Spot() if thing.unconfirmed else spot)


def _with_sightings(old: Sequence[Sighting], new: Sequence[Sighting]) -> tuple[Sighting, ...]:
    by_id = {each.id: each for each in (*old, *new)}
    return tuple(sorted(by_id.values(), key=lambda each: each.at))
