"""What the mind takes to be true of the robot, the room and the people in it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rapport.core.bodies import Pointing
from rapport.core.geometry import FloorPose, Vec3
from rapport.core.names import is_nameless
from rapport.core.rooms import contains, is_room, room_of
from rapport.core.skills import skill_named
from rapport.core.statements import Reference
from rapport.core.tasks import EMPTY, HELD, Outcome, Task
from rapport.core.things import PERSON, ROBOT, SPEAKER, Knowledge, Person, Referent, Thing
from rapport.decision.state.agenda import AgendaItem

_ASIDE = 0.8  # m
_BESIDE, _EARSHOT = 2.5, 5.0  # m, within one room
_MAX_FORMER_IDS = 100
_SAME_PLACE = 0.5  # m
_ARMS_REACH = 0.8  # m along the floor, from someone's eyes to where their pointing starts
_HAND_UNUSED = ("not_found", "not_held", "no_server", "unsupported")


class Interlocutors:
    """The people around. The robot deals with the first: the last who spoke, as a rule."""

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

    def is_by_another(self, pointing: Pointing, speaker: str) -> bool:
        def gap(person: Person) -> float:
            return math.dist(person.position[:2], pointing.origin[:2])

        nearest, own = min(self.people, key=gap, default=None), self.find(speaker)
        if not (pointing.body_id and nearest and own):
            return False
        return nearest is not own and gap(nearest) < _ARMS_REACH


class Beliefs:
    """A copy of the world's memory, and what the robot's own tasks have changed since.

    Positions are in the world frame, and distances in metres. `feels` is whether the hand can tell
    that it holds something.
    """

    def __init__(self, feels: bool = True) -> None:
        self._feels = feels
        self.things: dict[str, Thing] = {}
        self.labels: dict[str, str] = {}  # of things that have been spoken of
        self.origins: dict[str, Vec3] = {}  # where it last picked each thing up
        self.interlocutors = Interlocutors()
        self.speaker: Referent | None = None
        self.holding: Referent | None = None
        self.maybe_holding: Referent | None = None  # what a hand that cannot feel has closed on
        self.facing_speaker = True
        self.pose = FloorPose()
        self._at: Referent | None = None

    def update(self, knowledge: Knowledge) -> list[Thing]:
        """Returns the things that are new."""
        new = [thing for thing in knowledge.things if thing.id not in self.things]
        # A task's outcome can come before the percept of it, so only a change in memory counts.
        was_held = self._seen_held()
        self.things = {thing.id: thing for thing in knowledge.things}
        self.labels = {id: label for id, label in self.labels.items() if id in self.things}
        self.origins = {id: at for id, at in self.origins.items() if id in self.things}
        if self._seen_held() != was_held:
            self.refresh_holding()
        if self.interlocutors.update(knowledge.people):
            self.facing_speaker = False
        if knowledge.people:
            first = knowledge.people[0]
            self.speaker = Referent("person", referent_id(first.id), first.position)
        return new

    def note_labels(self, referents: Iterable[Referent]) -> None:
        self.labels |= {each.id: each.label for each in referents if each.label}

    def person(self, id: str) -> Referent | None:
        """Where they are now. Whoever the robot deals with stands in for one it cannot place."""
        return self.interlocutors.referent(id) or self.speaker

    def id_of(self, person: Referent) -> str:
        """The id that they have now."""
        known = self.interlocutors.find(person.id)
        return known.id if known else person.id

    def is_same(self, person: Referent, id: str) -> bool:
        return person.id == SPEAKER or self.id_of(person) == self.id_of(Referent("person", id))

    def third_party(self, order: AgendaItem) -> Referent | None:
        """The person whom an order names, other than the robot and whoever gave it."""
        named = (each.best for each in order.references.values())
        people = (each for each in named if each and each.kind == "person" and each.id != ROBOT)
        return next((each for each in people if not self.is_same(each, order.speaker)), None)

    def knows_of(self, person: Referent) -> bool:
        """Whether they are still taken to be somewhere."""
        unplaced = person.id == SPEAKER and not self.interlocutors.people
        return unplaced or person.id in self.things or bool(self.interlocutors.find(person.id))

    @property
    def room(self) -> Thing | None:
        """The one that the robot is in."""
        return room_of((self.pose.x, self.pose.y), self.things.values())

    def in_earshot(self, person: Referent) -> bool:
        theirs, own = room_of(person.position, self.things.values()), self.room
        apart = theirs and own and theirs is not own
        return not apart and self.distance_from(person.position) <= _EARSHOT

    def is_beside(self, person: Referent) -> bool:
        """Near enough for a talk."""
        return self.distance_from(person.position) <= _BESIDE and self.in_earshot(person)

    def refresh_holding(self) -> None:
        held = self._seen_held()
        self.holding = self.referent(self.things[held]) if held else None

    def thing_of(self, reference: Reference) -> Thing | None:
        return self.things.get(reference.best.id) if reference.best else None

    def is_unconfirmed(self, referent: Referent | None) -> bool:
        """Whether it is a thing whose place is of no use until it is seen again."""
        thing = self.things.get(referent.id) if referent else None
        return bool(thing and thing.unconfirmed and not self.holds(referent))

    def referent(self, thing: Thing) -> Referent:
        return Referent("object", thing.id, thing.position, self.labels.get(thing.id, ""))

    def distance_from(self, position: Vec3) -> float:
        """From the robot's centre, along the floor."""
        return math.dist((self.pose.x, self.pose.y), position[:2])

    def distance_to(self, thing: Thing) -> float:
        """Along the floor, to its edge."""
        return self.distance_from(thing.position) - width(thing) / 2

    def aside(self, side: str) -> Referent:
        """A spot on the floor, left or right of the robot as the speaker sees it."""
        pose, eye = self.pose, self.speaker.position if self.speaker else None
        sight = math.atan2(pose.y - eye[1], pose.x - eye[0]) if eye else pose.yaw
        step = _ASIDE if side == "left" else -_ASIDE
        x, y = pose.x - step * math.sin(sight), pose.y + step * math.cos(sight)
        return Referent("spot", "", (x, y, 0.0))

    def is_unfelt(self, task: Task) -> bool:
        """Whether it closes the hand, and leaves the robot unable to tell if on anything."""
        grasps = skill_named(task.skill).hand == "grasps"
        return grasps and not self._feels and task.state not in (HELD, EMPTY)

    def task_began(self, task: Task) -> None:
        self.facing_speaker = False
        self._at = None
        grasps = skill_named(task.skill).hand == "grasps" and task.state not in (HELD, EMPTY)
        if grasps and task.object:
            self.origins[task.object.id] = task.object.position
        if self.is_unfelt(task):  # from now on, since a stop may come as the fingers close
            self.maybe_holding = task.object

    def task_failed(self, task: Task, outcome: Outcome) -> None:
        unfelt, releases = self.is_unfelt(task), skill_named(task.skill).hand == "releases"
        status = outcome.status
        if unfelt and status == "hands_full":  # from before this mind was started, perhaps
            earlier = self.things.get(outcome.culprit)
            earlier_doubt = self.referent(earlier) if earlier else Referent(id=outcome.culprit)
            self.maybe_holding = None if self._seen_held() else earlier_doubt
        elif (unfelt and status in _HAND_UNUSED) or (releases and status == "not_held"):
            self.maybe_holding = None

    def task_done(self, task: Task) -> None:
        self.facing_speaker = task.skill == "attend"
        if task.skill == "go":
            self._at = task.target
        elif (hand := skill_named(task.skill).hand) and not self.is_unfelt(task):
            self.holding = task.object if hand == "grasps" and task.state != EMPTY else None
            self.maybe_holding = None

    def holds(self, referent: Referent | None) -> bool:
        return bool(referent and self.holding and self.holding.id == referent.id)

    def is_at(self, referent: Referent) -> bool:
        """Inside a room, or where its last task has driven: only the body knows its own reach."""
        if (room := self.room_of(referent)) and contains(room, (self.pose.x, self.pose.y)):
            return True
        if self._at is None or referent.kind == "spot":
            return self._at == referent
        return self._at.id == referent.id

    def room_of(self, referent: Referent) -> Thing | None:
        """The room that it names, if it names one."""
        thing = self.things.get(referent.id)
        return thing if thing and is_room(thing) and not thing.unconfirmed else None

    def located(self, referent: Referent | None) -> Referent | None:
        """The referent where it was last seen, which may have changed since it was named."""
        if referent and referent.kind == "person":
            now = self.interlocutors.referent(referent.id)
            now = now or (self.speaker if referent.id in (SPEAKER, ROBOT) else None)
            if now or referent.id not in self.things:
                return replace(referent, position=now.position) if now else referent
        if referent and (thing := self.things.get(referent.id)):
            return replace(referent, position=thing.position)
        return referent

    def _seen_held(self) -> str:
        return next((thing.id for thing in self.things.values() if thing.held_by == ROBOT), "")


def referent_id(person: str) -> str:
    """In tasks, the one person who is not told apart from others is "speaker"."""
    return SPEAKER if person == PERSON else person


def is_solid(thing: Thing) -> bool:
    """Whether something stands at its position, as far as the robot knows."""
    return not (thing.unconfirmed or is_room(thing))


def width(thing: Thing) -> float:
    return max(thing.size[:2]) if thing.size else 0.0
