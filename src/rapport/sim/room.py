"""The things, the robots and the person: where they are, and what holds each thing up."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rapport.core.errors import InputError
from rapport.core.geometry import vec3
from rapport.core.rooms import is_room, is_wall
from rapport.core.scene import Scene
from rapport.core.shapes import shape_of
from rapport.core.things import PERSON, Thing
from rapport.core.vectors import Array, length
from rapport.robot.control.boxes import Box, turned
from rapport.robot.control.surroundings import box_of, own_size, person_box, solid_of
from rapport.sim.body import SimulatedBody
from rapport.sim.figure import PersonPose

MAX_THINGS = 500

_RESTING_GAP = 0.06  # a thing this far above another still rests on it
_STAND_SECONDS = 0.5
_DRAWING_SPEED = 0.9  # m/s at which a person draws in what they are given


@dataclass(frozen=True)
class Stand:
    """A slim pillar under a thing that nothing else holds up."""

    x: float
    y: float
    height: float
    radius: float


class Room:
    """The ground truth of the simulation, in the world's frame, in metres and radians.

    `spins` are how far each thing is turned from its yaw in the scene, while it is carried.
    `stands` are how far each stand has risen, from 0 to 1. `revision` counts visible changes.
    `people` are those in the room, and `addressed` is the one whom a robot's task is about.
    Where there are several `bodies`, each is also among the `things` and `boxes`, by its name.
    """

    def __init__(self, scene: Scene, bodies: Sequence[SimulatedBody]) -> None:
        if len(scene.objects) > MAX_THINGS:
            count = len(scene.objects)
            raise InputError(f"the scene has {count} objects; the simulator takes {MAX_THINGS}")
        self.things = {thing.id: thing for thing in scene.things()}
        self.people = {PERSON: PersonPose()}
        self.addressed = self.last_speaker = PERSON
        self._last_poses = dict(self.people)
        self._holders: dict[str, str] = {}
        self.spins = dict.fromkeys(self.things, 0.0)
        self.own_sizes = {thing.id: own_size(thing) for thing in self.things.values()}
        self.boxes = {id: box_of(t) for id, t in self.things.items()}
        self._rooms = {id for id, thing in self.things.items() if is_room(thing)}
        self._walls = [id for id, thing in self.things.items() if is_wall(thing)]
        self.bodies = {body.name: body for body in bodies}
        self.follow_robots()
        self.revision = 0
        self.sways = 0  # those revisions that only moved a held thing with a gesture
        self._hosts: dict[str, str] = {}
        self._drawn_in: dict[str, Array] = {}
        self._needed_stands = self._find_stands()
        self.stands = dict.fromkeys(self._needed_stands, 1.0)

    @property
    def person(self) -> PersonPose:
        """The one who is addressed; if they have left, as they last stood."""
        return self._last_poses[self.addressed]

    @property
    def places(self) -> dict[str, tuple[float, float]]:
        """Of all who are in the room."""
        return {name: (pose.stance.x, pose.stance.y) for name, pose in self.people.items()}

    @property
    def walls(self) -> list[Box]:
        return [self.boxes[id] for id in self._walls]

    @property
    def person_box(self) -> Box:
        return person_box(np.array([self.person.stance.x, self.person.stance.y]))

    @property
    def people_boxes(self) -> list[Box]:
        return [person_box(np.array(place)) for place in self.places.values()]

    def who_is_at(self, position: Sequence[float]) -> str:
        """Whoever stands nearest, or last stood there. A lone person is meant wherever they are."""

        def gap(name: str) -> float:
            at = self._last_poses[name].stance
            return math.dist((at.x, at.y), position[:2]) + (0 if name in self.people else 0.5)

        return min(self._last_poses, key=gap)

    def cast_people(self, poses: Mapping[str, PersonPose]) -> None:
        """In place of the usual person. The first is addressed until someone speaks."""
        self.people, self._last_poses = dict(poses), dict(poses)
        self.addressed = self.last_speaker = next(iter(poses))

    def held_by_person(self, name: str) -> list[Thing]:
        held = (thing for thing in self.things.values() if thing.held_by == PERSON)
        return [thing for thing in held if self._holders.get(thing.id, name) == name]

    @property
    def settled(self) -> bool:
        return not self._drawn_in and self.stands == dict.fromkeys(self._needed_stands, 1.0)

    def with_riders(self, id: str) -> list[str]:
        """The thing, and all that travels with it. Empty for no thing."""
        group = [id] if id else []
        for member in group:
            group.extend(rider for rider, host in self._hosts.items() if host == member)
        return group

    def standing(self) -> dict[str, Box]:
        """The things that nobody carries. Rooms are not among them."""
        holders = [thing.id for thing in self.things.values() if thing.held_by]
        carried = {id for holder in holders for id in self.with_riders(holder)}
        return {id: self.boxes[id] for id in self.own_sizes if id not in carried | self._rooms}

    def others(self, body: SimulatedBody) -> list[SimulatedBody]:
        return [other for other in self.bodies.values() if other is not body]

    def follow_robots(self) -> None:
        """Brings the things that stand for robots up to date."""
        for name, body in self.bodies.items() if len(self.bodies) > 1 else ():
            at = (body.base.x, body.base.y, body.size[2] / 2)
            self.boxes[name] = Box.around(at, body.size)
            self.things[name] = Thing(
                name, "robot", at, (name,), size=body.size, yaw=body.base.yaw, fixed=True
            )

    def solids(self) -> Iterator[Box]:
        """What blocks a hand."""
        return (solid_of(self.things[id], box) for id, box in self.standing().items())

    def surface(self, id: str) -> float:
        """The height at which things rest on, or in, this one."""
        box = self.boxes[id]
        return float(box.low[2] + shape_of(self.things[id]).surface * box.size[2])

    def move(self, id: str, position: Array, spin: float = 0.0) -> None:
        pivot, turn = np.array(self.things[id].position), spin - self.spins[id]
        if abs(turn) < 1e-9 and np.abs(pivot - position).max() < 1e-9:
            return
        for member in self.with_riders(id):
            centre = turned(self.things[member].position - pivot, turn) + position
            self.boxes[member] = Box.around(centre, self.boxes[member].size)
            self.spins[member] += turn
            self.things[member] = replace(self.things[member], position=vec3(centre))
        self.revision += 1

    def pick_up(self, body: SimulatedBody, id: str) -> None:
        self._hosts.pop(id, None)
        self._drawn_in.pop(id, None)
        body.held = body.handled = id
        self._hand_over(id, held_by=body.name, attached_to="")

    def let_go(
        self, body: SimulatedBody, host: str = "", plugged: bool = False, held_by: str = ""
    ) -> None:
        id = body.handled = body.held
        body.held = ""
        if host:
            self._hosts[id] = host
        self._hand_over(id, held_by=held_by, attached_to=host if plugged else "")

    def hand_to_person(self, body: SimulatedBody, place: Array) -> None:
        """The held thing becomes theirs at once, and they draw it in to `place`."""
        self._drawn_in[body.held] = place
        self._holders[body.held] = self.addressed
        self.let_go(body, held_by=PERSON)

    def put_at(self, id: str, position: Array) -> None:
        """At once, and free of whatever had it."""
        self._hosts.pop(id, None)
        self._drawn_in.pop(id, None)
        self.move(id, position, self.spins[id])
        self._hand_over(id, held_by="", attached_to="")

    def set_states(self, id: str, states: Iterable[str]) -> None:
        self.things[id] = replace(self.things[id], states=tuple(dict.fromkeys(states)))
        self.revision += 1

    def place_person(self, pose: PersonPose, name: str = "") -> None:
        """What they were given goes with them. With no name, it is the one who is addressed."""
        name = name or self.addressed
        before, after = self._last_poses[name].stance, pose.stance
        self.people[name] = self._last_poses[name] = pose

        def carried(place: Array) -> Array:
            offset = turned(place - (before.x, before.y, 0), after.yaw - before.yaw)
            return np.asarray(offset + np.array([after.x, after.y, 0]))

        for thing in self.held_by_person(name) if after != before else ():
            if thing.id in self._drawn_in:
                self._drawn_in[thing.id] = carried(self._drawn_in[thing.id])
            self.move(thing.id, carried(np.array(thing.position)))

    def remove_person(self, name: str) -> None:
        """They leave what they were given where they stood."""
        for thing in self.held_by_person(name):
            self.put_at(thing.id, np.array(thing.position))
        self.people.pop(name, None)

    def step(self, seconds: float) -> None:
        """Stands rise under what was put down, and sink from under what was taken."""
        if self.settled:
            return
        for id, place in list(self._drawn_in.items()):
            way = place - self.things[id].position
            if (share := seconds * _DRAWING_SPEED / max(float(length(way)), 1e-9)) >= 1:
                del self._drawn_in[id]
            self.move(id, self.things[id].position + min(share, 1.0) * way)
        change = seconds / _STAND_SECONDS
        sinking = {stand: up - change / 2 for stand, up in self.stands.items() if up > change / 2}
        rising = {s: min(self.stands.get(s, 0.0) + change, 1.0) for s in self._needed_stands}
        self.stands = sinking | rising
        self.revision += 1

    def _hand_over(self, id: str, held_by: str, attached_to: str) -> None:
        self.things[id] = replace(self.things[id], held_by=held_by, attached_to=attached_to)
        self._needed_stands = self._find_stands()
        self.revision += 1

    def _find_stands(self) -> list[Stand]:
        boxes = self.standing()
        lows = np.array([box.low for box in boxes.values()]).reshape(-1, 3)
        highs = np.array([box.high for box in boxes.values()]).reshape(-1, 3)
        stands = []
        for id, box in boxes.items():
            (x, y, _), bottom = box.centre, box.low[2]
            around = ((lows[:, :2] <= (x, y)) & (highs[:, :2] >= (x, y))).all(axis=1)
            below = (lows[:, 2] < bottom - 0.01) & (highs[:, 2] > bottom - _RESTING_GAP)
            if bottom > _RESTING_GAP and id not in self._hosts and not (around & below).any():
                radius = np.clip(box.size[:2].max() * 0.6, 0.05, 0.12)
                stands.append(Stand(float(x), float(y), float(bottom), float(radius)))
        return stands
