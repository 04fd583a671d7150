"""How far each person is engaged with the robot, in REP-155's levels."""

import math
from collections import deque
from dataclasses import dataclass, field

from rapport.core.conversation import Engagement, EngagementLevel
from rapport.core.geometry import FloorPose, Vec3, wrap_angle
from rapport.core.statements import Score
from rapport.world.people import People
from rapport.world.tracks import CREDIBLE, PersonTrack

_FACING = 0.5  # rad, beside the reading's own error
_NOTICED = 1.5  # times `near`, within which a look counts
_DWELL = 1.0  # s that someone stands and looks, to be engaged
_LOOKING_AWAY, _LAPSED = 3.0, 8.0  # s until they are disengaging, and disengaged
_TALKING = 10.0  # s for which words keep them engaged
_STEP = 0.4  # m in `_DWELL`, from which they are walking
_WALKED = 0.8  # m from where they were, to have walked up
_EMPTY = 3.0  # s of an empty and steady view, after which whoever shows has just come
_WALKED_OFF = 3.0  # s out of view
_LOOK_AGAIN = 0.5  # s


@dataclass
class _State:
    id: str
    origin: Vec3 | None  # where they stood before they came
    appeared: bool
    level: EngagementLevel = "unknown"
    trail: deque[tuple[float, Vec3]] = field(default_factory=lambda: deque(maxlen=64))
    looking_since: float = math.inf
    attended_at: float = -math.inf
    spoke_at: float = -math.inf
    met: bool = False
    parted: bool = False
    left: bool = False


class EngagementTracker:
    """Follows the levels of the `people`. Nobody further than `near` metres becomes engaged.

    Each change has these axes, all 0 or 1: `facing`, `near`, `arrived` (they have just walked up),
    `met` (they have been engaged), `talked`, `parted` (their last words were a goodbye), `left`
    (they were seen to go) and `forgotten` (they have been out of view for too long).
    """

    def __init__(self, people: People, near: float) -> None:
        self.wake_at: float | None = None
        self._people, self._near = people, near
        self._states: dict[PersonTrack, _State] = {}
        self._steady = FloorPose(), math.inf  # where it has stood and seen nobody, since when

    def spoken_to(self, speaker: PersonTrack, now: float, goodbye: bool) -> None:
        state = self._states.setdefault(speaker, _State(speaker.id, None, False))
        state.spoke_at, state.parted, state.left = now, goodbye, False

    def update(self, robot: FloorPose, moving: bool, now: float) -> list[Engagement]:
        """The changes since the last call. Call it again by `wake_at`."""
        tracks, changes = self._people.tracks, []
        self.wake_at = None
        for track in (t for t in tracks if t.sightings >= CREDIBLE and t not in self._states):
            self._states[track] = _State(track.id, track.position, now - self._steady[1] >= _EMPTY)
        for track, state in list(self._states.items()):
            if track not in tracks:
                del self._states[track]
                if self._people.find(state.id) is None and not state.left:
                    state.level = "unknown"
                    changes.append(_told(state, now, forgotten=True))
                continue
            if track.id != state.id:
                former, state.id = state.id, track.id
                if state.level != "unknown":
                    changes += [Engagement(now, former), _told(state, now)]
            changes += self._follow(track, state, robot, moving, now)
        self._watch_for_newcomers(robot, moving, now)
        return changes

    def _watch_for_newcomers(self, robot: FloorPose, moving: bool, now: float) -> None:
        pose, since = self._steady
        anyone = any(t.sightings >= CREDIBLE and t.in_view for t in self._people.tracks)
        if anyone or moving or _has_moved(pose, robot) or self._people.latest == -math.inf:
            self._steady = robot, math.inf
        elif since > now:
            self._steady = robot, now

    def _follow(
        self, track: PersonTrack, state: _State, robot: FloorPose, moving: bool, now: float
    ) -> list[Engagement]:
        if track.position is None or not track.sightings:
            return []  # only heard, so nothing tells how they stand
        if not state.trail or state.trail[-1][0] != track.seen_at:
            state.trail.append((track.seen_at, track.position))
        gap, talking = track.distance_from(robot), 0 <= now - state.spoke_at < _TALKING
        # While the robot moves, it is its own view that leaves them.
        lost = not (track.in_view or _has_moved(track.seen_from, robot))
        walked_off = lost and gap > self._near and _walks(state, track.seen_at)
        heard_since = state.spoke_at > track.seen_at + _DWELL
        if walked_off and now - track.seen_at < _WALKED_OFF:
            self.wake_at = now + _LOOK_AGAIN
        elif (walked_off or track.has_left(self._people.latest)) and not heard_since:
            told, state.left, state.level = state.left, True, "unknown"
            return [] if told else [_told(state, now)]
        if not (track.in_view or talking):
            return []  # the robot looks elsewhere
        if state.left:
            state.origin, state.appeared = track.position, now - self._steady[1] >= _EMPTY
            state.left = state.met = state.parted = False
            state.spoke_at = state.attended_at = -math.inf

        face = track.faces[-1] if track.faces else None
        facing = bool(face and abs(face.away) < _FACING + face.error)
        looks, near = facing and gap < _NOTICED * self._near, gap < self._near
        state.looking_since = min(state.looking_since, now) if looks and near else math.inf
        settled = now - state.looking_since >= _DWELL and not _walks(state, now)
        level = _next_level(state, talking or settled, looks, near, now)
        if level in ("engaging", "disengaging") and (near or level == "disengaging"):
            self.wake_at = now + _LOOK_AGAIN
        if level == state.level:
            return []
        walked = state.origin and math.dist(state.origin[:2], track.position[:2]) >= _WALKED
        arrived = level == "engaged" and bool(walked or state.appeared) and not moving
        if level == "engaged" or state.level == "disengaging":
            state.origin, state.appeared = track.position, False
        state.level, state.met = level, state.met or level == "engaged"
        return [_told(state, now, facing=facing, near=near, arrived=arrived)]


def _next_level(
    state: _State, attends: bool, looks: bool, near: bool, now: float
) -> EngagementLevel:
    engaged = state.level in ("engaged", "disengaging")
    if attends or (engaged and looks and near):
        state.attended_at = now
        return "engaged"
    if engaged and now - state.attended_at < _LAPSED:
        return state.level if now - state.attended_at < _LOOKING_AWAY else "disengaging"
    if state.level == "engaged":
        state.attended_at = now - _LOOKING_AWAY  # no frame came meanwhile
        return "disengaging"
    # A single frame's reading does not end a look.
    if looks or (state.level == "engaging" and 0 <= now - state.attended_at < _DWELL):
        state.attended_at = now if looks else state.attended_at
        return "engaging"
    return "disengaged"


def _has_moved(before: FloorPose, after: FloorPose) -> bool:
    gap = math.dist((before.x, before.y), (after.x, after.y))
    return gap + abs(wrap_angle(before.yaw - after.yaw)) > 0.1


def _walks(state: _State, now: float) -> bool:
    recent = [at for stamp, at in state.trail if now - stamp <= _DWELL]
    return bool(recent) and math.dist(recent[0][:2], recent[-1][:2]) > _STEP


def _told(state: _State, now: float, **cues: bool) -> Engagement:
    talked = state.spoke_at > -math.inf
    cues = dict.fromkeys(("facing", "near", "arrived", "forgotten"), False) | cues
    cues |= {"met": state.met, "talked": talked, "parted": state.parted, "left": state.left}
    axes = tuple(Score(name, float(value)) for name, value in cues.items())
    return Engagement(now, state.id, state.level, axes)
