"""Knows someone again who walks with the robot, from where they can have got to unseen."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from rapport.core.events import Intention
from rapport.core.geometry import FloorPose, Vec3
from rapport.core.vectors import Array, dot, length
from rapport.robot.frames.rigid import moved_point
from rapport.world.tracks import PACE, PersonTrack

BETWEEN_LEGS = ("attend", "look", "turn")  # skills that do not end a walk together

# Lengths are in metres, along the floor.
_STEP = 0.2  # between the points of a trail
_ON_TRAIL = 0.7  # the robot itself passes people more widely
_PASSED = 0.6  # behind the robot, at least
_FARTHEST_AHEAD = 4.0  # that someone whom it follows gets, from where they were lost
_SAME_HEIGHT = 0.3
_LOST_AHEAD = 15.0  # s after which someone whom it follows may be anywhere


class Trail:
    """Where the robot has driven lately."""

    def __init__(self) -> None:
        self._points: deque[tuple[float, Vec3]] = deque(maxlen=500)  # with when it left each

    def add(self, robot: FloorPose, stamp: float) -> None:
        here = robot.x, robot.y, 0.0
        if self._points and math.dist(self._points[-1][1], here) < _STEP:
            here = self._points.pop()[1]
        self._points.append((stamp, here))

    def shift(self, transform: FloorPose) -> None:
        points = [(stamp, moved_point(transform, at)) for stamp, at in self._points]
        self._points = deque(points, self._points.maxlen)

    def gap(self, position: Vec3, track: PersonTrack) -> float:
        """From the way that they would have taken after the robot, since they were last seen."""
        if track.position is None or not self._points:
            return math.inf
        points = np.array([at[:2] for _, at in self._points])
        since = sum(stamp < track.seen_at for stamp, _ in self._points)
        # Someone who lags was last seen by a part that the robot had passed before.
        join = int(np.argmin(length(points[: since + 1][::-1] - track.position[:2])))
        way = np.vstack([track.position[:2], points[min(since, len(points) - 1) - join :]])
        place = np.array(position[:2])
        nearest = _nearest_on(way, place)
        behind = length(nearest - points[-1]) > _PASSED
        return float(length(nearest - place)[behind].min(initial=math.inf))


@dataclass
class Escort:
    """Someone whom the robot `leads`, or else follows."""

    track: PersonTrack
    leads: bool

    def miss(self, stamp: float, robot: FloorPose) -> None:
        """A frame without them. Someone whom it follows has left, once they may be anywhere."""
        self.track.miss(stamp, robot, None, expected=False)
        if not self.leads and self.track.sightings and stamp - self.track.seen_at >= _LOST_AHEAD:
            self.track.end(stamp)

    def among(self, others: Iterable[PersonTrack], trail: Trail, now: float) -> PersonTrack | None:
        """The one in view who must be they. None while two could be.

        Whoever was known before they were lost is someone else.
        """
        own = self.track
        fresh = (t for t in others if t.first_seen > own.seen_at and not (t.name or t.spoke))
        fitting = [each for each in fresh if self._may_be(each, trail, now)]
        one = fitting[0] if len(fitting) == 1 else None
        return one if one and one.credible and one.in_view else None

    def _may_be(self, other: PersonTrack, trail: Trail, now: float) -> bool:
        own, elapsed = self.track, now - self.track.seen_at
        if own.position is None or other.position is None or other.stances & {"sitting", "lying"}:
            return False
        taller = other.position[2] - own.position[2]
        may_have_risen = "standing" not in own.stances
        if taller < -_SAME_HEIGHT or (taller > _SAME_HEIGHT and not may_have_risen):
            return False
        way = math.dist(own.position[:2], other.position[:2])
        if way > _ON_TRAIL + PACE * elapsed:
            return False
        if self.leads:
            return trail.gap(other.position, own) < _ON_TRAIL
        return way < _FARTHEST_AHEAD and elapsed < _LOST_AHEAD


def companion_in(intention: Intention) -> tuple[str, bool] | None:
    """Whom the robot walks with, and whether it leads. None is that nothing changes."""
    task = next(iter(intention.plan), None)
    if task and task.skill == "go" and task.object and task.object.kind == "person":
        return task.object.id, True
    if leader := next((goal.about for goal in intention.goals if goal.name == "follow"), ""):
        return leader, False
    pauses = task.skill in BETWEEN_LEGS if task else intention.activity != "idle"
    return None if pauses else ("", False)


def _nearest_on(way: Array, place: Array) -> Array:
    """The nearest point of each of the way's segments."""
    starts, spans = way[:-1], np.diff(way, axis=0)
    shares = (dot(place - starts, spans) / np.maximum(dot(spans, spans), 1e-9)).clip(0, 1)
    return np.asarray(starts + shares[:, None] * spans)
