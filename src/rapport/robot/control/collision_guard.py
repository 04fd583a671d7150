"""What keeps a driving base from things and people: its laser, bumpers, camera and ears."""

import math
from collections.abc import Sequence

import numpy as np

from rapport.core.errors import InputError
from rapport.core.geometry import FloorPose, Vec3
from rapport.core.vectors import Array

_MARGIN = 0.05  # m at each side of the base
_STOPPING_GAP = 0.2  # m before the base, at any speed
_REACTION = 0.7  # s to notice and brake
_OWN_BODY = 0.9  # of the radius: nearer echoes are of the robot itself
_PERSON_STAYS = 4.0  # s for which someone who was seen is taken to be there
_MOST_SIGHTINGS = 200
_BETWEEN_LINES = 0.5  # s in which the voice may begin a line that is on its way
_LONGEST_LINE = 600.0  # s


class CollisionGuard:
    """Tells whether the base may drive on.

    `personal_space` is the gap from the base's edge to the middle of a person, in metres.
    """

    def __init__(self, radius: float, personal_space: float) -> None:
        self.radius, self.personal_space = radius, personal_space
        self.bumped = False
        self.scanned_at: float | None = None
        self._echoes: Array = np.empty((0, 2))
        self._placed = True
        self._quiet_at: float | None = None  # None without a voice that drowns a stop
        self._sightings: list[tuple[float, Vec3]] = []

    def on_scan(self, angles: Array, ranges: Array, mount: Array | None, now: float) -> None:
        """`mount` is the laser's 4x4 pose on the base. Unknown, every echo counts as ahead."""
        points = np.stack([ranges * np.cos(angles), ranges * np.sin(angles)], axis=1)
        if mount is not None:
            points = points @ mount[:2, :2].T + mount[:2, 3]
        self._echoes = points[np.hypot(*points.T) > _OWN_BODY * self.radius]
        self._placed, self.scanned_at = mount is not None, now

    def on_people(self, positions: Sequence[Vec3], now: float) -> None:
        recent = [each for each in self._sightings if abs(now - each[0]) < _PERSON_STAYS]
        self._sightings = [*recent, *((now, each) for each in positions)][-_MOST_SIGHTINGS:]

    def on_voice(self, seconds: float, now: float) -> None:
        """A voice that cannot be cancelled will talk for so long from now."""
        if not 0 <= seconds <= _LONGEST_LINE:
            raise InputError(f"send 0 to {_LONGEST_LINE:.0f} seconds")
        self._quiet_at = now + seconds + _BETWEEN_LINES

    def expect_voice(self, now: float) -> None:
        """A task comes with its announcement, and may overtake it."""
        if self._quiet_at is not None:
            self._quiet_at = max(self._quiet_at, now + _BETWEEN_LINES)

    def deafened(self, now: float) -> bool:
        """Whether the robot's own voice would drown a stop."""
        return self._quiet_at is not None and now < self._quiet_at

    def obstacle(self, speed: float) -> bool:
        """Whether the laser sees something in the way of that speed, forwards or backwards."""
        reach = _STOPPING_GAP + _REACTION * abs(speed)
        if self._placed:
            ahead, aside = math.copysign(1, speed) * self._echoes[:, 0], self._echoes[:, 1]
            beyond = np.maximum(ahead - reach, 0.0)
            near = (ahead > 0) & (np.hypot(beyond, aside) < self.radius + _MARGIN)
        else:
            near = np.hypot(*self._echoes.T) < self.radius + reach
        return bool(near.any())  # Pepper's beams are so few that a leg may give one echo

    def person(self, pose: FloorPose, speed: float, now: float) -> bool:
        """Whether driving on would take it further into someone's personal space."""
        heading = pose.yaw + math.pi if speed < 0 else pose.yaw
        for seen_at, (x, y, _) in self._sightings:
            dx, dy = x - pose.x, y - pose.y
            towards = dx * math.cos(heading) + dy * math.sin(heading) > 0
            near = math.hypot(dx, dy) < self.radius + self.personal_space
            if towards and near and abs(now - seen_at) < _PERSON_STAYS:
                return True
        return False
