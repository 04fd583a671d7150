"""Who is who from frame to frame, by where they should be and what they wear."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from rapport.core.vectors import Array, Pixels, middle
from rapport.vision.assignment import assign
from rapport.vision.people.landmarks import EYES, HIPS, SHOULDERS, PoseDetection

_MAX_ABSENCE = 5.0  # s out of view, after which a person gets a new id
_MAX_REMEMBERED = 16
_MAX_COAST = 1.0  # s for which someone unseen is taken to walk on

# Standard deviations.
_PLACE_ERROR = 0.2  # m across the image; twice that in depth
_WANDER = 1.0  # m/s
_COLOUR_ERROR = 0.12  # on a scale on which black is 0 and white is 1

# In squares of those. Light changes and people turn, so colour alone never breaks a track.
_MAX_COLOUR_COST = 9.0
_MAX_COST = 12.0
_ABSENCE_COST = 4.0

_SPOTS = np.array([(across, down) for across in (0.3, 0.5, 0.7) for down in (0, 0.1, 0.2)])


@dataclass(frozen=True, eq=False)
class Appearance:
    """Where someone's chest is in the world frame, in metres, and the colours that they wear."""

    position: Array
    sight: Array  # unit vector from the camera
    colours: Array


@dataclass(eq=False)
class _Identity:
    id: str
    position: Array
    colours: Array
    stamp: float
    velocity: Array = field(default_factory=lambda: np.zeros(3))
    missed_at: float | None = None

    def cost(self, seen: Appearance, stamp: float) -> float:
        elapsed = abs(stamp - self.stamp)
        miss = seen.position - self.position - self.velocity * min(elapsed, _MAX_COAST)
        squared = float(miss @ miss - 0.75 * (miss @ seen.sight) ** 2)
        place = squared / (_PLACE_ERROR + _WANDER * elapsed) ** 2
        colour = float(((seen.colours - self.colours) ** 2).mean()) / _COLOUR_ERROR**2
        absent = 0.0 if self.missed_at is None else _ABSENCE_COST
        return place + min(3 * colour, _MAX_COLOUR_COST) + absent

    def update(self, seen: Appearance, stamp: float) -> None:
        elapsed = stamp - self.stamp
        if 0 < elapsed <= _MAX_COAST:
            moved = seen.position - self.position
            self.velocity += (moved - self.velocity * elapsed) / (elapsed + 0.25)
        else:
            self.velocity = np.zeros(3)
        self.colours = self.colours + 0.1 * (seen.colours - self.colours)
        self.position, self.stamp, self.missed_at = seen.position, stamp, None


class Identities:
    """Gives each person in view an id that lasts from frame to frame, and is never reused."""

    def __init__(self) -> None:
        self._known: list[_Identity] = []
        self._count = 0

    @property
    def anyone_missing(self) -> bool:
        return any(each.missed_at is not None for each in self._known)

    def name(self, sightings: Sequence[Appearance], stamp: float) -> list[str]:
        """The id of each person in the next frame."""
        known = self._known = [
            each
            for each in self._known
            if each.missed_at is None or 0 <= stamp - each.missed_at <= _MAX_ABSENCE
        ][-_MAX_REMEMBERED:]
        costs = np.array([[each.cost(seen, stamp) for each in known] for seen in sightings])
        matched = {row: known[column] for row, column in assign(costs, _MAX_COST).items()}
        for each in known:
            if each.missed_at is None:
                each.missed_at = stamp
        for row, seen in enumerate(sightings):
            if row not in matched:
                self._count += 1
                matched[row] = _Identity(f"body_{self._count}", seen.position, seen.colours, stamp)
                known.append(matched[row])
            matched[row].update(seen, stamp)
        return [matched[row].id for row in range(len(sightings))]

    def forget(self) -> None:
        self._known = []


def colours_of(rgb: Pixels, body: PoseDetection) -> Array:
    """The median colours of the face, the chest and the belly."""
    left, right = body.pixels[SHOULDERS]
    across, down = right - left, middle(body.pixels, HIPS) - (left + right) / 2
    patch = left + _SPOTS @ (across, down)
    face = middle(body.pixels, EYES) + 0.3 * (patch - patch[3])
    spots = np.array([face, patch + 0.15 * down, patch + 0.55 * down])
    columns, rows = spots.clip(0, np.subtract(rgb.shape[1::-1], 1)).astype(int).T
    return np.asarray(np.sort(rgb[rows, columns], axis=0)[len(_SPOTS) // 2] / 255)
