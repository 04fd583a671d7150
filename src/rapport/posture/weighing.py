"""From cues to affect."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

import pydantic

from rapport.core.bodies import BodyAffect
from rapport.core.config import load_config
from rapport.core.statements import Score
from rapport.posture.cues import ramp

Cue = Literal[
    "own_pleasure", "own_arousal", "own_dominance", "head_low", "slump", "averted", "wide",
    "arms_up", "guard", "speed", "gait", "charge", "abruptness",
]  # fmt: skip
_Weight = pydantic.FiniteFloat

FIT = "fit"  # how well exact joint angles fit the robot's own poses, from 0 to 1

_OWN_CUES = ("own_pleasure", "own_arousal", "own_dominance")
_KINDRED_FIT = (0.97, 0.985)
_LEAST_SEEN = 0.2  # of the frames that had a body: below it, nothing is told


class Weights(pydantic.RootModel[dict[str, dict[Cue, tuple[_Weight, _Weight, _Weight]]]]):
    """What each cue adds to pleasure, arousal and dominance: by part, then by cue."""


@cache
def load_weights() -> Weights:
    return load_config("posture", Weights)


@dataclass(frozen=True)
class Tally:
    """Weighted sums over frames. Each cue has its own total, as not every frame shows every cue."""

    sums: Mapping[str, float] = field(default_factory=dict)
    totals: Mapping[str, float] = field(default_factory=dict)
    poses: Mapping[str, float] = field(default_factory=dict)
    certainty: float = 0.0
    weight: float = 0.0

    @classmethod
    def of(cls, cues: Mapping[str, float], pose: str = "", certainty: float = 0.0) -> "Tally":
        return cls(cues, dict.fromkeys(cues, 1.0), {pose: 1.0} if pose else {}, certainty, 1.0)

    def __add__(self, other: "Tally") -> "Tally":
        sums, totals, poses = map(_added, self._tables(), other._tables())
        certainty, weight = self.certainty + other.certainty, self.weight + other.weight
        return Tally(sums, totals, poses, certainty, weight)

    def __mul__(self, factor: float) -> "Tally":
        sums, totals, poses = ({k: v * factor for k, v in each.items()} for each in self._tables())
        return Tally(sums, totals, poses, self.certainty * factor, self.weight * factor)

    def means(self) -> dict[str, float]:
        """Of the cues that enough of the frames showed."""
        least = _LEAST_SEEN * self.weight
        return {cue: self.sums[cue] / total for cue, total in self.totals.items() if total > least}

    def _tables(self) -> tuple[Mapping[str, float], ...]:
        return self.sums, self.totals, self.poses


def affect_of(tally: Tally, body_id: str = "", parts: Collection[str] | None = None) -> BodyAffect:
    """`parts` names the parts of the weights that count; by default all do."""
    means = tally.means()
    if not means:
        return BodyAffect(body_id)
    rows = {
        cue: row
        for part, table in load_weights().root.items()
        for cue, row in table.items()
        if cue in means and (parts is None or part in parts)
    }
    # A robot that keeps to the very same poses is best read by the self-model alone.
    kinship = ramp(means[FIT], *_KINDRED_FIT) if rows.keys() >= set(_OWN_CUES) else 0.0
    pleasure, arousal, dominance = (
        (1 - kinship) * math.tanh(sum(means[cue] * row[axis] for cue, row in rows.items()))
        + kinship * min(1.0, max(-1.0, means[own]))
        for axis, own in enumerate(_OWN_CUES)
    )
    return BodyAffect(
        body_id,
        pleasure,
        arousal,
        dominance,
        confidence=tally.certainty / tally.weight,
        pose=max(tally.poses, key=tally.poses.__getitem__, default=""),
        cues=tuple(Score(cue, means[cue], math.hypot(*row)) for cue, row in rows.items()),
    )


def _added(one: Mapping[str, float], other: Mapping[str, float]) -> dict[str, float]:
    return {key: one.get(key, 0.0) + other.get(key, 0.0) for key in {**one, **other}}
