"""How fast and how abruptly the parts of a body move, whatever the jitter and the frame rate.

Of four positions in a row, the inner two and the outer two give two steps. Their jitter is
independent, so it averages out of their product, and out of the difference of their squares. For a
swing of any one frequency the outer step is `1 + 2 cos(frequency * interval)` times the inner. So
those two averages give the frequency, and with it the speed that the frames skipped over.
"""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from rapport.posture.skeleton import HALF_SHOULDERS, TRUNK, Array, Sighting, arms_of, turned

SHORTEST_INTERVAL = 0.06  # s: closer frames add more jitter than movement

_HANDS, _HEAD, _FEET = range(3)
_LONGEST_INTERVAL = 0.45  # s: over longer ones, movement cannot be followed
_FASTEST = 8.0  # m/s: a limb that seems faster was lost by the tracker
_HEAD_RADIUS = 0.25  # m
_MEMORY = 0.5  # s, of the averages
_TRAVEL_TIME = 1.0  # s over which the body's way is measured
_CHANCE = 0.05  # of the roughness: what jitter may leave in so short an average of products


@dataclass(frozen=True)
class Swing:
    speed: float = 0.0  # m/s, root mean square
    frequency: float = 0.0  # Hz


@dataclass(frozen=True)
class Movement:
    """Hands, head and feet move relative to the hips. `travel` is the hips' speed, in m/s."""

    hands: Swing = Swing()
    head: Swing = Swing()
    feet: Swing = Swing()
    travel: float = 0.0


class Track:
    """Follows the parts of one body."""

    def __init__(self) -> None:
        self._parts: deque[tuple[float, Array]] = deque(maxlen=4)
        self._places: deque[tuple[float, Array, float]] = deque()
        self._sums = np.zeros((3, 5))
        self._stamp = -math.inf

    def follow(self, sighting: Sighting, stamp: float) -> Movement | None:
        """None until there are four frames close enough together. Stamps must rise."""
        elapsed, self._stamp = stamp - self._stamp, stamp
        self._sums *= math.exp(-elapsed / _MEMORY)
        if elapsed > _LONGEST_INTERVAL:
            self._parts.clear()
        self._parts.append((stamp, _parts(sighting)))
        if sighting.place is not None:
            self._places.append((stamp, sighting.place[:2], sighting.stature))
        while self._places and stamp - self._places[0][0] > _TRAVEL_TIME + 1e-3:
            self._places.popleft()
        if len(self._parts) < 4:
            return None
        self._sums += self._steps()
        hands, head, feet = (_swing(*(s[1:] / s[0])) if s[0] > 0.5 else Swing() for s in self._sums)
        return Movement(hands, head, feet, self._travel())

    def _steps(self) -> Array:
        """For each part: a count, and the sums over its sides of what `_swing` takes."""
        (t0, p0), (t1, p1), (t2, p2), (t3, p3) = self._parts
        inner, outer = (p2 - p1) / (t2 - t1), (p3 - p0) / (t3 - t0) * 3
        product = (inner * outer).sum(axis=-1)
        inners, outers = (inner**2).sum(axis=-1), (outer**2).sum(axis=-1)
        roughness = ((outer - 3 * inner) ** 2).sum(axis=-1)
        ones = np.ones_like(product)
        terms = np.stack([ones, product, outers - inners, roughness, ones * (t3 - t0) / 3], axis=-1)
        known = np.maximum(inners, outers / 9) < _FASTEST**2
        return np.asarray(np.where(known[..., None], terms, 0.0).sum(axis=1))

    def _travel(self) -> float:
        if len(self._places) < 4:
            return 0.0
        stamps, places, statures = map(np.array, zip(*self._places, strict=True))
        first, second = np.triu_indices(len(stamps), len(stamps) // 2)
        velocities = (places[second] - places[first]) / (stamps[second] - stamps[first])[:, None]
        speed = np.linalg.norm(np.median(velocities, axis=0)) / np.median(statures)
        return min(float(speed), _FASTEST)


def _swing(product: float, gain: float, roughness: float, interval: float) -> Swing:
    beyond_chance = product - _CHANCE * roughness
    if beyond_chance <= 1e-9:
        return Swing()
    half = gain / product / 2
    ratio = min(3.0, max(1.0, half + math.hypot(half, 1)))  # of the outer step to the inner
    phase = math.acos((ratio - 1) / 2)
    speed = math.sqrt(beyond_chance / ratio) / float(np.sinc(phase / math.tau))
    return Swing(speed, float(phase / interval / math.tau))


def _parts(sighting: Sighting) -> Array:
    """Two points each of hands, head and feet, from the hips, on the axes of the body's heading."""
    pose = sighting.pose
    chest = turned(0.0, pose.lean, pose.tilt)
    shoulders = np.array([[0, HALF_SHOULDERS, TRUNK], [0, -HALF_SHOULDERS, TRUNK]])
    parts = np.full((3, 2, 3), math.nan)
    seen = list(sighting.arms_seen)
    parts[_HANDS, seen] = (shoulders + arms_of(pose)[1])[seen] @ chest.T
    if sighting.head_seen:
        face = turned(pose.head_yaw, pose.head_pitch, pose.head_roll)[:, 0]
        parts[_HEAD] = chest @ ((0, 0, TRUNK) + _HEAD_RADIUS * face)
    if sighting.feet is not None:
        parts[_FEET] = sighting.feet
    return parts
