"""How well things stand in a relation to landmarks: on, in, next to, left of, between."""

from dataclasses import dataclass

import numpy as np

from rapport.world.table import Floats, Rows

_PAIRS_WITHOUT_TREE = 20_000
_NEIGHBOURS = 6  # landmarks tried for each thing, which keeps the work linear in their number
_DIRECTIONS = {
    "left_of": (0, 1, 0), "right_of": (0, -1, 0), "behind": (1, 0, 0), "in_front_of": (-1, 0, 0),
    "above": (0, 0, 1), "under": (0, 0, -1),
}  # fmt: skip
SPATIAL = frozenset(
    (*_DIRECTIONS, "on", "in", "near", "nearest", "away_from", "between", "from", "of", "with"),
) | {"to", "facing", "facing_away", "supporting"}


@dataclass(frozen=True)
class Boxes:
    """Centres and half extents in the speaker's frame. `rows` are -1 for what is not a thing."""

    rows: Rows
    centres: Floats
    halves: Floats
    yaws: Floats

    def take(self, which: Rows) -> "Boxes":
        return Boxes(self.rows[which], self.centres[which], self.halves[which], self.yaws[which])


class Pairs:
    """Each subject with its nearest landmarks. Arrays are subjects by neighbours."""

    def __init__(self, subjects: Boxes, landmarks: Boxes) -> None:
        count = len(landmarks.rows)
        if count <= 2 * _NEIGHBOURS:
            self.which = np.broadcast_to(np.arange(count), (len(subjects.rows), count))
        elif count * len(subjects.rows) <= _PAIRS_WITHOUT_TREE:
            distances = np.linalg.norm(subjects.centres[:, None] - landmarks.centres, axis=-1)
            self.which = distances.argsort(axis=1, kind="stable")[:, :_NEIGHBOURS]
        else:
            from scipy.spatial import KDTree  # slow to import, and only for many landmarks

            self.which = KDTree(landmarks.centres).query(subjects.centres, _NEIGHBOURS)[1]
        self.offset = subjects.centres[:, None] - landmarks.centres[self.which]
        self.own, self.theirs = subjects.halves[:, None], landmarks.halves[self.which]
        self.yaws = subjects.yaws[:, None]
        self.distinct = subjects.rows[:, None] != landmarks.rows[self.which]
        self.apart = (np.abs(self.offset) - self.own - self.theirs).clip(min=0)
        self.distance = np.linalg.norm(self.offset, axis=-1) + 1e-9
        gap = np.linalg.norm(self.apart, axis=-1) + 0.1 * self.distance
        self.gap = np.where(self.distinct, gap, np.inf)

    def scores(self, relation: str, trusted: Floats) -> Floats:
        """Nearness is judged against the nearest pair among those `trusted`, from 0 to 1."""
        slack = float(np.median(self.own)) + 0.02
        gap = self.gap
        if relation == "near":  # what lies on a thing is not quite next to it
            gap = gap + 3 * slack * np.maximum(self._resting(1), self._resting(-1)) ** 2
        judged = gap[(trusted >= 0.5 * (trusted * self.distinct).max()) & self.distinct]
        if not len(judged):
            return np.zeros(gap.shape)
        near = ((judged.min() + slack) / (gap + slack)).clip(max=1)
        return np.asarray(self._scores(relation, near) * self.distinct)

    def _scores(self, relation: str, near: Floats) -> Floats:
        if relation in _DIRECTIONS:
            cosine = (self.offset @ np.array(_DIRECTIONS[relation], float)) / self.distance
            along = (1.3 * cosine).clip(0, 1) ** 1.5 * (0.25 + 0.75 * near)
            return np.asarray(np.maximum(along, 0.1 * near))
        if relation in ("on", "supporting"):
            return np.maximum(self._resting(1 if relation == "on" else -1), 0.3 * near**2)
        if relation == "in":
            return np.maximum(np.maximum(self._inside(), 0.6 * self._resting(1)), 0.4 * near**2)
        if relation in ("from", "of"):
            return np.maximum(np.maximum(self._inside(), self._resting(1)), 0.6 * near**2)
        if relation == "nearest":
            return near**6
        if relation in ("facing", "facing_away"):
            way = -self.offset if relation == "facing" else self.offset
            bearing = np.arctan2(way[..., 1], way[..., 0])
            return np.asarray(np.nan_to_num(np.cos(bearing - self.yaws).clip(min=0) ** 4, nan=0.4))
        return near**1.5

    def _resting(self, up: int) -> Floats:
        wider = np.maximum(self.own, self.theirs)[..., :2]
        overhang = np.linalg.norm((np.abs(self.offset[..., :2]) - wider).clip(min=0), axis=-1)
        higher = up * self.offset[..., 2] > 0.5 * np.minimum(self.own, self.theirs)[..., 2]
        scale = self.own.max(axis=-1) + 0.02
        resting = np.exp(-overhang / scale) / (1 + self.apart[..., 2] / (4 * scale + 0.2))
        return np.asarray(higher * resting)

    def _inside(self) -> Floats:
        return np.asarray((np.abs(self.offset) <= self.theirs).all(axis=-1), dtype=float)


def far_from(subjects: Boxes, landmarks: Boxes, trusted: Floats) -> Floats:
    gap = Pairs(subjects, landmarks).gap.min(axis=1)
    gap = np.where(np.isfinite(gap), gap, 0.0)
    return np.asarray((gap / (gap[trusted >= 0.5 * trusted.max()].max() + 1e-9)).clip(max=1) ** 3)


def between(subjects: Boxes, first: Boxes, second: Boxes) -> Floats:
    """1 where the way from one landmark to the other leads straight through the subject."""
    one, two = Pairs(subjects, first), Pairs(subjects, second)
    towards_one = one.offset / one.distance[..., None] * one.distinct[..., None]
    towards_two = two.offset / two.distance[..., None] * two.distinct[..., None]
    opposed = (-np.einsum("sak,sbk->sab", towards_one, towards_two)).clip(min=0)
    span = one.distance[:, :, None] + two.distance[:, None, :]
    fit = opposed**2 / np.sqrt(span + 0.1)
    best = fit.max(axis=(1, 2))
    return np.asarray(opposed.max(axis=(1, 2)) * best / (best.max() + 1e-9))
