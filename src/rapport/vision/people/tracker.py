"""Follows everyone in view from one image of a stream to the next."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rapport.core.vectors import Array, Pixels
from rapport.vision.people.landmarks import PoseDetection, Region
from rapport.vision.people.models import Models
from rapport.vision.people.search import MAX_PEOPLE, PersonSearch, is_new
from rapport.vision.people.skeleton import PlacedSkeleton

_REFRAME = 0.12  # of a region's side: a body that far from its middle is read again
_MAX_DOUBT = 3  # frames in which someone lost is still sought where they were
_MAX_GAP = 1.0  # s between frames, after which anyone may have come


class PersonTracker:
    """Follows everyone in view. Each costs one pass through the landmark model a frame."""

    def __init__(self, models: Models, size: Sequence[int]) -> None:
        self._models = models
        self._search = PersonSearch(models, np.array(size, dtype=float))
        self._stamp = -math.inf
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
        if lost or not 0 <= stamp - self._stamp <= _MAX_GAP:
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
