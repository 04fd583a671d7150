"""Routes for a round base: a search over a grid, then straightened and rounded."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

from rapport.core.vectors import Array, Mask, length
from rapport.robot.control.boxes import Box
from rapport.robot.control.tasks import MAX_DISTANCE

Score = Callable[[Array], Array]
"""For places to stop, as rows of x and y: metres of driving that each is worse by, or infinity."""

_FINEST_CELL = 0.05  # m
_MAX_CELLS = 90_000
_DETOURS = (1.5, 8.0)  # how far beyond both ends to search, first and then at most
_INFLATION = 0.18  # m that are kept from obstacles where there is space
_ROOM_SIZED = 1.5  # so wide a thing around the start is a place to be in, not an obstacle
_DOOR_POST, _MAX_POSTS = 0.3, 200  # m that one is wide at least, and how many near ones count
_COST_OF_STARTING = 0.4
_COST_OF_CROWDING = 40.0
_SPACING = 0.02  # m between a route's points


@dataclass(frozen=True)
class Obstacle:
    """The centre of the base stays `keep` metres from the box's footprint."""

    id: str
    box: Box
    keep: float


class OccupancyGrid:
    """The free space, for a robot at `start`.

    What the robot is too close to already, it leaves by the shortest way, and never gets nearer to.
    """

    def __init__(self, obstacles: Sequence[Obstacle], start: Array) -> None:
        self._start = start
        gaps = [(obstacle, float(obstacle.box.distance(start))) for obstacle in obstacles]
        gaps = [(o, gap) for o, gap in gaps if gap > 0 or o.box.size[:2].min() < _ROOM_SIZED]
        self._ids = [obstacle.id for obstacle, _ in gaps]
        self._lows = np.array([obstacle.box.low[:2] for obstacle, _ in gaps]).reshape(-1, 2)
        self._highs = np.array([obstacle.box.high[:2] for obstacle, _ in gaps]).reshape(-1, 2)
        self._wanted = np.array([obstacle.keep for obstacle, _ in gaps])
        self._keeps = np.array([min(obstacle.keep, gap - 1e-6) for obstacle, gap in gaps])

    def route(self, area: Box, score: Score, direct: bool = False) -> Array | None:
        """Closely spaced points from the start to the best place in `area`, if there is a way.

        A `direct` one is the straight line, for a navigator that finds its own way.
        """
        if area.distance(self._start) > MAX_DISTANCE:
            return None
        low = np.maximum(area.low[:2], area.nearest(self._start) - _DETOURS[-1])
        high = np.minimum(area.high[:2], area.nearest(self._start) + _DETOURS[-1])
        for detour in _DETOURS:
            corners = np.minimum(low, self._start) - detour, np.maximum(high, self._start) + detour
            if (cells := self._search(*corners, area, score, direct)) is not None:
                return _resampled(cells) if direct else self._rounded(self._straightened(cells))
        return None

    def straight(self, goal: Array) -> tuple[Array, str]:
        """The straight line to `goal` as far as it is free, and the id of what ends it early."""
        line = _resampled(np.array([self._start, goal]))
        barred = np.flatnonzero(self._slack(line, self._keeps) < 0)
        if not len(barred):
            return line, ""
        first = line[barred[0]]
        gaps = length(np.clip(first, self._lows, self._highs) - first) - self._keeps
        return line[: max(barred[0] - 2, 1)], self._ids[int(np.argmin(gaps))]

    def _slack(self, points: Array, keeps: Array) -> Array:
        """How much nearer to an obstacle each point could be, up to the inflation radius."""
        reach = (keeps + _INFLATION)[:, None]
        low, high = points.min(axis=0), points.max(axis=0)
        near = (self._lows - reach < high) & (self._highs + reach > low)
        chosen, each = near.all(axis=1), points[:, None]
        gaps = length(np.clip(each, self._lows[chosen], self._highs[chosen]) - each)
        return np.asarray((gaps - keeps[chosen]).min(axis=1, initial=_INFLATION))

    def _passes(self, points: Array, room: Array) -> bool:
        """Whether the points are free, and each leaves about as much `room` as is asked."""
        roomy = self._slack(points, self._wanted) >= room - 0.01
        return bool(roomy.all() and self._slack(points, self._keeps).min() >= 0)

    def _grid_slack(self, xs: Array, ys: Array, keeps: Array) -> Array:
        slack = np.full((len(xs), len(ys)), _INFLATION)
        for low, high, keep in zip(self._lows, self._highs, keeps, strict=True):
            reach = keep + _INFLATION
            rows = slice(*np.searchsorted(xs, (low[0] - reach, high[0] + reach)))
            columns = slice(*np.searchsorted(ys, (low[1] - reach, high[1] + reach)))
            dx = np.clip(xs[rows], low[0], high[0]) - xs[rows]
            dy = np.clip(ys[columns], low[1], high[1]) - ys[columns]
            gaps = np.hypot(dx[:, None], dy) - keep
            slack[rows, columns] = np.minimum(slack[rows, columns], gaps)
        return slack

    def _through_doorways(self, lines: Array, axis: int, cell: float) -> Array:
        """Adds a line down the middle of each gap that is passable, but may hold no cell."""
        large = np.flatnonzero((self._highs - self._lows).max(axis=1) > _DOOR_POST)
        nearest = np.clip(self._start, self._lows[large], self._highs[large])
        posts = large[np.argsort(length(nearest - self._start))[:_MAX_POSTS]]
        lows, highs, keeps = self._lows[posts], self._highs[posts], self._wanted[posts]
        begins, ends = (highs[:, axis] + keeps)[:, None], lows[:, axis] - keeps
        abreast = lows[:, None, 1 - axis] - highs[:, 1 - axis] < keeps
        narrow = abreast & abreast.T & (begins < ends) & (ends - begins < 2 * cell)
        middles = ((begins + ends) / 2)[narrow]
        return np.union1d(lines, middles[(middles > lines[0]) & (middles < lines[-1])])

    def _search(
        self, low: Array, high: Array, area: Box, score: Score, direct: bool
    ) -> Array | None:
        cell = max(_FINEST_CELL, math.sqrt(np.prod(high - low) / _MAX_CELLS))
        before = np.ceil((self._start - low) / cell).astype(int)
        after = np.ceil((high - self._start) / cell).astype(int)
        xs, ys = (self._start[i] + cell * np.arange(-before[i], after[i] + 1) for i in (0, 1))
        xs, ys = self._through_doorways(xs, 0, cell), self._through_doorways(ys, 1, cell)
        points = np.stack(np.meshgrid(xs, ys, indexing="ij"), axis=-1).reshape(-1, 2)
        start = int(np.searchsorted(xs, self._start[0]) * len(ys))
        start += int(np.searchsorted(ys, self._start[1]))

        # A step between two free cells cuts a corner by less than the square of the cell.
        margins = np.where(self._keeps > 0, cell**2, 0.0)
        free = self._grid_slack(xs, ys, self._keeps + margins) >= 0
        free.flat[start] = True
        room = self._grid_slack(xs, ys, self._wanted)
        ends = np.flatnonzero(free.ravel() & (area.distance(points) <= cell))
        ends = ends[(room.flat[ends] >= 0) | (ends == start)]
        scores = score(points[ends]) + np.where(ends == start, 0.0, _COST_OF_STARTING)
        if not np.isfinite(scores).any():
            return None
        if ends[np.argmin(scores)] == start:
            return self._start[None]
        if direct:
            best = ends[np.argmin(scores + length(points[ends] - self._start))]
            return np.asarray(points[[start, best]])

        crowding = np.where(room < 0, _COST_OF_CROWDING, 0.0)
        effort = cell * (1 + 1.5 * (1 - room / _INFLATION) ** 2 + crowding)
        costs, previous = dijkstra(
            _neighbours(free, effort), directed=False, indices=start, return_predecessors=True
        )
        totals = costs[ends] + scores
        if not np.isfinite(totals).any():
            return None
        trail = [ends[np.argmin(totals)]]
        while trail[-1] != start:
            trail.append(previous[trail[-1]])
        return np.asarray(points[trail[::-1]])

    def _straightened(self, cells: Array) -> Array:
        """Skips cells wherever the short cut passes obstacles about as widely as they did."""
        slack, corners = self._slack(cells, self._wanted), [0]
        while (here := corners[-1]) < len(cells) - 1:
            clear, barred, there = here + 1, len(cells), len(cells) - 1
            while barred - clear > 1:
                line = _resampled(cells[[here, there]])
                had = slack[here : there + 1]
                had = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(had)), had)
                if self._passes(line, np.maximum(had - 0.05, np.minimum(had, 0))):
                    clear = there
                else:
                    barred = there
                there = (clear + barred) // 2
            corners.append(clear)
        return _resampled(cells[corners])

    def _rounded(self, path: Array) -> Array:
        crowding = np.minimum(self._slack(path, self._wanted), 0)
        for width in (12, 6, 3, 1):
            # Mirrored through each end, so that smoothing leaves the ends in place.
            pad = 4 * width
            padded = np.pad(path, ((pad, pad), (0, 0)), "reflect", reflect_type="odd")
            smooth = gaussian_filter1d(padded, width, axis=0)[pad:-pad]
            if len(path) > 2 and self._passes(smooth, crowding):
                return _resampled(smooth)
        return path


def _neighbours(free: Mask, effort: Array) -> csr_matrix:
    index = np.arange(free.size, dtype=np.int32).reshape(free.shape)
    every, head, tail = slice(None), slice(None, -1), slice(1, None)
    sources, sinks, weights = [], [], []
    for one, other, step in (
        ((head, every), (tail, every), 1.0),
        ((every, head), (every, tail), 1.0),
        ((head, head), (tail, tail), math.sqrt(2)),
        ((head, tail), (tail, head), math.sqrt(2)),
    ):
        both = free[one] & free[other]
        sources.append(index[one][both])
        sinks.append(index[other][both])
        weights.append(step * (effort[one][both] + effort[other][both]) / 2)
    edges = np.concatenate(sources), np.concatenate(sinks)
    return csr_matrix((np.concatenate(weights), edges), shape=(free.size, free.size))


def distances_along(path: Array) -> Array:
    return np.concatenate([[0.0], np.cumsum(length(np.diff(path, axis=0)))])


def _resampled(path: Array) -> Array:
    along = distances_along(path)
    marks = np.linspace(0, along[-1], math.ceil(along[-1] / _SPACING) + 1)
    return np.stack([np.interp(marks, along, path[:, axis]) for axis in (0, 1)], axis=1)
