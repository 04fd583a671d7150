"""Turns a rendered depth image into what a stereo camera such as a RealSense D435 gives.

The sizes are for 640 x 480 pixels over 60 degrees. Errors are in inverse depth, as a stereo
camera's are, so that in metres they grow with the square of the distance.
"""

from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from rapport.sim.opengl import Depths

NEAREST, FURTHEST = 0.28, 10.0  # m

_DISPARITY = 10.4  # matched pixels at 1 m, for lenses 5 cm apart; it matches at half resolution
_FIXED_NOISE, _FRAME_NOISE = 0.003, 0.0025  # 1/m: together 1.6 cm at 2 m, and 6 cm at 4 m
_STEP = 0.0016  # 1/m between the disparities that it can tell apart
_BLOTCH, _SPECK = 2.7, 1.2  # matched pixels over which errors are alike
_SMEAR = 1.7  # matched pixels
_RAGGED = 0.45  # matched pixels by which an outline wanders
_MISREGISTERED = (0.75, -0.25)  # matched pixels, to the left of the colour image and above it
_HOLE = 2.7  # standard deviations of the fine noise, above which nothing matches
_MARGIN = 128  # pixels by which the fields exceed the image, so that each frame has another part


def as_stereo_depth(depth: Depths, seed: int = 0) -> Depths:
    """Metres, with NaN for no reading. The same `seed` gives the same errors."""
    size = depth.shape[1], depth.shape[0]
    inverse = np.reciprocal(depth[::2, ::2], dtype=np.float32, order="C")
    cv2.patchNaNs(inverse, 0)
    height, width = inverse.shape
    blotches, specks, columns, rows = _fields(height, width)
    corners = iter(np.random.default_rng(seed).integers(_MARGIN, size=(4, 2)))

    def part(field: Depths) -> Depths:
        top, left = next(corners)
        return field[top : top + height, left : left + width]

    # A matching window loses what is as thin as a finger, and fattens all else that is near.
    inverse = cv2.dilate(cv2.medianBlur(inverse, 5), np.ones((3, 3), np.uint8))
    wandering = columns + _RAGGED * part(specks), rows + _RAGGED * part(specks)
    inverse = cv2.remap(inverse, *wandering, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
    lost = _shadows(inverse, columns) | (part(specks) > _HOLE)
    too_near = cv2.dilate((inverse > 1 / NEAREST).view(np.uint8), np.ones((9, 9), np.uint8))
    lost |= (too_near > 0) | (inverse < 1 / FURTHEST)

    # Smoothing leaves pixels that fly between an edge and what is behind it.
    inverse = cv2.GaussianBlur(inverse, (0, 0), _SMEAR)
    inverse += _FIXED_NOISE * blotches[-height:, -width:] + _FRAME_NOISE * part(blotches)
    inverse[lost] = np.nan
    steps = np.rint(cv2.resize(inverse / np.float32(_STEP), size))
    return np.asarray(np.float32(1 / _STEP) / steps)


def _shadows(inverse: Depths, columns: Depths) -> NDArray[np.bool_]:
    """What the right lens cannot see: a strip left of each near edge, and the left border."""
    seen_at = columns - np.float32(_DISPARITY) * inverse
    leftmost = np.minimum.accumulate(seen_at[:, ::-1], axis=1)[:, ::-1]
    return np.asarray((seen_at > leftmost + 1) | (seen_at < 0))


@cache
def _fields(height: int, width: int) -> tuple[Depths, Depths, Depths, Depths]:
    """Coarse and fine noise of unit variance, and the column and row that each pixel reads."""
    white = np.random.default_rng(0).normal(size=(2, height + 2 * _MARGIN, width + 2 * _MARGIN))
    blotches, specks = (
        cv2.GaussianBlur(each.astype(np.float32), (0, 0), reach)
        for each, reach in zip(white, (_BLOTCH, _SPECK), strict=True)
    )
    rows, columns = np.indices((height, width), dtype=np.float32)
    left, above = _MISREGISTERED
    return blotches / blotches.std(), specks / specks.std(), columns + left, rows + above
