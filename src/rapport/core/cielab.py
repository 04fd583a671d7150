"""CIELAB, the colour space in which distance is as people see it."""

import numpy as np
from numpy.typing import ArrayLike

from rapport.core.vectors import Array

# From linear sRGB, relative to daylight's white (D65).
_TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8728]])


def to_lab(rgb: ArrayLike) -> Array:
    """Lightness from 0 to 100, a and b, for an sRGB colour from 0 to 255, or for rows of them."""
    shares = np.clip(np.divide(rgb, 255), 0, 1)
    linear = np.where(shares > 0.04045, ((shares + 0.055) / 1.055) ** 2.4, shares / 12.92)
    xyz = linear @ _TO_XYZ.T
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)
