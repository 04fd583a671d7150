"""How robots share the floor.

A robot sets off only on a route that is clear of all that the other has still to drive, and waits
only for one that is getting on with something. So they neither collide nor wait for each other.
"""

import math

from rapport.core.vectors import Array, length
from rapport.robot.control.boxes import Box
from rapport.robot.control.tasks import Ticks
from rapport.sim.body import BASE_RADIUS, TICK, SimulatedBody
from rapport.sim.room import Room

_PASSING = 2 * BASE_RADIUS + 0.12  # between centres; less than routes keep from a standing robot
_PATIENCE = 30.0  # s, for a robot that works where this one needs to be
_SECOND_LOOK = 1.0  # s


class Traffic:
    """Has one robot wait for the others."""

    def __init__(self, body: SimulatedBody, room: Room) -> None:
        self._body, self._others = body, room.others(body)
        self._patience = _PATIENCE

    def begin_task(self) -> None:
        self._patience = _PATIENCE
        self._body.working, self._body.claimed = True, None

    def end_task(self) -> None:
        self._body.working, self._body.claimed = False, None

    def crosses(self, route: Array) -> bool:
        """Whether the route comes near to where another robot is driving."""
        ways = (other.way for other in self._others if other.drive)
        return len(route) > 1 and any(length(w[:, None] - route).min() < _PASSING for w in ways)

    def give_way(self, route: Array) -> Ticks:
        while self.crosses(route):
            yield

    def keep_clear(self, place: Box) -> Ticks:
        """Until no other robot has still to drive through the place."""
        while any(o.drive and place.distance(o.way).min() < BASE_RADIUS for o in self._others):
            yield

    @property
    def may_clear(self) -> bool:
        """Whether a way that is barred now is worth waiting for."""
        return self._patience > 0 and any(other.working for other in self._others)

    def stand_by(self) -> Ticks:
        """For a moment, after which the way is looked for again."""
        self._patience -= _SECOND_LOOK
        self._body.working = False
        yield from [None] * math.ceil(_SECOND_LOOK / TICK)
        self._body.working = True
