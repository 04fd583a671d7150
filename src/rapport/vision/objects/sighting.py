"""A thing as one source saw it once."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from rapport.core.things import Thing
from rapport.core.vectors import Array, unit


@dataclass(frozen=True, eq=False)
class ObjectSighting:
    """One measurement of a thing, with its position's covariance. Only a tag gives it an id."""

    thing: Thing
    covariance: Array


def spread(across: float, along: float = 0.0, direction: ArrayLike = (1, 0, 0)) -> Array:
    """A covariance from standard deviations: one for every axis, and a further one for a ray."""
    ray = unit(np.asarray(direction, dtype=float))
    return np.asarray(across**2 * np.eye(3) + along**2 * np.outer(ray, ray))


def error_of(covariance: Array) -> float:
    """The root of the mean square of the distance from the truth."""
    return float(np.sqrt(np.trace(covariance)))
