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

from rapport.core.geometry import wrap_angle
from rapport.core.vectors import Array, rotation
from rapport.posture.skeleton import HALF_SHOULDERS, TRUNK, BodySighting, arms_of

SHORTEST_INTERVAL = 0.06  # s: closer frames add more jitter than movement

_HANDS, _HEAD, _FEET = range(3)
_LONGEST_INTERVAL = 0.45  # s: over longer ones, movement cannot be followed
_FASTEST = 8.0  # m/s: a limb that seems faster was lost by the tracker
_FASTEST_TURN = 10.0  # rad/s: faster, the tracker took the back for the front
_HEAD_RADIUS = 0.25  # m
_MEMORY = 0.5  # s, of the averages
_TRAVEL_TIME = 1.0  # s over which the body's way is measured
_STEP_MEMORY = 2.0  # s
_CHANCE = 0.05  # of the roughness: what jitter may leave in so short an average of products


@dataclass(frozen=True)
class Swing:
    """How one part of a body moves to and fro."""

    speed: float = 0.0  # m/s, root mean square
    frequency: float = 0.0  # Hz


@dataclass(frozen=True)
class Movement:
    """How hands, head and feet move relative to the hips, and the hips' `travel` in m/s."""

    hands: Swing = Swing()
    head: Swing = Swing()
    feet: Swing | None = None  # None if they are not seen
    travel: float = 0.0
    stepping: float = 0.0  # m/s: the feet's recent peak, as from behind few steps show


class MovementTrack:
    """Follows the parts of one body."""

    def __init__(self) -> None:
        self._parts: deque[tuple[float, Array]] = deque(maxlen=4)
        self._places: deque[tuple[float, Array, float]] = deque()
        self._sums = np.zeros((3, 3, 5))
        self._stamp, self._heading = -math.inf, 0.0
        self._stepping = 0.0

    def follow(self, sighting: BodySighting, stamp: float) -> Movement | None:
        """None unless there have lately been four frames close together. Stamps must rise."""
        elapsed, self._stamp = stamp - self._stamp, stamp
        self._sums *= math.exp(-elapsed / _MEMORY)
        turn, self._heading = wrap_angle(sighting.heading - self._heading), sighting.heading
        if elapsed > _LONGEST_INTERVAL or abs(turn) > _FASTEST_TURN * elapsed:
            self._parts.clear()
        self._parts.append((stamp, _parts(sighting)))
        if sighting.place is not None:
            self._places.append((stamp, sighting.place[:2], sighting.stature))
        while self._places and stamp - self._places[0][0] > _TRAVEL_TIME + 1e-3:
            self._places.popleft()
        if len(self._parts) == 4:
            self._sums += self._steps()
        elif self._sums[:, 0, 0].max() < 0.5:
            return None
        hands, head, feet = map(_swing, self._sums)
        fading = self._stepping * math.exp(-elapsed / _STEP_MEMORY)
        self._stepping = max(fading, feet.speed if feet else 0.0)
        return Movement(hands or Swing(), head or Swing(), feet, self._travel(), self._stepping)

    def _steps(self) -> Array:
        """By part and axis: a count, and the sums over its sides of what `_swing` takes."""
        (t0, p0), (t1, p1), (t2, p2), (t3, p3) = self._parts
        inner, outer = (p2 - p1) / (t2 - t1), (p3 - p0) / (t3 - t0) * 3
        ones, roughness = np.ones_like(inner), (outer - 3 * inner) ** 2
        terms = [ones, inner * outer, outer**2 - inner**2, roughness, ones * (t3 - t0) / 3]
        known = np.maximum(inner**2, outer**2 / 9).sum(axis=-1) < _FASTEST**2
        return np.asarray(np.where(known[..., None], terms, 0.0).sum(axis=2).transpose(1, 2, 0))

    def _travel(self) -> float:
        if len(self._places) < 4:
            return 0.0
        stamps, places, statures = map(np.array, zip(*self._places, strict=True))
        first, second = np.triu_indices(len(stamps), len(stamps) // 2)
        velocities = (places[second] - places[first]) / (stamps[second] - stamps[first])[:, None]
        speed = np.linalg.norm(np.median(velocities, axis=0)) / np.median(statures)
        return min(float(speed), _FASTEST)


def _swing(sums: Array) -> Swing | None:
    """Each axis is held against its own jitter: a camera's is far greater in depth."""
    if sums[0, 0] < 0.5:
        return None
    products, gains, roughness, intervals = (sums[:, 1:] / sums[0, 0]).T
    beyond_chance = products - _CHANCE * roughness
    moving = beyond_chance > 1e-9
    if not moving.any():
        return Swing()
    half = gains[moving].sum() / products[moving].sum() / 2
    ratio = min(3.0, max(1.0, half + math.hypot(half, 1)))  # of the outer step to the inner
    phase = math.acos((ratio - 1) / 2)
    speed = math.sqrt(beyond_chance[moving].sum() / ratio) / float(np.sinc(phase / math.tau))
    return Swing(speed, float(phase / intervals[0] / math.tau))


def _parts(sighting: BodySighting) -> Array:
    """Two points each of hands, head and feet, from the hips, on the axes of the body's heading."""
    pose = sighting.pose
    chest = rotation(0.0, pose.lean, -pose.tilt)
    shoulders = np.array([[0, HALF_SHOULDERS, TRUNK], [0, -HALF_SHOULDERS, TRUNK]])
    parts = np.full((3, 2, 3), math.nan)
    seen = list(sighting.arms_seen)
    parts[_HANDS, seen] = (shoulders + arms_of(pose)[1])[seen] @ chest.T
    if sighting.head_seen:
        face = rotation(pose.head_yaw, pose.head_pitch)[:, 0]
        parts[_HEAD] = chest @ ((0, 0, TRUNK) + _HEAD_RADIUS * face)
    if sighting.feet is not None:
        parts[_FEET] = sighting.feet - sighting.feet.mean(axis=0)  # a bow or a squat is no step
    return parts
