"""The markers' colours, as red, green and blue from 0 to 1."""

import math

from rapport.core.geometry import Vec3, vec3

WHITE: Vec3 = (0.95, 0.95, 0.95)
GREY: Vec3 = (0.62, 0.65, 0.7)
GOOD: Vec3 = (0.2, 0.9, 0.35)
BAD: Vec3 = (1.0, 0.15, 0.15)
GOLD: Vec3 = (1.0, 0.82, 0.2)
TEAL: Vec3 = (0.35, 0.85, 0.95)


def within(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return min(max(value, low), high)


def tinted(colour: Vec3, liking: float) -> Vec3:
    """Towards green for a like, and red for a dislike. A slight one shows already."""
    other, share = GOOD if liking > 0 else BAD, within(math.sqrt(abs(liking)))
    return vec3(a + (b - a) * share for a, b in zip(colour, other, strict=True))
