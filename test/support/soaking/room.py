"""A cheap room for long runs: things, people who come and go, and a body that takes its time."""

import math
import random
from dataclasses import dataclass, replace

from rapport.core.bodies import Bodies, Body
from rapport.core.geometry import FloorPose, Vec3
from rapport.core.tasks import Outcome, Status, Task
from rapport.core.things import PERSON, ROBOT, Percepts, Thing

KINDS = ("cup", "ball", "book", "apple", "bottle", "hammer", "clip", "lamp", "box", "plate")
FURNITURE = ("table", "shelf", "desk", "sofa")
COLOURS = ("red", "green", "blue", "yellow", "white", "black")

_SPEED = 0.6  # m/s
_SIGHT = 3.0  # m
_MISHAP = 0.04  # the share of tasks that fail for no reason that the mind could know
_MISHAPS: tuple[Status, ...] = ("no_path", "out_of_reach", "failed", "timed_out")
_SYLLABLES = ("Al", "Bo", "Ca", "Di", "El", "Fa", "Gu", "Ha", "Jo", "Ki", "Lu", "Mo", "Ni", "Ra")


@dataclass
class Visitor:
    name: str
    lies: bool
    place: Vec3 = (0.0, 0.0, 0.0)
    body_id: str = ""
    introduced: bool = False


class Room:
    def __init__(self, rng: random.Random, things: int, people: int) -> None:
        self._rng, self._side = rng, 1.5 + math.sqrt(things) / 2
        self.robot, self.held = FloorPose(), ""
        self.things = {f"o{n}": self._new_thing(n) for n in range(things)}
        names = [f"{a}{b.lower()}nka" for a in _SYLLABLES for b in _SYLLABLES]
        self.away = [Visitor(name, n % 3 == 0) for n, name in enumerate(names[: 6 * people])]
        self.here: list[Visitor] = []
        self._most, self._bodies = people, 0
        # Seats round the room, far enough apart for a tracker.
        radius = max(self._side, 0.3 * people)
        angles = (math.tau * n / (people + 3) for n in range(people + 3))
        self._free: list[Vec3] = [(radius * math.cos(a), radius * math.sin(a), 1.6) for a in angles]
        self.enter()

    def enter(self) -> None:
        if len(self.here) < self._most:
            visitor = self.away.pop(self._rng.randrange(len(self.away)))
            self._bodies += 1
            visitor.place, visitor.body_id = self._free.pop(0), f"body_{self._bodies}"
            visitor.introduced = False
            self.here.append(visitor)

    def leave(self) -> None:
        if len(self.here) > 1:
            visitor = self.here.pop(self._rng.randrange(len(self.here)))
            self._free.append(visitor.place)
            self.away.append(visitor)

    def bodies(self, now: float) -> Bodies:
        """As a fixed camera that sees the whole room gives them."""
        robot = self.robot
        seen = (
            Body(v.body_id, v.place, (robot.x - v.place[0], robot.y - v.place[1], 0.0))
            for v in sorted(self.here, key=lambda v: math.dist(v.place[:2], (robot.x, robot.y)))
        )
        return Bodies(now, tuple(seen))

    def percepts(self, now: float, everything: bool = False) -> Percepts:
        near = (t for t in self.things.values() if everything or self._gap(t.position) < _SIGHT)
        return Percepts(now, tuple(near), "room")

    def shift(self, id: str) -> None:
        if not (self.things[id].fixed or id == self.held):
            self._change(id, position=self._somewhere(), held_by="")

    def set_states(self, id: str, states: tuple[str, ...]) -> None:
        self._change(id, states=states)

    def seconds_for(self, task: Task) -> float:
        way = self._gap(task.target.position) if task.skill == "go" and task.target else 0.0
        return 2.0 + way / _SPEED + 6.0 * (task.skill == "scan")

    def perform(self, task: Task) -> Outcome:
        if self._rng.random() < _MISHAP:
            return Outcome(self._rng.choice(_MISHAPS), task.id)
        thing = self.things.get(task.object.id) if task.object else None
        status = self._handle(task, thing) if thing else self._move(task)
        return Outcome(status, task.id, thing.id if thing and status == "hurt" else "")

    def _move(self, task: Task) -> Status:
        if task.object:
            return "not_found"
        if task.target and task.skill in ("go", "retreat"):
            x, y, _ = task.target.position
            off = 0.6 if task.skill == "go" else (task.amount or 1.5) + 0.1
            angle = math.atan2(self.robot.y - y, self.robot.x - x)
            self.robot = FloorPose(x + off * math.cos(angle), y + off * math.sin(angle), 0.0)
            thing = self.things.get(task.target.id)
            if thing and thing.id != self.held and math.dist(thing.position[:2], (x, y)) > 1:
                return "not_found"
        return "done"

    def _handle(self, task: Task, thing: Thing) -> Status:
        if task.skill in ("put", "give", "plug"):
            if self.held != thing.id:
                return "not_held"
            self.held, at = "", (self.robot.x + 0.4, self.robot.y, 0.7)
            self._change(thing.id, position=at, held_by=PERSON * (task.skill == "give"))
            return "done"
        if self.held != thing.id and self._gap(thing.position) > 1.5:
            return "not_found"
        if "electrified" in thing.states:
            return "hurt"
        if task.skill == "set":
            self._change(thing.id, states=(task.state or "on",))
        elif self.held:
            return "hands_full"
        else:
            self.held = thing.id
            self._change(thing.id, held_by=ROBOT)
        return "done"

    def _change(self, id: str, **changes: object) -> None:
        self.things[id] = replace(self.things[id], **changes)  # type: ignore[arg-type]

    def _gap(self, position: Vec3) -> float:
        return math.dist((self.robot.x, self.robot.y), position[:2])

    def _somewhere(self) -> Vec3:
        x, y = (self._rng.uniform(-self._side, self._side) for _ in range(2))
        return x, y, 0.7

    def _new_thing(self, number: int) -> Thing:
        big = number % 5 == 0
        kind = self._rng.choice(FURNITURE if big else KINDS)
        size = (1.0, 0.7, 0.7) if big else (0.1, 0.1, 0.1)
        colour = self._rng.choice(COLOURS)
        return Thing(f"o{number}", kind, self._somewhere(), colour=colour, size=size, fixed=big)
