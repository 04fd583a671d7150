"""Joint attention: a glance at what someone points at, and back."""

import math
from dataclasses import dataclass

import numpy as np

from rapport.core.bodies import Pointing
from rapport.core.geometry import Vec3, angle_between, unit3, vec3
from rapport.decision.outputs import Glance, Outbox
from rapport.decision.state.beliefs import Beliefs

# The head carries the camera, so it stays on the person while a second pointing may follow.
_HELD = 1.5  # s
_GLANCE = 1.5  # s
_FRESH = 1.0  # s since the pointing was seen
_AGAIN = 10.0  # s before it looks the same way again
_SAME_WAY = 0.35  # rad
_FURTHEST = 4.0  # m along a ray that meets nothing
_AT_THE_ROBOT = 0.5  # m along the floor


@dataclass
class JointAttention:
    """Follows a held pointing with the head, once, and then looks at the person again."""

    _beliefs: Beliefs
    _outbox: Outbox

    def __post_init__(self) -> None:
        self.wake_at: float | None = None  # when it looks back
        self._followed: Pointing | None = None

    def advance(self, now: float) -> None:
        # Far beyond the glance's length, the clock has been set back.
        if self._followed and self.wake_at is not None and not 0 < self.wake_at - now < _AGAIN:
            self.wake_at = None
            people, origin = self._beliefs.interlocutors.people, self._followed.origin
            if person := min(people, key=lambda p: math.dist(p.position, origin), default=None):
                self._outbox.request(Glance(person.position))

    def on_pointing(self, pointing: Pointing, now: float) -> None:
        """Call it only while the head is free: nobody speaks, and the robot has nothing to do."""
        held = pointing.ongoing and pointing.end - pointing.start >= _HELD
        way, last = unit3(pointing.direction), self._followed
        if not (held and way and pointing.body_id and abs(now - pointing.end) < _FRESH):
            return
        recent = last and abs(pointing.end - last.end) < _AGAIN
        if last and recent and angle_between(last.direction, way) < _SAME_WAY:
            self._followed = pointing
            return
        target, pose = self._target(pointing.origin, way), self._beliefs.pose
        to_robot = (pose.x - pointing.origin[0], pose.y - pointing.origin[1], 0.0)
        at_it = math.dist(target[:2], (pose.x, pose.y)) < _AT_THE_ROBOT
        if not (at_it or angle_between(to_robot, way) < _SAME_WAY):
            self._followed, self.wake_at = pointing, now + _GLANCE
            self._outbox.request(Glance(target))

    def _target(self, origin: Vec3, way: Vec3) -> Vec3:
        """The known thing nearest to the ray, or else where it meets the floor."""
        misses = [
            (angle_between(vec3(np.subtract(thing.position, origin)), way), thing.position)
            for thing in self._beliefs.things.values()
            if not (thing.unconfirmed or thing.held_by)
        ]
        miss, position = min(misses, default=(math.inf, origin))
        if miss < _SAME_WAY:
            return position
        reach = origin[2] / -way[2] if way[2] < 0 else math.inf
        return vec3(np.add(origin, np.multiply(way, min(reach, _FURTHEST))))
