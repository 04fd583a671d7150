"""Finding people who are not yet followed: where to look, how often, and who is really new."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from rapport.core.vectors import Array, Mask, Pixels, middle
from rapport.vision.people.landmarks import EYES, HIPS, SHOULDERS, PoseDetection, Region
from rapport.vision.people.models import Models

MAX_PEOPLE = 6

_FRAMES_A_RUN = 20  # between passes through a network, while everyone known is in view
_MAX_CREDIT = 2.0  # such passes that can be saved up
_INTERVAL = 0.19  # s between searches, at least
_STALE = 20.0  # s after which even an unchanged part is searched again
_THUMBNAIL = 48  # cells a side
_CHANGE = 12  # grey levels in a cell
_MIN_CONFIDENCE = 0.3
_CLEAR_FACE = 0.8  # the detector's score; below it, a body must be upright and hold still
_MAX_TILT = 0.5  # rad
_MAX_DRIFT = 0.012  # of a body's region, between two readings
_MAX_READINGS = 3
_CORE = EYES + SHOULDERS + HIPS
_SAME_BODY = 0.06  # of a body's region, between two readings of its eyes and shoulders


@dataclass
class _Window:
    region: Region
    cells: tuple[slice, slice]
    searched_at: float = -math.inf
    showed: Pixels | None = None


class PersonSearch:
    """Looks in turn at the whole image and at one enlarged part, skipping what has not changed."""

    def __init__(self, models: Models, size: Array) -> None:
        self._models, self._size = models, size
        corners = np.array([[0.0, 0.0], [1.0, 1.0]])
        self._whole, *self._parts = (
            _Window(each, self._cells(each.pixels(corners))) for each in _windows(size)
        )
        self._credit = 0.0  # passes through a network that may be spent
        self._looked_at = -math.inf
        self._parts_turn = False

    def start_afresh(self) -> None:
        self._whole.showed, self._parts_turn = None, False
        self._credit, self._looked_at = _MAX_CREDIT, -math.inf

    def newcomers(
        self, rgb: Pixels, stamp: float, known: Sequence[PoseDetection], eager: bool
    ) -> list[PoseDetection]:
        """`eager` is for an empty room, or when someone is missing."""
        self._credit = min(self._credit + 1 / _FRAMES_A_RUN, _MAX_CREDIT)
        rested = not 0 < stamp - self._looked_at < _INTERVAL
        if len(known) >= MAX_PEOPLE or not rested or not (eager or self._credit >= 1):
            return []
        self._looked_at, view, runs = stamp, _thumbnail(rgb), self._models.runs
        found = self._look(rgb, view, stamp, known)
        if not (found or known):
            found = self._look(rgb, view, stamp, known)
        spent = 1 if found else self._models.runs - runs
        self._credit = max(self._credit - spent, -1.0 if known else 0.0)
        return found

    def _look(
        self, rgb: Pixels, view: Pixels, stamp: float, known: Sequence[PoseDetection]
    ) -> list[PoseDetection]:
        unexplained = np.ones((_THUMBNAIL, _THUMBNAIL), dtype=bool)
        for each in known:
            margin = 0.08 * each.region.side
            box = np.array([each.pixels.min(axis=0) - margin, each.pixels.max(axis=0) + margin])
            unexplained[self._cells(box)] = False
        windows = sorted(self._parts, key=lambda window: window.searched_at)
        windows.insert(len(windows) if self._parts_turn else 0, self._whole)
        window = next((each for each in windows if _is_due(each, view, unexplained, stamp)), None)
        if window is None:
            return []
        found = _find_new(self._models, rgb, window.region, known)
        # One face can hide a neighbour's from the detector, so a find earns another look.
        window.searched_at, window.showed = stamp, None if found else view[window.cells]
        self._parts_turn = window is self._whole and not found
        return found

    def _cells(self, box: Array) -> tuple[slice, slice]:
        corners = box / self._size * _THUMBNAIL
        (left, top), (right, bottom) = corners.clip(0, _THUMBNAIL).astype(int)
        return slice(top, bottom + 1), slice(left, right + 1)


def everyone(models: Models, rgb: Pixels) -> list[PoseDetection]:
    """The people in an image on its own. Its parts are enlarged if the whole shows nobody."""
    whole, *parts = _windows(np.array(rgb.shape[1::-1], dtype=float))
    found = _find_new(models, rgb, whole, [])
    if found:
        return found + _find_new(models, rgb, whole, found)
    for part in parts:
        found += _find_new(models, rgb, part, found)
    return found


def is_new(body: PoseDetection, known: Sequence[PoseDetection]) -> bool:
    """Whether it is a credible body, and none of those known."""
    marks = EYES + SHOULDERS
    return bool(body.visibility[marks].sum() > _MIN_CONFIDENCE * len(marks)) and all(
        math.dist(body.pixels[marks].mean(axis=0), other.pixels[marks].mean(axis=0))
        > _SAME_BODY * max(body.region.side, other.region.side)
        for other in known
    )


def _find_new(
    models: Models, rgb: Pixels, within: Region, known: Sequence[PoseDetection]
) -> list[PoseDetection]:
    found: list[PoseDetection] = []
    for region, score in models.people(rgb, within, [_head(each) for each in known])[:MAX_PEOPLE]:
        others = [*known, *found]
        if len(others) < MAX_PEOPLE and (body := _confirmed(models, rgb, region, score, others)):
            found.append(body)
    return found


def _confirmed(
    models: Models, rgb: Pixels, region: Region, score: float, known: Sequence[PoseDetection]
) -> PoseDetection | None:
    """Reads a body again in its own frame. One that is invented in clutter does not hold still."""
    before = None
    for _ in range(_MAX_READINGS):
        body = models.body(rgb, region)
        if not body or not is_new(body, known):
            return None
        if score < _CLEAR_FACE and abs(body.region.angle) > _MAX_TILT:
            return None
        if before:
            drift = np.linalg.norm((body.pixels - before.pixels)[_CORE], axis=1).mean()
            if score >= _CLEAR_FACE or drift < _MAX_DRIFT * body.region.side:
                return body
        before, region = body, body.region
    return None


def _head(body: PoseDetection) -> Region:
    """What to hide of someone known, so that the detector attends to others."""
    eyes, neck = middle(body.pixels, EYES), middle(body.pixels, SHOULDERS)
    return Region(0.7 * eyes + 0.3 * neck, 0.2 * body.region.side)


def _windows(size: Array) -> list[Region]:
    """The whole image, then overlapping squares of half its longer side."""
    side = float(size.max()) / 2
    counts = [1 + max(0, math.ceil(2 * (length - side) / side - 0.1)) for length in size]
    steps = (
        np.linspace(side / 2, length - side / 2, count) if count > 1 else [length / 2]
        for length, count in zip(size, counts, strict=True)
    )
    parts = [Region(np.array(centre) - 0.5, side) for centre in itertools.product(*steps)]
    parts.sort(key=lambda part: math.dist(part.centre, size / 2))
    return [Region(size / 2 - 0.5, 2 * side), *parts]


def _thumbnail(rgb: Pixels) -> Pixels:
    sampled = cv2.resize(rgb, (4 * _THUMBNAIL,) * 2, interpolation=cv2.INTER_NEAREST)
    return np.asarray(cv2.resize(sampled, (_THUMBNAIL,) * 2, interpolation=cv2.INTER_AREA))


def _is_due(window: _Window, view: Pixels, unexplained: Mask, stamp: float) -> bool:
    if window.showed is None or not 0 <= stamp - window.searched_at < _STALE:
        return True
    change = cv2.absdiff(view[window.cells], window.showed)
    return bool((change[unexplained[window.cells]] > _CHANGE).any())
