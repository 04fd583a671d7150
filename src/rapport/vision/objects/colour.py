"""The colour that a thing would have in white light, from its pixels."""

import cv2
import numpy as np
from numpy.typing import ArrayLike

from rapport.core.cielab import to_lab
from rapport.core.geometry import Vec3, vec3
from rapport.core.vectors import Array, Pixels

_GAMMA = 2.2  # of a usual camera
_PAPER = 0.88  # of the light, a white thing gives back this much
_DIMMEST = 0.03  # a darker white is taken for a dark thing
_WARMTH = (-0.7, 2.0)  # the logarithm of red over blue, from a blue sky to a filament
_SAMPLES = 300
_ALIKE = 14.0  # CIELAB units
_SHADING = (0.45, 1.0, 1.0)  # one surface differs most in lightness


def linear(rgb: ArrayLike) -> Array:
    return np.asarray((np.asarray(rgb, dtype=float) / 255) ** _GAMMA)


def white_of(rgb: Pixels) -> Array:
    """The brightest patches whose tint a lamp could have are taken to be white."""
    step = max(1, min(rgb.shape[:2]) // 120)
    pixels = cv2.blur(np.ascontiguousarray(rgb[::step, ::step]), (2, 2)).reshape(-1, 3)
    light = linear(pixels) + 1e-4
    red, green, blue = np.log(light).T
    warmth, brightness = red - blue, red + green + blue
    lamplike = (_WARMTH[0] < warmth) & (warmth < _WARMTH[1])
    lamplike &= np.abs(green - 0.55 * red - 0.45 * blue) < 0.15 + 0.1 * np.abs(warmth)
    lamplike &= pixels.min(axis=1) < 250  # a lamp or a glint is clipped to white in any light
    level = max(float(np.percentile(light.max(axis=1), 99)), _DIMMEST)
    chosen = np.flatnonzero(lamplike & (light.max(axis=1) > 0.4 * level))
    if len(chosen) < 0.002 * len(pixels):
        return np.full(3, level)
    brightest = chosen[np.argsort(-brightness[chosen])[: max(len(pixels) // 100, 1)]]
    white = np.median(light[brightest], axis=0)
    return np.asarray(white * level / white.max())


def colour_at(rgb: Pixels, pixels: Array, white: Array, around: Array | None = None) -> Vec3 | None:
    """The commonest colour among these columns and rows, but for one that goes on `around`."""

    def sample(places: Array) -> Array:
        return _shown(rgb, places[:: 1 + len(places) // _SAMPLES], white)

    return _commonest(sample(pixels), around=None if around is None else sample(around))


def colour_in(
    rgb: Pixels, box: ArrayLike, white: Array, covered: tuple[ArrayLike, ...] = ()
) -> Vec3 | None:
    """That of the thing in a box: not one that goes on outside, nor a `covered` box's."""
    low, high = np.reshape(box, (2, 2))
    grid = np.stack(np.meshgrid(*[np.linspace(-1.4, 1.4, 29)] * 2), axis=-1).reshape(-1, 2)
    pixels = (low + high) / 2 + grid * (high - low) / 2
    seen = ((pixels >= 0) & (pixels <= np.subtract(rgb.shape[1::-1], 1))).all(axis=1)
    reach = np.abs(grid).max(axis=1)
    inside = seen & (reach < 0.95)
    for other in covered:
        first, last = np.reshape(other, (2, 2))
        free = inside & ~((pixels >= first) & (pixels <= last)).all(axis=1)
        inside = free if free.sum() >= 20 else inside
    weights = np.exp(-(grid[inside] ** 2).sum(axis=1) / 2)
    around = _shown(rgb, pixels[seen & (reach > 1.05)], white)
    return _commonest(_shown(rgb, pixels[inside], white), weights, around)


def colour_distance(first: Vec3, second: Vec3) -> float:
    """In CIELAB units, with lightness counting less."""
    one, other = _lab(np.array([first, second]) / 255)
    return float(np.linalg.norm(one - other))


def _shown(rgb: Pixels, pixels: Array, white: Array) -> Array:
    """From 0 to 1, as in white light."""
    columns, rows = np.clip(np.rint(pixels), 0, np.subtract(rgb.shape[1::-1], 1)).astype(int).T
    balanced = linear(rgb[rows, columns]) * _PAPER / np.maximum(white, 1e-3)
    balanced /= np.maximum(balanced.max(axis=1, keepdims=True), 1)
    return np.asarray(balanced ** (1 / _GAMMA))


def _lab(colours: Array) -> Array:
    return to_lab(255 * colours) * _SHADING


def _likeness(first: Array, second: Array) -> Array:
    squares = (first**2).sum(axis=1)[:, None] + (second**2).sum(axis=1) - 2 * first @ second.T
    return np.asarray(np.exp(-squares / (2 * _ALIKE**2)))


def _commonest(
    colours: Array, weights: Array | None = None, around: Array | None = None
) -> Vec3 | None:
    if len(colours) < 4:
        return None
    lab = _lab(colours)
    likeness = _likeness(lab, lab)
    weights = np.ones(len(lab)) if weights is None else weights
    if around is not None and len(around):
        own = likeness.mean(axis=1)
        weights = weights * (own / (own + 2 * _likeness(lab, _lab(around)).mean(axis=1))) ** 2
    # Shading spreads a strong colour widely, and a shadow or a glint is grey on any thing.
    vivid = 1 + np.minimum(np.hypot(lab[:, 1], lab[:, 2]) / 50, 1)
    members = likeness[np.argmax(vivid * (likeness @ weights))] > 0.4
    lit = members & (lab[:, 0] >= np.median(lab[members, 0]))
    return vec3(np.rint(255 * np.median(colours[lit], axis=0)))
