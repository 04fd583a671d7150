"""Reads one body's affect, frame by frame."""

import math
from collections.abc import Mapping

from rapport.core.bodies import Body, BodyAffect
from rapport.core.geometry import OPTICAL_FRAME, WORLD_FRAME
from rapport.core.motion import BodyPose
from rapport.posture import cues
from rapport.posture.from_joints import sighting_of_joints
from rapport.posture.from_landmarks import skeleton_of
from rapport.posture.movement import SHORTEST_INTERVAL, MovementTrack
from rapport.posture.self_model import SelfModel
from rapport.posture.skeleton import BodySighting, sighting_of
from rapport.posture.weighing import FIT, Tally, affect_of
from rapport.robot.profile import Profile

_MEMORY = 0.4  # s
_LONGEST_GAP = 2.0  # s, after which nothing earlier counts
_LEAST_COVERAGE = 0.5  # in a picture, a head alone is too little, and so is one arm
_UNMOVED_CERTAINTY = 0.7  # of a reading from posture alone
_WALK_WEIGHT = 3.0  # in a recording of a walk, the standing before and after it counts for less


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
            "own_pleasure": trust * own.pleasure,
            "own_arousal": trust * own.arousal,
            "own_dominance": trust * own.dominance,
            FIT: own.confidence if sighting.exact else 0.0,
            **cues.posture_cues(sighting, movement),
            **(cues.movement_cues(sighting, movement) if movement else {}),
        }
        certainty = sighting.coverage * (1.0 if movement else _UNMOVED_CERTAINTY)
        return Tally.of(measures, own.pose, certainty), cues.walking(movement)
