"""The few kinds of shape that everything is drawn with. Lengths are metres."""

import math
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from rapport.core.geometry import ORIGIN, Vec3, vec3
from rapport.tools.rviz.colours import WHITE

TEXT_HEIGHT = 0.1
_TEXT_COLUMNS = 36
_TEXT_ROWS = 4
_RIM_POINTS = 32
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("«»“”", '"')
    | dict.fromkeys("\u2013\u2014", "-")
    | {"¿": "", "¡": "", "ß": "ss", "œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE"}
)


@dataclass(frozen=True)
class Shape:
    """One thing to draw, in the world frame.

    `group` can be hidden as one in a viewer. `lines` joins its `points` two by two.
    `size` has a solid's extents, or on every axis a line's width or a letter's height.
    """

    kind: Literal["box", "ball", "lines", "text"]
    group: str
    colour: Vec3
    alpha: float
    size: Vec3
    position: Vec3 = ORIGIN
    points: tuple[Vec3, ...] = ()
    text: str = ""

    @property
    def is_empty(self) -> bool:
        return self.kind in ("lines", "text") and not (self.points or self.text)


def ball(group: str, centre: Vec3, diameter: float, colour: Vec3, alpha: float = 1.0) -> Shape:
    return Shape("ball", group, colour, alpha, (diameter,) * 3, centre)


def lines(
    group: str, ends: Iterable[Vec3], width: float, colour: Vec3, alpha: float = 1.0
) -> Shape:
    return Shape("lines", group, colour, alpha, (width,) * 3, points=tuple(ends))


def caption(
    group: str,
    foot: Vec3,
    rows: Sequence[str],
    colour: Vec3 = WHITE,
    alpha: float = 1.0,
    height: float = TEXT_HEIGHT,
) -> Shape:
    """Text that stands on `foot`. Long rows are wrapped, and then cut."""
    wrapped = [part for row in rows for part in _wrapped(row)]
    centre = above(foot, height * len(wrapped) / 2)
    return Shape("text", group, colour, alpha, (height,) * 3, centre, text="\n".join(wrapped))


def above(point: Vec3, rise: float) -> Vec3:
    return point[0], point[1], point[2] + rise


def joined(points: Iterable[Vec3]) -> list[Vec3]:
    """The ends of the lines that lead through some points."""
    return [end for pair in pairwise(points) for end in pair]


def circle() -> list[tuple[float, float]]:
    """Cosines and sines, once around and back to the start."""
    angles = (math.tau * step / _RIM_POINTS for step in range(_RIM_POINTS + 1))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


def box_edges(centre: Vec3, size: Vec3) -> list[Vec3]:
    corners = [
        vec3(centre[axis] + size[axis] * ((index >> axis & 1) - 0.5) for axis in range(3))
        for index in range(8)
    ]
    pairs = [(index, index | bit) for index in range(8) for bit in (1, 2, 4) if not index & bit]
    return [corners[index] for pair in pairs for index in pair]


def _wrapped(row: str) -> list[str]:
    """RViz draws text byte by byte, so only ASCII is readable there."""
    words = row[: 2 * _TEXT_COLUMNS * _TEXT_ROWS].translate(_LOOKALIKES).split()
    letters = unicodedata.normalize("NFKD", " ".join(words))
    text = "".join(c if " " <= c <= "~" else "?" for c in letters if not unicodedata.combining(c))
    return textwrap.wrap(text, _TEXT_COLUMNS, max_lines=_TEXT_ROWS, placeholder=" ...")
