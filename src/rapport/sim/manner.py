"""How a simulated person's pointing falls short of a line from the eyes through the fingertip."""

import math
from dataclasses import astuple, dataclass, replace

import numpy as np

_SCATTER = math.radians(3.0)  # on each axis
_SWAY = math.radians(0.6)
_SWAY_PERIODS = 2.3, 1.7  # s, sideways and upwards


@dataclass(frozen=True)
class Manner:
    """One pointing. The defaults are a usual one."""

    sighting: float = 0.6  # the aim runs from the shoulder, at 0, or from between the eyes, at 1
    stretch: float = 0.96  # of the arm's full length: the elbow is bent by 33 degrees
    left: float = 0.0  # rad by which the aim misses
    up: float = 0.0

    def swayed(self, now: float) -> "Manner":
        left, up = (_SWAY * math.sin(math.tau * now / period) for period in _SWAY_PERIODS)
        return replace(self, left=self.left + left, up=self.up + up)

    def towards(self, other: "Manner", share: float) -> "Manner":
        pairs = zip(astuple(self), astuple(other), strict=True)
        return Manner(*(own + share * (others - own) for own, others in pairs))


EXACT = Manner(sighting=1.0, stretch=0.99)


def random_manner(random: np.random.Generator) -> Manner:
    """The line from the eyes through the fingertip then misses by about 5 degrees."""
    left, up = (_SCATTER * random.normal(size=2).clip(-2, 2)).tolist()
    return Manner(random.uniform(0.25, 1.0), random.uniform(0.92, 0.99), left, up)
