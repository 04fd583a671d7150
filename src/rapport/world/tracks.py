"""Follows people from frame to frame and from camera to camera, by where they are."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from rapport.core.absence import is_well_inside
from rapport.core.bodies import FACE_AHEAD, VIEWPOINT, Body
from rapport.core.errands import Stance
from rapport.core.geometry import FloorPose, Vec3, bearing, wrap_angle
from rapport.core.things import Person, ViewCone
from rapport.robot.frames.rigid import compose, moved_point
from rapport.world.stances import StanceFilter

IN_VIEW = 1.0  # s since a body was last seen
CREDIBLE = 3  # frames; a pose model sees a body in clutter for one or two
STILL_THERE = 300.0  # s for which someone out of view is taken to have stayed where they were
PACE = 1.5  # m/s of someone who walks briskly

_SAME_PLACE = 0.7  # m along the floor; two cameras differ by less
_STEP, _STOOD = 0.3, 1.0  # m that show a walk, and s without one that show its end
_SAME_BEARING = 0.35  # rad between a voice and the body that then comes into view
_MISSES = 3  # frames
_MISSED_IN_VIEW, _MISSED_AHEAD = 2.0, 15.0  # s, with and without knowing where the head looks
_TOO_NEAR = 1.2  # m, within which a camera holds too little of a body to find it
_SURE_RANGE = 4.0  # m, within which a camera finds a body at the first look
_GLANCES, _GLANCED = 4, 0.9  # frames and s in all, of fresh looks at an empty place
_LONGEST_FRAME = 0.5  # s
_ACROSS, _UP = 0.85, 0.6  # of the view's half angle, within which a face is in the picture
_MIDDLE = 0.55  # likewise, within which a body is found at once
_CHEST_ERROR = 0.5  # rad between a chest and its face
_BEFORE_WORDS = 0.3  # s
_STALE_FACE = 1.5  # s
_FACING_SHARE = 0.35  # of the time that they speak; people look away to think

Hidden = Callable[["PersonTrack", ViewCone], bool]


@dataclass(frozen=True)
class FaceSample:
    """A face at `position` was turned `away` from the bearing `to_robot`. All in radians."""

    stamp: float
    position: Vec3
    to_robot: float
    away: float
    error: float


@dataclass(eq=False)
class PersonTrack:
    """Someone who has been seen or heard. With no `position`, they have only typed."""

    id: str
    position: Vec3 | None = None
    name: str = ""
    yaw: float | None = None
    body_ids: deque[str] = field(default_factory=lambda: deque(maxlen=3))  # the latest last
    sightings: int = 0
    first_seen: float = math.inf
    seen_at: float = -math.inf
    seen_from: FloorPose = field(default_factory=FloorPose)
    heard_from: Vec3 | None = None  # where the robot stood, if `position` is a guess from a voice
    spoke: deque[tuple[float, float]] = field(default_factory=lambda: deque(maxlen=8))
    together: int = 0  # frames that had someone else as well
    unseen: deque[tuple[float, float]] = field(default_factory=lambda: deque(maxlen=8))
    badge: tuple[str, float] = "", -math.inf  # the id on it, and when it was last seen
    faces: deque[FaceSample] = field(default_factory=lambda: deque(maxlen=400))
    stances: frozenset[Stance] = frozenset()  # as last seen
    _before: Vec3 | None = None  # the place one frame earlier
    _lost: bool = False
    _misses: int = 0
    _gone_at: float = math.inf
    _away: bool = False  # the camera has been turned elsewhere since they were seen
    _halt: tuple[Vec3 | None, float] = None, -math.inf  # where they last stepped to, and when
    _glances: tuple[int, float] = 0, 0.0
    _stances: StanceFilter = field(default_factory=StanceFilter)

    @property
    def known_at(self) -> float:
        return max(self.seen_at, self.spoke[-1][1] if self.spoke else -math.inf)

    @property
    def credible(self) -> bool:
        return self.sightings >= CREDIBLE or bool(self.spoke or self.name)

    @property
    def lost_spans(self) -> list[tuple[float, float]]:
        """From when to when cameras ran and did not show them."""
        return [*self.unseen, (self.seen_at, math.inf)] if self._lost else list(self.unseen)

    @property
    def in_view(self) -> bool:
        """In the last frame."""
        return self.sightings > 0 and not self._lost

    def distance_from(self, robot: FloorPose) -> float:
        """Along the floor. Infinite if they have no place."""
        return math.dist(self.position[:2], (robot.x, robot.y)) if self.position else math.inf

    def face_during(self, start: float, end: float) -> FaceSample | None:
        """How they faced while they spoke. None if no camera showed it."""
        until = [each for each in self.faces if start - _STALE_FACE <= each.stamp <= end]
        during = [each for each in until if each.stamp >= start - _BEFORE_WORDS] or until[-1:]
        during.sort(key=lambda each: abs(each.away))
        return during[int(_FACING_SHARE * len(during))] if during else None

    def has_left(self, now: float) -> bool:
        """The robot has looked at their place for a while, and it was empty."""
        return self._misses >= _MISSES and now >= self._gone_at

    def as_person(self) -> Person | None:
        if self.position is None:
            return None
        body_id = self.body_ids[-1] if self.body_ids else ""
        return Person(self.id, self.position, self.name, body_id, self.yaw, max(self.known_at, 0.0))

    def was_left(self, robot: FloorPose) -> bool:
        """Whether the robot has turned or driven away from them, and not they from it."""
        return self._away and (self._moved(robot) or _turned(robot, self.seen_from) > 0.5)

    def see(
        self, body: Body, stamp: float, robot: FloorPose, alone: bool, pointing: bool = False
    ) -> None:
        if body.id in self.body_ids:
            self.body_ids.remove(body.id)
        self.body_ids.append(body.id)
        if self._lost and stamp - self.seen_at > IN_VIEW:
            self.unseen.append((self.seen_at, stamp))
        self.sightings += 1
        if not alone:
            self.together += 1
        self._lost, self._misses, self._gone_at = False, 0, math.inf
        self._away, self._glances, self.first_seen = False, (0, 0.0), min(self.first_seen, stamp)
        if stamp >= self.seen_at:  # else it is from a slower camera
            x, y, _ = body.facing or (0.0, 0.0, 0.0)
            self.yaw = math.atan2(y, x) if math.isfinite(x + y) and (x or y) else None
            self._before = self.position
            self.position, self.seen_at, self.seen_from = body.position, stamp, robot
            self.heard_from = None
            if self._halt[0] is None or math.dist(self._halt[0], body.position) > _STEP:
                self._halt = body.position, stamp if self._halt[0] else -math.inf
            self.stances = self._stances.update(body, stamp, pointing)
            if face := _face_of(body, stamp, robot):
                self.faces.append(face)

    def miss(
        self, stamp: float, robot: FloorPose, view: ViewCone | None, expected: bool = True
    ) -> None:
        self._lost = self.sightings > 0
        if self.has_left(stamp):
            return
        if expected and self._should_show(robot, view):
            self._misses += 1
            patience = _MISSED_IN_VIEW if view else _MISSED_AHEAD
            self._gone_at = min(self._gone_at, stamp + patience)
        else:
            self._misses, self._gone_at = 0, math.inf

    def glance(self, stamp: float, seconds: float, view: ViewCone, hidden: Hidden) -> None:
        """A frame without them, `seconds` after the last, from wherever the robot is now.

        Someone who is lost while the camera stays on them may only be hidden, and is for `miss`.
        """
        at = self.position
        if at is None or self.heard_from or not self.sightings or self.has_left(stamp):
            return
        self._away |= not _frames(view, at, _ACROSS)
        fresh = self._away and stamp - self.seen_at > IN_VIEW
        if fresh and _frames(view, at, _MIDDLE) and not hidden(self, view):
            frames, looked = self._glances
            self._glances = frames, looked = frames + 1, looked + min(seconds, _LONGEST_FRAME)
            if frames >= _GLANCES and looked >= _GLANCED:
                self.end(stamp)

    def end(self, stamp: float) -> None:
        """They have left, unless their body comes back at once."""
        self._misses, self._gone_at = _MISSES, min(self._gone_at, stamp)

    def shift(self, transform: FloorPose) -> None:
        self.position = self.position and moved_point(transform, self.position)
        self.heard_from = self.heard_from and moved_point(transform, self.heard_from)
        self.seen_from, self._before = compose(transform, self.seen_from), None
        self.faces.clear()
        if self.yaw is not None:
            self.yaw = wrap_angle(self.yaw + transform.yaw)

    def restart_at(self, stamp: float) -> None:
        """The clock has been set back."""
        self.seen_at, self._misses, self._gone_at = min(self.seen_at, stamp), 0, math.inf
        self.spoke = deque([(stamp, stamp)] if self.spoke else [], self.spoke.maxlen)
        self.first_seen = min(self.first_seen, stamp)
        self.unseen.clear()
        self.faces.clear()

    def mismatch(self, body: Body, stamp: float) -> float:
        """Under 1 if the body may be theirs."""
        if self.position is None:
            return math.inf
        if self.heard_from:
            angles = (bearing(self.heard_from, at) for at in (self.position, body.position))
            return 0.5 + abs(wrap_angle(next(angles) - next(angles))) / _SAME_BEARING / 2
        gap, elapsed = math.dist(self.position[:2], body.position[:2]), abs(stamp - self.seen_at)
        # Two cameras may use one id for different people, so an id counts only within reach.
        # Nor is it enough that someone elsewhere looks like one who stood as the camera left them.
        stood = self._away and self.seen_at - self._halt[1] > _STOOD
        reach = _SAME_PLACE + PACE * (min(elapsed, IN_VIEW) if stood else elapsed)
        # One frame may have misplaced them, as when someone passes in front.
        back = self._before and math.dist(self._before[:2], body.position[:2]) < _SAME_PLACE
        if body.id in self.body_ids and (back or gap < reach):
            return 0.3 * gap / (1 + gap)
        if self.has_left(stamp) or stamp - self.known_at > STILL_THERE:
            return math.inf
        return 0.1 + 0.9 * gap / _SAME_PLACE

    def _should_show(self, robot: FloorPose, view: ViewCone | None) -> bool:
        """Only from where they were seen before, since from elsewhere furniture may hide them."""
        if self.position is None or self.heard_from or self._moved(robot):
            return False
        if view is None:
            return _turned(robot, self.seen_from) < 0.2
        near = math.dist(view.origin, self.position) < _TOO_NEAR
        return not near and is_well_inside(view, self.position)

    def _moved(self, robot: FloorPose) -> bool:
        return math.hypot(robot.x - self.seen_from.x, robot.y - self.seen_from.y) > 0.5


def _turned(now: FloorPose, then: FloorPose) -> float:
    return abs(wrap_angle(now.yaw - then.yaw))


def _frames(view: ViewCone, eyes: Vec3, across: float) -> bool:
    """Whether a face there is in the picture, and at a distance at which it would be found."""
    (x, y, z), way = view.direction, [to - at for to, at in zip(eyes, view.origin, strict=True)]
    distance = math.hypot(*way[:2])
    aside = wrap_angle(math.atan2(way[1], way[0]) - math.atan2(y, x))
    above = math.atan2(way[2], distance) - math.atan2(z, math.hypot(x, y))
    # With the face at the bottom of the picture, there is no body to find.
    framed = abs(aside) < across * view.half_angle and -0.5 < above / (_UP * view.half_angle) < 1
    return framed and _TOO_NEAR < distance < min(_SURE_RANGE, view.range)


def _face_of(body: Body, stamp: float, robot: FloorPose) -> FaceSample | None:
    """The chest stands in where a tracker tells nothing of the face."""
    ahead, viewpoint = body.landmark(FACE_AHEAD), body.landmark(VIEWPOINT)
    if ahead:
        yaw, error = bearing(body.position, ahead.position), 1 - ahead.visibility
    elif body.facing and any(body.facing[:2]):
        yaw, error = math.atan2(body.facing[1], body.facing[0]), _CHEST_ERROR
    else:
        return None
    to_robot = bearing(body.position, viewpoint.position if viewpoint else (robot.x, robot.y))
    if not (math.isfinite(yaw + to_robot) and 0 <= error <= 1):
        return None
    return FaceSample(stamp, body.position, to_robot, wrap_angle(yaw - to_robot), error)


def match(
    tracks: Sequence[PersonTrack], bodies: Sequence[Body], stamp: float
) -> dict[int, PersonTrack]:
    """The track of each body that has one, by the body's index. The surest pairs go first."""
    costs = sorted(
        (cost, row, column)
        for row, body in enumerate(bodies)
        for column, track in enumerate(tracks)
        if (cost := track.mismatch(body, stamp)) < 1
    )
    matched: dict[int, PersonTrack] = {}
    for _, row, column in costs:
        if row not in matched and tracks[column] not in matched.values():
            matched[row] = tracks[column]
    return matched
