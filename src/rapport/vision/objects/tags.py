"""Printed ArUco and AprilTag squares: their patterns, and finding them in a picture."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np

from rapport.core.vectors import Array, Mask, Pixels
from rapport.vision.camera.intrinsics import Intrinsics
from rapport.vision.objects.colour import linear

FAMILY = "4x4"
FAMILIES = {
    "4x4": cv2.aruco.DICT_4X4_250,  # the fewest cells, so it is read from farthest
    "5x5": cv2.aruco.DICT_5X5_1000,
    "6x6": cv2.aruco.DICT_6X6_1000,
    "original": cv2.aruco.DICT_ARUCO_ORIGINAL,
    "36h11": cv2.aruco.DICT_APRILTAG_36h11,
}
PLACING_TAG = 249  # marks a place for a camera, and is never a thing unless a file says so
UNIT_SQUARE = np.array([(-0.5, 0.5, 0), (0.5, 0.5, 0), (0.5, -0.5, 0), (-0.5, -0.5, 0)])

_SMALLEST = 9  # pixels along a side
_PLAIN = 12  # pixels across the narrower way
_FULL_WIDTH = 960  # pixels: a smaller picture is searched at twice its size


@dataclass(frozen=True, eq=False)
class Tag:
    """A tag in a picture: corners clockwise from the top left, and its paper's linear colour."""

    number: int
    corners: Array
    white: Array

    @property
    def side(self) -> float:
        """In pixels."""
        return float(np.linalg.norm(self.corners - np.roll(self.corners, 1, 0), axis=1).max())

    @property
    def is_plain(self) -> bool:
        """Large enough both ways not to be a misreading."""
        return bool(abs(cv2.contourArea(self.corners.astype(np.float32))) >= _PLAIN * self.side)

    def outline(self, scale: float) -> Array:
        middle = self.corners.mean(axis=0)
        return np.asarray(middle + scale * (self.corners - middle))


@cache
def _dictionary(family: str) -> Any:
    return cv2.aruco.getPredefinedDictionary(FAMILIES[family])


def tag_count(family: str = FAMILY) -> int:
    return len(_dictionary(family).bytesList)


def tag_cells(number: int, family: str = FAMILY) -> Mask:
    """True for white, by row from the top, with the black border."""
    dictionary = _dictionary(family)
    return np.asarray(dictionary.generateImageMarker(number, dictionary.markerSize + 2) > 0)


def find_tags(rgb: Pixels, family: str = FAMILY) -> list[Tag]:
    grey = cv2.cvtColor(np.ascontiguousarray(rgb), cv2.COLOR_RGB2GRAY)
    if min(grey.shape) < 2 * _SMALLEST:
        return []
    # OpenCV's thresholds are in grey levels, and its outlines in whole pixels.
    gain = min(255 / max(float(np.percentile(grey[::4, ::4], 99)), 1), 6)
    zoom = 2 if max(grey.shape) < _FULL_WIDTH else 1
    grey = cv2.resize(cv2.convertScaleAbs(grey, alpha=gain), None, fx=zoom, fy=zoom)
    settings = cv2.aruco.DetectorParameters()
    settings.minMarkerPerimeterRate = 4 * _SMALLEST * zoom / max(grey.shape)
    settings.adaptiveThreshWinSizeMin, settings.adaptiveThreshWinSizeMax = 11, 31
    settings.adaptiveThreshWinSizeStep = 20
    settings.perspectiveRemovePixelPerCell = 6
    settings.perspectiveRemoveIgnoredMarginPerCell = 0.3
    settings.polygonalApproxAccuracyRate = 0.05
    settings.minMarkerDistanceRate = 0.05  # or the paper's edge would pass for the tag's
    settings.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_SUBPIX
    detector = cv2.aruco.ArucoDetector(_dictionary(family), settings)
    outlines, numbers, _ = detector.detectMarkers(grey)
    found = []
    for outline, number in zip(outlines, () if numbers is None else numbers.ravel(), strict=True):
        cells = tag_cells(int(number), family)
        corners = (_on_the_edges(grey, outline[0].astype(float), len(cells)) + 0.5) / zoom - 0.5
        if (white := _paper(rgb, corners, cells)) is not None:
            found.append(Tag(int(number), corners, white))
    return found


def tag_poses(corners: Array, side: float, lens: Intrinsics) -> list[Array]:
    """Transforms to the optical frame from the tag's (x right, y up, z out), the best fit first.

    There are two, since a small square tilted either way looks nearly the same.
    """
    camera = np.array([[lens.fx, 0, lens.cx], [0, lens.fy, lens.cy], [0, 0, 1]])
    _, turns, shifts, _ = cv2.solvePnPGeneric(
        UNIT_SQUARE * side, corners, camera, None, flags=cv2.SOLVEPNP_IPPE
    )
    poses = []
    for turn, shift in zip(turns, shifts, strict=True):
        pose = np.eye(4)
        pose[:3, :3], pose[:3, 3] = cv2.Rodrigues(turn)[0], shift.ravel()
        if np.isfinite(pose).all() and pose[2, 3] > 0:
            poses.append(pose)
    return poses


def _on_the_edges(grey: Pixels, corners: Array, cells: int) -> Array:
    """Blur rounds a corner inwards, which puts a small tag too far away. Its edges stay true."""
    lines = []
    for start, end, before in zip(
        corners, np.roll(corners, -1, 0), np.roll(corners, 1, 0), strict=True
    ):
        along = (end - start) / np.linalg.norm(end - start)
        out = np.array([along[1], -along[0]])
        reach = 0.55 * abs((start - before) @ out) / cells
        feet = np.linspace(start, end, 20)[3:-3]
        probes = (feet[:, None] + np.linspace(-reach, reach, 17)[:, None] * out).astype(np.float32)
        shades = cv2.remap(grey, probes, None, cv2.INTER_LINEAR).astype(float)
        ink, paper = shades[:, 0].mean(), shades[:, -1].mean()
        if paper - ink < 30:
            return corners
        dark = np.clip((paper - (shades[:, 1:] + shades[:, :-1]) / 2) / (paper - ink), 0, 1)
        edge = feet + (2 * dark.mean(axis=1, keepdims=True) - 1) * reach * out
        dx, dy, x, y = cv2.fitLine(edge, cv2.DIST_HUBER, 0, 0.01, 0.001).ravel()
        lines.append(np.cross((x, y, 1), (x + dx, y + dy, 1)))
    meets = np.cross(np.roll(lines, 1, 0), lines)
    found = meets[:, :2] / np.where(meets[:, 2:], meets[:, 2:], 1e-9)
    return np.asarray(found if np.abs(found - corners).max() < 4 else corners)


def _paper(rgb: Pixels, corners: Array, cells: Mask) -> Array | None:
    """None for a chance pattern, whose cells are not plainly ink and paper."""
    count = len(cells)
    square = np.array([(0, 0), (count, 0), (count, count), (0, count)], np.float32) - 0.5
    to_cells = cv2.getPerspectiveTransform(corners.astype(np.float32), square)
    shown = cv2.warpPerspective(np.ascontiguousarray(rgb), to_cells, (count, count))
    paper, ink = shown[cells].mean(axis=1), shown[~cells].mean(axis=1)
    contrast = np.median(paper) - np.median(ink)
    if contrast < 0.35 * np.median(paper) or paper.std() + ink.std() > 0.55 * contrast:
        return None
    return np.asarray(np.percentile(linear(shown[cells]), 80, axis=0))
