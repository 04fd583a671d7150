"""One remembered thing, and how a sighting compares with it and changes it."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from rapport.core.geometry import vec3
from rapport.core.things import Thing
from rapport.core.vectors import Array
from rapport.vision.objects.colour import colour_distance
from rapport.vision.objects.kinds import UNNAMED, extent_of, kind_of
from rapport.vision.objects.sighting import ObjectSighting, error_of, spread

GATE = 3.0  # standard deviations

_DRIFT = 0.015  # m for each root second: odometry slips while a thing is out of view
_MAX_DRIFT = 0.12  # m
_VAGUE = 0.1  # m every way: such a place is no ground for taking one kind for another
_SLOWEST = 120.0  # s; a sighting that is older still means that the clock was set back
_OTHER_COLOUR = 38.0  # CIELAB units


@dataclass(eq=False)
class ObjectTrack:
    """A tracked thing. No detector overrules the type of one `stated` by a file or a person."""

    thing: Thing
    covariance: Array
    stated: bool = False
    tagged: bool = False
    anchored: bool = False  # furniture of the scene file, which neither moves nor fades
    doubted: bool = False  # the last look at its place did not find it
    missed_at: float = -math.inf
    sheer: bool = False  # the depth image looks through it, even while it is there
    sighted_at: float | None = None  # when this camera first saw it
    seen_from: Array | None = None
    votes: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, thing: Thing, **facts: bool) -> "ObjectTrack":
        return cls(thing, spread(max(thing.position_error, 0.05) / math.sqrt(3)), **facts)  # type: ignore[arg-type]

    def distance(self, sighting: ObjectSighting) -> float:
        """In standard deviations. It is infinite for what cannot be the same thing."""
        mine, seen = self.thing, sighting.thing
        offset = np.subtract(seen.position, mine.position)
        alike = same_kind(mine, seen)
        # Any part of a table may be all that shows of it.
        extents = np.minimum(extent_of(mine), extent_of(mine if alike else seen))
        doubt = self._aged(seen.last_seen) + sighting.covariance + np.diag((0.22 * extents) ** 2)
        distance = math.sqrt(offset @ np.linalg.solve(doubt, offset))
        if distance > GATE:
            return math.inf
        if _colours_differ(mine, seen) and not self.anchored:
            distance += 2.0
        if alike:
            return distance
        if np.linalg.eigvalsh(self.covariance)[0] > _VAGUE**2:
            return math.inf
        unnamed = UNNAMED in (mine.type, seen.type)
        if not _sizes_agree(mine, seen, 3.0 if unnamed else 1.6):
            return math.inf
        return distance + (0.5 if unnamed else 1.5)  # a cup one moment, and a vase the next

    def resembles(self, other: Thing) -> bool:
        """Whether this may be it, in another place."""
        mine = self.thing
        if self.tagged or self.anchored or not same_kind(mine, other):
            return False
        return not _colours_differ(mine, other) and _sizes_agree(mine, other, 2.0)

    def update(self, sighting: ObjectSighting) -> None:
        mine, seen = self.thing, sighting.thing
        self.doubted = False
        if self.sighted_at is None:
            self.sighted_at = seen.last_seen
        if self.anchored:
            rgb = None if mine.colour else mine.rgb or seen.rgb
            self.thing = replace(mine, rgb=rgb, last_seen=max(mine.last_seen, seen.last_seen))
            return
        if seen.type != UNNAMED:
            self.votes[seen.type] += round(100 * seen.confidence)
        type = mine.type if self.stated or not self.votes else self.votes.most_common(1)[0][0]
        # From a slow source, only what it is may be news.
        if 0 < mine.last_seen - seen.last_seen < _SLOWEST:
            self.thing = replace(mine, type=type)
            return
        before, offset = self._aged(seen.last_seen), np.subtract(seen.position, mine.position)
        inverse = np.linalg.inv(before + sighting.covariance)
        moved = offset @ inverse @ offset > 2.0**2
        # One camera repeats its errors, so more sightings do not make the best one any better.
        best = moved or np.trace(sighting.covariance) <= np.trace(before)
        if best:
            self.covariance = sighting.covariance
        size = (seen.size or mine.size) if best else (mine.size or seen.size)
        self.thing = replace(
            mine,
            type=type,
            position=seen.position if moved else vec3(mine.position + before @ inverse @ offset),
            position_error=error_of(self.covariance),
            size=size,
            rgb=None if mine.colour else _blended(mine, seen),
            confidence=max(seen.confidence, mine.confidence),
            last_seen=seen.last_seen,
        )

    def slip(self, now: float) -> float:
        """How far its place may have shifted in the robot's reckoning, in metres."""
        if self.sighted_at is None and not self.anchored:
            return _MAX_DRIFT
        return min(_DRIFT * math.sqrt(max(now - self.thing.last_seen, 0.0)), _MAX_DRIFT)

    def _aged(self, now: float) -> Array:
        return self.covariance + spread(self.slip(now))


def same_kind(first: Thing, second: Thing) -> bool:
    return kind_of(first.type) == kind_of(second.type)


def notably_different(first: Thing, second: Thing) -> bool:
    """Jitter is not passed on: every change makes all nodes read the whole memory again."""
    measures = ("position", "position_error", "size", "rgb", "confidence", "last_seen")
    if replace(first, **{name: getattr(second, name) for name in measures}) != second:
        return True
    if (first.size is None, first.rgb is None) != (second.size is None, second.rgb is None):
        return True
    return (
        math.dist(first.position, second.position) > max(0.01, 0.3 * second.position_error)
        or abs(first.position_error - second.position_error) > 0.005 + 0.3 * first.position_error
        or abs(first.confidence - second.confidence) > 0.05
        or not _sizes_agree(first, second, 1.2)
        or bool(first.rgb and second.rgb and math.dist(first.rgb, second.rgb) > 20)
    )


def _colours_differ(first: Thing, second: Thing) -> bool:
    return bool(first.rgb and second.rgb and colour_distance(first.rgb, second.rgb) > _OTHER_COLOUR)


def _sizes_agree(first: Thing, second: Thing, ratio: float) -> bool:
    one, other = (math.hypot(*extent_of(each)) + 0.01 for each in (first, second))
    return 1 / ratio <= one / other <= ratio


def _blended(mine: Thing, seen: Thing) -> tuple[float, float, float] | None:
    if mine.rgb is None or seen.rgb is None:
        return seen.rgb or mine.rgb
    return vec3(np.rint(0.7 * np.array(mine.rgb) + 0.3 * np.array(seen.rgb)))
