"""The pointings that the robot has seen, and whose they are."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rapport.core.bodies import Pointing
from rapport.core.geometry import FloorPose, angle_between
from rapport.robot.frames.rigid import moved
from rapport.world.people import People
from rapport.world.tracks import IN_VIEW, PersonTrack

_MAX_POINTINGS = 256
_MEMORY = 600.0  # s
_ARMS_REACH = 1.0  # m along the floor, from someone's eyes to where their pointing starts
_SAME_AIM = 0.6  # rad between two cameras' readings of one arm
_HELD_UNSEEN = 10.0  # s for which an arm is taken to stay up when the camera turns away
_CUT_OFF = 0.6  # s between the end of a pointing and the loss of its body
_ANSWERED_WITHIN = 2.0  # s before a pointing, from which words may have gone with it


class TentativePointing(Pointing):
    """An arm that may be pointing. It counts only beside a word such as "this"."""


@dataclass
class _Seen:
    pointing: Pointing
    owner: PersonTrack | None


class Pointings:
    """The pointings of the last ten minutes, each with the person who made it."""

    def __init__(self, people: People) -> None:
        self._people = people
        self._seen: list[_Seen] = []

    @property
    def recent(self) -> list[Pointing]:
        """Anyone's, of the last moment."""
        since = self._people.latest - IN_VIEW
        return [each.pointing for each in self._seen if each.pointing.end >= since]

    def shift(self, transform: FloorPose) -> None:
        for each in self._seen:
            each.pointing = moved(transform, each.pointing)

    def pointers(self, start: float, end: float) -> list[PersonTrack]:
        during = (e for e in self._seen if e.pointing.start <= end and start - 1 <= e.pointing.end)
        return [owner for each in during if (owner := self._owner(each))]

    def note(self, pointing: Pointing) -> None:
        """A later report of the same hold replaces an earlier one."""
        same = [each for each in self._seen if _is_same_hold(each.pointing, pointing)]
        if any(each.pointing.stamp > pointing.stamp for each in same):
            return
        new = _Seen(pointing, next((each.owner for each in same), None))
        self._owner(new)
        kept = [
            each
            for each in self._seen
            if abs(each.pointing.end - pointing.end) <= _MEMORY
            and not _is_same_hold(each.pointing, pointing)
        ]
        self._seen = sorted([*kept, new], key=lambda e: e.pointing.start)[-_MAX_POINTINGS:]

    def of(self, speaker: PersonTrack | None, spoken_at: float = math.inf) -> tuple[Pointing, ...]:
        """Those that may be the speaker's, each hold once. One with no body is anyone's."""
        own = _merged(each.pointing for each in self._seen if self._may_be(each, speaker))
        if speaker is None:
            return tuple(own)
        held = [_held_on(each, speaker, spoken_at) for each in own]
        if self._people.several:
            return tuple(held)
        return _without_bystanders(held, speaker.body_ids[-1] if speaker.body_ids else "")

    def _may_be(self, seen: _Seen, speaker: PersonTrack | None) -> bool:
        if speaker is None or speaker.position is None or not seen.pointing.body_id:
            return True
        if owner := self._owner(seen):
            return not self._people.are_apart(owner, speaker)
        return not self._people.several

    def _owner(self, seen: _Seen) -> PersonTrack | None:
        """A pointing may arrive before its body, so it is placed when first it can be."""
        pointing = seen.pointing
        if seen.owner is None and pointing.body_id and self._people.latest - pointing.end < 3:
            gaps = [
                (gap - _ARMS_REACH / 2 if pointing.body_id in track.body_ids else gap, index)
                for index, track in enumerate(self._people.tracks)
                if track.position and abs(track.seen_at - pointing.end) < 3
                if (gap := math.dist(track.position[:2], pointing.origin[:2])) < _ARMS_REACH
            ]
            seen.owner = self._people.tracks[min(gaps)[1]] if gaps else None
        return seen.owner


def _is_same_hold(old: Pointing, new: Pointing) -> bool:
    """Two cameras may give one id to different people's."""
    near = not new.body_id or math.dist(old.origin, new.origin) < _ARMS_REACH / 2
    return bool(new.id) and old.id == new.id and (near or old.start == new.start)


def _merged(pointings: Iterable[Pointing]) -> list[Pointing]:
    """Where two cameras saw one arm: the surer reading, for as long as either saw it."""
    merged: list[Pointing] = []
    for new in pointings:
        at = next((i for i in range(len(merged))[-4:] if _is_one_arm(merged[i], new)), None)
        if at is None:
            merged.append(new)
            continue
        both: Sequence[Pointing] = merged[at], new
        surer = min(both, key=lambda each: sum(each.covariance[::4]) or math.inf)
        last = max(both, key=lambda each: each.end)
        merged[at] = replace(surer, start=both[0].start, end=last.end, ongoing=last.ongoing)
    return merged


def _is_one_arm(earlier: Pointing, later: Pointing) -> bool:
    overlap = min(earlier.end, later.end) - later.start
    shorter = min(earlier.end - earlier.start, later.end - later.start)
    return (
        bool(earlier.body_id and later.body_id)
        and overlap > shorter / 2
        and math.dist(earlier.origin[:2], later.origin[:2]) < _ARMS_REACH
        and angle_between(earlier.direction, later.direction) < _SAME_AIM
    )


def _held_on(pointing: Pointing, speaker: PersonTrack, spoken_at: float) -> Pointing:
    """One that ended only as the camera turned away goes on, for the next thing that they say."""
    since = pointing.start - _ANSWERED_WITHIN
    if not pointing.body_id or any(since < end and at < spoken_at for at, end in speaker.spoke):
        return pointing
    for lost, found in speaker.lost_spans:
        if abs(lost - pointing.end) < _CUT_OFF:
            return replace(pointing, end=max(pointing.end, min(found, lost + _HELD_UNSEEN)))
    return pointing


def _without_bystanders(pointings: Sequence[Pointing], body_id: str) -> tuple[Pointing, ...]:
    """Leaves out other bodies' pointings that overlap one of this body's in time."""
    own = [each for each in pointings if body_id and each.body_id == body_id]
    return tuple(
        each
        for each in pointings
        if each.body_id in ("", body_id)
        or not any(each.start <= mine.end and mine.start <= each.end for mine in own)
    )
