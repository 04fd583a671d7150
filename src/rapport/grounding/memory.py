"""What the robot remembers of things, the person and their pointings."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

from rapport.core.bodies import Bodies, Pointing
from rapport.core.geometry import FloorPose, Vec3, wrap_angle
from rapport.core.scene import MAX_COORDINATE, MAX_OBJECTS
from rapport.core.things import PERSON, Knowledge, Percepts, Person, Thing
from rapport.grounding.attention import Attention, without_bystanders
from rapport.grounding.table import Table, plain

_MAX_POINTINGS = 256
_POINTING_MEMORY = 600.0  # s
_MAX_TAUGHT_NAMES = 8  # for one thing
_MAX_VOCABULARY = 200
_ROBOT_RADIUS = 0.4  # m: a pose model takes a humanoid for a person
_NOTABLE_MOVE = 0.15  # m
_NOTABLE_TURN = 0.5  # rad


def _usable(*numbers: float) -> bool:
    return all(abs(number) <= MAX_COORDINATE for number in numbers)  # false for NaN too


def _cleaned(thing: Thing) -> Thing:
    """A detail that is not a number is not known."""
    if _usable(
        *(thing.size or ()),
        *(thing.rgb or ()),
        thing.yaw or 0,
        thing.confidence,
        thing.position_error,
    ):
        return thing
    return replace(
        thing,
        size=thing.size if _usable(*(thing.size or ())) else None,
        rgb=thing.rgb if _usable(*(thing.rgb or ())) else None,
        yaw=thing.yaw if _usable(thing.yaw or 0) else None,
        confidence=thing.confidence if _usable(thing.confidence) else 0.5,
        position_error=thing.position_error if _usable(thing.position_error) else 0.0,
    )


class Memory:
    """Holds at most `MAX_OBJECTS` things; past that, those unseen for longest are forgotten."""

    def __init__(self, things: Iterable[Thing] = ()) -> None:
        self._robot = FloorPose()
        self._things: dict[str, Thing] = {}
        self._taught: dict[str, tuple[str, ...]] = {}
        self._pointings: list[Pointing] = []
        self._person: Person | None = None
        self._attention = Attention()
        self._published_person: Person | None = None
        self._table: Table | None = None
        self.perceive(Percepts(0.0, tuple(things)))

    @property
    def robot(self) -> FloorPose:
        """Where the robot stands. A pose that is not made of usable numbers leaves it as it was."""
        return self._robot

    @robot.setter
    def robot(self, pose: FloorPose) -> None:
        if _usable(pose.x, pose.y, pose.yaw):
            self._robot = pose

    @property
    def person(self) -> Person | None:
        return self._person

    @property
    def things(self) -> Mapping[str, Thing]:
        return self._things

    @property
    def taught(self) -> Mapping[str, tuple[str, ...]]:
        """The names that people have given, by the thing's id."""
        return self._taught

    @property
    def pointings(self) -> tuple[Pointing, ...]:
        """Without those that a bystander made while the person was pointing too."""
        return without_bystanders(self._pointings, self._person.body_id if self._person else "")

    @property
    def table(self) -> Table:
        if self._table is None:
            self._table = Table(list(self._things.values()))
        return self._table

    def perceive(self, percepts: Percepts) -> bool:
        """Merges things by id. True if anything but `last_seen` changed."""
        changed = False
        stamp = percepts.stamp if math.isfinite(percepts.stamp) else 0.0
        for seen in percepts.things:
            if not seen.id or not _usable(*seen.position):
                continue
            thing = _cleaned(seen)
            when = thing.last_seen if 0 < thing.last_seen < math.inf else stamp
            names = tuple(dict.fromkeys(thing.names + self._taught.get(thing.id, ())))
            if when != thing.last_seen or names != thing.names:
                thing = replace(thing, names=names, last_seen=when)
            known = self._things.get(thing.id)
            if known is not None and when < known.last_seen:
                continue
            changed |= known is None or replace(known, last_seen=when) != thing
            self._things[thing.id] = thing
        if (excess := len(self._things) - MAX_OBJECTS) > 0:
            by_age = sorted(self._things.values(), key=lambda t: (bool(t.held_by), t.last_seen))
            for thing in by_age[:excess]:
                self.forget(thing.id)
        if changed:
            self._table = None
        return changed

    def see(self, bodies: Bodies) -> bool:
        """Takes the body that is attended to for the person. True once they have notably moved."""
        if not math.isfinite(bodies.stamp):
            return False
        if self._person is not None and bodies.stamp < self._person.last_seen:
            return False
        humans = [
            each
            for each in bodies.bodies
            if _usable(*each.position) and not self._is_robot(each.position)
        ]
        if (body := self._attention.choose(humans, self._pointings, bodies.stamp)) is None:
            return False
        facing = body.facing if body.facing and _usable(*body.facing) else (0.0, 0.0, 0.0)
        yaw = math.atan2(facing[1], facing[0]) if any(facing[:2]) else None
        self._person = Person(PERSON, body.position, "", body.id, yaw, bodies.stamp)
        before = self._published_person
        same = before is not None and before.body_id == body.id
        if before and same and math.dist(before.position, body.position) < _NOTABLE_MOVE:
            turn = 0.0 if yaw is None or before.yaw is None else wrap_angle(yaw - before.yaw)
            if abs(turn) < _NOTABLE_TURN:
                return False
        self._published_person = self._person
        return True

    def _is_robot(self, position: Vec3) -> bool:
        robots = (thing for thing in self._things.values() if thing.type == "robot")
        return any(math.dist(position[:2], each.position[:2]) <= _ROBOT_RADIUS for each in robots)

    def note_pointing(self, pointing: Pointing) -> None:
        """A later report with the same id replaces an earlier one."""
        times = (pointing.stamp, pointing.start, pointing.end, pointing.confidence)
        if not _usable(*pointing.origin, *pointing.direction) or not all(map(math.isfinite, times)):
            return
        if math.hypot(*pointing.direction) < 1e-9:
            return
        if pointing.body_id and self._is_robot(pointing.origin):
            return
        start = pointing.start or (pointing.stamp if not pointing.end else 0.0)
        pointing = replace(pointing, start=start, end=pointing.end or pointing.stamp)
        same = [each for each in self._pointings if pointing.id and each.id == pointing.id]
        if any(each.stamp > pointing.stamp for each in same):
            return
        oldest = pointing.end - _POINTING_MEMORY
        kept = [each for each in self._pointings if each not in same and each.end >= oldest]
        self._pointings = sorted([*kept, pointing], key=lambda each: each.start)[-_MAX_POINTINGS:]

    def name(self, thing_id: str, name: str) -> bool:
        """Gives a thing a name that outlasts new percepts. False if nothing changed."""
        thing = self._things.get(thing_id)
        if thing is None or not plain(name) or name in thing.names:
            return False
        for other in [each for each, names in self._taught.items() if name in names]:
            self._teach(other, tuple(each for each in self._taught[other] if each != name))
        self._teach(thing_id, (*self._taught.get(thing_id, ()), name)[-_MAX_TAUGHT_NAMES:])
        return True

    def _teach(self, thing_id: str, names: tuple[str, ...]) -> None:
        thing, before = self._things[thing_id], self._taught.get(thing_id, ())
        own = tuple(each for each in thing.names if each not in before)
        self._things[thing_id] = replace(thing, names=own + names)
        self._taught[thing_id] = names
        self._table = None

    def forget(self, id: str) -> bool:
        """Forgets a thing, or the person. False if it was not known."""
        if id == PERSON and id not in self._things and self._person is not None:
            self._person = self._published_person = None
            self._attention = Attention()
            return True
        self._taught.pop(id, None)
        if self._things.pop(id, None) is None:
            return False
        self._table = None
        return True

    def snapshot(self, now: float) -> Knowledge:
        things = tuple(self._things.values())
        phrases = [
            *(name for thing in things for name in thing.names),
            *(plain(thing.type) for thing in things),
            *(f"{thing.colour} {plain(thing.type)}" for thing in things if thing.colour),
        ]
        vocabulary = tuple(dict.fromkeys(filter(None, phrases)))[:_MAX_VOCABULARY]
        return Knowledge(now, things, (self._person,) if self._person else (), vocabulary)
