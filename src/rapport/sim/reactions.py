"""What simulated people do of their own accord, as they hear what a robot is about."""

import math
from collections.abc import Mapping

import numpy as np

from rapport.core.events import Intention
from rapport.core.things import Referent
from rapport.sim.actor import Actor
from rapport.sim.robot import SimulatedRobot
from rapport.sim.room import Room
from rapport.sim.walking import Follower

_BETWEEN_LEGS = ("attend", "look", "turn")  # skills that do not end the guiding
_CLOSE = 2.2  # m, within which the robot has come up to someone


class Reactions:
    """They follow a robot that leads them, and turn to one that comes up and speaks."""

    def __init__(self, room: Room, robot: SimulatedRobot, actors: Mapping[str, Actor]) -> None:
        self._room, self._robot, self._actors = room, robot, actors
        self._follower: Follower | None = None
        self._led = ""  # the robot's id for them
        self._approached = ""

    def on_intention(self, intention: Intention, now: float) -> None:
        task = self._robot.hardware.asked = next(iter(intention.plan), None)
        if task and task.skill == "go" and task.object and task.object.kind == "person":
            if not (self._follower and self._led == task.object.id):
                self._lead(task.object, now)
        elif intention.activity == "idle" or (task and task.skill not in _BETWEEN_LEGS):
            self._let_go(now)
        if task and task.skill == "go" and task.target and task.target.kind == "person":
            self._approached = self._room.who_is_at(task.target.position)

    def on_line(self, now: float) -> None:
        place = self._room.places.get(self._approached)
        if place and math.dist(place, self._robot.body.position) < _CLOSE:
            self._actors[self._approached].face(None, now)
            self._approached = ""

    def cue(self, name: str) -> None:
        """The script has them walk or leave, which comes before following."""
        if self._follower and self._follower.name == name:
            self._follower.stay()

    def move(self, now: float) -> None:
        follower = self._follower
        if follower and follower.name in self._room.people:
            place = follower.step(np.array(self._robot.body.position), now)
            if place is not None:
                self._actors[follower.name].step_to(place, now)

    def _lead(self, person: Referent, now: float) -> None:
        name = self._room.who_is_at(person.position)
        robot, actor = np.array(self._robot.body.position), self._actors[name]
        self._follower, self._led = Follower(self._room, name, robot, actor.pace, now), person.id
        actor.face(None, now)

    def _let_go(self, now: float) -> None:
        follower, self._follower = self._follower, None
        if follower and follower.name in self._room.people:
            way = follower.way_aside()
            if way is not None:
                self._actors[follower.name].walk(way, now)
