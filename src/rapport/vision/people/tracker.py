"""Follows everyone in view from one image to the next: where they are, who is new, who is who."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from rapport.core.vectors import Array, Mask, Pixels, middle, unit
from rapport.vision.assignment import assign
from rapport.vision.camera.views import Frame
from rapport.vision.people.landmarks import EYES, HIPS, SHOULDERS, PoseDetection, Region
from rapport.vision.people.models import LandmarkModels
from rapport.vision.people.skeleton import PlacedSkeleton

MAX_PEOPLE = 6

_REFRAME = 0.12  # of a region's side: a body that far from its middle is read again
_MAX_DOUBT = 3  # frames in which someone lost is still sought where they were
_MAX_GAP = 1.0  # s between frames, after which anyone may have come
_NEW_VIEW = 0.3  # rad that the camera turns, likewise

# The search for people who are not yet followed.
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

# Who is who, by where they should be and what they wear.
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


class PersonTracker:
    """Follows everyone in view. Each costs one pass through the landmark model a frame."""

    def __init__(self, models: LandmarkModels, size: Sequence[int]) -> None:
        self._models = models
        self._search = PersonSearch(models, np.array(size, dtype=float))
        self._stamp = -math.inf
        self._turn = np.eye(3)  # of the camera, since the search began afresh
        self._image: Pixels = np.zeros((size[1], size[0], 3), np.uint8)
        self._doubted: list[tuple[PlacedSkeleton, int]] = []  # and for how many frames

    def follow(
        self,
        rgb: Pixels,
        stamp: float,
        before: Sequence[PlacedSkeleton],
        motion: Array,
        missing: bool,
    ) -> list[PoseDetection]:
        """`before` were in the last image, and `motion` carries its optical frame to this one's.

        `missing` is that someone was lately lost, and is worth a more eager search.
        """
        if _same(rgb, self._image):
            found = [each.detection for each in before]
        else:
            np.copyto(self._image, rgb)  # the caller may fill its buffer again
            found = self._find_again(rgb, before, motion)
        lost = len(found) < len(before)
        self._turn = motion[:3, :3] @ self._turn
        turned = self._turn[2, 2] < math.cos(_NEW_VIEW)
        if lost or turned or not 0 <= stamp - self._stamp <= _MAX_GAP:
            self._turn = np.eye(3)
            self._search.start_afresh()
        self._stamp = stamp
        return found + self._search.newcomers(rgb, stamp, found, eager=missing or not found)

    def _find_again(
        self, rgb: Pixels, before: Sequence[PlacedSkeleton], motion: Array
    ) -> list[PoseDetection]:
        found: list[PoseDetection] = []
        sought, self._doubted = [*((each, 0) for each in before), *self._doubted], []
        for each, misses in sought:
            if len(found) >= MAX_PEOPLE or not (region := _expected(each, motion)):
                continue
            if (body := self._read(rgb, region)) and is_new(body, found):
                found.append(body)
            elif not body and misses < _MAX_DOUBT:
                moved = replace(each, detection=replace(each.detection, region=region))
                self._doubted.append((moved, misses + 1))
        return found

    def _read(self, rgb: Pixels, region: Region) -> PoseDetection | None:
        if body := self._models.body(rgb, region):
            moved = math.dist(body.region.centre, region.centre)
            if max(moved, abs(body.region.side - region.side) / 2) > _REFRAME * region.side:
                return self._models.body(rgb, body.region)
        return body


def _same(first: Pixels, second: Pixels) -> bool:
    """A few rows settle it for any real camera."""
    return np.array_equal(first[::64], second[::64]) and np.array_equal(first, second)


def _expected(skeleton: PlacedSkeleton, motion: Array) -> Region | None:
    """Where a body that stands still shows after the camera has moved, unless it is behind."""
    region, camera = skeleton.detection.region, skeleton.camera
    before = camera.rays(region.centre[None])[0] * skeleton.distance
    after = motion[:3, :3] @ before + motion[:3, 3]
    if after[2] < 0.2 * skeleton.distance:
        return None
    side = region.side * skeleton.distance / after[2]
    return replace(region, centre=camera.project(after), side=side)


@dataclass
class _Window:
    region: Region
    cells: tuple[slice, slice]
    searched_at: float = -math.inf
    showed: Pixels | None = None


class PersonSearch:
    """Looks in turn at the whole image and at one enlarged part, skipping what has not changed."""

    def __init__(self, models: LandmarkModels, size: Array) -> None:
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


def everyone(models: LandmarkModels, rgb: Pixels) -> list[PoseDetection]:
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
    models: LandmarkModels, rgb: Pixels, within: Region, known: Sequence[PoseDetection]
) -> list[PoseDetection]:
    found: list[PoseDetection] = []
    for region, score in models.people(rgb, within, [_head(each) for each in known])[:MAX_PEOPLE]:
        others = [*known, *found]
        if len(others) < MAX_PEOPLE and (body := _confirmed(models, rgb, region, score, others)):
            found.append(body)
    return found


def _confirmed(
    models: LandmarkModels,
    rgb: Pixels,
    region: Region,
    score: float,
    known: Sequence[PoseDetection],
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


def appearance_of(skeleton: PlacedSkeleton, frame: Frame) -> Appearance:
    chest = middle(skeleton.points, SHOULDERS)
    sight = unit(frame.pose[:3, :3] @ chest)
    return Appearance(frame.in_world(chest), sight, colours_of(frame.rgb, skeleton.detection))


def colours_of(rgb: Pixels, body: PoseDetection) -> Array:
    """The median colours of the face, the chest and the belly."""
    left, right = body.pixels[SHOULDERS]
    across, down = right - left, middle(body.pixels, HIPS) - (left + right) / 2
    patch = left + _SPOTS @ (across, down)
    face = middle(body.pixels, EYES) + 0.3 * (patch - patch[3])
    spots = np.array([face, patch + 0.15 * down, patch + 0.55 * down])
    columns, rows = spots.clip(0, np.subtract(rgb.shape[1::-1], 1)).astype(int).T
    return np.asarray(np.sort(rgb[rows, columns], axis=0)[len(_SPOTS) // 2] / 255)
