"""Cuts a region out of an image, as a network's input."""

from collections.abc import Sequence

import cv2
import numpy as np

from rapport.core.vectors import Pixels
from rapport.vision.people.landmarks import Region

_GREY = (128, 128, 128)


def cut(rgb: Pixels, region: Region, side: int, hidden: Sequence[Region] = ()) -> Pixels:
    """The region, upright, at `side` pixels: black beyond the image, with a disc on each hidden."""
    larger = 2 if region.side > 3 * side else 1  # so that fine detail is averaged, not sampled
    steps = region.axes * region.side / (larger * side)
    first = region.pixels(np.full(2, 0.5 / (larger * side)))
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    image = cv2.warpAffine(rgb, np.column_stack([steps, first]), (larger * side,) * 2, flags=flags)
    if larger > 1:
        image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
    scale = side / region.side
    for each in hidden:
        centre = (each.centre - region.centre) @ region.axes * scale + side / 2
        cv2.circle(image, centre.astype(int).tolist(), round(each.side * scale / 2), _GREY, -1)
    return np.asarray(image, dtype=np.uint8)
