"""What the robot remembers of things, people and their pointings."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from rapport.core.absence import FAINTEST
from rapport.core.bodies import Bodies, Pointing
from rapport.core.geometry import FloorPose, Vec3
from rapport.core.names import mentions, person_id
from rapport.core.scene import MAX_COORDINATE, MAX_OBJECTS
from rapport.core.speech import Utterance
from rapport.core.things import PERSON, Knowledge, Percepts, Person, Thing, ViewCone
from rapport.core.timeline import Timeline
from rapport.robot.frames.rigid import compose, moved
from rapport.robot.frames.world_frame import Shift, WorldFrame
from rapport.world.biographies import Biographies
from rapport.world.fusion import UNLABELLED, SourceFusion
from rapport.world.people import People
from rapport.world.places import Places
from rapport.world.pointings import Pointings, TentativePointing
from rapport.world.table import ThingTable, plain
from rapport.world.tracks import IN_VIEW, PersonTrack
from rapport.world.unanswered import Unanswered

SHOWN = "shown"  # begins the id of a thing that is known only from being pointed at

_MAX_TAUGHT_NAMES = 8  # for one thing
_MAX_VOCABULARY = 200
_NAMES_EXPECTED = 20  # of the people met last
_ROBOT_RADIUS = 0.4  # m: a pose model takes a humanoid for a person
_LATEST = 60.0  # s; a percept that seems older than this comes after the clock was set back


@dataclass(frozen=True)
class TaughtName:
    """A name given to a thing. `owner` is the id of whoever said "my", or empty for everybody."""

    name: str
    owner: str = ""


def _names(taught: Iterable[TaughtName]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.name for each in taught))


def _usable(*numbers: float) -> bool:
    return all(abs(number) <= MAX_COORDINATE for number in numbers)  # false for NaN too


def _cleaned(thing: Thing) -> Thing:
    """A detail that is not a number is not known."""
    numbers = *(thing.size or ()), *(thing.rgb or ()), thing.yaw or 0
    if _usable(*numbers, thing.confidence, thing.position_error):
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
    """Things, people and pointings. Past `MAX_OBJECTS`, the things longest unseen are dropped.

    `things`, and the names (`taught`) and types (`retyped`) that people have given them, are by
    the thing's id. Only the memory's own methods may change them.
    """

    def __init__(self, things: Iterable[Thing] = ()) -> None:
        self.things: dict[str, Thing] = {}
        self.people = People(self.things)
        self.biographies = Biographies()
        self.unanswered = Unanswered()
        self._pointings, self._tentative = Pointings(self.people), Pointings(self.people)
        self._in_sight: set[str] = set()  # the ids of people with a name
        self._robot = FloorPose()
        self._poses: Timeline[FloorPose] = Timeline(500)
        self._view: ViewCone | None = None  # of the head camera
        self._sources = SourceFusion(self.things)
        self.places = Places(self.things)
        self.taught: dict[str, tuple[TaughtName, ...]] = {}
        self.retyped: dict[str, str] = {}
        self._table: ThingTable | None = None
        self.perceive(Percepts(0.0, tuple(things)))

    @property
    def robot(self) -> FloorPose:
        """Where the robot stands. A pose that is not made of usable numbers leaves it as it was."""
        return self._robot

    @robot.setter
    def robot(self, pose: FloorPose) -> None:
        if _usable(pose.x, pose.y, pose.yaw):
            self._robot = pose

    def move(self, pose: FloorPose, stamp: float) -> None:
        """Sets `robot`, and keeps where it was before: it may turn while words are recognised."""
        self.robot = pose
        if not self._poses.lags(stamp) or self._poses.held(stamp) != self._robot:
            self._poses.add(stamp, self._robot)

    def follow(self, world: WorldFrame, shift: Shift | None, now: float) -> bool:
        """Keeps every place true to the world frame, or else unconfirmed. True if any changed."""
        if shift:  # people and pointings are recent, and so stay where they are from the robot
            self._robot = compose(shift.transform, self._robot)
            self._poses.change(partial(compose, shift.transform))
            self._view = moved(shift.transform, self._view)
            self._pointings.shift(shift.transform)
            self._tentative.shift(shift.transform)
            self.people.shift(shift.transform)
        return self.relocate(self.places.follow(world, shift, now)) or shift is not None

    def relocate(self, things: Sequence[Thing]) -> bool:
        """Takes in what a method of `places` returns. True if there is any."""
        if things:
            self.things.update((thing.id, thing) for thing in things)
            self._table = None
        return bool(things)

    def robot_at(self, stamp: float) -> FloorPose:
        moved_since = stamp < (self._poses.latest or -math.inf)
        return (self._poses.held(stamp) if moved_since else None) or self._robot

    @property
    def person(self) -> Person | None:
        """Whom the robot deals with."""
        return self.people.focus.as_person() if self.people.focus else None

    def speaker_of(self, utterance: Utterance) -> Person | None:
        """Whom the robot deals with stands in for a speaker whom it cannot place."""
        track = self._track_of(utterance)
        return (track.as_person() if track else None) or self.person

    def speaker_id(self, utterance: Utterance) -> str:
        """The id that its speaker has now. If it names none, whom the robot deals with."""
        given = utterance.speaker_id
        track = self.people.find(given) if given else self.people.focus
        return track.id if track else given or PERSON

    def pointings_for(self, utterance: Utterance) -> tuple[Pointing, ...]:
        """Those of its speaker."""
        return self._pointings.of(self._track_of(utterance), utterance.stamp)

    def tentative_for(self, utterance: Utterance) -> tuple[Pointing, ...]:
        return self._tentative.of(self._track_of(utterance), utterance.stamp)

    def pointers(self, utterance: Utterance) -> list[PersonTrack]:
        return self._pointings.pointers(utterance.stamp, utterance.end)

    def _track_of(self, utterance: Utterance) -> PersonTrack | None:
        return self.people.find(utterance.speaker_id) or self.people.focus

    @property
    def table(self) -> ThingTable:
        if self._table is None:
            self._table = ThingTable(list(self.things.values()))
        return self._table

    def perceive(self, percepts: Percepts) -> bool:
        """Merges things by id, or by kind and place. True if anything but `last_seen` changed.

        A thing that is reported with no confidence is gone.
        """
        view = percepts.view
        if view and not _usable(*view.origin, *view.direction, view.half_angle, view.range):
            view = None
        stamp = percepts.stamp if math.isfinite(percepts.stamp) else 0.0
        percepts = replace(percepts, stamp=stamp, view=view)
        if view and math.dist(view.origin[:2], (self._robot.x, self._robot.y)) < _ROBOT_RADIUS:
            self._view = view
        changed = False
        for seen in percepts.things:
            if seen.id and _usable(*seen.position):
                changed |= self._take_in(_cleaned(seen), percepts)
        eyes = [track.position for track in self.people.tracks if track.position]
        for thing in list(self._sources.faded(percepts, eyes)):
            changed |= self._fade(thing)
        if (excess := len(self.things) - MAX_OBJECTS) > 0:
            by_age = sorted(self.things.values(), key=lambda t: (bool(t.held_by), t.last_seen))
            for thing in by_age[:excess]:
                self.forget(thing.id)
        if changed:
            self._table = None
        return changed

    def _take_in(self, seen: Thing, percepts: Percepts) -> bool:
        id = self._sources.known_id(seen, percepts.source)
        if seen.confidence <= 0 and percepts.source:
            gone = id in self.things and self._sources.withdraw(id, percepts)
            return gone and self._fade(replace(self.things[id], confidence=FAINTEST))
        if not 0 < seen.last_seen < math.inf:
            seen = replace(seen, last_seen=percepts.stamp)
        if id not in self.things and (twin := self._sources.twin_of(seen, percepts)):
            # Feelings go by the id, so one from an earlier run keeps its own.
            if (seen.position_error or twin.unconfirmed) and not twin.id.startswith(f"{SHOWN}_"):
                id = twin.id
            else:  # a source that knows its things is told of them by its own ids
                self._inherit(id, twin.id)
        known = self.things.get(id)
        if known is not None and seen.last_seen < known.last_seen <= percepts.stamp + _LATEST:
            return False
        self.things[id] = thing = self._as_taught(self._sources.fused(seen, id, percepts))
        if not thing.unconfirmed and (percepts.source or not _in_one_place(known, thing)):
            self.places.release(id)
        return known is None or replace(known, last_seen=thing.last_seen) != thing

    def _fade(self, thing: Thing) -> bool:
        """One that has been taught is kept, however faint, to be known again."""
        before = self.things.get(thing.id)
        if before is None:
            return False
        if successor := self._sources.successor_of(thing):
            self._sources.join(successor.id, into=thing.id)
            self._inherit(thing.id, successor.id)
            self.places.release(thing.id)
            thing = self._as_taught(replace(successor, id=thing.id))
        elif thing.confidence <= FAINTEST and not self.taught.get(thing.id):
            return self.forget(thing.id)
        self.things[thing.id] = thing
        return thing != before

    def _inherit(self, id: str, former: str) -> None:
        if names := self.taught.get(former):
            self.taught[id] = (*self.taught.get(id, ()), *names)[-_MAX_TAUGHT_NAMES:]
        if former in self.retyped:
            self.retyped[id] = self.retyped[former]
        self.forget(former)

    def _as_taught(self, thing: Thing) -> Thing:
        """A label that was overruled still finds the thing."""
        kind = self.retyped.get(thing.id, thing.type)
        taught = _names(self.taught.get(thing.id, ()))
        if kind == thing.type and not taught:
            return thing
        overruled = () if kind == thing.type or plain(thing.type) in UNLABELLED else (thing.type,)
        own = (name for name in (*thing.names, *overruled) if name not in taught)
        return replace(thing, type=kind, names=(*dict.fromkeys(own), *taught))

    def see(self, bodies: Bodies) -> bool:
        """True once someone has come, gone or notably moved, or has passed out of sight."""
        if not math.isfinite(bodies.stamp):
            return False
        robots = self._robots() if bodies.bodies else []
        placed = (each for each in bodies.bodies if _usable(*each.position))
        humans = [each for each in placed if not _is_among(each.position, robots)]
        self.people.see(humans, bodies.stamp, self._robot, self._view, self._pointings.recent)
        # When they were last seen is news only now that it has stopped changing.
        before, latest = self._in_sight, self.people.latest
        self._in_sight = {
            t.id for t in self.people.tracks if t.name and latest - t.seen_at < IN_VIEW
        }
        return self.people.take_change() or bool(before - self._in_sight)

    def _robots(self) -> list[Vec3]:
        return [t.position for t in self.things.values() if t.type == "robot" and not t.unconfirmed]

    def note_pointing(self, pointing: Pointing) -> None:
        """A later report with the same id replaces an earlier one."""
        times = (pointing.stamp, pointing.start, pointing.end, pointing.confidence)
        if not _usable(*pointing.origin, *pointing.direction) or not all(map(math.isfinite, times)):
            return
        if math.hypot(*pointing.direction) < 1e-9:
            return
        if pointing.body_id and _is_among(pointing.origin, self._robots()):
            return
        start = pointing.start or (pointing.stamp if not pointing.end else 0.0)
        seen = self._tentative if isinstance(pointing, TentativePointing) else self._pointings
        seen.note(replace(pointing, start=start, end=pointing.end or pointing.stamp))

    def name(self, thing_id: str, name: str, owner: str = "") -> bool:
        """Gives a thing a name that outlasts new percepts. False if nothing changed.

        A name stands for one thing, but each `owner` has a "my cup" of their own.
        """
        thing, new = self.things.get(thing_id), TaughtName(name, owner)
        if thing is None or not plain(name) or new in self.taught.get(thing_id, ()):
            return False
        if name in thing.names and not owner:
            return False
        former = [(id, each) for id, names in self.taught.items() for each in names]
        self.set_taught(thing_id, (*self.taught.get(thing_id, ()), new))
        for id, each in former:
            replaced = each.owner == owner or (id == thing_id and not each.owner)
            if replaced and plain(each.name) == plain(name):
                self._unteach(id, [other for other in self.taught[id] if other != each])
        return True

    def set_taught(self, thing_id: str, names: Iterable[TaughtName]) -> None:
        """Replaces the taught names of a thing that is known."""
        thing, before = self.things[thing_id], _names(self.taught.get(thing_id, ()))
        self.taught[thing_id] = taught = tuple(dict.fromkeys(names))[-_MAX_TAUGHT_NAMES:]
        own = (each for each in thing.names if each not in (*before, *_names(taught)))
        self.things[thing_id] = replace(thing, names=(*own, *_names(taught)))
        self._table = None

    def _unteach(self, thing_id: str, kept: Sequence[TaughtName]) -> None:
        self.set_taught(thing_id, kept)
        if thing_id.startswith(f"{SHOWN}_") and not kept:
            self.forget(thing_id)  # nothing else ever showed that it is there

    def reassign(self, former: str, owner: str) -> None:
        """Gives what is of the id `former` to the id that its owner has now."""
        self.biographies.reassign(former, owner)
        taught = [(id, each) for id, names in self.taught.items() for each in names]
        for id, each in taught:
            if each.owner == former != owner and id in self.things:
                self.name(id, each.name, owner)
                self.set_taught(id, [other for other in self.taught[id] if other != each])

    def forget_names_of(self, person: str) -> None:
        """Drops the names that the person with this id owns, and those that mention them."""
        longer = [
            id for id in self.people.names if id != person_id(person) and mentions(id, person)
        ]

        def is_theirs(name: str) -> bool:  # "Anna Maria's cup" is not Anna's
            return mentions(name, person) and not any(mentions(name, id) for id in longer)

        for thing in [each for each in self.things.values() if each.names]:
            # Rose is gone, but a rose may still be "the rose".
            named = [] if mentions(thing.type, person) else list(filter(is_theirs, thing.names))
            taught = self.taught.get(thing.id, ())
            kept = [each for each in taught if each.owner != person and each.name not in named]
            if named or len(kept) < len(taught):
                left = tuple(name for name in thing.names if name not in named)
                self.things[thing.id] = replace(thing, names=left)
                self._unteach(thing.id, kept)

    def retype(self, thing_id: str, kind: str) -> bool:
        """Gives a thing a type that outlasts new percepts. False if nothing changed."""
        if (thing := self.things.get(thing_id)) is None or not plain(kind):
            return False
        if thing_id in self.retyped:  # what was taught before was a mistake, and is no name
            thing = replace(thing, type=kind)
        self.retyped[thing_id] = kind
        before, self.things[thing_id] = self.things[thing_id], self._as_taught(thing)
        self._table = None
        return before != self.things[thing_id]

    def forget(self, id: str) -> bool:
        """Forgets a thing, or else a person. False if it was not known."""
        self.taught.pop(id, None)
        self.retyped.pop(id, None)
        if self.things.pop(id, None) is None:
            return self.people.forget(id)
        self._sources.forget(id)
        self.places.release(id)
        self._table = None
        return True

    def snapshot(self, now: float) -> Knowledge:
        things = tuple(self.things.values())
        phrases = [
            *(name for thing in things for name in thing.names),
            *(plain(thing.type) for thing in things),
            *list(self.people.names.values())[: -_NAMES_EXPECTED - 1 : -1],
            *(f"{thing.colour} {plain(thing.type)}" for thing in things if thing.colour),
        ]
        vocabulary = tuple(dict.fromkeys(filter(None, phrases)))[:_MAX_VOCABULARY]
        return Knowledge(now, things, self.people.snapshot(), vocabulary)


def _in_one_place(known: Thing | None, thing: Thing) -> bool:
    return known is not None and not known.unconfirmed and known.position == thing.position


def _is_among(position: Vec3, robots: Iterable[Vec3]) -> bool:
    return any(math.dist(position[:2], each[:2]) <= _ROBOT_RADIUS for each in robots)
