"""Reads one body's affect, frame by frame, by weighing its cues."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

import pydantic

from rapport.core.bodies import Body, BodyAffect
from rapport.core.config import load_config
from rapport.core.geometry import OPTICAL_FRAME, WORLD_FRAME
from rapport.core.motion import BodyPose
from rapport.core.statements import Score
from rapport.posture import cues
from rapport.posture.movement import SHORTEST_INTERVAL, MovementTrack
from rapport.posture.self_model import SelfModel
from rapport.posture.skeleton import BodySighting, sighting_of, sighting_of_joints, skeleton_of
from rapport.robot.profile import Profile

_MEMORY = 0.4  # s
_LONGEST_GAP = 2.0  # s, after which nothing earlier counts
_LEAST_COVERAGE = 0.5  # in a picture, a head alone is too little, and so is one arm
_UNMOVED_CERTAINTY = 0.7  # of a reading from posture alone
_WALK_WEIGHT = 3.0  # in a recording of a walk, the standing before and after it counts for less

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
    def of(cls, shown: Mapping[str, float], pose: str = "", certainty: float = 0.0) -> "Tally":
        return cls(shown, dict.fromkeys(shown, 1.0), {pose: 1.0} if pose else {}, certainty, 1.0)

    def __add__(self, other: "Tally") -> "Tally":
        sums, totals, poses = (
            {key: mine.get(key, 0.0) + theirs.get(key, 0.0) for key in {**mine, **theirs}}
            for mine, theirs in zip(self._tables(), other._tables(), strict=True)
        )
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
    kinship = cues.ramp(means[FIT], *_KINDRED_FIT) if rows.keys() >= set(_OWN_CUES) else 0.0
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


class BodyReader:
    """Reads one body's pleasure, arousal and dominance from its frames. Stamps are in seconds.

    `pose` is the body's last pose, if it was seen. `whole` tallies all frames so far.
    """

    def __init__(self, model: SelfModel, body_id: str = "") -> None:
        self.pose: BodyPose | None = None
        self.whole = Tally()
        self._model = model
        self._body_id = body_id
        self._stamp = -math.inf
        self._track = MovementTrack()
        self._recent = Tally()
        self._joints: dict[str, float] = {}

    def see_body(self, body: Body, stamp: float, frame: str = WORLD_FRAME) -> BodyAffect:
        """In any `frame` but the camera's optical one, z is up."""
        skeleton = skeleton_of(body, optical=frame == OPTICAL_FRAME)
        return self.see(sighting_of(skeleton) if skeleton else None, stamp)

    def see_joints(self, profile: Profile, joints: Mapping[str, float], stamp: float) -> BodyAffect:
        """A joint that is left out keeps its last angle: robots publish their parts apart."""
        self._joints |= {name: joints[name] for name in profile.joints if name in joints}
        return self.see(sighting_of_joints(profile, self._joints), stamp)

    def see(self, sighting: BodySighting | None, stamp: float) -> BodyAffect:
        """The reading, smoothed. A stamp that goes back, or a long gap, starts it afresh."""
        elapsed = stamp - self._stamp
        if math.isfinite(stamp) and not 0 <= elapsed < SHORTEST_INTERVAL:
            if not 0 <= elapsed <= _LONGEST_GAP:
                self._track, self._recent, elapsed = MovementTrack(), Tally(), SHORTEST_INTERVAL
            self._stamp, self.pose = stamp, sighting.pose if sighting else None
            frame, walks = self._measure(sighting, stamp)
            kept = math.exp(-elapsed / _MEMORY)
            self._recent = self._recent * kept + frame * (1 - kept)
            self.whole += frame * (min(elapsed, _MEMORY) * (1 + _WALK_WEIGHT * walks))
        return affect_of(self._recent, self._body_id)

    def summary(self) -> BodyAffect:
        """The reading over all frames so far."""
        return affect_of(self.whole, self._body_id)

    def _measure(self, sighting: BodySighting | None, stamp: float) -> tuple[Tally, float]:
        if sighting is None or not (sighting.exact or sighting.coverage >= _LEAST_COVERAGE):
            return Tally.of({}), 0.0
        movement = self._track.follow(sighting, stamp)
        own = self._model.read(sighting.pose)
        trust = own.confidence * (1 - cues.pointing(sighting))
        measures = {
            "own_pleasure": trust * (own.pleasure or 0.0),
            "own_arousal": trust * (own.arousal or 0.0),
            "own_dominance": trust * (own.dominance or 0.0),
            FIT: own.confidence if sighting.exact else 0.0,
            **cues.posture_cues(sighting, movement),
            **(cues.movement_cues(sighting, movement) if movement else {}),
        }
        certainty = sighting.coverage * (1.0 if movement else _UNMOVED_CERTAINTY)
        return Tally.of(measures, own.pose, certainty), cues.walking(movement)
