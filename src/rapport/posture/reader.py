"""Reads one body's affect, frame by frame, by weighing its cues."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal

import pydantic

from rapport.core.bodies import Body, BodyAffect
from rapport.core.config import load_config
from rapport.core.files import Schema
from rapport.core.geometry import OPTICAL_FRAME, WORLD_FRAME
from rapport.core.motion import BodyPose
from rapport.core.statements import Score
from rapport.posture import cues
from rapport.posture.bearing import UsualBearing
from rapport.posture.movement import SHORTEST_INTERVAL, MovementTrack
from rapport.posture.self_model import SelfModel
from rapport.posture.skeleton import BodySighting, sighting_of, sighting_of_joints, skeleton_of
from rapport.robot.profile import Profile

_MEMORY = 0.4  # s
_LONGEST_GAP = 2.0  # s, after which nothing earlier counts
_LEAST_COVERAGE = 0.5  # in a picture, a head alone is too little, and so is one arm
_UNMOVED_CERTAINTY = 0.6  # of a reading from posture alone
_WALK_WEIGHT = 3.0  # in a recording of a walk, the standing before and after it counts for less

Cue = Literal[
    "own_pleasure", "own_arousal", "own_dominance", "head_low", "slump", "averted", "wide",
    "arms_up", "guard", "speed", "gait", "charge", "abruptness",
]  # fmt: skip
_Weight = pydantic.FiniteFloat
_Table = dict[Cue, tuple[_Weight, _Weight, _Weight]]

# Tallied with the cues, from 0 to 1. Kinship is how surely a robot is in one of this robot's poses.
KINSHIP, DOUBT, WALKING = "kinship", "doubt", "walking"

_OWN_CUES = ("own_pleasure", "own_arousal", "own_dominance")
# How well its joint angles must fit. One that is known to have these poses may copy them badly.
_STRANGERS_FIT, _KINDRED_FIT = (0.95, 0.98), (0.75, 0.9)
_LEAST_SEEN = 0.2  # of the frames that had a body: below it, nothing is told
_MOST_DOUBT = 0.85
_GLIMPSE = 0.5  # what one picture counts for, since it cannot show that a posture lasts
_WATCHED = 0.15, 0.5  # a tally's weight, from one picture to a posture that is seen to be held


class Weights(Schema):
    """What each cue adds to pleasure, arousal and dominance: by part, then by cue."""

    version: Literal[1] = 1
    self_model: _Table
    bearing: _Table
    expansion: _Table
    speed: _Table
    smoothness: _Table

    @property
    def parts(self) -> dict[str, _Table]:
        return {name: table for name, table in self if name != "version"}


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


def evidence_of(tally: Tally) -> tuple[float, float, float]:
    """What the cues count for on each axis. A gait shows arousal whatever the hands hold."""
    means, held = tally.means(), _GLIMPSE + (1 - _GLIMPSE) * cues.ramp(tally.weight, *_WATCHED)
    sure = held * (1 - means[DOUBT])
    return sure, held * (1 - means[DOUBT] * (1 - means[WALKING])), sure


def affect_of(tally: Tally, body_id: str = "", weights: Weights | None = None) -> BodyAffect:
    """By the shipped `weights`, unless others are given."""
    means = tally.means()
    if not means:
        return BodyAffect(body_id)
    tables = (weights or load_weights()).parts.values()
    rows = {cue: row for table in tables for cue, row in table.items() if cue in means}
    # A robot that keeps to the very same poses is best read by the self-model alone.
    kinship = means[KINSHIP] if rows.keys() >= set(_OWN_CUES) else 0.0
    sums = (sum(means[cue] * row[axis] for cue, row in rows.items()) for axis in range(3))
    pleasure, arousal, dominance = (
        (1 - kinship) * evidence * math.tanh(total) + kinship * min(1.0, max(-1.0, means[own]))
        for evidence, total, own in zip(evidence_of(tally), sums, _OWN_CUES, strict=True)
    )
    readable = means[DOUBT] <= _MOST_DOUBT
    return BodyAffect(
        body_id,
        pleasure if readable else None,
        arousal if readable or means[WALKING] > 0.5 else None,
        dominance if readable else None,
        confidence=tally.certainty / tally.weight,
        pose=max(tally.poses, key=tally.poses.__getitem__, default=""),
        cues=tuple(Score(cue, means[cue], math.hypot(*row)) for cue, row in rows.items()),
    )


class BodyReader:
    """Reads one body's pleasure, arousal and dominance from its frames. Stamps are in seconds.

    `pose` is the body's last pose, if it was seen. `whole` tallies all frames so far.
    With `usual`, which it then keeps up, the body is read against that, and without it against
    people in general. `kindred` is that the body is a robot's that has this robot's poses.
    """

    def __init__(self, model: SelfModel, body_id: str = "") -> None:
        self.pose: BodyPose | None = None
        self.whole = Tally()
        self.usual: UsualBearing | None = None
        self.kindred = self.walking = False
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
            frame, walks = self._measure(sighting, stamp, min(elapsed, _MEMORY))
            self.walking = walks > 0.5
            kept = math.exp(-elapsed / _MEMORY)
            self._recent = self._recent * kept + frame * (1 - kept)
            self.whole += frame * (min(elapsed, _MEMORY) * (1 + _WALK_WEIGHT * walks))
        return affect_of(self._recent, self._body_id)

    def summary(self) -> BodyAffect:
        """The reading over all frames so far."""
        return affect_of(self.whole, self._body_id)

    def _measure(
        self, sighting: BodySighting | None, stamp: float, seconds: float
    ) -> tuple[Tally, float]:
        if sighting is None or not (sighting.exact or sighting.coverage >= _LEAST_COVERAGE):
            return Tally.of({}), 0.0
        movement = self._track.follow(sighting, stamp)
        walks, free = cues.walking(movement), 1 - cues.at_a_task(sighting, movement)
        doubt = cues.doubt(sighting, movement)
        if self.usual and sighting.head_seen:
            self.usual.learn(cues.lowered_head(sighting, movement), seconds * (1 - doubt))
        usual = self.usual.lowered if self.usual and sighting.head_seen else 0.0
        own = self._model.read(replace(sighting.pose, head_pitch=sighting.pose.head_pitch - usual))
        trust, fit = own.confidence * free, _KINDRED_FIT if self.kindred else _STRANGERS_FIT
        measures = {
            "own_pleasure": trust * (own.pleasure or 0.0),
            "own_arousal": trust * (own.arousal or 0.0) * (1 - walks),  # it swings no arms
            "own_dominance": trust * (own.dominance or 0.0),
            KINSHIP: cues.ramp(own.confidence, *fit) * sighting.exact,
            DOUBT: doubt,
            WALKING: walks,
            **cues.posture_cues(sighting, movement, usual),
        }
        if movement:
            measures |= cues.movement_cues(sighting, movement, measures["slump"])
        certainty = sighting.coverage * (1.0 if movement else _UNMOVED_CERTAINTY)
        return Tally.of(measures, own.pose, certainty), walks
