"""The scores of every remembered thing against one phrase, and what is needed to find them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from rapport.core.statements import Score
from rapport.grounding.colours import Colours
from rapport.grounding.kinds import SIMILAR, Kinds
from rapport.grounding.settings import GroundingSettings
from rapport.language.lexicon import Lexicon
from rapport.language.syntax import Link
from rapport.world.table import Floats, Rows

CONTENDING = 0.45  # share of the best score from which a thing is compared with the others
UNPLACED = 0.3  # the location's score of a thing that may be anywhere
_AXES = ("type", "size", "colour", "location", "closeness", "confidence", "pointing")


@dataclass(frozen=True)
class Tools:
    """What scoring needs of one language."""

    lexicon: Lexicon
    kinds: Kinds
    colours: Colours
    settings: GroundingSettings


@dataclass
class Scored:
    """Each thing's score on each axis. `landmarks` has the rows of each link's, best first."""

    axes: dict[str, Floats]
    weights: Mapping[str, float]
    landmarks: dict[Link, Rows] = field(default_factory=dict)
    pointed: bool = False

    def total(self, without: Sequence[str] = ()) -> Floats:
        total = np.ones(len(self.axes["type"]))
        for name, values in self.axes.items():
            if name not in without:
                total *= values ** self.weights.get(name, 1.0)
        return np.where(self.axes["type"] >= SIMILAR, total, 0.0)

    def of(self, row: int) -> tuple[Score, ...]:
        """One thing's scores. A usual axis that did not count has no weight."""
        scores = {name: Score(name, 1.0, 0.0) for name in _AXES}
        for name, values in self.axes.items():
            scores[name] = Score(name, float(values[row]), self.weights.get(name, 1.0))
        return tuple(scores.values())

    def contenders(self) -> Rows:
        total = self.total()
        return np.flatnonzero((total >= CONTENDING * total.max(initial=0)) & (total > 0))

    def scale(self, name: str, values: Floats, floor: float = 0.0) -> None:
        self.axes[name] = self.axes.get(name, 1.0) * (floor + (1 - floor) * values)
