"""What a pose says about affect, learnt from how the robot itself felt in it.

An affect is an array of pleasure, arousal and dominance.
"""

import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from rapport.core.vectors import Array

Sample = tuple[float, float, float, float]  # a blend weight, and the affect that was felt at it

MAX_SAMPLES = 32  # of each example

_LEAST_SAMPLES = 8  # for edges to be drawn
_LEAST_SPREAD = 0.05  # of the weights, for a line to be drawn at all
_CONVERGED = 0.25  # the gap between the edges at a weight of 1


@dataclass
class Distribution:
    """For a pose that is not blended: the mean and variance over all ticks spent in it."""

    ticks: float = 0.0
    mean: Array = field(default_factory=lambda: np.zeros(3))
    variance: Array = field(default_factory=lambda: np.zeros(3))

    def add(self, affect: Array, ticks: float = 1.0) -> None:
        self.ticks += ticks
        share, offset = ticks / self.ticks, affect - self.mean
        self.mean = self.mean + share * offset
        self.variance = (1 - share) * (self.variance + share * offset**2)


class PoseExample:
    """For one example of a blended pose: the affect that it would show on its own."""

    def __init__(self, samples: Iterable[Sample] = ()) -> None:
        self.samples: list[Sample] = sorted(samples)
        self._value: Array | None = None

    def add(self, weight: float, affect: Array) -> None:
        """Keeps the samples as far apart in weight as it can, so that a long mood evicts none."""
        sample = (weight, float(affect[0]), float(affect[1]), float(affect[2]))
        at = bisect.bisect_left(self.samples, (weight,))
        if at < len(self.samples) and self.samples[at][0] == weight:
            self.samples[at] = sample
        else:
            self.samples.insert(at, sample)
        if len(self.samples) > MAX_SAMPLES:
            weights = [each[0] for each in self.samples]
            inner = range(1, len(weights) - 1)
            del self.samples[min(inner, key=lambda i: weights[i + 1] - weights[i - 1])]
        self._value = None

    @property
    def value(self) -> Array:
        if self._value is None:
            table = np.array(self.samples or [(0.0, 0.0, 0.0, 0.0)])
            self._value = np.array([_at_full_weight(table[:, 0], axis) for axis in table.T[1:]])
        return self._value


def blend(examples: Sequence[PoseExample], weights: Sequence[float]) -> Array:
    return np.asarray(np.asarray(weights) @ np.array([each.value for each in examples]))


def _at_full_weight(weights: Array, values: Array) -> float:
    """Where the upper and lower edge meet; if they do not, where the line of best fit ends."""
    if np.ptp(weights) < _LEAST_SPREAD:
        return float(values.mean())
    if len(weights) >= _LEAST_SAMPLES:
        top, bottom = _upper_edge(weights, values), -_upper_edge(weights, -values)
        if abs(top - bottom) <= _CONVERGED:
            return float(np.clip((top + bottom) / 2, -1, 1))
    offsets = weights - weights.mean()
    slope = offsets @ values / (offsets @ offsets)
    return float(np.clip(values.mean() + slope * (1 - weights.mean()), -1, 1))


def _upper_edge(weights: Array, values: Array) -> float:
    """At a weight of 1, the line that lies on top of all samples and closest to them.

    That line is the chord that is highest at their mean weight.
    """
    centre = weights.mean()
    left, right = weights <= centre, weights > centre
    slopes = (values[right] - values[left, None]) / (weights[right] - weights[left, None])
    heights = values[left, None] + slopes * (centre - weights[left, None])
    best = np.unravel_index(heights.argmax(), heights.shape)
    return float(heights[best] + slopes[best] * (1 - centre))
